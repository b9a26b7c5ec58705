//! One stable sort for every type.
//!
//! `std` compiles its own anew for each type and key, and every user of the macro builds this crate.

use std::cmp::Ordering;

/// The positions below `count`, in order. Equal ones stay as they were.
pub fn positions_by(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions: Vec<_> = (0..count).collect();
    positions.sort_by(|&a, &b| compare(a, b));
    positions
}

/// As [`slice::sort_by`].
pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    permute(positions_by(items.len(), &|a, b| compare(&items[a], &items[b])), &mut |a, b| items.swap(a, b));
}

/// As [`slice::sort_by_key`].
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

/// Brings the item at `sources[position]` to each `position`, one cycle after another.
fn permute(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut position = start;
        while sources[position] != start {
            let source = std::mem::replace(&mut sources[position], position);
            swap(position, source);
            position = source;
        }
        sources[position] = position;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1516), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_agrees_with_std(mut ours in prop::collection::vec((0..8_u8, any::<u32>()), 0..60)) {
            let mut theirs = ours.clone();
            theirs.sort_by_key(|&(key, _)| key);
            sort_by_key(&mut ours, |&(key, _)| key);
            prop_assert_eq!(ours, theirs);
        }
    }
}
