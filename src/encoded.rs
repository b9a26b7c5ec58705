//! Attributes or parameters as names and bytes.

use std::fmt::{self, Display};

use crate::codec::error::Error;

/// Encoded attributes or parameters, each under its name in the FOM, all in one buffer.
///
/// Iterating over a reference gives `(&str, &[u8])` pairs.
#[derive(Clone, Default)]
pub struct Encoded {
    /// Whose each value is, and where it ends.
    members: Vec<(Member, usize)>,
    bytes: Vec<u8>,
}

/// An attribute or a parameter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Member {
    pub index: usize,
    pub name: &'static str,
    pub rust_name: &'static str,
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
        let in_fom = self.by_member().find(|(member, _)| member.name == name);
        in_fom.or_else(|| self.by_member().find(|(member, _)| member.rust_name == name)).map(|(_, bytes)| bytes)
    }

    /// Each name with its bytes.
    #[inline]
    pub fn iter(&self) -> Pairs<'_> {
        Pairs { members: self.members.iter(), bytes: &self.bytes, start: 0 }
    }

    /// Each value's bytes, after its index among the class's attributes or the interaction's parameters.
    #[inline]
    pub fn indexed(&self) -> impl Iterator<Item = (usize, &[u8])> + Clone {
        self.by_member().map(|(member, bytes)| (member.index, bytes))
    }

    #[inline]
    fn by_member(&self) -> impl Iterator<Item = (&Member, &[u8])> + Clone {
        let mut pairs = self.iter();
        std::iter::from_fn(move || pairs.next_member())
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.members.clear();
        self.bytes.clear();
    }

    /// Where the next value is appended, before [`end`](Self::end).
    #[inline]
    pub(crate) fn tail(&mut self) -> &mut Vec<u8> {
        &mut self.bytes
    }

    /// Gives what was appended to `member`, if its codec said that there is a value.
    #[inline]
    pub(crate) fn end(&mut self, member: Member, is_present: Result<bool, Error>) -> Result<(), Error> {
        if is_present.map_err(|error| error.in_member(member.name))? {
            self.members.push((member, self.bytes.len()));
        }
        Ok(())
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
    members: std::slice::Iter<'a, (Member, usize)>,
    bytes: &'a [u8],
    start: usize,
}

impl<'a> Pairs<'a> {
    #[inline]
    fn next_member(&mut self) -> Option<(&'a Member, &'a [u8])> {
        let (member, end) = self.members.next()?;
        Some((member, &self.bytes[std::mem::replace(&mut self.start, *end)..*end]))
    }
}

impl<'a> Iterator for Pairs<'a> {
    type Item = (&'static str, &'a [u8]);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.next_member().map(|(member, bytes)| (member.name, bytes))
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
