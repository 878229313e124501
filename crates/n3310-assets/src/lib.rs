//! Importers that turn images, fonts, sounds and maps into n3310 ROM data.
