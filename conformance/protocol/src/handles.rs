//! A back end's numbers as the protocol's bytes.

use fom_rti::protocol::wire::data::{HandleSet, Opaque, Value, ValueMap};
use fom_rti::{
    AttributeHandle, FederateHandle, InteractionClassHandle, ObjectClassHandle, ObjectHandle, ParameterHandle,
    ValueBuffer, Values,
};
use prost::bytes::Bytes;

pub trait Handle: Copy {
    fn opaque(self) -> Opaque;

    fn from_opaque(opaque: &Opaque) -> Self;
}

macro_rules! big_endian {
    ($($handle:ident($number:ty),)*) => {$(
        impl Handle for $handle {
            fn opaque(self) -> Opaque {
                Opaque::new(&self.0.to_be_bytes())
            }

            fn from_opaque(opaque: &Opaque) -> Self {
                Self(<$number>::from_be_bytes(opaque.data[..].try_into().expect("the server gave out this handle")))
            }
        }
    )*};
}

big_endian! {
    ObjectClassHandle(u32),
    AttributeHandle(u32),
    InteractionClassHandle(u32),
    ParameterHandle(u32),
    ObjectHandle(u64),
    FederateHandle(u32),
}

pub fn handle<H: Handle>(opaque: &Opaque) -> H {
    H::from_opaque(opaque)
}

pub fn from_set(set: &HandleSet) -> Vec<AttributeHandle> {
    set.handles.iter().map(handle).collect()
}

pub fn to_set(attributes: &[AttributeHandle]) -> HandleSet {
    HandleSet { handles: attributes.iter().copied().map(Handle::opaque).collect() }
}

pub fn from_map<H: Handle>(map: &ValueMap) -> ValueBuffer<H> {
    map.values.iter().map(|value| (handle(&value.handle), &value.bytes)).collect()
}

pub fn to_map<H: Handle>(values: Values<'_, H>) -> ValueMap {
    let value = |(handle, bytes): (H, _)| Value { handle: handle.opaque(), bytes: Bytes::copy_from_slice(bytes) };
    ValueMap { values: values.iter().map(value).collect() }
}
