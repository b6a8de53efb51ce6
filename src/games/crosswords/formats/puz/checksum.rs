//! The format's 16-bit rotating sum.

/// Carries a sum on over more bytes. A new sum starts from 0.
pub fn checksum(start: u16, bytes: &[u8]) -> u16 {
    bytes.iter().fold(start, |sum, byte| sum.rotate_right(1).wrapping_add(u16::from(*byte)))
}
