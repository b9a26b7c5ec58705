//! A model as the facts that can change, each with what a change would break.

use fom_model::Span;
use fom_model::model::{Decl, Model, PackageId, TypeId};

use crate::wording::{self, one_line};

/// The worst that a change does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Impact {
    /// Federates built from the two models no longer understand each other.
    Wire,
    /// Rust that was written for the old model may no longer compile.
    Source,
    Safe,
}

/// How to tell the impact of a change.
#[derive(Clone, Copy, Debug)]
pub enum Effect {
    Is(Impact),
    /// The wire if the datatype that it is part of has other bytes now, and otherwise this.
    WireOr(Impact),
    /// It names this datatype, and all depends on how that differs from the one it named.
    Uses(TypeId),
    /// It is not worth a line.
    Unreported,
}

pub const WIRE: Effect = Effect::Is(Impact::Wire);
pub const SOURCE: Effect = Effect::Is(Impact::Source);
pub const SAFE: Effect = Effect::Is(Impact::Safe);

pub struct Fact {
    pub label: &'static str,
    pub value: String,
    pub effect: Effect,
}

/// The members whose order has an effect.
pub struct Sequence {
    pub label: &'static str,
    pub names: Vec<String>,
    pub impact: Impact,
}

/// What makes an entry the same one in two models, besides its noun and its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    /// Nothing else: an RTI knows it by its exact name.
    Named,
    /// A class of the MIM, which is there even in a model that does not repeat it.
    Standard,
    /// A field or an alternative, whose name may change in case and separators.
    Part,
    /// Likewise, or else the enumerator that has this value.
    Enumerator(i128),
}

/// An item or a member.
pub struct Entry {
    pub identity: Identity,
    pub noun: &'static str,
    pub name: String,
    pub span: Span,
    pub when_added: Effect,
    pub when_removed: Effect,
    /// The datatype that it is, if it is one.
    pub datatype: Option<TypeId>,
    pub facts: Vec<Fact>,
    pub members: Vec<Entry>,
    pub sequence: Option<Sequence>,
}

impl Entry {
    /// An entry that is safe to add, and whose removal breaks the wire.
    pub fn new(noun: &'static str, name: &str, span: Span) -> Self {
        let (facts, members) = Default::default();
        let name = name.to_owned();
        Self {
            identity: Identity::Named,
            noun,
            name,
            span,
            when_added: SAFE,
            when_removed: WIRE,
            datatype: None,
            facts,
            members,
            sequence: None,
        }
    }

    pub fn member(noun: &'static str, decl: &Decl) -> Self {
        Self::new(noun, &decl.name, decl.span).fact("Rust name", &decl.rust, SOURCE).described(decl)
    }

    pub fn fact(mut self, label: &'static str, value: &(impl ToString + ?Sized), effect: Effect) -> Self {
        self.facts.push(Fact { label, value: one_line(&value.to_string()), effect });
        self
    }

    fn described(self, decl: &Decl) -> Self {
        self.fact("semantics", &decl.semantics, SAFE)
    }
}

/// A model that is being turned into entries.
#[derive(Clone, Copy)]
pub struct Outline<'a> {
    pub model: &'a Model,
    /// Whether the two models' Rust paths can be compared.
    pub with_paths: bool,
    /// Whether there is code for what is under `HLAmanager`.
    pub generates_mom: bool,
}

impl Outline<'_> {
    pub fn item(self, noun: &'static str, name: &str, decl: &Decl, package: PackageId) -> Entry {
        let entry = Entry::new(noun, wording::path(name, decl), decl.span).described(decl);
        if self.with_paths {
            entry.fact("Rust path", &self.model.rust_path(package, &decl.rust), SOURCE)
        } else {
            entry
        }
    }

    /// Adds the fact that `entry` names a datatype.
    pub fn using(self, entry: Entry, label: &'static str, datatype: TypeId) -> Entry {
        entry.fact(label, &self.model.types[datatype].decl.name, Effect::Uses(datatype))
    }
}
