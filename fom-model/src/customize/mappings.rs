//! Reads a mappings file.

use super::spanned::Spanned;
use crate::diagnostic::{Diagnostic, nearest, quoted_list};
use crate::source::{FileId, Sources, Span};
use crate::xml;

type Node = xml::Node<String>;

const ELEMENTS: [&str; 6] = ["class", "property", "event", "method", "return", "ignore"];

/// A `<class>`.
#[derive(Clone, Debug)]
pub(crate) struct ClassMapping {
    pub name: Spanned,
    pub properties: Vec<PropertyMapping>,
    pub events: Vec<InteractionUse>,
    pub methods: Vec<MethodMapping>,
}

/// A `<property>`. Each flag is the place where it is set.
#[derive(Clone, Debug)]
pub(crate) struct PropertyMapping {
    pub name: Spanned,
    pub writable: Option<Span>,
    pub checked: Option<Span>,
}

/// An interaction as an event, a method or a result.
#[derive(Clone, Debug)]
pub(crate) struct InteractionUse {
    pub interaction: Spanned,
    pub ignored: Vec<Spanned>,
    pub pack: bool,
}

/// A `<method>`.
#[derive(Clone, Debug)]
pub(crate) struct MethodMapping {
    pub call: InteractionUse,
    pub returns: Option<ReturnMapping>,
    pub local: bool,
    pub deferred: Option<Span>,
}

/// A `<return>`.
#[derive(Clone, Debug)]
pub(crate) enum ReturnMapping {
    Interaction(InteractionUse),
    DataType(Spanned),
}

impl ClassMapping {
    /// Every well-formed `<class>` of a file.
    pub fn read_all(file: FileId, sources: &Sources, diagnostics: &mut Vec<Diagnostic>) -> Vec<Self> {
        let root = match xml::parse(file, &sources[file].text, str::to_owned, |_| false) {
            Ok(document) => {
                let is_ours = |foreign: &&xml::Foreign<String>| ELEMENTS.contains(&foreign.tag.as_str());
                diagnostics.extend(document.foreign.iter().filter(is_ours).map(xml::Foreign::warning));
                document.root
            }
            Err(error) => {
                diagnostics.push(error);
                return Vec::new();
            }
        };
        if root.tag != "senMapping" {
            diagnostics.push(
                Diagnostic::error(format!("`{}` is not a mappings file", sources[file].file_name()))
                    .at(root.span, format!("the root is `<{}>`", root.tag))
                    .help("put the `<class>` elements inside `<senMapping>`"),
            );
            return Vec::new();
        }
        let mut reader = Reader(diagnostics);
        reader.expect(&root, &[], &["class"]);
        children(&root, "class").filter_map(|class| reader.class(class)).collect()
    }
}

fn children<'a>(node: &'a Node, tag: &'a str) -> impl Iterator<Item = &'a Node> {
    node.children.iter().filter(move |child| child.tag == tag)
}

struct Reader<'a>(&'a mut Vec<Diagnostic>);

impl Reader<'_> {
    fn class(&mut self, node: &Node) -> Option<ClassMapping> {
        self.expect(node, &["name"], &["property", "event", "method"]);
        let properties = children(node, "property").filter_map(|property| self.property(property)).collect();
        let events = children(node, "event").filter_map(|event| self.event(event)).collect();
        let methods = children(node, "method").filter_map(|method| self.method(method)).collect();
        Some(ClassMapping { name: self.required(node, "name")?, properties, events, methods })
    }

    fn property(&mut self, node: &Node) -> Option<PropertyMapping> {
        self.expect(node, &["name", "writable", "checked"], &[]);
        let (writable, checked) = (self.flag(node, "writable"), self.flag(node, "checked"));
        Some(PropertyMapping { name: self.required(node, "name")?, writable, checked })
    }

    fn event(&mut self, node: &Node) -> Option<InteractionUse> {
        self.expect(node, &["hlaInteraction", "pack"], &["ignore"]);
        self.interaction(node)
    }

    fn method(&mut self, node: &Node) -> Option<MethodMapping> {
        self.expect(node, &["hlaInteraction", "pack", "local", "deferred"], &["ignore", "return"]);
        let mut results = children(node, "return");
        let first = results.next();
        let returns = first.and_then(|first| {
            self.0.extend(results.map(|second| {
                let error = Diagnostic::error("a method has one `<return>`").at(second.span, "the second");
                error.at(first.span, "the first").help("remove one")
            }));
            self.result(first)
        });
        let deferred = self.flag(node, "deferred").or(first.and_then(|result| self.flag(result, "deferred")));
        let local = self.flag(node, "local").is_some();
        Some(MethodMapping { call: self.interaction(node)?, returns, local, deferred })
    }

    fn result(&mut self, node: &Node) -> Option<ReturnMapping> {
        match (node.attribute("dataType"), node.attribute("hlaInteraction")) {
            (Some(datatype), Some(interaction)) => {
                self.0.push(
                    Diagnostic::error("`<return>` takes `dataType` or `hlaInteraction`, not both")
                        .at(datatype.name_span, "one")
                        .at(interaction.name_span, "the other")
                        .help("remove one"),
                );
                None
            }
            (Some(_), None) => {
                self.expect(node, &["dataType", "deferred"], &[]);
                self.required(node, "dataType").map(ReturnMapping::DataType)
            }
            (None, None) if node.attribute("deferred").is_some() => {
                self.expect(node, &["hlaInteraction", "dataType", "deferred"], &[]);
                None
            }
            (None, _) => {
                self.expect(node, &["hlaInteraction", "dataType", "deferred"], &["ignore"]);
                Some(ReturnMapping::Interaction(InteractionUse { pack: true, ..self.interaction(node)? }))
            }
        }
    }

    fn interaction(&mut self, node: &Node) -> Option<InteractionUse> {
        let ignored = children(node, "ignore").filter_map(|ignore| {
            self.expect(ignore, &["parameter"], &[]);
            self.required(ignore, "parameter")
        });
        let ignored = ignored.collect();
        let pack = self.flag(node, "pack").is_some();
        Some(InteractionUse { interaction: self.required(node, "hlaInteraction")?, ignored, pack })
    }

    /// Refuses anything in `node` but these attributes and elements.
    fn expect(&mut self, node: &Node, attributes: &[&str], elements: &[&str]) {
        let unknown = |noun: &str, name: &str, span, allowed: &[&str]| {
            let help =
                if allowed.is_empty() { "remove it".to_owned() } else { format!("expected {}", quoted_list(allowed)) };
            let error = Diagnostic::error(format!("`<{}>` has no {noun} `{name}`", node.tag)).at(span, "unknown");
            (!allowed.contains(&name)).then(|| error.help(help).suggest(name, allowed))
        };
        self.0.extend(node.attributes.iter().filter_map(|a| unknown("attribute", &a.name, a.name_span, attributes)));
        self.0.extend(node.children.iter().filter_map(|child| unknown("element", &child.tag, child.span, elements)));
        if !node.text.is_empty() {
            let error = Diagnostic::error(format!("`<{}>` holds no text", node.tag)).at(node.span, "here");
            self.0.push(error.help("give names and flags as XML attributes, and remarks as comments"));
        }
    }

    fn required(&mut self, node: &Node, name: &str) -> Option<Spanned> {
        let attribute = node.attribute(name);
        // `expect` has reported a misspelt one.
        let is_attempted = nearest(name, node.attributes.iter().map(|attribute| &attribute.name)).is_some();
        if !is_attempted {
            let error =
                Diagnostic::error(format!("`<{}>` needs the attribute `{name}`", node.tag)).at(node.span, "here");
            self.0.push(error.help(format!("add `{name}=\"...\"`")));
        }
        attribute.map(|attribute| Spanned { text: attribute.value.clone(), span: attribute.span })
    }

    fn flag(&mut self, node: &Node, name: &str) -> Option<Span> {
        let attribute = node.attribute(name)?;
        match attribute.value.to_lowercase().as_str() {
            "true" | "yes" => return Some(attribute.span),
            "false" | "no" => {}
            _ => self.0.push(
                Diagnostic::error(format!("`{name}` is neither true nor false"))
                    .at(attribute.span, "here")
                    .help("write `true` or `false`"),
            ),
        }
        None
    }
}
