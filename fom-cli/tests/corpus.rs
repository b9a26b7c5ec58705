//! The command on published FOMs. `$FOM_CORPUS` is the directory with `sets.json` and IEEE's schemas.

mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use fom_model::merge::Item;
use fom_model::omt::{Role, Tag, is_privilege};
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

/// The datatypes that modules declare and, by path, the classes outside the MOM with all their members.
///
/// Each has the properties that decide its bytes. A name is without the `_` that makes it an XML name.
fn outline(dirs: Vec<PathBuf>) -> BTreeMap<String, String> {
    fn describe(item: &Item<'_>) -> String {
        let tags = [Tag::Representation, Tag::DataType, Tag::Cardinality, Tag::Size, Tag::Value];
        let members: Vec<_> = item.members.iter().map(describe).collect();
        let properties = tags.map(|tag| item.text_of(&tag).trim_start_matches('_'));
        format!("{} {properties:?} ({})", item.name().trim_start_matches('_'), members.join(", "))
    }
    fn classes(class: &Item<'_>, path: &str, inherited: &str, found: &mut BTreeMap<String, String>) {
        let is_value = |member: &&Item<'_>| *member.tag() != Tag::DirectedInteraction && !is_privilege(member.name());
        let members = inherited.to_owned() + &class.members.iter().filter(is_value).map(describe).collect::<String>();
        for below in class.subclasses.iter().filter(|below| !below.is_manager_below(class)) {
            classes(below, &format!("{path}.{}", below.name()), &members, found);
        }
        found.extend(path.contains('.').then(|| (path.to_owned(), members)));
    }
    let inputs = Inputs { base: corpus(), dirs: dirs.into_iter().map(Into::into).collect(), ..Inputs::default() };
    let written = Written::parse(&Files::read(&inputs), &mut Vec::new());
    let fom = written.merge(&inputs, &mut Vec::new()).unwrap();
    let declared = fom.datatypes.iter().filter(|item| item.owner().module.role != Role::Mim);
    let mut found = declared.map(|item| (item.name().trim_start_matches('_').to_owned(), describe(item))).collect();
    for root in fom.object_root.iter().chain(&fom.interaction_root) {
        classes(root, root.tag().as_str(), "", &mut found);
    }
    found
}

#[test]
fn check_counts_every_set() {
    for (name, dirs, set) in sets() {
        let run = fom(&format!("check --json {dirs}"), &[]).exits(0);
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

/// Merges `dirs` into `out/all.xml`, which must be valid as a module and as a whole FOM, and gives the warnings.
fn merge_validly(site: &Site, dirs: &str, format: &str) -> String {
    let file = site.write("out/all.xml", "").path("out/all.xml");
    let said = fom(&format!("merge {dirs} --format {format} -o"), std::slice::from_ref(&file)).exits(0).stderr;
    for schema in ["DIF", "FDD"] {
        let schema = corpus().join(format!("ieee/{format}/IEEE1516-{schema}-{format}.xsd"));
        Run::of(Command::new("xmllint").args(["--noout", "--schema"]).args([&schema, &file])).exits(0);
    }
    said
}

#[test]
fn every_set_merges_into_a_valid_file_with_the_same_model() {
    for (name, dirs, _) in sets() {
        let mut own_items = outline(dirs.split(' ').map(Into::into).collect());
        own_items.retain(|name, _| !name.starts_with("HLA"));
        for format in ["2010", "2025"] {
            let site = Site::new();
            let said = merge_validly(&site, &dirs, format);
            let changes = &fom(&format!("diff --json --old {dirs} --new"), &[site.path("out")]).json()["changes"];
            for change in changes.as_array().unwrap() {
                let [kind, property, impact] = ["kind", "property", "impact"].map(|field| change[field].as_str());
                let warning = match (format, kind.unwrap(), property, impact.unwrap()) {
                    ("2025", "switch", None, _) => "no such switch",
                    ("2010", "directed interaction", ..) => "no directed interactions",
                    ("2010", _, Some("class"), "source") => "given to each top class",
                    ("2010", _, Some("value required"), _) => "no `valueRequired`",
                    (_, "datatype", None, "safe") if change["name"] == "VerifierIntegerTime" => "no module defines",
                    (_, _, None | Some("datatype" | "element"), "source" | "safe") => "only XML names",
                    _ => panic!("{name} as {format}: {change}"),
                };
                assert!(said.contains(warning), "{name} as {format}: {change} without a warning");
            }
            let read_back = outline(vec![site.path("out")]);
            let is_left_out =
                |item: &str| said.contains("has no Rust form, and") && said.contains(&format!("`{item}`"));
            for (item, was) in own_items.iter().filter(|(item, _)| read_back.contains_key(*item) || !is_left_out(item))
            {
                assert_eq!(read_back.get(item), Some(was), "{name} as {format}");
            }
        }
    }
}

#[test]
fn what_older_editions_and_odd_modules_merge_into_is_valid() {
    let older = fs::read_dir(corpus().join("older")).unwrap().map(|dir| dir.unwrap().path());
    let faults = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/faults")).unwrap();
    let odd = faults.map(|case| case.unwrap().path().join("m")).filter(|dir| dir.is_dir());
    for dir in older.chain(odd) {
        for format in ["2010", "2025"] {
            merge_validly(&Site::new(), &format!("all={}", dir.display()), format);
        }
    }
}

#[test]
fn merge_writes_out_the_standard_types_that_ieees_other_mim_lacks_or_changes() {
    let types = |dir: PathBuf| -> BTreeMap<_, _> {
        outline(vec![dir]).into_iter().filter(|(name, _)| !name.contains('.')).collect()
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
