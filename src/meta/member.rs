//! The metadata of properties and parameters.

use super::keywords::{Delivery, Mode, Ownership, UpdateType};
use crate::packed::{Packed, flag};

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
    pub(super) fn unpack(name: &'static str, details: &'static str, dimensions: &'static [&'static str]) -> Self {
        let [typed, mode, update_type, update_condition, ownership, delivery] = Packed(details).entries();
        let Parameter { data_type, unit, optional, .. } = Parameter::unpack(name, typed);
        Self {
            name,
            data_type,
            unit,
            optional,
            mode: Mode::unpack(mode),
            update_type: UpdateType::unpack(update_type),
            update_condition,
            ownership: Ownership::unpack(ownership),
            delivery: Delivery::unpack(delivery, dimensions),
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
    pub(super) fn unpack(name: &'static str, details: &'static str) -> Self {
        let [data_type, unit, optional] = Packed(details).entries();
        Self { name, data_type, unit: (!unit.is_empty()).then_some(unit), optional: flag(optional) }
    }
}
