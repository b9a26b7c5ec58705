//! A package's `access` module: the traits that give each class its callbacks, its owner's side and its keys.
//!
//! A method that takes a closure would keep the class's own trait from being `dyn`. And if an inherited
//! setter were reached through `DerefMut`, `jet.set_next_x(jet.x() + 1)` would not borrow-check.

use fom_model::model::{Affixes, Class, ClassId, Event, Mode, Property};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::context::Context;
use super::docs::Docs;
use super::members::{arguments, attributes, events, getter, properties};
use super::tokens::{Tokens, affixed, ident, joined, word};

const CALLBACKS: Affixes = ("", "Callbacks");
const OWNER: Affixes = ("", "Owner");
const KEYS: Affixes = ("", "Keys");

/// The traits that a class needs.
pub fn traits(cx: &Context<'_>, id: ClassId) -> TokenStream {
    let class = &cx.model.classes[id];
    let (callbacks, owner) = (has_callbacks(class).then(|| callbacks(cx, id)), has_owner(class).then(|| owner(cx, id)));
    joined(callbacks.into_iter().chain(owner).chain(has_keys(class).then(|| keys(cx, id))))
}

/// A Markdown link to the owner's trait, if the class has one.
pub fn owner_link(cx: &Context<'_>, id: ClassId) -> Option<String> {
    let class = &cx.model.classes[id];
    let (name, package) = (class.decl.rust.with(OWNER), &cx.model.packages[class.package].name);
    has_owner(class).then(|| format!("[`{name}`]({}::access::{name})", package.bare()))
}

/// The names of those traits.
pub fn names(class: &Class) -> impl Iterator<Item = Ident> {
    let present = [(has_callbacks(class), CALLBACKS), (has_owner(class), OWNER), (has_keys(class), KEYS)];
    present.into_iter().filter(|&(is_present, _)| is_present).map(|(_, affixes)| affixed(&class.decl.rust, affixes))
}

/// The path of the trait of `class` that has that `name`.
pub fn path(cx: &Context<'_>, class: &Class, name: &Ident) -> TokenStream {
    let package = ident(&cx.model.packages[class.package].name);
    quote!(#package::access::#name)
}

fn has_owner(class: &Class) -> bool {
    !class.events.is_empty() || class.properties.iter().any(|property| property.mode != Mode::StaticReadWrite)
}

fn owner(cx: &Context<'_>, id: ClassId) -> TokenStream {
    let class = &cx.model.classes[id].decl.rust;
    let docs = format!("What the owner of a `{class}` may do through its base, or that of any subclass.");
    let (name, base) = (affixed(class, OWNER), cx.base(id));
    let accessors = properties(cx, id).flat_map(|(index, property)| accessors(cx, &index, property)).flatten();
    let emitters = events(cx, id).map(|(index, event)| {
        let (names, types) = arguments(cx, event.interaction, &event.payload);
        let docs = Docs::new(&event.decl).markdown("Emits it at the next commit.");
        let name = affixed(&event.decl.rust, Event::EMIT);
        quote!(#docs fn #name(&mut self, #(#names: #types),*) { __rt::emit(self, #index, (#(#names,)*)); })
    });
    let methods = joined(accessors.chain(emitters));
    // One bound then gives a function all that it may do with the base.
    let above = cx.model.ancestors(id).into_iter().map(|id| &cx.model.classes[id]).rfind(|class| has_owner(class));
    let above = above.map_or_else(|| quote!(__rt::Sized), |above| path(cx, above, &affixed(&above.decl.rust, OWNER)));
    let class = cx.class(id);
    quote! {
        #[doc = #docs]
        pub trait #name: #class + #above { #methods }

        impl<__B: #class + #above + __rt::Extends<#base>> #name for __B {}
    }
}

fn accessors(cx: &Context<'_>, index: &Tokens, property: &Property) -> [Option<TokenStream>; 2] {
    let rust = &property.decl.rust;
    let set_next = (property.mode != Mode::StaticReadWrite).then(|| {
        let (name, ty) = (affixed(rust, Property::SET_NEXT), cx.member_type(property.datatype, property.optional));
        let docs = format!("Writes `{rust}` at the next commit.");
        quote!(#[doc = #docs] fn #name(&mut self, value: #ty) { stage(self, #index, value) })
    });
    let next = property.mode.is_dynamic().then(|| {
        let (name, (reference, ty, copy)) = (affixed(rust, Property::NEXT), getter(cx, property));
        let docs = format!("What `{rust}` will be after the next commit.");
        quote!(#[doc = #docs] fn #name(&self) -> #reference #ty { #copy next(self, #index) })
    });
    [set_next, next]
}

fn has_keys(class: &Class) -> bool {
    class.attributes().next().is_some()
}

fn keys(cx: &Context<'_>, id: ClassId) -> TokenStream {
    let class = &cx.model.classes[id].decl.rust;
    let docs = format!("The names of the attributes of `{class}`, as constants of its base and of any subclass's.");
    let (name, base) = (affixed(class, KEYS), cx.base(id));
    let keys = joined(attributes(cx, id).map(|(_, Property { decl, .. })| {
        let (key, text) = (word(&decl.rust.bare().to_ascii_uppercase()), &decl.name);
        let docs = format!("Names `{}`.", decl.rust);
        quote!(#[doc = #docs] const #key: &'static str = #text;)
    }));
    quote! {
        #[doc = #docs]
        pub trait #name { #keys }

        impl<__B: __rt::Extends<#base>> #name for __B {}
    }
}

fn has_callbacks(class: &Class) -> bool {
    !class.events.is_empty() || class.properties.iter().any(|property| property.mode.is_dynamic())
}

fn callbacks(cx: &Context<'_>, id: ClassId) -> TokenStream {
    let class = &cx.model.classes[id].decl.rust;
    let docs = format!("The callbacks of every `{class}`, `dyn` or not.");
    let (name, class) = (affixed(class, CALLBACKS), cx.class(id));
    let dynamic = properties(cx, id).filter(|(_, property)| property.mode.is_dynamic());
    let changes = dynamic.map(|(index, Property { decl, datatype, optional, .. })| {
        let (name, ty) = (affixed(&decl.rust, Property::ON_CHANGED), cx.member_type(*datatype, *optional));
        let docs = format!("Calls back when a commit gives `{}` its first value, or another one.", decl.rust);
        quote! {
            #[doc = #docs]
            fn #name(&self, callback: impl Callback<#ty>) -> Subscription {
                on_change(self, #index, callback)
            }
        }
    });
    let events = events(cx, id).map(|(index, event)| {
        let (names, types) = arguments(cx, event.interaction, &event.payload);
        let list: Vec<_> = names.iter().map(|name| format!("`{name}`")).collect();
        let docs = Docs::new(&event.decl)
            .markdown(&format!("Calls back at the commit after each, with ({}).", list.join(", ")));
        let name = affixed(&event.decl.rust, Event::ON);
        let positions = (0..types.len()).map(syn::Index::from);
        quote! {
            #docs
            fn #name(&self, mut callback: impl __rt::FnMut(#(&#types),*) + __rt::Send + 'static) -> Subscription {
                __rt::on_event(self, #index, move |arguments: &(#(#types,)*)| callback(#(&arguments.#positions),*))
            }
        }
    });
    let methods = joined(changes.chain(events));
    quote! {
        #[doc = #docs]
        pub trait #name: __rt::Object { #methods }

        impl<__O: #class + ?__rt::Sized> #name for __O {}
    }
}
