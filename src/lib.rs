//! The code behind the `tui-games` command.
//!
//! Nothing here is a public interface. The modules are visible only so that the project's own
//! benchmarks can reach them, and they may change in any release.

#[doc(hidden)]
pub mod arcade;
#[doc(hidden)]
pub mod disk;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod store;
