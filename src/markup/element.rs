//! An element as a shape and the values for its holes. The app's `html/template.rs` says what each step means.

use proc_macro2::TokenStream;
use quote::quote;
use rstml::node::{KeyedAttribute, Node};
use syn::spanned::Spanned;
use syn::{Expr, ExprLit, Ident, Lit, Result};

use crate::component::is_component;
use crate::{Element, attributes, node, value};

/// Tags that HTML has too, such as `a` and `title`, are HTML's.
const SVG_TAGS: [&str; 12] =
    ["svg", "g", "use", "image", "path", "circle", "rect", "line", "polygon", "polyline", "text", "marker"];

#[derive(Default)]
struct Template {
    steps: Vec<String>,
    holes: Vec<TokenStream>,
}

pub fn template(tag: &Element) -> Result<TokenStream> {
    let mut template = Template::default();
    template.element(tag)?;
    let (shape, holes) = (template.steps.join("\0"), template.holes);
    let shape = shape.trim_end_matches("\0>");
    Ok(quote!(crate::html::Template::new(#shape) #(#holes)* .finish()))
}

impl Template {
    fn hole(&mut self, step: String, filling: TokenStream) {
        self.steps.push(step);
        self.holes.push(filling);
    }

    fn element(&mut self, tag: &Element) -> Result<()> {
        let name = tag.name().to_string();
        self.steps.push(format!("{}{name}", if SVG_TAGS.contains(&name.as_str()) { '(' } else { '<' }));
        for attribute in attributes(tag) {
            self.attribute(attribute?);
        }
        for child in &tag.children {
            match child {
                Node::Element(inner) if !is_component(inner) => self.element(inner)?,
                Node::Text(text) => self.steps.push(format!("'{}", text.value_string())),
                other => {
                    let child = node(other)?;
                    self.hole("{".into(), quote!(.child(#child)));
                }
            }
        }
        self.steps.push(">".into());
        Ok(())
    }

    fn attribute(&mut self, attribute: &KeyedAttribute) {
        let key = attribute.key.to_string();
        let Some(value) = value(attribute) else { return self.steps.push(format!("={key}=")) };
        match (key.split_once(':'), value) {
            (Some(("on", event)), _) => {
                let kind = Ident::new(event, attribute.key.span());
                self.hole(format!("@{event}"), quote!(.on(::leptos::ev::#kind, #value)));
            }
            (Some(("class", class)), _) => self.hole(format!(".{class}"), quote!(.value(#value))),
            (Some(("prop", property)), _) => self.hole(format!(":{property}"), quote!(.value(#value))),
            _ if key == "node_ref" => self.hole("&".into(), quote!(.node_ref(#value))),
            (_, Expr::Lit(ExprLit { lit: Lit::Str(text), .. })) => {
                self.steps.push(format!("={key}={}", text.value()));
            }
            _ => self.hole(format!("?{key}"), quote!(.value(#value))),
        }
    }
}
