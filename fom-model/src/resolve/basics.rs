//! Basic representations.

use super::context::Context;
use crate::diagnostic::Diagnostic;
use crate::merge::Item;
use crate::model::Basic;
use crate::omt::Tag;
use crate::vocabulary::{ByteOrder, Number};

/// The number that `item` describes, unless Rust has none like it.
pub(super) fn declare(cx: &mut Context<'_, '_>, item: &Item<'_>) -> Option<Basic> {
    let basic = number(item).and_then(|number| Ok(Basic { number, order: order(item)? }));
    basic.map_err(|error| cx.formless(item, error)).ok()
}

fn number(item: &Item<'_>) -> Result<Number, Diagnostic> {
    let built_in = item.declarations.last().filter(|_| item.is_standard()).and_then(|mim| mim.element.number());
    let [encoding, size, interpretation] =
        [Tag::Encoding, Tag::Size, Tag::Interpretation].map(|tag| item.text_of(&tag));
    let name = item.name();
    let number = built_in.or_else(|| Number::described_by(encoding, size, interpretation)).ok_or_else(|| {
        Diagnostic::error(format!("unknown encoding for the basic representation `{name}`"))
            .at(item.get(&Tag::Encoding).map_or(item.span(), |encoding| encoding.span), "not a number that Rust has")
            .help(
                "start the encoding with 8, 16, 32 or 64 bits and a kind, as in `16-bit unsigned integer`,\n\
                 `32-bit two's complement signed integer` or `64-bit IEEE floating point`",
            )
    })?;
    match item.applicable(&Tag::Size) {
        Some(size) if size.text.parse().is_ok_and(|bits: u64| bits != number.bits().into()) => {
            Err(Diagnostic::error(format!("`{name}` is a `{number}`, but its size is not {}", number.bits()))
                .at(size.span, "in bits")
                .help("make the size and the encoding agree"))
        }
        _ => Ok(number),
    }
}

fn order(item: &Item<'_>) -> Result<ByteOrder, Diagnostic> {
    match item.applicable(&Tag::Endian) {
        None if item.name().ends_with("LE") => Ok(ByteOrder::Little),
        None => Ok(ByteOrder::Big),
        Some(endian) if endian.text.eq_ignore_ascii_case("Big") => Ok(ByteOrder::Big),
        Some(endian) if endian.text.eq_ignore_ascii_case("Little") => Ok(ByteOrder::Little),
        Some(endian) => Err(Diagnostic::error(format!("unknown byte order for `{}`", item.name()))
            .at(endian.span, "here")
            .help("expected `Big` or `Little`")),
    }
}

/// Warns where a module restates a standard type as a basic representation of another size.
pub(super) fn check_restated(cx: &mut Context<'_, '_>) {
    for restated in &cx.fom.restated {
        let name = restated.element.name();
        let standard = cx.model.types[cx.standard(name)].layout.size().filter(|&bytes| bytes > 0);
        if let Some((size, bits)) = restated.element.get(&Tag::Size).zip(standard.map(|bytes| 8 * bytes))
            && size.text.parse().is_ok_and(|stated: u64| stated != bits)
        {
            cx.report(
                Diagnostic::warning(format!("`{name}` is read as the standard type, which has {bits} bits"))
                    .at(size.span, "another size here")
                    .help("if federates really send this size, give the type a name of its own"),
            );
        }
    }
}
