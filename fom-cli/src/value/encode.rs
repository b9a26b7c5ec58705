//! `fom encode`.

use std::fmt::Display;

use fom_value::Schema;

use super::input;
use crate::failure::Failure;
use crate::hex::Hex;
use crate::options::ModelArgs;
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A datatype, or an attribute or a parameter after its class, as in Aircraft.Spatial
    name: String,
    /// The value, as fom decode prints it; - is standard input
    #[arg(allow_negative_numbers = true)]
    json: String,
    #[command(flatten)]
    model: ModelArgs,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let (model, id) = input::datatype(&args.name, &args.model)?;
    let schema = Schema::new(model);
    let datatype = schema.datatype(id);
    let refuse =
        |error: &dyn Display| input::refuse(Failure::Faults, format_args!("cannot encode `{}`: {error}", args.name));
    let json = input::text(&args.json)?;
    let value = datatype
        .parse(&json)
        .map_err(|error| if error.is_data() { refuse(&error) } else { not_json(&json, &error) })?;
    let bytes = datatype.encode(&value).map_err(|error| refuse(&error))?;
    output::print(&format!("{}\n", Hex(&bytes)))
}

fn not_json(text: &str, error: &serde_json::Error) -> Failure {
    const QUOTES: &str =
        r#"a name or a text needs double quotes, and a shell needs its own around those: '"AtAnchor"'"#;
    let lacks_quotes = text.contains(char::is_alphabetic) && !text.contains('"');
    let help = if lacks_quotes { format!("\nhelp: {QUOTES}") } else { String::new() };
    input::refuse(Failure::WrongCall, format_args!("the value is not JSON: {error}{help}"))
}
