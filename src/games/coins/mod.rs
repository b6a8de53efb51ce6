//! Coin Collector.

pub mod rules;
