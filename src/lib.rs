//! The code behind the `tui-games` command.
//!
//! Nothing here is a public interface. What is visible is so for the binary and the project's own
//! benchmarks, and may change in any release.

mod app;
#[doc(hidden)]
pub mod arcade;
mod cli;
#[doc(hidden)]
pub mod disk;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod lobby;
mod plain;
#[doc(hidden)]
pub mod store;
mod terminal;
#[cfg(test)]
mod testing;
#[doc(hidden)]
pub mod ui;

#[doc(hidden)]
pub use cli::main;
