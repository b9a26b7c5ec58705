//! `fom merge`: modules and extensions as one file, from which an RTI gets the same model as the code.

use std::path::PathBuf;

use fom_model::omt::Edition;
use fom_model::{Diagnostic, Inputs};
use fom_writer::Document;

use crate::analysis::Analysis;
use crate::failure::Failure;
use crate::options::{ModelArgs, Primary};
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The edition of IEEE 1516.2 to write; an RTI of HLA Evolved needs 2010 [default: the newest among the inputs]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    primary: Primary,
    #[command(flatten)]
    model: ModelArgs,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    /// HLA Evolved
    #[value(name = "2010")]
    Evolved,
    /// HLA 4
    #[value(name = "2025")]
    Hla4,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let inputs = Inputs { primary: args.primary.file.clone(), ..args.model.inputs() };
    let loaded = Analysis::new(&inputs).report()?;
    let edition = match args.format {
        Some(Format::Evolved) => Edition::Evolved,
        Some(Format::Hla4) => Edition::Hla4,
        None => Edition::newest(loaded.fom.modules),
    };
    let document = Document::new(loaded.fom, loaded.model, &inputs, edition);
    output::diagnostics(&document.warnings(), loaded.sources);
    if args.format.is_none() && edition == Edition::Hla4 {
        let note = Diagnostic::note("the file has the format of 2025, as the newest of the modules has")
            .help("an RTI of HLA Evolved, such as OpenRTI, refuses it: add `--format 2010` for one");
        output::diagnostics(&[note], loaded.sources);
    }
    output::write_result(&args.output, &document.xml(), loaded.sources)
}
