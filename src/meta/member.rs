//! Properties and parameters, and the short rows in which the macro writes them.

use super::keywords::{Delivery, Mode, Ownership, UpdateType};
use crate::codec::erased::Erased;
use crate::slot::Slot;

/// An attribute, as a property of its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Property {
    /// Its name.
    pub name: &'static str,
    /// Its datatype's name, or `NA`.
    pub data_type: &'static str,
    /// Its unit as the FOM writes it.
    pub unit: Option<&'static str>,
    /// Whether it is an `Option`.
    pub optional: bool,
    /// Who may write it, and when.
    pub mode: Mode,
    /// When it is updated.
    pub update_type: UpdateType,
    /// The condition for an update, or nothing.
    pub update_condition: &'static str,
    /// Whether it can change owner.
    pub ownership: Ownership,
    /// How it is delivered.
    pub delivery: &'static Delivery,
}

/// A parameter of an interaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Its name.
    pub name: &'static str,
    /// Its datatype's name, or `NA`.
    pub data_type: &'static str,
    /// Its unit as the FOM writes it.
    pub unit: Option<&'static str>,
    /// Whether it is an `Option`.
    pub optional: bool,
}

/// A [`Property`]'s name, its datatype, how it is updated, and what makes its slot.
///
/// It is a tuple because rustc checks one faster than a struct.
pub type PropertyCells = (&'static str, TypeAndUnit, &'static Updates, fn() -> Box<dyn Slot>);

/// A [`Parameter`]'s name, its datatype, and what gives its codec.
pub type ParameterCells = (&'static str, TypeAndUnit, fn() -> &'static dyn Erased);

/// A datatype's name and, after a null, its unit if it has one.
type TypeAndUnit = &'static str;

/// What many properties have in common.
#[derive(Debug)]
#[expect(missing_docs, reason = "as in `Property`")]
pub struct Updates {
    pub optional: bool,
    pub mode: Mode,
    pub update_type: UpdateType,
    pub condition: &'static str,
    pub ownership: Ownership,
    pub delivery: &'static Delivery,
}

#[derive(Clone, Copy)]
pub(crate) struct PropertyRow(pub(super) &'static PropertyCells);

impl PropertyRow {
    #[inline]
    pub fn name(self) -> &'static str {
        self.0.0
    }

    pub fn new_slot(self) -> Box<dyn Slot> {
        self.0.3()
    }

    pub(super) fn property(self) -> Property {
        let &(name, typed, updates, _) = self.0;
        let &Updates { optional, mode, update_type, condition: update_condition, ownership, delivery } = updates;
        let (data_type, unit) = split(typed);
        Property { name, data_type, unit, optional, mode, update_type, update_condition, ownership, delivery }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct ParameterRow(pub(super) &'static ParameterCells);

impl ParameterRow {
    #[inline]
    pub fn name(self) -> &'static str {
        self.0.0
    }

    #[inline]
    pub fn codec(self) -> &'static dyn Erased {
        self.0.2()
    }

    pub(super) fn parameter(self) -> Parameter {
        let (data_type, unit) = split(self.0.1);
        Parameter { name: self.name(), data_type, unit, optional: self.codec().is_optional() }
    }
}

fn split(text: TypeAndUnit) -> (&'static str, Option<&'static str>) {
    text.split_once('\0').map_or((text, None), |(name, unit)| (name, Some(unit)))
}
