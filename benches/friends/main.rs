//! A headless host with 32 guests in 8 games, on loopback: how soon a move reaches the other screens, and
//! what memory and idle CPU the guests cost.

#[cfg(target_os = "linux")]
#[path = "../../tests/arcade/harness/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest of their harness")]
mod harness;
#[cfg(target_os = "linux")]
mod measure;

fn main() {
    #[cfg(target_os = "linux")]
    measure::print_table();
    #[cfg(not(target_os = "linux"))]
    println!("This benchmark reads /proc, so it runs on Linux only.");
}
