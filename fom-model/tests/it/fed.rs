//! HLA 1.3's `.fed` files.

use fom_model::model::Model;
use fom_model::vocabulary::Order;

use crate::support::{build, clean, faults, model, property, sample, without_positions};

const HARBOUR: &str = "(FED (Federation Harbour) (FEDversion v1.3)
  (spaces (space Chart (dimension x) (dimension y)) (space Line (dimension x)))
  (objects (class ObjectRoot (attribute privilegeToDelete reliable timestamp) (class RTIprivate)
    (class Manager (class Federate (attribute FederateHandle reliable receive)))
    (class Staff (attribute Place best_effort timestamp Chart) (class Manager))))
  (interactions (class InteractionRoot reliable receive (class Manager reliable receive)
    (class Hail best_effort receive Line (parameter Text)))))";

fn paths(model: &Model) -> Vec<&str> {
    let classes = model.classes.iter().map(|class| class.path.as_str());
    classes
        .chain(model.interactions.iter().map(|interaction| interaction.path.as_str()))
        .filter(|path| !path.is_empty())
        .collect()
}

#[test]
fn a_directory_without_xml_gives_its_fed_file() {
    let model = clean(&sample("hla13-files"));
    assert_eq!(paths(&model), ["Tree", "Pick"]);
    let tree = model.find_class("Tree").unwrap();
    assert_eq!(model.properties(tree).map(|p| &*model.types[p.datatype].decl.name).collect::<Vec<_>>(), ["NA"]);
}

#[test]
fn it_gives_classes_transport_order_and_spaces() {
    let model = model(&[("p/a.fed", HARBOUR)]);
    assert_eq!(paths(&model), ["Staff", "Staff.Manager", "Hail"]);
    let place = property(&model, "Staff", "Place");
    assert_eq!((place.transportation.reliable, place.order), (false, Order::TimeStamp));
    assert_eq!(place.dimensions, ["x", "y"]);
    let hail = &model.interactions[model.find_interaction("Hail").unwrap()];
    assert_eq!((hail.transportation.reliable, hail.order, hail.parameters.len()), (false, Order::Receive, 1));
    assert_eq!(hail.dimensions, ["x"]);
}

#[test]
fn it_has_many_ways_to_say_the_same() {
    let expected = without_positions(&model(&[("p/a.fed", HARBOUR)]));
    let edits = [
        ("\n", " ;; a (comment\r\n"),
        ("\n", ";;\r"),
        ("(FED ", "\u{feff}\n( fed (federate \"a\" \"Public\")"),
        ("class", "CLASS"),
        ("Staff", "\"Staff\" (sec_level \"Public\")"),
        ("best_effort timestamp Chart", "FED_BEST_EFFORT\tFED_TIMESTAMP\u{a0}CHART"),
        ("ObjectRoot", "objectRoot"),
        ("Text)))))", "Text)))))\r\n\u{1a}"),
    ];
    let latin_1 = [b";; F\xe9d\xe9ration\n", HARBOUR.as_bytes()].concat();
    for bytes in edits.map(|(from, to)| HARBOUR.replace(from, to).into_bytes()).into_iter().chain([latin_1]) {
        assert_eq!(without_positions(&model(&[("p/a.fed", bytes)])), expected);
    }
}

#[test]
fn a_slip_is_named_at_its_place() {
    let cases = [
        ("Text)))))", "Text))))", "this list is never closed | a.fed ("),
        ("Text)))))", "Text))))))", "text after the last list | a.fed )"),
        ("best_effort timestamp", "best_efort timestamp", "`best_efort` is not a transport | a.fed best_efort"),
        ("timestamp Chart", "timestamp Chat", "`Chat` is not a declared space | a.fed Chat"),
        ("(attribute Place", "(atribute Place", "`atribute` does not belong in `class` | a.fed atribute"),
        ("(parameter Text", "(parameter", "this `parameter` has no name | a.fed parameter"),
        ("class Staff", "class Port Staff", "`Staff` follows the name of a class | a.fed Staff"),
        ("class Staff", "class \"Staff", "a quote is never closed | a.fed \""),
        ("(FED", "# title\n(FED", "no list at the start | a.fed "),
        ("(FED", "(DIF", "it starts with `DIF`, not `FED` | a.fed DIF"),
    ];
    for (from, to, expected) in cases {
        assert_eq!(
            faults(&build(&[("p/a.fed", HARBOUR.replace(from, to))])),
            [format!("malformed HLA 1.3 FED file: {expected}")]
        );
    }
    assert!(
        faults(&build(&[("p/a.fed", "(class ".repeat(100_000))]))[0].starts_with("lists are nested more than 64 deep")
    );
}
