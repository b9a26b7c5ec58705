//! Lists of text, which the run-time crate reads in the order that they are written.

use std::fmt::{Debug, Write};

use fom_model::model::Layout;
use proc_macro2::{Delimiter, Group, Literal, TokenStream};
use quote::{ToTokens, TokenStreamExt, quote};

/// A `fom::__private::Packed`.
pub struct Packed {
    pub text: String,
    pub offsets: Vec<u8>,
}

impl Packed {
    pub fn new() -> Self {
        Self { text: String::new(), offsets: narrow(0).to_vec() }
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.text.push_str(text);
        self.end_entry()
    }

    pub fn texts<'a>(&mut self, texts: impl Iterator<Item = &'a str>) -> &mut Self {
        texts.fold(self, |packed, text| packed.text(text))
    }

    /// A number, a boolean, or the variant of the same name in the run-time crate's enum.
    pub fn value(&mut self, value: impl Debug) -> &mut Self {
        _ = write!(self.text, "{value:?}");
        self.end_entry()
    }

    pub fn layout(&mut self, layout: Layout) -> &mut Self {
        self.value(layout.boundary).value(layout.min_size).value(layout.is_fixed)
    }

    fn end_entry(&mut self) -> &mut Self {
        self.offsets.extend_from_slice(&narrow(self.text.len()));
        self
    }
}

impl ToTokens for Packed {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let (text, offsets) = (&self.text, Literal::byte_string(&self.offsets));
        tokens.append(Group::new(Delimiter::Parenthesis, quote!(#text, #offsets)));
    }
}

/// A position or an offset.
pub fn narrow(number: usize) -> [u8; 4] {
    u32::try_from(number).unwrap_or(u32::MAX).to_le_bytes()
}
