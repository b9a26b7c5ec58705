//! Where a variant stands in its enum, without a `match`.

use std::hash::{Hash, Hasher};
use std::mem::discriminant;

/// The position of `variant` among `all`.
#[inline]
pub(super) fn position<E>(variant: &E, all: &[E]) -> Option<usize> {
    let is_same = |other: &E| discriminant(other) == discriminant(variant);
    // How a discriminant hashes is not specified, so it is only where the search starts.
    Some(hashed(variant)).filter(|&guess| all.get(guess).is_some_and(is_same)).or_else(|| all.iter().position(is_same))
}

/// The number that the discriminant gives to a hasher.
#[inline]
fn hashed<E>(variant: &E) -> usize {
    struct Listener(usize);

    impl Hasher for Listener {
        #[inline]
        fn write_usize(&mut self, number: usize) {
            self.0 = number;
        }

        fn write(&mut self, _: &[u8]) {}

        fn finish(&self) -> u64 {
            self.0 as u64
        }
    }

    let mut listener = Listener(0);
    discriminant(variant).hash(&mut listener);
    listener.0
}

#[cfg(test)]
mod tests {
    use super::*;

    enum Compass {
        North,
        East,
        South,
        Degrees(#[expect(dead_code, reason = "as a generated enum's `Unlisted`")] u16),
    }

    use Compass::{Degrees, East, North, South};

    #[test]
    fn this_compiler_needs_no_search() {
        assert_eq!([North, East, South, Degrees(1)].each_ref().map(hashed), [0, 1, 2, 3]);
    }

    #[test]
    fn a_wrong_guess_does_no_harm() {
        let found = [North, East, South, Degrees(1)].map(|variant| position(&variant, &[South, North, East]));
        assert_eq!(found, [Some(1), Some(2), Some(0), None]);
    }
}
