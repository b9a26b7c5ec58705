//! How a command fails, and the exit code that tells.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use fom_model::Diagnostic;

/// Why a command did not succeed.
#[derive(Debug)]
pub enum Failure {
    /// The model has faults, or a change breaks the wire, which has been shown.
    Faults,
    /// The call names something that is not there, which has been shown.
    WrongCall,
    /// Something could not be written.
    Io(io::Error),
}

impl Failure {
    /// An error that has no place in any file is in the call.
    pub fn of(diagnostics: &[Diagnostic]) -> Self {
        let in_call = diagnostics.iter().any(|diagnostic| diagnostic.is_error() && diagnostic.labels.is_empty());
        if in_call { Self::WrongCall } else { Self::Faults }
    }

    /// For `map_err` on an attempt to write `path`.
    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Io(io::Error::new(error.kind(), format!("cannot write `{}`: {error}", path.display())))
    }

    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::Faults => ExitCode::from(1),
            Self::WrongCall | Self::Io(_) => ExitCode::from(2),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
