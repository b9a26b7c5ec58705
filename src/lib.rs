//! HLA Federation Object Models as Rust types, traits and wire codecs, at compile time.
//!
//! [`fom!`] reads the FOM's XML. The rest of this crate is what the generated code is made of:
//!
//! | For | See |
//! |---|---|
//! | datatypes | [`Quantity`], [`units`], [`BoundedVec`], [`FixedArray`] |
//! | objects | [`Object`](trait@Object), [`Subscription`], [`meta`] |
//! | methods | [`Reply`], [`Promise`], [`CallError`] |
//! | an RTI | [`wire`] |
//!
//! ```
//! mod model {
//!     fom::fom!(dirs = ["examples/foms/fleet"]);
//! }
//! use model::{fleet, prelude::*};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let mut ferry = fleet::FerryBase::new("Skylark", "MSKY3".try_into()?, fleet::Distance::new(48.0));
//! ferry.set_next_passengers(112);
//! ferry.commit(std::time::Duration::from_millis(20));
//! assert_eq!(ferry.encode_changes()?.get("Passengers"), Some(&[0, 0, 0, 112][..]));
//! # Ok(())
//! # }
//! ```

mod arithmetic;
mod bounded;
mod call;
mod characters;
mod codec;
mod encoded;
mod enumeration;
mod index_set;
mod interaction;
#[cfg(doctest)]
mod manual;
pub mod meta;
mod model;
mod object;
mod quantity;
#[cfg(feature = "serde")]
mod serde;
mod slot;
mod storage;
pub mod units;
mod variant_of;
pub mod wire;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
#[doc(hidden)]
#[path = "rules.rs"]
pub mod __rules;

pub use arithmetic::Times;
pub use bounded::{BoundedVec, FixedArray, TooLong};
pub use call::{CallError, Promise, Reply};
pub use characters::{Character, TextError};
pub use enumeration::{Enumeration, UnknownEnumerator};
/// Makes a struct with a generated base in one field an object of that class, and of its ancestors.
///
/// The base is the field marked `#[fom(base)]`, else the one whose type's name ends in `Base`, else the
/// only one. `#[fom(crate = path)]` on the struct names this crate where it is not `::fom`.
///
/// ```
/// mod model {
///     fom::fom!(dirs = ["examples/foms/fleet"]);
/// }
/// use model::{fleet, prelude::*};
///
/// #[derive(fom::Object)]
/// struct CarFerry {
///     base: fleet::FerryBase,
///     cars: u32,
/// }
///
/// # fn main() {
/// let ferry = CarFerry { base: fleet::FerryBase::discovered("Skylark"), cars: 40 };
/// let vessel: Box<dyn fleet::Vessel> = Box::new(ferry);
/// assert_eq!(vessel.meta().name, "Ferry");
/// # }
/// ```
pub use fom_macros::Object;
/// Expands FOM modules into one Rust module for each directory, `hla` and `prelude`.
///
/// [`example`] is what it gives for a small FOM. Only `dirs` is required:
///
/// ```
/// mod model {
///     fom::fom!(
///         // One package for each directory or file, named after it unless `as` says otherwise. A path is
///         // relative to `Cargo.toml`, and a leading `$NAME` is an environment variable.
///         dirs = ["examples/foms/fleet", "$CARGO_MANIFEST_DIR/examples/foms/port" as harbour],
///         // Writable properties, and interactions as events and methods. One file or a list.
///         mappings = "examples/foms/mappings.xml",
///         // Members added to published types. Files or directories, applied in this order.
///         extensions = ["examples/foms/site/attribute.xml"],
///         // Checked properties and deferred methods: `settings = "codegen_settings.json",`
///         // Only these classes, interactions and datatypes, with all that they reach.
///         only = ["Vessel.Tug", "GaleWarning"],
///         // Datatypes that are raw bytes, defined or not: `opaque = ["Bit", "double"],`
///         // Also what the modules declare under `HLAmanager`.
///         mom = false,
///         // The checks on the merge: "union", "evolved" or "hla4".
///         rules = "union",
///         // `Dependency` references that need not match a module.
///         ignore_dependencies = ["Fleet"],
///         // `Serialize` and `Deserialize`. `true` needs the cargo feature `serde`.
///         serde = false,
///         // The merged FOM as `hla::FOM`, for an RTI. `true` needs the cargo feature `embed`.
///         embed = false,
///         // Where this crate is, if it is renamed or re-exported.
///         crate = ::fom,
///     );
/// }
/// # fn main() {}
/// ```
pub use fom_macros::fom;
pub use interaction::any::{AnyInteraction, InteractionKind};
pub use model::Model;
pub use object::access::Callback;
pub use object::any::{AnyObject, ObjectKind};
pub use object::base::Base;
pub use object::listeners::Subscription;
pub use object::state::ObjectId;
pub use object::traits::{HasBase, Object};
pub use object::view::{View, ViewMut};
pub use quantity::{Additive, Number, Quantity, Unit};
pub use storage::{Full, Growable, Inline, Storage};

/// What [`fom!`] gives for the FOM in `examples/foms`. This module exists only in the documentation.
#[cfg(doc)]
pub mod example {
    crate::fom!(
        dirs = ["examples/foms/fleet", "examples/foms/port"],
        mappings = "examples/foms/mappings.xml",
        settings = "examples/foms/codegen_settings.json",
        crate = crate,
    );
}
