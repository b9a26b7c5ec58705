//! Basic representations.

use fom::__rules::{Big, Codec, Little, Writer};
use fom_model::model::{Basic, Model, TypeId};
use fom_model::vocabulary::{ByteOrder, Number as Primitive};

use crate::value::Value;

/// A primitive number in one byte order, as the functions of its codec.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub primitive: Primitive,
    /// Appends the numbers that fill the bytes.
    get_all: fn(&[u8], &mut Vec<Value<'_>>),
    get: fn(&[u8]) -> Value<'static>,
    put: fn(&Value<'_>, &mut Writer<'_>) -> Option<()>,
}

/// A Rust primitive as a leaf of the tree.
trait Leaf: Default + Into<Value<'static>> {
    fn from_value(value: &Value<'_>) -> Option<Self>;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Value<'_> {
            fn from(number: $integer) -> Self {
                Self::Integer(number.into())
            }
        }

        impl Leaf for $integer {
            fn from_value(value: &Value<'_>) -> Option<Self> {
                value.to_integer()
            }
        }
    )*};
}

macro_rules! floats {
    ($($float:ty => $variant:ident),*) => {$(
        impl From<$float> for Value<'_> {
            fn from(number: $float) -> Self {
                Self::$variant(number)
            }
        }

        impl Leaf for $float {
            fn from_value(value: &Value<'_>) -> Option<Self> {
                if let Value::$variant(number) = *value { Some(number) } else { None }
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 i8 i16 i32 i64);
floats!(f32 => F32, f64 => F64);

impl Number {
    pub fn new(primitive: Primitive, order: ByteOrder) -> Self {
        let in_order = match primitive {
            Primitive::Unsigned(8) => Self::in_order::<u8>,
            Primitive::Unsigned(16) => Self::in_order::<u16>,
            Primitive::Unsigned(32) => Self::in_order::<u32>,
            Primitive::Unsigned(_) => Self::in_order::<u64>,
            Primitive::Signed(8) => Self::in_order::<i8>,
            Primitive::Signed(16) => Self::in_order::<i16>,
            Primitive::Signed(32) => Self::in_order::<i32>,
            Primitive::Signed(_) => Self::in_order::<i64>,
            Primitive::Float(32) => Self::in_order::<f32>,
            Primitive::Float(_) => Self::in_order::<f64>,
        };
        in_order(primitive, order)
    }

    /// The number that a datatype is, through simple types.
    pub fn of(model: &Model, id: TypeId) -> Option<Self> {
        model.number(id).map(|Basic { number, order }| Self::new(number, order))
    }

    fn in_order<N: Leaf>(primitive: Primitive, order: ByteOrder) -> Self
    where
        Big<N>: Codec<Value = N>,
        Little<N>: Codec<Value = N>,
    {
        match order {
            ByteOrder::Big => Self::with::<Big<N>>(primitive),
            ByteOrder::Little => Self::with::<Little<N>>(primitive),
        }
    }

    fn with<C: Codec<Value: Leaf>>(primitive: Primitive) -> Self {
        fn get<'s, C: Codec<Value: Leaf>>(bytes: &[u8]) -> Value<'s> {
            let mut number = C::Value::default();
            C::get(&mut number, bytes, 0);
            number.into()
        }
        Self {
            primitive,
            get_all: |bytes, values| values.extend(bytes.chunks_exact(size_of::<C::Value>()).map(get::<C>)),
            get: get::<C>,
            put: |value, writer| C::write(&Leaf::from_value(value)?, writer).ok(),
        }
    }

    pub fn size(&self) -> usize {
        usize::from(self.primitive.bits() / 8)
    }

    /// The number at the start of `bytes`.
    #[inline]
    pub fn get(&self, bytes: &[u8]) -> Value<'static> {
        (self.get)(bytes)
    }

    /// The numbers that fill `bytes`.
    pub fn get_all<'s>(&self, bytes: &[u8]) -> Vec<Value<'s>> {
        let mut values = Vec::new();
        (self.get_all)(bytes, &mut values);
        values
    }

    /// Aligns and writes `value`, unless it is not such a number.
    pub fn put(&self, value: &Value<'_>, writer: &mut Writer<'_>) -> Option<()> {
        (self.put)(value, writer)
    }
}

/// A size or an offset of the model's, whose limits keep them far below 4 GiB.
pub fn in_memory(size: u64) -> usize {
    size.try_into().unwrap_or(usize::MAX)
}
