//! Interactions whose kind is known only at run time.

use std::fmt::{self, Debug};

use super::outgoing::{Outgoing, encode_compactly};
use super::received::{Arrivals, Damaged, Received, by_index};
use super::traits::Interaction;
use crate::codec::error::Error;
use crate::encoded::Encoded;
use crate::meta::{self, path};
use crate::variant_of::VariantOf;

/// A model's `hla::AnyInteraction`, for code that works with any model.
pub trait AnyInteraction: ListsInteractions + Outgoing + Clone + Debug + PartialEq + Send + Sync {
    /// The interaction `I` and its descendants, parents first. A program compiles the decoders of these alone.
    fn family<I: Interaction>() -> impl Iterator<Item = InteractionKind<Self>> {
        Self::below::<I>().iter().flatten().copied()
    }
}

impl<E: ListsInteractions + Outgoing + Clone + Debug + PartialEq + Send + Sync> AnyInteraction for E {}

/// What the macro writes for `hla::AnyInteraction`.
pub trait ListsInteractions: Sized + 'static {
    /// The last names that several interactions of the FOM have.
    const NAMESAKES: &'static [&'static str];

    /// Every interaction, as [`interactions_below`] leaves them.
    fn below<I: Interaction>() -> &'static [Option<InteractionKind<Self>>];
}

/// An interaction, and the way to receive it as an `E`, which is `hla::AnyInteraction`.
pub struct InteractionKind<E: 'static> {
    interaction: &'static meta::Interaction,
    variant: &'static dyn Decodes<E>,
}

impl<E> InteractionKind<E> {
    /// The interaction.
    pub fn interaction(self) -> &'static meta::Interaction {
        self.interaction
    }

    /// One with these parameters, each after its [index](meta::Interaction::all_parameters). Other indices are skipped.
    ///
    /// # Errors
    /// If some have bad bytes. The error holds the interaction with the others.
    pub fn receive(
        self,
        parameters: impl IntoIterator<Item = (usize, impl AsRef<[u8]>)>,
    ) -> Result<Received<E>, Damaged<E>> {
        let (mut parameters, mut arrivals) = (parameters.into_iter(), Arrivals::new(self.interaction));
        let value = self.variant.filled_by(&mut |blank| {
            arrivals.take_in(&mut parameters, |index, bytes| blank.decode(index, bytes));
        });
        arrivals.finish(value)
    }
}

impl<E> Clone for InteractionKind<E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E> Copy for InteractionKind<E> {}

impl<E> Debug for InteractionKind<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.interaction.path)
    }
}

/// The struct in any variant of `hla::AnyInteraction`.
pub trait Content: Debug {
    /// As [`Outgoing::encode_without`].
    ///
    /// # Errors
    /// As that.
    fn encode(&self, left_out: &[&'static str], out: &mut Encoded) -> Result<(), Error>;
}

impl<I: Interaction> Content for I {
    fn encode(&self, left_out: &[&'static str], out: &mut Encoded) -> Result<(), Error> {
        encode_compactly(self, left_out, out)
    }
}

/// The struct of any interaction, while its parameters arrive.
trait Blank {
    fn decode(&mut self, index: usize, bytes: &[u8]) -> Result<(), Error>;
}

impl<I: Interaction> Blank for I {
    fn decode(&mut self, index: usize, bytes: &[u8]) -> Result<(), Error> {
        self.__decode(index, bytes)
    }
}

trait Decodes<E>: Sync {
    fn filled_by(&self, fill: &mut dyn FnMut(&mut dyn Blank)) -> E;
}

impl<I: Interaction, E> Decodes<E> for VariantOf<I, E> {
    fn filled_by(&self, fill: &mut dyn FnMut(&mut dyn Blank)) -> E {
        let mut value = I::default();
        fill(&mut value);
        self.0(value)
    }
}

/// The interaction whose struct is in that variant.
pub const fn interaction_kind<I: Interaction, E>(variant: &'static VariantOf<I, E>) -> InteractionKind<E> {
    InteractionKind { interaction: I::META, variant }
}

/// The metadata of each.
pub const fn interactions<E, const N: usize>(kinds: [InteractionKind<E>; N]) -> [&'static meta::Interaction; N] {
    let (mut interactions, mut position) = ([kinds[0].interaction; N], 0);
    while position < N {
        interactions[position] = kinds[position].interaction;
        position += 1;
    }
    interactions
}

/// Drops those that do not descend from `I`. What a constant does not hold in the end, rustc does not compile.
pub const fn interactions_below<I: Interaction, E, const N: usize>(
    kinds: [InteractionKind<E>; N],
) -> [Option<InteractionKind<E>>; N] {
    let (mut family, mut position) = ([None; N], 0);
    while position < N {
        if path::descends_from(kinds[position].interaction.path, I::META.path) {
            family[position] = Some(kinds[position]);
        }
        position += 1;
    }
    family
}

/// The interaction that an RTI means by `name`, with these parameters, in the model whose root is `Root`.
pub fn receive_named<Root: Interaction, E: ListsInteractions>(
    name: &str,
    parameters: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
) -> Option<Result<Received<E>, Damaged<E>>> {
    let kind = path::find(name, E::below::<Root>().iter().flatten(), |kind| kind.interaction.path, E::NAMESAKES)?;
    Some(kind.receive(by_index(kind.interaction, parameters)))
}
