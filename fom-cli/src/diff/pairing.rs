//! Which entry of an old list is which of a new one.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// The positions in two lists, each with its counterpart in the other, if it has one.
pub struct Pairing {
    pub of_old: Vec<Option<usize>>,
    pub of_new: Vec<Option<usize>>,
}

impl Pairing {
    pub fn new(old: usize, new: usize) -> Self {
        Self { of_old: vec![None; old], of_new: vec![None; new] }
    }

    /// Pairs equal names, and then those that differ only in case and separators.
    pub fn by_name<T>(old: &[T], new: &[T], name: impl Fn(&T) -> &str) -> Self {
        let exact = Self::new(old.len(), new.len()).then_by(old, new, |item| Some(name(item)));
        exact.then_by(old, new, |item| Some(essence(name(item))))
    }

    /// Pairs those that are still single and have the same key. Namesakes, such as `Padding` fields, pair in order.
    pub fn then_by<'a, T, K: Eq + Hash>(
        mut self,
        old: &'a [T],
        new: &'a [T],
        key: impl Fn(&'a T) -> Option<K>,
    ) -> Self {
        let mut waiting: HashMap<K, VecDeque<usize>> = HashMap::new();
        for (key, after) in self.added().filter_map(|after| Some((key(&new[after])?, after))) {
            waiting.entry(key).or_default().push_back(after);
        }
        for before in self.removed().collect::<Vec<_>>() {
            if let Some(after) = key(&old[before]).and_then(|key| waiting.get_mut(&key)?.pop_front()) {
                (self.of_old[before], self.of_new[after]) = (Some(after), Some(before));
            }
        }
        self
    }

    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        self.of_old.iter().enumerate().filter_map(|(before, after)| Some((before, (*after)?)))
    }

    pub fn removed(&self) -> impl Iterator<Item = usize> {
        (0..self.of_old.len()).filter(|&before| self.of_old[before].is_none())
    }

    pub fn added(&self) -> impl Iterator<Item = usize> {
        (0..self.of_new.len()).filter(|&after| self.of_new[after].is_none())
    }
}

/// A name without its case and separators. A sign is no separator, nor is what parts two digits, as in `1.25`.
pub fn essence(name: &str) -> String {
    let mut essence = String::from(if name.starts_with('-') { "-" } else { "" });
    for word in name.split(|c: char| !c.is_alphanumeric() && !matches!(c, '+' | '<' | '=' | '>')) {
        if essence.ends_with(char::is_numeric) && word.starts_with(char::is_numeric) {
            essence.push('.');
        }
        essence.push_str(&word.to_lowercase());
    }
    essence
}
