//! Neighbouring fields of a record in their usual encodings, as a tuple of up to eight references.
//!
//! One call for a run costs rustc less than one for each field.

use super::implied::Implied;
use super::record::{Visit, VisitMut};

/// A run of fields to look at.
pub trait Run {
    /// Shows each to `visitor`.
    fn visit<V: Visit>(self, visitor: &mut V);
}

/// A run of fields to change.
pub trait RunMut {
    /// Lends each to `visitor`.
    fn visit<V: VisitMut>(self, visitor: &mut V);
}

macro_rules! runs {
    ($($field:ident: $ty:ident),+) => {
        impl<$($ty: Implied),+> Run for ($(&$ty,)+) {
            #[inline(always)]
            fn visit<V: Visit>(self, visitor: &mut V) {
                let ($($field,)+) = self;
                $(visitor.field::<$ty::Codec>($field);)+
            }
        }

        impl<$($ty: Implied),+> RunMut for ($(&mut $ty,)+) {
            #[inline(always)]
            fn visit<V: VisitMut>(self, visitor: &mut V) {
                let ($($field,)+) = self;
                $(visitor.field::<$ty::Codec>($field);)+
            }
        }
    };
}

runs!(a: A);
runs!(a: A, b: B);
runs!(a: A, b: B, c: C);
runs!(a: A, b: B, c: C, d: D);
runs!(a: A, b: B, c: C, d: D, e: E);
runs!(a: A, b: B, c: C, d: D, e: E, f: F);
runs!(a: A, b: B, c: C, d: D, e: E, f: F, g: G);
runs!(a: A, b: B, c: C, d: D, e: E, f: F, g: G, h: H);
