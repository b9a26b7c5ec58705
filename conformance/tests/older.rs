//! HLA 1.3's files and a draft of RPR 2, as they are published.

#![deny(warnings)]

use fom_conformance::corpus;
use fom_model::{Build, Files};

mod model {
    fom::fom!(dirs = "$FOM_CORPUS/older/fed-billard/billard.fed");
}

mod draft {
    fom::fom!(dirs = "$FOM_CORPUS/older/rpr2-draft18" as rpr, only = "RTIObjectIdStruct");
}

/// The classes and the members in a file's text, outside the RTI's own, counted by its parentheses alone.
fn counted(text: &str) -> (usize, usize) {
    let code: Vec<_> = text.lines().filter_map(|line| line.split(';').next()).collect();
    let spaced = code.join(" ").to_lowercase().replace('(', " ( ").replace(')', " ) ");
    let words: Vec<_> = spaced.split_whitespace().collect();
    let (mut depth, mut private_from, mut counts) = (0, None, (0, 0));
    for next in words.windows(3) {
        depth += i32::from(next[0] == "(") - i32::from(next[0] == ")");
        private_from = private_from.filter(|&start| depth >= start);
        match next {
            _ if private_from.is_some() => {}
            ["(", "class", "manager" | "rtiprivate"] => private_from = Some(depth),
            ["(", _, "objectroot" | "interactionroot" | "privilegetodelete"] => {}
            ["(", "class", _] => counts.0 += 1,
            ["(", "attribute" | "parameter", _] => counts.1 += 1,
            _ => {}
        }
    }
    counts
}

#[test]
fn every_fed_file_gives_all_its_classes_and_members() {
    for file in
        ["fed-billard/billard.fed", "fed-echo/EchoExample.fed", "fed-rpr/rpr-2.0.fed", "fed-tileworld/TileWorld.fed"]
    {
        let path = corpus::fom("older").join(file);
        let (inputs, mut found) = (corpus::inputs(&[&path]), (0, 0));
        let build = Build::visiting(&inputs, &Files::read(&inputs), &mut |fom, _| {
            let counts = fom.counts();
            found = (counts.object_classes + counts.interactions, counts.attributes + counts.parameters);
        });
        assert_eq!(build.diagnostics, []);
        assert_eq!(found, counted(&std::fs::read_to_string(path).unwrap()), "{file}");
    }
}

#[test]
fn a_member_of_a_fed_file_is_raw_bytes() {
    use model::{billard, prelude::*};

    let mut ball = billard::CBallBase::discovered("ball");
    ball.reflect([("Radius", [1, 2, 3])]).unwrap();
    ball.commit(std::time::Duration::ZERO);
    assert_eq!(ball.radius()[..], [1, 2, 3]);
}

#[test]
fn the_drafts_encodings_have_codecs_unless_nothing_says_what_they_are() {
    use draft::prelude::*;

    let model = corpus::model(&corpus::inputs(&[corpus::fom("older/rpr2-draft18")]));
    let prose: Vec<_> = model.types.iter().filter_map(|datatype| datatype.kind.unknown_encoding()).collect();
    assert_eq!(prose.len(), 5);
    assert!(
        prose.iter().all(|text| text.contains("UnpaddedLengthlessVarArray") || text.contains("ExtHLAvariantRecord"))
    );
    assert_eq!(draft::rpr::RtiObjectIdStruct { id: "ab".into() }.to_bytes().unwrap(), b"ab\0");
}
