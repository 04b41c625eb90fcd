//! Drawings that are in the page once, as SVG markers, however often they are shown.
//!
//! A `<use>` copies its shapes into the page, and the browser styles, lays out and sorts every copy. A marker is only
//! painted. It takes nothing from the element that shows it, so each colour and pose is a stamp of its own.

use leptos::prelude::*;

use crate::platform::find;

/// The `marker-start` that shows the drawing called `name`. `draw` is called the first time, and must give a view that
/// never changes.
pub fn stamp<V: IntoView + 'static>(name: &str, draw: impl FnOnce() -> V) -> String {
    let id = format!("stamp-{name}");
    if let Some(stamps) = document().get_element_by_id(&id).is_none().then(|| find("#stamps")).flatten() {
        let marker =
            view! { <marker id=id.clone() markerUnits="userSpaceOnUse" overflow="visible">{draw()}</marker> };
        marker.build().mount(&stamps, None);
    }
    format!("url(#{id})")
}
