//! An interaction's metadata.

use std::iter::successors;

use super::keywords::Delivery;
use super::member::Parameter;

/// What the macro writes about an interaction, without what it inherits.
#[derive(Debug)]
pub struct InteractionDeclaration {
    /// As [`Interaction::name`].
    pub name: &'static str,
    /// The name of its struct.
    pub rust_name: &'static str,
    /// As [`Interaction::path`].
    pub path: &'static str,
    /// As [`Interaction::delivery`].
    pub delivery: Delivery,
    /// The parameters that it declares.
    pub parameters: &'static [Parameter],
}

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
    declared: &'static [Parameter],
}

impl Interaction {
    pub(crate) const fn new(declaration: &InteractionDeclaration, parent: Option<&'static Self>) -> Self {
        let &InteractionDeclaration { name, rust_name, path, delivery, parameters } = declaration;
        let inherited = if let Some(parent) = parent { parent.parameter_count() } else { 0 };
        Self { name, path, parent, delivery, inherited, rust_name, declared: parameters }
    }

    /// The parameters that it declares.
    pub fn parameters(&'static self) -> impl ExactSizeIterator<Item = Parameter> {
        self.declared.iter().copied()
    }

    /// All its parameters, the inherited ones first. A parameter's position here is its *index*.
    pub fn all_parameters(&'static self) -> impl ExactSizeIterator<Item = Parameter> {
        (0..self.parameter_count()).map(|index| *self.parameter_at(index))
    }

    /// How many parameters it has, the inherited ones too.
    #[inline]
    pub const fn parameter_count(&self) -> usize {
        self.inherited + self.declared.len()
    }

    /// The [index](Self::all_parameters) of the parameter of that name in the FOM or else in Rust.
    pub fn parameter_index(&'static self, name: &str) -> Option<usize> {
        let in_rust = || (0..self.parameter_count()).find(|&index| self.parameter_at(index).rust_name == name);
        self.index_on_wire(name, 0).or_else(in_rust)
    }

    /// A peer's name counts only in the FOM's spelling. The search starts at `expected`, and goes round.
    #[inline]
    pub(crate) fn index_on_wire(&'static self, name: &str, expected: usize) -> Option<usize> {
        (expected..self.parameter_count()).chain(0..expected).find(|&index| self.parameter_at(index).name == name)
    }

    #[inline]
    pub(crate) fn parameter_at(&'static self, index: usize) -> &'static Parameter {
        let mut lineage = successors(Some(self), |interaction| interaction.parent);
        let declaring = lineage.find(|interaction| interaction.inherited <= index).unwrap_or(self);
        &declaring.declared[index - declaring.inherited]
    }
}
