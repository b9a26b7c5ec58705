//! Generated types by their FOM name.

use std::any::Any;
use std::fmt::Debug;

use fom::wire::{Codec, Decode, Encode, Error};
use fom_conformance::corpus;
use fom_model::Build;
use fom_model::model::{Model, TypeId};
use serde_core::Serialize;
use serde_core::de::DeserializeOwned;
use serde_json::Value;

/// A value of any generated type.
pub trait Erased: Any + Debug {
    fn equals(&self, other: &dyn Erased) -> bool;
}

impl<T: Any + Debug + PartialEq> Erased for T {
    fn equals(&self, other: &dyn Erased) -> bool {
        <dyn Any>::downcast_ref(other) == Some(self)
    }
}

type Boxed = Box<dyn Erased>;

pub struct Entry {
    pub default: fn() -> Boxed,
    pub parse: fn(&Value) -> Boxed,
    pub try_parse: fn(&Value) -> serde_json::Result<Boxed>,
    pub json: fn(&dyn Erased) -> String,
    pub encode: fn(&dyn Erased) -> Result<Vec<u8>, Error>,
    pub decode: fn(&[u8]) -> Result<Boxed, Error>,
}

fn parse<T: DeserializeOwned + Erased>(value: &Value) -> Boxed {
    Box::new(T::deserialize(value).unwrap_or_else(|error| panic!("{error} in {value}")))
}

fn try_parse<T: DeserializeOwned + Erased>(value: &Value) -> serde_json::Result<Boxed> {
    Ok(Box::new(T::deserialize(value)?))
}

fn json<T: Serialize + 'static>(value: &dyn Erased) -> String {
    serde_json::to_string(typed::<T>(value)).unwrap()
}

fn typed<T: 'static>(value: &dyn Erased) -> &T {
    <dyn Any>::downcast_ref(value).unwrap()
}

impl Entry {
    pub fn nominal<T: Encode + Decode + Default + Serialize + DeserializeOwned + Erased>() -> Self {
        Self {
            default: || Box::<T>::default(),
            parse: parse::<T>,
            try_parse: try_parse::<T>,
            json: json::<T>,
            encode: |value| typed::<T>(value).to_bytes(),
            decode: |bytes| Ok(Box::new(T::from_bytes(bytes)?)),
        }
    }

    pub fn alias<C: Codec<Value: Serialize + DeserializeOwned>>() -> Self {
        Self {
            default: || Box::<C::Value>::default(),
            parse: parse::<C::Value>,
            try_parse: try_parse::<C::Value>,
            json: json::<C::Value>,
            encode: |value| C::to_bytes(typed(value)),
            decode: |bytes| Ok(Box::new(C::from_bytes(bytes)?)),
        }
    }
}

pub struct Table {
    pub name: &'static str,
    pub model: Model,
    pub entries: Vec<(TypeId, Entry)>,
}

impl Table {
    pub fn new(name: &'static str, dirs: &[&str], entries: Vec<(&str, Entry)>) -> Self {
        let model = Build::new(&corpus::inputs(dirs)).model.unwrap();
        let entries = entries.into_iter().map(|(name, entry)| (model.find_datatype(name).unwrap(), entry)).collect();
        Self { name, model, entries }
    }
}
