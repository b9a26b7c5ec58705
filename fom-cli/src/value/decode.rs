//! `fom decode`.

use fom_value::Schema;

use super::{explain, input};
use crate::failure::Failure;
use crate::options::ModelArgs;
use crate::{hex, json, output};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A datatype, or an attribute or a parameter after its class, as in Aircraft.Spatial
    name: String,
    /// The bytes in hexadecimal, with or without spaces, colons and 0x; - is standard input
    hex: String,
    /// Show each range of bytes with its field and its value
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    model: ModelArgs,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let (model, id) = input::datatype(&args.name, &args.model)?;
    let bytes = hex::parse(&input::text(&args.hex)?).map_err(|reason| input::refuse(Failure::WrongCall, reason))?;
    let schema = Schema::new(model);
    let refuse = |error| input::refuse(Failure::Faults, format_args!("cannot decode `{}`: {error}", args.name));
    if args.explain {
        let explanation = schema.datatype(id).explain(&bytes);
        output::print(&explain::table(&explanation, &bytes)?)?;
        explanation.result.map(drop).map_err(refuse)
    } else {
        let value = schema.datatype(id).decode(&bytes).map_err(refuse)?;
        output::print(&(json::to_string(&value)? + "\n"))
    }
}
