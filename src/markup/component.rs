//! Tags that call a Leptos `#[component]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::spanned::Spanned;
use syn::{Ident, Result};

use crate::{Element, attributes, siblings, value};

pub fn is_component(tag: &Element) -> bool {
    tag.name().to_string().rsplit("::").next().is_some_and(|name| name.starts_with(char::is_uppercase))
}

/// Children are made at once, but for those of `<Show>` and of a tag with `let:item`, which become a closure.
pub fn call(tag: &Element) -> Result<TokenStream> {
    let name = tag.name();
    let (mut props, mut items) = (Vec::new(), Vec::new());
    for attribute in attributes(tag) {
        let attribute = attribute?;
        let (key, span) = (attribute.key.to_string(), attribute.key.span());
        match key.strip_prefix("let:") {
            Some(item) => items.push(Ident::new(item, span)),
            None => {
                let key = Ident::new(&key, span);
                let value = value(attribute).map_or_else(|| quote!(#key), |value| quote!(#value));
                props.push(quote!(.#key(#value)));
            }
        }
    }
    if !tag.children.is_empty() {
        let children = siblings(&tag.children)?;
        let is_closure = !items.is_empty() || name.to_string() == "Show";
        let parameters = is_closure.then(|| quote!(move |#(#items),*|));
        props.push(quote!(.children(#parameters #children)));
    }
    let props = (!props.is_empty())
        .then(|| quote!(::leptos::component::component_props_builder(&#name) #(#props)* .build()));
    Ok(quote!(#name(#props)))
}
