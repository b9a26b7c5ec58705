//! What the macro writes for an interaction, and the `Debug` that is written once over it.

use std::fmt;

use crate::codec::contract::{Codec, Value};
use crate::codec::error::Error;
use crate::meta::Interaction;
use crate::meta::interaction::InteractionDeclaration;
use crate::meta::parent::Parent;

/// The generated struct with all the parameters of an interaction.
pub trait DeclaredInteraction: Value {
    /// Its parent's struct, or `()` for the root.
    type Parent: Parent<Interaction>;
    /// The interaction.
    const DECLARATION: InteractionDeclaration;

    /// Shows each parameter to `visitor`, the inherited ones first.
    fn __visit<V: VisitParameters>(&self, visitor: &mut V);

    /// Replaces the parameter at `index` with [`decode`]. An index past the last changes nothing.
    ///
    /// # Errors
    /// If the bytes are bad.
    fn __decode(&mut self, index: usize, bytes: &[u8]) -> Result<(), Error>;
}

/// Looks at each parameter of an interaction.
pub trait VisitParameters {
    /// The next parameter.
    fn parameter<C: Codec>(&mut self, value: &C::Value);
}

impl Parent<Interaction> for () {
    const AS_PARENT: Option<&'static Interaction> = None;
}

impl<T: DeclaredInteraction> Parent<Interaction> for T {
    const AS_PARENT: Option<&'static Interaction> = Some(&Interaction::new(&T::DECLARATION, T::Parent::AS_PARENT));
}

/// The metadata of `T`. rustc works out each constant that generated code names, used or not, but no call of this.
pub const fn interaction<T: DeclaredInteraction>() -> &'static Interaction {
    const { T::AS_PARENT.unwrap() }
}

/// The metadata of `value`.
pub const fn interaction_of<T: DeclaredInteraction>(_value: &T) -> &'static Interaction {
    const { interaction::<T>() }
}

/// Replaces `value` with the one in `bytes`.
///
/// # Errors
/// If they are not one value. `value` then stays.
#[inline(never)]
pub fn decode<C: Codec>(value: &mut C::Value, bytes: &[u8]) -> Result<(), Error> {
    match C::from_bytes(bytes) {
        Ok(decoded) => *value = decoded,
        Err(error) => return Err(error),
    }
    Ok(())
}

/// What `derive(Debug)` would write.
///
/// # Errors
/// If the formatter fails.
pub fn debug_parameters<T: DeclaredInteraction>(value: &T, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let interaction = const { interaction::<T>() };
    let mut printer = Printer { out: f.debug_struct(interaction.rust_name), interaction, index: 0 };
    value.__visit(&mut printer);
    printer.out.finish()
}

struct Printer<'f, 'g> {
    out: fmt::DebugStruct<'f, 'g>,
    interaction: &'static Interaction,
    index: usize,
}

impl Printer<'_, '_> {
    #[inline(never)]
    fn print(&mut self, value: &dyn fmt::Debug) {
        self.out.field(self.interaction.parameter_at(self.index).rust_name, value);
        self.index += 1;
    }
}

impl VisitParameters for Printer<'_, '_> {
    #[inline]
    fn parameter<C: Codec>(&mut self, value: &C::Value) {
        self.print(value);
    }
}
