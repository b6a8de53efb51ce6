//! The real binary, run as a player or a script would run it.

#![cfg(unix)]

mod builder;
mod coins;
mod command_line;
mod display;
mod friends;
mod harness;
mod input;
mod job_control;
mod mastermind;
mod menu;
mod plain;
mod safety;
mod solo;
mod table;
mod terminal;
