//! A class's traits: what others may do, and what the owner must write.

use fom_model::model::{Class, ClassId, Method, Mode, Property};
use proc_macro2::TokenStream;
use quote::quote;

use super::code::Code;
use super::context::Context;
use super::docs::Docs;
use super::members::{answer, arguments, getter, properties};
use super::tokens::{Tokens, affixed, ident, joined, word};

/// The code for one member that calls into the owner.
#[derive(Default)]
struct Call {
    /// In the class's trait.
    declared: TokenStream,
    /// In the blanket implementation of that.
    defined: TokenStream,
    /// In the owner's trait.
    required: TokenStream,
    /// In the owner's trait for a bare base.
    unimplemented: TokenStream,
}

pub fn traits(cx: &Context<'_>, id: ClassId) -> Code {
    let class = &cx.model.classes[id];
    let (name, path, base) = (ident(&class.decl.rust), cx.class(id), cx.base(id));
    let parent = class.parent.map_or_else(|| quote!(__rt::Object).into(), |parent| cx.class(parent));
    let summary = format!("What any code may do with one. Its state is a [`{}`].", class.decl.rust.with(Class::BASE));
    let docs = Docs::new(&class.decl).markdown(&summary).fact("Class", &cx.model.class_path(id)).origin(cx);
    let getters = properties(cx, id).map(|(index, property)| {
        let docs = Docs::new(&property.decl).unit(cx, property.datatype).fact("Mode", &property.mode.to_string());
        let (docs, name, (reference, ty, copy)) = (docs.origin(cx), ident(&property.decl.rust), getter(cx, property));
        quote!(#docs fn #name(&self) -> #reference #ty { #copy get(self, #index) })
    });
    let getters = joined(getters);
    let writable = properties(cx, id).filter(|(_, property)| property.mode == Mode::DynamicReadWrite);
    let setters = writable.map(|(index, property)| setter(cx, class, &index, property));
    let calls: Vec<Call> = setters.chain(class.methods.iter().map(|m| method(cx, class, m))).collect();
    let (declared, defined) = (calls.iter().map(|call| &call.declared), calls.iter().map(|call| &call.defined));
    let owner = class.needs_impl().then(|| cx.owner_trait(class)).into_iter();
    let owner_trait = class.needs_impl().then(|| owner_trait(class, &base, &calls));
    let declarations = quote! {
        #docs
        pub trait #name: #parent {
            #getters
            #(#declared)*
        }

        #owner_trait
    };
    let impls = quote! {
        impl<O: #parent + OfClass<Base: Extends<#base>> #(+ #owner)*> #path for O {
            #(#defined)*
        }
    };
    Code { declarations, impls }
}

fn setter(cx: &Context<'_>, class: &Class, index: &Tokens, property: &Property) -> Call {
    let (rust, ty) = (&property.decl.rust, cx.member_type(property.datatype, property.optional));
    let (name, check) = (affixed(rust, Property::SET), affixed(rust, Property::CHECK));
    let signature = quote!(fn #name(&mut self, value: #ty) -> __rt::Result<(), __rt::CallError>);
    let docs = format!("Writes `{rust}` at the next commit, unless the owner refuses.");
    let mut call = Call { declared: quote!(#[doc = #docs] #signature;), ..Call::default() };
    let mut ask = None;
    if property.checked {
        let owner = cx.owner_trait(class);
        let signature = quote!(fn #check(&mut self, value: &#ty) -> __rt::Result<(), __rt::CallError>);
        let (docs, missing) = (format!("Allows or refuses an outside write of `{rust}`."), check.to_string());
        call.required = quote!(#[doc = #docs] #signature;);
        call.unimplemented = quote!(#signature { __rt::Err(__rt::CallError::Unimplemented(#missing)) });
        ask = Some(quote!(#owner::#check(self, &value)?;));
    }
    call.defined = quote!(#signature { #ask __rt::stage(self, #index, value); __rt::Ok(()) });
    call
}

fn method(cx: &Context<'_>, class: &Class, method: &Method) -> Call {
    let (name, implementation) = (ident(&method.decl.rust), affixed(&method.decl.rust, Method::IMPL));
    let owner = cx.owner_trait(class);
    let ((names, types), answer) = (arguments(cx, method.interaction, &method.payload), answer(cx, method));
    let result = quote!(__rt::Result<#answer, __rt::CallError>);
    let returned = if method.local { result.clone() } else { quote!(__rt::Reply<#answer>) };
    let signature = quote!(fn #name(&mut self, #(#names: #types),*) -> #returned);
    let missing = implementation.to_string();
    let failure = quote!(__rt::Err(__rt::CallError::Unimplemented(#missing)));
    let (owners, body, bare) = if method.deferred {
        let promise = word(if names.iter().any(|name| name == "promise") { "promise_" } else { "promise" });
        (
            quote!(fn #implementation(&mut self, #(#names: #types,)* #promise: __rt::Promise<#answer>)),
            quote!(let (#promise, __reply) = __rt::Reply::deferred(); #owner::#implementation(self, #(#names,)* #promise); __reply),
            quote!(#promise.answer(#failure);),
        )
    } else {
        let call = quote!(#owner::#implementation(self, #(#names),*));
        let body = if method.local { call } else { quote!(__rt::Reply::ready(#call)) };
        (quote!(fn #implementation(&mut self, #(#names: #types),*) -> #result), body, failure)
    };
    let docs = Docs::new(&method.decl);
    let owners_docs = Docs::new(&method.decl).markdown(&format!("Answers a call of `{name}`.")).without_alias();
    Call {
        declared: quote!(#docs #signature;),
        defined: quote!(#signature { #body }),
        required: quote!(#owners_docs #owners;),
        unimplemented: quote!(#owners { #bare }),
    }
}

fn owner_trait(class: &Class, base: &Tokens, calls: &[Call]) -> TokenStream {
    let (class, name) = (&class.decl.rust, affixed(&class.decl.rust, Class::IMPL));
    let docs = format!("What a type of your own must write to be a [`{class}`](trait@{class}).");
    let (required, unimplemented) =
        (calls.iter().map(|call| &call.required), calls.iter().map(|call| &call.unimplemented));
    quote! {
        #[doc = #docs]
        pub trait #name {
            #(#required)*
        }

        impl<__B: __rt::BareBase<#base>> #name for __B {
            #(#unimplemented)*
        }
    }
}
