//! The encodings of arrays and variant records that a generator can follow.

use super::text::single_spaced;

/// How the wire tells where an array ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// `HLAfixedArray`: the type tells.
    Fixed,
    /// `HLAvariableArray`: a count comes first.
    Counted,
    /// `RPRlengthlessArray`: the value ends, or other fields tell.
    Lengthless,
    /// `RPRnullTerminatedArray`: a zero follows.
    NullTerminated,
    /// `RPRpaddingTo…Array`: zeros up to a multiple of so many bytes.
    Padding(u8),
}

impl Framing {
    /// The framing that a FOM's `<encoding>` names, in any case.
    ///
    /// RPR's drafts call RPR's encodings by names of their own, with the prefix `HLA` or none.
    pub fn named(encoding: &str) -> Option<Self> {
        let name = encoding.to_ascii_lowercase();
        match (name.as_str(), name.strip_prefix("rpr").or(name.strip_prefix("hla")).unwrap_or(&name)) {
            ("hlafixedarray", _) => Some(Self::Fixed),
            ("hlavariablearray", _) => Some(Self::Counted),
            (_, "lengthlessarray" | "lengthlessvararray") => Some(Self::Lengthless),
            (_, "nullterminatedarray") => Some(Self::NullTerminated),
            (_, "paddingto16array") => Some(Self::Padding(2)),
            (_, "paddingto32array") => Some(Self::Padding(4)),
            (_, "paddingto64array") => Some(Self::Padding(8)),
            _ => None,
        }
    }

    /// Its name in a FOM.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fixed => "HLAfixedArray",
            Self::Counted => "HLAvariableArray",
            Self::Lengthless => "RPRlengthlessArray",
            Self::NullTerminated => "RPRnullTerminatedArray",
            Self::Padding(2) => "RPRpaddingTo16Array",
            Self::Padding(4) => "RPRpaddingTo32Array",
            Self::Padding(_) => "RPRpaddingTo64Array",
        }
    }
}

/// How a variant's payload follows its discriminant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariantFraming {
    /// `HLAvariantRecord`: directly.
    Plain,
    /// `HLAextendableVariantRecord`: after its length.
    Extendable,
    /// `RPRextendedVariantRecord`: after a length that some encoders get wrong.
    Extended,
}

impl VariantFraming {
    /// The framing that a FOM's `<encoding>` names, in any case.
    pub fn named(encoding: &str) -> Option<Self> {
        [Self::Plain, Self::Extendable, Self::Extended]
            .into_iter()
            .find(|framing| framing.name().eq_ignore_ascii_case(encoding))
    }

    /// Its name in a FOM.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "HLAvariantRecord",
            Self::Extendable => "HLAextendableVariantRecord",
            Self::Extended => "RPRextendedVariantRecord",
        }
    }
}

/// Whether a FOM's `<encoding>` names `HLAfixedRecord`, in any case.
pub fn is_fixed_record(encoding: &str) -> bool {
    encoding.eq_ignore_ascii_case("HLAfixedRecord")
}

/// Whether two `<encoding>`s name the same one, or are the same prose.
pub fn same_encoding(first: &str, second: &str) -> bool {
    match (Framing::named(first), Framing::named(second)) {
        (None, None) => single_spaced(first).eq_ignore_ascii_case(&single_spaced(second)),
        (first, second) => first == second,
    }
}

/// The entry in a list of enumerators that stands for all the others.
pub const OTHER_ENUMERATORS: &str = "HLAother";
