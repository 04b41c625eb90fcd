//! The fixed elements, attributes and text of a shape. They are made once and then copied, which spares the browser
//! most of the strings that it would have to decode.

use leptos::tachys::renderer::Rndr;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

const SVG: &str = "http://www.w3.org/2000/svg";

thread_local! {
    static MADE: js_sys::Map = js_sys::Map::new();
}

fn create(step: &str) -> Element {
    let (sign, tag) = step.split_at(1);
    Rndr::create_element(tag, (sign == "(").then_some(SVG))
}

fn make(shape: &str) -> Element {
    let mut steps = shape.split('\0');
    let (root, mut inner) = (create(steps.next().unwrap_or(shape)), Vec::new());
    for step in steps {
        let element = inner.last().unwrap_or(&root);
        match step.split_at(1) {
            ("<" | "(", _) => {
                let child = create(step);
                Rndr::insert_node(element, &child, None);
                inner.push(child);
            }
            (">", _) => _ = inner.pop(),
            ("=", pair) => {
                let (name, value) = pair.split_once('=').unwrap_or_default();
                Rndr::set_attribute(element, name, value);
            }
            ("'", text) => Rndr::insert_node(element, &Rndr::create_text_node(text), None),
            _ => {}
        }
    }
    root
}

pub fn skeleton(shape: &'static str) -> Element {
    let key = JsValue::from(shape.as_ptr().addr() as f64 * 65536.0 + shape.len() as f64);
    let original = MADE.with(|made| {
        let known = made.get(&key);
        if known.is_undefined() { made.set(&key, &make(shape)).get(&key) } else { known }
    });
    let copy = original.unchecked_ref::<Element>().clone_node_with_deep(true);
    copy.map_or_else(|_| make(shape), JsCast::unchecked_into)
}
