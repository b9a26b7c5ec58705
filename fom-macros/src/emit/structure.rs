//! The struct of a record or an interaction.

use fom_model::model::{Decl, Literal, Parameter, RustName, Traits, TypeId};
use proc_macro2::TokenStream;
use quote::quote;

use super::context::{Context, ident};
use super::docs::Docs;

/// A field of a record, or a parameter.
pub struct Member<'a> {
    pub decl: &'a Decl,
    pub datatype: TypeId,
    pub optional: bool,
    pub default: Option<Literal>,
    /// Calls on `visitor` that come before the field's own.
    pub before: TokenStream,
}

impl<'a> From<&'a Parameter> for Member<'a> {
    fn from(&Parameter { ref decl, datatype, optional, default }: &'a Parameter) -> Self {
        Self { decl, datatype, optional, default, before: TokenStream::new() }
    }
}

pub struct Structure<'a> {
    pub name: &'a RustName,
    pub docs: TokenStream,
    pub members: Vec<Member<'a>>,
    /// Calls on `visitor` that come after the last field.
    pub after: TokenStream,
}

/// The derives that depend on what a type holds.
pub fn derives(name: &proc_macro2::Ident, traits: Traits) -> (TokenStream, TokenStream) {
    let copy = traits.copy.then(|| quote!(, Copy));
    let hash = traits.eq.then(|| quote!(, Hash));
    // Deriving `Eq` would have rustc prove again, field by field, what the model knows.
    let eq = if traits.eq { quote!(impl __rt::Eq for #name {}) } else { TokenStream::new() };
    (quote!(#[derive(Clone, PartialEq #copy #hash)]), eq)
}

impl Structure<'_> {
    pub fn item(&self, cx: &Context<'_>) -> TokenStream {
        let Self { docs, members, after, .. } = self;
        let name = ident(self.name);
        let (derives, eq) =
            derives(&name, Traits::of_all(members.iter().map(|member| cx.model.types[member.datatype].traits)));
        let fields: Vec<_> = members.iter().map(|member| ident(&member.decl.rust)).collect();
        let field_docs = members.iter().map(|member| Docs::new(member.decl).unit(cx, member.datatype).finish());
        let types = members.iter().map(|member| cx.member_type(member.datatype, member.optional));
        let codecs: Vec<_> = members.iter().map(|member| cx.member_codec(member.datatype, member.optional)).collect();
        let before: Vec<_> = members.iter().map(|member| &member.before).collect();
        let names = members.iter().map(|member| &member.decl.name);
        let rust_names =
            members.iter().fold(self.name.bare().to_owned(), |names, member| names + " " + member.decl.rust.bare());
        let defaults = members.iter().map(|member| {
            let stated = member.default.map(|literal| cx.literal(member.datatype, literal));
            let special = stated.or_else(|| cx.initial(member.datatype));
            if member.optional {
                quote!(__rt::None)
            } else {
                special.unwrap_or_else(|| quote!(__rt::Default::default()))
            }
        });
        quote! {
            #docs
            #derives
            pub struct #name {
                #(#field_docs pub #fields: #types,)*
            }

            #eq

            impl __rt::Default for #name {
                #[inline]
                fn default() -> Self {
                    Self { #(#fields: #defaults),* }
                }
            }

            impl __rt::Debug for #name {
                #[inline]
                fn fmt(&self, f: &mut __rt::Formatter<'_>) -> __rt::FmtResult {
                    __rt::debug_fields(self, #rust_names, f)
                }
            }

            impl __rt::Fields for #name {
                const NAMES: &'static [&'static str] = &[#(#names),*];

                #[inline(always)]
                fn visit<__V: __rt::Visit>(&self, visitor: &mut __V) {
                    #(#before __V::field::<#codecs>(visitor, &self.#fields);)*
                    #after
                }

                #[inline(always)]
                fn visit_mut<__V: __rt::VisitMut>(&mut self, visitor: &mut __V) {
                    #(#before __V::field::<#codecs>(visitor, &mut self.#fields);)*
                    #after
                }
            }
        }
    }

    /// `From` a struct that has all these fields, and more.
    pub fn narrowing(target: &TokenStream, source: &TokenStream, fields: &[&Decl]) -> TokenStream {
        let fields: Vec<_> = fields.iter().map(|decl| ident(&decl.rust)).collect();
        quote! {
            impl __rt::From<#source> for #target {
                #[inline]
                fn from(whole: #source) -> Self {
                    Self { #(#fields: whole.#fields),* }
                }
            }
        }
    }
}
