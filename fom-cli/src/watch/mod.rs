//! `fom watch`: a federation's traffic, decoded by a model that is loaded at run time.

mod event;
mod for_people;
mod for_programs;
mod selection;
mod spool;
mod subscriptions;
mod watcher;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io, mem};

use fom_rti::{Credentials, Options};
use fom_value::Schema;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use self::selection::Selection;
use self::spool::Spool;
use self::subscriptions::Subscriptions;
use self::watcher::Watcher;
use crate::analysis::Analysis;
use crate::failure::Failure;
use crate::options::ModelArgs;
use crate::output;
use crate::wording::counted;

const FEDERATE_TYPE: &str = "fom-watch";
/// What shells report for a process that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

#[derive(Debug, clap::Args)]
#[command(mut_arg("only", |only| only.help("Only these classes and interactions, with their subclasses")))]
pub struct Args {
    #[arg(help = "The RTI: fedpro://HOST[:PORT], fedpros://HOST[:PORT] or evolved:DESIGNATOR")]
    address: String,
    /// The federation, which must exist
    federation: String,
    /// Print each event as one line of JSON
    #[arg(long)]
    json: bool,
    /// Do not ask for the current values of an object that is discovered
    #[arg(long)]
    passive: bool,
    /// The name to join under [default: one that the RTI chooses]
    #[arg(long)]
    name: Option<String>,
    /// A file whose first line is the password for the RTI
    #[arg(long, value_name = "FILE")]
    password_file: Option<PathBuf>,
    #[command(flatten)]
    model: ModelArgs,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut inputs = args.model.inputs();
    // In a model, `only` keeps a class's ancestors and drops its subclasses. Here it must do the opposite.
    let only = mem::take(&mut inputs.only);
    let loaded = Analysis::new(&inputs).report()?;
    let selection = Selection::new(loaded.model, &only).map_err(|error| loaded.refuse(error))?;
    let schema = Schema::new(loaded.model);

    let mut rti = fom_rti::connect(&args.address, &options(args)?).map_err(io::Error::other)?;
    let stop = stop_on_signals()?;
    rti.join(&args.federation, args.name.as_deref(), FEDERATE_TYPE, &[]).map_err(io::Error::other)?;
    let spool = Spool::new();
    let watched =
        Subscriptions::new(&mut *rti, &selection, &schema).map_err(io::Error::other).and_then(|subscriptions| {
            announce(&args.federation, &subscriptions)?;
            watch(args, Watcher::new(&mut *rti, &subscriptions, !args.passive), &spool, &stop)
        });
    let resigned = rti.resign().map_err(io::Error::other);
    drop(rti);
    Ok(spool.finish().and(watched).and(resigned)?)
}

fn options(args: &Args) -> io::Result<Options> {
    let mut options = Options::default();
    if let Some(path) = &args.password_file {
        let text = fs::read_to_string(path)
            .map_err(|error| io::Error::other(format!("cannot read `{}`: {error}", path.display())))?;
        let password = text.trim_start_matches('\u{feff}').lines().next().unwrap_or_default();
        options.credentials = Some(Credentials::Password(password.to_owned()));
    }
    Ok(options)
}

/// A flag that the first signal sets. A second ends the process, in case the RTI or the reader has stalled.
fn stop_on_signals() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_shutdown(signal, INTERRUPTED, Arc::clone(&stop))?;
        flag::register(signal, Arc::clone(&stop))?;
    }
    Ok(stop)
}

fn watch(args: &Args, mut watcher: Watcher<'_>, spool: &Spool, stop: &AtomicBool) -> io::Result<()> {
    let print = if args.json { for_programs::print } else { for_people::print };
    while spool.is_open() && !stop.load(Ordering::Relaxed) {
        let mut text = Vec::new();
        let stepped = watcher.step(&mut |event| print(&mut text, event));
        if !text.is_empty() {
            spool.push(text)?;
        }
        stepped?;
    }
    Ok(())
}

/// Says on standard error what is watched, and what is not.
fn announce(federation: &str, subscriptions: &Subscriptions<'_>) -> io::Result<()> {
    const NAMED: usize = 5;
    let Subscriptions { classes, interactions, missing } = subscriptions;
    if !missing.is_empty() {
        let named = missing[..missing.len().min(NAMED)].join("`, `");
        let others = missing.len().checked_sub(NAMED + 1).map(|others| format!(" and {} more", others + 1));
        let warning = format!("warning: the federation does not have `{named}`{}", others.unwrap_or_default());
        output::eprint(&output::printable(&warning));
    }
    if classes.is_empty() && interactions.is_empty() {
        return Err(io::Error::other(format!("`{federation}` has none of the classes and interactions to watch")));
    }
    let (classes, interactions) = (counted(classes.len(), "object class"), counted(interactions.len(), "interaction"));
    output::eprint(&output::printable(&format!("watching {classes} and {interactions} in `{federation}`")));
    Ok(())
}
