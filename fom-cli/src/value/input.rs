//! What both commands are given.

use std::fmt::Display;
use std::io::{self, Read};

use fom_model::model::{Model, TypeId};

use crate::analysis::Analysis;
use crate::failure::Failure;
use crate::options::ModelArgs;
use crate::output;

const MAX_BYTES: u64 = 256 << 20;

/// The model, and the datatype that `name` means in it.
pub fn datatype(name: &str, model: &ModelArgs) -> Result<(&'static Model, TypeId), Failure> {
    let loaded = Analysis::new(&model.inputs().describing_mom()).report()?;
    let id = loaded.model.find_value_type(name).map_err(|error| loaded.refuse(error))?;
    Ok((loaded.model, id))
}

/// The argument itself, or standard input for `-`.
pub fn text(argument: &str) -> Result<String, Failure> {
    if argument != "-" {
        return Ok(argument.to_owned());
    }
    let mut input = io::stdin().take(MAX_BYTES + 1);
    let text = io::read_to_string(&mut input)
        .map_err(|error| refuse(Failure::WrongCall, format_args!("cannot read standard input as text: {error}")))?;
    if input.limit() == 0 {
        return Err(refuse(Failure::WrongCall, format_args!("standard input is longer than {} MiB", MAX_BYTES >> 20)));
    }
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// Shows why the command fails.
pub fn refuse(failure: Failure, reason: impl Display) -> Failure {
    output::eprint(&output::printable(&format!("error: {reason}")));
    failure
}
