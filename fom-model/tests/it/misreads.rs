//! Forms that people type, which must be read rightly or named in a message.

use fom_model::model::{Container, Framing, Kind, VariantFraming};
use fom_model::vocabulary::{Cardinality, Unit, same_unit};
use fom_model::{Build, DiagnosticKind, Severity};

use crate::support::{build, classes, clean, datatype, faults, model, property, sample, severities, types, unnamed};

fn array(cardinality: &str, encoding: &str) -> String {
    unnamed(&types(
        "array",
        &format!(r#"<arrayData name="A" dataType="HLAbyte" cardinality="{cardinality}" encoding="{encoding}"/>"#),
    ))
}

#[test]
fn digits_in_groups_are_named() {
    assert_eq!(
        faults(&Build::new(&sample("digit-groups"))),
        [
            "the default `0,5` of `Half` is not understood, and is not used | M.xml Default value: 0,5 | M.xml Half",
            "the default `1 000` of `Thousand` is not understood, and is not used | M.xml Default value: 1 000 | M.xml Thousand",
            "the cardinality of array `Buf` is ambiguous | M.xml 1,024",
            "the cardinality of array `Buf0` is ambiguous | M.xml 1,000",
            "enumerator `Max` of `E` has an ambiguous value | M.xml 65,535",
        ]
    );
    for text in [
        "65,536",
        "1,048,576",
        "1 024",
        "1.024",
        "1'024",
        "[1..1,024]",
        "2, 1,024",
        "1..2,500",
        "Dynamic,1,024",
        "1,00,000",
    ] {
        assert_eq!(severities(&build(&[("p/a.xml", array(text, ""))])), [Severity::Error], "{text}");
    }
    let values = |representation: &str, text: &str| {
        let row = format!(
            r#"<enumeratedData name="E" representation="{representation}"><enumerator name="X" value="{text}"/></enumeratedData>"#
        );
        severities(&build(&[("p/a.xml", unnamed(&types("enumerated", &row)))]))
    };
    for text in
        ["65 535", "65\u{a0}535", "-32,768", "1,000,000", "1, 65,535", "[0..65,535]", "65.535", "65'535", "1,2,65,535"]
    {
        assert_eq!(values("HLAinteger32BE", text), [Severity::Error], "{text}");
    }
    for (representation, text) in [("HLAinteger32BE", "65, 535"), ("HLAinteger32BE", "1,2,3"), ("HLAoctet", "100,200")]
    {
        assert_eq!(values(representation, text), [], "{text}");
    }
}

#[test]
fn an_extension_can_settle_what_a_cardinality_means() {
    for (written, settled, outermost) in [("640,480", "640, 480", 640), ("1,024", "1024", 1024)] {
        let model = model(&[("p/a.xml", array(written, "")), ("ext/e.xml", array(settled, ""))]);
        assert_eq!(model.array(model.find_datatype("A").unwrap()).unwrap().cardinality, Cardinality::Fixed(outermost));
    }
}

#[test]
fn white_space_changes_nothing_but_a_name() {
    let inputs = sample("line-breaks");
    assert_eq!(
        faults(&Build::new(&inputs)),
        ["the name of attribute `Top Speed` has a line break in it | M.xml Top\n   Speed"]
    );
    let mended = std::fs::read_to_string(inputs.base.join("m/M.xml")).unwrap().replace("Top\n   ", "Top");
    for space in ["\n   ", "\u{a0}", "\t", "\r\n"] {
        let model = model(&[("p/a.xml", mended.replace("\n   ", space))]);
        assert!(property(&model, "S", "X").optional);
        assert_eq!(model.unit(model.find_datatype("P").unwrap()).map(Unit::symbol), Some("m/s"));
    }
    for space in ["\n", "\u{a0}", "\u{200b}", "&#10;"] {
        for class in [
            format!(r#"<objectClass name="A{space}B"/>"#),
            format!("<objectClass><name>A{space}B</name></objectClass>"),
        ] {
            assert!(
                matches!(&faults(&build(&[("p/a.xml", unnamed(&classes(&class)))]))[..], [one] if one.starts_with("the name of class")),
                "{class}"
            );
        }
    }
}

#[test]
fn unit_symbols_keep_their_case_and_punctuation() {
    assert_eq!(
        faults(&Build::new(&sample("merge-unit-case"))),
        ["simple type `P` is declared twice, and the two do not agree | B.xml MW | A.xml mW"]
    );
    let model = clean(&sample("unit-spellings"));
    assert_eq!(["Conductance", "Rate"].map(|name| model.unit(model.find_datatype(name).unwrap())), [None, None]);
    for pair in "mW MW|S s|ms mS|m/s m/S|ms m/s|nm Nm|mrad Mrad|mvar Mvar|mbit/s Mbit/s|kbps kBps|A*h A/h|m^-1 m^1|1.5x 15x|Pa PA"
        .split('|')
    {
        let (first, second) = pair.split_once(' ').unwrap();
        assert!(!same_unit(first, second), "{pair}");
    }
    for pair in "Cups=cups|Mach number=mach\n number|m / s=meter per second(m/s)|$/hour=$ / Hour|mW=mW|Rounds Per Minute=rounds per minute".split('|') {
        let (first, second) = pair.split_once('=').unwrap();
        assert!(same_unit(first, second), "{pair}");
    }
}

#[test]
fn an_encoding_is_known_in_any_case_and_by_its_draft_names() {
    let tow = clean(&sample("draft-rpr-encodings"));
    let name = tow.array(property(&tow, "Barge", "TowedBy").datatype).unwrap();
    assert_eq!(
        (name.framing, name.container, &name.unknown_encoding),
        (Framing::NullTerminated, Container::String, &None)
    );
    assert_eq!(datatype(&clean(&sample("encoding-case")), "R").layout.size(), Some(1));
    let cases = [
        ("hlavariablearray", Some(Framing::Counted)),
        ("NullTerminatedArray", Some(Framing::NullTerminated)),
        ("LengthlessVarArray", Some(Framing::Lengthless)),
        ("HLAlengthlessVarArray", Some(Framing::Lengthless)),
        ("HLApaddingTo16Array", Some(Framing::Padding(2))),
        ("PaddingTo32Array", Some(Framing::Padding(4))),
        ("RPRPADDINGTO64ARRAY", Some(Framing::Padding(8))),
        ("UnpaddedLengthlessVarArray", None),
    ];
    for (encoding, expected) in cases {
        let repeated = array("Dynamic", expected.map_or(encoding, Framing::name));
        let model = model(&[("p/a.xml", array("Dynamic", encoding)), ("p/b.xml", repeated)]);
        let array = model.array(model.find_datatype("A").unwrap()).unwrap();
        assert_eq!(array.unknown_encoding.is_none().then_some(array.framing), expected, "{encoding}");
    }
    let variant = r#"<variantRecordData name="V" dataType="HLAboolean" encoding="HLAExtendableVariantRecord"/>"#;
    let model = model(&[("p/a.xml", unnamed(&types("variantRecord", variant)))]);
    assert!(
        matches!(&datatype(&model, "V").kind, Kind::Variant(variant) if variant.framing == VariantFraming::Extendable)
    );
}

#[test]
fn a_part_of_the_model_in_a_foreign_namespace_draws_one_warning() {
    let table = Build::new(&sample("foreign-table"));
    assert_eq!(severities(&table), [Severity::Warning]);
    assert!(
        faults(&table)[0]
            .starts_with("`<objects>` is in the foreign namespace `https://standards.ieee.org/IEEE1516-2010`")
    );
    let class = build(&[("p/a.xml", unnamed(&classes(r#"<objectClass xmlns="urn:x" name="C"/>"#)))]);
    let mapping =
        build(&[("p/a.xml", unnamed("")), ("map/m.xml", r#"<senMapping><class xmlns="urn:x"/></senMapping>"#.into())]);
    assert_eq!([severities(&class), severities(&mapping)], [[Severity::Warning]; 2]);
}

#[test]
fn an_encoding_label_that_cannot_be_read_is_named() {
    let refused = Build::new(&sample("encoding-label"));
    assert_eq!(faults(&refused), ["the encoding `IBM850` cannot be read | a.xml IBM850"]);
    assert_eq!(refused.diagnostics[0].kind, DiagnosticKind::Syntax);
    let labelled = |name| {
        format!(
            r#"<?xml version="1.0" encoding="IBM850"?>{}"#,
            unnamed(&classes(&format!(r#"<objectClass name="{name}"/>"#)))
        )
    };
    assert_eq!(faults(&build(&[("p/a.xml", labelled("Café"))])), faults(&refused));
    model(&[("p/a.xml", labelled("Cafe"))]);
}

#[test]
fn a_row_that_federates_ask_for_has_no_line_break_in_its_name() {
    for table in [
        "<dimensions><dimension><name>Radio\nBand</name></dimension></dimensions>",
        "<synchronizations><synchronizationPoint><label>All\nSet</label></synchronizationPoint></synchronizations>",
        "<updateRates><updateRate><name>Very\nSlow</name></updateRate></updateRates>",
    ] {
        let found = faults(&build(&[("p/a.xml", unnamed(table))]));
        assert!(matches!(&found[..], [fault] if fault.contains("has a line break in it")), "{found:?}");
    }
}
