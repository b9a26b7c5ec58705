//! The defaults that notes state, as in RPR's `Default value: 100% complete`.

use crate::model::{Decl, Enumeration, Literal, Model, TypeId};
use crate::vocabulary::{Number, fold, parse_integer};

/// Whether `text` names an enumerator of that type.
pub(super) fn is_enumerator(model: &Model, datatype: TypeId, text: &str) -> bool {
    model.enumeration(datatype).is_some_and(|enumeration| enumerator(text, enumeration).is_some())
}

/// The default that a note gives a member of that type, unless it is the type's own.
pub(super) fn stated(model: &Model, datatype: TypeId, member: &Decl) -> Option<Literal> {
    let text = member.stated_default()?;
    if let Some(basic) = model.number(datatype) {
        return number(text, basic.number);
    }
    let enumeration = model.enumeration(datatype)?;
    let position = enumerator(text, enumeration)?;
    if enumeration.is_boolean {
        (enumeration.enumerators[position].value() == 1).then_some(Literal::True)
    } else {
        (Some(position) != enumeration.default_position()).then_some(Literal::Enumerator(position))
    }
}

fn number(text: &str, number: Number) -> Option<Literal> {
    let digits = text.split([' ', '%']).next()?;
    if number.is_integer() {
        let whole = digits.split_once('.').filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
        let value = number.wrap(parse_integer(whole.map_or(digits, |(whole, _)| whole))?)?;
        return (value != 0).then_some(Literal::Integer(value));
    }
    let largest = if number.bits() == 32 { f32::MAX.into() } else { f64::MAX };
    digits.parse().ok().filter(|value: &f64| *value != 0.0 && value.abs() <= largest).map(Literal::Float)
}

/// `Inactive`, `Inactive (1)` or `1`. RPR's prose does not always use the enumerator's name.
fn enumerator(text: &str, enumeration: &Enumeration) -> Option<usize> {
    let (name, value) = text.strip_suffix(')').and_then(|text| text.rsplit_once('(')).unwrap_or((text, text));
    let folded = fold(name);
    let names = || enumeration.enumerators.iter().map(|enumerator| enumerator.decl.name.as_str());
    let truth = ["false", "true"].iter().zip(0..).find(|(word, _)| enumeration.is_boolean && **word == folded);
    names()
        .position(|known| known == name.trim_end())
        .or_else(|| enumeration.position_of(parse_integer(value).or(truth.map(|(_, value)| value))?))
        .or_else(|| names().position(|known| fold(known) == folded))
}
