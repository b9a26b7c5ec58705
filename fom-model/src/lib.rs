//! Reads, merges and resolves HLA Federation Object Models, for the `fom!` macro and the `fom` command.
//!
//! Data flows one way:
//!
//! | Stage | Result |
//! |---|---|
//! | [`Files::read`] | the bytes on disk |
//! | [`Written::parse`] | each module as written, in [`omt`]'s one shape |
//! | [`Written::merge`] | the [`merge::Fom`], checked against the [`Rules`] |
//! | [`Written::resolve`] | the [`model::Model`], with Rust names, wire layout, mappings and settings |
//!
//! [`Build`] runs them all. Every item keeps its [`Span`], and every fault is a [`Diagnostic`].
//! [`CurrentSubset`] runs them as an RTI would, while federates join with more modules.
//!
//! ```no_run
//! use fom_model::{Build, Inputs, Style};
//!
//! let build = Build::new(&Inputs { dirs: vec!["foms/rpr".into()], ..Inputs::default() });
//! for diagnostic in &build.diagnostics {
//!     eprintln!("{}", diagnostic.render(&build.sources, Style::Plain));
//! }
//! if let Some(model) = &build.model {
//!     println!("{} classes", model.classes.len());
//! }
//! ```

mod customize;
mod decode;
mod dependencies;
mod diagnostic;
mod files;
mod inputs;
pub mod limits;
pub mod merge;
pub mod model;
mod names;
pub mod omt;
mod pipeline;
mod render;
mod resolve;
mod rules;
mod source;
mod subset;
pub mod vocabulary;
mod xml;

pub use dependencies::Dependencies;
pub use diagnostic::{Diagnostic, DiagnosticKind, Label, Severity, has_errors, nearest};
pub use files::{File, Files};
pub use inputs::{Argument, Dir, Inputs, Mom, Rules, UnknownRules};
pub use names::NotFound;
pub use pipeline::{Build, Written};
pub use render::Style;
pub use source::{FileId, Position, Source, Sources, Span};
pub use subset::{CurrentSubset, Refusal};
