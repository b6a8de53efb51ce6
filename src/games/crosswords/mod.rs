//! Crosswords: a builder, a table game and solo play on one model.

pub mod builder;
pub mod formats;
pub mod generator;
pub mod model;
pub mod table;
pub mod words;
