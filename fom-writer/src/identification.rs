//! The identification table of the written file.

use std::collections::HashSet;

use fom_model::merge::Fom;
use fom_model::model::Model;
use fom_model::omt::{Edition, Element, Module, Role, Tag};
use fom_model::vocabulary::single_spaced;

use crate::losses::{Loss, Losses};
use crate::node::Node;
use crate::syntax::{is_base64, is_date, uri};

/// Keeps what all modules agree on, every restriction, credit and reference, and the names of the modules.
pub fn table(fom: &Fom<'_>, model: &Model, edition: Edition, losses: &mut Losses) -> Node {
    let tables =
        Tables(fom.written_modules().filter_map(|module| module.root.get(&Tag::ModelIdentification)).collect());
    let modules = fom.written_modules().filter(|module| module.role != Role::Extension).count();
    let packages: Vec<_> = model.packages.iter().skip(1).map(|package| package.name.bare()).collect();
    let is_som = tables.agreed("type").is_some_and(|kind| kind.text == "SOM");
    let (copyright, other): (&[_], &[_]) =
        if edition == Edition::Hla4 { (&["copyright"], &["other"]) } else { (&[], &["copyright", "other"]) };

    let name = tables.agreed("name").filter(|_| modules == 1);
    let mut rows = vec![name.unwrap_or_else(|| Node::leaf("name", &packages.join(" + ")))];
    rows.push(Node::leaf("type", if is_som { "SOM" } else { "FOM" }));
    rows.extend(tables.agreed("version"));
    rows.extend(tables.date(losses));
    rows.extend(tables.joined(&["securityClassification"]));
    rows.extend(tables.joined(copyright));
    rows.extend(tables.distinct("releaseRestriction"));
    rows.extend(["purpose", "applicationDomain", "description"].into_iter().filter_map(|row| tables.agreed(row)));
    rows.extend(tables.joined(&["useLimitation"]));
    rows.extend(["useHistory", "keyword", "poc"].into_iter().flat_map(|row| tables.distinct(row)));
    rows.extend(distinct(fom.written_modules().map(composed_from).chain(tables.references())));
    rows.extend(tables.joined(other));
    rows.extend(tables.glyph(edition, losses));
    Node::branch("modelIdentification", rows)
}

fn composed_from(module: &Module) -> Node {
    reference("Composed From", if module.name().is_empty() { &module.file_name } else { module.name() })
}

fn reference(kind: &str, identification: &str) -> Node {
    Node::row("reference", &[("type", kind), ("identification", &uri(&single_spaced(identification)))])
}

struct Tables<'a>(Vec<&'a Element>);

impl<'a> Tables<'a> {
    fn all(&self, name: &str) -> impl Iterator<Item = &'a Element> {
        self.0.iter().flat_map(|table| &table.children).filter(move |row| row.tag.as_str() == name && !row.is_empty())
    }

    fn distinct(&self, name: &str) -> Vec<Node> {
        distinct(self.all(name).filter_map(copy))
    }

    fn agreed(&self, name: &str) -> Option<Node> {
        <[Node; 1]>::try_from(self.distinct(name)).ok().map(|[only]| only)
    }

    /// One row, named as the last of `names`, with every text that any of them has.
    fn joined(&self, names: &[&str]) -> Option<Node> {
        let texts: Vec<_> = names.iter().flat_map(|name| self.distinct(name)).map(|row| row.text).collect();
        names.last().filter(|_| !texts.is_empty()).map(|name| Node::leaf(name, &texts.join("\n\n")))
    }

    fn date(&self, losses: &mut Losses) -> Option<Node> {
        let date = self.agreed("modificationDate")?;
        if !is_date(&date.text) {
            losses.add(Loss::Value, self.all(&date.name).next()?.span);
            return None;
        }
        Some(date)
    }

    /// All but the dependencies, which the file now holds.
    fn references(&self) -> impl Iterator<Item = Node> {
        let kept = self.all("reference").filter(|row| !row.text_of(&Tag::Type).eq_ignore_ascii_case("Dependency"));
        kept.map(|row| reference(row.text_of(&Tag::Type), row.text_of(&Tag::Identification)))
    }

    /// A module has room for one picture.
    fn glyph(&self, edition: Edition, losses: &mut Losses) -> Option<Node> {
        let picture = |glyph: &Element| {
            let link = glyph.attribute("href").map(|link| link.value.clone());
            (glyph.text.split_whitespace().collect::<String>(), link)
        };
        let glyphs = || self.all("glyph").filter(|glyph| picture(glyph) != (String::new(), None));
        let kept = glyphs().find(|glyph| is_base64(&glyph.text));
        for other in glyphs().filter(|other| Some(picture(other)) != kept.map(picture)) {
            losses.add(Loss::Glyph, other.span);
        }
        let kept = kept?;
        let names: &[_] =
            if edition == Edition::Hla4 { &["href", "alt"] } else { &["href", "type", "height", "width", "alt"] };
        let attributes = names.iter().filter_map(|&name| {
            let value = &kept.attribute(name)?.value;
            let value = match name {
                "href" => uri(value),
                "height" | "width" => value.parse::<i16>().ok()?.to_string(),
                _ => value.clone(),
            };
            (!value.is_empty()).then_some((name, value))
        });
        Some(Node { attributes: attributes.collect(), ..Node::leaf("glyph", &kept.text) })
    }
}

fn distinct(rows: impl Iterator<Item = Node>) -> Vec<Node> {
    let mut seen = HashSet::new();
    rows.filter(|row| seen.insert(row.clone())).collect()
}

/// A row with its parts in the schemas' order, unless it says nothing.
fn copy(row: &Element) -> Option<Node> {
    let leaf = |element: &Element| (!element.text.is_empty()).then(|| Node::leaf(element.tag.as_str(), &element.text));
    let parts: &[_] = match row.tag.as_str() {
        "keyword" => &["taxonomy", "keywordValue"],
        "poc" => &["pocType", "pocName", "pocOrg", "pocTelephone", "pocEmail"],
        _ => return leaf(row),
    };
    let mut copy = Node::leaf(row.tag.as_str(), "");
    for part in parts.iter().flat_map(|&part| row.children.iter().filter(move |child| child.tag.as_str() == part)) {
        let may_repeat = matches!(part.tag.as_str(), "pocTelephone" | "pocEmail");
        match copy.children.last_mut().filter(|last| !may_repeat && last.name == part.tag.as_str()) {
            Some(last) => last.text.extend([", ", &part.text]),
            None => copy.children.extend(leaf(part)),
        }
    }
    copy.unless_empty()
}
