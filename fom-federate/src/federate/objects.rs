//! Own and remote objects.

use std::any::Any;
use std::ops::{Index, IndexMut};

use fom::{Base, HasBase, Model, Object, View, ViewMut};

use super::stepping::Federate;
use crate::error::{Error, Result};
use crate::event::Removal;
use crate::key::{Key, ObjectKey};
use crate::remote::Remote;
use crate::tag::Tag;

const STALE: &str = "the key's object has been deleted, or belongs to another federate";

impl<M: Model> Federate<M> {
    /// Puts an object into the federation under its name, and publishes its class if that is not published. If the
    /// name is empty, the RTI chooses one. The next step sends the object's values.
    ///
    /// The object is a base, or a struct with a base in it. The federate keeps it: index the federate with the key.
    ///
    /// # Errors
    ///
    /// If the name is taken, or the federation lacks the class.
    pub fn register<T: HasBase + Send + 'static>(&mut self, object: T) -> Result<Key<T>> {
        self.session.register(Box::new(object)).map(Key::new)
    }

    /// Sends the object's last changes, deletes it from the federation and gives it back.
    ///
    /// # Errors
    ///
    /// If it is gone already, or this federate does not own the privilege to delete it.
    pub fn delete(&mut self, object: impl Into<ObjectKey>) -> Result<Removal> {
        self.session.delete(object.into()).map(Removal)
    }

    /// A registered object, unless it has been deleted.
    pub fn get<T: 'static>(&self, key: Key<T>) -> Option<&T> {
        <dyn Any>::downcast_ref(&*self.session.state.store.get(key.into())?.object)
    }

    /// A registered object to write to, unless it has been deleted. The next step commits it and sends its changes.
    pub fn get_mut<T: 'static>(&mut self, key: Key<T>) -> Option<&mut T> {
        <dyn Any>::downcast_mut(&mut *self.session.state.store.touch(key.into())?.object)
    }

    /// Any object, own or remote, unless it has been deleted.
    pub fn object(&self, object: impl Into<ObjectKey>) -> Option<&dyn Object> {
        Some(&*self.session.state.store.get(object.into())?.object)
    }

    /// The objects that peers registered whose class is `B` or descends from it, in no particular order.
    pub fn remote<B: Base>(&self) -> impl Iterator<Item = Remote<'_, B>> {
        self.session.state.store.entries().filter(|entry| entry.is_remote).filter_map(Remote::new)
    }

    /// The remote object with this name, if its class is `B` or descends from it.
    pub fn find<B: Base>(&self, name: &str) -> Option<Remote<'_, B>> {
        Remote::new(self.session.state.store.with_name(name).filter(|entry| entry.is_remote)?)
    }

    /// The object with this key, if it still exists and its class is `B` or descends from it.
    pub fn view<B: Base>(&self, object: impl Into<ObjectKey>) -> Option<Remote<'_, B>> {
        Remote::new(self.session.state.store.get(object.into())?)
    }

    /// Like [`view`](Self::view), to write the attributes that this federate has [acquired](Self::acquire).
    pub fn view_mut<B: Base>(&mut self, object: impl Into<ObjectKey>) -> Option<ViewMut<'_, B>> {
        (*self.session.state.store.touch(object.into())?.object).view_mut()
    }

    /// The remote object with this key as the model's `hla::AnyObject`, to match on its class.
    pub fn any(&self, object: ObjectKey) -> Option<&M::Object> {
        <dyn Any>::downcast_ref(&*self.session.state.store.get(object)?.object)
    }

    /// Sets the tag of the object's updates from now on. `None` goes back to the default, which is a
    /// [DIS time stamp](crate::DisTime) if the FOM's tags are `RPRUserDefinedTag`, and otherwise empty.
    ///
    /// # Errors
    ///
    /// If the object has been deleted.
    pub fn set_tag(&mut self, object: impl Into<ObjectKey>, tag: Option<Tag>) -> Result<()> {
        self.session.state.store.get_mut(object.into()).ok_or(Error::StaleKey)?.rare().tag = tag;
        Ok(())
    }
}

/// Like [`Federate::get`], but panics if the object has been deleted.
impl<M: Model, T: 'static> Index<Key<T>> for Federate<M> {
    type Output = T;

    #[track_caller]
    fn index(&self, key: Key<T>) -> &T {
        self.get(key).expect(STALE)
    }
}

/// Like [`Federate::get_mut`], but panics if the object has been deleted.
impl<M: Model, T: 'static> IndexMut<Key<T>> for Federate<M> {
    #[track_caller]
    fn index_mut(&mut self, key: Key<T>) -> &mut T {
        self.get_mut(key).expect(STALE)
    }
}
