//! What a set of codes costs: the guesses that it takes to break each of them, added up.

/// The least that `codes` can cost when they start in `parts` separate parts and no guess makes more than
/// `branching` parts: each guess breaks at most one code, so the levels of the tree fill up in turn.
pub fn floor(mut codes: usize, parts: usize, branching: usize) -> usize {
    let (mut cost, mut room) = (0, parts.max(1));
    while codes > 0 {
        cost += codes;
        codes = codes.saturating_sub(room);
        room *= branching;
    }
    cost
}

/// The binary digits after the point in an [`estimate`].
const PRECISION: u32 = 12;
/// About how much a good guess reveals.
const BITS_PER_GUESS: u64 = 3;

/// What a part of this size is likely to cost, in fixed point. Summed over the parts of a guess, it ranks
/// guesses by entropy where the parts are large, and by their number where they are small.
pub fn estimate(size: usize) -> u64 {
    if size == 0 {
        return 0;
    }
    let size = size as u64;
    let by_entropy = size * ((1 << PRECISION) + log2(size) / BITS_PER_GUESS);
    by_entropy.max((2 * size - 1) << PRECISION)
}

/// The binary logarithm by repeated squaring, since floating point may differ between machines.
fn log2(number: u64) -> u64 {
    let mut logarithm = u64::from(number.ilog2());
    let mut mantissa = (number << 30) >> logarithm;
    for _ in 0..PRECISION {
        mantissa = (mantissa * mantissa) >> 30;
        let digit = mantissa >> 31;
        mantissa >>= digit;
        logarithm = logarithm * 2 + digit;
    }
    logarithm
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_floor_fills_the_tree_level_by_level() {
        assert_eq!([0, 1, 2, 14, 15].map(|codes| floor(codes, 1, 13)), [0, 1, 3, 27, 30]);
        assert_eq!(floor(10, 2, 3), 2 + 6 * 2 + 2 * 3);
    }

    #[test]
    fn the_logarithm_is_right_to_its_last_digits() {
        for number in 1..40_000 {
            let error = (number as f64).log2() * f64::from(1 << PRECISION) - log2(number) as f64;
            assert!((-0.01..1.01).contains(&error), "{number}: {error}");
        }
    }
}
