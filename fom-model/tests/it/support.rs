//! Builds from text, and views of the result.

use std::fmt::Write;

use fom_model::model::{DataType, Kind, Model, Property};
use fom_model::{Argument, Build, File, Files, Inputs, Severity};
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1516), failure_persistence: None, ..Config::default() }
}

/// Files by path. The directory `ext` holds extensions, `map` mappings and `set` the settings.
pub fn given(files: &[(&str, impl AsRef<[u8]>)]) -> (Inputs, Files) {
    let (mut inputs, mut found) = (Inputs::default(), Vec::new());
    for (index, (path, bytes)) in files.iter().enumerate() {
        let argument = match path.split_once('/').unwrap().0 {
            "ext" => Argument::Extension(index),
            "map" => Argument::Mappings(index),
            "set" => Argument::Settings,
            dir => {
                Argument::Dir(inputs.dirs.iter().position(|known| known.path.as_os_str() == dir).unwrap_or_else(|| {
                    inputs.dirs.push(dir.into());
                    inputs.dirs.len() - 1
                }))
            }
        };
        found.push(File { path: path.into(), argument, bytes: bytes.as_ref().to_vec() });
    }
    (inputs, Files { found, ..Files::default() })
}

pub fn build(files: &[(&str, impl AsRef<[u8]>)]) -> Build {
    let (inputs, files) = given(files);
    Build::from_files(&inputs, &files)
}

/// As [`build`], with other options.
pub fn build_with(files: &[(&str, impl AsRef<[u8]>)], options: Inputs) -> Build {
    let (Inputs { dirs, .. }, files) = given(files);
    Build::from_files(&Inputs { dirs, ..options }, &files)
}

/// The inputs of a folder in `tests/inputs`: the modules in its `m`, and its `map.xml` if it has one.
pub fn sample(name: &str) -> Inputs {
    let base = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs").join(name);
    let mappings = base.join("map.xml").exists().then(|| "map.xml".into()).into_iter().collect();
    Inputs { base, dirs: vec!["m".into()], mappings, ..Inputs::default() }
}

/// The model of inputs that must give no diagnostic at all.
#[track_caller]
pub fn clean(inputs: &Inputs) -> Model {
    let build = Build::new(inputs);
    assert_eq!(faults(&build), [""; 0]);
    build.model.unwrap()
}

pub fn only(names: &[&str]) -> Inputs {
    Inputs { only: names.iter().map(|&name| name.into()).collect(), ..Inputs::default() }
}

pub fn severities(build: &Build) -> Vec<Severity> {
    build.diagnostics.iter().map(|diagnostic| diagnostic.severity).collect()
}

#[track_caller]
pub fn datatype<'a>(model: &'a Model, name: &str) -> &'a DataType {
    &model.types[model.find_datatype(name).unwrap()]
}

#[track_caller]
pub fn property<'a>(model: &'a Model, class: &str, name: &str) -> &'a Property {
    model.properties(model.find_class(class).unwrap()).find(|property| property.decl.name == name).unwrap()
}

/// A class `C` with one attribute `A` of that type.
pub fn user_of(datatype: &str) -> String {
    classes(&format!(r#"<objectClass name="C"><attribute name="A" dataType="{datatype}"/></objectClass>"#))
}

/// The model of files that must give no diagnostic at all.
#[track_caller]
pub fn model(files: &[(&str, impl AsRef<[u8]>)]) -> Model {
    let build = build(files);
    assert_eq!(faults(&build), [""; 0]);
    build.model.unwrap()
}

/// Each diagnostic's message, then the file and text of each place that it points at.
pub fn faults(build: &Build) -> Vec<String> {
    let describe = |diagnostic: &fom_model::Diagnostic| {
        diagnostic.labels.iter().fold(diagnostic.message.clone(), |mut text, label| {
            let source = &build.sources[label.span.file];
            write!(text, " | {} {}", source.file_name(), &source.text[label.span.range()]).unwrap();
            text
        })
    };
    build.diagnostics.iter().map(describe).collect()
}

/// Everything in a model but its positions.
pub fn without_positions(model: &Model) -> String {
    let debug = format!("{model:?}");
    let mut parts = debug.split("span: Span {");
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |text, part| text + part.split_once('}').unwrap().1)
}

/// The FOM names of a datatype's members.
pub fn members<'a>(model: &'a Model, datatype: &str) -> Vec<&'a str> {
    match &model.types[model.find_datatype(datatype).unwrap()].kind {
        Kind::Enumeration(enumeration) => enumeration.enumerators.iter().map(|e| &*e.decl.name).collect(),
        Kind::Record(record) => record.fields.iter().map(|field| &*field.decl.name).collect(),
        Kind::Variant(variant) => variant.alternatives.iter().map(|a| &*a.decl.name).collect(),
        _ => Vec::new(),
    }
}

pub fn module(name: &str, dependencies: &[&str], body: &str) -> String {
    let mut text = format!("<objectModel><modelIdentification><name>{name}</name>");
    for dependency in dependencies {
        write!(text, "<reference><type>Dependency</type><identification>{dependency}</identification></reference>")
            .unwrap();
    }
    text + "</modelIdentification>" + body + "</objectModel>"
}

pub fn unnamed(body: &str) -> String {
    format!("<objectModel>{body}</objectModel>")
}

pub fn classes(classes: &str) -> String {
    format!(r#"<objects><objectClass name="HLAobjectRoot">{classes}</objectClass></objects>"#)
}

pub fn types(table: &str, rows: &str) -> String {
    format!("<dataTypes><{table}DataTypes>{rows}</{table}DataTypes></dataTypes>")
}
