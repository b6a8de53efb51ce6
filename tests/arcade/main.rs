//! The real binary, run as a player or a script would run it.

#![cfg(unix)]

mod builder;
mod coins;
#[allow(dead_code)]
mod harness;
mod mastermind;
mod menu;
mod solo;
mod table;
