//! `fom diff`: what changed between two models, and what each change breaks.

mod change;
mod classes;
mod compare;
mod datatypes;
mod definitions;
mod entry;
mod meaning;
mod moves;
mod pairing;
mod tables;
mod wire;

use std::path::PathBuf;

use fom_model::{Argument, Inputs};

use crate::analysis::{Analysis, Loaded};
use crate::failure::Failure;
use crate::options::Options;
use crate::output;
use definitions::Definitions;
use entry::{Entry, Impact, Outline};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The directories of the old model
    #[arg(long, value_name = "DIR", required = true, num_args = 1..)]
    old: Vec<PathBuf>,
    /// The directories of the new model
    #[arg(long, value_name = "DIR", required = true, num_args = 1..)]
    new: Vec<PathBuf>,
    /// An extension of the old model only; repeat for more
    #[arg(long, value_name = "PATH")]
    old_extensions: Vec<PathBuf>,
    /// An extension of the new model only; repeat for more
    #[arg(long, value_name = "PATH")]
    new_extensions: Vec<PathBuf>,
    /// Print the changes as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let [old, new] =
        [(&args.old, &args.old_extensions), (&args.new, &args.new_extensions)].map(|(dirs, extensions)| {
            let mut inputs = args.options.inputs(dirs);
            inputs.extensions.extend_from_slice(extensions);
            load(inputs.describing_mom())
        });
    let (old, new) = (old?, new?);
    // Files that are packaged in another way, as after a merge, have no Rust path in common.
    let with_paths = old.model.packages == new.model.packages;
    let [before, after] = [old, new].map(|loaded| entries(loaded, with_paths, args.options.mom));
    let changes = compare::changes(&before, &after, wire::Wire::new(old.model, new.model));
    if args.json {
        output::print_json(&change::json(&changes, old.sources, new.sources))?;
    } else {
        output::print(&change::text(&changes))?;
    }
    if changes.iter().any(|change| change.impact == Impact::Wire) { Err(Failure::Faults) } else { Ok(()) }
}

/// A dependency that has to be ignored in one model may well be gone from the other.
fn load(mut inputs: Inputs) -> Result<Loaded, Failure> {
    let analysis = Analysis::new(&inputs);
    let unmatched = analysis.diagnostics.iter().rev().filter_map(|found| match found.argument(analysis.sources)? {
        Argument::IgnoredDependency(index) => Some(inputs.ignore_dependencies.remove(index)),
        _ => None,
    });
    if unmatched.count() == 0 { analysis.report() } else { Analysis::new(&inputs).report() }
}

fn entries(Loaded { fom, model, .. }: Loaded, with_paths: bool, generates_mom: bool) -> Vec<Entry> {
    let outline = Outline { model, with_paths, generates_mom };
    let definitions = Definitions::new(fom, model);
    let tables = tables::entries(fom, &definitions);
    [classes::entries(outline, fom), datatypes::entries(outline, &definitions, &tables), tables]
        .into_iter()
        .flatten()
        .collect()
}
