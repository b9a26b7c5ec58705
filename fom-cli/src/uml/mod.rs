//! `fom uml`: the model becomes a [`Diagram`], which either language then spells out.

mod diagram;
mod draw;
mod mermaid;
mod plantuml;
mod syntax;

use std::path::PathBuf;

use self::draw::Scope;
use self::mermaid::Mermaid;
use self::plantuml::PlantUml;
use crate::analysis::{Analysis, Loaded};
use crate::failure::Failure;
use crate::options::ModelArgs;
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The file to write; - is standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// The diagram's language
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    scope: Scope,
    #[command(flatten)]
    model: ModelArgs,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Plantuml,
    Mermaid,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let Loaded { model, sources, .. } = Analysis::new(&args.model.inputs()).report()?;
    let diagram = draw::diagram(model, sources, args.scope);
    let text = match args.format {
        Format::Plantuml => PlantUml(&diagram).to_string(),
        Format::Mermaid => Mermaid(&diagram).to_string(),
    };
    output::write_result(&args.output, &text, sources)
}
