//! What the FOM and the mappings say about classes and interactions, as constants.
//!
//! A class's is `AircraftBase::META` or, from any object, [`meta()`](crate::Object::meta). An
//! interaction's is `WeaponFire::META`. Names are spelt as in the FOM.

pub(crate) mod class;
pub(crate) mod interaction;
mod keywords;
mod mapped;
pub(crate) mod member;
pub(crate) mod parent;
pub(crate) mod path;
mod tags;

pub use class::Class;
pub use interaction::Interaction;
pub use keywords::{Delivery, Mode, Order, Ownership, Sharing, Transport, UpdateType};
pub use mapped::{Event, Method};
pub use member::{Parameter, Property};
pub use tags::Tags;
