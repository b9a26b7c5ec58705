//! An interaction's parameters, to and from the wire.

use std::fmt::{self, Debug, Display};

use crate::codec::contract::Codec;
use crate::codec::error::Error;
use crate::codec::record::{Fields, Framed, Visit, VisitMut};
use crate::encoded::{Encoded, Rejected};
use crate::index_set::IndexSet;
use crate::meta;

/// The generated struct with all the parameters of an interaction.
pub trait Interaction: Fields {
    /// The interaction.
    const META: &'static meta::Interaction;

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
        encoded.clear();
        let mut encoder = Encoder { names: Self::NAMES.iter(), encoded, result: Ok(()) };
        self.visit(&mut encoder);
        encoder.result.inspect_err(|_| encoded.clear())
    }

    /// The interaction with these parameters. Names that it does not have are skipped.
    ///
    /// # Errors
    /// If some have bad bytes. The error holds the interaction with the others.
    fn from_parameters(
        parameters: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
    ) -> Result<Received<Self>, Damaged<Self>> {
        receive(Self::default(), |interaction| interaction, parameters)
    }
}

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

/// An [`Interaction`] of any type, for the generated `AnyInteraction`.
pub trait Parameters: Debug {
    /// The interaction.
    fn meta(&self) -> &'static meta::Interaction;
    /// The parameters' names.
    fn names(&self) -> &'static [&'static str];
    /// As [`Interaction::encode_parameters`].
    ///
    /// # Errors
    /// If the FOM cannot carry one of the values.
    fn encode(&self, encoded: &mut Encoded) -> Result<(), Error>;
    /// Replaces one parameter.
    ///
    /// # Errors
    /// If `bytes` are not one value. Nothing changes then.
    fn decode(&mut self, index: usize, bytes: &[u8]) -> Result<(), Error>;
}

impl<T: Interaction> Parameters for T {
    fn meta(&self) -> &'static meta::Interaction {
        T::META
    }

    fn names(&self) -> &'static [&'static str] {
        T::NAMES
    }

    fn encode(&self, encoded: &mut Encoded) -> Result<(), Error> {
        self.encode_parameters(encoded)
    }

    fn decode(&mut self, index: usize, bytes: &[u8]) -> Result<(), Error> {
        let mut decoder = Decoder { ahead: index, bytes, result: Ok(()) };
        self.visit_mut(&mut decoder);
        decoder.result
    }
}

/// The parameters of any interaction.
///
/// # Errors
/// If the FOM cannot carry one of the values.
pub fn to_parameters(interaction: &dyn Parameters) -> Result<Encoded, Error> {
    let mut encoded = Encoded::default();
    interaction.encode(&mut encoded).map(|()| encoded)
}

/// Decodes `parameters` into the interaction inside `value`.
///
/// # Errors
/// If some have bad bytes.
pub fn receive<T>(
    mut value: T,
    inside: fn(&mut T) -> &mut dyn Parameters,
    parameters: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
) -> Result<Received<T>, Damaged<T>> {
    let interaction = inside(&mut value);
    let names = interaction.names();
    let (mut present, mut errors, mut next) = (IndexSet::default(), Vec::new(), 0);
    for (name, bytes) in parameters {
        // Parameters often come in order, so the search starts after the last one found.
        let Some(index) = (next..names.len()).chain(0..next).find(|&index| names[index] == name.as_ref()) else {
            continue;
        };
        next = index + 1;
        match interaction.decode(index, bytes.as_ref()) {
            Ok(()) => present.insert(index),
            Err(error) => errors.push(error.in_member(names[index])),
        }
    }
    let absent = (0..names.len()).filter(|&index| !present.contains(index)).map(|index| names[index]).collect();
    let received = Received { value, absent };
    match Rejected::unless_empty(errors) {
        Ok(()) => Ok(received),
        Err(rejected) => Err(Damaged { rest: Box::new(received), rejected }),
    }
}

/// The position among `interactions` of the one at `path`, or else of its nearest ancestor below the root.
pub fn find_interaction(interactions: &[&'static meta::Interaction], path: &str) -> Option<usize> {
    meta::nearest_path(path, interactions, |interaction| interaction.path)
}

struct Encoder<'a> {
    names: std::slice::Iter<'static, &'static str>,
    encoded: &'a mut Encoded,
    result: Result<(), Error>,
}

impl Framed for Encoder<'_> {}

impl Visit for Encoder<'_> {
    fn field<C: Codec>(&mut self, value: &C::Value) {
        if let Some(name) = self.names.next().filter(|_| self.result.is_ok() && !C::is_absent(value)) {
            self.result = self.encoded.push(name, |out| C::encode_into(value, out).map(|()| true));
        }
    }
}

struct Decoder<'a> {
    /// The fields still to pass.
    ahead: usize,
    bytes: &'a [u8],
    result: Result<(), Error>,
}

impl Framed for Decoder<'_> {}

impl VisitMut for Decoder<'_> {
    #[inline]
    fn field<C: Codec>(&mut self, value: &mut C::Value) {
        if self.ahead == 0 {
            self.result = C::from_bytes(self.bytes).map(|decoded| *value = decoded);
        }
        self.ahead = self.ahead.wrapping_sub(1);
    }
}
