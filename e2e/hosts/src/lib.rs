//! End-to-end tests in a real window and a real browser.
