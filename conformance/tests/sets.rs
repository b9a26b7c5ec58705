//! Every published set expands without a warning, and has the counts of an independent reader.

#![deny(warnings, missing_docs)]

use fom::meta::{Class, Interaction};
use fom_conformance::corpus;
use fom_model::{Files, Written};
use serde_json::json;

type Compiled = (&'static str, &'static [&'static Class], &'static [&'static Interaction]);

include!(concat!(env!("OUT_DIR"), "/sets.rs"));

#[test]
fn every_set_has_its_counts() {
    for (name, set) in corpus::json(&corpus::fom("sets.json")).as_object().unwrap() {
        let dirs: Vec<_> =
            set["dirs"].as_array().unwrap().iter().map(|dir| corpus::fom(dir.as_str().unwrap())).collect();
        let (inputs, mut diagnostics) = (corpus::inputs(&dirs), Vec::new());
        let written = Written::parse(&Files::read(&inputs), &mut diagnostics);
        let fom = written.merge(&inputs, &mut diagnostics).unwrap();
        let model = written.resolve(&fom, &inputs, &mut diagnostics);

        let counts = fom.counts();
        let found = json!({
            "object_classes": counts.object_classes,
            "attributes": counts.attributes,
            "interactions": counts.interactions,
            "parameters": counts.parameters,
            "datatypes": counts.datatypes,
            "enumerators": counts.enumerators,
        });
        assert!(set.get("counts").is_none_or(|expected| *expected == found), "{name}: {found}");

        assert!(model.is_some(), "{name}: {diagnostics:?}");
        // TNO's test file has a representation of 1,024 bits, which nothing uses.
        let noted: Vec<_> = diagnostics.iter().filter_map(|found| found.message.split(':').next()).collect();
        let left_out = (name == "tno-test").then_some("`MySimpleRepresentation` is left out, with `MySimpleType`");
        assert_eq!(noted, left_out.as_slice(), "{name}");
        // The compiled code has the two roots besides.
        let (_, classes, interactions) = COMPILED.iter().find(|(compiled, ..)| compiled == name).unwrap();
        let properties: usize = classes.iter().map(|class| class.properties().len()).sum();
        let parameters: usize = interactions.iter().map(|interaction| interaction.parameters().len()).sum();
        assert_eq!(
            [classes.len() - 1, properties, interactions.len() - 1, parameters],
            [counts.object_classes, counts.attributes, counts.interactions, counts.parameters],
            "{name}"
        );
    }
}
