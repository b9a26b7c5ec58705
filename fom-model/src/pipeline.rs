//! The stages in order. Each reports all its faults; the next runs only if they leave it something to do.

use crate::customize::{self, ClassMapping, ClassSettings};
use crate::decode::decode;
use crate::dependencies::Dependencies;
use crate::diagnostic::{Diagnostic, DiagnosticKind, has_errors};
use crate::files::{File, Files};
use crate::inputs::{Argument, Inputs};
use crate::merge::{Fom, Item};
use crate::model::Model;
use crate::omt::{Edition, Module, Role, standard_types};
use crate::source::{FileId, Sources};
use crate::{names, resolve};

/// The outcome of the whole pipeline.
#[derive(Clone, Debug)]
pub struct Build {
    /// The text that spans point into.
    pub sources: Sources,
    /// The model, unless there is an error.
    pub model: Option<Model>,
    /// Every fault found.
    pub diagnostics: Vec<Diagnostic>,
}

impl Build {
    /// Reads the files that `inputs` names and makes the model.
    pub fn new(inputs: &Inputs) -> Self {
        Self::from_files(inputs, &Files::read(inputs))
    }

    /// Makes the model from files that are already read.
    pub fn from_files(inputs: &Inputs, files: &Files) -> Self {
        Self::visiting(inputs, files, &mut |_, _| {})
    }

    /// Makes the model and, if there is one, lends `visit` the merged FOM that it came from.
    pub fn visiting(inputs: &Inputs, files: &Files, visit: &mut dyn FnMut(&Fom<'_>, &Model)) -> Self {
        let mut diagnostics = Vec::new();
        let written = Written::parse(files, &mut diagnostics);
        let model = written
            .merge(inputs, &mut diagnostics)
            .and_then(|fom| written.resolve(&fom, inputs, &mut diagnostics).inspect(|model| visit(&fom, model)));
        Self { sources: written.sources, model, diagnostics }
    }
}

/// Every file as written: the first stage, for callers that want to see the later ones.
#[derive(Clone, Debug)]
pub struct Written {
    /// The text that spans point into.
    pub sources: Sources,
    /// The modules by directory and file name, then the extensions, then the built-in MIM.
    pub modules: Vec<Module>,
    primary: Option<FileId>,
    mappings: Vec<ClassMapping>,
    settings: Vec<ClassSettings>,
    /// Whether a module or an extension could not be read, so that a merge would only find its absence.
    incomplete: bool,
}

/// The built-in MIM alone.
impl Default for Written {
    fn default() -> Self {
        Self::parse(&Files::default(), &mut Vec::new())
    }
}

impl Written {
    /// Decodes and parses every file.
    pub fn parse(files: &Files, diagnostics: &mut Vec<Diagnostic>) -> Self {
        diagnostics.extend(files.faults.iter().cloned());
        let mut written = Self {
            sources: Sources::default(),
            modules: Vec::new(),
            primary: None,
            mappings: Vec::new(),
            settings: Vec::new(),
            incomplete: files
                .faults
                .iter()
                .any(|fault| !fault.argument(&Sources::default()).is_some_and(Argument::is_customization)),
        };
        let mut found: Vec<&File> = files.found.iter().collect();
        found.sort_by_key(|&file| (file.argument, &file.path));
        for file in found {
            written.add(file, diagnostics);
        }
        let mut read = written.modules.iter().map(|module| module.file);
        written.primary = read.find(|&file| Some(&written.sources[file].path) == files.primary.as_ref());
        let mim =
            written.sources.add("standard MIM".into(), None, standard_types::xml(Edition::newest(&written.modules)));
        written.modules.extend(Module::parse(mim, &written.sources, diagnostics));
        written
    }

    fn add(&mut self, file: &File, diagnostics: &mut Vec<Diagnostic>) {
        let id = decode(file, &mut self.sources).map_err(|error| diagnostics.push(error)).ok();
        match (id, file.argument) {
            (Some(id), Argument::Mappings(_)) => {
                self.mappings.extend(ClassMapping::read_all(id, &self.sources, diagnostics));
            }
            (Some(id), Argument::Settings) => self.settings = ClassSettings::read_all(id, &self.sources, diagnostics),
            _ => match id.and_then(|id| Module::parse(id, &self.sources, diagnostics)) {
                Some(module) => self.modules.push(module),
                None => self.incomplete |= !file.argument.is_customization(),
            },
        }
    }

    /// Merges the modules and checks them against the rules. `None` if one is unreadable or missing.
    pub fn merge(&self, inputs: &Inputs, diagnostics: &mut Vec<Diagnostic>) -> Option<Fom<'_>> {
        if self.incomplete {
            return None;
        }
        let known = diagnostics.len();
        let dependencies = Dependencies::resolve(&self.modules, &inputs.ignore_dependencies, diagnostics);
        if has_errors(&diagnostics[known..]) {
            return None;
        }
        Some(self.merge_with(dependencies, inputs, diagnostics))
    }

    pub(crate) fn merge_with(
        &self,
        dependencies: Dependencies,
        inputs: &Inputs,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Fom<'_> {
        let fom = Fom::merge(&self.modules, dependencies, inputs.mom, diagnostics);
        inputs.rules.check(&fom, self.primary, diagnostics);
        fom
    }

    /// Makes the model of `fom`. `None` if `diagnostics` ends up with an error, from this stage or before.
    pub fn resolve(&self, fom: &Fom<'_>, inputs: &Inputs, diagnostics: &mut Vec<Diagnostic>) -> Option<Model> {
        if !self.is_origin_of(fom, inputs) {
            let error = Diagnostic::error("the files, the merged FOM and the inputs are not of one build");
            diagnostics.push(error.of_kind(DiagnosticKind::Argument).help("give every stage the same `Inputs`"));
            return None;
        }
        let (mut model, flaws) = resolve::resolve(fom, inputs, diagnostics);
        let names = names::assign(&mut model, &self.sources);
        customize::apply(&mut model, names, &self.mappings, &self.settings, diagnostics);
        customize::select(&mut model, &inputs.only, &|id| flaws.affect(id), diagnostics);
        flaws.settle(&mut model, inputs, diagnostics);
        (!has_errors(diagnostics)).then_some(model)
    }

    /// Whether `fom` is the merge of these modules, and each of them has its package in `inputs`.
    fn is_origin_of(&self, fom: &Fom<'_>, inputs: &Inputs) -> bool {
        let fits = |module: &Module| {
            let has_package = !matches!(module.role, Role::Module(dir) if dir >= inputs.dirs.len());
            has_package && self.sources.get(module.file).is_some()
        };
        std::ptr::eq(fom.modules, self.modules.as_slice())
            && self.modules.iter().all(fits)
            && fom.datatypes.iter().any(Item::is_standard)
    }
}
