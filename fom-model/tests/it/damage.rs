//! A damaged file gives a model, or a diagnostic that points inside a file. It never panics.

use fom_model::{Style, has_errors};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{build, seeded};

const PATHS: [(&str, &str); 6] = [
    ("kinds/a.xml", "kinds/Kinds.xml"),
    ("base/a.xml", "base/Base.xml"),
    ("derived/a.xml", "derived/Derived.xml"),
    ("ext/a.xml", "extension.xml"),
    ("map/a.xml", "lamp-mappings.xml"),
    ("set/a.json", "settings.json"),
];

#[derive(Clone, Debug)]
enum Damage {
    Byte(Index, u8),
    Truncate(Index),
    DropLine(Index),
    CopyLine(Index, Index),
    /// Puts one quoted value in place of another, which keeps the XML well-formed.
    CopyValue(Index, Index),
}

impl Damage {
    fn apply(&self, bytes: &[u8]) -> Vec<u8> {
        let split = |at: u8| bytes.split(move |&byte| byte == at).collect::<Vec<_>>();
        let (mut lines, mut quoted) = (split(b'\n'), split(b'"'));
        match self {
            Self::Byte(at, byte) => {
                let (before, after) = bytes.split_at(at.index(bytes.len() + 1));
                return [before, &[*byte], after.get(1..).unwrap_or_default()].concat();
            }
            Self::Truncate(at) => return bytes[..at.index(bytes.len() + 1)].to_vec(),
            Self::DropLine(at) => drop(lines.remove(at.index(lines.len()))),
            Self::CopyLine(from, to) => lines.insert(to.index(lines.len()), *from.get(&lines)),
            Self::CopyValue(from, to) => {
                let value = |index: &Index| (index.index(quoted.len()) | 1).min(quoted.len() - 1);
                let (from, to) = (value(from), value(to));
                quoted[to] = quoted[from];
                return quoted.join(&b'"');
            }
        }
        lines.join(&b'\n')
    }
}

fn damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        2 => any::<(Index, u8)>().prop_map(|(at, byte)| Damage::Byte(at, byte)),
        1 => any::<Index>().prop_map(Damage::Truncate),
        2 => any::<Index>().prop_map(Damage::DropLine),
        2 => any::<(Index, Index)>().prop_map(|(from, to)| Damage::CopyLine(from, to)),
        8 => any::<(Index, Index)>().prop_map(|(from, to)| Damage::CopyValue(from, to)),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn damage_is_diagnosed_inside_the_file(file in 0..PATHS.len(), damages in prop::collection::vec(damage(), 1..4)) {
        let read = |name| std::fs::read(format!("{}/../tests/foms/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let mut files = PATHS.map(|(path, name)| (path, read(name)));
        for damage in &damages {
            files[file].1 = damage.apply(&files[file].1);
        }
        let build = build(&files);
        prop_assert_eq!(build.model.is_none(), has_errors(&build.diagnostics));
        for diagnostic in &build.diagnostics {
            prop_assert!(!diagnostic.labels.is_empty() && diagnostic.help.is_some(), "{diagnostic:?}");
            for label in &diagnostic.labels {
                prop_assert!(build.sources[label.span.file].text.get(label.span.range()).is_some(), "{diagnostic:?}");
            }
            prop_assert!(diagnostic.render(&build.sources, Style::Plain).contains("-->"));
        }
    }
}
