//! What a user asks for, through the macro or the command.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

/// The files to read and how to combine them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inputs {
    /// The directory that relative paths start from.
    pub base: PathBuf,
    /// One package for each directory of modules, or for a single module.
    pub dirs: Vec<Dir>,
    /// Mappings files.
    pub mappings: Vec<PathBuf>,
    /// Extension files, or directories of them, in the order they apply.
    pub extensions: Vec<PathBuf>,
    /// The settings file.
    pub settings: Option<PathBuf>,
    /// The primary module, which alone may extend the MOM. If no directory holds it, it joins the first.
    pub primary: Option<PathBuf>,
    /// Classes, interactions and datatypes to select. Empty selects everything.
    pub only: Vec<String>,
    /// The rules that the modules must obey.
    pub rules: Rules,
    /// `Dependency` references that need not match a module.
    pub ignore_dependencies: Vec<String>,
    /// Datatypes that are raw bytes, whether the modules define them or not.
    pub opaque: Vec<String>,
    /// What becomes of the classes and interactions under `HLAmanager`.
    pub mom: Mom,
}

impl Inputs {
    /// The same inputs, for a caller that describes the model and so always sees what is under `HLAmanager`.
    #[must_use]
    pub fn describing_mom(self) -> Self {
        Self { mom: self.mom.max(Mom::Described), ..self }
    }

    pub(crate) fn is_opaque(&self, datatype: &str) -> bool {
        self.opaque.iter().any(|name| name == datatype)
    }
}

/// What becomes of the Management Object Model, as far as the modules declare it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mom {
    /// It is not in the model.
    #[default]
    LeftOut,
    /// It is in the model, but refuses no model that would load without it.
    Described,
    /// It is in the model like any other class or interaction.
    Generated,
}

/// The option `mom = true`.
impl From<bool> for Mom {
    fn from(is_generated: bool) -> Self {
        if is_generated { Self::Generated } else { Self::LeftOut }
    }
}

/// A directory of modules, or a single one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dir {
    /// Where it is.
    pub path: PathBuf,
    /// The package's name, if not the directory's or the file's.
    pub package: Option<String>,
}

impl<P: Into<PathBuf>> From<P> for Dir {
    fn from(path: P) -> Self {
        Self { path: path.into(), package: None }
    }
}

/// One entry of [`Inputs`], so that a fault can be laid at its door.
///
/// Files are read in the order of their arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Argument {
    /// An entry of [`Inputs::dirs`].
    Dir(usize),
    /// An entry of [`Inputs::mappings`].
    Mappings(usize),
    /// An entry of [`Inputs::extensions`].
    Extension(usize),
    /// [`Inputs::settings`].
    Settings,
    /// [`Inputs::primary`].
    Primary,
    /// An entry of [`Inputs::only`].
    Only(usize),
    /// An entry of [`Inputs::ignore_dependencies`].
    IgnoredDependency(usize),
    /// An entry of [`Inputs::opaque`].
    Opaque(usize),
}

impl Argument {
    /// Whether its file only adds to a model, so that the modules can be checked without it.
    pub(crate) fn is_customization(self) -> bool {
        matches!(self, Self::Mappings(_) | Self::Settings)
    }
}

/// A set of rules for combining modules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// Declarations are united unless they contradict each other.
    #[default]
    Union,
    /// HLA Evolved: a repeated definition is identical or scaffolding.
    Evolved,
    /// HLA 4: classes, enumerations and extendable variants may grow.
    Hla4,
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Union => "union",
            Self::Evolved => "evolved",
            Self::Hla4 => "hla4",
        })
    }
}

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        [Self::Union, Self::Evolved, Self::Hla4].into_iter().find(|rules| rules.to_string() == text).ok_or(UnknownRules)
    }
}

/// The text names none of the [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownRules;

impl fmt::Display for UnknownRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the rules are `union`, `evolved` or `hla4`")
    }
}

impl std::error::Error for UnknownRules {}
