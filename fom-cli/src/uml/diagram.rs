//! A class diagram, in no particular language.

use fom_model::model::{Mode, RustName};
use fom_model::vocabulary::Cardinality;

pub struct Diagram<'a> {
    /// None of them is empty.
    pub packages: Vec<Package<'a>>,
    pub arrows: Vec<Arrow<'a>>,
}

pub struct Package<'a> {
    pub name: &'a RustName,
    pub nodes: Vec<Node<'a>>,
}

pub struct Node<'a> {
    pub id: NodeId<'a>,
    pub name: &'a str,
    pub kind: NodeKind,
    pub members: Vec<Member<'a>>,
}

/// Made of the Rust path, which is unique and stays the same when the model grows.
#[derive(Clone, Copy)]
pub struct NodeId<'a> {
    pub package: &'a RustName,
    pub name: &'a RustName,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeKind {
    Class,
    Interaction,
    Record,
    Variant,
    Enumeration,
}

pub struct Member<'a> {
    pub name: &'a str,
    pub shape: Shape<'a>,
    pub from_extension: bool,
}

pub enum Shape<'a> {
    Property(Type<'a>, Mode),
    /// A field, a parameter or an alternative, which may have no payload.
    Field(Option<Type<'a>>),
    Discriminant(Type<'a>),
    Enumerator(String),
    Method(Vec<Argument<'a>>, Option<Type<'a>>),
    Event(Vec<Argument<'a>>),
}

pub struct Argument<'a> {
    pub name: &'a str,
    pub datatype: Type<'a>,
}

pub struct Type<'a> {
    pub name: &'a str,
    pub optional: bool,
}

pub struct Arrow<'a> {
    pub from: NodeId<'a>,
    pub relation: Relation,
    pub to: NodeId<'a>,
}

#[derive(Clone, Copy)]
pub enum Relation {
    ParentOf,
    Contains,
    ContainsArray(Cardinality),
}

impl NodeKind {
    pub fn stereotype(self) -> Option<&'static str> {
        match self {
            Self::Class => None,
            Self::Interaction => Some("interaction"),
            Self::Record => Some("record"),
            Self::Variant => Some("variant"),
            Self::Enumeration => Some("enumeration"),
        }
    }
}

impl Member<'_> {
    pub fn is_operation(&self) -> bool {
        matches!(self.shape, Shape::Method(..) | Shape::Event(_))
    }

    /// What stands between guillemets beside it, if anything.
    pub fn stereotypes(&self) -> Option<String> {
        let role = match self.shape {
            Shape::Property(_, mode) => Some(mode.to_string()),
            Shape::Discriminant(_) => Some("discriminant".to_owned()),
            Shape::Event(_) => Some("event".to_owned()),
            _ => None,
        };
        let origin = self.from_extension.then(|| "extension".to_owned());
        role.into_iter().chain(origin).reduce(|role, origin| format!("{role}, {origin}"))
    }
}
