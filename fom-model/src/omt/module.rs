//! One object model file.

use super::element::Element;
use super::fed;
use super::grammar::Grammar;
use super::normalize::normalize;
use super::tag::Tag;
use crate::diagnostic::Diagnostic;
use crate::inputs::Argument;
use crate::source::{FileId, Source, Sources};
use crate::xml;

/// An edition of IEEE 1516.2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edition {
    /// 1516.2-2010, HLA Evolved. Files without a namespace, those of 2000 and of HLA 1.3 among them, count as this.
    Evolved,
    /// 1516.2-2025, HLA 4.
    Hla4,
}

impl Edition {
    /// IEEE's XML namespace for the edition.
    pub fn namespace(self) -> &'static str {
        match self {
            Self::Evolved => "http://standards.ieee.org/IEEE1516-2010",
            Self::Hla4 => "http://standards.ieee.org/IEEE1516-2025",
        }
    }

    /// The newest among `modules`, which decides the standard datatypes that differ between editions.
    pub fn newest(modules: &[Module]) -> Self {
        modules.iter().map(|module| module.edition).max().unwrap_or(Self::Evolved)
    }

    fn of_namespace(namespace: &str) -> Option<Self> {
        // SISO had a namespace of its own, and the drafts were dated 2009.
        if namespace == "http://www.sisostds.org/schemas/IEEE1516-2010" || namespace.ends_with("IEEE1516-2009") {
            return Some(Self::Evolved);
        }
        [Self::Evolved, Self::Hla4].into_iter().find(|edition| edition.namespace() == namespace)
    }
}

/// The part that a file plays in the merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// A module of the directory with this index in [`Inputs::dirs`](crate::Inputs::dirs).
    Module(usize),
    /// An extension.
    Extension,
    /// The built-in datatypes of the standard MIM.
    Mim,
}

/// One object model file, as written.
#[derive(Clone, Debug)]
pub struct Module {
    /// Its text among the sources.
    pub file: FileId,
    /// Its file name, with the extension.
    pub file_name: String,
    /// The part it plays.
    pub role: Role,
    /// The edition it is written in.
    pub edition: Edition,
    /// Its `<objectModel>`.
    pub root: Element,
}

impl Module {
    /// Reads the module in `file`, or adds the errors that prevent it to `diagnostics`.
    pub(crate) fn parse(file: FileId, sources: &Sources, diagnostics: &mut Vec<Diagnostic>) -> Option<Self> {
        let source = &sources[file];
        let read = if fed::is_fed(&source.path, &source.text) {
            fed::parse(file, &source.text, diagnostics).map(|root| (Edition::Evolved, root))
        } else {
            object_model(file, source, diagnostics)
        };
        let (edition, mut root) = read.map_err(|error| diagnostics.push(error)).ok()?;
        let role = match source.argument {
            Some(Argument::Dir(index)) => Role::Module(index),
            Some(_) => Role::Extension,
            None => Role::Mim,
        };
        normalize(&mut root, diagnostics).then(|| Self {
            file,
            file_name: source.file_name().into_owned(),
            role,
            edition,
            root,
        })
    }

    /// The name in its identification table, which may be empty.
    pub fn name(&self) -> &str {
        self.root.get(&Tag::ModelIdentification).map_or("", |table| table.text_of(&Tag::Name))
    }

    /// The `<identification>` of each of its `Dependency` references.
    pub fn dependencies(&self) -> impl Iterator<Item = &Element> {
        let references = self.root.all(&Tag::ModelIdentification).flat_map(|table| table.all(&Tag::Reference));
        references
            .filter(|reference| reference.text_of(&Tag::Type).eq_ignore_ascii_case("Dependency"))
            .filter_map(|reference| reference.get(&Tag::Identification))
            .filter(|identification| !identification.is_na())
    }
}

/// The `<objectModel>` of an XML file, as written.
fn object_model(
    file: FileId,
    source: &Source,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<(Edition, Element), Diagnostic> {
    let file_name = source.file_name();
    let is_native = |namespace: &str| Edition::of_namespace(namespace).is_some();
    let xml::Document { namespace, root, foreign } = xml::parse(file, &source.text, Tag::new, is_native)?;
    if root.tag != Tag::ObjectModel {
        let help = match root.tag.as_str() {
            "senMapping" => "this is a mappings file: name it under `mappings`",
            _ => "move the file out of the FOM's directory",
        };
        return Err(Diagnostic::error(format!("`{file_name}` is not an object model"))
            .at(root.span, format!("the root is `<{}>`, not `<objectModel>`", root.tag))
            .help(help));
    }
    let edition = namespace.map_or(Ok(Edition::Evolved), |namespace| {
        Edition::of_namespace(&namespace).ok_or_else(|| {
            let [evolved, hla4] = [Edition::Evolved, Edition::Hla4].map(Edition::namespace);
            Diagnostic::error(format!("`{file_name}` is in the unknown namespace `{namespace}`"))
                .at(root.span, "declared here")
                .help(format!("use `{evolved}` or `{hla4}`"))
        })
    })?;
    let is_ours = |foreign: &&xml::Foreign<Tag>| {
        Grammar::of(&foreign.tag).is_some()
            || matches!(
                foreign.tag,
                Tag::ModelIdentification | Tag::ServiceUtilization | Tag::Tags | Tag::Switches | Tag::DataType
            )
    };
    diagnostics.extend(foreign.iter().filter(is_ours).map(xml::Foreign::warning));
    Ok((edition, root))
}
