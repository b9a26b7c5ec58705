//! An interaction's parameters, from the wire.

use std::fmt::{self, Debug, Display};

use super::outgoing::{Outgoing, Partial, to_parameters};
use crate::codec::error::Error;
use crate::encoded::{Encoded, Rejected};
use crate::index_set::IndexSet;
use crate::meta;

/// An interaction from the wire.
#[derive(Clone, Debug, PartialEq)]
pub struct Received<T> {
    /// The interaction. An absent parameter is `None`, or its default.
    pub value: T,
    /// The names of the parameters that were not sent, or whose bytes were bad.
    pub absent: Vec<&'static str>,
}

impl<T: Outgoing> Received<T> {
    /// The parameters that arrived, to forward them.
    ///
    /// # Errors
    /// If one has since been changed to a value that the FOM cannot carry.
    pub fn to_parameters(&self) -> Result<Encoded, Error> {
        to_parameters(self)
    }

    /// The same, in the place of what is in `encoded`.
    ///
    /// # Errors
    /// As [`to_parameters`](Self::to_parameters). `encoded` is then empty.
    pub fn encode_parameters(&self, encoded: &mut Encoded) -> Result<(), Error> {
        self.value.encode_without(&self.absent, encoded)
    }
}

impl<T: Outgoing> Outgoing for Received<T> {
    fn interaction(&self) -> &'static meta::Interaction {
        self.value.interaction()
    }

    fn encode_without(&self, left_out: &[&'static str], out: &mut Encoded) -> Result<(), Error> {
        Partial::new(&self.value, &self.absent).encode_without(left_out, out)
    }
}

/// An interaction from the wire, with bad bytes in some parameters.
#[derive(Clone, Debug, PartialEq)]
pub struct Damaged<T> {
    /// The interaction without those.
    pub rest: Box<Received<T>>,
    /// What is wrong with them.
    pub rejected: Rejected,
}

impl<T> Display for Damaged<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.rejected, f)
    }
}

impl<T: Debug> std::error::Error for Damaged<T> {}

/// Parameters by name as parameters by index. Names that the interaction does not have are skipped.
#[inline]
pub(super) fn by_index<B>(
    interaction: &'static meta::Interaction,
    parameters: impl IntoIterator<Item = (impl AsRef<str>, B)>,
) -> impl Iterator<Item = (usize, B)> {
    // Parameters often come in order.
    let mut expected = 0;
    parameters.into_iter().filter_map(move |(name, bytes)| {
        let index = interaction.index_on_wire(name.as_ref(), expected)?;
        expected = index + 1;
        Some((index, bytes))
    })
}

/// Which parameters of one interaction have arrived so far, and which were bad.
pub(super) struct Arrivals {
    interaction: &'static meta::Interaction,
    present: IndexSet,
    errors: Vec<Error>,
}

impl Arrivals {
    #[inline]
    pub fn new(interaction: &'static meta::Interaction) -> Self {
        Self { interaction, present: IndexSet::default(), errors: Vec::new() }
    }

    /// Gives each of the `parameters` that the interaction has to `decode`.
    #[inline]
    pub fn take_in(
        &mut self,
        parameters: impl Iterator<Item = (usize, impl AsRef<[u8]>)>,
        mut decode: impl FnMut(usize, &[u8]) -> Result<(), Error>,
    ) {
        let count = self.interaction.parameter_count();
        for (index, bytes) in parameters.filter(|&(index, _)| index < count) {
            match decode(index, bytes.as_ref()) {
                Ok(()) => self.present.insert(index),
                Err(error) => self.errors.push(error.in_member(self.interaction.parameter_at(index).name)),
            }
        }
    }

    fn absent(&self) -> Vec<&'static str> {
        let indices = (0..self.interaction.parameter_count()).filter(|&index| !self.present.contains(index));
        indices.map(|index| self.interaction.parameter_at(index).name).collect()
    }

    #[inline]
    pub fn finish<T>(self, value: T) -> Result<Received<T>, Damaged<T>> {
        let absent = self.absent();
        match Rejected::unless_empty(self.errors) {
            Ok(()) => Ok(Received { value, absent }),
            Err(rejected) => Err(Damaged { rest: Box::new(Received { value, absent }), rejected }),
        }
    }
}
