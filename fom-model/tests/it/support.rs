//! Builds from text, and views of the result.

use std::fmt::Write;

use fom_model::model::{Kind, Model};
use fom_model::{Argument, Build, File, Files, Inputs};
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
