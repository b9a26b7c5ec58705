//! The changes between two lists of entries.

use std::collections::{HashMap, HashSet};

use super::change::{Action, Change};
use super::entry::{Effect, Entry, Fact, Impact, Sequence};
use super::wire::{Pair, Wire};

/// The worst first, and otherwise in the models' order.
pub fn changes(old: &[Entry], new: &[Entry], wire: Wire<'_>) -> Vec<Change> {
    let mut comparison = Comparison { wire, changes: Vec::new() };
    comparison.lists(old, new, None);
    comparison.changes.sort_by_key(|change| change.impact);
    comparison.changes
}

struct Comparison<'a> {
    wire: Wire<'a>,
    changes: Vec<Change>,
}

/// An item that both models have.
#[derive(Clone, Copy)]
struct Owner<'a> {
    name: &'a str,
    datatypes: Option<Pair>,
}

impl Comparison<'_> {
    fn lists(&mut self, old: &[Entry], new: &[Entry], owner: Option<Owner<'_>>) {
        let mut unmatched: HashMap<_, _> = keyed(new).collect();
        for (key, before) in keyed(old) {
            match unmatched.remove(&key) {
                Some(after) => self.entries(before, after, owner),
                None => self.push(before.when_removed, before, owner, Action::Removed(before.span)),
            }
        }
        for (_, after) in keyed(new).filter(|(key, _)| unmatched.contains_key(key)) {
            self.push(after.when_added, after, owner, Action::Added(after.span));
        }
    }

    fn entries(&mut self, old: &Entry, new: &Entry, owner: Option<Owner<'_>>) {
        let this = Owner { name: &new.name, datatypes: old.datatype.zip(new.datatype) };
        let datatypes = this.datatypes.or(owner.and_then(|owner| owner.datatypes));
        let changed = |what, values| Action::Changed { what, values, places: [old.span, new.span] };
        for before in &old.facts {
            let Some(after) = new.facts.iter().find(|after| after.label == before.label) else { continue };
            if before.value != after.value {
                let action = changed(before.label, [before, after].map(|fact| fact.value.clone()));
                let impact = self.fact_impact(before, after, datatypes);
                self.changes.extend(impact.map(|impact| change(impact, new, owner, action)));
            }
        }
        if let Some((before, after)) = old.sequence.as_ref().zip(new.sequence.as_ref()) {
            let orders = [common(before, after), common(after, before)];
            if orders[0] != orders[1] {
                self.changes.push(change(after.impact, new, owner, changed(after.label, orders)));
            }
        }
        self.lists(&old.members, &new.members, Some(this));
    }

    fn push(&mut self, effect: Effect, entry: &Entry, owner: Option<Owner<'_>>, action: Action) {
        let impact = self.impact(effect, owner.and_then(|owner| owner.datatypes));
        self.changes.extend(impact.map(|impact| change(impact, entry, owner, action)));
    }

    fn fact_impact(&mut self, old: &Fact, new: &Fact, datatypes: Option<Pair>) -> Option<Impact> {
        match (old.effect, new.effect) {
            (Effect::Uses(before), Effect::Uses(after)) => Some(self.wire.replacement((before, after))),
            (_, effect) => self.impact(effect, datatypes),
        }
    }

    fn impact(&mut self, effect: Effect, datatypes: Option<Pair>) -> Option<Impact> {
        match effect {
            Effect::Is(impact) => Some(impact),
            Effect::WireOr(impact) if datatypes.is_some_and(|pair| self.wire.agrees(pair)) => Some(impact),
            Effect::WireOr(_) | Effect::Uses(_) => Some(Impact::Wire),
            Effect::Unreported => None,
        }
    }
}

fn change(impact: Impact, entry: &Entry, owner: Option<Owner<'_>>, action: Action) -> Change {
    let name = owner.map_or_else(|| entry.name.clone(), |owner| format!("{}.{}", owner.name, entry.name));
    Change { impact, noun: entry.noun, name, action }
}

/// Namesakes, such as two `Padding` fields, are told apart by their order.
fn keyed(entries: &[Entry]) -> impl Iterator<Item = ((&str, &str, usize), &Entry)> {
    let mut seen = HashMap::new();
    entries.iter().map(move |entry| {
        let earlier = *seen.entry((entry.noun, &entry.name)).and_modify(|earlier| *earlier += 1).or_insert(0);
        ((entry.noun, entry.name.as_str(), earlier), entry)
    })
}

/// The names in `sequence` that `other` has too.
fn common(sequence: &Sequence, other: &Sequence) -> String {
    let mut shared: HashSet<_> = other.names.iter().collect();
    sequence.names.iter().filter(|name| shared.remove(name)).cloned().collect::<Vec<_>>().join(", ")
}
