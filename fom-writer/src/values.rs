//! The values of properties, as the schemas spell them.

use fom_model::omt::{Element, Tag};
use fom_model::vocabulary::{Cardinality, Keyword, Order, Ownership, Sharing, UpdateType, parse_integer, truth};

use crate::standard;

pub const NA: &str = "NA";

const ENCODINGS: [&str; 5] =
    ["HLAfixedArray", "HLAvariableArray", "HLAfixedRecord", "HLAvariantRecord", "HLAextendableVariantRecord"];

/// What a property says, in the schemas' spelling. `None` if they have no way to say it.
pub fn spelt(property: &Element) -> Option<String> {
    let text = property.text.as_str();
    let one_of =
        |words: &[&str]| words.iter().find(|word| word.eq_ignore_ascii_case(text)).map(|&word| word.to_owned());
    if property.is_na() {
        return allows_na(&property.tag).then(|| NA.to_owned());
    }
    match property.tag {
        Tag::Sharing => keyword::<Sharing>(text),
        Tag::Order => keyword::<Order>(text),
        Tag::Ownership => keyword::<Ownership>(text),
        Tag::UpdateType => keyword::<UpdateType>(text),
        Tag::Encoding => one_of(&ENCODINGS).or_else(|| Some(text.to_owned())),
        Tag::Endian => one_of(&["Big", "Little"]),
        Tag::Capability => one_of(&["Register", "Achieve", "RegisterAchieve", "NoSynch"]),
        Tag::Reliable => truth(text).map(|is| if is { "Yes" } else { "No" }.to_owned()),
        Tag::ValueRequired => truth(text).map(|is| is.to_string()),
        Tag::Size => parse_integer(text).map(|bits| bits.to_string()),
        Tag::UpperBound => parse_integer(text).filter(|&bound| bound > 0).map(|bound| bound.to_string()),
        Tag::Rate => text.parse().ok().filter(|rate: &f64| rate.is_finite()).map(|rate| rate.to_string()),
        Tag::Value => one_of(&["Excluded"]).or_else(|| default_range(text)),
        Tag::Cardinality => {
            Some(Cardinality::parse_all(text)?.iter().map(ToString::to_string).collect::<Vec<_>>().join(","))
        }
        _ => Some(text.to_owned()),
    }
}

/// What to write where the modules say nothing, but the FDD schema or an RTI needs a value.
pub fn unstated(kind: &Tag, property: &Tag) -> Option<&'static str> {
    match (kind, property) {
        (_, Tag::Transportation) => Some(standard::RELIABLE),
        (_, Tag::Order) => Some(standard::DEFAULT_ORDER),
        (_, Tag::Reliable) => Some("No"),
        (Tag::Attribute | Tag::Parameter | Tag::Field | Tag::Alternative, Tag::DataType) | (_, Tag::Discriminant) => {
            Some(NA)
        }
        _ => None,
    }
}

/// What a switch is set to.
pub fn setting(switch: &Element) -> Option<(&'static str, String)> {
    const RESIGN_ACTIONS: [&str; 6] = [
        "UnconditionallyDivestAttributes",
        "DeleteObjects",
        "CancelPendingOwnershipAcquisitions",
        "DeleteObjectsThenDivest",
        "CancelThenDeleteThenDivest",
        "NoAction",
    ];
    if switch.name() != "automaticResignAction" {
        return Some(("isEnabled", truth(switch.setting())?.to_string()));
    }
    let action = RESIGN_ACTIONS.into_iter().find(|action| action.eq_ignore_ascii_case(switch.setting()))?;
    Some(("resignAction", action.to_owned()))
}

fn keyword<K: Keyword + ToString>(text: &str) -> Option<String> {
    K::parse(text).map(|word| word.to_string())
}

/// A dimension's value when unspecified: `3`, `[3)` or `[3..7)`.
fn default_range(text: &str) -> Option<String> {
    let text: String = text.split_whitespace().collect();
    let bounds = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(')'));
    let numbers = bounds.map_or_else(|| vec![text.as_str()], |bounds| bounds.splitn(2, "..").collect());
    numbers.into_iter().all(is_digits).then_some(text)
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The schemas give these a few words or a number, and `NA` is none of them.
fn allows_na(tag: &Tag) -> bool {
    use Tag::{
        Cardinality, Endian, Order, Ownership, Rate, Reliable, Sharing, Size, Transportation, UpperBound, Value,
    };
    !matches!(
        tag,
        Sharing
            | Order
            | Ownership
            | Endian
            | Reliable
            | Size
            | UpperBound
            | Value
            | Rate
            | Cardinality
            | Transportation
    ) && *tag != Tag::ValueRequired
}
