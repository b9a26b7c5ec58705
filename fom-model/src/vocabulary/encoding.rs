//! The encodings of arrays and variant records that a generator can follow.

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
    const NAMES: [(Self, &str); 6] = [
        (Self::Fixed, "HLAfixedArray"),
        (Self::Counted, "HLAvariableArray"),
        (Self::Lengthless, "RPRlengthlessArray"),
        (Self::NullTerminated, "RPRnullTerminatedArray"),
        (Self::Padding(4), "RPRpaddingTo32Array"),
        (Self::Padding(8), "RPRpaddingTo64Array"),
    ];

    /// The framing that a FOM's `<encoding>` names.
    pub fn named(encoding: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(_, name)| *name == encoding).map(|&(framing, _)| framing)
    }

    /// Its name in a FOM.
    pub fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(framing, _)| *framing == self).map_or("", |(_, name)| name)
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
    /// The framing that a FOM's `<encoding>` names.
    pub fn named(encoding: &str) -> Option<Self> {
        [Self::Plain, Self::Extendable, Self::Extended].into_iter().find(|framing| framing.name() == encoding)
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

/// The entry in a list of enumerators that stands for all the others.
pub const OTHER_ENUMERATORS: &str = "HLAother";
