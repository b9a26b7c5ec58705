//! `fom merge`.

mod loading;
#[path = "../support/mod.rs"]
mod support;

use support::{Run, Site, assert_has, evolved, hla4};

/// Merges the modules, and gives the run with the XML's indentation removed.
fn merged(modules: &[String], options: &str) -> Run {
    let site = Site::new();
    for (index, module) in modules.iter().enumerate() {
        site.write(&format!("m/{index}.xml"), module);
    }
    let run = site.fom(format!("merge m -o - {options}").trim_end()).exits(0);
    site.write("out/m.xml", &run.stdout).fom("check out --rules hla4").exits(0);
    Run { stdout: run.stdout.lines().map(str::trim).collect(), ..run }
}

fn ship(content: &str) -> String {
    format!(r#"<objects><objectClass name="Ship">{content}</objectClass></objects>"#)
}

#[test]
fn modules_and_extensions_read_back_as_the_same_model() {
    let site = Site::with_examples();
    for format in ["2010", "2025"] {
        let run = site
            .write("out/all.xml", "")
            .fom(&format!("merge fleet port --extensions site -o out/all.xml --format {format}"));
        assert_eq!(run.exits(0).stderr, "");
        assert_has(&site.read("out/all.xml"), &[&format!("IEEE1516-{format}"), "PilotOnBoard", "InQuarantine"]);
        let run = site.fom("diff --old fleet port --old-extensions site --new out --mappings mappings.xml");
        assert_eq!(run.exits(0).stdout, "no changes\n");
    }
}

#[test]
fn every_table_is_kept_in_the_schemas_order() {
    let first = r#"<switches><serviceReporting isEnabled="1"/></switches>
        <serviceUtilization><connect section="4.2" isCallback="false" isUsed="false"/></serviceUtilization>
        <tags><sendReceiveTag dataType="NA"/></tags><time><lookahead dataType="HLAfloat64Time"/></time>
        <updateRates><updateRate name="Slow" rate="2"/></updateRates>
        <modelIdentification><name>One</name><other>By us</other></modelIdentification>"#;
    let second = r#"<switches><autoProvide/></switches>
        <serviceUtilization><connect section="4.2" isCallback="false" isUsed="true"/></serviceUtilization>
        <tags><sendReceiveTag dataType="HLAcount"/></tags>
        <dimensions><dimension name="Band" upperBound="8"/></dimensions>
        <synchronizations><synchronizationPoint label="Go"/></synchronizations>
        <transportations><transportation name="Fast" reliable="No"/></transportations>"#;
    let expected = [
        "<identification>One</identification>",
        "<identification>1.xml</identification></reference><other>By us</other></modelIdentification>\
        <serviceUtilization><connect section=\"4.2\" isCallback=\"false\" isUsed=\"true\"/></serviceUtilization><objects>",
        "</objects><interactions>",
        "</interactions><dimensions><dimension><name>Band</name><upperBound>8</upperBound></dimension></dimensions>\
        <time><lookahead><dataType>HLAfloat64Time</dataType></lookahead></time>\
        <tags><sendReceiveTag><dataType>HLAcount</dataType></sendReceiveTag></tags>\
        <synchronizations><synchronizationPoint><label>Go</label></synchronizationPoint></synchronizations>\
        <transportations>",
        "<transportation><name>Fast</name><reliable>No</reliable></transportation></transportations>\
        <switches><autoProvide isEnabled=\"false\"/>",
        "<serviceReporting isEnabled=\"true\"/><exceptionReporting",
        "</switches><updateRates><updateRate><name>Slow</name><rate>2</rate></updateRate></updateRates></objectModel>",
    ];
    assert_has(&merged(&[evolved(first), evolved(second)], "").stdout, &expected);
}

#[test]
fn rows_that_disagree_are_a_warning() {
    let module = |value| {
        evolved(&format!(
            r#"<switches><autoProvide isEnabled="{value}"/></switches>
            <updateRates><updateRate name="Slow" rate="{value}"/></updateRates>"#
        ))
    };
    let run = merged(&[module(1), module(0)], "");
    assert_has(&run.stderr, &["disagree on `autoProvide`", "disagree on `Slow`", "m/0.xml", "m/1.xml"]);
    assert_has(&run.stdout, &["isEnabled=\"true\"", "<rate>1</rate>"]);
}

#[test]
fn notes_with_one_label_stay_apart() {
    let module = |attribute, default| {
        let note = format!(r#"<notes><note label="N" semantics="Default value: {default}"/></notes>"#);
        evolved(&(ship(&format!(r#"<attribute name="{attribute}" dataType="HLAcount" notes="N"/>"#)) + &note))
    };
    let expected = [
        "<attribute noteReferences=\"N\"><name>Speed",
        "<attribute noteReferences=\"N_2\"><name>Draft",
        "<label>N_2</label><semantics>Default value: 7",
    ];
    assert_has(&merged(&[module("Speed", 5), module("Draft", 7)], "--format 2025").stdout, &expected);
}

#[test]
fn it_says_what_2010_cannot_hold() {
    let class = ship(
        r#"<directedInteraction name="HLAinteractionRoot.Hail"/><dimensions><dimension>Band</dimension></dimensions>
        <attribute name="Escort" dataType="ShipName" valueRequired="true"/>"#,
    );
    let rest = r#"<dimensions><dimension name="Band" inputDataDescription="A frequency">
        <inputDataTypes><dataType>HLAcount</dataType></inputDataTypes></dimension></dimensions>
        <switches><allowRelaxedDDM isEnabled="true"/></switches>
        <dataTypes><referenceDataTypes><referenceDataType name="ShipName" representation="HLAunicodeString"
        referenceClass="HLAobjectRoot.Ship" referencedAttribute="Escort"/></referenceDataTypes></dataTypes>"#;
    let modules = [hla4(&(class + rest))];
    let Run { stdout, stderr, .. } = merged(&modules, "--format 2010");
    let lost = ["directed interactions", "valueRequired", "of a class", "no description", "reference types", "switch"];
    assert_has(&stderr, &lost);
    assert_has(
        &stdout,
        &["<dimensions><dimension>Band</dimension></dimensions><transportation>", "<arrayData><name>ShipName"],
    );
    assert_has(&stdout, &["<name>Band</name><dataType>HLAcount</dataType></dimension>"]);

    let native = merged(&modules, "--format 2025");
    assert_eq!(native.stderr, "");
    assert_has(&native.stdout, &["</directedInteraction><dimensions>", "<valueRequired>", "<referenceDataType>"]);
}

#[test]
fn a_standard_type_of_the_other_edition_is_written_out() {
    let modules = [evolved(&ship(
        r#"<attribute name="Crew" dataType="HLAunsignedInteger16BE"/>
        <attribute name="Peers" dataType="HLAhandleList"/>"#,
    ))];
    let declares = |format| {
        let xml = merged(&modules, format).stdout;
        ["HLAunsignedInteger16BE", "HLAhandleList", "HLAhandle", "HLAbyte"]
            .map(|name| xml.contains(&format!("<name>{name}<")))
    };
    assert_eq!(declares("--format 2010"), [true, false, false, false]);
    assert_eq!(declares("--format 2025"), [false, true, true, false]);
}

#[test]
fn included_fields_are_written_out() {
    let module = r#"<dataTypes><fixedRecordDataTypes><fixedRecordData name="Flat"><field name="X"/></fixedRecordData>
        <fixedRecordData name="Solid" include="Flat"><field name="Z"/></fixedRecordData>
        </fixedRecordDataTypes></dataTypes>"#;
    let run = merged(&[evolved(module)], "");
    assert_has(&run.stdout, &["<name>Solid</name><field><name>X</name><dataType>NA</dataType></field><field><name>Z<"]);
    assert_has(&run.stderr, &["no format has `<include>`"]);
}

#[test]
fn text_stays_text() {
    let run = merged(&[evolved(&ship("<semantics>a &lt;b&gt; &amp; ]]&gt; é&#1;</semantics>"))], "");
    assert_has(&run.stdout, &["<semantics>a &lt;b&gt; &amp; ]]&gt; é\u{fffd}</semantics>"]);
}

#[test]
fn only_leaves_out_what_the_code_does_not_have() {
    let xml = Site::with_examples().fom("merge fleet port --only WeatherStation -o -").exits(0).stdout;
    let has =
        ["WeatherStation", "Bearing", "Vessel", "Distress", "Route"].map(|name| xml.contains(&format!(">{name}<")));
    assert_eq!(has, [true, true, false, false, false]);
}

#[test]
fn a_failed_run_leaves_the_output_untouched() {
    let site = Site::with_examples();
    site.write("all.xml", "as it was");
    site.fom("merge port -o all.xml").exits(1);
    site.fom("merge fleet port --extensions site --rules hla4 -o all.xml").exits(1);
    assert_eq!(site.read("all.xml"), "as it was");

    assert_has(&site.fom("merge fleet -o none/all.xml").exits(2).stderr, &["cannot write `none/all.xml`"]);
}
