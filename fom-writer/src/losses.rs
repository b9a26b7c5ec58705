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
    Alias,
    Renamed,
    IllegalName,
    UndeclaredDimension,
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
            Self::Alias => {
                ("a representation must be a basic one", "written as the datatype that it stands on in the end")
            }
            Self::Renamed => ("the schemas allow only XML names", "written with `_` to make it one"),
            Self::IllegalName => (
                "the schemas allow only XML names, but federates ask for this one by name",
                "kept, so the file is not valid",
            ),
            Self::UndeclaredDimension => ("no module declares this dimension", "declared without an upper bound"),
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

    pub fn into_warnings(self) -> Vec<Diagnostic> {
        let warning = |(loss, mut places): (Loss, BTreeSet<Span>)| {
            let (place, more) = (places.pop_first()?, places.len());
            let (lack, instead) = loss.describe();
            let others = if more == 0 { String::new() } else { format!(", here and {more} more") };
            Some(Diagnostic::warning(lack).at(place, format!("{instead}{others}")))
        };
        self.places.into_iter().filter_map(warning).chain(self.disagreements).collect()
    }
}
