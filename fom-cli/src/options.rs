//! The macro's inputs, as the command takes them.

use std::path::PathBuf;

use fom_model::{Dir, Inputs, Rules};

/// The directories of a model, and its options.
#[derive(Clone, Debug, clap::Args)]
pub struct ModelArgs {
    /// Directories of FOM modules or single files, one package each; NAME=DIR names the package
    #[arg(value_name = "DIR", required = true)]
    pub dirs: Vec<PathBuf>,
    #[command(flatten)]
    pub options: Options,
}

/// What `fom!` takes besides its directories.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Model")]
pub struct Options {
    /// A mappings file; repeat for more
    #[arg(long, value_name = "FILE")]
    pub mappings: Vec<PathBuf>,
    /// An extension file, or a directory of them; repeat for more, in the order they apply
    #[arg(long, value_name = "PATH")]
    pub extensions: Vec<PathBuf>,
    /// The settings file
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,
    /// Only these classes, interactions and datatypes, with all that they reach
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub only: Vec<String>,
    /// Take these datatypes as raw bytes, whether they are defined or not
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub opaque: Vec<String>,
    /// The merge rules: union, evolved or hla4
    #[arg(long, default_value_t)]
    pub rules: Rules,
    /// A Dependency reference that need not match a module; repeat for more
    #[arg(long, value_name = "NAME")]
    pub ignore_dependency: Vec<String>,
    #[arg(long, help = "Also take what the modules declare under HLAmanager")]
    pub mom: bool,
}

/// The option of the commands that prepare modules for an RTI.
#[derive(Clone, Debug, clap::Args)]
pub struct Primary {
    /// The primary module, which may extend the MOM under the evolved rules
    #[arg(long = "primary", value_name = "FILE")]
    pub file: Option<PathBuf>,
}

impl Options {
    pub fn inputs(&self, dirs: &[PathBuf]) -> Inputs {
        Inputs {
            dirs: dirs.iter().map(|dir| named(dir).unwrap_or_else(|| dir.into())).collect(),
            mappings: self.mappings.clone(),
            extensions: self.extensions.clone(),
            settings: self.settings.clone(),
            only: self.only.clone(),
            opaque: self.opaque.iter().map(|name| name.trim().to_owned()).collect(),
            rules: self.rules,
            ignore_dependencies: self.ignore_dependency.clone(),
            mom: self.mom.into(),
            ..Inputs::default()
        }
    }
}

/// `NAME=DIR`, unless that is itself a path.
fn named(argument: &std::path::Path) -> Option<Dir> {
    let (name, path) = argument.to_str().filter(|_| !argument.exists())?.split_once('=')?;
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    is_name.then(|| Dir { path: path.into(), package: Some(name.to_owned()) })
}

impl ModelArgs {
    pub fn inputs(&self) -> Inputs {
        self.options.inputs(&self.dirs)
    }
}
