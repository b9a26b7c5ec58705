//! Bounds on the input, each far above what published FOMs need.

/// Bytes in one file. RPR 3's enumerations take 1.9 MB.
pub const FILE_BYTES: u64 = 128 << 20;

/// Elements nested in one another. NETN 3 needs 11.
pub const NESTING_DEPTH: usize = 64;

/// Datatypes that contain one another in a chain. Deeper ones would exhaust rustc's recursion limit.
pub const TYPE_DEPTH: usize = 32;

/// Bounded arrays directly within one another. The name of the Rust type doubles in length with each.
pub const ARRAY_DIMENSIONS: usize = 8;

/// Fields of a record, alternatives of a variant, or parameters of an interaction. rustc's derives recurse on each.
pub const MEMBERS: usize = 1000;

/// Bytes in the smallest encoding of one value, and in the memory of its default.
pub const VALUE_BYTES: u64 = 1 << 30;

/// Bytes that one value takes in place, and so on the stack. Large arrays are on the heap, and do not count.
pub const IN_PLACE_BYTES: u64 = 64 << 10;

/// Diagnostics that the macro shows before it counts the rest.
pub const SHOWN_DIAGNOSTICS: usize = 20;
