//! The bodies of generated accessors: one call each, which keeps them cheap to compile.
//!
//! An `index` counts a class's attributes, or its events, with the inherited ones first.

use std::any::Any;

use super::listeners::{Subscription, Topic};
use super::state::State;
use super::traits::Object;

/// The index of the root's `rti_id`, which comes after all attributes.
#[inline]
pub fn rti_id_index<O: Object + ?Sized>(object: &O) -> usize {
    object.__state().rti_id_index()
}

/// The current value.
#[inline]
pub fn get<O: Object + ?Sized, T: 'static>(object: &O, index: usize) -> &T {
    object.__state().current_slot(index).current()
}

/// The value after the next commit.
#[inline]
pub fn next<O: Object + ?Sized, T: 'static>(object: &O, index: usize) -> &T {
    object.__state().next_slot(index).next()
}

/// Stages a value.
#[inline]
pub fn stage<O: Object + ?Sized, T: 'static>(object: &mut O, index: usize, value: T) {
    object.__state_mut().0.slot_to_write(index).stage(value);
}

/// Queues an event.
pub fn emit<O: Object + ?Sized, T: Send + Sync + 'static>(object: &mut O, index: usize, arguments: T) {
    object.__state_mut().0.emit(index, Box::new(arguments));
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
