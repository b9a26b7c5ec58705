//! Writes the `fom!` invocations that the tests include, each with a table of its datatypes by FOM name.

mod novelty;
mod random_fom;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fom_model::model::{Model, PackageId, TypeId};
use fom_model::{Build, Inputs};

use self::novelty::Seen;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// How many random FOMs rustc must accept.
const RANDOM_FOMS: u64 = 24;

fn main() -> Result {
    let (corpus, vectors) = (variable("FOM_CORPUS")?, variable("FOM_VECTORS")?);
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed={}", corpus.display());
    fs::write(out.join("sets.rs"), sets(&corpus)?)?;

    let published = |dirs: &[&str]| dirs.iter().map(|dir| corpus.join(dir)).collect::<Vec<_>>();
    let on_the_wire = [
        ("netn3", published(&["rpr2/rpr", "netn3/netn", "link16/link16"])),
        ("netn4", published(&["rpr2/rpr", "netn4/netn"])),
        ("rpr3", published(&["rpr3/rpr"])),
        ("space", published(&["space/space"])),
        ("restaurant", published(&["restaurant/restaurant"])),
        ("synthetic", vec![vectors.join("synthetic")]),
    ];
    let mut seen = Seen::default();
    let tables = with_tables(on_the_wire.map(|(name, dirs)| (name.to_owned(), dirs)), |name, model| {
        seen.take_new(model);
        // The vectors of the standard types go with the synthetic FOM.
        (name == "synthetic").then(|| model.types.ids().filter(|&id| !model.types[id].anonymous).collect())
    });
    fs::write(out.join("published.rs"), tables?)?;
    fs::write(out.join("other_sets.rs"), with_tables(set_dirs(&corpus)?, |_, model| Some(seen.take_new(model)))?)?;

    let texts = (0..RANDOM_FOMS).map(random_fom::generate).chain([random_fom::at_the_limits()]);
    let mut generated = Vec::new();
    for (index, text) in texts.enumerate() {
        let dir = out.join(format!("generated/p{index}"));
        fs::create_dir_all(&dir)?;
        fs::write(dir.join("Random.xml"), text)?;
        generated.push((format!("random{index}"), vec![dir]));
    }
    Ok(fs::write(out.join("generated.rs"), with_tables(generated, |_, _| None)?)?)
}

fn variable(name: &str) -> Result<PathBuf> {
    println!("cargo::rerun-if-env-changed={name}");
    let path = env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute() && path.is_dir());
    Ok(path.ok_or(format!("set {name} to the absolute path of its folder; see docs/architecture.md"))?)
}

/// The name and the directories of each set of `sets.json`.
fn set_dirs(corpus: &Path) -> Result<Vec<(String, Vec<PathBuf>)>> {
    let sets: serde_json::Map<_, _> = serde_json::from_slice(&fs::read(corpus.join("sets.json"))?)?;
    let dirs = |set: &serde_json::Value| {
        set["dirs"].as_array().into_iter().flatten().filter_map(|dir| Some(corpus.join(dir.as_str()?))).collect()
    };
    Ok(sets.iter().map(|(name, set)| (name.clone(), dirs(set))).collect())
}

/// One module for each set, and their sizes as compiled.
fn sets(corpus: &Path) -> Result<String> {
    let (mut code, mut sizes) = (String::new(), String::new());
    for (name, dirs) in set_dirs(corpus)? {
        let module = name.replace('-', "_");
        writeln!(code, "/// A published set.\npub mod {module} {{ fom::fom!(dirs = {dirs:?}); }}")?;
        write!(sizes, "({name:?}, {module}::hla::AnyObject::CLASSES, {module}::hla::AnyInteraction::INTERACTIONS),")?;
    }
    Ok(format!("{code}const COMPILED: &[Compiled] = &[{sizes}];"))
}

/// Each model with serde, and `fn models()` with all their tables. A table has the datatypes that `choose` gives, or
/// else all but the standard ones.
fn with_tables(
    models: impl IntoIterator<Item = (String, Vec<PathBuf>)>,
    mut choose: impl FnMut(&str, &Model) -> Option<Vec<TypeId>>,
) -> Result<String> {
    let (mut code, mut tables) = (String::new(), String::new());
    for (name, dirs) in models {
        let build = Build::new(&Inputs { dirs: dirs.iter().map(Into::into).collect(), ..Inputs::default() });
        let model = build.model.ok_or_else(|| format!("{name}: {:?}", build.diagnostics))?;
        let (name, chosen) = (name.replace('-', "_"), choose(&name, &model));
        let (types, only): (Vec<_>, _) = match chosen {
            None => (
                model.selected_types().map(|(_, t)| t).filter(|t| t.package != PackageId::STANDARD).collect(),
                String::new(),
            ),
            Some(ids) if ids.is_empty() => continue,
            Some(ids) => {
                let names: Vec<_> = ids.iter().map(|&id| &model.types[id].decl.name).collect();
                (ids.iter().map(|&id| &model.types[id]).collect(), format!("only = {names:?}"))
            }
        };
        writeln!(code, "mod {name} {{ fom::fom!(dirs = {dirs:?}, serde = true, {only}); }}")?;
        write!(tables, "Table::new({name:?}, &{dirs:?}, vec![")?;
        for datatype in types {
            let (package, rust) = (&model.packages[datatype.package].name, &datatype.decl.rust);
            let (kind, module) = if datatype.kind.is_alias() { ("alias", "codec::") } else { ("nominal", "") };
            writeln!(tables, "({:?}, Entry::{kind}::<{name}::{package}::{module}{rust}>()),", datatype.decl.name)?;
        }
        tables.push_str("]),");
    }
    Ok(format!("{code}#[allow(clippy::too_many_lines)]\nfn models() -> Vec<Table> {{ vec![{tables}] }}"))
}
