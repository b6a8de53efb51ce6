//! The board builder.

pub mod rules;
