//! Hosting. Every test listens and connects on loopback only.

mod games;
mod hosting;
mod limits;
mod openssh;
mod refusals;

/// A board on which any tile fits, so that the second of two players wins whatever is dealt.
const EIGHT_AS: &str = "1 x 8\nAa H AAAAAAAA\n";
