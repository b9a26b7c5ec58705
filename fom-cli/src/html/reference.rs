//! The data that the page's scripts read. Each thing is said once: they work out what is inherited and used.

use std::borrow::Cow;

use serde::Serialize;

/// An item's position in the list of all.
#[derive(Clone, Copy, Serialize)]
pub struct Link(pub usize);

/// A class, an interaction or a datatype.
#[derive(Serialize)]
pub struct Item<'a> {
    pub kind: ItemKind,
    /// Unique among the classes, the interactions or the datatypes.
    pub path: &'a str,
    pub package: &'a str,
    #[serde(flatten)]
    pub decl: Declaration<'a>,
    /// For a record, the one that it includes.
    pub parent: Option<Link>,
    /// The names to copy.
    pub names: Vec<Fact<'a>>,
    pub facts: Vec<Fact<'a>>,
    /// The type that a datatype is made of.
    pub basis: Option<(&'static str, TypeUse<'a>)>,
    /// What a member of this datatype starts as, unless it has a default of its own.
    pub default: Option<String>,
    /// The path of the struct with a class's state.
    pub base: Option<String>,
    pub members: Vec<Member<'a>>,
    pub bytes: Vec<ByteRow>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum ItemKind {
    Class,
    Interaction,
    Record,
    Variant,
    Enumeration,
    Array,
    Simple,
    Basic,
}

/// What items and members have alike.
#[derive(Serialize)]
pub struct Declaration<'a> {
    pub name: &'a str,
    pub rust: String,
    #[serde(skip_serializing_if = "str::is_empty")]
    pub semantics: &'a str,
    /// The file and the line, unless it is built in.
    pub source: Option<(Cow<'a, str>, usize)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub extension: bool,
}

/// A label and its value.
#[derive(Serialize)]
pub struct Fact<'a>(pub &'static str, pub Cow<'a, str>);

#[derive(Serialize)]
pub struct Member<'a> {
    #[serde(flatten)]
    pub decl: Declaration<'a>,
    #[serde(flatten)]
    pub role: Role<'a>,
}

#[derive(Serialize)]
#[serde(tag = "role", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Role<'a> {
    Property {
        #[serde(flatten)]
        value: Value<'a>,
        /// Whether the constructor takes it.
        is_argument: bool,
        accessors: Vec<String>,
    },
    Parameter(Value<'a>),
    Field(Value<'a>),
    Alternative {
        r#type: Option<TypeUse<'a>>,
        facts: Vec<Fact<'a>>,
    },
    Enumerator {
        values: String,
    },
    Method(Mapping<'a>),
    Event(Mapping<'a>),
}

/// A member that holds a value.
#[derive(Serialize)]
pub struct Value<'a> {
    pub r#type: TypeUse<'a>,
    /// Its default, if that is not its datatype's.
    pub default: Option<String>,
    pub facts: Vec<Fact<'a>>,
}

/// An interaction that is mapped to a class.
#[derive(Serialize)]
pub struct Mapping<'a> {
    pub signature: String,
    pub interaction: Option<Link>,
    pub returns: Option<Link>,
    pub facts: Vec<Fact<'a>>,
    pub accessors: Vec<String>,
}

/// A datatype where it is used.
#[derive(Serialize)]
pub struct TypeUse<'a> {
    /// Opaque bytes have no page.
    pub item: Option<Link>,
    pub rust: String,
    pub unit: Option<&'a str>,
}

/// One way in which a datatype can look on the wire.
#[derive(Serialize)]
pub struct ByteRow {
    pub title: String,
    pub segments: Vec<ByteSegment>,
}

#[derive(Serialize)]
pub struct ByteSegment {
    pub offset: Option<u64>,
    pub size: Option<u64>,
    pub label: String,
    #[serde(flatten)]
    pub content: ByteContent,
}

#[derive(Serialize)]
#[serde(tag = "content", rename_all = "camelCase")]
pub enum ByteContent {
    Value { item: Option<Link> },
    Framing,
    Padding,
}
