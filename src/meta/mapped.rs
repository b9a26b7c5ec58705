//! The interactions that the mappings give to a class.

use super::interaction::Interaction;
use super::keywords::Transport;

/// An interaction mapped to a method.
#[derive(Debug)]
pub struct Method {
    /// The interaction.
    pub interaction: &'static Interaction,
    /// The parameters that are not ignored.
    pub arguments: &'static [&'static str],
    /// The name of the interaction or datatype that it returns.
    pub returns: Option<&'static str>,
    /// Whether the caller gets the result directly.
    pub local: bool,
    /// How it travels.
    pub transport: Transport,
}

/// An interaction mapped to an event.
#[derive(Debug)]
pub struct Event {
    /// The interaction.
    pub interaction: &'static Interaction,
    /// The parameters that are not ignored.
    pub arguments: &'static [&'static str],
    /// How it travels.
    pub transport: Transport,
}
