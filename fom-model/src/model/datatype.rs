//! Datatypes, with their Rust form and their layout on the wire.

use super::decl::Decl;
use super::enumeration::Enumeration;
use super::id::{PackageId, TypeId};
use super::layout::{Layout, Traits};
use crate::vocabulary::{ByteOrder, Cardinality, Framing, Number, Unit, VariantFraming};

/// A datatype.
#[derive(Clone, Debug, PartialEq)]
pub struct DataType {
    /// Its names.
    pub decl: Decl,
    /// The package that holds it.
    pub package: PackageId,
    /// What it is.
    pub kind: Kind,
    /// Whether it has no name of its own: raw bytes in the place of a datatype, or an inner dimension of an array.
    pub anonymous: bool,
    /// The datatype that [`Inputs::opaque`](crate::Inputs::opaque) made raw bytes, if it is or holds one.
    pub opaque: Option<TypeId>,
    /// Whether it is faulty or has no Rust form, or holds such a type. It is then never selected, and its kind
    /// is only a placeholder.
    pub left_out: bool,
    /// Whether code is generated for it.
    pub selected: bool,
    /// Its shape on the wire.
    pub layout: Layout,
    /// What its Rust type can do.
    pub traits: Traits,
}

/// The kinds of datatype.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// A basic representation.
    Basic(Basic),
    /// A simple type, or HLA 4's reference type.
    Simple(Simple),
    /// An enumeration, or a boolean.
    Enumeration(Enumeration),
    /// One dimension of an array.
    Array(Array),
    /// A fixed record.
    Record(Record),
    /// A variant record.
    Variant(Variant),
}

impl Kind {
    /// The datatypes that it names directly.
    pub fn parts(&self) -> Vec<TypeId> {
        match self {
            Self::Basic(_) => Vec::new(),
            Self::Simple(Simple { representation, .. }) | Self::Enumeration(Enumeration { representation, .. }) => {
                vec![*representation]
            }
            Self::Array(array) => vec![array.element],
            Self::Record(record) => {
                record.include.into_iter().chain(record.fields.iter().map(|f| f.datatype)).collect()
            }
            Self::Variant(variant) => {
                let payloads = variant.alternatives.iter().filter_map(|alternative| alternative.datatype);
                std::iter::once(variant.discriminant).chain(payloads).collect()
            }
        }
    }

    /// Puts another type in the place of each part for which `replacement` gives one.
    pub(crate) fn replace_parts(&mut self, replacement: impl Fn(TypeId) -> Option<TypeId>) {
        let parts: Vec<&mut TypeId> = match self {
            Self::Basic(_) => Vec::new(),
            Self::Simple(Simple { representation, .. }) | Self::Enumeration(Enumeration { representation, .. }) => {
                vec![representation]
            }
            Self::Array(array) => vec![&mut array.element],
            Self::Record(Record { include, fields, .. }) => {
                include.iter_mut().chain(fields.iter_mut().map(|field| &mut field.datatype)).collect()
            }
            Self::Variant(Variant { discriminant, alternatives, .. }) => {
                alternatives.iter_mut().filter_map(|a| a.datatype.as_mut()).chain([discriminant]).collect()
            }
        };
        for part in parts {
            *part = replacement(*part).unwrap_or(*part);
        }
    }

    /// Whether it is a type alias in Rust, rather than a struct or an enum.
    pub fn is_alias(&self) -> bool {
        matches!(
            self,
            Self::Basic(_) | Self::Simple(_) | Self::Array(_) | Self::Enumeration(Enumeration { is_boolean: true, .. })
        )
    }

    /// Its encoding or the reason, if no generator can follow it.
    pub fn unknown_encoding(&self) -> Option<&str> {
        match self {
            Self::Array(Array { unknown_encoding, .. })
            | Self::Record(Record { unknown_encoding, .. })
            | Self::Variant(Variant { unknown_encoding, .. }) => unknown_encoding.as_deref(),
            Self::Basic(_) | Self::Simple(_) | Self::Enumeration(_) => None,
        }
    }
}

/// A number and its byte order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Basic {
    /// The Rust primitive.
    pub number: Number,
    /// Its byte order.
    pub order: ByteOrder,
}

/// Another name for a datatype, perhaps with a unit.
#[derive(Clone, Debug, PartialEq)]
pub struct Simple {
    /// What it stands on.
    pub representation: TypeId,
    /// Its unit, if that is known and it stands on a number. It is then a quantity.
    pub unit: Option<Unit>,
    /// Its unit as the FOM writes it, or nothing.
    pub unit_text: String,
    /// Its resolution as the FOM writes it, or nothing.
    pub resolution: String,
    /// Its accuracy as the FOM writes it, or nothing.
    pub accuracy: String,
    /// For a reference type, the class and attribute that it refers to.
    pub refers_to: Option<String>,
}

/// A sequence of one datatype.
#[derive(Clone, Debug, PartialEq)]
pub struct Array {
    /// The elements' type.
    pub element: TypeId,
    /// How many there are.
    pub cardinality: Cardinality,
    /// How the wire tells where they end.
    pub framing: Framing,
    /// If no generator can follow its encoding: that encoding, or the reason, as text for a message.
    pub unknown_encoding: Option<String>,
    /// What the elements are, if they are characters.
    pub charset: Option<Charset>,
    /// What holds them in Rust.
    pub container: Container,
}

/// The characters of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    /// `HLAASCIIchar`.
    Ascii,
    /// `HLAunicodeChar`.
    Utf16,
}

/// What holds an array's elements in Rust.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    /// `String`.
    String,
    /// `Vec`.
    Vec,
    /// `fom::BoundedVec`, in place.
    Inline,
    /// `fom::BoundedVec`, on the heap.
    Heap,
}

/// Fields in a fixed order.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The record whose fields come first.
    pub include: Option<TypeId>,
    /// All fields, the included ones first.
    pub fields: Vec<Field>,
    /// If no generator can follow its encoding: that encoding, or the reason, as text for a message.
    pub unknown_encoding: Option<String>,
}

/// A field of a record.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Its names.
    pub decl: Decl,
    /// Its type.
    pub datatype: TypeId,
    /// The default that a note states.
    pub default: Option<Literal>,
    /// For a lengthless array, the length that a note states.
    pub count: Option<Count>,
}

/// Arithmetic over the earlier fields of a record.
#[derive(Clone, Debug, PartialEq)]
pub enum Count {
    /// A number.
    Constant(u32),
    /// The field at this position in [`Record::fields`].
    Field(usize),
    /// `a + b`
    Sum(Box<[Count; 2]>),
    /// `a - b`
    Difference(Box<[Count; 2]>),
    /// `a * b`
    Product(Box<[Count; 2]>),
}

/// A value that the FOM states as a member's default, when it is not the type's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Literal {
    /// For a boolean.
    True,
    /// For an integer, or a quantity of one.
    Integer(i128),
    /// For a float, or a quantity of one. Finite in the member's width.
    Float(f64),
    /// The position of an enumerator.
    Enumerator(usize),
}

/// A choice of payload by a discriminant.
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    /// The discriminant's name in the FOM.
    pub discriminant_name: String,
    /// An enumeration or a boolean.
    pub discriminant: TypeId,
    /// In the FOM's order.
    pub alternatives: Vec<Alternative>,
    /// How the payload follows the discriminant.
    pub framing: VariantFraming,
    /// The payload's offset is a multiple of this: 8 if the variant is extendable, else the alternatives' largest boundary.
    pub payload_boundary: u8,
    /// If no generator can follow its encoding: that encoding, or the reason, as text for a message.
    pub unknown_encoding: Option<String>,
}

impl Variant {
    /// The name of the Rust variant for a discriminant without an alternative.
    pub const NO_ALTERNATIVE: &str = "NoAlternative";
    /// The name of the Rust variant that keeps the bytes of an alternative that only a peer knows.
    pub const UNKNOWN: &str = "UnknownAlternative";
}

/// One payload of a variant.
#[derive(Clone, Debug, PartialEq)]
pub struct Alternative {
    /// Its names. The Rust one is its enumerator's if it has just one.
    pub decl: Decl,
    /// The discriminants that choose it.
    pub selector: Selector,
    /// Its type, unless it has no payload.
    pub datatype: Option<TypeId>,
}

/// The discriminants that choose an alternative, as positions among the enumerators.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selector {
    /// One enumerator, which the Rust variant therefore need not carry.
    One(usize),
    /// A list or a range.
    Several(Vec<usize>),
    /// `HLAother`: all that choose no other alternative.
    Other,
}

impl Selector {
    /// The enumerators that it lists.
    pub fn enumerators(&self) -> &[usize] {
        match self {
            Self::One(position) => std::slice::from_ref(position),
            Self::Several(positions) => positions,
            Self::Other => &[],
        }
    }
}
