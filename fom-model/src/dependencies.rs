//! Which module each `Dependency` reference means.

use std::collections::HashSet;

use crate::diagnostic::{Diagnostic, nearest};
use crate::inputs::Argument;
use crate::omt::{Element, Module, Role};
use crate::source::FileId;
use crate::vocabulary::fold;

/// Who depends on whom, directly or through others.
#[derive(Clone, Debug, Default)]
pub struct Dependencies(HashSet<(FileId, FileId)>);

impl Dependencies {
    /// Matches every reference to a module. One that matches none is an error, unless it is `ignored`.
    pub fn resolve(modules: &[Module], ignored: &[String], diagnostics: &mut Vec<Diagnostic>) -> Self {
        let targets: Vec<Target<'_>> = modules.iter().filter_map(Target::new).collect();
        let mut direct = vec![Vec::new(); modules.len()];
        let position = |file| modules.iter().position(|module| module.file == file);
        let ignored_keys: Vec<String> = ignored.iter().map(|name| fold(name)).collect();
        let mut references = Vec::new();
        for (index, module) in modules.iter().enumerate() {
            for reference in module.dependencies() {
                references.push(reference.text.as_str());
                let wanted = Spelling::new(&reference.text);
                if wanted.is_mim() || ignored_keys.contains(&fold(&reference.text)) {
                    continue;
                }
                let ranked =
                    targets.iter().filter_map(|target| Some((target.rank(&wanted, module)?, target.module.file)));
                match ranked.min_by_key(|&(rank, file)| (rank, file == module.file)) {
                    Some((_, file)) => direct[index].extend(position(file)),
                    None => diagnostics.push(missing(reference, module, &targets)),
                }
            }
        }
        for (index, (name, key)) in ignored.iter().zip(&ignored_keys).enumerate() {
            if !references.iter().any(|reference| fold(reference) == *key) {
                diagnostics.push(
                    Diagnostic::error(format!("no module has a dependency on `{name}`"))
                        .on(Argument::IgnoredDependency(index))
                        .help("remove it from the ignored dependencies")
                        .suggest(name, &references),
                );
            }
        }
        Self::closure(modules, &direct)
    }

    fn closure(modules: &[Module], direct: &[Vec<usize>]) -> Self {
        let mut pairs = HashSet::new();
        for (module, first) in modules.iter().zip(direct) {
            let mut pending = first.clone();
            while let Some(next) = pending.pop() {
                if pairs.insert((module.file, modules[next].file)) {
                    pending.extend(&direct[next]);
                }
            }
        }
        Self(pairs)
    }

    /// Whether the module in `file` depends on the one in `on`.
    pub fn depends(&self, file: FileId, on: FileId) -> bool {
        self.0.contains(&(file, on))
    }
}

/// Whether a module's name or file name says that it is a MIM.
pub(crate) fn names_mim(name: &str) -> bool {
    Spelling::new(name).is_mim()
}

/// A name without case and separators, with and without its version.
struct Spelling {
    whole: String,
    unversioned: String,
}

impl Spelling {
    fn new(name: &str) -> Self {
        let name = name.to_lowercase();
        let name = name.strip_suffix(".xml").unwrap_or(&name);
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        let unversioned = match stem.strip_suffix('v') {
            Some(stem) if stem.len() + 1 < name.len() => stem,
            // `Link 16` has no version, but `NETN 3.0` has.
            _ if name[stem.len()..].contains('.') => stem,
            _ => name,
        };
        Self { whole: fold(name), unversioned: fold(unversioned) }
    }

    fn is_mim(&self) -> bool {
        let name = self.unversioned.as_str();
        matches!(name, "mim" | "hlamim") || name.contains("standardmim") || name.contains("momandinitializationmodule")
    }
}

struct Target<'a> {
    module: &'a Module,
    spellings: [Spelling; 2],
}

impl<'a> Target<'a> {
    fn new(module: &'a Module) -> Option<Self> {
        matches!(module.role, Role::Module(_))
            .then(|| Self { module, spellings: [module.name(), &module.file_name].map(Spelling::new) })
    }

    /// How well `wanted` fits this module: the lower, the better.
    fn rank(&self, wanted: &Spelling, from: &Module) -> Option<u8> {
        /// A shorter name would turn up inside a reference by chance.
        const SHORTEST_QUOTED_NAME: usize = 6;
        let rank = |have: &Spelling| {
            if have.unversioned.is_empty() || wanted.unversioned.is_empty() {
                None
            } else if have.whole == wanted.whole {
                Some(0)
            } else if have.unversioned == wanted.unversioned {
                Some(1)
            } else if self.module.file == from.file {
                None
            } else if have.whole.contains(&wanted.unversioned) {
                Some(2)
            } else {
                (have.unversioned.len() >= SHORTEST_QUOTED_NAME && wanted.whole.contains(&have.unversioned))
                    .then_some(3)
            }
        };
        self.spellings.iter().filter_map(rank).min()
    }
}

fn missing(reference: &Element, module: &Module, targets: &[Target<'_>]) -> Diagnostic {
    let name = &reference.text;
    let others = targets.iter().map(|target| target.module).filter(|other| other.file != module.file);
    let guess =
        nearest(name, others.map(Module::name)).map_or(String::new(), |near| format!("did you mean `{near}`?\n"));
    Diagnostic::error(format!("`{}` depends on `{name}`, which is not among the modules", module.file_name))
        .at(reference.span, "no module has this name")
        .help(format!(
            "{guess}add the directory that holds it or, if it is present under another name,\n\
             `ignore_dependencies = [{name:?}]` (`--ignore-dependency` for the command)"
        ))
}
