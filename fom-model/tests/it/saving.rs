//! The same files, as editors and Windows save them.

use crate::support::{build, faults, model, without_positions};

const MODULE: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
<objects><objectClass><name>HLAobjectRoot</name><objectClass>
<name>Café</name>
<semantics>Tea & more,
on two lines</semantics>
<attribute><name>Seats</name><dataType>HLAcount</dataType></attribute>
</objectClass></objectClass></objects>
</objectModel>
"#;

const MAPPINGS: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<senMapping>
<class name="Café"><property name="seats" writable="true"/></class>
</senMapping>
"#;

const SETTINGS: &str = "{\n\"classes\": {\"p.Café\": {\"checkedProperties\": [\"seats\"]}}\n}\n";

fn module() -> String {
    MODULE.replace('&', "&amp;")
}

#[track_caller]
fn assert_same(what: &str, module: &[u8], mappings: &[u8], settings: &[u8]) {
    let read =
        |module, mappings, settings| model(&[("p/a.xml", module), ("map/m.xml", mappings), ("set/s.json", settings)]);
    let clean_module = self::module();
    let clean = read(clean_module.as_bytes(), MAPPINGS.as_bytes(), SETTINGS.as_bytes());
    let cafe = &clean.classes[clean.find_class("Café").unwrap()];
    assert_eq!((&*cafe.decl.semantics, cafe.properties[0].checked), ("Tea & more,\non two lines", true));
    assert_eq!(without_positions(&read(module, mappings, settings)), without_positions(&clean), "{what}");
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.replace("UTF-8", "UTF-16").encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_kind_of_file_may_have_a_mark_utf16_or_crlf() {
    type Save = fn(&str) -> Vec<u8>;
    let forms: [(&str, Save); 6] = [
        ("UTF-8 with a mark", |text| format!("\u{feff}{text}").into()),
        ("UTF-16 LE", |text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)),
        ("UTF-16 BE", |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
        ("UTF-8 that says UTF-16", |text| text.replace("UTF-8", "utf-16").into()),
        ("CRLF", |text| text.replace('\n', "\r\n").into()),
        ("blank lines around", |text| format!("\n\n{text}\n\n").into()),
    ];
    for (what, save) in forms {
        assert_same(what, &save(&module()), &save(MAPPINGS), &save(SETTINGS));
    }
}

#[test]
fn xml_may_declare_another_encoding() {
    for label in ["ISO-8859-1", "windows-1252"] {
        let save =
            |text: &str| text.replace("UTF-8", label).chars().map(|c| u8::try_from(c).unwrap()).collect::<Vec<_>>();
        assert_same(label, &save(&module()), &save(MAPPINGS), SETTINGS.as_bytes());
    }
    let unmarked = |text: &str| utf16(text, u16::to_le_bytes);
    assert_same("UTF-16 without a mark", &unmarked(&module()), &unmarked(MAPPINGS), SETTINGS.as_bytes());
}

#[test]
fn bytes_in_an_undeclared_encoding_are_refused_at_the_spot() {
    let latin1: Vec<u8> = module().chars().map(|c| u8::try_from(c).unwrap()).collect();
    let build = build(&[("p/a.xml", latin1)]);
    assert_eq!(faults(&build), ["this file is not valid UTF-8 | a.xml \u{fffd}"]);
    assert_eq!(
        build.sources.position(build.diagnostics[0].labels[0].span),
        fom_model::Position { line: 4, column: 10 }
    );
}

#[test]
fn xml_has_many_ways_to_say_the_same() {
    let prefixed =
        module().replace('<', "<h:").replace("<h:/", "</h:").replace("<h:?", "<?").replace("xmlns=", "xmlns:h=");
    let edits = [
        ("HLAcount", "\n  HLAcount\t\n"),
        ("HLAcount", "HLA<!-- a comment -->count"),
        ("HLAcount", "<![CDATA[HLA]]>count"),
        ("HLAcount", "&#72;LA&#x63;ount"),
        ("&amp;", "<![CDATA[&]]>"),
        ("<objectModel", "<!DOCTYPE objectModel SYSTEM \"hla.dtd\" [<!ENTITY a \"b\">]><?editor x?><objectModel"),
        ("<attribute>", "<x:shape xmlns:x=\"urn:x\"><name>Ghost</name></x:shape><attribute xml:lang=\"en\">"),
        ("http://standards.ieee.org/IEEE1516-2010", "http://www.sisostds.org/schemas/IEEE1516-2010"),
        ("http://standards.ieee.org/IEEE1516-2010", "http://www.sisostds.org/schemas/IEEE1516-2009"),
        (" xmlns=\"http://standards.ieee.org/IEEE1516-2010\"", ""),
        ("<attribute><name>Seats</name><dataType>HLAcount</dataType>", "<attribute Name='Seats' datatype='HLAcount'>"),
        ("<attribute>", "<attribute><name/><dataType/></attribute><attribute>"),
        ("</objects>", "</objects><routingSpace name='Geo'><dimension name='X'/></routingSpace>"),
        (
            "</objects>",
            "</objects><synchronizations><synchronizationPoint><remark/></synchronizationPoint></synchronizations>",
        ),
        ("<attribute><name>Seats</name>", "<attribute name=' Seats '>"),
    ];
    for text in edits.map(|(from, to)| module().replace(from, to)).into_iter().chain([prefixed]) {
        assert_same(&text, text.as_bytes(), MAPPINGS.as_bytes(), SETTINGS.as_bytes());
    }
}

#[test]
fn settings_may_have_comments_and_trailing_commas() {
    let settings = SETTINGS.replace("]}", ",],} // the owner decides\n");
    assert_same("JSON with comments", module().as_bytes(), MAPPINGS.as_bytes(), settings.as_bytes());
}

#[test]
fn an_empty_settings_file_does_not_silently_drop_the_checks() {
    assert_eq!(
        faults(&build(&[("p/a.xml", module()), ("set/s.json", String::new())])),
        ["the settings file is empty | s.json "]
    );
}

#[test]
fn a_doctypes_entities_are_never_expanded() {
    let text = module()
        .replace("<objectModel", "<!DOCTYPE objectModel [<!ENTITY t \"HLAcount\">]><objectModel")
        .replace(">HLAcount<", ">&t;<");
    assert_eq!(
        faults(&build(&[("p/a.xml", text)])),
        ["malformed XML: an unknown entity or character reference | a.xml &t;"]
    );
}
