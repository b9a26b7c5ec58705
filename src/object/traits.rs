//! The traits under every generated class.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use super::state::{ObjectId, State};
use crate::codec::list::Codecs;
use crate::meta::Class;
use crate::meta::class::Extras;
use crate::meta::parent::Parent;
use crate::packed::Packed;

/// What every object can do. Each class's trait has this as its ancestor.
///
/// Derive it for a struct of your own that has a base in one field.
pub trait Object {
    #[doc(hidden)]
    fn __state(&self) -> &State;
    #[doc(hidden)]
    fn __state_mut(&mut self) -> &mut State;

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

    /// Makes the staged writes visible, then calls back for each property that differs, in the FOM's
    /// order, and for each event, in the order emitted.
    fn commit(&mut self, time: Duration) {
        self.__state_mut().commit(time);
    }

    /// Whether the attribute with that name in the FOM was ever set or received, and committed.
    fn is_set(&self, attribute: &str) -> bool {
        let state = self.__state();
        state.class.attribute_index(attribute).is_some_and(|index| state.is_set(index))
    }
}

/// The generated struct with a class's state. It dereferences to its parent's.
///
/// The generated `prelude` has this trait.
pub trait Base: Wrapper + Send + Sync + 'static {
    /// The class.
    const META: &'static Class = Self::CLASS;

    /// An object that another federate owns, with no attribute set.
    fn discovered(name: impl Into<String>) -> Self {
        blank(name)
    }
}

#[diagnostic::do_not_recommend]
impl<B: Wrapper + Send + Sync + 'static> Base for B {}

/// What the macro writes for a base, [lazily](crate::__private#lazy-tables).
pub trait Wrapper<Lazy = ()>: DerefMut<Target: Layer> + Parent<Class> + Sized {
    /// Of the properties that its class declares.
    type Codecs: Codecs;
    /// What makes it from its parent's base, and its class.
    const TABLE: (Wrap<Self>, Packed);
    /// What the table cannot hold.
    const EXTRAS: &'static Extras = &Extras::NONE;
    /// The class.
    const CLASS: &'static Class = Self::AS_PARENT.unwrap();
}

type Wrap<B> = fn(<B as Deref>::Target) -> B;

impl Parent<Class> for State {
    const AS_PARENT: Option<&'static Class> = None;
}

impl<B: Wrapper> Parent<Class> for B {
    const AS_PARENT: Option<&'static Class> =
        Some(&Class::unpack::<B::Codecs>(B::TABLE.1, B::Target::AS_PARENT, B::EXTRAS));
}

/// A base, or the state at the bottom of it.
pub trait Layer: Parent<Class> + Sized {
    /// Wraps `state` in every base up to this one.
    fn around(state: State) -> Self;
    /// The state at the bottom.
    fn state(&self) -> &State;
    /// The state at the bottom.
    fn state_mut(&mut self) -> &mut State;
}

impl Layer for State {
    #[inline]
    fn around(state: State) -> Self {
        state
    }

    #[inline]
    fn state(&self) -> &State {
        self
    }

    #[inline]
    fn state_mut(&mut self) -> &mut State {
        self
    }
}

impl<B: Wrapper> Layer for B {
    #[inline]
    fn around(state: State) -> Self {
        Self::TABLE.0(Layer::around(state))
    }

    #[inline]
    fn state(&self) -> &State {
        (**self).state()
    }

    #[inline]
    fn state_mut(&mut self) -> &mut State {
        (**self).state_mut()
    }
}

/// A base with no attribute set.
pub fn blank<B: Wrapper>(name: impl Into<String>) -> B {
    B::around(State::new(B::CLASS, name.into()))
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

impl<T: HasBase> Object for T {
    #[inline]
    fn __state(&self) -> &State {
        self.base().state()
    }

    #[inline]
    fn __state_mut(&mut self) -> &mut State {
        self.base_mut().state_mut()
    }
}

/// A base whose class is that of `Ancestor`, or descends from it.
#[diagnostic::on_unimplemented(message = "`{Self}` does not descend from `{Ancestor}`")]
pub trait Extends<Ancestor> {}

#[diagnostic::do_not_recommend]
impl<B> Extends<B> for B {}

/// A base for whose class and its ancestors `Owner` has each `…Impl`. The derive asks for it, so that a
/// forgotten one is an error at the struct.
pub trait OwnedBy<Owner> {}

/// Compiles only if `Owner` has all that the class of `B` needs.
pub fn assert_owned<B: OwnedBy<Owner>, Owner>() {}
