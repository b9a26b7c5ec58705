//! Reads `codegen_settings.json`.

use jsonc_parser::ast::{ObjectProp, Value};
use jsonc_parser::common::{Range, Ranged};
use jsonc_parser::{CollectOptions, ParseOptions};

use super::spanned::Spanned;
use crate::diagnostic::{Diagnostic, DiagnosticKind, quoted_list};
use crate::source::{FileId, Sources, Span};

/// The settings of one class.
#[derive(Clone, Debug)]
pub(crate) struct ClassSettings {
    pub name: Spanned,
    pub checked_properties: Vec<Spanned>,
    pub deferred_methods: Vec<Spanned>,
}

impl ClassSettings {
    /// Every well-formed entry of a file.
    pub fn read_all(file: FileId, sources: &Sources, diagnostics: &mut Vec<Diagnostic>) -> Vec<Self> {
        let mut reader = Reader { file, diagnostics };
        let root =
            match jsonc_parser::parse_to_ast(&sources[file].text, &CollectOptions::default(), &ParseOptions::default())
            {
                Ok(parsed) => parsed.value.or_else(|| {
                    let empty = Diagnostic::error("the settings file is empty").at(Span::new(file, 0..0), "here");
                    reader.diagnostics.push(empty.help("write `{}` if there are no settings"));
                    None
                }),
                Err(error) => {
                    let malformed = Diagnostic::error(format!("malformed JSON: {}", error.kind()))
                        .of_kind(DiagnosticKind::Syntax)
                        .at(reader.span(error.range()), "here");
                    reader.diagnostics.push(malformed.help("check the quotes, commas and brackets"));
                    None
                }
            };
        let mut classes = Vec::new();
        for entry in root.iter().flat_map(|root| reader.object(root)).collect::<Vec<_>>() {
            match entry.name.as_str() {
                "classes" => classes.extend(reader.object(&entry.value).iter().map(|class| reader.class(class))),
                "$schema" => {}
                _ => reader.unknown(entry, &["classes"]),
            }
        }
        classes
    }
}

struct Reader<'a> {
    file: FileId,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl Reader<'_> {
    fn class(&mut self, entry: &ObjectProp<'_>) -> ClassSettings {
        let name = Spanned { text: entry.name.as_str().trim().to_owned(), span: self.span(entry.name.range()) };
        let mut class = ClassSettings { name, checked_properties: Vec::new(), deferred_methods: Vec::new() };
        for setting in self.object(&entry.value) {
            match setting.name.as_str() {
                "checkedProperties" => class.checked_properties.extend(self.names(&setting.value)),
                "deferredMethods" => class.deferred_methods.extend(self.names(&setting.value)),
                _ => self.unknown(setting, &["checkedProperties", "deferredMethods"]),
            }
        }
        class
    }

    fn object<'v>(&mut self, value: &'v Value<'v>) -> &'v [ObjectProp<'v>] {
        if let Value::Object(object) = value {
            return &object.properties;
        }
        self.mistyped(value, "an object");
        &[]
    }

    fn names(&mut self, value: &Value<'_>) -> Vec<Spanned> {
        let Value::Array(array) = value else {
            self.mistyped(value, "a list of names");
            return Vec::new();
        };
        let mut names = Vec::new();
        for element in &array.elements {
            match element {
                Value::StringLit(name) => {
                    names.push(Spanned { text: name.value.trim().to_owned(), span: self.span(name.range) });
                }
                other => self.mistyped(other, "a name in quotes"),
            }
        }
        names
    }

    fn mistyped(&mut self, value: &Value<'_>, expected: &str) {
        self.diagnostics.push(
            Diagnostic::error(format!("expected {expected}"))
                .at(self.span(value.range()), "here")
                .help(r#"settings look like `{"classes": {"rpr.Munition": {"checkedProperties": ["name"]}}}`"#),
        );
    }

    fn unknown(&mut self, entry: &ObjectProp<'_>, allowed: &[&str]) {
        let name = entry.name.as_str();
        self.diagnostics.push(
            Diagnostic::error(format!("there is no setting `{name}`"))
                .at(self.span(entry.name.range()), "unknown")
                .help(format!("expected {}", quoted_list(allowed)))
                .suggest(name, allowed),
        );
    }

    fn span(&self, range: Range) -> Span {
        Span::new(self.file, range.start..range.end)
    }
}
