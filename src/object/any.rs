//! Objects whose class is known only at run time.

use std::fmt::{self, Debug};

use super::base::Base;
use super::state::State;
use super::traits::Object;
use crate::meta::{Class, path};
use crate::variant_of::VariantOf;

/// A model's `hla::AnyObject`, for code that works with any model.
pub trait AnyObject: ListsClasses + Object + Debug + Send + Sync {
    /// The class of `B` and its descendants, parents first. A program compiles the codecs of these classes alone.
    fn family<B: Base>() -> impl Iterator<Item = ObjectKind<Self>> {
        Self::below::<B>().iter().flatten().copied()
    }
}

impl<E: ListsClasses + Object + Debug + Send + Sync> AnyObject for E {}

/// What the macro writes for `hla::AnyObject`.
pub trait ListsClasses: Sized + 'static {
    /// The last names that several classes of the FOM have.
    const NAMESAKES: &'static [&'static str];

    /// Every class, as [`classes_below`] leaves them.
    fn below<B: Base>() -> &'static [Option<ObjectKind<Self>>];
}

/// A class, and the way to make an `E`, which is `hla::AnyObject`, of that class.
pub struct ObjectKind<E: 'static> {
    class: &'static Class,
    variant: &'static dyn WrapsState<E>,
}

impl<E> ObjectKind<E> {
    /// The class.
    pub fn class(self) -> &'static Class {
        self.class
    }

    /// An object of it that another federate owns, with no attribute set.
    pub fn discovered(self, name: impl Into<String>) -> E {
        self.variant.around(State::new(self.class, name.into()))
    }
}

impl<E> Clone for ObjectKind<E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E> Copy for ObjectKind<E> {}

impl<E> Debug for ObjectKind<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.class.path)
    }
}

trait WrapsState<E>: Sync {
    fn around(&self, state: State) -> E;
}

impl<B: Base, E> WrapsState<E> for VariantOf<B, E> {
    fn around(&self, state: State) -> E {
        self.0(B::__around(state))
    }
}

/// The class whose base is in that variant.
pub const fn object_kind<B: Base, E>(variant: &'static VariantOf<B, E>) -> ObjectKind<E> {
    ObjectKind { class: B::META, variant }
}

/// The metadata of each.
pub const fn classes<E, const N: usize>(kinds: [ObjectKind<E>; N]) -> [&'static Class; N] {
    let (mut classes, mut position) = ([kinds[0].class; N], 0);
    while position < N {
        classes[position] = kinds[position].class;
        position += 1;
    }
    classes
}

/// Drops those that do not descend from `B`. What a constant does not hold in the end, rustc does not compile.
pub const fn classes_below<B: Base, E, const N: usize>(kinds: [ObjectKind<E>; N]) -> [Option<ObjectKind<E>>; N] {
    let (mut family, mut position) = ([None; N], 0);
    while position < N {
        if path::descends_from(kinds[position].class.path, B::META.path) {
            family[position] = Some(kinds[position]);
        }
        position += 1;
    }
    family
}

/// The class that an RTI means by `name`, in the model whose root has the base `Root`.
pub fn find_class<Root: Base, E: ListsClasses>(name: &str) -> Option<ObjectKind<E>> {
    path::find(name, E::below::<Root>().iter().flatten(), |kind| kind.class.path, E::NAMESAKES).copied()
}
