//! HLA Federation Object Models as Rust types.

mod bounded;
mod call;
mod codec;
mod encoded;
mod enumeration;
mod index_set;
pub mod meta;
mod object;
mod quantity;
#[cfg(feature = "serde")]
mod serde;
mod slot;
pub mod units;
pub mod wire;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

pub use bounded::{BoundedVec, Character, Inline, Storage, TextError, TooLong};
pub use call::{CallError, Promise, Reply};
pub use enumeration::UnknownEnumerator;
pub use fom_macros::{Object, fom};
pub use object::access::Callback;
pub use object::listeners::Subscription;
pub use object::state::ObjectId;
pub use object::traits::{Base, HasBase, Object};
pub use quantity::{Number, Quantity, Unit};
