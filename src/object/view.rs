//! An object of any class, seen as one of its ancestors.

use std::any::TypeId;
use std::fmt;
use std::marker::PhantomData;

use super::base::{AnyBase, Base, Extends};
use super::traits::{Object, OfClass, Stateful};

/// Sees any object as one of a class that it belongs to. `hla::AnyObject` has these methods itself.
pub trait View: Object {
    /// Its part that is a `B`, if it is of that class or a descendant.
    #[inline]
    fn view<B: Base>(&self) -> Option<&B> {
        self.__base().part(TypeId::of::<B>())?.downcast_ref()
    }

    /// The same for writing.
    #[inline]
    fn view_mut<B: Base>(&mut self) -> Option<ViewMut<'_, B>> {
        self.view::<B>()?;
        Some(ViewMut { base: self.__base_mut(), class: PhantomData })
    }
}

impl<O: Object + ?Sized> View for O {}

/// An object as one of the class whose base is `B`, with that class's getters, setters and callbacks.
///
/// It stands for a `&mut B`, through which the `B` could be replaced and the rest of the object left behind.
pub struct ViewMut<'a, B> {
    base: &'a mut dyn AnyBase,
    class: PhantomData<B>,
}

impl<B> Stateful for ViewMut<'_, B> {
    #[inline]
    fn __base(&self) -> &dyn AnyBase {
        self.base
    }

    #[inline]
    fn __base_mut(&mut self) -> &mut dyn AnyBase {
        self.base
    }
}

impl<B> OfClass for ViewMut<'_, B> {
    type Base = B;
}

#[diagnostic::do_not_recommend]
impl<Ancestor, B: Extends<Ancestor>> Extends<Ancestor> for ViewMut<'_, B> {}

impl<B> fmt::Debug for ViewMut<'_, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.base.state().fmt(f)
    }
}
