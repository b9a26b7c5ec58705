//! Modules as files, which is how the C++ API takes them.

use std::borrow::Cow;
use std::{fs, io};

use fom_evolved::{Quirk, Vendor};
use tempfile::TempDir;

use crate::module::Module;

const ROOT: &str = ">HLAobjectRoot</name>";
const PRIVILEGE: &str = "<attribute><name>HLAprivilegeToDeleteObject</name>\
    <transportation>HLAreliable</transportation><order>TimeStamp</order></attribute>";

/// Files that last until this is dropped.
pub(super) struct Files {
    pub paths: Vec<String>,
    _folder: TempDir,
}

impl Files {
    pub fn write(vendor: &Vendor, modules: &[Module]) -> io::Result<Self> {
        let folder = tempfile::tempdir()?;
        let mut paths = Vec::new();
        for (index, module) in modules.iter().enumerate() {
            // The name shows in the RTI's messages. Some RTIs read a path as a URL, or go by its extension.
            let stem =
                module.name.trim_end_matches(".xml").replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
            let path = folder.path().join(format!("{index}-{stem:.100}.xml"));
            let xml = if vendor.has(Quirk::RootNeedsPrivilege) {
                with_privilege(&module.xml)
            } else {
                Cow::from(&*module.xml)
            };
            fs::write(&path, xml)?;
            paths.push(path.to_string_lossy().into_owned());
        }
        Ok(Self { paths, _folder: folder })
    }
}

fn with_privilege(xml: &[u8]) -> Cow<'_, [u8]> {
    let find = |text: &str| xml.windows(text.len()).position(|window| window == text.as_bytes());
    match (find(ROOT), find(">HLAprivilegeToDeleteObject<")) {
        (Some(root), None) => {
            let (before, after) = xml.split_at(root + ROOT.len());
            [before, PRIVILEGE.as_bytes(), after].concat().into()
        }
        _ => xml.into(),
    }
}
