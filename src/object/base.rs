//! A base: one wrapper for each class from its own up to the root, around one state.

use std::any::{Any, TypeId};
use std::marker::PhantomData;
use std::ops::Deref;

use super::state::{State, StateMut};
use crate::meta::Class;
use crate::meta::class::ClassDeclaration;
use crate::meta::parent::Parent;

/// The generated struct with a class's state. It dereferences to its parent's, for reading.
///
/// The generated `prelude` has this trait.
pub trait Base: DeclaredClass {
    /// The class.
    const META: &'static Class = <Self as Parent<Class>>::AS_PARENT.unwrap();

    /// An object that another federate owns, with no attribute set.
    fn discovered(name: impl Into<String>) -> Self {
        Self::__around(State::new(Self::META, name.into()))
    }
}

#[diagnostic::do_not_recommend]
impl<B: DeclaredClass> Base for B {}

/// What the macro writes for a base.
pub trait DeclaredClass: Deref<Target: AnyBase + Parent<Class>> + Sized + Send + Sync + 'static {
    /// Its class.
    const DECLARATION: ClassDeclaration;

    /// Wraps `state` in every base up to this one.
    fn __around(state: State) -> Self;
    /// The state at the bottom. There is no `DerefMut`, through which a parent's part could be replaced alone.
    fn __inner_mut(&mut self) -> StateMut<'_>;
}

impl Parent<Class> for State {
    const AS_PARENT: Option<&'static Class> = None;
}

impl<B: DeclaredClass> Parent<Class> for B {
    const AS_PARENT: Option<&'static Class> = Some(&Class::new(B::DECLARATION, B::Target::AS_PARENT));
}

/// The state of a base that its constructor is filling.
#[derive(Debug)]
pub struct Construction<B>(State, PhantomData<B>);

impl<B: Base> Construction<B> {
    /// With no attribute set.
    pub fn new(name: impl Into<String>) -> Self {
        Self(State::new(B::META, name.into()), PhantomData)
    }

    /// The base.
    pub fn finish(self) -> B {
        B::__around(self.0)
    }
}

impl<B> Construction<B> {
    /// Sets the attribute at `index`.
    #[inline]
    pub fn set<T: 'static>(&mut self, index: usize, value: T) {
        self.0.slot_to_write(index).init(value);
    }
}

/// How the root's base reaches the state that it wraps.
#[inline]
pub fn lend_state(state: &mut State) -> StateMut<'_> {
    StateMut(state)
}

/// A base of any class, or the state at the bottom of one.
pub trait AnyBase: Send + Sync {
    /// The state at the bottom.
    fn state(&self) -> &State;
    /// The state at the bottom.
    fn state_mut(&mut self) -> StateMut<'_>;
    /// Itself or the ancestor's base in it, whichever is of that type.
    fn part(&self, wanted: TypeId) -> Option<&dyn Any>;
}

impl AnyBase for State {
    #[inline]
    fn state(&self) -> &State {
        self
    }

    #[inline]
    fn state_mut(&mut self) -> StateMut<'_> {
        StateMut(self)
    }

    #[inline]
    fn part(&self, _: TypeId) -> Option<&dyn Any> {
        None
    }
}

impl<B: Base> AnyBase for B {
    #[inline]
    fn state(&self) -> &State {
        (**self).state()
    }

    #[inline]
    fn state_mut(&mut self) -> StateMut<'_> {
        self.__inner_mut()
    }

    #[inline]
    fn part(&self, wanted: TypeId) -> Option<&dyn Any> {
        if wanted == TypeId::of::<B>() { Some(self) } else { (**self).part(wanted) }
    }
}

/// A base whose class is that of `Ancestor`, or descends from it.
#[diagnostic::on_unimplemented(message = "`{Self}` does not descend from `{Ancestor}`")]
pub trait Extends<Ancestor> {}

#[diagnostic::do_not_recommend]
impl<B: Base> Extends<B> for B {}

/// [`Extends`] where it gives a base its class's `…Impl`, with the message for a struct that has neither.
///
/// The message is here because a user's `no_implicit_prelude` would hide `diagnostic` from generated code.
#[diagnostic::on_unimplemented(
    message = "`{Self}` must implement the `…Impl` of the class whose base is `{Ancestor}`",
    label = "the next note names the trait",
    note = "the class has methods or checked properties, which its owner answers"
)]
pub trait BareBase<Ancestor> {}

#[diagnostic::do_not_recommend]
impl<Ancestor, B: Extends<Ancestor>> BareBase<Ancestor> for B {}

/// A base for whose class and its ancestors `Owner` has each `…Impl`. The derive asks for it, so that a
/// forgotten one is an error at the struct.
pub trait OwnedBy<Owner> {}

/// Compiles only if `Owner` has all that the class of `B` needs.
pub fn assert_owned<B: OwnedBy<Owner>, Owner>() {}
