//! The datatypes that the model takes as raw bytes or leaves out, whose definitions an RTI still reads.

use fom_model::model::Framing;
use fom_model::omt::Tag;

use crate::node::Node;
use crate::rows::Rows;
use crate::values::{NA, is_digits};

/// Whether a row has all that an RTI reads of its kind, in a form that the RTI can follow.
pub fn is_loadable(row: &Node, rows: &Rows<'_>) -> bool {
    let has = |property| !matches!(row.text_of(property), "" | NA);
    let stands_on_a_basic = || {
        rows.datatype(row.text_of("representation")).is_some_and(|below| {
            let is_complete = [Tag::Size, Tag::Endian].iter().all(|property| below.applicable(property).is_some());
            *below.tag() == Tag::BasicData && (is_complete || below.is_standard())
        })
    };
    match Tag::new(&row.name) {
        Tag::BasicData => has("size") && has("endian"),
        Tag::SimpleData => stands_on_a_basic(),
        Tag::EnumeratedData => {
            let mut enumerators = row.children.iter().filter(|child| child.name == "enumerator");
            stands_on_a_basic() && row.get("enumerator").is_some() && enumerators.all(starts_with_a_number)
        }
        Tag::ArrayData => has("dataType") && has("cardinality"),
        // Nothing has matched its alternatives with the enumerators of its discriminant.
        Tag::VariantRecordData => false,
        _ => true,
    }
}

/// RTIs read an enumerator's first value as a decimal number.
pub fn starts_with_a_number(enumerator: &Node) -> bool {
    is_digits(enumerator.text_of("value").trim_start_matches('-'))
}

/// The row of a datatype that has no loadable definition.
pub fn bytes(name: &str) -> Node {
    let encoding = Framing::Lengthless.name();
    Node::row(
        "arrayData",
        &[("name", name), ("dataType", "HLAbyte"), ("cardinality", "Dynamic"), ("encoding", encoding)],
    )
}
