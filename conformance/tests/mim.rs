//! The built-in standard datatypes against IEEE's own MIMs.

use fom_conformance::corpus;
use fom_model::merge::Declaration;
use fom_model::omt::{Edition, Element, Tag};
use fom_model::vocabulary::Number;
use fom_model::{Files, Inputs, Mom, Rules, Written};

/// What decides a datatype's Rust form and its bytes.
fn essence(element: &Element) -> String {
    let text = |tag| element.text_of(&tag);
    if element.tag == Tag::BasicData {
        let number = Number::described_by(text(Tag::Encoding), text(Tag::Size), text(Tag::Interpretation));
        return format!("{:?} {}", number.unwrap(), text(Tag::Endian));
    }
    let properties =
        [Tag::Name, Tag::Representation, Tag::DataType, Tag::Cardinality, Tag::Encoding, Tag::Value].map(text);
    let members = element.children.iter().filter(|child| matches!(child.tag, Tag::Enumerator | Tag::Field));
    format!("{} {properties:?} {:?}", element.tag, members.map(essence).collect::<Vec<_>>())
}

#[test]
fn every_datatype_of_both_editions_is_built_in() {
    for (dir, edition, count) in [("ieee/2010", Edition::Evolved, 53), ("ieee/2025", Edition::Hla4, 79)] {
        let (inputs, mut diagnostics) = (corpus::inputs(&[corpus::fom(dir)]), Vec::new());
        let written = Written::parse(&Files::read(&inputs), &mut diagnostics);
        let fom = written.merge(&inputs, &mut diagnostics).unwrap();
        let mut compared = 0;
        for datatype in &fom.datatypes {
            assert!(datatype.is_standard(), "{} is not built in", datatype.name());
            assert_eq!(edition.has_datatype(datatype.name()), datatype.declarations.len() == 2, "{}", datatype.name());
            if let [Declaration { element: published, .. }, Declaration { element: built_in, .. }] =
                datatype.declarations[..]
            {
                assert_eq!(essence(built_in), essence(published));
                compared += 1;
            }
        }
        assert_eq!(compared, count);
    }
}

#[test]
fn a_module_that_repeats_the_whole_mim_adds_nothing() {
    let model = corpus::model(&corpus::inputs(&[corpus::fom("ieee/2010")]));
    assert_eq!((model.classes.len(), model.interactions.len()), (1, 1));
    assert!(
        model
            .types
            .iter()
            .all(|datatype| datatype.package == fom_model::model::PackageId::STANDARD || datatype.anonymous)
    );
}

#[test]
fn ieees_own_mim_obeys_the_rules_and_gives_the_mom_on_request() {
    for (dir, rules) in [("ieee/2010", Rules::Evolved), ("ieee/2025", Rules::Hla4)] {
        let model = corpus::model(&Inputs { rules, mom: Mom::Generated, ..corpus::inputs(&[corpus::fom(dir)]) });
        let federate = model.find_class("HLAmanager.HLAfederate").unwrap();
        assert!(model.properties(federate).any(|property| property.decl.name == "HLAfederateName"));
    }
}

mod mom {
    fom::fom!(dirs = ["$FOM_CORPUS/space/space", "$FOM_CORPUS/ieee/2010" as mim], mom = true);
}

#[test]
fn a_space_fom_federate_can_watch_the_other_federates() {
    use mom::prelude::*;

    let mut federate = mom::mim::HlAfederateBase::discovered("peer");
    federate.reflect([("HLAfederateName", [0, 0, 0, 1, 0, b'A'])]).unwrap();
    federate.commit(std::time::Duration::ZERO);
    assert_eq!(federate.hl_afederate_name(), "A");
}
