//! Keeps `tests/snapshot/expansion.rs` equal to what the macro writes, so that a change to generated code is a diff.

use std::fs;
use std::path::Path;

use fom_model::model::{Id, PackageId};
use fom_model::{Build, Inputs};

use crate::built::Federation;
use crate::emit::{self, Options};
use crate::fingerprint;
use crate::reuse::Reuse;

#[test]
fn the_snapshot_is_what_the_macro_writes() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/snapshot");
    let build = Build::new(&Inputs { dirs: vec![folder.join("lights").into()], ..Inputs::default() });
    let (model, federation) = (build.model.unwrap(), &Federation::default());
    let reuse = &Reuse::new(&model, &[]).unwrap();
    let tokens =
        emit::model(&model, &build.sources, &Options { identity: 0, krate: None, serde: false, federation, reuse });

    // The hash may differ between releases of Rust.
    let fingerprint = format!("{:016x}", fingerprint::of_packages(&model, false)[PackageId::new(1)]);
    let written = prettyplease::unparse(&syn::parse2(tokens).unwrap()).replace(&fingerprint, "fingerprint");
    let path = folder.join("expansion.rs");
    if std::env::var_os("BLESS").is_some() {
        fs::write(&path, &written).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap().lines().eq(written.lines());
    assert!(is_current, "generated code has changed: run `BLESS=1 cargo test -p fom-macros`, and read the diff");
}
