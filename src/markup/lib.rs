//! Internal to Skerry, and promises nothing: `html!`, which writes much less code for the syntax of Leptos's `view!`.
//!
//! `view!` gives every element, attribute and closure a type of its own, and the download pays for each. This macro
//! writes an element's fixed parts as one string, and leaves the rest to the app's `html` module.

mod component;
mod element;

use proc_macro2::TokenStream;
use quote::quote;
use rstml::node::{KeyedAttribute, Node, NodeAttribute, NodeBlock};
use syn::spanned::Spanned;
use syn::{Error, Result, Stmt};

type Element = rstml::node::NodeElement<rstml::Infallible>;

/// Makes an `Html` from markup.
#[proc_macro]
pub fn html(markup: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let config = rstml::ParserConfig::new().always_self_closed_elements(["input", "br"].into());
    let nodes = rstml::Parser::new(config).parse_simple(markup);
    nodes.and_then(|nodes| siblings(&nodes)).unwrap_or_else(Error::into_compile_error).into()
}

fn siblings(nodes: &[Node]) -> Result<TokenStream> {
    let parts = nodes.iter().map(node).collect::<Result<Vec<_>>>()?;
    Ok(match &parts[..] {
        [only] => only.clone(),
        _ => quote!(crate::html::Html::list(vec![#(#parts),*])),
    })
}

fn node(node: &Node) -> Result<TokenStream> {
    let value = match node {
        Node::Element(tag) if component::is_component(tag) => component::call(tag)?,
        Node::Element(tag) => return element::template(tag),
        Node::Text(text) => quote!(#text),
        Node::Block(NodeBlock::ValidBlock(block)) => match &block.stmts[..] {
            [Stmt::Expr(value, None)] => quote!(#value),
            _ => quote!(#block),
        },
        other => return Err(Error::new(other.span(), "expected a tag, a quoted text or a block")),
    };
    Ok(quote!(crate::html::IntoHtml::into_html(#value)))
}

fn attributes(tag: &Element) -> impl Iterator<Item = Result<&KeyedAttribute>> {
    tag.attributes().iter().map(|attribute| match attribute {
        NodeAttribute::Attribute(keyed) => Ok(keyed),
        NodeAttribute::Block(block) => Err(Error::new(block.span(), "an attribute needs a name")),
    })
}

/// An attribute's value, without the braces that let a `>` be written in it.
fn value(attribute: &KeyedAttribute) -> Option<&syn::Expr> {
    match attribute.value()? {
        syn::Expr::Block(braced) if let [Stmt::Expr(inner, None)] = &braced.block.stmts[..] => Some(inner),
        plain => Some(plain),
    }
}
