//! Bounds on the input, each far above what published FOMs need.

/// Bytes in one file. RPR 3's enumerations take 1.9 MB.
pub const FILE_BYTES: u64 = 128 << 20;

/// Elements nested in one another. NETN 3 needs 11.
pub const NESTING_DEPTH: usize = 64;

/// Datatypes that contain one another in a chain. Deeper ones would exhaust rustc's recursion limit.
pub const TYPE_DEPTH: usize = 32;

/// Bytes in the smallest encoding of one value.
pub const VALUE_BYTES: u64 = 1 << 30;

/// Diagnostics that the macro shows before it counts the rest.
pub const SHOWN_DIAGNOSTICS: usize = 20;
