//! How a command fails, and the exit code that tells.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use fom_model::{Diagnostic, DiagnosticKind};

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
    /// The failure that these diagnostics amount to. A wrong call outweighs the faults that it may have caused.
    pub fn of(diagnostics: &[Diagnostic]) -> Self {
        let is_in_call = |error: &Diagnostic| match error.kind {
            DiagnosticKind::Argument | DiagnosticKind::Unreadable => true,
            DiagnosticKind::Syntax | DiagnosticKind::Model | DiagnosticKind::Rules => false,
        };
        if diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).any(is_in_call) {
            Self::WrongCall
        } else {
            Self::Faults
        }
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
