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
#[derive(Debug)]
pub struct PropertyRow(pub &'static str, pub TypeAndUnit, pub &'static Updates, pub fn() -> Box<dyn Slot>);

/// A [`Parameter`]'s name, its datatype, and what gives its codec.
#[derive(Debug)]
pub struct ParameterRow(pub &'static str, pub TypeAndUnit, pub fn() -> &'static dyn Erased);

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

impl PropertyRow {
    #[inline]
    pub(crate) fn name(&self) -> &'static str {
        self.0
    }

    pub(crate) fn new_slot(&self) -> Box<dyn Slot> {
        self.3()
    }

    pub(super) fn property(&self) -> Property {
        let &Updates { optional, mode, update_type, condition: update_condition, ownership, delivery } = self.2;
        let (data_type, unit) = split(self.1);
        Property { name: self.0, data_type, unit, optional, mode, update_type, update_condition, ownership, delivery }
    }
}

impl ParameterRow {
    #[inline]
    pub(crate) fn name(&self) -> &'static str {
        self.0
    }

    #[inline]
    pub(crate) fn codec(&self) -> &'static dyn Erased {
        self.2()
    }

    pub(super) fn parameter(&self) -> Parameter {
        let (data_type, unit) = split(self.1);
        Parameter { name: self.0, data_type, unit, optional: self.codec().is_optional() }
    }
}

fn split(text: TypeAndUnit) -> (&'static str, Option<&'static str>) {
    text.split_once('\0').map_or((text, None), |(name, unit)| (name, Some(unit)))
}
