//! The `fom` command: the macro's model, shown to people.

mod analysis;
mod bytes;
mod check;
mod destination;
mod diff;
mod failure;
mod hex;
mod html;
mod json;
mod members;
mod merge;
mod nesting;
mod options;
mod output;
mod place;
mod show;
mod signature;
mod uml;
mod value;
mod watch;
mod wording;

use std::process::ExitCode;

use clap::Parser;

use crate::failure::Failure;

/// Checks, merges, compares and documents HLA Federation Object Models.
#[derive(Debug, Parser)]
#[command(name = "fom", version)]
enum Command {
    /// Report the faults of a model without compiling it
    Check(check::Args),
    /// Write modules and extensions as one XML file for an RTI
    Merge(merge::Args),
    /// Say what changed between two models, and what that breaks
    Diff(diff::Args),
    /// Describe a class, an interaction or a datatype
    Show(show::Args),
    #[command(about = "Draw the model as a PlantUML or Mermaid class diagram")]
    Uml(uml::Args),
    /// Write a reference to browse and search offline
    Html(html::Args),
    /// Print the value in some bytes as JSON, or explain each byte
    Decode(value::decode::Args),
    /// Print the bytes of a value that is given as JSON
    Encode(value::encode::Args),
    /// Join a federation and print its traffic
    Watch(watch::Args),
}

fn main() -> ExitCode {
    let result = match &Command::parse() {
        Command::Check(args) => check::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Diff(args) => diff::run(args),
        Command::Show(args) => show::run(args),
        Command::Uml(args) => uml::run(args),
        Command::Html(args) => html::run(args),
        Command::Decode(args) => value::decode::run(args),
        Command::Encode(args) => value::encode::run(args),
        Command::Watch(args) => watch::run(args),
    };
    if let Err(Failure::Io(error)) = &result {
        output::eprint(&output::printable(&format!("error: {error}")));
    }
    result.map_or_else(|failure| failure.exit_code(), |()| ExitCode::SUCCESS)
}
