//! A WebSocket, which closes and falls silent when it is dropped.

use js_sys::JsString;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Url, WebSocket};

use super::events::listener;
use super::site;

pub enum SocketEvent {
    Opened,
    Text(String),
    Closed,
}

pub struct Socket(WebSocket);

impl Socket {
    /// `address` may be relative to the site. A text of more than `limit` letters is dropped.
    pub fn open(address: &str, limit: usize, tell: impl Fn(SocketEvent) + 'static) -> Option<Self> {
        let base =
            format!("{}{}", window().location().origin().ok()?.replacen("http", "ws", 1), site::href("/"));
        let socket = WebSocket::new(&Url::new_with_base(address, &base).ok()?.href()).ok()?;
        let listener = listener(move |event: Event| match event.type_().as_str() {
            "open" => tell(SocketEvent::Opened),
            "message" => {
                let text = event.unchecked_into::<MessageEvent>().data().dyn_into::<JsString>().ok();
                text.filter(|text| text.length() as usize <= limit)
                    .into_iter()
                    .for_each(|text| tell(SocketEvent::Text(text.into())));
            }
            _ => tell(SocketEvent::Closed),
        });
        socket.set_onopen(Some(&listener));
        socket.set_onmessage(Some(&listener));
        socket.set_onclose(Some(&listener));
        Some(Self(socket))
    }

    pub fn send(&self, text: &str) {
        if self.0.ready_state() == WebSocket::OPEN {
            self.0.send_with_str(text).ok();
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.0.set_onopen(None);
        self.0.set_onmessage(None);
        self.0.set_onclose(None);
        self.0.close().ok();
    }
}
