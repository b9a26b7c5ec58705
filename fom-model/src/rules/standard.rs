//! What the standard MIM of HLA Evolved declares besides its datatypes, which no module may contradict.

use super::checker::Checker;
use crate::diagnostic::Diagnostic;
use crate::merge::{Fom, Item};
use crate::omt::{INTERACTION_ROOT, OBJECT_ROOT, Tag};

/// An item's name, and the value of each property that the MIM gives it.
type Row = (&'static str, &'static [(Tag, &'static str)]);

static ROOTS: [Row; 3] = [
    (OBJECT_ROOT, &[(Tag::Sharing, "Neither")]),
    (INTERACTION_ROOT, &[(Tag::Sharing, "Neither"), (Tag::Transportation, "HLAreliable"), (Tag::Order, "TimeStamp")]),
    (
        "HLAprivilegeToDeleteObject",
        &[
            (Tag::DataType, "HLAtoken"),
            (Tag::UpdateType, "Static"),
            (Tag::Ownership, "DivestAcquire"),
            (Tag::Sharing, "PublishSubscribe"),
            (Tag::Transportation, "HLAreliable"),
            (Tag::Order, "TimeStamp"),
        ],
    ),
];

static TRANSPORTATIONS: [Row; 2] =
    [("HLAreliable", &[(Tag::Reliable, "Yes")]), ("HLAbestEffort", &[(Tag::Reliable, "No")])];

static DIMENSIONS: [Row; 2] = [
    (
        "HLAfederate",
        &[(Tag::DataType, "HLAnormalizedFederateHandle"), (Tag::UpperBound, "NA"), (Tag::Value, "Excluded")],
    ),
    (
        "HLAserviceGroup",
        &[(Tag::DataType, "HLAnormalizedServiceGroup"), (Tag::UpperBound, "7"), (Tag::Value, "Excluded")],
    ),
];

pub(super) fn check(checker: &mut Checker<'_>, fom: &Fom<'_>) {
    let attributes = fom.object_root.iter().flat_map(|root| &root.members);
    compare(checker, fom.object_root.iter().chain(&fom.interaction_root).chain(attributes), &ROOTS);
    compare(checker, &fom.transportations, &TRANSPORTATIONS);
    compare(checker, &fom.dimensions, &DIMENSIONS);
}

fn compare<'a>(checker: &mut Checker<'_>, items: impl IntoIterator<Item = &'a Item<'a>>, rows: &[Row]) {
    for item in items {
        let properties = rows.iter().filter(|(name, _)| *name == item.name()).flat_map(|(_, properties)| *properties);
        for (tag, standard) in properties {
            for stated in item.all(tag).filter(|stated| !stated.is_na() && !stated.text.eq_ignore_ascii_case(standard))
            {
                let message =
                    format!("{} `{}` contradicts the standard MIM in `<{tag}>`", item.tag().noun(), item.name());
                let breach = Diagnostic::error(message).at(stated.span, format!("the MIM has `{standard}`"));
                checker.report(breach, "every federation has the MIM; repeat its value, or leave the element out");
            }
        }
    }
}
