//! The metadata of properties and parameters.

use super::keywords::{Delivery, Mode, Ownership, UpdateType};

/// An attribute, as a property of its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Property {
    /// Its name.
    pub name: &'static str,
    /// The name of its getter.
    pub rust_name: &'static str,
    /// Its datatype's name, or `NA`.
    pub data_type: &'static str,
    /// Its unit as the FOM writes it.
    pub unit: Option<&'static str>,
    /// Whether it is an `Option`.
    pub optional: bool,
    /// The attribute whose value it has until it is set, if a `Default value:` note names one.
    pub follows: Option<&'static str>,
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

/// A parameter of an interaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Its name.
    pub name: &'static str,
    /// The name of its field.
    pub rust_name: &'static str,
    /// Its datatype's name, or `NA`.
    pub data_type: &'static str,
    /// Its unit as the FOM writes it.
    pub unit: Option<&'static str>,
    /// Whether it is an `Option`.
    pub optional: bool,
}
