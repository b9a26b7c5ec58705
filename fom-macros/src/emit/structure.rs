//! The struct of a record or an interaction.

use fom_model::model::{Decl, Literal, PackageId, Parameter, RustName, Traits, TypeId};
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use super::code::Code;
use super::context::{Context, ident, word};
use super::docs::Docs;
use super::tokens::Tokens;

/// A field of a record, or a parameter.
pub struct Member<'a> {
    pub decl: &'a Decl,
    pub datatype: TypeId,
    pub optional: bool,
    pub default: Option<Literal>,
    /// Calls on `visitor` that come before the field's own.
    pub before: Option<TokenStream>,
}

impl<'a> From<&'a Parameter> for Member<'a> {
    fn from(&Parameter { ref decl, datatype, optional, default }: &'a Parameter) -> Self {
        Self { decl, datatype, optional, default, before: None }
    }
}

pub struct Structure<'a> {
    pub package: PackageId,
    pub name: &'a RustName,
    pub docs: Docs<'a>,
    pub members: Vec<Member<'a>>,
    /// Calls on `visitor` that come after the last field.
    pub after: Option<TokenStream>,
}

/// `Clone`, `PartialEq`, and whatever else a type's members allow: the derives, and the other impls.
///
/// Deriving `Copy` or `Eq` would have rustc prove again, field by field, what the model knows.
pub fn common_traits(ty: &impl ToTokens, traits: Traits) -> (TokenStream, TokenStream) {
    let (clone, hash) = ((!traits.copy).then(|| quote!(, Clone)), traits.eq.then(|| quote!(, Hash)));
    let (copy, eq) = (traits.copy.then(|| copy(ty)), traits.eq.then(|| quote!(impl Eq for #ty {})));
    (quote!(#[derive(PartialEq #clone #hash)]), quote!(#copy #eq))
}

pub fn copy(ty: &impl ToTokens) -> TokenStream {
    quote! {
        impl Copy for #ty {}

        impl Clone for #ty {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }
    }
}

impl Structure<'_> {
    pub fn path(&self, cx: &Context<'_>) -> Tokens {
        cx.path(self.package, ident(self.name))
    }

    pub fn item(&self, cx: &Context<'_>) -> Code {
        let (name, Self { docs, members, .. }) = (ident(self.name), self);
        let traits = Traits::of_all(members.iter().map(|member| cx.model.types[member.datatype].traits));
        let ty = self.path(cx);
        let (derives, common) = common_traits(&ty, traits);
        let fields: Vec<_> = members.iter().map(|member| ident(&member.decl.rust)).collect();
        let field_docs = members.iter().map(|member| Docs::new(member.decl).unit(cx, member.datatype));
        let types = members.iter().map(|member| cx.member_type(member.datatype, member.optional));
        let names = members.iter().map(|member| &member.decl.name);
        let rust_names =
            members.iter().fold(self.name.bare().to_owned(), |all, member| all + " " + member.decl.rust.bare());
        let default = Tokens::from(quote!(default()));
        let defaults = members.iter().map(|member| {
            let stated = member.default.map(|literal| cx.literal(member.datatype, literal));
            stated
                .or_else(|| cx.initial(member.datatype))
                .filter(|_| !member.optional)
                .map_or_else(|| default.clone(), Tokens::from)
        });
        let visit = self.visits(cx, &fields, &word("show"), None);
        let visit_mut = self.visits(cx, &fields, &word("lend"), Some(&word("mut")));
        let declarations = quote! {
            #docs
            #derives
            pub struct #name {
                #(#field_docs pub #fields: #types,)*
            }
        };
        let impls = quote! {
            #common

            impl Default for #ty {
                #[inline]
                fn default() -> Self {
                    Self { #(#fields: #defaults),* }
                }
            }

            impl Debug for #ty {
                #[inline]
                fn fmt(&self, f: &mut Formatter<'_>) -> FmtResult {
                    debug_fields(self, #rust_names, f)
                }
            }

            impl Fields for #ty {
                const NAMES: &'static [&'static str] = &[#(#names),*];

                #[inline(always)]
                fn visit<V: Visit>(&self, visitor: &mut V) {
                    #visit
                }

                #[inline(always)]
                fn visit_mut<V: VisitMut>(&mut self, visitor: &mut V) {
                    #visit_mut
                }
            }
        };
        Code { declarations, impls }
    }

    /// One call on `visitor` for each field: the function `implied`, or one that names the codec.
    fn visits(&self, cx: &Context<'_>, fields: &[Ident], implied: &Ident, mutable: Option<&Ident>) -> TokenStream {
        let callees = self.members.iter().map(|member| {
            if cx.has_implied_codec(member.datatype) && member.before.is_none() {
                return Tokens::from(implied.clone());
            }
            let (before, codec) = (&member.before, cx.member_codec(member.datatype, member.optional));
            quote!(#before V::field::<#codec>).into()
        });
        let after = &self.after;
        quote!(#(#callees(visitor, &#mutable self.#fields);)* #after)
    }

    /// `From` a struct that has all these fields, and more.
    pub fn narrowing(target: &impl ToTokens, source: &impl ToTokens, fields: &[&Decl]) -> TokenStream {
        let fields: Vec<_> = fields.iter().map(|decl| ident(&decl.rust)).collect();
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
