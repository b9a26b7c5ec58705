//! `fom html`: one self-contained page, which holds the model as data and renders an item at a time.

mod classes;
mod datatypes;
mod describe;
mod notes;
mod page;
mod reference;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use fom_model::Sources;
use fom_model::model::{ItemId, Model};

use self::describe::Describer;
use self::reference::Reference;
use crate::analysis::{Analysis, Loaded};
use crate::failure::Failure;
use crate::options::ModelArgs;
use crate::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The directory to write index.html to
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The reference's title
    #[arg(long, default_value = "FOM reference")]
    title: String,
    #[command(flatten)]
    model: ModelArgs,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let Loaded { model, sources, .. } = Analysis::new(&args.model.inputs()).report()?;
    let page = page::render(&args.title, &reference(model, sources, !args.model.options.only.is_empty()))
        .map_err(io::Error::from)?;
    fs::create_dir_all(&args.output).map_err(Failure::writing(&args.output))?;
    let index = args.output.join("index.html");
    ensure_replaceable(&index).map_err(Failure::writing(&index))?;
    output::write_result(&index, &page, sources)
}

/// Of a model that `--only` has narrowed, the notes are those that the rest cites.
fn reference<'a>(model: &'a Model, sources: &'a Sources, is_narrowed: bool) -> Reference<'a> {
    let classes = model.selected_classes().map(|(id, _)| ItemId::Class(id));
    let interactions = model.selected_interactions().map(|(id, _)| ItemId::Interaction(id));
    let types = model.selected_types().map(|(id, _)| ItemId::DataType(id));
    let listed: Vec<_> = classes.chain(interactions).chain(types).collect();
    let notes =
        if is_narrowed { notes::cited(model, &listed) } else { model.notes.iter().map(|note| &**note).collect() };
    let describer = Describer::new(model, sources, &listed, &notes);
    let item = |id| match id {
        ItemId::Class(id) => classes::class(&describer, id),
        ItemId::Interaction(id) => classes::interaction(&describer, id),
        ItemId::DataType(id) => datatypes::datatype(&describer, id),
    };
    let items = listed.into_iter().map(item).chain(notes::items(&describer, &notes)).collect();
    Reference { files: describer.files(), items }
}

/// Fails if there is anything at `path` but a page that this command wrote.
fn ensure_replaceable(path: &Path) -> io::Result<()> {
    let mut start = Vec::new();
    match path.symlink_metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        Err(error) => return Err(error),
        Ok(_) if path.is_file() => _ = File::open(path)?.take(page::MARK.len() as u64).read_to_end(&mut start)?,
        Ok(_) => {}
    }
    if start == page::MARK.as_bytes() {
        return Ok(());
    }
    let message = "it exists, and `fom html` did not write it; move it away or choose another directory";
    Err(io::Error::new(io::ErrorKind::AlreadyExists, message))
}
