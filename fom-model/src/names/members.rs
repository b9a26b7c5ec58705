//! Names inside an item: properties, parameters, fields, enumerators and alternatives.

use super::case::{pascal, snake};
use super::scope::{PLAIN, Request, Scope, round};
use crate::model::{
    Affixes, ClassId, Decl, Enumeration, Event, Id, Kind, Method, Model, Property, RustName, Selector, Variant,
};
use crate::source::Sources;
use crate::vocabulary::OTHER_ENUMERATORS;

/// What every object or base has, and what the standard library gives every type, reference or box.
const OBJECT_MEMBERS: [&str; 31] = [
    "name",
    "id",
    "last_commit_time",
    "commit",
    "meta",
    "is_set",
    "encode_changes",
    "encode_all",
    "encode_attributes",
    "reflect",
    "commit_time_of",
    "encode_changes_into",
    "encode_received",
    "encode_received_into",
    "encode_all_into",
    "encode_attributes_into",
    "has_pending_changes",
    "mark_pending",
    "new",
    "discovered",
    "into",
    "try_into",
    "clone",
    "clone_from",
    "clone_into",
    "to_owned",
    "as_ref",
    "as_mut",
    "deref",
    "deref_mut",
    "drop",
];

const PROPERTY_FORMS: [Affixes; 6] =
    [PLAIN, Property::SET, Property::SET_NEXT, Property::NEXT, Property::ON_CHANGED, Property::CHECK];

/// The names of functions taken along each line of classes.
pub(crate) struct MemberScope(Scope);

impl MemberScope {
    pub fn claim_event(&mut self, class: ClassId, wishes: &[String]) -> RustName {
        self.0.claim(class.index(), wishes, &[Event::ON, Event::EMIT])
    }

    pub fn claim_method(&mut self, class: ClassId, wishes: &[String]) -> RustName {
        self.0.claim(class.index(), wishes, &[PLAIN, Method::IMPL])
    }
}

pub(super) fn assign(model: &mut Model, sources: &Sources) -> MemberScope {
    name_enumerators(model, sources);
    name_alternatives(model, sources);
    name_fields(model, sources);

    let mut scope = Scope::tree(model.interactions.iter().map(|i| i.parent.map(Id::index)).collect());
    let mut requests = Vec::new();
    for (node, interaction) in model.interactions.iter_mut().enumerate() {
        requests.extend(
            interaction.parameters.iter_mut().map(|p| request(node, snake(&p.decl.name), &mut p.decl, sources)),
        );
    }
    scope.assign(requests);

    let mut scope =
        Scope::tree(model.classes.iter().map(|c| c.parent.map(Id::index)).collect()).reserving(&OBJECT_MEMBERS);
    let mut requests = Vec::new();
    for (node, class) in model.classes.iter_mut().enumerate() {
        for property in &mut class.properties {
            let mut name = snake(&property.decl.name);
            if OBJECT_MEMBERS.contains(&name.as_str()) || (name == "rti_id" && !property.local) {
                name.push_str("_attr");
            }
            requests.push(Request { forms: &PROPERTY_FORMS, ..request(node, name, &mut property.decl, sources) });
        }
    }
    scope.assign(requests);
    MemberScope(scope)
}

fn request<'a>(node: usize, wish: String, decl: &'a mut Decl, sources: &Sources) -> Request<'a> {
    Request { node, wishes: vec![wish], forms: &[PLAIN], round: round(decl.span, sources, 0), name: &mut decl.rust }
}

fn name_enumerators(model: &mut Model, sources: &Sources) {
    for datatype in model.types.iter_mut() {
        if let Kind::Enumeration(enumeration) = &mut datatype.kind {
            let requests =
                enumeration.enumerators.iter_mut().map(|e| request(0, pascal(&e.decl.name), &mut e.decl, sources));
            Scope::default().reserving(&[Enumeration::UNLISTED, "ALL"]).assign(requests.collect());
        }
    }
}

fn name_alternatives(model: &mut Model, sources: &Sources) {
    for id in model.types.ids() {
        let Kind::Variant(variant) = &model.types[id].kind else { continue };
        let enumerators = model.enumeration(variant.discriminant).map_or(&[][..], |e| &e.enumerators);
        let wishes: Vec<String> = (variant.alternatives.iter())
            .map(|alternative| match alternative.selector {
                Selector::One(position) => enumerators[position].decl.rust.0.clone(),
                Selector::Other if matches!(alternative.decl.name.as_str(), "NA" | OTHER_ENUMERATORS) => {
                    "Other".to_owned()
                }
                _ => pascal(&alternative.decl.name),
            })
            .collect();
        let Kind::Variant(variant) = &mut model.types[id].kind else { continue };
        let requests =
            variant.alternatives.iter_mut().zip(wishes).map(|(a, wish)| request(0, wish, &mut a.decl, sources));
        Scope::default().reserving(&[Variant::NO_ALTERNATIVE, Variant::UNKNOWN]).assign(requests.collect());
    }
}

/// An included field has one name in every record that includes it.
fn name_fields(model: &mut Model, sources: &Sources) {
    let includes: Vec<_> = model.types.ids().map(|id| model.record(id)?.include).collect();
    let records = includes.iter().map(|include| include.and_then(|id| model.record(id)));
    let inherited_fields: Vec<_> = records.map(|record| record.map_or(0, |record| record.fields.len())).collect();
    let mut requests = Vec::new();
    for (node, datatype) in model.types.iter_mut().enumerate() {
        if let Kind::Record(record) = &mut datatype.kind {
            let own = record.fields[inherited_fields[node]..].iter_mut();
            requests.extend(own.map(|field| request(node, snake(&field.decl.name), &mut field.decl, sources)));
        }
    }
    Scope::tree(includes.iter().map(|include| include.map(Id::index)).collect()).assign(requests);

    let mut including: Vec<_> =
        model.types.ids().zip(includes).filter_map(|(id, include)| Some((id, include?))).collect();
    including.sort_by_key(|&(id, _)| model.includes(id).count());
    for (id, include) in including {
        if let (Kind::Record(named), Kind::Record(record)) =
            (model.types[include].kind.clone(), &mut model.types[id].kind)
        {
            record.fields.iter_mut().zip(named.fields).for_each(|(field, named)| field.decl = named.decl);
        }
    }
}
