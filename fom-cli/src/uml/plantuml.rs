//! A diagram in `PlantUML`.

use std::fmt::{self, Display, Formatter};

use super::diagram::{Diagram, Node};
use super::syntax::{Identifier, Syntax};

const SYNTAX: Syntax = Syntax {
    // These are resolved after the preprocessor and Creole have run. They also keep the file ASCII, so that
    // Java's default charset does not matter.
    code: |code, f| write!(f, "<U+{code:04X}>"),
    line_break: Some(r"\n    "),
    before_result: " : ",
};

pub struct PlantUml<'a>(pub &'a Diagram<'a>);

impl Display for PlantUml<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "@startuml\n{}", include_str!("style.puml"))?;
        for package in &self.0.packages {
            f.write_str("package \"")?;
            SYNTAX.text(package.name.bare(), f)?;
            writeln!(f, " \" as _{} {{", Identifier(package.name))?;
            package.nodes.iter().try_for_each(|each| node(each, f))?;
            writeln!(f, "}}\n")?;
        }
        self.0.arrows.iter().try_for_each(|arrow| writeln!(f, "{arrow}"))?;
        writeln!(f, "@enduml")
    }
}

fn node(node: &Node<'_>, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_str("  class \"")?;
    SYNTAX.text(node.name, f)?;
    // Without the space, a code at the end of a name would be read as a type parameter.
    let space = if node.name.ends_with(|c: char| c.is_ascii_alphanumeric()) { "" } else { " " };
    write!(f, "{space}\" as {}", node.id)?;
    if let Some(stereotype) = node.kind.stereotype() {
        write!(f, " <<{stereotype}>>")?;
    }
    writeln!(f, " {{")?;
    for member in &node.members {
        // A name that starts a line could be taken for a keyword.
        f.write_str(if member.is_operation() { "    {method} " } else { "    {field} " })?;
        SYNTAX.member(member, f)?;
        if let Some(stereotypes) = member.stereotypes() {
            let colour = if member.from_extension { "#C2410C" } else { "#64748B" };
            write!(f, " <color:{colour}><<{stereotypes}>></color>")?;
        }
        writeln!(f)?;
    }
    writeln!(f, "  }}")
}
