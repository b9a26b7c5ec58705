//! Datatypes, and their bytes.

use fom_model::model::{Decl, Kind, TypeId};
use quick_xml::escape::escape;

use super::page::Page;
use crate::bytes::{self, Content, Segment};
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
    for row in bytes::rows(model, id) {
        let title = if row.title.is_empty() { "bytes".to_owned() } else { format!("bytes with {}", row.title) };
        let header = ["offset", "size", "content"].map(str::to_owned).to_vec();
        let segments = row.segments.iter().map(|found| segment(page, found));
        page.section(&title, std::iter::once(header).chain(segments).collect());
    }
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
                shown.map(|f| member(&f.decl, format!("{}: {}", f.decl.rust, signature::type_name(model, f.datatype))));
            ("fields", rows.collect())
        }
        Kind::Variant(variant) => {
            let rows = variant.alternatives.iter().map(|alternative| {
                let payload = alternative.datatype.map(|id| format!("({})", signature::type_name(model, id)));
                let mut cells =
                    member(&alternative.decl, format!("{}{}", alternative.decl.rust, payload.unwrap_or_default()));
                cells.insert(2, format!("for {}", wording::selector(model, variant, alternative).join(", ")));
                cells
            });
            ("alternatives", rows.collect())
        }
        Kind::Basic(_) | Kind::Simple(_) | Kind::Array(_) => return,
    };
    page.section(title, rows);
}

fn segment(page: &Page, Segment { offset, size, label, content }: &Segment) -> Vec<String> {
    let number = |bytes: Option<u64>| bytes.map_or("varies".to_owned(), |bytes| bytes.to_string());
    let content = match *content {
        Content::Value(id) => format!("{label}: {}{}", page.model.types[id].decl.name, representation(page, id)),
        Content::Framing | Content::Padding => format!("({label})"),
    };
    vec![number(*offset), number(*size), content]
}

/// The number that a scalar is sent as.
fn representation(page: &Page, id: TypeId) -> String {
    let id = page.model.enumeration(id).map_or(id, |enumeration| enumeration.representation);
    match page.model.number(id) {
        Some(basic) if basic.number.bits() == 8 => format!(", {}", basic.number),
        Some(basic) => format!(", {} {:?}-endian", basic.number, basic.order).to_lowercase(),
        None => String::new(),
    }
}
