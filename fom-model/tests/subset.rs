//! The current FOM subset, grown as on the slides: ships first, special ships a year later.

use std::fs;
use std::path::PathBuf;

use fom_model::{CurrentSubset, Rules};
use tempfile::TempDir;

const SHIP: &str = r#"<objectClass name="Ship" sharing="Publish"><attribute name="Speed"/></objectClass>"#;
const SPECIAL: &str = r#"<objectClass name="Ship"><objectClass name="Special" sharing="Publish"/></objectClass>"#;
const WEATHER: &str = r#"<objectClass name="Weather" sharing="Publish"/>"#;
const OTHER_SHIP: &str = r#"<objectClass name="Ship" sharing="Publish"><attribute name="Draft"/></objectClass>"#;
const MOM: &str = r#"<objectClass name="HLAmanager"><attribute name="Site"/></objectClass>"#;

struct Disk(TempDir);

impl Disk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A module with a dependency that nothing meets, which an RTI disregards.
    fn module(&self, name: &str, classes: &str) -> PathBuf {
        let reference = "<reference><type>Dependency</type><identification>Absent</identification></reference>";
        let tables = format!("<modelIdentification>{reference}</modelIdentification><objects>{classes}</objects>");
        let path = self.0.path().join(name).with_extension("xml");
        fs::write(&path, format!("<objectModel>{tables}</objectModel>")).unwrap();
        path
    }

    fn create(&self, rules: Rules, primary: &str) -> CurrentSubset {
        CurrentSubset::create(rules, self.module("primary", primary), &[]).unwrap()
    }
}

fn classes(subset: &CurrentSubset) -> Vec<String> {
    subset.model().classes.iter().skip(1).map(|class| class.path.clone()).collect()
}

#[test]
fn it_grows_as_federates_join() {
    let disk = Disk::new();
    let [ship, weather, special] =
        [("ship", SHIP), ("weather", WEATHER), ("special", SPECIAL)].map(|(name, classes)| disk.module(name, classes));
    let mut subset = CurrentSubset::create(Rules::Evolved, &ship, &[&weather]).unwrap();
    assert_eq!(classes(&subset), ["Ship", "Weather"]);
    assert!(subset.model().find_datatype("HLAboolean").is_ok());

    subset.join(&[&ship, &special]).unwrap();
    assert_eq!(classes(&subset), ["Ship", "Ship.Special", "Weather"]);
    assert_eq!(subset.modules().collect::<Vec<_>>(), [&ship, &weather, &special]);
}

#[test]
fn a_join_that_conflicts_changes_nothing() {
    let disk = Disk::new();
    let mut subset = disk.create(Rules::Evolved, SHIP);
    let before = subset.model().clone();
    let weather = disk.module("weather", WEATHER);
    let refusal = subset.join(&[&weather, &disk.module("other", OTHER_SHIP)]).unwrap_err().to_string();
    assert!(refusal.contains("primary.xml:1:") && refusal.contains("other.xml:1:"), "{refusal}");
    assert!(subset.join(&[&weather, &disk.0.path().join("missing.xml")]).is_err());
    assert_eq!((subset.model(), subset.modules().count()), (&before, 1));

    subset.join(&[weather]).unwrap();
    assert_eq!(classes(&subset), ["Ship", "Weather"]);
}

#[test]
fn hla4_lets_a_join_add_attributes() {
    let disk = Disk::new();
    let mut subset = disk.create(Rules::Hla4, SHIP);
    subset.join(&[disk.module("other", OTHER_SHIP)]).unwrap();
    let ship = &subset.model().classes[subset.model().find_class("Ship").unwrap()];
    assert_eq!(ship.properties.iter().map(|property| &property.decl.name).collect::<Vec<_>>(), ["Speed", "Draft"]);
}

#[test]
fn scaffolding_cannot_come_before_its_full_definition() {
    let disk = Disk::new();
    let refusal = disk.create(Rules::Evolved, WEATHER).join(&[disk.module("special", SPECIAL)]).unwrap_err();
    assert!(refusal.to_string().contains("no module gives a full definition of class `Ship`"), "{refusal}");
}

#[test]
fn only_the_primary_module_extends_the_mom() {
    let disk = Disk::new();
    let (mom, ship) = (disk.module("mom", MOM), disk.module("ship", SHIP));
    assert!(CurrentSubset::create(Rules::Evolved, &mom, &[&ship]).is_ok());
    assert!(CurrentSubset::create(Rules::Evolved, &ship, &[&mom]).is_err());
    assert!(disk.create(Rules::Evolved, SHIP).join(&[&mom]).is_err());
}

#[test]
fn what_is_loaded_stays_when_its_file_changes() {
    let disk = Disk::new();
    let mut subset = disk.create(Rules::Evolved, SHIP);
    assert!(subset.join(&[disk.module("primary", MOM)]).is_err());
    subset.join(&[disk.module("special", SPECIAL)]).unwrap();
    assert_eq!(classes(&subset), ["Ship", "Ship.Special"]);
}
