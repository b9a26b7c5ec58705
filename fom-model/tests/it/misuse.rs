//! Calls that mix up the stages give errors, not panics.

use std::error::Error;

use fom_model::{Build, DiagnosticKind, Inputs, Sources, Style, Written};

use crate::support::{build, given, model, unnamed, user_of};

#[test]
fn nothing_written_resolves_to_the_two_roots() {
    let (written, inputs, mut diagnostics) = (Written::default(), Inputs::default(), Vec::new());
    let fom = written.merge(&inputs, &mut diagnostics).unwrap();
    let model = written.resolve(&fom, &inputs, &mut diagnostics).unwrap();
    assert_eq!((model.classes.len(), model.interactions.len(), diagnostics.len()), (1, 1, 0));
}

#[test]
fn the_stages_of_different_builds_are_refused() {
    let (inputs, files) = given(&[("p/a.xml", unnamed(&user_of("HLAcount")))]);
    let without_dirs = Build::from_files(&Inputs::default(), &files);
    assert!(without_dirs.model.is_none() && without_dirs.diagnostics[0].kind == DiagnosticKind::Argument);

    let mut diagnostics = Vec::new();
    let mut written = Written::parse(&files, &mut diagnostics);
    let fom = written.merge(&inputs, &mut diagnostics).unwrap();
    assert!(Written::default().resolve(&fom, &inputs, &mut diagnostics).is_none());

    written.modules.pop();
    let without_mim = written.merge(&inputs, &mut Vec::new()).unwrap();
    assert!(written.resolve(&without_mim, &inputs, &mut Vec::new()).is_none());
}

#[test]
fn a_diagnostic_can_be_drawn_without_its_sources() {
    let error = build(&[("p/a.xml", unnamed(&user_of("int")))]).diagnostics.remove(0);
    let mut shorter = Sources::default();
    shorter.add("a.xml".into(), None, "é".into());
    for sources in [Sources::default(), shorter] {
        assert!(error.render(&sources, Style::Plain).starts_with("error: no module defines the datatype `int`"));
        assert_eq!(error.argument(&sources), None);
    }
}

#[test]
fn errors_are_errors() {
    let not_found = model(&[("p/a.xml", unnamed(&user_of("HLAcount")))]).find_datatype("HLAcuont").unwrap_err();
    let diagnostic = build(&[("p/a.xml", "")]).diagnostics.remove(0);
    let errors: [Box<dyn Error + Send + Sync>; 2] = [not_found.into(), diagnostic.into()];
    assert_eq!(
        errors.map(|error| error.to_string()),
        ["there is no datatype `HLAcuont`; did you mean `HLAcount`?", "malformed XML: the file has no root element"]
    );
}
