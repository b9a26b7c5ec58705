//! The changes between two lists of entries.

use super::change::{Action, Change};
use super::entry::{Effect, Entry, Fact, Identity, Impact, Sequence};
use super::moves::Moves;
use super::pairing::{Pairing, essence};
use super::wire::{Pair, Wire};

/// The worst first, and otherwise in the models' order.
pub fn changes(old: &[Entry], new: &[Entry], wire: Wire<'_>) -> Vec<Change> {
    let mut comparison = Comparison { wire, moves: Moves::between(old, new), changes: Vec::new() };
    comparison.lists(old, new, None);
    comparison.changes.sort_by_key(|change| change.impact);
    comparison.changes
}

struct Comparison<'a, 'e> {
    wire: Wire<'a>,
    moves: Moves<'e>,
    changes: Vec<Change>,
}

/// The item whose members are being compared.
#[derive(Clone, Copy)]
struct Owner<'e> {
    name: &'e str,
    datatypes: Option<Pair>,
}

impl<'e> Comparison<'_, 'e> {
    fn lists(&mut self, old: &'e [Entry], new: &'e [Entry], owner: Option<Owner<'e>>) {
        let pairing = pair(old, new);
        for (before, after) in old.iter().zip(&pairing.of_old) {
            match after {
                Some(after) => self.entries(before, &new[*after], owner),
                None => self.removed(before, owner),
            }
        }
        for after in pairing.added() {
            self.added(&new[after], owner);
        }
    }

    fn removed(&mut self, entry: &'e Entry, owner: Option<Owner<'e>>) {
        let moves = owner.map(|owner| self.moves.destinations(owner.name, entry)).unwrap_or_default();
        if moves.is_empty() {
            self.push(entry.when_removed, entry, owner, Action::Removed(entry.span));
        }
        for moved in moves {
            let to = Some(Owner { name: moved.classes[1], datatypes: None });
            let (values, places) = (moved.classes.map(str::to_owned), [entry.span, moved.entry.span]);
            self.changes.push(change(moved.impact, moved.entry, to, Action::Changed { what: "class", values, places }));
            self.entries(entry, moved.entry, to);
        }
        if entry.identity == Identity::Standard {
            self.lists(&entry.members, &[], Some(Owner { name: &entry.name, datatypes: None }));
        }
    }

    fn added(&mut self, entry: &'e Entry, owner: Option<Owner<'e>>) {
        if !owner.is_some_and(|owner| self.moves.has_arrived(owner.name, entry)) {
            self.push(entry.when_added, entry, owner, Action::Added(entry.span));
        }
        if entry.identity == Identity::Standard {
            self.lists(&[], &entry.members, Some(Owner { name: &entry.name, datatypes: None }));
        }
    }

    fn entries(&mut self, old: &'e Entry, new: &'e Entry, owner: Option<Owner<'e>>) {
        let this = Owner { name: &new.name, datatypes: old.datatype.zip(new.datatype) };
        let datatypes = this.datatypes.or(owner.and_then(|owner| owner.datatypes));
        let changed = |what, values| Action::Changed { what, values, places: [old.span, new.span] };
        let first = self.changes.len();
        if old.name != new.name {
            let impact = if essence(&old.name) == essence(&new.name) { Impact::Safe } else { Impact::Wire };
            self.changes.push(change(impact, new, owner, changed("name", [old.name.clone(), new.name.clone()])));
        }
        for before in &old.facts {
            let Some(after) = new.facts.iter().find(|after| after.label == before.label) else { continue };
            if before.value != after.value {
                let action = changed(before.label, [before, after].map(|fact| fact.value.clone()));
                let impact = self.fact_impact(before, after, datatypes);
                self.changes.extend(impact.map(|impact| change(impact, new, owner, action)));
            }
        }
        if let Some((before, after)) = old.sequence.as_ref().zip(new.sequence.as_ref()) {
            let orders = reordered(before, after);
            self.changes.extend(orders.map(|orders| change(after.impact, new, owner, changed(after.label, orders))));
        }
        self.lists(&old.members, &new.members, Some(this));

        // Changes that are each harmless may add up to other bytes, or to another meaning for the same ones.
        let is_explained = self.changes[first..].iter().any(|change| change.impact == Impact::Wire);
        if !is_explained && this.datatypes.is_some_and(|pair| self.wire.differs_itself(pair)) {
            self.changes.push(change(Impact::Wire, new, owner, changed(Action::MEANING, Default::default())));
        }
    }

    fn push(&mut self, effect: Effect, entry: &Entry, owner: Option<Owner<'_>>, action: Action) {
        let impact = self.impact(effect, owner.and_then(|owner| owner.datatypes));
        self.changes.extend(impact.map(|impact| change(impact, entry, owner, action)));
    }

    fn fact_impact(&mut self, old: &Fact, new: &Fact, datatypes: Option<Pair>) -> Option<Impact> {
        match (old.effect, new.effect) {
            (Effect::Uses(before), Effect::Uses(after)) => {
                let of_owner = datatypes.and_then(|pair| self.wire.in_rust(pair));
                Some(self.wire.replacement((before, after)).min(of_owner.unwrap_or(Impact::Safe)))
            }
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

fn pair(old: &[Entry], new: &[Entry]) -> Pairing {
    let is_part = |entry: &Entry| matches!(entry.identity, Identity::Part | Identity::Enumerator(_));
    Pairing::new(old.len(), new.len())
        .then_by(old, new, |entry| Some((entry.noun, &entry.name)))
        .then_by(old, new, |entry| is_part(entry).then(|| essence(&entry.name)))
        .then_by(old, new, |entry| match entry.identity {
            Identity::Enumerator(value) => Some(value),
            _ => None,
        })
}

/// The names that both have, in each one's order, if that differs.
fn reordered(old: &Sequence, new: &Sequence) -> Option<[String; 2]> {
    let pairing = Pairing::by_name(&old.names, &new.names, |name| name);
    let common = |sequence: &Sequence, counterparts: &[Option<usize>]| {
        let names = sequence.names.iter().zip(counterparts).filter(|(_, counterpart)| counterpart.is_some());
        names.map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ")
    };
    let is_in_order = pairing.pairs().map(|(_, after)| after).is_sorted();
    (!is_in_order).then(|| [common(old, &pairing.of_old), common(new, &pairing.of_new)])
}
