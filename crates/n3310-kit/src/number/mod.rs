//! Fixed-point numbers, vectors and angles.
