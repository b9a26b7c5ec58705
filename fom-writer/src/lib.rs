//! Writes a merged FOM as one XML module, for `fom merge` and for `fom!(embed = true)`.
//!
//! ```no_run
//! use fom_model::omt::Edition;
//! use fom_model::{Build, Files, Inputs};
//! use fom_writer::Document;
//!
//! let inputs = Inputs { dirs: vec!["foms/rpr".into()], ..Inputs::default() };
//! Build::visiting(&inputs, &Files::read(&inputs), &mut |fom, model| {
//!     print!("{}", Document::new(fom, model, &inputs, Edition::Evolved).xml());
//! });
//! ```

mod classes;
mod datatypes;
mod identification;
mod loadable;
mod losses;
mod names;
mod node;
mod notes;
mod prose;
mod rows;
mod standard;
mod syntax;
mod tables;
mod values;

use fom_model::merge::Fom;
use fom_model::model::Model;
use fom_model::omt::Edition;
use fom_model::{Diagnostic, Inputs};

use crate::losses::Losses;
use crate::node::Node;
use crate::rows::{Rows, Unselected};

/// A FOM as one module, from which an RTI gets the same model as the code.
#[derive(Debug)]
pub struct Document {
    root: Node,
    losses: Losses,
}

impl Document {
    /// Lays out `fom`, or what `inputs` select of it, in the format of `edition`.
    pub fn new(fom: &Fom<'_>, model: &Model, inputs: &Inputs, edition: Edition) -> Self {
        Self::without(Unselected::of(model), fom, model, inputs, edition)
    }

    /// Lays out every class and interaction, whatever `inputs` select.
    pub fn with_every_class(fom: &Fom<'_>, model: &Model, inputs: &Inputs, edition: Edition) -> Self {
        Self::without(Unselected::default(), fom, model, inputs, edition)
    }

    fn without(unselected: Unselected, fom: &Fom<'_>, model: &Model, inputs: &Inputs, edition: Edition) -> Self {
        let (root, losses) = tables::object_model(fom, model, inputs, Rows::new(fom, unselected, edition));
        Self { root, losses }
    }

    /// One warning for each thing that the format cannot say as the modules did.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.losses.warnings()
    }

    /// The warnings about what an RTI may refuse, or would run in another way than the modules say.
    pub fn federation_warnings(&self) -> Vec<Diagnostic> {
        self.losses.federation_warnings()
    }

    /// The whole module, indented.
    pub fn xml(&self) -> String {
        self.root.to_document(2)
    }

    /// What an RTI needs of it: no descriptions, notes or indentation.
    pub fn into_compact_xml(mut self) -> String {
        prose::remove(&mut self.root);
        self.root.to_document(0)
    }
}
