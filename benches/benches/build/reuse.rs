//! The check of a site's own module, on the headline model in a crate that is already built.

use std::path::Path;

use fom_conformance::consumer::{Consumer, repository, succeed};
use fom_conformance::corpus;

use crate::builds::{from_clean, syn_cost};
use crate::cost::Cost;
use crate::models::Model;

const RUNS: usize = 5;

const SITE: &str = r#"<objectModel><objects><objectClass name="BaseEntity"><objectClass name="PhysicalEntity">
  <objectClass name="Platform"><objectClass name="Aircraft"><objectClass name="Drone">
    <attribute name="Home" dataType="WorldLocationStruct"/><attribute name="Operator" dataType="HLAunicodeString"/>
  </objectClass></objectClass></objectClass></objectClass></objectClass></objects>
  <interactions><interactionClass name="Recall"><parameter name="Drone" dataType="RTIobjectId"/></interactionClass>
  </interactions></objectModel>"#;

pub fn report(scratch: &Path) {
    let syn = syn_cost(scratch, "check", RUNS);
    println!("| syn's `check` | {syn} | |");

    let user = Consumer::new(scratch, "user", "2024");
    let fom = format!("fom = {{ path = {:?} }}\n", repository().display().to_string());
    user.write(
        "published/Cargo.toml",
        format!("[package]\nname = \"published\"\nedition = \"2024\"\n[dependencies]\n{fom}"),
    );
    user.write("published/src/lib.rs", format!("fom::fom!({});", Model::headline().arguments));
    user.edit("Cargo.toml", "fom = ", "published = { path = \"published\" }\nfom = ");
    user.write("site/Site.xml", SITE);
    let dirs = [&corpus::headline()[..], &["site".into()]].concat();
    let arguments = format!("dirs = {dirs:?}, mappings = {:?}", [corpus::fom("sen-mappings.xml")]);
    let reuse = "reuse = [published::rpr, published::netn, published::link16]";
    user.write("src/lib.rs", format!("fom::fom!({arguments}, {reuse});"));
    succeed(&mut user.cargo("check"));
    Cost::best(RUNS, || from_clean(&user, "check", "user")).report("a site's module, check", syn, "syn's `check`");
}
