//! Attributes and parameters that have moved up or down their tree.

use std::collections::{HashMap, HashSet};

use fom_model::omt::{INTERACTION_ROOT, OBJECT_ROOT, is_mom};

use super::entry::{Entry, Impact};

/// A member's noun, the class that declares it, and its name.
type Place<'e> = (&'static str, &'e str, &'e str);

#[derive(Clone, Copy)]
pub struct Move<'e> {
    /// The member in the new model.
    pub entry: &'e Entry,
    /// The old class, then the new one.
    pub classes: [&'e str; 2],
    pub impact: Impact,
}

pub struct Moves<'e> {
    departures: HashMap<Place<'e>, Vec<Move<'e>>>,
    arrivals: HashSet<Place<'e>>,
}

impl<'e> Moves<'e> {
    /// A move breaks the wire if it leaves a class without the member. A root has no instances of its own.
    pub fn between(old: &'e [Entry], new: &'e [Entry]) -> Self {
        let [before, after] = [old, new].map(|entries| members(entries).collect::<HashMap<_, _>>());
        let mut moves = Self { departures: HashMap::new(), arrivals: HashSet::new() };
        for (from, _) in members(old).filter(|(place, _)| !after.contains_key(place)) {
            if let Some(to) = above(from).find(|to| after.contains_key(to)) {
                moves.add(from, to, after[&to], Impact::Source);
            }
        }
        let tops = |noun| new.iter().filter(move |class| class.noun == noun && is_top(&class.name));
        let mut reaches_all_tops = HashMap::new();
        for (to, entry) in members(new).filter(|(place, _)| !before.contains_key(place)) {
            if let Some(from @ (noun, class, name)) = above(to).find(|from| before.contains_key(from)) {
                let is_kept = *reaches_all_tops.entry(from).or_insert_with(|| {
                    let has_it = |top: &Entry| after.contains_key(&(noun, top.name.as_str(), name));
                    class == root(noun) && tops(if noun == "attribute" { "class" } else { "interaction" }).all(has_it)
                });
                moves.add(from, to, entry, if is_kept { Impact::Source } else { Impact::Wire });
            }
        }
        moves
    }

    fn add(&mut self, from: Place<'e>, to: Place<'e>, entry: &'e Entry, impact: Impact) {
        self.departures.entry(from).or_default().push(Move { entry, classes: [from.1, to.1], impact });
        self.arrivals.insert(to);
    }

    /// Where a member of the old `class` has gone.
    pub fn destinations(&self, class: &'e str, member: &'e Entry) -> Vec<Move<'e>> {
        self.departures.get(&(member.noun, class, &member.name)).cloned().unwrap_or_default()
    }

    /// Whether a member of the new `class` has come from another.
    pub fn has_arrived(&self, class: &'e str, member: &'e Entry) -> bool {
        self.arrivals.contains(&(member.noun, class, &member.name))
    }
}

fn members(classes: &[Entry]) -> impl Iterator<Item = (Place<'_>, &Entry)> {
    classes.iter().flat_map(|class| {
        let movable = class.members.iter().filter(|member| matches!(member.noun, "attribute" | "parameter"));
        movable.map(|member| ((member.noun, class.name.as_str(), member.name.as_str()), member))
    })
}

/// The same member in each class above its own, the nearest first.
fn above((noun, class, name): Place<'_>) -> impl Iterator<Item = Place<'_>> {
    let ancestors = class.rmatch_indices('.').map(move |(dot, _)| &class[..dot]);
    ancestors.chain((class != root(noun)).then(|| root(noun))).map(move |class| (noun, class, name))
}

fn root(member: &str) -> &'static str {
    if member == "attribute" { OBJECT_ROOT } else { INTERACTION_ROOT }
}

fn is_top(class: &str) -> bool {
    !class.contains('.') && !is_mom(class) && ![OBJECT_ROOT, INTERACTION_ROOT].contains(&class)
}
