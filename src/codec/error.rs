//! What went wrong, in which field and at which byte.

use std::borrow::Cow;
use std::fmt::{self, Display, Write};

/// A value cannot be encoded, or bytes cannot be decoded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    offset: usize,
    /// The innermost first.
    path: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Step {
    Member(Cow<'static, str>),
    Element(usize),
}

/// The ways in which encoding and decoding fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The bytes end too soon.
    Truncated,
    /// Bytes other than padding are left after the value.
    Leftover,
    /// An array has more elements than its cardinality allows.
    Length {
        /// The length.
        found: usize,
        /// The least allowed.
        min: usize,
        /// The most allowed.
        max: usize,
    },
    /// A lengthless array does not have the length that other fields give it, or they give none.
    StatedLength,
    /// A character is not ASCII.
    NotAscii,
    /// A UTF-16 surrogate has no partner.
    LoneSurrogate,
    /// A null-terminated array holds a null.
    Null,
    /// A variant carries a discriminant that chooses another alternative.
    Discriminant,
    /// The FOM gives the encoding only in prose, or does not tell where a lengthless array ends.
    UnknownEncoding,
    /// The value is nested deeper, or needs more memory for its bytes, than the limits allow.
    Limit,
    /// An optional attribute went back to `None`, which HLA has no way to tell peers.
    Withdrawn,
    /// There is no parameter, field or alternative of that name.
    UnknownMember,
    /// A value that was put together at run time is missing, or is not of the datatype.
    Mismatch,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, offset: usize) -> Self {
        Self(Box::new(Details { kind, offset, path: Vec::new() }))
    }

    #[cold]
    pub(crate) fn in_member(mut self, name: &'static str) -> Self {
        self.0.path.push(Step::Member(name.into()));
        self
    }

    /// Puts a member of a FOM that is known only at run time at the start of the path.
    #[cold]
    #[doc(hidden)]
    #[must_use]
    pub fn in_named(mut self, name: &str) -> Self {
        self.0.path.push(Step::Member(name.to_owned().into()));
        self
    }

    /// Puts an element at the start of the path.
    #[cold]
    #[doc(hidden)]
    #[must_use]
    pub fn in_element(mut self, index: usize) -> Self {
        self.0.path.push(Step::Element(index));
        self
    }

    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where, in bytes from the start of the attribute's or parameter's value.
    pub fn offset(&self) -> usize {
        self.0.offset
    }

    /// Where, in the FOM's names, as in `Spatial.SpatialRVW.WorldLocation.X` or `Route[2].Name`.
    pub fn path(&self) -> String {
        let mut path = String::new();
        for step in self.0.path.iter().rev() {
            // Writing to a string cannot fail.
            let _ = match step {
                Step::Member(name) if path.is_empty() => path.write_str(name),
                Step::Member(name) => write!(path, ".{name}"),
                Step::Element(index) => write!(path, "[{index}]"),
            };
        }
        path
    }
}

/// Adds the name of a field or an alternative to the path of an error in it.
#[inline]
pub fn in_member(name: &'static str, result: Result<(), Error>) -> Result<(), Error> {
    result.map_err(|error| error.in_member(name))
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.0.path.is_empty() {
            write!(f, "`{}` ", self.path())?;
        }
        write!(f, "at byte {}: {}", self.offset(), self.kind())
    }
}

impl std::error::Error for Error {}

impl Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Truncated => "the bytes end too soon",
            Self::Leftover => "bytes are left over; the sender may have another definition of the type",
            Self::Length { found, min, max } => {
                return write!(f, "{found} elements, where the FOM allows {min} to {max}");
            }
            Self::StatedLength => "the array's length disagrees with the fields that state it",
            Self::NotAscii => "a character is not ASCII",
            Self::LoneSurrogate => "a UTF-16 surrogate has no partner",
            Self::Null => "a null-terminated array cannot hold a null",
            Self::Discriminant => "the discriminant chooses another alternative",
            Self::UnknownEncoding => "the FOM does not say, in a form that a program can follow, how this is encoded",
            Self::Limit => "the value is nested too deeply, or needs too much memory for its size",
            Self::Withdrawn => "HLA cannot take a value back, so an attribute that had one cannot be sent as `None`",
            Self::UnknownMember => "there is no member of that name",
            Self::Mismatch => "the value is missing, or is not of the datatype",
        })
    }
}
