//! An interaction's parameters, to and from the wire.

use std::fmt::{self, Debug, Display};

use crate::codec::contract::Value;
use crate::codec::error::Error;
use crate::encoded::{Encoded, Rejected};
use crate::meta;
use crate::parameters::{Filler, Message, Parameters, build_with};

/// The generated struct with all the parameters of an interaction.
pub trait Interaction: Value + Parameters {
    /// The interaction.
    const META: &'static meta::Interaction = Self::INTERACTION;

    /// Its parameters, but for those that are `None`.
    ///
    /// # Errors
    /// If the FOM cannot carry one of the values.
    fn to_parameters(&self) -> Result<Encoded, Error> {
        to_parameters(self)
    }

    /// Replaces what is in `encoded` with its parameters, and reuses the buffers.
    ///
    /// # Errors
    /// If the FOM cannot carry one of the values. `encoded` is then empty.
    fn encode_parameters(&self, encoded: &mut Encoded) -> Result<(), Error> {
        encode(self, encoded)
    }

    /// The interaction with these parameters. Names that it does not have are skipped.
    ///
    /// # Errors
    /// If some have bad bytes. The error holds the interaction with the others.
    fn from_parameters(
        parameters: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
    ) -> Result<Received<Self>, Damaged<Self>> {
        receive(Self::INTERACTION, |source| Self::build(source), parameters)
    }
}

#[diagnostic::do_not_recommend]
impl<T: Value + Parameters> Interaction for T {}

/// An interaction from the wire.
#[derive(Clone, Debug, PartialEq)]
pub struct Received<T> {
    /// The interaction. An absent parameter is `None`, or its default.
    pub value: T,
    /// The names of the parameters that were not sent, or whose bytes were bad.
    pub absent: Vec<&'static str>,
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

#[inline]
fn encode(interaction: &(impl Message + ?Sized), encoded: &mut Encoded) -> Result<(), Error> {
    encoded.clear();
    let result =
        interaction.meta().all_rows().enumerate().try_for_each(|(index, row)| {
            encoded.push(row.name(), |out| row.codec().encode(interaction.value(index), out))
        });
    result.inspect_err(|_| encoded.clear())
}

/// The parameters of any interaction.
///
/// # Errors
/// If the FOM cannot carry one of the values.
pub fn to_parameters(interaction: &dyn Message) -> Result<Encoded, Error> {
    let mut encoded = Encoded::default();
    encode(interaction, &mut encoded).map(|()| encoded)
}

/// What `build` makes from the `parameters` of the interaction `meta`.
///
/// # Errors
/// If some have bad bytes.
pub fn receive<T>(
    meta: &'static meta::Interaction,
    build: impl FnOnce(Filler<'_>) -> T,
    parameters: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
) -> Result<Received<T>, Damaged<T>> {
    let (count, mut next) = (meta.parameter_count(), 0);
    let mut known = Vec::with_capacity(count);
    for (name, bytes) in parameters {
        // Parameters often come in order, so the search starts after the last one found.
        if let Some(index) = (next..count).chain(0..next).find(|&index| meta.row(index).name() == name.as_ref()) {
            known.push((index, bytes));
            next = index + 1;
        }
    }
    known.sort_by_key(|&(index, _)| index);

    let (mut known, mut absent, mut errors) = (known.iter().peekable(), Vec::new(), Vec::new());
    let value = build_with(build, |index, field| {
        let (row, mut is_present) = (meta.row(index), false);
        while let Some((_, bytes)) = known.next_if(|&&(next, _)| next == index) {
            match row.codec().decode(field, bytes.as_ref()) {
                Ok(()) => is_present = true,
                Err(error) => errors.push(error.in_member(row.name())),
            }
        }
        absent.extend((!is_present).then_some(row.name()));
    });
    let received = Received { value, absent };
    match Rejected::unless_empty(errors) {
        Ok(()) => Ok(received),
        Err(rejected) => Err(Damaged { rest: Box::new(received), rejected }),
    }
}

/// The position among `interactions` of the one at `path`, or else of its nearest ancestor below the root.
pub fn find_interaction(interactions: &[&'static meta::Interaction], path: &str) -> Option<usize> {
    meta::path::nearest_path(path, interactions, |interaction| interaction.path)
}
