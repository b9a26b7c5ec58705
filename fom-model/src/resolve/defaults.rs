//! The defaults that notes state, as in RPR's `Default value: 100% complete`.

use super::context::Context;
use super::enumerator_index::EnumeratorIndex;
use crate::diagnostic::Diagnostic;
use crate::model::{Decl, Enumeration, Literal, Model, TypeId};
use crate::vocabulary::{Number, Unit, fold, grouped_number, parse_integer, same_unit, single_spaced};

/// What a note's text means for a member of some type.
pub(super) enum Reading {
    /// A value, unless it is the type's own default.
    Value(Option<Literal>),
    /// It is meant as a number or an enumerator, but is not wholly understood.
    Unclear,
    /// It is prose, or names an attribute.
    Prose,
}

/// The default that a note gives a member of that type, unless it is the type's own.
pub(super) fn stated(cx: &mut Context<'_, '_>, datatype: TypeId, member: &Decl) -> Option<Literal> {
    let (note, text) = member.notes.iter().find_map(|note| Some((note, single_spaced(note.default_value()?))))?;
    match read(cx, datatype, &text) {
        Reading::Value(literal) => return literal,
        Reading::Prose => {}
        Reading::Unclear => cx.report(
            Diagnostic::warning(format!(
                "the default `{text}` of `{}` is not understood, and is not used",
                member.name
            ))
            .at(note.span, "stated here")
            .at(member.span, "for this")
            .help("write an enumerator, or a number that fits, such as `1000` or `0.5`, in the datatype's own unit"),
        ),
    }
    None
}

pub(super) fn read(cx: &mut Context<'_, '_>, datatype: TypeId, text: &str) -> Reading {
    let text = text.trim_matches(['`', '"', '\'']);
    let understood = if cx.is_flawed(datatype) {
        return Reading::Prose;
    } else if let Some(basic) = cx.model.number(datatype) {
        number(&cx.model, datatype, basic.number, text)
    } else if let Some((enumeration, index)) = cx.enumerators.of(&cx.model, datatype) {
        enumerator(enumeration, index, text)
    } else {
        return Reading::Prose;
    };
    let is_numerical = || text.trim_start_matches(|c: char| !c.is_alphanumeric()).starts_with(char::is_numeric);
    understood.unwrap_or_else(|| if is_numerical() { Reading::Unclear } else { Reading::Prose })
}

fn number(model: &Model, datatype: TypeId, number: Number, text: &str) -> Option<Reading> {
    let is_in_numeral = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '+');
    let word = text.split(|c| !is_in_numeral(c)).next()?;
    // A unit may follow without a space, as in `500m`.
    let numeral = [word, word.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '.')]
        .into_iter()
        .find(|numeral| parse_integer(numeral).is_some() || numeral.parse::<f64>().is_ok())?;
    let value = if number.is_integer() { integer(number, numeral)? } else { float(number, numeral)? };
    let is_zero = matches!(value, Literal::Integer(0) | Literal::Float(0.0));
    is_harmless(model, datatype, text[numeral.len()..].trim(), is_zero)
        .then(|| Reading::Value((!is_zero).then_some(value)))
}

fn integer(number: Number, numeral: &str) -> Option<Literal> {
    // `1.000` is a thousand in much of the world.
    let is_whole = |&(_, fraction): &(&str, &str)| {
        fraction.bytes().all(|digit| digit == b'0') && grouped_number(&numeral.replace('.', ",")).is_none()
    };
    let whole = numeral.split_once('.').filter(is_whole).map_or(numeral, |(whole, _)| whole);
    let value = parse_integer(whole)?;
    // Only hexadecimal digits are meant as a bit pattern.
    number.wrap(value).filter(|&wrapped| wrapped == value || whole.contains(['x', 'X'])).map(Literal::Integer)
}

fn float(number: Number, numeral: &str) -> Option<Literal> {
    let largest = if number.bits() == 32 { f32::MAX.into() } else { f64::MAX };
    numeral.parse().ok().filter(|value: &f64| value.abs() <= largest).map(Literal::Float)
}

/// Whether what follows a number leaves its value as it is: the datatype's own unit, or a remark in parentheses.
fn is_harmless(model: &Model, datatype: TypeId, rest: &str, is_zero: bool) -> bool {
    let is_own_unit = |text: &str| {
        let own = model.unit_text(datatype);
        own.is_some_and(|own| same_unit(own, text) || own.ends_with(&format!("({text})")))
            || model.unit(datatype).is_some_and(|unit| unit.symbol() == text)
    };
    // Zero is zero in any unit, temperatures and levels aside, which are all known units.
    let is_unit =
        |text: &str| is_own_unit(text) || (is_zero && model.unit(datatype).is_none() && Unit::parse(text).is_some());
    let is_words = |text: &str| text.chars().all(|c| c.is_alphabetic() || matches!(c, ' ' | ',' | '-' | '/'));
    if rest.is_empty() || is_unit(rest) {
        true
    } else if let Some(what) = rest.strip_prefix('%') {
        is_unit("%") && is_words(what)
    } else if let Some((unit, remark)) = rest.strip_suffix(')').and_then(|rest| rest.split_once('(')) {
        // Straight after a number, words may be a factor or a unit that we do not know, as in `5 (kPa)`.
        let is_remark = (is_zero || !unit.is_empty()) && is_words(remark) && Unit::parse(remark).is_none();
        (unit.is_empty() || is_unit(unit.trim_end())) && (is_remark || is_unit(remark))
    } else {
        false
    }
}

/// `Inactive`, `1`, `Inactive (1)` or `1 (Inactive)`. RPR's prose does not always use the enumerator's name.
fn enumerator(enumeration: &Enumeration, index: &EnumeratorIndex, text: &str) -> Option<Reading> {
    let by_value = |text| index.with_value(parse_integer(text)?);
    let by_name = |text: &str| {
        let truth =
            ["false", "true"].into_iter().zip(0..).find(|&(word, _)| enumeration.is_boolean && word == fold(text));
        index.named(text).or_else(|| index.with_value(truth?.1)).or_else(|| index.named_loosely(text))
    };
    let value_of = |position: usize| enumeration.enumerators[position].value();
    let position = match text.strip_suffix(')').and_then(|text| text.rsplit_once('(')) {
        Some((before, inside)) if index.named(text).is_none() => {
            let (name, value) = if parse_integer(before).is_some() { (inside, before) } else { (before, inside) };
            match (by_name(name.trim()), by_value(value)) {
                (Some(named), Some(valued)) if value_of(named) != value_of(valued) => return Some(Reading::Unclear),
                (named, valued) => named.or(valued).or_else(|| by_name(text))?,
            }
        }
        _ if parse_integer(text).is_some() => index.named(text).or_else(|| by_value(text))?,
        _ => by_name(text)?,
    };
    Some(Reading::Value(if enumeration.is_boolean {
        (value_of(position) == 1).then_some(Literal::True)
    } else {
        (Some(position) != index.default).then_some(Literal::Enumerator(position))
    }))
}
