//! The bodies of generated accessors: one call each, which keeps them cheap to compile.
//!
//! An `index` counts a class's properties, or its events, with the inherited ones first.

use std::any::Any;

use super::listeners::{Subscription, Topic};
use super::state::State;
use super::traits::{Layer, Object, Wrapper, blank};
use crate::meta::Class;
use crate::meta::path::nearest_path;

/// A base with its constructor's arguments.
pub fn construct<B: Wrapper>(name: impl Into<String>, arguments: impl Arguments) -> B {
    let mut base: B = blank(name);
    arguments.init(base.state_mut());
    base
}

/// A constructor's arguments: none, one after its index, or a pair of such.
pub trait Arguments {
    /// Sets each.
    fn init(self, state: &mut State);
}

impl Arguments for () {
    fn init(self, _: &mut State) {}
}

impl<T: 'static> Arguments for (usize, T) {
    fn init(self, state: &mut State) {
        state.init(self.0, self.1);
    }
}

impl<First: Arguments, Second: Arguments> Arguments for (First, Second) {
    fn init(self, state: &mut State) {
        self.0.init(state);
        self.1.init(state);
    }
}

/// The current value.
#[inline]
pub fn get<O: Object + ?Sized, T: 'static>(object: &O, index: usize) -> &T {
    object.__state().cell(index).current()
}

/// The value after the next commit.
#[inline]
pub fn next<O: Object + ?Sized, T: 'static>(object: &O, index: usize) -> &T {
    object.__state().cell(index).next()
}

/// Stages a value.
#[inline]
pub fn stage<O: Object + ?Sized, T: 'static>(object: &mut O, index: usize, value: T) {
    object.__state_mut().stage(index, value);
}

/// Queues an event.
pub fn emit<O: Object + ?Sized, T: Send + Sync + 'static>(object: &mut O, index: usize, arguments: T) {
    object.__state_mut().emit(index, Box::new(arguments));
}

/// Subscribes to a property.
pub fn on_change<O: Object + ?Sized, T: 'static>(object: &O, index: usize, callback: impl Callback<T>) -> Subscription {
    subscribe(object.__state(), Topic::Property(index), callback)
}

/// Subscribes to an event.
pub fn on_event<O: Object + ?Sized, T: 'static>(object: &O, index: usize, callback: impl Callback<T>) -> Subscription {
    subscribe(object.__state(), Topic::Event(index), callback)
}

/// A closure that takes a `&T` and can move to another thread: `FnMut(&T) + Send + 'static`.
pub trait Callback<T>: FnMut(&T) + Send + 'static {}

impl<T, F: FnMut(&T) + Send + 'static> Callback<T> for F {}

fn subscribe<T: 'static>(state: &State, topic: Topic, mut callback: impl Callback<T>) -> Subscription {
    let erased = move |value: &dyn Any| {
        if let Some(value) = value.downcast_ref() {
            callback(value);
        }
    };
    state.subscribe(topic, Box::new(erased))
}

/// The position among `classes` of the one at `path`, or else of its nearest ancestor below the root.
pub fn find_class(classes: &[&'static Class], path: &str) -> Option<usize> {
    nearest_path(path, classes, |class| class.path)
}
