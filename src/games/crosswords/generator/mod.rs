//! The board generator.
