//! The codecs of a class's properties or an interaction's parameters, listed as a type.
//!
//! rustc checks a type several times faster than a table of function pointers.

use super::contract::Codec;

/// A codec, or a tuple of up to eight lists.
pub trait Codecs {
    /// How many codecs it has.
    const LEN: usize;

    /// What `P` gives for the codec at `index`.
    fn pick<P: Pick>(index: usize) -> P;
}

/// What there is one of for each codec.
pub trait Pick {
    /// The one for `C`.
    fn of<C: Codec>() -> Self;
}

impl<C: Codec> Codecs for C {
    const LEN: usize = 1;

    #[inline]
    fn pick<P: Pick>(_: usize) -> P {
        P::of::<C>()
    }
}

impl Codecs for () {
    const LEN: usize = 0;

    fn pick<P: Pick>(_: usize) -> P {
        unreachable!("the macro lists a codec for each member")
    }
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Codecs, $($rest: Codecs),*> Codecs for ($first, $($rest,)*) {
            const LEN: usize = $first::LEN $(+ $rest::LEN)*;

            #[inline]
            fn pick<P: Pick>(index: usize) -> P {
                if index < $first::LEN { $first::pick(index) } else { <($($rest,)*)>::pick(index - $first::LEN) }
            }
        }

        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H);
