//! Attributes or parameters as names and bytes.

use std::fmt::{self, Display};

use crate::codec::error::Error;

/// Encoded attributes or parameters, each under its name in the FOM, all in one buffer.
///
/// Iterating over a reference gives `(&str, &[u8])` pairs.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Encoded {
    /// Each value's name, and where it ends.
    members: Vec<(&'static str, usize)>,
    bytes: Vec<u8>,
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

    /// The bytes of the value of that name.
    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.iter().find(|&(member, _)| member == name).map(|(_, bytes)| bytes)
    }

    /// Each name with its bytes.
    #[inline]
    pub fn iter(&self) -> Pairs<'_> {
        Pairs { members: self.members.iter(), bytes: &self.bytes, start: 0 }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.members.clear();
        self.bytes.clear();
    }

    /// Adds the value that `encode` appends, if it says that there is one.
    #[inline]
    pub(crate) fn push(
        &mut self,
        name: &'static str,
        encode: impl FnOnce(&mut Vec<u8>) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        if encode(&mut self.bytes).map_err(|error| error.in_member(name))? {
            self.members.push((name, self.bytes.len()));
        }
        Ok(())
    }
}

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
    members: std::slice::Iter<'a, (&'static str, usize)>,
    bytes: &'a [u8],
    start: usize,
}

impl<'a> Iterator for Pairs<'a> {
    type Item = (&'static str, &'a [u8]);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let &(name, end) = self.members.next()?;
        Some((name, &self.bytes[std::mem::replace(&mut self.start, end)..end]))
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
