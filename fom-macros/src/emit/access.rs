//! A package's `access` module: the traits that give each class its callbacks and its owner's side.
//!
//! A method that takes a closure would keep the class's own trait from being `dyn`. And if an inherited
//! setter were reached through `DerefMut`, `jet.set_next_x(jet.x() + 1)` would not borrow-check.

use fom_model::model::{Affixes, Class, ClassId, Event, Mode, Property};
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::context::Context;
use super::docs::Docs;
use super::members::{arguments, getter, indexed};
use super::tokens::{affixed, joined};

const CALLBACKS: Affixes = ("", "Callbacks");
const OWNER: Affixes = ("", "Owner");

/// The traits that a class needs.
pub fn traits(cx: &Context<'_>, id: ClassId) -> TokenStream {
    let class = &cx.model.classes[id];
    let (callbacks, owner) = (has_callbacks(class).then(|| callbacks(cx, id)), has_owner(class).then(|| owner(cx, id)));
    joined(callbacks.into_iter().chain(owner))
}

/// A Markdown link to the owner's trait, if the class has one.
pub fn owner_link(cx: &Context<'_>, id: ClassId) -> Option<String> {
    let class = &cx.model.classes[id];
    let (name, package) = (class.decl.rust.with(OWNER), &cx.model.packages[class.package].name);
    has_owner(class).then(|| format!("[`{name}`]({}::access::{name})", package.bare()))
}

/// The names of those traits.
pub fn names(class: &Class) -> impl Iterator<Item = proc_macro2::Ident> {
    let present = [has_callbacks(class).then_some(CALLBACKS), has_owner(class).then_some(OWNER)];
    present.into_iter().flatten().map(|affixes| affixed(&class.decl.rust, affixes))
}

fn has_owner(class: &Class) -> bool {
    !class.events.is_empty() || class.properties.iter().any(|property| property.mode != Mode::StaticReadWrite)
}

fn owner(cx: &Context<'_>, id: ClassId) -> TokenStream {
    let class = &cx.model.classes[id].decl.rust;
    let docs = format!("What the owner of a `{class}` may do through its base, or that of any subclass.");
    let (name, base) = (affixed(class, OWNER), cx.base(id));
    let properties = indexed(cx, id, |class| &class.properties);
    let accessors = properties.flat_map(|(index, property)| accessors(cx, &index, property)).flatten();
    let emitters = indexed(cx, id, |class| &class.events).map(|(index, event)| {
        let (names, types) = arguments(cx, event.interaction, &event.payload);
        let docs = Docs::new(&event.decl).markdown("Emits it at the next commit.");
        let name = affixed(&event.decl.rust, Event::EMIT);
        quote!(#docs fn #name(&mut self, #(#names: #types),*) { __rt::emit(self, #index, (#(#names,)*)); })
    });
    let methods = joined(accessors.chain(emitters));
    quote! {
        #[doc = #docs]
        pub trait #name: __rt::Object + __rt::Sized { #methods }

        impl<__B: __rt::Object + __rt::Extends<#base>> #name for __B {}
    }
}

fn accessors(cx: &Context<'_>, index: &Literal, property: &Property) -> [Option<TokenStream>; 2] {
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

fn has_callbacks(class: &Class) -> bool {
    !class.events.is_empty() || class.properties.iter().any(|property| property.mode.is_dynamic())
}

fn callbacks(cx: &Context<'_>, id: ClassId) -> TokenStream {
    let class = &cx.model.classes[id].decl.rust;
    let docs = format!("The callbacks of every `{class}`, `dyn` or not.");
    let (name, class) = (affixed(class, CALLBACKS), cx.class(id));
    let dynamic = indexed(cx, id, |class| &class.properties).filter(|(_, property)| property.mode.is_dynamic());
    let changes = dynamic.map(|(index, Property { decl, datatype, optional, .. })| {
        let (name, ty) = (affixed(&decl.rust, Property::ON_CHANGED), cx.member_type(*datatype, *optional));
        let docs = format!("Calls back with the new `{}` when a commit changes it.", decl.rust);
        quote! {
            #[doc = #docs]
            fn #name(&self, callback: impl Callback<#ty>) -> Subscription {
                on_change(self, #index, callback)
            }
        }
    });
    let events = indexed(cx, id, |class| &class.events).map(|(index, event)| {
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
