//! Attributes or parameters as names and bytes.

use std::fmt::{self, Display};

use crate::codec::error::Error;
use crate::meta;

/// Encoded attributes or parameters, each under its name in the FOM, all in one buffer.
///
/// Iterating over a reference gives `(&str, &[u8])` pairs.
#[derive(Clone, Default)]
pub struct Encoded {
    owner: Owner,
    /// Each value's index, and where its bytes end.
    members: Vec<(usize, usize)>,
    bytes: Vec<u8>,
}

/// What the indices count in, and so what knows the names.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Owner {
    #[default]
    Nobody,
    Class(&'static meta::Class),
    Interaction(&'static meta::Interaction),
}

impl Owner {
    #[inline]
    fn name(self, index: usize) -> &'static str {
        match self {
            Self::Nobody => "",
            Self::Class(class) => class.attribute_at(index).property.name,
            Self::Interaction(interaction) => interaction.parameter_at(index).name,
        }
    }

    fn index(self, name: &str) -> Option<usize> {
        match self {
            Self::Nobody => None,
            Self::Class(class) => class.attribute_index(name),
            Self::Interaction(interaction) => interaction.parameter_index(name),
        }
    }
}

impl Encoded {
    /// The number of values.
    pub fn len(&self) -> usize {
        self.members.len()
    }

    /// Whether there is nothing to send.
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// The bytes of the value of that name in the FOM or else in Rust.
    pub fn get(&self, name: &str) -> Option<&[u8]> {
        let wanted = self.owner.index(name)?;
        self.indexed().find(|&(index, _)| index == wanted).map(|(_, bytes)| bytes)
    }

    /// Each name with its bytes.
    #[inline]
    pub fn iter(&self) -> Pairs<'_> {
        Pairs { owner: self.owner, members: self.members.iter(), bytes: &self.bytes, start: 0 }
    }

    /// Each value's bytes, after its index among the class's attributes or the interaction's parameters.
    #[inline]
    pub fn indexed(&self) -> impl Iterator<Item = (usize, &[u8])> + Clone {
        let mut pairs = self.iter();
        std::iter::from_fn(move || pairs.next_indexed())
    }

    /// Empties it, for the members of `owner`.
    #[inline]
    pub(crate) fn start(&mut self, owner: Owner) {
        self.owner = owner;
        self.members.clear();
        self.bytes.clear();
    }

    /// Where the next value is appended, before [`end`](Self::end).
    #[inline]
    pub(crate) fn tail(&mut self) -> &mut Vec<u8> {
        &mut self.bytes
    }

    /// Gives what was appended to the member at `index`, if its codec said that there is a value.
    #[inline]
    pub(crate) fn end(&mut self, index: usize, is_present: Result<bool, Error>) -> Result<(), Error> {
        match is_present {
            Ok(true) => self.members.push((index, self.bytes.len())),
            Ok(false) => {}
            Err(error) => return Err(self.blame(index, error)),
        }
        Ok(())
    }

    #[cold]
    fn blame(&self, index: usize, error: Error) -> Error {
        error.in_member(self.owner.name(index))
    }
}

impl PartialEq for Encoded {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other)
    }
}

impl Eq for Encoded {}

impl fmt::Debug for Encoded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self).finish()
    }
}

impl<'a> IntoIterator for &'a Encoded {
    type Item = (&'static str, &'a [u8]);
    type IntoIter = Pairs<'a>;

    #[inline]
    fn into_iter(self) -> Pairs<'a> {
        self.iter()
    }
}

/// The names and bytes in an [`Encoded`].
#[derive(Clone, Debug)]
pub struct Pairs<'a> {
    owner: Owner,
    members: std::slice::Iter<'a, (usize, usize)>,
    bytes: &'a [u8],
    start: usize,
}

impl<'a> Pairs<'a> {
    #[inline]
    fn next_indexed(&mut self) -> Option<(usize, &'a [u8])> {
        let &(index, end) = self.members.next()?;
        Some((index, &self.bytes[std::mem::replace(&mut self.start, end)..end]))
    }
}

impl<'a> Iterator for Pairs<'a> {
    type Item = (&'static str, &'a [u8]);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.next_indexed().map(|(index, bytes)| (self.owner.name(index), bytes))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.members.size_hint()
    }
}

impl ExactSizeIterator for Pairs<'_> {}

/// The attributes or parameters whose bytes were bad. The others were applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejected(Vec<Error>);

impl Rejected {
    #[inline]
    pub(crate) fn unless_empty(errors: Vec<Error>) -> Result<(), Self> {
        if errors.is_empty() { Ok(()) } else { Err(Self(errors)) }
    }

    /// One error for each. Its path starts with the attribute's or parameter's name.
    pub fn errors(&self) -> &[Error] {
        &self.0
    }
}

impl Display for Rejected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .enumerate()
            .try_for_each(|(index, error)| write!(f, "{}{error}", if index == 0 { "" } else { "; " }))
    }
}

impl std::error::Error for Rejected {}
