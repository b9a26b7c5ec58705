//! The questions about a datatype that need its parts.

use super::datatype::{Array, Basic, DataType, Field, Kind, Record};
use super::enumeration::Enumeration;
use super::id::{PackageId, TypeId};
use super::resolved::Model;
use crate::vocabulary::{Framing, Unit};

impl Model {
    /// A datatype, then what it stands on, down to the first that is not a simple type.
    pub fn aliases(&self, datatype: TypeId) -> impl Iterator<Item = TypeId> {
        std::iter::successors(Some(datatype), |&id| match &self.types[id].kind {
            Kind::Simple(simple) => Some(simple.representation),
            _ => None,
        })
    }

    /// The record that a record includes, the one that that includes, and so on.
    pub fn includes(&self, record: TypeId) -> impl Iterator<Item = TypeId> {
        let include = |id: &TypeId| self.record(*id)?.include;
        std::iter::successors(include(&record), include)
    }

    /// What a datatype is once simple types are seen through.
    pub fn underlying(&self, datatype: TypeId) -> TypeId {
        self.aliases(datatype).last().unwrap_or(datatype)
    }

    /// Whether a datatype is one that [`Inputs::opaque`](crate::Inputs::opaque) made raw bytes, through simple types.
    pub fn is_opaque(&self, datatype: TypeId) -> bool {
        let underlying = self.underlying(datatype);
        self.types[underlying].opaque == Some(underlying)
    }

    /// Whether a datatype's kind does not tell how the modules define it, because it is opaque or left out.
    pub fn is_placeholder(&self, datatype: TypeId) -> bool {
        self.types[datatype].left_out || self.is_opaque(datatype)
    }

    /// The number that a datatype is, through simple types.
    pub fn number(&self, datatype: TypeId) -> Option<Basic> {
        match self.types[self.underlying(datatype)].kind {
            Kind::Basic(basic) => Some(basic),
            _ => None,
        }
    }

    /// The enumeration or boolean that a datatype is, through simple types.
    pub fn enumeration(&self, datatype: TypeId) -> Option<&Enumeration> {
        match &self.types[self.underlying(datatype)].kind {
            Kind::Enumeration(enumeration) => Some(enumeration),
            _ => None,
        }
    }

    /// The array that a datatype is, through simple types.
    pub fn array(&self, datatype: TypeId) -> Option<&Array> {
        match &self.types[self.underlying(datatype)].kind {
            Kind::Array(array) => Some(array),
            _ => None,
        }
    }

    /// The record that a datatype itself is.
    pub fn record(&self, datatype: TypeId) -> Option<&Record> {
        match &self.types[datatype].kind {
            Kind::Record(record) => Some(record),
            _ => None,
        }
    }

    /// The unit of a quantity.
    pub fn unit(&self, datatype: TypeId) -> Option<Unit> {
        self.aliases(datatype).find_map(|id| match &self.types[id].kind {
            Kind::Simple(simple) => simple.unit,
            _ => None,
        })
    }

    /// A datatype's unit as the FOM writes it, known or not.
    pub fn unit_text(&self, datatype: TypeId) -> Option<&str> {
        self.aliases(datatype).find_map(|id| match &self.types[id].kind {
            Kind::Simple(simple) if !simple.unit_text.is_empty() => Some(simple.unit_text.as_str()),
            _ => None,
        })
    }

    /// Whether a datatype is a number, boolean, enumeration or quantity, which getters return by value.
    pub fn is_scalar(&self, datatype: TypeId) -> bool {
        matches!(self.types[self.underlying(datatype)].kind, Kind::Basic(_) | Kind::Enumeration(_))
    }

    /// Whether signatures say what a datatype stands for instead of its name: `bool`, `u8` or `String`.
    pub fn is_spelt_out(&self, datatype: TypeId) -> bool {
        let DataType { kind, package, anonymous, .. } = &self.types[datatype];
        let is_primitive = matches!(kind, Kind::Basic(_) | Kind::Enumeration(_));
        kind.is_alias() && (*anonymous || is_primitive || *package == PackageId::STANDARD)
    }

    /// For one of RPR's padding fields, which Rust does not show, the multiple that it pads to.
    pub fn padding(&self, field: &Field) -> Option<u8> {
        match self.array(field.datatype)?.framing {
            Framing::Padding(multiple) => Some(multiple),
            Framing::Fixed | Framing::Counted | Framing::Lengthless | Framing::NullTerminated => None,
        }
    }

    /// The fields that a record's struct has: all but RPR's padding.
    pub fn shown_fields<'a>(&'a self, record: &'a Record) -> impl Iterator<Item = &'a Field> + Clone {
        record.fields.iter().filter(|field| self.padding(field).is_none())
    }

    /// The [shown](Self::shown_fields) fields that a record does not take from the one that it includes.
    pub fn own_fields<'a>(&'a self, record: &'a Record) -> impl Iterator<Item = &'a Field> + Clone {
        let included = record.include.and_then(|id| self.record(id));
        self.shown_fields(record).skip(included.map_or(0, |included| self.shown_fields(included).count()))
    }

    /// Why a datatype itself cannot be encoded, if it cannot.
    pub fn unencodable(&self, datatype: TypeId) -> Option<String> {
        let datatype = &self.types[datatype];
        let name = &datatype.decl.name;
        match datatype.kind.unknown_encoding() {
            Some(why) if datatype.opaque.is_some() => Some(format!("`{name}` has no codec: {why}")),
            Some(encoding) => Some(format!("the encoding of `{name}` cannot be followed: {encoding}")),
            None => (datatype.layout.is_ambiguous)
                .then(|| format!("`{name}` holds a lengthless array with more after it, and no note gives its length")),
        }
    }
}
