//! Datatypes that the user makes raw bytes.

use fom_model::model::{Framing, Model, TypeId};
use fom_model::vocabulary::Number;
use fom_model::{Argument, Build, DiagnosticKind, Inputs};
use proptest::prelude::*;

use crate::support::{build_with, clean, datatype, faults, only, property, sample, seeded, types, unnamed, user_of};

fn opaque(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.into()).collect()
}

fn is_raw_bytes(model: &Model, id: TypeId) -> bool {
    let is_octet = |element| model.number(element).is_some_and(|basic| basic.number == Number::Unsigned(8));
    model.array(id).is_some_and(|array| array.framing == Framing::Lengthless && is_octet(array.element))
        && model.unencodable(id).is_none()
}

#[test]
fn an_undefined_type_is_refused_with_the_line_that_makes_it_raw_bytes() {
    let refused = Build::new(&sample("undefined-datatype"));
    assert_eq!(
        faults(&refused),
        [
            "no module defines the datatype `double` | Meter.xml double",
            "no module defines the datatype `String` | Meter.xml String"
        ]
    );
    for help in refused.diagnostics.iter().map(|error| error.help.as_ref().unwrap()) {
        assert!(
            help.contains(r#"`opaque = ["double", "String"]` (`--opaque double,String`"#) && help.contains("extension")
        );
    }
    let model = clean(&Inputs { opaque: opaque(&["double", "String"]), ..sample("undefined-datatype") });
    let raw = ["Reading", "Site", "Serial"].map(|name| is_raw_bytes(&model, property(&model, "Meter", name).datatype));
    assert_eq!(raw, [true, true, false]);
}

#[test]
fn a_defined_type_keeps_its_name() {
    let model = clean(&Inputs { opaque: opaque(&["OneBit"]), ..sample("odd-basic-representation") });
    for name in ["OneBit", "Switch"] {
        assert!(datatype(&model, name).selected && is_raw_bytes(&model, model.find_datatype(name).unwrap()));
    }
    clean(&Inputs { opaque: opaque(&["WeightList"]), ..sample("unused-self-array") });
}

#[test]
fn a_name_that_can_have_no_effect_is_an_error() {
    let build = Build::new(&Inputs {
        opaque: opaque(&["double", "String", "doubel", "HLAoctet"]),
        ..sample("undefined-datatype")
    });
    assert_eq!(
        faults(&build),
        ["no module mentions a datatype `doubel`", "`HLAoctet` cannot be opaque, because all generated code needs it"]
    );
    let first = &build.diagnostics[0];
    assert_eq!((first.kind, first.argument(&build.sources)), (DiagnosticKind::Argument, Some(Argument::Opaque(2))));
}

#[test]
fn what_holds_raw_bytes_has_a_codec_only_where_their_size_and_alignment_do_not_matter() {
    let record = |name: &str, fields: &[&str]| {
        let fields = fields.iter().map(|datatype| format!(r#"<field name="F" dataType="{datatype}"/>"#));
        format!(r#"<fixedRecordData name="{name}">{}</fixedRecordData>"#, fields.collect::<Vec<_>>().concat())
    };
    let records = [
        record("Last", &["HLAoctet", "double"]),
        record("Wrapped", &["Last"]),
        record("First", &["double", "HLAoctet"]),
        record("Shifted", &["HLAoctet", "Last"]),
    ];
    let body = types("fixedRecord", &records.concat())
        + &types("array", r#"<arrayData name="List" dataType="double" cardinality="Dynamic"/>"#)
        + &types(
            "variantRecord",
            r#"<variantRecordData name="Choice" dataType="HLAboolean">
            <alternative name="A" enumerator="HLAtrue" dataType="double"/></variantRecordData>"#,
        );
    let build = build_with(&[("p/a.xml", unnamed(&body))], Inputs { opaque: opaque(&["double"]), ..Inputs::default() });
    let model = build.model.unwrap();
    let why = |name| model.unencodable(model.find_datatype(name).unwrap());
    assert_eq!(["Last", "Wrapped"].map(why), [None, None]);
    for name in ["First", "Shifted", "List", "Choice"] {
        assert!(why(name).unwrap().contains("holds the opaque `double`"), "{name}");
    }
}

/// The datatype `T{index}`, of some kind, made of two others that may be itself or undefined.
fn tangled(index: usize, (kind, first, second): (u8, u8, u8)) -> String {
    let name = |part| {
        if part < 9 {
            format!("T{part}")
        } else {
            ["HLAoctet", "HLAboolean", "HLAASCIIchar"][usize::from(part) % 3].into()
        }
    };
    let (a, b) = (name(first), name(second));
    let (table, row, rest) = match kind {
        0 => ("simpleDataTypes", "simpleData", format!(r#"representation="{a}">"#)),
        1 => (
            "enumeratedDataTypes",
            "enumeratedData",
            format!(r#"representation="{a}"><enumerator name="HLAtrue" value="10"/>"#),
        ),
        2 => ("arrayDataTypes", "arrayData", format!(r#"dataType="{a}" cardinality="Dynamic">"#)),
        3 => ("arrayDataTypes", "arrayData", format!(r#"dataType="{a}" cardinality="Dynamic, 2">"#)),
        4 => (
            "fixedRecordDataTypes",
            "fixedRecordData",
            format!(r#"><field name="A" dataType="{a}"/><field name="B" dataType="{b}"/>"#),
        ),
        5 => ("fixedRecordDataTypes", "fixedRecordData", format!(r#"include="{a}"><field name="C" dataType="{b}"/>"#)),
        6 => (
            "variantRecordDataTypes",
            "variantRecordData",
            format!(r#"dataType="{a}"><alternative name="A" enumerator="HLAtrue" dataType="{b}"/>"#),
        ),
        _ => ("basicDataRepresentations", "basicData", r#"size="1">"#.into()),
    };
    format!(r#"<dataTypes><{table}><{row} name="T{index}" {rest}</{row}></{table}></dataTypes>"#)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_line_in_the_help_gives_a_model_whatever_the_datatypes(
        rows in prop::collection::vec((0..8_u8, 0..15_u8, 0..15_u8), 8),
        selects in any::<bool>(),
    ) {
        let rows: Vec<_> = rows.into_iter().enumerate().map(|(index, row)| tangled(index, row)).collect();
        let files = [("p/a.xml", unnamed(&(rows.concat() + &user_of("T0"))))];
        let options = if selects { only(&["C"]) } else { Inputs::default() };
        let first = build_with(&files, options.clone());
        let help = first.diagnostics.iter().find(|found| found.is_error()).and_then(|error| error.help.as_deref());
        let names = help.and_then(|help| help.split_once("--opaque ")?.1.split('`').next());
        let opaque = names.into_iter().flat_map(|names| names.split(',')).map(String::from).collect();
        let second = build_with(&files, Inputs { opaque, ..options });
        prop_assert!(second.model.is_some(), "{names:?} gave {:?}", faults(&second));
        prop_assert!(second.model.unwrap().types.iter().all(|datatype| !(datatype.selected && datatype.left_out)));
    }
}
