//! An interaction's parameters, to the wire.

use std::fmt;

use super::declared::{DeclaredInteraction, VisitParameters, interaction};
use crate::codec::contract::Codec;
use crate::codec::error::{Error, ErrorKind};
use crate::encoded::{Encoded, Owner};
use crate::index_set::IndexSet;
use crate::meta;

/// What can be sent as an interaction: its struct, `hla::AnyInteraction`, a [`Received`](crate::wire::Received) one
/// or a [`Partial`] one.
pub trait Outgoing {
    /// Which interaction it is.
    fn interaction(&self) -> &'static meta::Interaction;

    /// Replaces what is in `out` with its parameters, but for those that are `None` or are named in `left_out`.
    ///
    /// # Errors
    /// If the FOM cannot carry one of the values, or a name is not a parameter's. `out` is then empty.
    fn encode_without(&self, left_out: &[&'static str], out: &mut Encoded) -> Result<(), Error>;
}

#[diagnostic::do_not_recommend]
impl<T: DeclaredInteraction> Outgoing for T {
    fn interaction(&self) -> &'static meta::Interaction {
        const { interaction::<T>() }
    }

    #[inline]
    fn encode_without(&self, left_out: &[&'static str], out: &mut Encoded) -> Result<(), Error> {
        let mut encoder = Encoder::new(const { interaction::<T>() }, left_out, out);
        self.__visit(&mut encoder);
        encoder.finish()
    }
}

/// The parameters of `interaction`, in a buffer of their own.
///
/// # Errors
/// If the FOM cannot carry one of the values.
pub fn to_parameters(interaction: &dyn Outgoing) -> Result<Encoded, Error> {
    let mut encoded = Encoded::default();
    interaction.encode_without(&[], &mut encoded).map(|()| encoded)
}

/// An interaction with some parameters left out: what [`without`](crate::wire::Interaction::without) gives.
#[derive(Clone, Copy)]
pub struct Partial<'a> {
    whole: &'a dyn Outgoing,
    left_out: &'a [&'static str],
}

impl<'a> Partial<'a> {
    /// `whole` without the parameters of these names, as the FOM or Rust spells them.
    pub fn new(whole: &'a dyn Outgoing, left_out: &'a [&'static str]) -> Self {
        Self { whole, left_out }
    }

    /// The other parameters, but for those that are `None`.
    ///
    /// # Errors
    /// If the FOM cannot carry one of the values, or a name to leave out is not a parameter's.
    pub fn to_parameters(&self) -> Result<Encoded, Error> {
        to_parameters(self)
    }

    /// The same, in the place of what is in `encoded`.
    ///
    /// # Errors
    /// As [`to_parameters`](Self::to_parameters). `encoded` is then empty.
    pub fn encode_parameters(&self, encoded: &mut Encoded) -> Result<(), Error> {
        self.whole.encode_without(self.left_out, encoded)
    }
}

impl Outgoing for Partial<'_> {
    fn interaction(&self) -> &'static meta::Interaction {
        self.whole.interaction()
    }

    fn encode_without(&self, left_out: &[&'static str], out: &mut Encoded) -> Result<(), Error> {
        if left_out.is_empty() {
            self.encode_parameters(out)
        } else {
            self.whole.encode_without(&[self.left_out, left_out].concat(), out)
        }
    }
}

impl fmt::Debug for Partial<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct(self.interaction().name).field("left_out", &self.left_out).finish_non_exhaustive()
    }
}

/// Parameter after parameter into a buffer. It keeps the first failure, so generated code needs no `?`.
struct Encoder<'a> {
    interaction: &'static meta::Interaction,
    left_out: IndexSet,
    out: &'a mut Encoded,
    index: usize,
    failure: Option<Error>,
}

impl<'a> Encoder<'a> {
    fn new(interaction: &'static meta::Interaction, left_out: &[&'static str], out: &'a mut Encoded) -> Self {
        out.start(Owner::Interaction(interaction));
        let mut encoder = Self { interaction, left_out: IndexSet::default(), out, index: 0, failure: None };
        for name in left_out {
            encoder.leave_out(name);
        }
        encoder
    }

    fn leave_out(&mut self, name: &'static str) {
        match self.interaction.parameter_index(name) {
            Some(index) => self.left_out.insert(index),
            None => self.fail(Error::new(ErrorKind::UnknownMember, 0).in_member(name)),
        }
    }

    #[cold]
    fn fail(&mut self, error: Error) {
        self.failure.get_or_insert(error);
    }

    #[inline]
    fn next_is_wanted(&mut self) -> bool {
        self.index += 1;
        !self.left_out.contains(self.index - 1)
    }

    #[inline]
    fn end(&mut self, is_present: Result<bool, Error>) {
        if let Err(error) = self.out.end(self.index - 1, is_present) {
            self.fail(error);
        }
    }

    fn finish(self) -> Result<(), Error> {
        self.failure.map_or(Ok(()), |error| {
            self.out.start(Owner::Nobody);
            Err(error)
        })
    }
}

/// For an interaction that a program names: the codecs are inlined.
impl VisitParameters for Encoder<'_> {
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call would cost as much as most parameters do")]
    fn parameter<C: Codec>(&mut self, value: &C::Value) {
        if self.next_is_wanted() {
            let is_present = C::append_present(value, self.out.tail());
            self.end(is_present);
        }
    }
}

/// For the hundreds of interactions in `hla::AnyInteraction`, which share one copy of each codec.
struct CompactEncoder<'a>(Encoder<'a>);

impl VisitParameters for CompactEncoder<'_> {
    #[inline(never)]
    fn parameter<C: Codec>(&mut self, value: &C::Value) {
        if self.0.next_is_wanted() {
            let is_present = C::encode_present(value, self.0.out.tail());
            self.0.end(is_present);
        }
    }
}

/// As [`Outgoing::encode_without`], in less machine code and more time.
#[inline]
pub(super) fn encode_compactly<T: DeclaredInteraction>(
    value: &T,
    left_out: &[&'static str],
    out: &mut Encoded,
) -> Result<(), Error> {
    let mut encoder = CompactEncoder(Encoder::new(const { interaction::<T>() }, left_out, out));
    value.__visit(&mut encoder);
    encoder.0.finish()
}
