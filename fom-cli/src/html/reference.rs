//! The data that the page's scripts read. Each thing is said once: they work out what is inherited and used.

use std::borrow::Cow;

use serde::Serialize;

/// All that the page holds.
#[derive(Serialize)]
pub struct Reference<'a> {
    pub files: Vec<File<'a>>,
    pub items: Vec<Item<'a>>,
}

/// A file that the model is read from.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct File<'a> {
    pub name: Cow<'a, str>,
    /// For a module, that of its directory.
    pub package: Option<&'a str>,
    pub is_extension: bool,
}

/// A file's position in the list of all, and a line in it.
#[derive(Serialize)]
pub struct Place(pub usize, pub usize);

/// An item's position in the list of all.
#[derive(Clone, Copy, Serialize)]
pub struct Link(pub usize);

/// A class, an interaction, a datatype or a note.
#[derive(Serialize)]
pub struct Item<'a> {
    pub kind: ItemKind,
    /// Unique among the classes, the interactions, the datatypes or the notes.
    pub path: Cow<'a, str>,
    /// A note is in none.
    pub package: Option<&'a str>,
    #[serde(flatten)]
    pub decl: Declaration<'a>,
    /// For a record, the one that it includes.
    pub parent: Option<Link>,
    /// The names to copy.
    pub names: Vec<Fact<'a>>,
    pub facts: Vec<Fact<'a>>,
    /// The type that a datatype is made of.
    pub basis: Option<(&'static str, TypeUse<'a>)>,
    /// A variant record's name for its discriminant.
    pub discriminant: Option<&'a str>,
    /// What a member of this datatype starts as in Rust, unless it has a default of its own.
    pub default: Option<String>,
    /// The path of the struct with a class's state.
    pub base: Option<String>,
    pub members: Vec<Member<'a>>,
    /// Empty for a simple type that renames a record or an array, since the page has that one's.
    pub bytes: Vec<ByteRow>,
}

impl<'a> Item<'a> {
    /// An item with nothing but its declaration.
    pub fn new(kind: ItemKind, path: Cow<'a, str>, decl: Declaration<'a>) -> Self {
        Self {
            kind,
            path,
            package: None,
            decl,
            parent: None,
            names: Vec::new(),
            facts: Vec::new(),
            basis: None,
            discriminant: None,
            default: None,
            base: None,
            members: Vec::new(),
            bytes: Vec::new(),
        }
    }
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
    Note,
}

/// What items and members have alike.
#[derive(Serialize)]
pub struct Declaration<'a> {
    pub name: &'a str,
    /// Notes and RPR's padding fields have none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub rust: String,
    #[serde(skip_serializing_if = "str::is_empty")]
    pub semantics: &'a str,
    /// Nothing, if it is built in.
    pub source: Option<Place>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Link>,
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
        accessors: Vec<Fact<'a>>,
    },
    Parameter(Value<'a>),
    Field(Value<'a>),
    /// A field that only pads, and that Rust does not show.
    Padding {
        r#type: TypeUse<'a>,
    },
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
#[serde(rename_all = "camelCase")]
pub struct Value<'a> {
    pub r#type: TypeUse<'a>,
    /// The default that a note states, as it is written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fom_default: Option<&'a str>,
    /// What it starts as in Rust, if that is not its datatype's default.
    pub rust_default: Option<String>,
    pub facts: Vec<Fact<'a>>,
}

/// An interaction that is mapped to a class.
#[derive(Serialize)]
pub struct Mapping<'a> {
    pub signature: String,
    pub interaction: Option<Link>,
    pub returns: Option<Link>,
    pub facts: Vec<Fact<'a>>,
    pub accessors: Vec<Fact<'a>>,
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
    /// For an alternative, the discriminants that choose it.
    pub condition: Option<String>,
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
#[serde(tag = "content", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ByteContent {
    Value { item: Option<Link>, has_parts: bool },
    Framing,
    Padding,
}
