//! What the written file cannot say as the modules did.

use std::collections::{BTreeMap, BTreeSet};

use fom_model::merge::Item;
use fom_model::omt::Element;
use fom_model::{Diagnostic, Span};

use crate::names;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    DirectedInteraction,
    ValueRequired,
    ClassDimensions,
    AttributeDimensions,
    DimensionDetail,
    ReferenceType,
    ExtendableVariant,
    RootMember,
    RootProperty,
    ManagerMember,
    ManagerClass,
    CustomTransportation,
    Alias,
    Renamed,
    IllegalName,
    UndeclaredDimension,
    UndefinedDatatype,
    UnloadableDatatype,
    Setting,
    Value,
    Writeable,
    Formless,
    Glyph,
    ChangedStandardType,
    Row,
    Service,
    Include,
    EnumeratorSemantics,
}

impl Loss {
    /// What the format lacks, and what is written instead.
    fn describe(self) -> (&'static str, &'static str) {
        const LEFT_OUT: &str = "left out";
        const AS_BYTES: &str = "written as an array of bytes";
        match self {
            Self::DirectedInteraction => ("the 2010 format has no directed interactions", LEFT_OUT),
            Self::ValueRequired => ("the 2010 format has no `valueRequired`", LEFT_OUT),
            Self::ClassDimensions => ("the 2010 format has no dimensions of a class", "given to each attribute"),
            Self::AttributeDimensions => ("the 2025 format has no dimensions of an attribute", "given to its class"),
            Self::DimensionDetail => {
                ("the 2010 format gives a dimension one datatype and no description", "only the first datatype is kept")
            }
            Self::ReferenceType => ("the 2010 format has no reference types", "written as its representation"),
            Self::ExtendableVariant => {
                ("the 2010 format does not define `HLAextendableVariantRecord`", "kept as a custom encoding")
            }
            Self::RootMember => ("the 2010 format lets no module add to a root", "given to each top class"),
            Self::RootProperty => {
                ("the MIM decides how the interaction root is delivered", "written as the MIM has it")
            }
            Self::ManagerMember => (
                "HLA Evolved takes new members of the MOM's classes only from an extended MIM",
                "kept, but an RTI may refuse it",
            ),
            Self::ManagerClass => (
                "CERTI takes a new class of the MOM only if the classes above it are as in CERTI's own MIM",
                "kept, but an RTI may refuse it",
            ),
            Self::CustomTransportation => {
                ("OpenRTI has only the standard transportations", "kept, but an RTI may refuse it")
            }
            Self::Alias => {
                ("a representation must be a basic one", "written as the datatype that it stands on in the end")
            }
            Self::Renamed => ("the schemas allow only XML names", "written with `_` to make it one"),
            Self::IllegalName => (
                "the schemas allow only XML names, but federates ask for this one by name",
                "kept, so the file is not valid",
            ),
            Self::UndeclaredDimension => ("no module declares this dimension", "declared without an upper bound"),
            Self::UndefinedDatatype => ("no module defines this datatype", AS_BYTES),
            Self::UnloadableDatatype => ("an RTI may refuse this datatype as it is defined", AS_BYTES),
            Self::Setting => ("the schemas do not allow this value in a table that the RTI acts on", LEFT_OUT),
            Self::Value => ("the schemas do not allow this value", LEFT_OUT),
            Self::Writeable => ("no format has the sharing `Writeable`", "written as `PublishSubscribe`"),
            Self::Formless => ("this datatype has no Rust form, and no class or table needs it", LEFT_OUT),
            Self::Glyph => ("a module has room for one glyph, in base 64", LEFT_OUT),
            Self::ChangedStandardType => (
                "a standard datatype differs between the MIMs of 2010 and 2025",
                "written out as the code has it, which an RTI may refuse",
            ),
            Self::Row => ("the format has no such switch or tag", LEFT_OUT),
            Self::Service => ("a service needs its `section` and `isCallback` in this edition", LEFT_OUT),
            Self::Include => ("no format has `<include>`", "the included fields are written out"),
            Self::EnumeratorSemantics => ("no format has semantics for an enumerator", LEFT_OUT),
        }
    }

    /// Whether an RTI may refuse the file for it, or run the federation in another way. No RTI decodes a datatype.
    fn affects_a_federation(self) -> bool {
        match self {
            Self::DirectedInteraction
            | Self::ManagerMember
            | Self::ManagerClass
            | Self::CustomTransportation
            | Self::IllegalName
            | Self::UndeclaredDimension
            | Self::Setting
            | Self::ChangedStandardType => true,
            Self::ValueRequired
            | Self::ClassDimensions
            | Self::AttributeDimensions
            | Self::DimensionDetail
            | Self::ReferenceType
            | Self::ExtendableVariant
            | Self::RootMember
            | Self::RootProperty
            | Self::Alias
            | Self::Renamed
            | Self::UndefinedDatatype
            | Self::UnloadableDatatype
            | Self::Value
            | Self::Writeable
            | Self::Formless
            | Self::Glyph
            | Self::Row
            | Self::Service
            | Self::Include
            | Self::EnumeratorSemantics => false,
        }
    }
}

#[derive(Debug, Default)]
pub struct Losses {
    places: BTreeMap<Loss, BTreeSet<Span>>,
    disagreements: Vec<Diagnostic>,
}

impl Losses {
    pub fn add(&mut self, loss: Loss, place: Span) {
        self.places.entry(loss).or_default().insert(place);
    }

    /// Federates ask an RTI for classes, members and table rows by name, so theirs stays even if it is illegal.
    pub fn check_name(&mut self, item: &Item<'_>) {
        if !names::is_legal(item.name()) {
            self.add(Loss::IllegalName, item.span());
        }
    }

    /// The union lets modules differ in tables that the code does not use, but a file has room for one row.
    pub fn disagreement(&mut self, row: &str, dropped: &Element, kept: &Element) {
        let warning = Diagnostic::warning(format!("the modules disagree on `{row}`"));
        let help = "make the two agree; `fom check --rules hla4` finds every such pair";
        self.disagreements.push(warning.at(dropped.span, "left out").at(kept.span, "kept").help(help));
    }

    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.warnings_of(|_| true)
    }

    pub fn federation_warnings(&self) -> Vec<Diagnostic> {
        self.warnings_of(Loss::affects_a_federation)
    }

    fn warnings_of(&self, is_wanted: fn(Loss) -> bool) -> Vec<Diagnostic> {
        let warning = |(loss, places): (&Loss, &BTreeSet<Span>)| {
            let (place, more) = (*places.first()?, places.len() - 1);
            let (lack, instead) = loss.describe();
            let others = if more == 0 { String::new() } else { format!(", here and {more} more") };
            Some(Diagnostic::warning(lack).at(place, format!("{instead}{others}")))
        };
        let wanted = self.places.iter().filter(|&(&loss, _)| is_wanted(loss));
        wanted.filter_map(warning).chain(self.disagreements.iter().cloned()).collect()
    }
}
