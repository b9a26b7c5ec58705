//! Every stage of the pipeline, for the commands that need more than its model.

use fom_model::merge::Fom;
use fom_model::model::Model;
use fom_model::{Diagnostic, Files, Inputs, Sources, Written};

use crate::failure::Failure;
use crate::output;

/// The stages as far as they got. They are never freed: the process ends first, and sooner.
pub struct Analysis {
    pub sources: &'static Sources,
    pub fom: Option<&'static Fom<'static>>,
    pub model: Option<&'static Model>,
    pub diagnostics: Vec<Diagnostic>,
}

/// The stages of a model without errors.
#[derive(Clone, Copy)]
pub struct Loaded {
    pub sources: &'static Sources,
    pub fom: &'static Fom<'static>,
    pub model: &'static Model,
}

impl Loaded {
    /// Shows why a name in the call is of no use in this model.
    pub fn refuse(self, error: impl Into<Diagnostic>) -> Failure {
        output::diagnostics(&[error.into()], self.sources);
        Failure::WrongCall
    }
}

impl Analysis {
    pub fn new(inputs: &Inputs) -> Self {
        let mut diagnostics = Vec::new();
        let written = keep(Written::parse(keep(Files::read(inputs)), &mut diagnostics));
        let fom = written.merge(inputs, &mut diagnostics).map(keep);
        let model = fom.and_then(|fom| written.resolve(fom, inputs, &mut diagnostics)).map(keep);
        Self { sources: &written.sources, fom, model, diagnostics }
    }

    /// The stages, if there is a model.
    pub fn outcome(&self) -> Result<Loaded, Failure> {
        let loaded = self.fom.zip(self.model).map(|(fom, model)| Loaded { sources: self.sources, fom, model });
        loaded.ok_or_else(|| Failure::of(&self.diagnostics))
    }

    /// Shows the diagnostics, then gives the [`outcome`](Self::outcome).
    pub fn report(&self) -> Result<Loaded, Failure> {
        output::diagnostics(&self.diagnostics, self.sources);
        self.outcome()
    }
}

fn keep<T>(stage: T) -> &'static T {
    Box::leak(Box::new(stage))
}
