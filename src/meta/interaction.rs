//! An interaction's metadata.

use super::keywords::Delivery;
use super::member::{Parameter, ParameterCells, ParameterRow};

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
    pub delivery: &'static Delivery,
    /// How many parameters it inherits.
    pub inherited: usize,
    pub(crate) rows: &'static [ParameterCells],
}

impl Interaction {
    /// The parameters that it declares.
    pub fn parameters(&self) -> impl ExactSizeIterator<Item = Parameter> + use<> {
        self.rows.iter().map(|cells| ParameterRow(cells).parameter())
    }

    /// All its parameters, the inherited ones first.
    pub fn all_parameters(&'static self) -> impl ExactSizeIterator<Item = Parameter> {
        self.all_rows().map(ParameterRow::parameter)
    }

    #[inline]
    pub(crate) fn all_rows(&'static self) -> impl ExactSizeIterator<Item = ParameterRow> {
        (0..self.parameter_count()).map(|index| self.row(index))
    }

    #[inline]
    pub(crate) const fn parameter_count(&self) -> usize {
        self.inherited + self.rows.len()
    }

    #[inline]
    pub(crate) fn row(&'static self, index: usize) -> ParameterRow {
        let mut lineage = std::iter::successors(Some(self), |interaction| interaction.parent);
        let declaring = lineage.find(|interaction| interaction.inherited <= index).unwrap_or(self);
        ParameterRow(&declaring.rows[index - declaring.inherited])
    }
}
