//! Finding files on disk.

use std::fs;

use fom_model::{Argument, Build, DiagnosticKind, Files, Inputs};

use crate::support::faults;

#[test]
fn a_directory_gives_its_xml_files_in_name_order_and_each_file_has_one_role() {
    let root = tempfile::tempdir().unwrap();
    let dir = root.path().join("My FOM 2.0");
    fs::create_dir_all(dir.join("nested.xml")).unwrap();
    for name in ["b.XML", "a b.xml", "site.xml", "notes.txt", ".#a b.xml", "nested.xml/c.xml"] {
        fs::write(dir.join(name), "<objectModel/>").unwrap();
    }
    fs::write(dir.join("m.xml"), "<senMapping/>").unwrap();
    let inputs = Inputs {
        base: root.path().into(),
        dirs: vec!["My FOM 2.0/".into()],
        mappings: vec!["My FOM 2.0/m.xml".into()],
        extensions: vec!["./My FOM 2.0/../My FOM 2.0/site.xml".into()],
        ..Inputs::default()
    };
    let files = Files::read(&inputs).found;
    let found: Vec<_> =
        files.iter().map(|file| (file.path.file_name().unwrap().to_str().unwrap(), file.argument)).collect();
    assert_eq!(
        found,
        [
            ("m.xml", Argument::Mappings(0)),
            ("site.xml", Argument::Extension(0)),
            ("a b.xml", Argument::Dir(0)),
            ("b.XML", Argument::Dir(0)),
        ]
    );
    assert_eq!(Build::new(&inputs).model.unwrap().packages.last().unwrap().name.bare(), "my_fom_2_0");
}

/// The build of `dirs` in a folder with these files.
fn build_in(files: &[(&str, &str)], dirs: &[&str], mappings: &[&str]) -> Build {
    let root = tempfile::tempdir().unwrap();
    fs::create_dir(root.path().join("d")).unwrap();
    for (name, text) in files {
        fs::write(root.path().join("d").join(name), text).unwrap();
    }
    let (dirs, mappings) = (dirs.iter().map(Into::into).collect(), mappings.iter().map(Into::into).collect());
    Build::new(&Inputs { base: root.path().into(), dirs, mappings, ..Inputs::default() })
}

fn read(build: &Build) -> Vec<String> {
    assert_eq!(faults(build), [""; 0]);
    build.sources.iter().filter(|source| source.argument.is_some()).map(|source| source.file_name().into()).collect()
}

#[test]
fn an_entry_may_be_one_file_which_names_its_package() {
    let files = [("My-Fleet.xml", "<objectModel/>"), ("pom.xml", "<project/>"), ("old.fed", "(FED)")];
    let build = build_in(&files, &["d/My-Fleet.xml", "d/old.fed"], &[]);
    assert_eq!(read(&build), ["My-Fleet.xml", "old.fed"]);
    let packages = build.model.unwrap().packages;
    assert_eq!(packages.iter().map(|package| package.name.bare()).collect::<Vec<_>>(), ["hla", "my_fleet", "old"]);
    assert!(faults(&build_in(&files[..1], &["d", "d/My-Fleet.xml"], &[]))[0].starts_with("there is no FOM module in"));
}

#[test]
fn a_directory_gives_fed_files_only_if_it_has_no_xml_module() {
    let files = [("a.FED", "(FED)"), ("m.xml", "<senMapping/>"), ("a.omt", "(DIF)"), ("b.xml", "<objectModel/>")];
    assert_eq!(read(&build_in(&files, &["d"], &["d/m.xml"])), ["b.xml", "m.xml"]);
    assert_eq!(read(&build_in(&files[..3], &["d"], &["d/m.xml"])), ["a.FED", "m.xml"]);
}

#[test]
fn an_omt_file_is_named_as_such() {
    for (name, entry) in [("a.omt", "d"), ("a.OMD", "d"), ("a.omd", "d/a.omd")] {
        let found = faults(&build_in(&[(name, "(DIF HLA-OMT v1.3 (TYPE Single))")], &[entry], &[]));
        assert!(
            matches!(&found[..], [one] if one.ends_with("is in HLA 1.3's OMT format, which is not read")),
            "{found:?}"
        );
    }
    assert_eq!(read(&build_in(&[("a.omt", "<objectModel/>")], &["d/a.omt"], &[])), ["a.omt"]);
}

#[cfg(unix)]
#[test]
fn a_broken_link_is_named_as_such() {
    let root = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("gone", root.path().join("a.xml")).unwrap();
    for entry in [".", "a.xml", "a.xml/inner"] {
        let build = Build::new(&Inputs { base: root.path().into(), dirs: vec![entry.into()], ..Inputs::default() });
        assert!(faults(&build)[0].ends_with(" is a broken link to `gone`"), "{:?}", faults(&build));
        assert_eq!(build.diagnostics[0].kind, DiagnosticKind::Unreadable);
    }
}
