//! The table game.
