//! An interaction's metadata.

use super::keywords::Delivery;
use super::member::Parameter;
use crate::codec::erased::Erased;
use crate::codec::list::Codecs;
use crate::packed::{Entries, Packed};

/// An interaction.
#[derive(Debug)]
pub struct Interaction {
    /// Its name.
    pub name: &'static str,
    /// Its name as an RTI knows it, as in `HLAinteractionRoot.WeaponFire`.
    pub path: &'static str,
    /// Only the root has none.
    pub parent: Option<&'static Interaction>,
    /// How it is delivered.
    pub delivery: Delivery,
    /// How many parameters it inherits.
    pub inherited: usize,
    pub(crate) rust_name: &'static str,
    parameter_count: usize,
    names: Entries,
    rust_names: Entries,
    details: Entries,
    codec: fn(usize) -> &'static dyn Erased,
}

impl Interaction {
    /// The interaction that the macro wrote as `table`, whose own parameters have the codecs `C`.
    pub(crate) const fn unpack<C: Codecs>(
        table: Packed,
        parent: Option<&'static Self>,
        dimensions: &'static [&'static str],
    ) -> Self {
        let mut entries = Entries::of(table);
        let inherited = if let Some(parent) = parent { parent.parameter_count } else { 0 };
        Self {
            name: entries.take(),
            path: entries.take(),
            parent,
            delivery: Delivery::unpack(&mut entries, dimensions),
            inherited,
            rust_name: entries.take(),
            parameter_count: inherited + C::LEN,
            names: entries.take_run(C::LEN),
            rust_names: entries.take_run(C::LEN),
            details: entries,
            codec: C::pick,
        }
    }

    /// The parameters that it declares.
    pub fn parameters(&'static self) -> impl ExactSizeIterator<Item = Parameter> {
        self.all_parameters().skip(self.inherited)
    }

    /// All its parameters, the inherited ones first.
    pub fn all_parameters(&'static self) -> impl ExactSizeIterator<Item = Parameter> {
        self.all_rows().map(ParameterRow::parameter)
    }

    #[inline]
    pub(crate) fn all_rows(&'static self) -> impl ExactSizeIterator<Item = ParameterRow> {
        (0..self.parameter_count).map(|index| self.row(index))
    }

    #[inline]
    pub(crate) const fn parameter_count(&self) -> usize {
        self.parameter_count
    }

    #[inline]
    pub(crate) fn row(&'static self, index: usize) -> ParameterRow {
        let mut lineage = std::iter::successors(Some(self), |interaction| interaction.parent);
        let declaring = lineage.find(|interaction| interaction.inherited <= index).unwrap_or(self);
        ParameterRow(declaring, index - declaring.inherited)
    }
}

/// A parameter, by its position among those that an interaction declares.
#[derive(Clone, Copy)]
pub(crate) struct ParameterRow(&'static Interaction, usize);

impl ParameterRow {
    #[inline]
    pub fn name(self) -> &'static str {
        self.0.names.get(self.1)
    }

    pub fn rust_name(self) -> &'static str {
        self.0.rust_names.get(self.1)
    }

    #[inline]
    pub fn codec(self) -> &'static dyn Erased {
        (self.0.codec)(self.1)
    }

    fn parameter(self) -> Parameter {
        Parameter::unpack(self.name(), &mut self.0.details.row(self.1, self.0.names.len()))
    }
}
