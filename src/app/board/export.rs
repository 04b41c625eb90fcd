//! A drawn board as an SVG file that stands alone, without the page's sprites and style sheets.

use leptos::prelude::*;
use web_sys::{CssStyleDeclaration, Element};

use crate::platform::find;

const PAINT: [&str; 13] = [
    "fill",
    "fill-opacity",
    "stroke",
    "stroke-width",
    "stroke-opacity",
    "stroke-dasharray",
    "stroke-linejoin",
    "stroke-linecap",
    "opacity",
    "font-family",
    "font-size",
    "font-weight",
    "text-anchor",
];
const SEAT_COLOURS: [&str; 4] = ["--seat", "--seat-light", "--seat-dark", "--seat-edge"];

fn style_of(element: &Element) -> Option<CssStyleDeclaration> {
    window().get_computed_style(element).ok()?
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// Writes an element and all inside it, with its style as attributes.
fn write(element: &Element, out: &mut String) -> Option<()> {
    let style = style_of(element)?;
    let value = |name: &str| style.get_property_value(name).unwrap_or_default();
    // A piece takes its colours from variables, which few drawing programs know, so it is written out in full.
    if let Some(piece) = element.get_attribute("href").filter(|href| href.starts_with("#piece-")) {
        let painted = |art: String, colour: &str| art.replace(&format!("var({colour})"), &value(colour));
        *out += &format!(
            "<g stroke-linejoin=\"round\" transform=\"{}\">{}</g>",
            element.get_attribute("transform").unwrap_or("scale(1)".into()),
            SEAT_COLOURS.into_iter().fold(find(&piece)?.inner_html(), painted)
        );
        return Some(());
    }
    let names = element.get_attribute_names().into_iter().filter_map(|name| name.as_string());
    let own = names
        .filter(|name| name != "class")
        .filter_map(|name| Some((name.clone(), element.get_attribute(&name)?)));
    let is_group = element.tag_name() == "g";
    let paint = PAINT
        .into_iter()
        .filter(|&name| !is_group || name == "opacity")
        .map(|name| (name.to_owned(), value(name)));
    let attributes: String =
        own.chain(paint).map(|(name, value)| format!(" {name}=\"{}\"", escaped(&value))).collect();
    *out += &format!("<{}{attributes}>", element.tag_name());
    if element.tag_name() == "text" {
        *out += &escaped(&element.text_content()?);
    }
    write_children(element, out)?;
    *out += &format!("</{}>", element.tag_name());
    Some(())
}

fn write_children(element: &Element, out: &mut String) -> Option<()> {
    std::iter::successors(element.first_element_child(), Element::next_element_sibling)
        .try_for_each(|child| write(&child, out))
}

pub fn picture(board: &Element) -> Option<String> {
    let view_box = board.get_attribute("viewBox")?;
    let [x, y, width, height] = <[&str; 4]>::try_from(view_box.split(' ').collect::<Vec<_>>()).ok()?;
    let sea = style_of(&board.parent_element()?)?.get_property_value("background-color").ok()?;
    let sprites =
        ["#tile", "#mark-red", "#wood"].map(|part| Some(find(part)?.closest("svg").ok()??.inner_html()));
    let mut out = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" width="{width}" height="{height}">"#
    );
    out += &sprites.into_iter().collect::<Option<String>>()?;
    out += &format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{sea}"/>"#);
    write_children(board, &mut out)?;
    Some(out + "</svg>")
}
