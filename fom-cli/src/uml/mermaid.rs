//! A diagram in Mermaid.

use std::fmt::{self, Display, Formatter};

use super::diagram::{Diagram, Node};
use super::syntax::{Identifier, Syntax};

const SYNTAX: Syntax = Syntax {
    // These are resolved after the diagram and the Markdown in its labels have been parsed.
    code: |code, f| write!(f, "#{code};"),
    line_break: None,
    // Mermaid puts in a colon of its own.
    before_result: " ",
};

/// What a namespace cannot be called.
const KEYWORDS: &[&str] =
    &["call", "callback", "class", "classDef", "click", "cssClass", "href", "link", "namespace", "note", "o", "style"];

pub struct Mermaid<'a>(pub &'a Diagram<'a>);

impl Display for Mermaid<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // The direction is the default one, but Mermaid refuses a diagram without any statement.
        writeln!(f, "classDiagram\ndirection TB")?;
        for package in &self.0.packages {
            let suffix = if KEYWORDS.contains(&package.name.bare()) { "_" } else { "" };
            writeln!(f, "namespace {}{suffix} {{", Identifier(package.name))?;
            package.nodes.iter().try_for_each(|each| node(each, f))?;
            writeln!(f, "}}")?;
        }
        self.0.arrows.iter().try_for_each(|arrow| writeln!(f, "{arrow}"))
    }
}

fn node(node: &Node<'_>, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "  class {}[\"", node.id)?;
    SYNTAX.text(node.name, f)?;
    writeln!(f, "\"] {{")?;
    if let Some(stereotype) = node.kind.stereotype() {
        writeln!(f, "    <<{stereotype}>>")?;
    }
    for member in &node.members {
        // Mermaid takes whatever follows the arguments for the result.
        let (before, after) = match member.stereotypes() {
            None => (String::new(), String::new()),
            Some(stereotypes) if member.is_operation() => (format!("«{stereotypes}» "), String::new()),
            Some(stereotypes) => (String::new(), format!(" «{stereotypes}»")),
        };
        write!(f, "    {before}")?;
        SYNTAX.member(member, f)?;
        writeln!(f, "{after}")?;
    }
    writeln!(f, "  }}")
}
