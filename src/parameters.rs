//! An interaction's fields by position, and its standard traits written once over them.
//!
//! Each parameter travels alone, so nothing is gained by code of its own for each interaction, as it is for a record.

use std::any::Any;
use std::cell::RefCell;
use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use crate::codec::erased::Erased;
use crate::codec::list::Codecs;
use crate::meta;
use crate::meta::interaction::ParameterRow;
use crate::meta::parent::Parent;
use crate::packed::Packed;

/// What the macro writes for an interaction.
pub trait Parameters: Parent<meta::Interaction> {
    /// Its parent, which is `()` for the root, and the codecs of its own parameters.
    type Parts: Parts;
    /// Its names and its parameters'.
    const TABLE: Packed;
    /// Its dimensions.
    const DIMENSIONS: &'static [&'static str] = &[];
    /// The interaction.
    const INTERACTION: &'static meta::Interaction = Self::AS_PARENT.unwrap();

    /// Makes each field, in order, with [`take`] or [`take_or`].
    fn build<S: Source>(source: S) -> Self;

    /// The field of a parameter, counted with the inherited ones first.
    fn field(&self, index: usize) -> &dyn Any;
}

/// The way for generated constants to name an interaction's, [lazily](crate::__private#lazy-tables).
#[derive(Debug)]
pub struct Meta<T, Lazy>(PhantomData<(T, Lazy)>);

impl<T: Parameters, Lazy> Meta<T, Lazy> {
    /// The interaction.
    pub const INTERACTION: &'static meta::Interaction = T::INTERACTION;
}

/// Two types as one pair, which costs rustc less.
pub trait Parts {
    /// The first.
    type Parent: Parent<meta::Interaction>;
    /// The second.
    type Codecs: Codecs;
}

impl<P: Parent<meta::Interaction>, C: Codecs> Parts for (P, C) {
    type Parent = P;
    type Codecs = C;
}

impl Parent<meta::Interaction> for () {
    const AS_PARENT: Option<&'static meta::Interaction> = None;
}

impl<T: Parameters> Parent<meta::Interaction> for T {
    const AS_PARENT: Option<&'static meta::Interaction> =
        Some(&meta::Interaction::unpack::<<T::Parts as Parts>::Codecs>(
            T::TABLE,
            <T::Parts as Parts>::Parent::AS_PARENT,
            T::DIMENSIONS,
        ));
}

/// What [`Parameters::field`] gives past the last.
pub const NO_FIELD: &dyn Any = &();

/// [`Parameters`] of any type.
pub trait Message: Debug {
    /// The interaction.
    fn meta(&self) -> &'static meta::Interaction;
    /// As [`Parameters::field`].
    fn value(&self, index: usize) -> &dyn Any;
}

impl<T: Parameters + Debug> Message for T {
    fn meta(&self) -> &'static meta::Interaction {
        T::INTERACTION
    }

    fn value(&self, index: usize) -> &dyn Any {
        self.field(index)
    }
}

/// Gives the fields of an interaction their values, one after another.
pub trait Source: Copy {
    /// May replace the next field, which holds its default.
    fn fill(self, field: &mut dyn Any);
}

/// Leaves every default.
impl Source for () {
    #[inline]
    fn fill(self, _: &mut dyn Any) {}
}

/// The one other source, so that no interaction is compiled more than twice.
pub type Filler<'a> = &'a dyn Fn(&mut dyn Any);

impl Source for Filler<'_> {
    #[inline]
    fn fill(self, field: &mut dyn Any) {
        self(field);
    }
}

/// The next field, whose default is its type's.
#[inline]
pub fn take<S: Source, T: Any + Default>(source: S) -> T {
    take_or(source, T::default())
}

/// The next field, whose default is `value`.
#[inline]
pub fn take_or<S: Source, T: Any>(source: S, mut value: T) -> T {
    source.fill(&mut value);
    value
}

/// An interaction from `source`.
#[inline]
pub fn build<S: Source, T: Parameters>(source: S) -> T {
    T::build(source)
}

/// What `build` makes when `fill` gets each field with its index.
#[inline]
pub(crate) fn build_with<T>(build: impl FnOnce(Filler<'_>) -> T, mut fill: impl FnMut(usize, &mut dyn Any)) -> T {
    let mut indices = 0..;
    let next = RefCell::new(|field: &mut dyn Any| fill(indices.next().unwrap_or_default(), field));
    build(&|field| next.borrow_mut()(field))
}

/// Each parameter's index and codec.
fn codecs<T: Parameters>() -> impl Iterator<Item = (usize, &'static dyn Erased)> {
    T::INTERACTION.all_rows().map(ParameterRow::codec).enumerate()
}

/// What `derive(Clone)` would give.
pub fn clone_parameters<T: Parameters + Debug>(original: &T) -> T {
    clone_message(original, |source| T::build(source))
}

/// What `build` makes from the fields of `original`.
pub fn clone_message<T>(original: &dyn Message, build: impl FnOnce(Filler<'_>) -> T) -> T {
    let meta = original.meta();
    build_with(build, |index, field| meta.row(index).codec().assign(field, original.value(index)))
}

/// What `derive(PartialEq)` would give.
pub fn equal_parameters<T: Parameters>(one: &T, other: &T) -> bool {
    codecs::<T>().all(|(index, codec)| codec.equal(one.field(index), other.field(index)))
}

/// Hashes each parameter's bytes. Equal values have the same, or are both refused.
pub fn hash_parameters<T: Parameters, H: Hasher>(interaction: &T, state: &mut H) {
    let mut bytes = Vec::new();
    for (index, codec) in codecs::<T>() {
        bytes.clear();
        let is_present = codec.encode(interaction.field(index), &mut bytes).ok();
        (is_present, &bytes).hash(state);
    }
}

/// What `derive(Debug)` would write.
///
/// # Errors
/// If the formatter fails.
pub fn debug_parameters<T: Parameters>(interaction: &T, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut printer = f.debug_struct(T::INTERACTION.rust_name);
    for (index, row) in T::INTERACTION.all_rows().enumerate() {
        printer.field(row.rust_name(), row.codec().printable(interaction.field(index)));
    }
    printer.finish()
}
