//! `fom check`: the macro's diagnostics without compiling, and what is legal but risky.

mod mom;
mod risks;
mod summary;

use fom_model::{Inputs, Mom};

use crate::analysis::Analysis;
use crate::failure::Failure;
use crate::options::{ModelArgs, Primary};
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    primary: Primary,
    /// Print the counts and the diagnostics as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    model: ModelArgs,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let inputs = Inputs { primary: args.primary.file.clone(), ..args.model.inputs() };
    let mut analysis = Analysis::new(&inputs);
    let outcome = analysis.outcome();
    if let Ok(loaded) = outcome {
        analysis.diagnostics.extend(risks::notes(loaded));
        if inputs.mom == Mom::LeftOut {
            analysis.diagnostics.extend(mom::additions(loaded.fom));
        }
    }
    if args.json {
        output::print_json(&summary::json(&analysis))?;
    } else {
        output::diagnostics(&analysis.diagnostics, analysis.sources);
        output::print(&summary::text(&analysis, inputs.rules))?;
    }
    outcome.map(drop)
}
