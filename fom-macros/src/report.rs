//! Diagnostics as rustc's errors and warnings.

use fom_model::{Diagnostic, Severity, Sources, Style, limits};
use proc_macro_error2::Level;
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use crate::arguments::Arguments;

/// The first diagnostics, errors before warnings, each on the argument that brought its file in.
pub fn diagnostics(found: &[Diagnostic], sources: &Sources, arguments: &Arguments) -> TokenStream {
    // A note would have to be a warning here, and what it says is legal.
    let mut all: Vec<&Diagnostic> = found.iter().filter(|found| found.severity != Severity::Note).collect();
    all.sort_by_key(|diagnostic| diagnostic.severity);
    let (shown, rest) = all.split_at(all.len().min(limits::SHOWN_DIAGNOSTICS));
    let mut tokens = TokenStream::new();
    for diagnostic in shown {
        let rendered = diagnostic.render(sources, Style::Plain);
        // rustc writes the word `error` itself.
        let message = rendered.split_once(": ").map_or(&*rendered, |(_, message)| message);
        tokens.extend(report(diagnostic, arguments.span(diagnostic.argument(sources)), message));
    }
    if let Some(next) = rest.first() {
        let message = format!("{} more faults are not shown; `fom check` lists them all", rest.len());
        tokens.extend(report(next, Span::call_site(), &message));
    }
    tokens
}

fn report(diagnostic: &Diagnostic, span: Span, message: &str) -> TokenStream {
    if diagnostic.is_error() { error(span, message) } else { warning(span, message) }
}

pub fn error(span: Span, message: &str) -> TokenStream {
    proc_macro_error2::Diagnostic::spanned(span, Level::Error, message.to_owned()).into_token_stream()
}

/// Stable Rust lets a macro warn in one way only: by using something deprecated.
fn warning(span: Span, message: &str) -> TokenStream {
    let usage = quote_spanned!(span=> fom_warning);
    quote! {
        const _: () = {
            #[deprecated = #message]
            #[allow(non_upper_case_globals)]
            const #usage: () = ();
            #usage
        };
    }
}
