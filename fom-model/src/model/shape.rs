//! The Rust shape of each datatype. The macro writes it as code, and the command shows it to people.

use std::collections::HashSet;

use super::datatype::{Alternative, Array, Container, Count, Field, Kind, Literal, Record, Selector, Variant};
use super::decl::{Affixes, RustName, affixed};
use super::id::TypeId;
use super::resolved::Model;
use crate::vocabulary::{Framing, Number, Unit, VariantFraming};

/// A Rust type, one level deep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RustType {
    /// `bool`.
    Bool,
    /// A primitive number.
    Number(Number),
    /// `fom::Quantity`.
    Quantity(Number, Unit),
    /// `String`.
    String,
    /// `Vec<u8>`, for bytes that have no datatype.
    Bytes,
    /// `Vec` of a datatype.
    Vec(TypeId),
    /// `fom::BoundedVec`.
    BoundedVec(Bound),
    /// `fom::FixedArray`.
    FixedArray(Bound),
    /// The struct, enum or alias of a datatype.
    Named(TypeId),
}

/// The arguments of `fom::BoundedVec` and `fom::FixedArray`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound {
    /// The elements' datatype.
    pub element: TypeId,
    /// The largest length.
    pub max: u32,
    /// Whether the storage is a `Vec`, rather than the default.
    pub is_on_heap: bool,
}

/// One variant of the Rust enum for a variant record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Case<'a> {
    /// An alternative of the FOM's.
    Declared(&'a Alternative),
    /// For a discriminant without an alternative.
    NoAlternative,
    /// For the bytes of an alternative that only a peer knows.
    Unknown,
}

/// A field that the payload of every alternative has.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedField<'a> {
    /// The field, as the first alternative has it.
    pub field: &'a Field,
    /// The method that reads it. The one that lends it has [`MUTABLE`](Self::MUTABLE) around that.
    pub method: RustName,
}

impl SharedField<'_> {
    /// What makes the name of the method that lends the field.
    pub const MUTABLE: Affixes = ("", "_mut");
}

/// The methods that a variant has already, its traits' included.
const VARIANT_METHODS: &str = "discriminant to_bytes encode_into from_bytes decode_in_place clone clone_from clone_into \
    to_owned default eq ne cmp partial_cmp lt le gt ge min max clamp hash fmt from into try_from try_into borrow type_id \
    serialize deserialize";

impl Array {
    /// Whether the Rust value always has as many elements as the cardinality says.
    pub fn is_full(&self) -> bool {
        match self.framing {
            Framing::Fixed | Framing::Counted => self.cardinality.min() == self.cardinality.max(),
            Framing::Lengthless | Framing::NullTerminated | Framing::Padding(_) => false,
        }
    }
}

impl Variant {
    /// The variants of its Rust enum, in order.
    pub fn cases(&self) -> Vec<Case<'_>> {
        let rest: &[Case<'_>] = match self.framing {
            _ if self.alternatives.iter().any(|alternative| alternative.selector == Selector::Other) => &[],
            VariantFraming::Plain => &[Case::NoAlternative],
            VariantFraming::Extendable | VariantFraming::Extended => &[Case::NoAlternative, Case::Unknown],
        };
        self.alternatives.iter().map(Case::Declared).chain(rest.iter().copied()).collect()
    }
}

impl<'a> Case<'a> {
    /// Its name in Rust.
    pub fn name(self) -> RustName {
        match self {
            Self::Declared(alternative) => alternative.decl.rust.clone(),
            Self::NoAlternative => RustName(Variant::NO_ALTERNATIVE.to_owned()),
            Self::Unknown => RustName(Variant::UNKNOWN.to_owned()),
        }
    }

    /// The discriminants that choose it.
    pub fn selector(self) -> &'a Selector {
        match self {
            Self::Declared(alternative) => &alternative.selector,
            Self::NoAlternative | Self::Unknown => &Selector::Other,
        }
    }

    /// Whether its first field is the discriminant. Unless just one enumerator chooses it, it must remember which did.
    pub fn carries_discriminant(self) -> bool {
        !matches!(self.selector(), Selector::One(_))
    }

    /// The datatype of its payload, if the FOM gives it one.
    pub fn datatype(self) -> Option<TypeId> {
        match self {
            Self::Declared(alternative) => alternative.datatype,
            Self::NoAlternative | Self::Unknown => None,
        }
    }

    /// Whether its last field is a payload.
    pub fn has_payload(self) -> bool {
        self.datatype().is_some() || matches!(self, Self::Unknown)
    }
}

impl Model {
    /// A datatype where it is used.
    pub fn rust_type(&self, id: TypeId) -> RustType {
        if self.is_spelt_out(id) { self.aliased_type(id) } else { RustType::Named(id) }
    }

    /// What the alias of a datatype stands for. A struct or an enum stands for itself.
    pub fn aliased_type(&self, id: TypeId) -> RustType {
        match &self.types[id].kind {
            Kind::Basic(basic) => RustType::Number(basic.number),
            Kind::Simple(simple) => match simple.unit.zip(self.number(id)) {
                Some((unit, basic)) => RustType::Quantity(basic.number, unit),
                None => self.rust_type(simple.representation),
            },
            Kind::Array(array) => {
                let bounded = if array.is_full() { RustType::FixedArray } else { RustType::BoundedVec };
                let bound = |is_on_heap| Bound { element: array.element, max: array.cardinality.max(), is_on_heap };
                match array.container {
                    Container::String => RustType::String,
                    Container::Vec => RustType::Vec(array.element),
                    Container::Inline => bounded(bound(false)),
                    Container::Heap => bounded(bound(true)),
                }
            }
            Kind::Enumeration(enumeration) if enumeration.is_boolean => RustType::Bool,
            Kind::Enumeration(_) | Kind::Record(_) | Kind::Variant(_) => RustType::Named(id),
        }
    }

    /// The fields of one variant of the Rust enum.
    pub fn case_fields(&self, variant: &Variant, case: Case<'_>) -> Vec<RustType> {
        let discriminant = case.carries_discriminant().then(|| self.rust_type(variant.discriminant));
        let payload = case.has_payload().then(|| case.datatype().map_or(RustType::Bytes, |id| self.rust_type(id)));
        discriminant.into_iter().chain(payload).collect()
    }

    /// The name of one variant of the Rust enum in serde's formats, before [`serde_keys`] numbers repeats.
    pub fn case_key<'a>(&'a self, variant: &Variant, case: Case<'a>) -> &'a str {
        match (case, case.selector(), self.enumeration(variant.discriminant)) {
            (_, Selector::One(position), Some(enumeration)) => &enumeration.enumerators[*position].decl.name,
            (Case::Declared(alternative), ..) => &alternative.decl.name,
            (Case::NoAlternative, ..) => Variant::NO_ALTERNATIVE,
            (Case::Unknown, ..) => Variant::UNKNOWN,
        }
    }

    /// The variant of the Rust enum that the discriminant's own default chooses.
    pub fn default_case<'a>(&self, variant: &'a Variant) -> Case<'a> {
        let Some(enumeration) = self.enumeration(variant.discriminant) else { return Case::NoAlternative };
        let value = if enumeration.is_boolean { 0 } else { enumeration.default_value() };
        let has_value = |&at: &usize| enumeration.enumerators[at].values.iter().any(|range| range.contains(&value));
        let alternatives = || variant.alternatives.iter();
        let listing = alternatives().find(|alternative| alternative.selector.enumerators().iter().any(has_value));
        let chosen = listing.or_else(|| alternatives().find(|alternative| alternative.selector == Selector::Other));
        chosen.map_or(Case::NoAlternative, Case::Declared)
    }

    /// The fields that the payload of every alternative has, under one name and with one datatype.
    pub fn shared_fields<'a>(&'a self, variant: &'a Variant) -> Vec<SharedField<'a>> {
        let payload = |alternative: &Alternative| self.record(self.underlying(alternative.datatype?));
        let records: Option<Vec<&Record>> = variant.alternatives.iter().map(payload).collect();
        let Some((first, others)) = records.as_deref().and_then(<[_]>::split_first) else { return Vec::new() };
        let key = |field: &'a Field| (&field.decl.rust, field.datatype);
        let mut fields: Vec<_> = self.shown_fields(first).collect();
        for other in others {
            let keys: HashSet<_> = other.fields.iter().map(key).collect();
            fields.retain(|field| keys.contains(&key(field)));
        }
        let mut taken: HashSet<_> = VARIANT_METHODS.split(' ').map(str::to_owned).collect();
        let shared = fields.into_iter().map(|field| {
            let mut name = field.decl.rust.bare().to_owned();
            while taken.contains(&name) || taken.contains(&affixed(&name, SharedField::MUTABLE)) {
                name.push_str("_field");
            }
            taken.extend([name.clone(), affixed(&name, SharedField::MUTABLE)]);
            SharedField { field, method: RustName(name) }
        });
        shared.collect()
    }

    /// For a record of two or more numbers of one type and unit, that type. It converts to and from an array of them.
    pub fn like_numbers(&self, record: &Record) -> Option<Number> {
        let kind = |field| {
            let &Field { datatype, .. } = field;
            // Two units that are not known are alike only if the FOM spells them alike.
            let unit = self.unit(datatype).ok_or(self.unit_text(datatype));
            self.number(datatype).map(|basic| (basic.number, unit))
        };
        let mut kinds = self.shown_fields(record).map(kind);
        let (first, second) = (kinds.next()??, kinds.next()??);
        (first == second && kinds.all(|kind| kind == Some(first))).then_some(first.0)
    }

    /// For a lengthless array whose length other fields state, the length that their defaults give it, unless zero.
    pub fn default_length(&self, record: &Record, field: &Field) -> Option<u32> {
        let length = u32::try_from(by_default(field.count.as_ref()?, &record.fields)?).ok()?;
        let array = self.array(field.datatype)?;
        // A default that held itself would have no end.
        ((1..=array.cardinality.max()).contains(&length) && !self.holds(array.element, record)).then_some(length)
    }

    /// Whether a datatype is that record, or has it among its parts at any depth.
    fn holds(&self, datatype: TypeId, record: &Record) -> bool {
        let (mut pending, mut seen) = (vec![datatype], HashSet::new());
        while let Some(id) = pending.pop() {
            if self.record(id).is_some_and(|found| std::ptr::eq(found, record)) {
                return true;
            }
            pending.extend(self.types[id].kind.parts().into_iter().filter(|&part| seen.insert(part)));
        }
        false
    }
}

/// Members' names as serde's keys, with a number after any repeat: a record may have two fields called `Padding`.
pub fn serde_keys<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let key = |name: &str| {
        let mut candidates = std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name}_{number}")));
        candidates.find(|key| taken.insert(key.clone()))
    };
    names.filter_map(key).collect()
}

fn by_default(count: &Count, fields: &[Field]) -> Option<i128> {
    let both = |[left, right]: &[Count; 2]| by_default(left, fields).zip(by_default(right, fields));
    match count {
        Count::Constant(number) => Some((*number).into()),
        Count::Field(position) => match fields[*position].default {
            Some(Literal::Integer(number)) => Some(number),
            _ => Some(0),
        },
        Count::Sum(operands) => both(operands).and_then(|(left, right)| left.checked_add(right)),
        Count::Difference(operands) => both(operands).and_then(|(left, right)| left.checked_sub(right)),
        Count::Product(operands) => both(operands).and_then(|(left, right)| left.checked_mul(right)),
    }
}
