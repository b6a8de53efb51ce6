//! Start time, key latency, bytes per key, idle wake-ups and memory of the real binary, from outside.
//!
//! `cargo bench --bench terminal -- PROGRAM...` measures other programs in the same run. Each must open
//! on a screen where Right and Left move a cursor. `SCREEN=text` keeps the screens whose name has that text.

#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod program;

fn main() {
    #[cfg(target_os = "linux")]
    measure::print_table();
    #[cfg(not(target_os = "linux"))]
    println!("This benchmark reads /proc, so it runs on Linux only.");
}
