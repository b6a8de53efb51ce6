//! The real binary, run as a player or a script would run it.

#![cfg(unix)]

mod builder;
#[allow(dead_code)]
mod harness;
mod menu;
mod table;
