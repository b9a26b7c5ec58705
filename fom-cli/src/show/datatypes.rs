//! Datatypes.

use fom_model::model::{Case, Decl, Kind, TypeId};
use quick_xml::escape::escape;

use super::layout;
use super::page::Page;
use crate::{signature, wording};

pub fn datatype(page: &mut Page, id: TypeId) {
    let model = page.model;
    let datatype = &model.types[id];
    page.heading(wording::kind(&datatype.kind), &datatype.decl.name, &datatype.decl);
    let path = model.rust_path(datatype.package, &datatype.decl.rust);
    let rust = if datatype.kind.is_alias() { format!("{path} = {}", signature::aliased(model, id)) } else { path };
    page.row(&["Rust", &rust]);
    page.row(&["mappings", &format!(r#"dataType="{}""#, escape(&datatype.decl.name))]);
    if let Some(unit) = model.unit_text(id) {
        page.row(&["unit", unit]);
    }
    let size = format!("{}, aligned to {}", page.size(id), datatype.layout.boundary);
    page.row(&["size", &model.unencodable(model.underlying(id)).unwrap_or(size)]);
    members(page, &datatype.kind);
    layout::bytes(page, id);
}

fn members(page: &mut Page, kind: &Kind) {
    let model = page.model;
    let member = |decl: &Decl, rust: String| vec![decl.name.clone(), rust, page.place(decl.span)];
    let (title, rows) = match kind {
        Kind::Enumeration(enumeration) => {
            let rows = enumeration.enumerators.iter().map(|enumerator| {
                let rust = signature::enumerator(enumeration, enumerator);
                member(&enumerator.decl, format!("{rust} = {}", wording::values(enumerator)))
            });
            ("enumerators", rows.collect())
        }
        Kind::Record(record) => {
            let shown = model.shown_fields(record);
            let rows =
                shown.map(|field| member(&field.decl, page.typed(&field.decl, field.datatype, false, field.default)));
            ("fields", rows.collect())
        }
        Kind::Variant(variant) => {
            let rows = variant.alternatives.iter().map(|alternative| {
                let mut cells = member(&alternative.decl, signature::case(model, variant, Case::Declared(alternative)));
                cells.insert(2, format!("when {}", wording::condition(model, variant, alternative)));
                cells
            });
            ("alternatives", rows.collect())
        }
        Kind::Basic(_) | Kind::Simple(_) | Kind::Array(_) => return,
    };
    page.section(title, rows);
}
