//! What follows from a datatype's parts: its shape on the wire, and what its Rust type can do.

/// A datatype's shape on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Its offset is a multiple of this.
    pub boundary: u8,
    /// No value takes fewer bytes.
    pub min_size: u64,
    /// Whether every value takes `min_size` bytes, and any such bytes are a value.
    pub is_fixed: bool,
    /// Whether it can run to the end of whatever holds it.
    pub is_open_ended: bool,
    /// Whether its end cannot be told from the start of what follows within it, so that it has no codec.
    pub is_ambiguous: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self { boundary: 1, min_size: 0, is_fixed: false, is_open_ended: false, is_ambiguous: false }
    }
}

impl Layout {
    /// Its size, if that is fixed.
    pub fn size(self) -> Option<u64> {
        self.is_fixed.then_some(self.min_size)
    }
}

/// What a Rust type can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Traits {
    /// `Copy`.
    pub copy: bool,
    /// `Eq` and `Hash`, and for a datatype `Ord`.
    pub eq: bool,
    /// Roughly the bytes that a value takes in place.
    pub footprint: u64,
    /// Roughly the bytes that the default value allocates.
    pub allocated: u64,
}

impl Default for Traits {
    fn default() -> Self {
        Self { copy: true, eq: true, footprint: 0, allocated: 0 }
    }
}

impl Traits {
    /// The traits of a struct with such fields.
    pub fn of_all(fields: impl IntoIterator<Item = Self>) -> Self {
        fields.into_iter().fold(Self::default(), |all, field| Self {
            copy: all.copy && field.copy,
            eq: all.eq && field.eq,
            footprint: all.footprint.saturating_add(field.footprint),
            allocated: all.allocated.saturating_add(field.allocated),
        })
    }

    /// Roughly all the memory that the default value takes.
    pub fn memory(self) -> u64 {
        self.footprint.saturating_add(self.allocated)
    }
}
