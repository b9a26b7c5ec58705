//! What a `Default value:` note gives a member.

use fom_model::model::{Literal, Model};
use fom_model::{Build, Severity};

use crate::support::{build, classes, model, property, severities, types, unnamed};

const ROWS: &str = r#"<simpleData name="Length" representation="HLAfloat32BE" units="meter (m)"/>
    <simpleData name="Share" representation="HLAinteger32BE" units="percent"/>"#;

const COLOUR: &str = r#"<enumeratedData name="Colour" representation="HLAoctet"><enumerator name="Black" value="0"/>
    <enumerator name="Red" value="1"/><enumerator name="RedAlert" value="[10..20]"/></enumeratedData>"#;

fn attribute(name: &str, datatype: &str, note: &str) -> (String, String) {
    (
        format!(r#"<attribute name="{name}" dataType="{datatype}" notes="{name}"/>"#),
        format!("<note><label>{name}</label><semantics>Default value: {note}</semantics></note>"),
    )
}

fn with_default(datatype: &str, text: &str) -> (Build, Option<Literal>) {
    let (attribute, note) = attribute("A", datatype, text);
    let class = classes(&format!(r#"<objectClass name="C">{attribute}</objectClass>"#));
    let body = format!("{class}{}{}<notes>{note}</notes>", types("simple", ROWS), types("enumerated", COLOUR));
    let build = build(&[("p/a.xml", unnamed(&body))]);
    let default = property(build.model.as_ref().unwrap(), "C", "A").default;
    (build, default)
}

#[test]
fn a_default_is_a_number_with_its_own_unit_or_an_enumerator() {
    let cases = [
        (
            "Length",
            "0.5|.5|5e-1|0.5 m|0.5m|0.5\u{a0}meters|0.5 (m)|0.5 m (half a step)|0.5. Zero means unknown.|0.5\n\nA remark",
            Literal::Float(0.5),
        ),
        ("Share", "100|100.0|0x64|+100|100%|100 %|100% complete|100\n  percent|`100`", Literal::Integer(100)),
        (
            "Colour",
            "RedAlert|Red\n  Alert|red_alert|15|RedAlert (10)|10 (RedAlert)|Danger (12)",
            Literal::Enumerator(2),
        ),
        ("HLAcount", "-1|0xFFFFFFFF", Literal::Integer(-1)),
        ("HLAboolean", "true|HLAtrue|True (1)|1", Literal::True),
    ];
    for (datatype, texts, expected) in cases {
        for text in texts.split('|') {
            let (build, default) = with_default(datatype, text);
            assert_eq!((default, severities(&build)), (Some(expected), vec![]), "{text}");
        }
    }
}

#[test]
fn a_number_that_is_not_wholly_understood_is_named_and_not_used() {
    let cases = [
        (
            "Length",
            "0,5|1 000|1\u{202f}000|1,000.5|1'000|2 * pi|2\n * pi|2 pi|1/2|1 - 5|5 km|5 (km)|5 (x10)|5 (yd)|5 (thousand)|50%|3 thousand|1e99|−5",
        ),
        ("HLAcount", "1.000|1,000|1_000|2^8|1.5|5 or more|10k|99999999999|3000000000"),
        ("HLAoctet", "-1|256"),
        ("Colour", "7|1,000|-1|Red (10)"),
    ];
    for (datatype, texts) in cases {
        for text in texts.split('|') {
            let (build, default) = with_default(datatype, text);
            assert_eq!((default, severities(&build)), (None, vec![Severity::Warning]), "{text}");
        }
    }
}

#[test]
fn prose_gives_no_default() {
    for (datatype, text) in
        [("Length", "pi"), ("Length", "Not optional"), ("Colour", "Red or Black"), ("Length", "zero")]
    {
        assert_eq!(with_default(datatype, text).1, None, "{text}");
    }
}

/// A class `Base` and its subclass `Sub`, each with attributes of a name, a datatype and a default.
fn family(base: &[(&str, &str, &str)], sub: &[(&str, &str, &str)]) -> Model {
    let write = |rows: &[(&str, &str, &str)]| -> (String, String) {
        rows.iter().map(|(name, datatype, note)| attribute(name, datatype, note)).unzip()
    };
    let ((base, base_notes), (sub, sub_notes)) = (write(base), write(sub));
    let class = classes(&format!(
        r#"<objectClass name="Base">{base}<objectClass name="Sub">{sub}</objectClass></objectClass>"#
    ));
    model(&[(
        "p/a.xml",
        unnamed(&format!("{class}{}<notes>{base_notes}{sub_notes}</notes>", types("enumerated", COLOUR))),
    )])
}

fn leaders(model: &Model) -> Vec<String> {
    let properties = model.properties(model.find_class("Sub").unwrap());
    properties.filter_map(|p| Some(format!("{} {}", p.decl.name, model.property(p.follows?).decl.name))).collect()
}

#[test]
fn a_default_may_be_another_attribute_of_the_same_type() {
    let model = family(
        &[("Kind", "HLAcount", "1"), ("Red", "Colour", "Black"), ("Early", "HLAcount", "Plain")],
        &[
            ("Plain", "HLAcount", "Kind"),
            ("Dotted", "HLAcount", "Base.Kind."),
            ("Chained", "HLAcount", "`HLAobjectRoot.Base.Sub.Plain`"),
            ("Elsewhere", "HLAcount", "Other.Kind"),
            ("Mistyped", "HLAseconds", "Kind"),
            ("Paint", "Colour", "Red"),
            ("Local", "HLAunicodeString", "rtiId"),
        ],
    );
    assert_eq!(leaders(&model), ["Plain Kind", "Dotted Kind", "Chained Plain"]);
}

#[test]
fn attributes_never_follow_in_a_cycle() {
    let rows = [("Tail", "A"), ("A", "B"), ("B", "C"), ("C", "A"), ("Own", "Own"), ("Late", "B")];
    assert_eq!(leaders(&family(&[], &rows.map(|(name, note)| (name, "HLAcount", note)))), ["Tail A", "Late B"]);
}
