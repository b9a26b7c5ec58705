//! The command on published FOMs. `$FOM_CORPUS` is the directory with `sets.json` and IEEE's schemas.

mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use fom_model::merge::Item;
use fom_model::omt::{Role, Tag};
use fom_model::{Files, Inputs, Written};
use serde_json::Value;
use support::{Run, Site, assert_has, column, evolved, hla4};

fn corpus() -> PathBuf {
    fs::canonicalize(std::env::var_os("FOM_CORPUS").expect("FOM_CORPUS must be set")).expect("the corpus must exist")
}

/// Runs `fom` in the corpus, with one more argument for each of `paths`.
fn fom(arguments: &str, paths: &[PathBuf]) -> Run {
    Run::of(Site::new().command(arguments).args(paths).current_dir(corpus()))
}

/// Each set's name, directories and entry in `sets.json`.
fn sets() -> Vec<(String, String, Value)> {
    let sets: BTreeMap<String, Value> = serde_json::from_slice(&fs::read(corpus().join("sets.json")).unwrap()).unwrap();
    let dirs = |set: &Value| serde_json::from_value::<Vec<String>>(set["dirs"].clone()).unwrap().join(" ");
    sets.into_iter().map(|(name, set)| (name, dirs(&set), set)).collect()
}

fn messages(arguments: &str, code: i32, severity: &str) -> Vec<String> {
    let found = &fom(&format!("check --json {arguments}"), &[]).exits(code).json()["diagnostics"];
    let all = column(found, "severity").into_iter().zip(column(found, "message"));
    all.filter(|(found, _)| *found == severity).map(|(_, message)| message.to_owned()).collect()
}

/// Every class, datatype and member that modules declare, in order, with the properties that decide its bytes.
fn outline(dirs: Vec<PathBuf>) -> BTreeMap<String, String> {
    fn describe(item: &Item<'_>) -> String {
        let tags = [Tag::Representation, Tag::DataType, Tag::Cardinality, Tag::Size, Tag::Value];
        let below: Vec<_> = item.members.iter().chain(&item.subclasses).map(describe).collect();
        format!("{} {:?} ({})", item.name(), tags.map(|tag| item.text_of(&tag)), below.join(", "))
    }
    let inputs = Inputs { base: corpus(), dirs: dirs.into_iter().map(Into::into).collect(), ..Inputs::default() };
    let written = Written::parse(&Files::read(&inputs), &mut Vec::new());
    let fom = written.merge(&inputs, &mut Vec::new()).unwrap();
    let items = fom.datatypes.iter().chain(&fom.object_root).chain(&fom.interaction_root);
    items
        .filter(|item| item.owner().module.role != Role::Mim)
        .map(|item| (item.name().to_owned(), describe(item)))
        .collect()
}

#[test]
fn check_counts_every_set() {
    for (name, dirs, set) in sets() {
        let run = fom(&format!("check --json {dirs}"), &[]).exits(set["refused"].is_string().into());
        assert_has(&run.stdout, set["refused"].as_str().as_slice());
        if !set["counts"].is_null() {
            assert_eq!(run.json()["counts"], set["counts"], "{name}");
        }
    }
}

#[test]
fn rpr_and_netn_3_pass_evolved_although_netn_tmr_has_a_tag_table_of_its_own() {
    let notes = messages("rpr2/rpr netn3/netn link16/link16 --rules evolved", 0, "note");
    let rows = ["updateReflectTag", "sendReceiveTag", "divestitureRequestTag", "acquisitionRequestTag"];
    assert_eq!(notes, rows.map(|row| format!("`{row}` has a datatype in one module and `NA` in another")));
}

#[test]
fn netn_4_fails_evolved_and_passes_hla4_although_netn_log_omits_a_dependency() {
    let errors = messages("rpr2-2015/rpr netn4/netn --rules evolved", 1, "error").join("\n");
    let expected = [
        "`NETN-BASE.xml` extends the standard `HLAobjectRoot`",
        "class `BaseEntity` differ in their attributes",
        "enumeration `ForceIdentifierEnum8` differ in their enumerators",
    ];
    assert_has(&errors, &expected);
    let notes = messages("rpr2-2015/rpr netn4/netn --rules hla4", 0, "note").join("\n");
    assert_has(&notes, &["`NETN-LOG.xml` uses", "and 2 more from `NETN-ETR.xml` without declaring"]);
}

#[test]
fn the_extended_mim_of_netn_4_passes_evolved() {
    assert_eq!(messages("netn4-merged/netn --rules evolved", 0, "error"), [""; 0]);
}

#[test]
fn the_time_table_of_ivct_hello_world_names_a_type_that_nobody_defines() {
    let errors = messages("ivct-hello/hello --rules evolved", 1, "error");
    assert_eq!(errors, ["no module defines the datatype `VerifierIntegerTime`"; 2]);
}

#[test]
fn a_field_added_to_an_rpr_record_fails_hla4() {
    let site = Site::new();
    let record =
        r#"<fixedRecordData name="WorldLocationStruct"><field name="W" dataType="HLAfloat64BE"/></fixedRecordData>"#;
    site.write(
        "w.xml",
        &hla4(&format!("<dataTypes><fixedRecordDataTypes>{record}</fixedRecordDataTypes></dataTypes>")),
    );
    let run = fom("check rpr2/rpr --rules hla4 --extensions", &[site.path("w.xml")]).exits(1);
    assert_has(&run.stderr, &["`WorldLocationStruct` differ in their fields", "w.xml:1:", "RPR-Base_v2.0.xml:"]);
}

#[test]
fn netn_4_on_rpr_3_reports_every_fault_in_one_run() {
    let errors = messages("rpr3/rpr netn4/netn", 1, "error");
    let expected = [
        "no module defines the datatype `WorldLocationStruct`",
        "no module defines the datatype `WorldLocationStructLengthlessArray`",
        "enumeration `AppearanceAntiCollisionDayNightEnum8` is declared twice",
        "enumeration `AppearanceNVGModeEnum8` is declared twice",
        "the value 1 of `AppearanceNVGModeEnum8` has two names",
        "record `SensorStruct` is declared twice",
        "field `SensorType` of `SensorStruct` is declared twice",
    ];
    assert_has(&errors.join("\n"), &expected);
    assert_eq!(errors.len(), expected.len());
}

#[test]
fn siso_merged_rpr_2_without_a_change() {
    assert_eq!(fom("diff --old rpr2-2015/rpr --new rpr2-2015-merged/rpr", &[]).exits(0).stdout, "no changes\n");
}

#[test]
fn nato_merged_netn_4_with_attributes_in_another_order() {
    let changes =
        &fom("diff --json --old rpr2-2015/rpr netn4/netn --new netn4-merged/netn", &[]).exits(0).json()["changes"];
    assert_eq!(column(changes, "name"), ["BaseEntity", "ORG_Root.OrganizationElement.Unit"]);
    assert_eq!(column(changes, "property"), ["order of the constructor's arguments"; 2]);
}

#[test]
fn every_set_merges_into_a_valid_file_with_the_same_model() {
    for (name, dirs, _) in sets().into_iter().filter(|(.., set)| set["refused"].is_null()) {
        let mut own_items = outline(dirs.split(' ').map(Into::into).collect());
        own_items.retain(|name, _| !name.starts_with("HLA") || name.ends_with("Root"));
        for format in ["2010", "2025"] {
            let site = Site::new();
            let file = site.write("out/all.xml", "").path("out/all.xml");
            let said = fom(&format!("merge {dirs} --format {format} -o"), std::slice::from_ref(&file)).exits(0).stderr;

            let schema = corpus().join(format!("ieee/{format}/IEEE1516-DIF-{format}.xsd"));
            let lint = Run::of(Command::new("xmllint").args(["--noout", "--schema"]).args([schema, file]));
            if name == "trick-ball" {
                // Its own type names, such as `2DPosition`, are not XML names.
                let mut faults = lint.stderr.lines().filter(|line| !line.ends_with("fails to validate"));
                assert!(faults.all(|fault| fault.contains("'2D") && fault.contains("NCName")), "{}", lint.stderr);
            } else {
                lint.exits(0);
            }

            let changes = &fom(&format!("diff --json --old {dirs} --new"), &[site.path("out")]).json()["changes"];
            for (kind, changed) in column(changes, "kind").into_iter().zip(column(changes, "name")) {
                match (format, kind, changed) {
                    ("2025", "switch", "conveyProducingFederate") => assert_has(&said, &["no such switch", changed]),
                    ("2010", "directed interaction", _) => assert_has(&said, &["no directed interactions"]),
                    _ => panic!("{name} as {format}: {kind} {changed} changed"),
                }
            }
            if !said.contains("no directed interactions") {
                let read_back = outline(vec![site.path("out")]);
                assert!(own_items.iter().all(|(item, was)| read_back.get(item) == Some(was)), "{name} as {format}");
            }
        }
    }
}

#[test]
fn merge_writes_out_the_standard_types_that_ieees_other_mim_lacks_or_changes() {
    let types = |dir: PathBuf| -> BTreeMap<_, _> {
        outline(vec![dir]).into_iter().filter(|(name, _)| !name.ends_with("Root")).collect()
    };
    for (module, from, to) in [(evolved as fn(&str) -> String, "2010", "2025"), (hla4, "2025", "2010")] {
        let [source, target] = [from, to].map(|year| types(format!("ieee/{year}").into()));
        let attributes: Vec<_> =
            source.keys().map(|name| format!(r#"<attribute name="A{name}" dataType="{name}"/>"#)).collect();
        let class = format!(r#"<objects><objectClass name="All">{}</objectClass></objects>"#, attributes.concat());
        let site = Site::new();
        site.write("m/all.xml", &module(&class)).write("out/all.xml", "");
        site.fom(&format!("merge m -o out/all.xml --format {to}")).exits(0);

        let needed: BTreeSet<_> =
            source.iter().filter(|(name, is)| target.get(*name) != Some(is)).map(|(name, _)| name).collect();
        assert_eq!(types(site.path("out")).keys().collect::<BTreeSet<_>>(), needed, "{from} to {to}");
    }
}
