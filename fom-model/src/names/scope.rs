//! Keeps names apart.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use super::case::numbered;
use crate::model::{Affixes, RustName, affixed};
use crate::source::{FileId, Sources, Span};

/// The name itself.
pub(super) const PLAIN: Affixes = ("", "");

/// A request for a name at one node of a [`Scope`].
pub(super) struct Request<'a> {
    pub node: usize,
    /// In order of preference. If all are taken, the last gets a number.
    pub wishes: Vec<String>,
    pub forms: &'a [Affixes],
    /// Requests of an earlier round are served first, so that an extension renames nothing.
    pub round: Round,
    pub name: &'a mut RustName,
}

/// Nothing for a module, or the extension's file; then a rank within that.
pub(super) type Round = (Option<FileId>, u8);

pub(super) fn round(span: Span, sources: &Sources, rank: u8) -> Round {
    (sources[span.file].is_extension().then_some(span.file), rank)
}

/// The names of a tree of nodes, in which each node sees its ancestors' names. Unrelated nodes may
/// share a name. A flat scope is a tree of the one node 0.
#[derive(Default)]
pub(super) struct Scope {
    parents: Vec<Option<usize>>,
    /// The node that took each identifier first, which is nearly always the only one.
    first_holders: HashMap<String, usize>,
    /// The other nodes that took each.
    later_holders: HashMap<String, Holders>,
    /// The last number tried for each name, so that many namesakes do not each count from 2.
    numbers: HashMap<(usize, String), usize>,
}

#[derive(Default)]
struct Holders {
    nodes: HashSet<usize>,
    /// Those nodes and their ancestors.
    lineages: HashSet<usize>,
}

impl Scope {
    pub fn tree(parents: Vec<Option<usize>>) -> Self {
        Self { parents, ..Self::default() }
    }

    pub fn reserving(mut self, names: &[&str]) -> Self {
        self.first_holders.extend(names.iter().map(|&name| (name.to_owned(), 0)));
        self
    }

    /// Serves every request. Within a round, all first wishes go before any second choice.
    pub fn assign(&mut self, mut requests: Vec<Request<'_>>) {
        self.first_holders.reserve(requests.iter().map(|request| request.forms.len()).sum());
        requests.sort_by_key(|request| request.round);
        for round in requests.chunk_by_mut(|a, b| a.round == b.round) {
            for request in &mut *round {
                if self.try_claim(request.node, &request.wishes[0], request.forms) {
                    request.name.0 = std::mem::take(&mut request.wishes[0]);
                }
            }
            for request in round.iter_mut().filter(|request| request.name.0.is_empty()) {
                *request.name = self.claim(request.node, &request.wishes, request.forms);
            }
        }
    }

    /// The first of `wishes` that is free in all its `forms`, or else the last with a number.
    pub fn claim(&mut self, node: usize, wishes: &[String], forms: &[Affixes]) -> RustName {
        if let Some(free) = wishes.iter().find(|wish| self.try_claim(node, wish, forms)) {
            return RustName(free.clone());
        }
        let stem = wishes.last().cloned().unwrap_or_default();
        loop {
            let number = self.numbers.entry((node, stem.clone())).and_modify(|number| *number += 1).or_insert(2);
            let name = numbered(&stem, *number);
            if self.try_claim(node, &name, forms) {
                return RustName(name);
            }
        }
    }

    fn try_claim(&mut self, node: usize, name: &str, forms: &[Affixes]) -> bool {
        let spell = |&form: &Affixes| affixed(name, form);
        // With one form, the common case needs one look-up.
        if let [form] = forms
            && let Entry::Vacant(free) = self.first_holders.entry(spell(form))
        {
            free.insert(node);
            return true;
        }
        let identifiers: Vec<String> = forms.iter().map(spell).collect();
        if identifiers.iter().any(|identifier| self.is_taken(node, identifier)) {
            return false;
        }
        for identifier in identifiers {
            match self.first_holders.entry(identifier) {
                Entry::Vacant(free) => _ = free.insert(node),
                Entry::Occupied(taken) => {
                    let later = self.later_holders.entry(taken.key().clone()).or_default();
                    later.nodes.insert(node);
                    later.lineages.extend(lineage(&self.parents, node));
                }
            }
        }
        true
    }

    /// Whether the node, an ancestor or a descendant holds the identifier.
    fn is_taken(&self, node: usize, identifier: &str) -> bool {
        let Some(&first) = self.first_holders.get(identifier) else { return false };
        let descends = |node, ancestor| lineage(&self.parents, node).any(|above| above == ancestor);
        let is_related = |later: &Holders| {
            later.lineages.contains(&node) || lineage(&self.parents, node).any(|above| later.nodes.contains(&above))
        };
        descends(node, first) || descends(first, node) || self.later_holders.get(identifier).is_some_and(is_related)
    }
}

/// A node, then its ancestors.
fn lineage(parents: &[Option<usize>], node: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(node), |&node| *parents.get(node)?)
}
