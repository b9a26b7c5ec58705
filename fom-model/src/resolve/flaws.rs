//! Faults that belong to one datatype, and so need not refuse the whole model.

use std::collections::{HashMap, HashSet};

use crate::diagnostic::{Diagnostic, Severity, nearest, quoted_list};
use crate::inputs::Inputs;
use crate::model::{Model, TypeId};

/// Suggesting a name compares it with every other, so only the faults that will be read get one.
const SUGGESTIONS: usize = 50;

/// The most names that a message lists.
const LISTED: usize = 20;

/// When a flaw is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gravity {
    /// The type is legal, but has no Rust form: an error if generated code needs it.
    Formless,
    /// The type is wrong: an error unless `only` leaves it unreached.
    Broken,
    /// As `Broken`, for one use of a name that nothing defines. Each name is reported once.
    Undefined,
}

#[derive(Debug)]
struct Flaw {
    on: TypeId,
    gravity: Gravity,
    error: Diagnostic,
}

/// The flaws of a model's datatypes.
#[derive(Debug, Default)]
pub(crate) struct Flaws {
    all: Vec<Flaw>,
    /// Each flawed type and, once they have spread, each type that holds one, with the flawed type.
    causes: HashMap<TypeId, TypeId>,
}

impl Flaws {
    pub(super) fn add(&mut self, on: TypeId, gravity: Gravity, error: Diagnostic) {
        self.causes.insert(on, on);
        self.all.push(Flaw { on, gravity, error });
    }

    /// Whether a type has a flaw or, once they have spread, holds one that has.
    pub fn affect(&self, datatype: TypeId) -> bool {
        self.causes.contains_key(&datatype)
    }

    /// Extends each flaw to the types that hold its type, directly or not.
    pub(super) fn spread(&mut self, model: &Model) {
        let mut holders: HashMap<TypeId, Vec<TypeId>> = HashMap::new();
        for (id, datatype) in model.types.entries() {
            for part in datatype.kind.parts() {
                holders.entry(part).or_default().push(id);
            }
        }
        for flaw in &self.all {
            let mut pending = vec![flaw.on];
            while let Some(part) = pending.pop() {
                for holder in holders.remove(&part).unwrap_or_default() {
                    self.causes.entry(holder).or_insert(flaw.on);
                    pending.push(holder);
                }
            }
        }
    }

    /// Reports the flaws that the selection cannot do without as errors, and leaves the rest out of the model.
    pub fn settle(self, model: &mut Model, inputs: &Inputs, diagnostics: &mut Vec<Diagnostic>) {
        let mut holders: HashMap<TypeId, Vec<TypeId>> = HashMap::new();
        for id in model.types.ids() {
            let Some(&cause) = self.causes.get(&id) else { continue };
            model.types[id].left_out = true;
            if cause != id && !model.types[id].anonymous {
                holders.entry(cause).or_default().push(id);
            }
        }
        let model = &*model;
        let is_error = |flaw: &Flaw| {
            model.types[flaw.on].selected || (flaw.gravity != Gravity::Formless && inputs.only.is_empty())
        };
        let (mut errors, mut others): (Vec<_>, Vec<_>) = self.all.into_iter().partition(is_error);

        let mut undefined = HashSet::new();
        errors.retain(|flaw| flaw.gravity != Gravity::Undefined || undefined.insert(name(model, flaw.on)));
        let mut named = HashSet::new();
        let opaque = inputs.opaque.iter().map(String::as_str).chain(errors.iter().map(|flaw| name(model, flaw.on)));
        let opaque: Vec<_> = opaque.filter(|&name| named.insert(name)).collect();
        for (index, flaw) in errors.into_iter().enumerate() {
            let own = [name(model, flaw.on)];
            let suggests = index < SUGGESTIONS && flaw.gravity == Gravity::Undefined;
            let guess = suggests.then(|| nearest(own[0], defined_names(model))).flatten();
            diagnostics.push(with_ways_out(flaw.error, guess, if opaque.len() <= LISTED { &opaque } else { &own }));
        }

        let mut noted = HashSet::new();
        others.retain(|flaw| flaw.gravity == Gravity::Formless && noted.insert(flaw.on));
        for flaw in others {
            let holders = holders.remove(&flaw.on).unwrap_or_default();
            diagnostics.push(left_out(model, flaw, &holders));
        }
    }
}

fn name(model: &Model, datatype: TypeId) -> &str {
    &model.types[datatype].decl.name
}

fn defined_names(model: &Model) -> impl Iterator<Item = &str> {
    model.types.iter().filter(|datatype| !datatype.anonymous).map(|datatype| datatype.decl.name.as_str())
}

fn with_ways_out(mut error: Diagnostic, guess: Option<&str>, opaque: &[&str]) -> Diagnostic {
    let guess = guess.map(|near| format!("did you mean `{near}`?"));
    let raw =
        format!("or go on with raw bytes: `opaque = {opaque:?}` (`--opaque {}` for the command)", opaque.join(","));
    let lines: Vec<_> = guess.into_iter().chain(error.help.take()).chain([raw]).collect();
    error.help(lines.join("\n"))
}

fn left_out(model: &Model, Flaw { on, mut error, .. }: Flaw, holders: &[TypeId]) -> Diagnostic {
    let listed = quoted_list(holders.iter().take(LISTED).map(|&holder| name(model, holder)));
    let with = match holders.len() {
        0 => String::new(),
        1..=LISTED => format!(", with {listed}"),
        more => format!(", with {listed} and {} more", more - LISTED),
    };
    error.severity = Severity::Note;
    error.message = format!("`{}` is left out{with}: {}", name(model, on), error.message);
    error.help("no selected class or interaction needs it; `opaque` would keep it, as raw bytes")
}
