//! Each restriction on combining modules, obeyed and broken.

use fom_model::Rules::{self, Evolved, Hla4, Union};
use fom_model::{Argument, Build, File, Files, Inputs, Severity};

/// Builds modules named `a.xml`, `b.xml` and so on from their tables.
fn build(rules: Rules, primary: Option<&str>, kind: &str, modules: &[&str]) -> Build {
    let file = |(letter, tables)| File {
        path: format!("{letter}.xml").into(),
        argument: Argument::Dir(0),
        bytes: format!(r#"<objectModel name="{letter}" type="{kind}">{tables}</objectModel>"#).into_bytes(),
    };
    let found = ('a'..).zip(modules).map(file).collect();
    let files = Files { found, primary: primary.map(Into::into), ..Files::default() };
    Build::from_files(&Inputs { dirs: vec!["test".into()], rules, ..Inputs::default() }, &files)
}

/// Each error as its message and the files that it points into, in name order. FOMs and SOMs must agree.
fn errors(rules: Rules, primary: Option<&str>, modules: &[&str]) -> Vec<(String, Vec<String>)> {
    let [fom, som] = ["FOM", "SOM"].map(|kind| {
        let Build { sources, model, diagnostics } = build(rules, primary, kind, modules);
        let errors = diagnostics.into_iter().filter(fom_model::Diagnostic::is_error).map(|error| {
            let mut files: Vec<_> = error.labels.iter().map(|at| sources[at.span.file].display_path()).collect();
            files.sort();
            (error.message, files)
        });
        let errors: Vec<_> = errors.collect();
        assert_eq!(model.is_some(), errors.is_empty());
        errors
    });
    assert_eq!(fom, som);
    fom
}

#[track_caller]
fn passes(rules: Rules, modules: &[&str]) {
    assert_eq!(errors(rules, None, modules), []);
}

#[track_caller]
fn fails_in(errors: &[(String, Vec<String>)], message: &str, files: &[&str]) {
    let [(found, places)] = errors else { panic!("expected one error, found {errors:#?}") };
    assert!(found.contains(message), "{found}");
    assert_eq!(places, files);
}

#[track_caller]
fn fails(rules: Rules, modules: &[&str; 2], message: &str) {
    fails_in(&errors(rules, None, modules), message, &["a.xml", "b.xml"]);
}

/// A module may be repeated, but not with `from` replaced by `to`, although the union allows that.
#[track_caller]
fn must_be_identical(rule_sets: &[Rules], module: &str, (from, to): (&str, &str), message: &str) {
    let changed = module.replace(from, to);
    passes(Union, &[module, &changed]);
    for &rules in rule_sets {
        passes(rules, &[module, module]);
        fails(rules, &[module, &changed], message);
    }
}

fn class(name: &str, content: &str) -> String {
    format!(r#"<objects><objectClass name="{name}">{content}</objectClass></objects>"#)
}

fn interaction(name: &str, content: &str) -> String {
    format!(r#"<interactions><interactionClass name="{name}">{content}</interactionClass></interactions>"#)
}

fn types(table: &str, rows: &str) -> String {
    format!("<dataTypes><{table}>{rows}</{table}></dataTypes>")
}

fn record(fields: &str) -> String {
    types("fixedRecordDataTypes", &format!(r#"<fixedRecordData name="Point">{fields}</fixedRecordData>"#))
}

fn colours(enumerators: &str) -> String {
    let row = format!(r#"<enumeratedData name="Colour" representation="HLAoctet">{enumerators}</enumeratedData>"#);
    types("enumeratedDataTypes", &row)
}

fn variant(encoding: &str, enumerator: &str, name: &str) -> String {
    let row = format!(
        r#"<variantRecordData name="Paint" discriminant="Kind" dataType="Colour" encoding="{encoding}">
        <alternative enumerator="{enumerator}" name="{name}" dataType="HLAcount"/></variantRecordData>"#
    );
    colours(&[RED, BLUE].concat()) + &types("variantRecordDataTypes", &row)
}

const BOTH: &[Rules] = &[Evolved, Hla4];
const HEADER: &str = "<sharing>Publish</sharing><semantics>It is so.</semantics>";
const SPEED: &str = r#"<attribute name="Speed" dataType="HLAcount" ownership="Divest" semantics="How fast."/>"#;
const DRAFT: &str = r#"<attribute name="Draft" dataType="HLAcount"/>"#;
const TARGET: &str = r#"<parameter name="Target" dataType="HLAcount" semantics="At whom."/>"#;
const ROUNDS: &str = r#"<parameter name="Rounds" dataType="HLAcount"/>"#;
const X: &str = r#"<field name="X" dataType="HLAcount"/>"#;
const Y: &str = r#"<field name="Y" dataType="HLAcount"/>"#;
const RED: &str = r#"<enumerator name="Red" value="1"/>"#;
const BLUE: &str = r#"<enumerator name="Blue" value="2"/>"#;
const TAGS: &str = r#"<tags><updateReflectTag dataType="HLAcount"/><sendReceiveTag dataType="HLAbyte"/></tags>"#;
const SWITCHES: &str = r#"<switches><autoProvide isEnabled="true"/><serviceReporting isEnabled="false"/></switches>"#;

#[test]
fn classes_and_interactions_are_identical() {
    must_be_identical(BOTH, &class("Ship", HEADER), ("Publish", "Subscribe"), "class `Ship` differ in `<sharing>`");
    must_be_identical(BOTH, &interaction("Fire", HEADER), ("Publish", "Neither"), "`Fire` differ in `<sharing>`");
}

#[test]
fn scaffolding_needs_a_full_definition() {
    for declare in [class, interaction] {
        passes(Evolved, &[&declare("Thing", ""), &declare("Thing", HEADER)]);
        passes(Evolved, &[&declare("Thing", "<semantics/>"), &declare("Thing", HEADER)]);
        fails(Evolved, &[&declare("Thing", ""), &declare("Thing", "")], "no module gives a full definition");
    }
}

#[test]
fn scaffolding_places_a_subclass() {
    let special = class("Ship", &format!(r#"<objectClass name="Special">{HEADER}</objectClass>"#));
    let model = build(Evolved, None, "FOM", &[&class("Ship", &[HEADER, SPEED].concat()), &special]).model.unwrap();
    let special = model.find_class("Ship.Special").unwrap();
    assert!(model.properties(special).any(|property| property.decl.name == "Speed"));
}

#[test]
fn members_are_identical() {
    must_be_identical(BOTH, &class("Ship", SPEED), ("Divest", "Acquire"), "`Speed` of `Ship` differ in `<ownership>`");
    let fire = interaction("Fire", TARGET);
    fails(Evolved, &[&fire, &fire.replace("HLAcount", "HLAbyte")], "parameter `Target` of `Fire`");
}

#[test]
fn member_sets_are_identical_until_hla4() {
    let ships = [class("Ship", SPEED), class("Ship", &[SPEED, DRAFT].concat())];
    let fires = [interaction("Fire", &[TARGET, ROUNDS].concat()), interaction("Fire", TARGET)];
    for ([a, b], message) in [(&ships, "differ in their attributes"), (&fires, "differ in their parameters")] {
        fails(Evolved, &[a, b], message);
        passes(Hla4, &[a, b]);
    }
    passes(Evolved, &[&ships[1], &class("Ship", &[DRAFT, SPEED].concat())]);
}

#[test]
fn the_lexicon_is_identical_but_for_its_layout() {
    let (ship, fire) = (class("Ship", &[HEADER, SPEED].concat()), interaction("Fire", &[HEADER, TARGET].concat()));
    for (module, text) in [(&ship, "is so"), (&ship, "How fast"), (&fire, "is so"), (&fire, "At whom")] {
        must_be_identical(BOTH, module, (text, "otherwise"), "differ in `<semantics>`");
        passes(Evolved, &[module, &module.replace(text, &text.replace(' ', "\n   "))]);
    }
}

#[test]
fn what_is_left_out_has_no_opinion_only_in_hla4() {
    let modules = [&*class("Ship", HEADER), &class("Ship", "<sharing>Publish</sharing>")];
    fails(Evolved, &modules, "differ in `<semantics>`");
    passes(Hla4, &modules);
}

#[test]
fn only_the_primary_module_extends_the_mom() {
    let extensions = [
        class("HLAmanager", &format!(r#"<objectClass name="HLAfederate">{SPEED}</objectClass>"#)),
        class("HLAmanager", &format!(r#"<objectClass name="Site">{HEADER}</objectClass>"#)),
        class("HLAobjectRoot", SPEED),
        interaction("HLAmanager", TARGET),
        interaction("HLAinteractionRoot", TARGET),
    ];
    for extension in &extensions {
        assert_eq!(errors(Evolved, Some("b.xml"), &["", extension]), []);
        assert_eq!(errors(Evolved, Some("a.xml"), &[extension, extension]), []);
        fails_in(&errors(Evolved, Some("a.xml"), &["", extension]), "not the primary module", &["a.xml", "b.xml"]);
        fails_in(&errors(Evolved, None, &[extension]), "not the primary module", &["a.xml", "a.xml"]);
        passes(
            Evolved,
            &[&format!("<modelIdentification><name>HLAstandardMIM</name></modelIdentification>{extension}")],
        );
        passes(Hla4, &[extension]);
    }
}

#[test]
fn any_module_may_repeat_the_mom() {
    let privilege = class("HLAobjectRoot", r#"<attribute name="HLAprivilegeToDeleteObject" dataType="HLAtoken"/>"#);
    passes(Evolved, &[&privilege, &class("HLAmanager", r#"<objectClass name="HLAfederate"/>"#)]);
}

#[test]
fn dimensions_are_identical() {
    let module = r#"<dimensions><dimension name="Band" dataType="HLAcount" upperBound="8"/></dimensions>"#;
    must_be_identical(BOTH, module, ("8", "9"), "dimension `Band` differ in `<upperBound>`");
}

#[test]
fn synchronization_points_are_identical() {
    let module = r#"<synchronizations><synchronizationPoint label="Go" capability="Achieve"/></synchronizations>"#;
    must_be_identical(BOTH, module, ("Achieve", "Register"), "synchronization point `Go`");
}

#[test]
fn transportations_are_identical() {
    let module = r#"<transportations><transportation name="Fast" reliable="No" semantics="UDP"/></transportations>"#;
    must_be_identical(BOTH, module, ("UDP", "RDMA"), "transportation `Fast`");
}

#[test]
fn update_rates_are_identical() {
    let module = r#"<updateRates><updateRate name="Slow" rate="1.5"/></updateRates>"#;
    must_be_identical(BOTH, module, ("1.5", "2.5"), "update rate `Slow`");
}

#[test]
fn notes_are_identical_until_hla4() {
    let module = r#"<notes><note label="N1" semantics="Mind this."/></notes>"#;
    must_be_identical(&[Evolved], module, ("this", "that"), "note `N1`");
    passes(Hla4, &[module, &module.replace("this", "that")]);
}

#[test]
fn the_time_tag_and_switch_tables_are_identical() {
    let time = r#"<time><timeStamp dataType="HLAinteger64Time"/></time>"#;
    must_be_identical(BOTH, time, ("integer", "float"), "`logicalTime` differ in `<dataType>`");
    must_be_identical(BOTH, TAGS, ("HLAcount", "HLAindex"), "`updateReflectTag` differ in `<dataType>`");
    must_be_identical(BOTH, SWITCHES, ("true", "false"), "switch `autoProvide`");
    passes(Evolved, &[SWITCHES, &SWITCHES.replace("true", "1").replace(r#"isEnabled="false""#, "")]);
}

#[test]
fn an_empty_table_contradicts_nothing() {
    for &rules in BOTH {
        passes(rules, &[TAGS, "<tags/>", SWITCHES, "<switches/><time/>"]);
    }
}

#[test]
fn a_partial_table_passes_only_hla4() {
    let partial_tags = r#"<tags><updateReflectTag dataType="HLAcount"/></tags>"#;
    for modules in [[SWITCHES, r#"<switches><autoProvide isEnabled="true"/></switches>"#], [TAGS, partial_tags]] {
        fails(Evolved, &modules, "tables differ in their rows");
        passes(Hla4, &modules);
    }
}

#[test]
fn a_row_of_na_against_a_filled_one_is_a_note() {
    let found = build(Evolved, None, "FOM", &[TAGS, &TAGS.replace("HLAbyte", "NA")]).diagnostics;
    assert_eq!(found.iter().map(|note| (note.severity, note.labels.len())).collect::<Vec<_>>(), [(Severity::Note, 2)]);
}

#[test]
fn datatypes_are_identical() {
    let simple = types("simpleDataTypes", r#"<simpleData name="Depth" representation="HLAoctet" accuracy="perfect"/>"#);
    must_be_identical(BOTH, &simple, ("perfect", "rough"), "`Depth` differ in `<accuracy>`");
    must_be_identical(BOTH, &record(X), (X, &[X, Y].concat()), "record `Point` differ in their fields");
    must_be_identical(BOTH, &record(X), (X, Y), "record `Point` differ in their fields");
}

#[test]
fn a_copy_of_a_standard_type_is_identical() {
    let copy = types("simpleDataTypes", r#"<simpleData name="HLAcount" representation="HLAinteger32BE" units="NA"/>"#);
    for &rules in BOTH {
        passes(rules, &[&copy]);
        fails_in(&errors(rules, None, &[&copy.replace("32", "16")]), "`HLAcount`", &["a.xml", "standard MIM"]);
    }
}

#[test]
fn enumerations_grow_in_hla4() {
    fails(Evolved, &[&colours(RED), &colours(BLUE)], "differ in their enumerators");
    passes(Hla4, &[&colours(RED), &colours(BLUE)]);

    let more_red = colours(&RED.replace('1', "3"));
    fails(Evolved, &[&colours(RED), &more_red], "differ in `<value>`");
    passes(Hla4, &[&colours(RED), &more_red]);
    fails(Hla4, &[&colours(RED), &colours(&BLUE.replace('2', "1"))], "has two names");
}

#[test]
fn only_extendable_variants_grow_in_hla4() {
    const EXTENDABLE: &str = "HLAextendableVariantRecord";
    let plain = variant("HLAvariantRecord", "Red", "Gloss");
    fails(Hla4, &[&plain, &variant("HLAvariantRecord", "Blue", "Matt")], "differ in their alternatives");
    fails(Hla4, &[&plain, &variant("HLAvariantRecord", "Blue", "Gloss")], "differ in `<enumerator>`");

    let extendable = variant(EXTENDABLE, "Red", "Gloss");
    passes(Hla4, &[&extendable, &variant(EXTENDABLE, "Blue", "Matt")]);
    passes(Hla4, &[&extendable, &variant(EXTENDABLE, "Blue", "Gloss")]);
    fails(Evolved, &[&extendable, &variant(EXTENDABLE, "Blue", "Matt")], "differ in their alternatives");
    fails(Hla4, &[&extendable, &variant(EXTENDABLE, "Red", "Matt")], "chooses two alternatives");
    fails(Hla4, &[&extendable, &variant(EXTENDABLE, "HLAother", "Matt")], "uses `HLAother`");
}

#[test]
fn what_a_table_refers_to_is_defined() {
    let user = class("Ship", r#"<attribute name="Speed" dataType="HLAcount" dimensions="Band"/>"#);
    passes(Evolved, &[&user, r#"<dimensions><dimension name="Band"/></dimensions>"#]);
    fails_in(&errors(Evolved, None, &[&user]), "no module defines the dimension `Band`", &["a.xml"]);
    fails_in(&errors(Hla4, None, &[&TAGS.replace("HLAbyte", "Stamp")]), "the datatype `Stamp`", &["a.xml"]);
}
