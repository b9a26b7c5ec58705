//! The limits on a type's size, past which rustc or the program would be slow or would crash.

use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::model::{Container, Decl, Kind, Model, TypeId};

/// An error if a datatype is past a limit, unless one of its parts is too.
pub(super) fn check(model: &Model, id: TypeId) -> Option<Diagnostic> {
    excess(model, id).filter(|_| model.types[id].kind.parts().into_iter().all(|part| excess(model, part).is_none()))
}

fn excess(model: &Model, id: TypeId) -> Option<Diagnostic> {
    let datatype = &model.types[id];
    let (decl, name) = (&datatype.decl, &datatype.decl.name);
    match &datatype.kind {
        Kind::Record(record) if record.fields.len() > limits::MEMBERS => {
            Some(too_many(decl, "fields", "group some of them into records or arrays"))
        }
        Kind::Variant(variant) if variant.alternatives.len() > limits::MEMBERS => {
            Some(too_many(decl, "alternatives", "let one alternative list all the enumerators that have its datatype"))
        }
        _ if datatype.layout.min_size.max(datatype.traits.memory()) > limits::VALUE_BYTES => Some(past_limit(
            decl,
            format!("a value of `{name}` takes more than {} GiB", limits::VALUE_BYTES >> 30),
            "make its arrays smaller, or `Dynamic`",
        )),
        _ if datatype.traits.footprint > limits::IN_PLACE_BYTES => Some(past_limit(
            decl,
            format!("a value of `{name}` takes more than {} KiB in place", limits::IN_PLACE_BYTES >> 10),
            "make an array of fields that have one datatype: a large array is on the heap",
        )),
        _ if dimensions(model, id) > limits::ARRAY_DIMENSIONS => Some(past_limit(
            decl,
            format!("`{name}` nests bounded arrays more than {} deep", limits::ARRAY_DIMENSIONS),
            "put one of the arrays in a record",
        )),
        _ => None,
    }
}

/// The bounded ones among the arrays that a datatype is, its elements are, and so on.
fn dimensions(model: &Model, id: TypeId) -> usize {
    let arrays = std::iter::successors(model.array(id), |array| model.array(array.element));
    arrays.filter(|array| matches!(array.container, Container::Inline | Container::Heap)).count()
}

fn too_many(decl: &Decl, members: &str, help: &str) -> Diagnostic {
    past_limit(decl, format!("`{}` has more than {} {members}", decl.name, limits::MEMBERS), help)
}

fn past_limit(decl: &Decl, message: String, help: &str) -> Diagnostic {
    Diagnostic::error(message).at(decl.span, "past the limit").help(help)
}
