//! Finding files on disk.

use std::fs;

use fom_model::{Argument, Build, Files, Inputs};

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
