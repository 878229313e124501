//! Levels: tile layers, objects and properties.
