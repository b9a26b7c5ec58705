//! Names as the schemas allow them: XML names without a colon.

use std::collections::{HashMap, HashSet};

use crate::node::Node;

/// The elements of a datatype that hold one name. An RTI is never asked for these, so they may change.
const NAMING: [&str; 4] = ["name", "discriminant", "dataType", "representation"];

pub fn is_legal(name: &str) -> bool {
    name.starts_with(starts_name) && name.chars().all(continues_name)
}

fn starts_name(character: char) -> bool {
    character == '_' || character.is_ascii_alphabetic() || (character >= '\u{c0}' && character.is_alphabetic())
}

fn continues_name(character: char) -> bool {
    starts_name(character) || character.is_ascii_digit() || matches!(character, '-' | '.')
}

/// The nearest legal name: `2D position` becomes `_2D_position`.
pub fn legal(name: &str) -> String {
    let name = name.replace(|character| !continues_name(character), "_");
    if name.starts_with(starts_name) { name } else { format!("_{name}") }
}

/// A legal name for each illegal one in the table of datatypes.
pub struct Renames(HashMap<String, String>);

impl Renames {
    pub fn new(tables: &[Node]) -> Self {
        let declared =
            tables.iter().flat_map(Node::descendants).filter(|node| matches!(&*node.name, "name" | "discriminant"));
        let (kept, illegal): (Vec<_>, Vec<_>) = declared.map(|node| node.text.clone()).partition(|name| is_legal(name));
        let mut taken: HashSet<_> = kept.into_iter().collect();
        let mut renames = HashMap::new();
        for name in illegal {
            renames.entry(name).or_insert_with_key(|name| {
                let mut free = legal(name);
                while !taken.insert(free.clone()) {
                    free.push('_');
                }
                free
            });
        }
        Self(renames)
    }

    /// Renames the datatypes and their parts in `table`, or the references to datatypes in any other table.
    pub fn apply(&self, table: &mut Node) {
        if !self.0.is_empty() {
            let naming = if table.name == "dataTypes" { &NAMING[..] } else { &["dataType"] };
            self.apply_to(table, naming);
        }
    }

    fn apply_to(&self, node: &mut Node, naming: &[&str]) {
        if naming.contains(&node.name.as_str()) {
            node.text = self.renamed(&node.text).to_owned();
        } else if node.name == "enumerator" && node.children.is_empty() {
            node.text = self.0.get(&node.text).cloned().unwrap_or_else(|| self.selector(&node.text));
        }
        node.children.iter_mut().for_each(|child| self.apply_to(child, naming));
    }

    /// The enumerators of an alternative, as in `A, [B..D]`.
    fn selector(&self, entries: &str) -> String {
        let entry =
            |entry: &str| match entry.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')?.split_once("..")) {
                Some((first, last)) => format!("[{}..{}]", self.renamed(first.trim()), self.renamed(last.trim())),
                None => self.renamed(entry).to_owned(),
            };
        entries.split(',').map(str::trim).map(entry).collect::<Vec<_>>().join(", ")
    }

    fn renamed<'a>(&'a self, name: &'a str) -> &'a str {
        self.0.get(name).map_or(name, String::as_str)
    }
}
