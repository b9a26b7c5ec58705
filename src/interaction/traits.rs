//! What the struct of every interaction can do.

use super::declared::{DeclaredInteraction, interaction};
use super::outgoing::{Outgoing, Partial, to_parameters};
use super::received::{Arrivals, Damaged, Received, by_index};
use crate::codec::error::Error;
use crate::encoded::Encoded;
use crate::meta;

/// The generated struct with all the parameters of an interaction.
pub trait Interaction: DeclaredInteraction {
    /// The interaction.
    const META: &'static meta::Interaction = interaction::<Self>();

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
    #[inline]
    fn encode_parameters(&self, encoded: &mut Encoded) -> Result<(), Error> {
        self.encode_without(&[], encoded)
    }

    /// It without the parameters of these names, as the FOM or Rust spells them, to send only the others.
    fn without<'a>(&'a self, left_out: &'a [&'static str]) -> Partial<'a> {
        Partial::new(self, left_out)
    }

    /// The interaction with these parameters. Names that it does not have are skipped.
    ///
    /// # Errors
    /// If some have bad bytes. The error holds the interaction with the others.
    fn from_parameters(
        parameters: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
    ) -> Result<Received<Self>, Damaged<Self>> {
        let (mut value, mut arrivals) = (Self::default(), Arrivals::new(Self::META));
        arrivals.take_in(by_index(Self::META, parameters), |index, bytes| value.__decode(index, bytes));
        arrivals.finish(value)
    }
}

#[diagnostic::do_not_recommend]
impl<T: DeclaredInteraction> Interaction for T {}
