//! Short runs of tokens that are cheap to repeat.

use proc_macro2::{Ident, Punct, Spacing, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt};

/// A short run of tokens that is used many times. Unlike a stream, it costs no round trip to the compiler to append.
#[derive(Clone)]
pub struct Tokens(Vec<TokenTree>);

impl Tokens {
    /// `module::name`
    pub fn path(module: Ident, name: Ident) -> Self {
        let colon = |spacing| Punct::new(':', spacing).into();
        Self(vec![module.into(), colon(Spacing::Joint), colon(Spacing::Alone), name.into()])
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
