//! What the tree and its JSON are, by the rules in the manual. The conformance tests compare with generated code.

use std::sync::LazyLock;

use fom_model::model::Model;
use fom_model::{Build, Inputs};
use fom_value::{Alternative, Content, Datatype, ErrorKind, Schema, Value};

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let build = Build::new(&Inputs { dirs: vec!["tests/foms".into()], ..Inputs::default() });
    build.model.unwrap_or_else(|| panic!("{:?}", build.diagnostics))
});
static SCHEMA: LazyLock<Schema<'static>> = LazyLock::new(|| Schema::new(&MODEL));

fn datatype(name: &str) -> Datatype<'static> {
    SCHEMA.find(name).unwrap()
}

#[test]
fn bytes_and_json_are_each_other_s() {
    let cases: [(&str, &[u8], &str); 8] = [
        ("Colour", &[9], "9"),
        ("Reading", b"\x7f\xc0\0\0AB\0\0", r#"{"Level":"NaN","Label":"AB"}"#),
        ("Reading", b"\xff\x80\0\0A\xe9\0\0", r#"{"Level":"-Infinity","Label":[65,233,0,0]}"#),
        ("Signal", &[7, 0, 0, 0, 1, 0, 0, 5, 0xff, 0xff, 9], r#"{"Flags":7,"Count":1,"Samples":[5,-1],"Last":9}"#),
        ("Light", &[1, 0, 0, 0, 0, 0, 0, 2, 0, 4], r#"{"Red":4}"#),
        ("Light", &[2, 0, 0, 0, 0, 0, 0, 0], r#"{"NoAlternative":"Green"}"#),
        ("Light", &[9, 0, 0, 0, 0, 0, 0, 1, 42], r#"{"UnknownAlternative":[9,[42]]}"#),
        ("Tree", &[0, 0, 0, 1, 0, 0, 0, 0], r#"{"Branches":[{"Branches":[]}]}"#),
    ];
    for (name, bytes, json) in cases {
        let datatype = datatype(name);
        assert_eq!(datatype.decode(bytes).unwrap().to_string(), json);
        assert_eq!(datatype.encode(&datatype.parse(json).unwrap()).unwrap(), bytes, "{json}");
    }
}

#[test]
fn a_short_array_of_fixed_cardinality_is_filled_with_defaults() {
    let lamps = datatype("TwoLamps");
    let lamp =
        |colour, watts| Value::Record(vec![("Colour", Value::Enumerator(colour)), ("Watts", Value::Integer(watts))]);
    let filled = Value::Array(vec![lamp("Blue", 5), lamp("Red", 60)]);
    assert_eq!(lamps.decode(&[0, 0, 0, 1, 4, 5]).unwrap(), filled);
    assert_eq!(lamps.parse(r#"[{"Colour":"Blue","Watts":5}]"#).unwrap(), filled);
    assert_eq!(lamps.encode(&Value::Array(vec![lamp("Blue", 5)])).unwrap(), [0, 0, 0, 2, 3, 5, 1, 60]);
}

#[test]
fn a_tree_of_another_shape_is_refused_and_leaves_the_buffer() {
    let (red, one) = (("Colour", Value::Enumerator("Red")), ("Watts", Value::Integer(1)));
    let lamp = |fields: &[&(&'static str, Value<'static>)]| Value::Record(fields.iter().copied().cloned().collect());
    let light = |name, discriminant, payload| Value::Variant(Box::new(Alternative { name, discriminant, payload }));
    assert_eq!(datatype("Lamp").encode(&lamp(&[&one, &red])).unwrap(), [1, 1]);

    let mut signal = datatype("Signal").parse(r#"{"Flags":7,"Count":1,"Samples":[5,-1],"Last":9}"#).unwrap();
    *signal.get_mut("Count").unwrap() = 2.into();
    for (name, value, kind, path) in [
        ("Lamp", Value::Bool(true), ErrorKind::Mismatch, ""),
        ("Lamp", lamp(&[&red]), ErrorKind::Mismatch, "Watts"),
        ("Lamp", lamp(&[&red, &one, &one]), ErrorKind::Mismatch, ""),
        ("Lamp", lamp(&[&red, &("Watts", 256.into())]), ErrorKind::Mismatch, "Watts"),
        ("Lamp", lamp(&[&("Colour", Value::Enumerator("Pink")), &one]), ErrorKind::Mismatch, "Colour"),
        ("Lamp", lamp(&[&red, &one, &("Volts", 1.into())]), ErrorKind::UnknownMember, "Volts"),
        ("Label", Value::Text("aé".into()), ErrorKind::NotAscii, "[1]"),
        ("Label", Value::Text("abcde".into()), ErrorKind::Length { found: 5, min: 4, max: 4 }, ""),
        ("Light", light("Red", None, None), ErrorKind::Mismatch, "Warning"),
        ("Light", light("Red", Some(2.into()), Some(1.into())), ErrorKind::Discriminant, "Colour"),
        ("Light", light("Pink", None, None), ErrorKind::UnknownMember, "Pink"),
        ("Signal", signal, ErrorKind::StatedLength, "Samples"),
    ] {
        let mut out = vec![1, 2];
        let error = datatype(name).encode_into(&value, &mut out).unwrap_err();
        assert_eq!((error.kind(), &*error.path(), &*out), (kind, path, &[1, 2][..]), "{value}");
    }
}

#[test]
fn an_explanation_has_the_header_of_a_variant() {
    let parts = datatype("Light").explain(&[1, 0, 0, 0, 0, 0, 0, 2, 0, 4, 0]).parts;
    let parts: Vec<_> = parts.iter().map(|part| (part.range.clone(), &*part.path, part.content.clone())).collect();
    let expected = [
        (0..1, "Colour", Content::Value(Value::Enumerator("Red"))),
        (1..4, "", Content::Padding),
        (4..8, "", Content::Length(2)),
        (8..10, "Warning", Content::Value(Value::Integer(4))),
        (10..11, "", Content::Padding),
    ];
    assert_eq!(parts, expected);
}

#[test]
fn depth_false_counts_and_empty_values_meet_the_limits() {
    let nested = |depth: usize| [[0, 0, 0, 1].repeat(depth - 1), vec![0; 4]].concat();
    let tree = datatype("Tree");
    let deepest = tree.decode(&nested(64)).unwrap();
    assert_eq!(tree.encode(&deepest).unwrap(), nested(64));
    assert_eq!(tree.decode(&nested(100_000)).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(tree.decode(&[0x7f, 0xff, 0xff, 0xff]).unwrap_err().kind(), ErrorKind::Truncated);
    assert!(tree.parse(&r#"{"Branches":["#.repeat(100_000)).is_err());
    assert_eq!(datatype("Void").decode(&[]).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_faulty_datatype_that_the_model_leaves_out_has_no_codec() {
    let inputs = Inputs { dirs: vec!["tests/faulty".into()], only: vec!["Sound".into()], ..Inputs::default() };
    let model = Build::new(&inputs).model.unwrap();
    let schema = Schema::new(&model);
    let left_out = model.types.entries().filter(|(_, datatype)| datatype.left_out);
    let errors: Vec<_> = left_out.map(|(id, _)| schema.datatype(id).decode(&[0]).unwrap_err().kind()).collect();
    assert!(errors.len() >= 3 && errors.iter().all(|&kind| kind == ErrorKind::UnknownEncoding), "{errors:?}");
    assert_eq!(schema.find("Sound").unwrap().decode(&[7]), Ok(Value::Integer(7)));
}
