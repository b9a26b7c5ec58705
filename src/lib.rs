//! HLA Federation Object Models as Rust types, traits and wire codecs, at compile time.
//!
//! Simulations that work together under HLA, the High Level Architecture, agree on their data in a Federation Object
//! Model (FOM). [`fom!`] reads that XML, and makes a Rust module of each directory of it:
//!
//! ```
//! mod model {
//!     fom::fom!(dirs = ["examples/foms/fleet"]);
//! }
//! use model::{fleet, prelude::*};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! // A base is the struct that holds an object's attributes. Writes to it wait for the next commit.
//! let mut ferry = fleet::FerryBase::new("Skylark", "MSKY3".try_into()?, fleet::Distance::new(48.0));
//! ferry.set_next_passengers(112);
//! ferry.commit(std::time::Duration::from_millis(20));
//! assert_eq!(ferry.passengers(), 112);
//! assert_eq!(ferry.encode_changes()?.get("Passengers"), Some(&[0, 0, 0, 112][..]));
//! # Ok(())
//! # }
//! ```
//!
//! The crate `fom-federate` exchanges such objects with other simulations through an RTI, HLA's middleware. The manual
//! is in this package's folder `docs`, and starts with `tutorial.md`.
//!
//! The rest of this crate is what generated code is made of:
//!
//! | For | See |
//! |---|---|
//! | Datatypes | [`Quantity`], [`units`], [`Enumeration`], [`BoundedVec`], [`FixedArray`] |
//! | Objects | [`Object`](trait@Object), [`Base`], [`View`], [`Subscription`] |
//! | Methods | [`Reply`], [`Promise`], [`CallError`] |
//! | Bytes | [`wire`] |
//! | Code that works with any model | [`Model`], [`AnyObject`], [`AnyInteraction`], [`meta`] |
//!
//! The cargo features `serde` and `embed` enable the macro's options of the same names.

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
/// Expands a FOM into one Rust module, a *package*, for each directory of its XML files, and `hla` and `prelude`.
///
/// [`example`] is what it gives for a small FOM. These are all the options, and only `dirs` is required:
///
/// ```
/// mod model {
///     fom::fom!(
///         // One package for each directory or file, named after it unless `as` says otherwise. A path is
///         // relative to `Cargo.toml`, and a leading `$NAME` is an environment variable.
///         dirs = ["examples/foms/fleet", "$CARGO_MANIFEST_DIR/examples/foms/port" as harbour],
///         // Attributes that others may write, and interactions as events and methods. One file or a list.
///         mappings = "examples/foms/mappings.xml",
///         // Members added to published types. Files or directories, applied in this order.
///         extensions = ["examples/foms/site/attribute.xml"],
///         // Writes that an object may refuse, and methods that it answers later: `settings = "settings.json",`
///         // Only these classes, interactions and datatypes, with all that they reach.
///         only = ["Vessel.Tug", "GaleWarning"],
///         // Packages of `dirs` to take from another invocation, and not generate again: `reuse = [published::fleet],`
///         // Datatypes that are raw bytes, defined or not: `opaque = ["Bit", "double"],`
///         // Whether to generate what the files declare under `HLAmanager`, the RTI's management classes.
///         mom = false,
///         // Which edition's checks the files must pass together: "union" for none, "evolved" or "hla4".
///         rules = "union",
///         // `Dependency` references that need not match a file.
///         ignore_dependencies = ["Fleet"],
///         // `Serialize` and `Deserialize`. `true` needs the cargo feature `serde`.
///         serde = false,
///         // The merged FOM as `hla::FOM`, from which a federate creates its federation. `true` needs the cargo
///         // feature `embed`.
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
