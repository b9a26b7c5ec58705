//! The traits under every generated class.

use std::time::Duration;

use super::base::{AnyBase, Base};
use super::state::{ObjectId, State, StateMut};
use crate::meta::Class;

/// What every object can do. Each class's trait has this as its ancestor.
///
/// Derive it for a struct of your own that has a base in one field. Where a method takes an attribute's name, give it
/// the generated key, as in `FerryBase::SPEED`, or the name as the FOM or Rust spells it.
pub trait Object: Stateful {
    /// The name that it was made with.
    fn name(&self) -> &str {
        &self.__state().name
    }

    /// What tells it from every other object in this process.
    fn id(&self) -> ObjectId {
        self.__state().id
    }

    /// Its own class, even when it is seen as an ancestor's `dyn`.
    fn meta(&self) -> &'static Class {
        self.__state().class
    }

    /// The time given to the last [`commit`](Self::commit), or zero before the first.
    fn last_commit_time(&self) -> Duration {
        self.__state().last_commit_time
    }

    /// Makes the staged writes visible. Then it calls back for each property that has its first value or another one,
    /// in the FOM's order, and for each event, in the order emitted.
    ///
    /// # Panics
    /// If a callback does, but only after all the others have run.
    #[inline]
    fn commit(&mut self, time: Duration) {
        self.__state_mut().0.commit(time);
    }

    /// Whether the attribute has a value other than by default: one given to the constructor, or one that was written
    /// or received and then committed.
    fn is_set(&self, attribute: &str) -> bool {
        let state = self.__state();
        state.class.attribute_index(attribute).is_some_and(|index| state.set_slot(index).is_some())
    }

    /// The time of the commit in which the attribute was last written or received, even if its value stayed.
    fn commit_time_of(&self, attribute: &str) -> Option<Duration> {
        let state = self.__state();
        state.set_slot(state.class.attribute_index(attribute)?)?.commit_time()
    }
}

impl<T: Stateful> Object for T {}

/// The way from an object to its state, which only this crate can read or change.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an object",
    note = "give it a field with a generated base, and `#[derive(fom::Object)]`"
)]
pub trait Stateful {
    /// Its base.
    #[doc(hidden)]
    fn __base(&self) -> &dyn AnyBase;
    /// Its base.
    #[doc(hidden)]
    fn __base_mut(&mut self) -> &mut dyn AnyBase;

    /// Its state.
    #[doc(hidden)]
    #[inline]
    fn __state(&self) -> &State {
        self.__base().state()
    }

    /// Its state.
    #[doc(hidden)]
    #[inline]
    fn __state_mut(&mut self) -> StateMut<'_> {
        self.__base_mut().state_mut()
    }
}

/// A type with a base in it: what `#[derive(fom::Object)]` implements.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an object",
    note = "give it a field with a generated base, and `#[derive(fom::Object)]`"
)]
pub trait HasBase {
    /// The base.
    type Base: Base;

    /// The base.
    fn base(&self) -> &Self::Base;
    /// The base.
    fn base_mut(&mut self) -> &mut Self::Base;
}

#[diagnostic::do_not_recommend]
impl<B: Base> HasBase for B {
    type Base = B;

    #[inline]
    fn base(&self) -> &B {
        self
    }

    #[inline]
    fn base_mut(&mut self) -> &mut B {
        self
    }
}

#[diagnostic::do_not_recommend]
impl<T: HasBase> Stateful for T {
    #[inline]
    fn __base(&self) -> &dyn AnyBase {
        self.base()
    }

    #[inline]
    fn __base_mut(&mut self) -> &mut dyn AnyBase {
        self.base_mut()
    }
}

/// An object whose class is known at compile time, and which therefore has that class's trait.
pub trait OfClass {
    /// The base of that class.
    type Base;
}

#[diagnostic::do_not_recommend]
impl<T: HasBase> OfClass for T {
    type Base = T::Base;
}
