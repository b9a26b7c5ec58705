//! Notes on what is legal, but may go wrong in an exercise.

use std::collections::{BTreeMap, HashMap, HashSet};

use fom_model::merge::{Fom, Item};
use fom_model::model::{DataType, Kind, Model, Record, TypeId, Variant, VariantFraming};
use fom_model::omt::{Module, Role, Tag};
use fom_model::{Diagnostic, FileId, Span};

use crate::analysis::Loaded;
use crate::wording::one_line;

pub fn notes(Loaded { fom, model, .. }: Loaded) -> Vec<Diagnostic> {
    let mut notes = undeclared_dependencies(fom);
    for (id, datatype) in model.selected_types() {
        notes.extend(without_codec(model, id));
        notes.extend(match &datatype.kind {
            Kind::Record(record) => added_field(model, datatype, record),
            Kind::Variant(variant) => widening_alternative(model, datatype, variant),
            _ => None,
        });
    }
    notes
}

/// What one module takes from another that it does not depend on.
struct Borrowing<'a> {
    user: &'a Module,
    first_use: Span,
    first_type: &'a Item<'a>,
    types: HashSet<&'a str>,
}

/// One note for each pair of modules.
fn undeclared_dependencies<'a>(fom: &'a Fom<'a>) -> Vec<Diagnostic> {
    let own_types = fom.datatypes.iter().filter(|datatype| !datatype.is_standard());
    let by_name: HashMap<_, _> = own_types.map(|datatype| (datatype.name(), datatype)).collect();
    let mut borrowings: BTreeMap<(FileId, FileId), Borrowing<'_>> = BTreeMap::new();
    let mut pending: Vec<_> = fom.datatypes.iter().rev().chain(&fom.interaction_root).chain(&fom.object_root).collect();
    while let Some(item) = pending.pop() {
        if *item.tag() != Tag::EnumeratedData {
            pending.extend(item.members.iter().chain(&item.subclasses).rev());
        }
        // An extension has no identification in which to declare anything.
        for declaration in item.declarations.iter().filter(|d| matches!(d.module.role, Role::Module(_))) {
            let user = declaration.module;
            let sees = |other: &Module| other.file == user.file || fom.dependencies.depends(user.file, other.file);
            let properties = declaration.element.children.iter();
            for reference in properties.filter(|p| matches!(p.tag, Tag::DataType | Tag::Representation | Tag::Include))
            {
                let reference = reference.value();
                let Some(&datatype) = by_name.get(reference.text.as_str()) else { continue };
                if !datatype.declarations.iter().any(|declaration| sees(declaration.module)) {
                    let first =
                        || Borrowing { user, first_use: reference.span, first_type: datatype, types: HashSet::new() };
                    let pair = (user.file, datatype.owner().module.file);
                    borrowings.entry(pair).or_insert_with(first).types.insert(datatype.name());
                }
            }
        }
    }
    borrowings.values().map(Borrowing::note).collect()
}

impl Borrowing<'_> {
    fn note(&self) -> Diagnostic {
        let (user, owner) = (&self.user.file_name, &self.first_type.owner().module.file_name);
        let more = if self.types.len() > 1 { format!(" and {} more", self.types.len() - 1) } else { String::new() };
        let name = self.first_type.name();
        Diagnostic::note(format!("`{user}` uses `{name}`{more} from `{owner}` without declaring the dependency"))
            .at(self.first_use, "used here")
            .at(self.first_type.span(), "defined here")
            .help("load the two together; a `Dependency` reference tells others to")
    }
}

fn without_codec(model: &Model, id: TypeId) -> Option<Diagnostic> {
    let reason = one_line(&model.unencodable(id)?);
    let help = "the Rust type exists, but encoding or decoding it is an error";
    Some(Diagnostic::note(reason).at(model.types[id].decl.span, "declared here").help(help))
}

fn added_field(model: &Model, datatype: &DataType, record: &Record) -> Option<Diagnostic> {
    let added = model.own_fields(record).find(|field| field.decl.span.file != datatype.decl.span.file)?;
    Some(changed_bytes(datatype, added.decl.span, "this field is added"))
}

/// Every alternative starts at the largest boundary among them, so a new one can move the others.
fn widening_alternative(model: &Model, datatype: &DataType, variant: &Variant) -> Option<Diagnostic> {
    let payloads = variant.alternatives.iter().filter_map(|a| Some((a.decl.span, model.types[a.datatype?].layout)));
    let (own, added): (Vec<_>, Vec<_>) = payloads.partition(|(span, _)| span.file == datatype.decl.span.file);
    let before =
        own.iter().map(|(_, layout)| layout.boundary).max()?.max(model.types[variant.discriminant].layout.boundary);
    let (span, _) = added.iter().find(|(_, layout)| layout.boundary > before)?;
    (variant.framing == VariantFraming::Plain)
        .then(|| changed_bytes(datatype, *span, "this alternative needs more padding before it"))
}

fn changed_bytes(datatype: &DataType, added: Span, why: &str) -> Diagnostic {
    Diagnostic::note(format!("an extension changes the bytes of `{}`", datatype.decl.name))
        .at(added, why)
        .at(datatype.decl.span, "the record")
        .help("every federate that uses the record needs the extension")
}
