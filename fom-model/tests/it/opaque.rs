//! Datatypes that the user makes raw bytes.

use fom_model::model::{Framing, Model, TypeId};
use fom_model::vocabulary::Number;
use fom_model::{Argument, Build, DiagnosticKind, Inputs};

use crate::support::{build_with, clean, datatype, faults, property, sample, types, unnamed};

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
