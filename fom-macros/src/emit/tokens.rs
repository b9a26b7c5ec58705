//! Single tokens, and short runs of them that are cheap to repeat.

use fom_model::model::{Affixes, RustName};
use fom_model::vocabulary::Number;
use proc_macro2::{Ident, Literal, Punct, Spacing, Span, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt};

pub fn ident(name: &RustName) -> Ident {
    if name.is_raw() { Ident::new_raw(name.bare(), Span::call_site()) } else { word(name.bare()) }
}

pub fn affixed(name: &RustName, affixes: Affixes) -> Ident {
    word(&name.with(affixes))
}

/// An identifier that is known to be no keyword.
pub fn word(text: &str) -> Ident {
    Ident::new(text, Span::call_site())
}

pub fn integer(value: impl TryInto<i128>) -> Literal {
    Literal::i128_unsuffixed(value.try_into().unwrap_or(i128::MAX))
}

pub fn primitive(number: Number) -> Ident {
    word(&number.to_string())
}

/// Streams one after another, in one round trip to the compiler. `#(#streams)*` would copy each and make several.
pub fn joined(streams: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    streams.into_iter().collect()
}

/// A short run of tokens that is used many times. Unlike a stream, it costs no round trip to the compiler to append.
#[derive(Clone)]
pub struct Tokens(Vec<TokenTree>);

impl Tokens {
    /// `module::name`
    pub fn path(module: Ident, name: Ident) -> Self {
        let colon = |spacing| Punct::new(':', spacing).into();
        Self(vec![module.into(), colon(Spacing::Joint), colon(Spacing::Alone), name.into()])
    }

    /// `__rt::name<argument>`
    pub fn generic(name: &str, argument: &Self) -> Self {
        let Self(mut tokens) = Self::path(word("__rt"), word(name));
        tokens.push(Punct::new('<', Spacing::Alone).into());
        tokens.extend_from_slice(&argument.0);
        tokens.push(Punct::new('>', Spacing::Alone).into());
        Self(tokens)
    }
}

impl From<Ident> for Tokens {
    fn from(name: Ident) -> Self {
        Self(vec![name.into()])
    }
}

impl From<TokenStream> for Tokens {
    fn from(stream: TokenStream) -> Self {
        Self(stream.into_iter().collect())
    }
}

impl ToTokens for Tokens {
    fn to_tokens(&self, stream: &mut TokenStream) {
        for token in &self.0 {
            stream.append(token.clone());
        }
    }
}
