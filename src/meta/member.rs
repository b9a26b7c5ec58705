//! The metadata of properties and parameters.

use super::keywords::{Delivery, Mode, Ownership, UpdateType};
use crate::packed::{Entries, flag};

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
    pub delivery: Delivery,
}

impl Property {
    pub(super) fn unpack(name: &'static str, details: &mut Entries, dimensions: &'static [&'static str]) -> Self {
        let Parameter { data_type, unit, optional, .. } = Parameter::unpack(name, details);
        Self {
            name,
            data_type,
            unit,
            optional,
            mode: Mode::unpack(details.take()),
            update_type: UpdateType::unpack(details.take()),
            update_condition: details.take(),
            ownership: Ownership::unpack(details.take()),
            delivery: Delivery::unpack(details, dimensions),
        }
    }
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

impl Parameter {
    pub(super) fn unpack(name: &'static str, details: &mut Entries) -> Self {
        let (data_type, unit, optional) = (details.take(), details.take(), flag(details.take()));
        Self { name, data_type, unit: (!unit.is_empty()).then_some(unit), optional }
    }
}
