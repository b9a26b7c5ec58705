//! The struct of a record or an interaction.

use fom_model::model::{Decl, Literal, PackageId, Parameter, RustName, Traits, TypeId};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::code::Code;
use super::context::Context;
use super::docs::Docs;
use super::tokens::{Tokens, ident, integer};

/// A field of a record, or a parameter.
pub struct Member<'a> {
    pub decl: &'a Decl,
    pub datatype: TypeId,
    pub optional: bool,
    pub default: Option<Literal>,
    /// For an array, the length that it starts with, unless that is its type's own.
    pub length: Option<u32>,
}

impl<'a> From<&'a Parameter> for Member<'a> {
    fn from(&Parameter { ref decl, datatype, optional, default }: &'a Parameter) -> Self {
        Self { decl, datatype, optional, default, length: None }
    }
}

pub fn names(members: &[Member<'_>]) -> impl Iterator<Item = Ident> {
    members.iter().map(|member| ident(&member.decl.rust))
}

/// `pub name: Type,` for each.
fn fields(cx: &Context<'_>, members: &[Member<'_>]) -> TokenStream {
    let docs = members.iter().map(|member| Docs::new(member.decl).unit(cx, member.datatype));
    let (names, types) =
        (names(members), members.iter().map(|member| cx.member_type(member.datatype, member.optional)));
    quote!(#(#docs pub #names: #types,)*)
}

/// `name: value,` for each, with the value that it starts with.
fn initializers(cx: &Context<'_>, members: &[Member<'_>]) -> TokenStream {
    let (names, usual) = (names(members), Tokens::from(quote!(Default::default())));
    let values = members.iter().map(|member| {
        let stated = member.default.filter(|_| !member.optional).map(|literal| cx.literal(member.datatype, literal));
        let sized = || member.length.map(integer).map(|length| quote!(WithLength::with_length(#length)));
        stated.or_else(sized).map_or_else(|| usual.clone(), Tokens::from)
    });
    quote!(#(#names: #values,)*)
}

pub struct Structure<'a> {
    pub package: PackageId,
    pub name: &'a RustName,
    pub docs: Docs<'a>,
    pub members: Vec<Member<'a>>,
}

impl Structure<'_> {
    pub fn path(&self, cx: &Context<'_>) -> Tokens {
        cx.path(self.package, ident(self.name))
    }

    fn traits(&self, cx: &Context<'_>) -> Traits {
        Traits::of_all(self.members.iter().map(|member| cx.model.types[member.datatype].traits))
    }

    /// The struct with derived traits, and its `Default`.
    pub fn derived(&self, cx: &Context<'_>, more_derives: &TokenStream) -> Code {
        let ty = self.path(cx);
        let (derives, common) = cx.standard.derived(&ty, self.traits(cx));
        let default = initializers(cx, &self.members);
        let impls = quote! {
            #common

            impl Default for #ty {
                #[inline]
                fn default() -> Self {
                    #ty { #default }
                }
            }
        };
        let (docs, name, fields) = (&self.docs, ident(self.name), fields(cx, &self.members));
        Code { declarations: quote!(#docs #derives #more_derives pub struct #name { #fields }), impls }
    }

    /// `From` a struct that has all these fields, and more.
    pub fn narrowing<'a>(target: &Tokens, source: &Tokens, fields: impl Iterator<Item = &'a Decl>) -> TokenStream {
        let fields: Vec<_> = fields.map(|decl| ident(&decl.rust)).collect();
        quote! {
            impl From<#source> for #target {
                #[inline]
                fn from(whole: #source) -> Self {
                    Self { #(#fields: whole.#fields),* }
                }
            }
        }
    }
}
