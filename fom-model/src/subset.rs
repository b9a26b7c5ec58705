//! The current FOM subset: what an RTI has loaded so far.

use std::path::{Path, PathBuf};
use std::{error, fmt};

use crate::dependencies::Dependencies;
use crate::diagnostic::{Diagnostic, has_errors};
use crate::files::Files;
use crate::inputs::{Argument, Dir, Inputs, Rules};
use crate::model::Model;
use crate::pipeline::Written;
use crate::render::Style;
use crate::source::Sources;

/// The sum of the modules that a federation execution has loaded, starting with the standard MIM.
///
/// Like an RTI, it disregards the identification tables, and with them `Dependency` references. Each call
/// that loads something new adds a package to the model: `load0`, `load1` and so on.
///
/// ```no_run
/// use fom_model::{CurrentSubset, Rules};
///
/// let mut subset = CurrentSubset::create(Rules::Evolved, "Vehicle.xml", &["Weather.xml"])?;
/// subset.join(&["SpecialShip.xml"])?;
/// assert!(subset.model().find_class("SpecialShip").is_ok());
/// # Ok::<(), fom_model::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct CurrentSubset {
    inputs: Inputs,
    /// As they were when they were loaded, whatever has happened on disk since.
    files: Files,
    sources: Sources,
    model: Model,
}

impl CurrentSubset {
    /// Create Federation Execution. Under [`Rules::Evolved`], only `primary` may extend the MOM.
    ///
    /// # Errors
    /// If a module cannot be read, the modules break the rules, or they use what none of them defines.
    pub fn create<P: AsRef<Path>>(rules: Rules, primary: P, additional: &[P]) -> Result<Self, Refusal> {
        let mut subset = Self {
            inputs: Inputs { rules, ..Inputs::default() },
            files: Files { primary: Some(primary.as_ref().to_owned()), ..Files::default() },
            sources: Sources::default(),
            model: Model::empty(),
        };
        subset.load(std::iter::once(&primary).chain(additional).map(P::as_ref).collect())?;
        Ok(subset)
    }

    /// Join Federation Execution: loads all of `modules`, or none. One that is already loaded adds nothing.
    ///
    /// # Errors
    /// As [`create`](Self::create). The subset is then as it was.
    pub fn join<P: AsRef<Path>>(&mut self, modules: &[P]) -> Result<(), Refusal> {
        self.load(modules.iter().map(P::as_ref).collect())
    }

    /// The model of what is loaded.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The text that the model's spans point into.
    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    /// The files that are loaded, in the order they were given.
    pub fn modules(&self) -> impl Iterator<Item = &Path> {
        self.files.found.iter().map(|file| file.path.as_path())
    }

    fn load(&mut self, paths: Vec<&Path>) -> Result<(), Refusal> {
        let load = self.inputs.dirs.len();
        let mut new = Files::read_each(paths, Argument::Dir(load));
        new.found.retain(|file| self.files.found.iter().all(|loaded| loaded.bytes != file.bytes));
        if new.found.is_empty() && new.faults.is_empty() {
            return Ok(());
        }
        let (mut inputs, mut files) = (self.inputs.clone(), self.files.clone());
        inputs.dirs.push(Dir { path: PathBuf::new(), package: Some(format!("load{load}")) });
        files.found.append(&mut new.found);
        files.faults = new.faults;

        let mut diagnostics = Vec::new();
        let written = Written::parse(&files, &mut diagnostics);
        let fom =
            (!has_errors(&diagnostics)).then(|| written.merge_with(Dependencies::default(), &inputs, &mut diagnostics));
        let Some(model) = fom.and_then(|fom| written.resolve(&fom, &inputs, &mut diagnostics)) else {
            return Err(Refusal { sources: written.sources, diagnostics });
        };
        *self = Self { inputs, files, sources: written.sources, model };
        Ok(())
    }
}

/// Why modules were not loaded. It displays its diagnostics as the macro would.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// The text that the diagnostics point into.
    pub sources: Sources,
    /// Every fault found, at least one of them an error.
    pub diagnostics: Vec<Diagnostic>,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagnostics.iter().try_for_each(|fault| writeln!(f, "{}", fault.render(&self.sources, Style::Plain)))
    }
}

impl error::Error for Refusal {}
