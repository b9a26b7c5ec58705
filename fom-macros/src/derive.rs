//! `#[derive(fom::Object)]`.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{Attribute, Data, DeriveInput, Error, Field, Member, Result, Type};

pub fn object(input: &DeriveInput) -> Result<TokenStream> {
    let krate = crate_path(&input.attrs)?;
    let (member, Field { ty: base, .. }) = base_field(input)?;
    let name = &input.ident;
    let (impl_generics, type_generics, where_clause) = input.generics.split_for_impl();
    // A generic struct may have its `…Impl`s for some arguments only.
    let owner_check = input.generics.params.is_empty().then(|| {
        quote_spanned! {name.span()=>
            const _: fn() = #krate::__private::assert_owned::<#base, #name>;
        }
    });
    Ok(quote! {
        #[automatically_derived]
        impl #impl_generics #krate::HasBase for #name #type_generics #where_clause {
            type Base = #base;

            #[inline]
            fn base(&self) -> &#base {
                &self.#member
            }

            #[inline]
            fn base_mut(&mut self) -> &mut #base {
                &mut self.#member
            }
        }

        #owner_check
    })
}

fn options(attributes: &[Attribute]) -> impl Iterator<Item = &Attribute> {
    attributes.iter().filter(|attribute| attribute.path().is_ident("fom"))
}

fn crate_path(attributes: &[Attribute]) -> Result<syn::Path> {
    let mut path = syn::parse_quote!(::fom);
    for attribute in options(attributes) {
        attribute.parse_nested_meta(|option| {
            if !option.path.is_ident("crate") {
                return Err(option.error("expected `crate = path`"));
            }
            option.value()?.call(syn::Path::parse_mod_style).map(|stated| path = stated)
        })?;
    }
    Ok(path)
}

/// The field marked `#[fom(base)]`, else the only one whose type is called `…Base`, else the only one.
fn base_field(input: &DeriveInput) -> Result<(Member, &Field)> {
    let Data::Struct(data) = &input.data else {
        return Err(Error::new(input.ident.span(), "only a struct with a base in one field can be an object"));
    };
    for attribute in data.fields.iter().flat_map(|field| options(&field.attrs)) {
        attribute.parse_nested_meta(|option| {
            if option.path.is_ident("base") { Ok(()) } else { Err(option.error("expected `base`")) }
        })?;
    }
    let signs: [fn(&Field) -> bool; 3] =
        [|field| options(&field.attrs).next().is_some(), |field| is_called_base(&field.ty), |_| true];
    let sign = signs.into_iter().find(|&sign| data.fields.iter().any(sign)).unwrap_or(|_| false);
    let mut candidates = data.fields.members().zip(&data.fields).filter(|(_, field)| sign(field));
    match (candidates.next(), candidates.next()) {
        (Some(only), None) => Ok(only),
        _ => Err(Error::new(input.ident.span(), "mark the one field that holds the base with `#[fom(base)]`")),
    }
}

fn is_called_base(ty: &Type) -> bool {
    match ty {
        Type::Path(ty) => ty.path.segments.last().is_some_and(|last| last.ident.to_string().ends_with("Base")),
        Type::Group(group) => is_called_base(&group.elem),
        _ => false,
    }
}
