//! The edits that people make to a FOM, harmless and not.

use super::Dice;
use super::schema::{Alternative, BASICS, NAMES, RESOLUTIONS, Schema, Type, UNITS};

/// Another legal model, a few edits away.
pub fn edited(old: &Schema, dice: &mut Dice) -> Schema {
    loop {
        let mut new = old.clone();
        let focus = dice.below(new.types.len());
        for _ in 0..=dice.below(3) {
            // The discriminant often changes along with a variant.
            let at = dice.pick(&[focus, focus, focus, 0]);
            edit(&mut new, at, dice);
        }
        if new != *old && is_legal(&new) {
            return new;
        }
    }
}

fn edit(schema: &mut Schema, at: usize, dice: &mut Dice) {
    if dice.below(8) == 0 {
        schema.attributes[at] = dice.below(schema.types.len());
        return;
    }
    match (&mut schema.types[at], dice.below(6)) {
        (Type::Number { basic, .. } | Type::Enumeration { basic, .. }, 0) => *basic = dice.pick(&BASICS),
        (Type::Number { unit, .. }, 1..=3) => *unit = dice.below(UNITS.len()),
        (Type::Number { resolution, .. }, _) => *resolution = dice.below(RESOLUTIONS.len()),
        (Type::Enumeration { enumerators, .. }, 1) => enumerators[0].1 = dice.pick(&[3, 4]),
        (Type::Enumeration { enumerators, .. }, _) => {
            let added = (dice.pick(&NAMES).to_owned(), dice.pick(&[2, 3, 4]));
            edit_list(enumerators, added, |(name, _)| name, dice);
        }
        (Type::Array { element, .. }, 0..=3) => *element = dice.below(at),
        (Type::Array { length, .. }, _) => *length = dice.pick(&[None, Some(2), Some(3)]),
        (Type::Record { fields }, 0) => fields[0].1 = dice.below(at),
        (Type::Record { fields }, _) => {
            let added = (dice.pick(&NAMES).to_owned(), dice.below(at));
            edit_list(fields, added, |(name, _)| name, dice);
        }
        (Type::Variant { alternatives, is_extendable }, choice) => {
            let enumerator = dice.pick(&[None, Some(0), Some(1), Some(2), Some(3)]);
            let payload = dice.pick(&[None, Some(at)]).map(|bound| dice.below(bound));
            match (choice, alternatives.last_mut()) {
                (0, Some(last)) => last.enumerator = enumerator,
                (1, Some(last)) => last.payload = payload,
                (2, _) if dice.below(3) == 0 => *is_extendable ^= true,
                _ => {
                    let added = Alternative { name: dice.pick(&NAMES).to_owned(), enumerator, payload };
                    edit_list(alternatives, added, |alternative| &mut alternative.name, dice);
                }
            }
        }
    }
}

fn edit_list<T>(list: &mut Vec<T>, added: T, name: fn(&mut T) -> &mut String, dice: &mut Dice) {
    let (one, other) = (dice.below(list.len()), dice.below(list.len()));
    match dice.below(7) {
        0 if list.len() > 1 => drop(list.remove(one)),
        1 => list.swap(one, other),
        2 => name(&mut list[one]).make_ascii_uppercase(),
        3 => dice.pick(&NAMES).clone_into(name(&mut list[one])),
        4 => {
            let swapped = [other, one].map(|at| name(&mut list[at]).to_lowercase());
            for (at, swapped) in [one, other].into_iter().zip(swapped) {
                *name(&mut list[at]) = swapped;
            }
        }
        _ => list.push(added),
    }
}

fn is_legal(schema: &Schema) -> bool {
    fn are_distinct<T: PartialEq>(keys: impl Iterator<Item = T>) -> bool {
        let keys: Vec<_> = keys.collect();
        keys.iter().enumerate().all(|(at, key)| !keys[..at].contains(key))
    }
    schema.types.iter().all(|datatype| match datatype {
        Type::Enumeration { enumerators, .. } => {
            are_distinct(enumerators.iter().map(|(name, _)| name.to_lowercase()))
                && are_distinct(enumerators.iter().map(|(_, value)| value))
        }
        Type::Record { fields } => are_distinct(fields.iter().map(|(name, _)| name.to_lowercase())),
        Type::Variant { alternatives, .. } => {
            let chosen_by = || alternatives.iter().map(|alternative| alternative.enumerator);
            are_distinct(alternatives.iter().map(|alternative| alternative.name.to_lowercase()))
                && are_distinct(chosen_by())
                && chosen_by().flatten().all(|at| at < schema.discriminants().len())
        }
        Type::Number { .. } | Type::Array { .. } => true,
    })
}
