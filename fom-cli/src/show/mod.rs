//! `fom show`: one item, as Rust, the mappings, the settings and the wire know it.

mod classes;
mod datatypes;
mod layout;
mod notes;
mod page;

use fom_model::NotFound;
use fom_model::model::{Class, ItemId, Model};

use crate::analysis::Analysis;
use crate::failure::Failure;
use crate::options::ModelArgs;
use crate::output;
use page::Page;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A class, an interaction or a datatype, in the FOM's, Sen's or Rust's spelling
    name: String,
    #[command(flatten)]
    model: ModelArgs,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let loaded = Analysis::new(&args.model.inputs().describing_mom()).report()?;
    let found = find(loaded.model, &args.name).map_err(|error| loaded.refuse(error))?;
    let mut page = Page::new(loaded);
    for item in found {
        match item {
            ItemId::Class(id) => classes::class(&mut page, id),
            ItemId::Interaction(id) => classes::interaction(&mut page, id),
            ItemId::DataType(id) => datatypes::datatype(&mut page, id),
        }
        notes::notes(&mut page, item);
    }
    output::print(&page.finish()?)
}

/// A class also goes by the names of its base and of its owner's trait.
fn find(model: &Model, name: &str) -> Result<Vec<ItemId>, NotFound> {
    model.find(name).or_else(|error| {
        let stem = [Class::BASE, Class::IMPL].into_iter().find_map(|(_, suffix)| name.strip_suffix(suffix));
        stem.and_then(|stem| model.find_class(stem).ok()).map(|id| vec![ItemId::Class(id)]).ok_or(error)
    })
}
