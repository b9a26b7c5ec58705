//! `fom show`.

use crate::failure::Failure;
use crate::options::{self, ModelArgs};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    model: ModelArgs,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    options::load(&args.model.inputs()).map(drop)
}
