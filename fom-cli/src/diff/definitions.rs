//! Datatypes as the modules write them, for those that the model takes as raw bytes or leaves out.

use std::collections::HashMap;

use fom_model::merge::{Fom, Item};
use fom_model::model::{Model, TypeId};
use fom_model::omt::{Element, Grammar, Tag};

pub struct Definitions<'a> {
    model: &'a Model,
    by_name: HashMap<&'a str, (TypeId, &'a Item<'a>)>,
}

impl<'a> Definitions<'a> {
    pub fn new(fom: &'a Fom<'a>, model: &'a Model) -> Self {
        let items: HashMap<_, _> = fom.datatypes.iter().map(|item| (item.name(), item)).collect();
        let named = model.types.entries().filter(|(_, datatype)| !datatype.anonymous);
        let defined = named.filter_map(|(id, datatype)| Some((id, *items.get(datatype.decl.name.as_str())?)));
        Self { model, by_name: defined.map(|(id, item)| (item.name(), (id, item))).collect() }
    }

    /// The datatype of that name, if a module or the MIM defines it.
    pub fn find(&self, name: &str) -> Option<TypeId> {
        self.by_name.get(name).map(|&(id, _)| id)
    }

    /// The datatypes that one names, even if the model does not look into it.
    pub fn parts(&self, datatype: TypeId) -> Vec<TypeId> {
        let written = self.unread(datatype).into_iter().flat_map(Item::elements).flat_map(Element::datatypes);
        written.filter_map(|name| self.find(&name.text)).chain(self.model.types[datatype].kind.parts()).collect()
    }

    /// What may decide the bytes of a datatype that the model does not look into.
    pub fn text(&self, datatype: TypeId) -> Option<String> {
        self.unread(datatype).map(|item| format!("{} {}", item.tag().noun(), text(item)))
    }

    fn unread(&self, datatype: TypeId) -> Option<&'a Item<'a>> {
        let &(_, item) = self.by_name.get(self.model.types[datatype].decl.name.as_str())?;
        self.model.is_placeholder(datatype).then_some(item)
    }
}

fn text(item: &Item<'_>) -> String {
    let properties = Grammar::of(item.tag()).map_or(&[][..], |grammar| grammar.properties);
    let binding = properties.iter().filter(|tag| !matches!(tag, Tag::Semantics | Tag::Accuracy));
    let stated = binding.flat_map(|tag| {
        let mut values: Vec<_> =
            item.all(tag).filter(|value| !value.is_na()).map(|value| &value.value().text).collect();
        values.dedup();
        values.into_iter().cloned()
    });
    let members = item.members.iter().map(|member| format!("({})", text(member)));
    stated.chain(members).collect::<Vec<_>>().join(", ")
}
