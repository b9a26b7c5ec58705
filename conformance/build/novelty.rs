//! Most datatypes of a published set are, word for word, those of another. Compiling each once is enough.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use fom_model::model::{Kind, Model, PackageId, TypeId};

/// The definitions that have been met.
#[derive(Default)]
pub struct Seen(HashSet<u64>);

impl Seen {
    /// The model's own datatypes that no earlier model has.
    pub fn take_new(&mut self, model: &Model) -> Vec<TypeId> {
        let own = model.selected_types().filter(|(_, datatype)| datatype.package != PackageId::STANDARD);
        own.map(|(id, _)| id).filter(|&id| self.0.insert(definition(model, id))).collect()
    }
}

/// A hash of all that the code for a datatype and its parts depends on. No published type is recursive.
fn definition(model: &Model, id: TypeId) -> u64 {
    let datatype = &model.types[id];
    let own: Vec<_> = match &datatype.kind {
        Kind::Basic(basic) => vec![format!("{basic:?}")],
        Kind::Simple(simple) => vec![format!("{:?}", simple.unit)],
        Kind::Enumeration(of) => of.enumerators.iter().map(|e| format!("{} {:?}", e.decl.name, e.values)).collect(),
        Kind::Array(array) => vec![format!("{:?} {:?}", array.cardinality, array.framing)],
        Kind::Record(of) => {
            of.fields.iter().map(|f| format!("{} {:?} {:?}", f.decl.name, f.default, f.count)).collect()
        }
        Kind::Variant(of) => {
            let alternatives = of.alternatives.iter();
            alternatives
                .map(|a| format!("{:?} {} {:?} {}", of.framing, a.decl.name, a.selector, a.datatype.is_some()))
                .collect()
        }
    };
    let parts: Vec<_> = datatype.kind.parts().into_iter().map(|part| definition(model, part)).collect();
    let mut hasher = DefaultHasher::new();
    (&datatype.decl.name, datatype.kind.unknown_encoding(), own, parts).hash(&mut hasher);
    hasher.finish()
}
