//! Applies mappings and settings to the model.

use std::collections::HashMap;

use super::mappings::{ClassMapping, InteractionUse, MethodMapping, ReturnMapping};
use super::settings::ClassSettings;
use super::spanned::Spanned;
use crate::diagnostic::Diagnostic;
use crate::model::{
    Class, ClassId, Decl, Event, InteractionId, Method, Mode, Model, Payload, Reduced, ReducedId, Returns, RustName,
};
use crate::names::{Names, NotFound, find_member, snake};
use crate::source::Span;

pub(crate) fn apply(
    model: &mut Model,
    names: Names,
    mappings: &[ClassMapping],
    settings: &[ClassSettings],
    diagnostics: &mut Vec<Diagnostic>,
) {
    let mut applier = Applier { model, names, diagnostics, checked: Vec::new(), reduced_for: Vec::new() };
    for mapping in mappings {
        applier.mapping(mapping);
    }
    for class in settings {
        applier.settings(class);
    }
    applier.check_properties();
    applier.name_reduced();
}

struct Applier<'a> {
    model: &'a mut Model,
    names: Names,
    diagnostics: &'a mut Vec<Diagnostic>,
    /// Properties to check. Any mappings file may make them writable, so they wait for the last.
    checked: Vec<(ClassId, usize, Span)>,
    /// The class whose mapping first asked for each reduced struct.
    reduced_for: Vec<ClassId>,
}

impl Applier<'_> {
    fn found<T>(&mut self, name: &Spanned, result: Result<T, NotFound>) -> Option<T> {
        result.map_err(|error| self.diagnostics.push(Diagnostic::from(error).at(name.span, "here"))).ok()
    }

    fn class(&mut self, name: &Spanned) -> Option<ClassId> {
        self.found(name, self.model.find_class(&name.text))
    }

    /// The position of a member among the class's own. An inherited one is its ancestor's to change.
    fn own_member(
        &mut self,
        class: ClassId,
        noun: &str,
        name: &Spanned,
        of: fn(&Class) -> Vec<&Decl>,
    ) -> Option<usize> {
        let classes = &self.model.classes;
        let owners = self.model.lineage(class).into_iter().rev();
        let members = owners.flat_map(|id| of(&classes[id]).into_iter().map(move |decl| (id, decl)));
        let (owners, decls): (Vec<_>, Vec<_>) = members.unzip();
        let class_name = &classes[class].decl.name;
        let error = match find_member(noun, class_name, &name.text, &decls) {
            Ok(position) if owners[position] == class => return Some(position),
            Ok(position) => Diagnostic::error(format!("`{class_name}` only inherits the {noun} `{}`", name.text))
                .at(name.span, "here")
                .at(decls[position].span, "declared here")
                .help(format!("name it under `{}`, for all its subclasses", classes[owners[position]].decl.name)),
            Err(error) => Diagnostic::from(error).at(name.span, "here"),
        };
        self.diagnostics.push(error);
        None
    }

    fn property(&mut self, class: ClassId, name: &Spanned) -> Option<usize> {
        self.own_member(class, "property", name, |class| class.properties.iter().map(|p| &p.decl).collect())
    }

    fn mapping(&mut self, mapping: &ClassMapping) {
        let Some(class) = self.class(&mapping.name) else { return };
        for property in &mapping.properties {
            let Some(position) = self.property(class, &property.name) else { continue };
            if property.writable.is_some() {
                self.model.classes[class].properties[position].mode = Mode::DynamicReadWrite;
            }
            self.checked.extend(property.checked.map(|span| (class, position, span)));
        }
        for event in &mapping.events {
            self.event(class, event);
        }
        for method in &mapping.methods {
            self.method(class, method);
        }
    }

    fn event(&mut self, class: ClassId, mapping: &InteractionUse) -> Option<()> {
        let (interaction, payload) = self.payload(class, mapping)?;
        if let Some(known) = self.model.classes[class].events.iter().find(|event| event.interaction == interaction) {
            self.diagnostics.extend((known.payload != payload).then(|| mapped_twice(&known.decl, mapping)));
            return None;
        }
        let rust = self.names.members.claim_event(class, &self.wishes(class, interaction));
        let decl = self.decl(interaction, rust, mapping);
        self.model.classes[class].events.push(Event { decl, interaction, payload });
        Some(())
    }

    fn method(&mut self, class: ClassId, mapping: &MethodMapping) -> Option<()> {
        let call = self.payload(class, &mapping.call);
        let returns = match &mapping.returns {
            None => Returns::Nothing,
            Some(ReturnMapping::DataType(name)) => {
                Returns::DataType(self.found(name, self.model.find_datatype(&name.text))?)
            }
            Some(ReturnMapping::Interaction(result)) => match self.payload(class, result)? {
                (_, Payload::Reduced(reduced)) => Returns::Reduced(reduced),
                (interaction, _) => Returns::Whole(interaction),
            },
        };
        let ((interaction, payload), local) = (call?, mapping.local);
        let methods = &self.model.classes[class].methods;
        let position = methods.iter().position(|method| method.interaction == interaction).unwrap_or(methods.len());
        if let Some(known) = methods.get(position) {
            let same = (&known.payload, known.returns, known.local) == (&payload, returns, local);
            self.diagnostics.extend((!same).then(|| mapped_twice(&known.decl, &mapping.call)));
        } else {
            let rust = self.names.members.claim_method(class, &self.wishes(class, interaction));
            let decl = self.decl(interaction, rust, &mapping.call);
            self.model.classes[class].methods.push(Method {
                decl,
                interaction,
                payload,
                returns,
                local,
                deferred: false,
            });
        }
        self.defer(class, position, mapping.deferred?);
        Some(())
    }

    fn payload(&mut self, class: ClassId, mapping: &InteractionUse) -> Option<(InteractionId, Payload)> {
        let interaction = self.found(&mapping.interaction, self.model.find_interaction(&mapping.interaction.text))?;
        let parameters: Vec<_> =
            self.model.parameters(interaction).into_iter().map(|parameter| &parameter.decl).collect();
        let owner = &self.model.interactions[interaction].decl.name;
        let mut kept: Vec<usize> = (0..parameters.len()).collect();
        for name in &mapping.ignored {
            match find_member("parameter", owner, &name.text, &parameters) {
                Ok(ignored) => kept.retain(|&position| position != ignored),
                Err(error) => self.diagnostics.push(Diagnostic::from(error).at(name.span, "here")),
            }
        }
        let payload = match mapping.pack {
            false => Payload::Arguments(kept),
            true if kept.len() == parameters.len() => Payload::Whole,
            true => Payload::Reduced(self.reduced(class, interaction, kept)),
        };
        Some((interaction, payload))
    }

    fn reduced(&mut self, class: ClassId, interaction: InteractionId, kept: Vec<usize>) -> ReducedId {
        let reduced = Reduced { rust: RustName::default(), interaction, kept };
        let known = self.model.reduced.entries().find(|(_, known)| **known == reduced).map(|(id, _)| id);
        known.unwrap_or_else(|| {
            self.reduced_for.push(class);
            self.model.reduced.push(reduced)
        })
    }

    /// The interaction's name; failing that, its struct's; failing that, with the class in front.
    fn wishes(&self, class: ClassId, interaction: InteractionId) -> [String; 3] {
        let (class, interaction) = (&self.model.classes[class].decl, &self.model.interactions[interaction].decl);
        [&interaction.name, interaction.rust.bare(), &format!("{}_{}", class.name, interaction.name)].map(snake)
    }

    fn decl(&self, interaction: InteractionId, rust: RustName, mapping: &InteractionUse) -> Decl {
        Decl { rust, span: mapping.interaction.span, ..self.model.interactions[interaction].decl.clone() }
    }

    fn settings(&mut self, settings: &ClassSettings) {
        let Some(class) = self.class(&settings.name) else { return };
        for name in &settings.checked_properties {
            let position = self.property(class, name);
            self.checked.extend(position.map(|position| (class, position, name.span)));
        }
        for name in &settings.deferred_methods {
            if let Some(position) =
                self.own_member(class, "method", name, |c| c.methods.iter().map(|m| &m.decl).collect())
            {
                self.defer(class, position, name.span);
            }
        }
    }

    fn defer(&mut self, class: ClassId, position: usize, span: Span) {
        let method = &mut self.model.classes[class].methods[position];
        method.deferred = true;
        if method.local {
            self.diagnostics.push(
                Diagnostic::error(format!("the local method `{}` cannot be deferred", method.decl.name))
                    .at(span, "deferred here")
                    .at(method.decl.span, "local here")
                    .help("a local method returns its result at once; drop one of the two"),
            );
        }
    }

    fn check_properties(&mut self) {
        for &(class, position, span) in &self.checked {
            let property = &mut self.model.classes[class].properties[position];
            property.checked = property.mode == Mode::DynamicReadWrite;
            if !property.checked {
                self.diagnostics.push(
                    Diagnostic::warning(format!(
                        "property `{}` is checked, but nobody outside can write it",
                        property.decl.name
                    ))
                    .at(span, "this has no effect")
                    .help("give it `writable=\"true\"` in the mappings"),
                );
            }
        }
    }

    /// An interaction's first reduced struct takes its name, and the whole one gets `Full`. Others
    /// get their class in front.
    fn name_reduced(&mut self) {
        let mut plain_names = HashMap::new();
        for (reduced, &class) in self.model.reduced.iter_mut().zip(&self.reduced_for) {
            let interaction = &mut self.model.interactions[reduced.interaction];
            let mut claim = |wish| self.names.items.claim(interaction.package, wish);
            if let Some(plain) = plain_names.get(&reduced.interaction) {
                reduced.rust = claim(format!("{}{plain}", self.model.classes[class].decl.rust));
            } else {
                let full = claim(interaction.decl.rust.with(("", "Full")));
                reduced.rust = std::mem::replace(&mut interaction.decl.rust, full);
                plain_names.insert(reduced.interaction, reduced.rust.clone());
            }
        }
    }
}

fn mapped_twice(first: &Decl, second: &InteractionUse) -> Diagnostic {
    Diagnostic::error(format!("`{}` is mapped twice on one class, and the two do not agree", first.name))
        .at(second.interaction.span, "mapped again here")
        .at(first.span, "first mapped here")
        .help("keep one of the two")
}
