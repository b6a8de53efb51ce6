//! Coin Collector.
