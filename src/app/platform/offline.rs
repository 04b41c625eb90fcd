//! The service worker, its updates, and installing the app.

use leptos::ev;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;

use super::script::{call, get, let_run, on, settled};
use super::{find, listen, site};
use crate::html::*;

#[derive(Clone, Copy, Default)]
pub struct Offline {
    /// The worker of a newer build that has arrived whole.
    waiting: RwSignal<Option<JsValue>, LocalStorage>,
    /// The browser's offer to install the app.
    install_offer: RwSignal<Option<JsValue>, LocalStorage>,
}

fn workers() -> Option<JsValue> {
    get(&window().navigator(), "serviceWorker")
}

impl Offline {
    pub fn provide() {
        let offline = Self::default();
        provide_context(offline);
        listen(ev::Custom::<web_sys::Event>::new("beforeinstallprompt"), move |event| {
            event.prevent_default();
            offline.install_offer.set(Some(event.into()));
        });
        // Only a packaged site has a worker; `trunk serve` does not.
        let packaged = find("meta[name=build]").and(workers());
        // The worker keeps an older build's files until it hears that no page needs them.
        let build = find("meta[name=build]").and_then(|meta| meta.get_attribute("content"));
        if let Some((worker, build)) = workers().and_then(|workers| get(&workers, "controller")).zip(build) {
            call(&worker, "postMessage", &[format!("running {build}").into()]);
        }
        let registering = packaged
            .and_then(|workers| call(&workers, "register", &[site::href("/service-worker.js").into()]));
        spawn_local(async move {
            settled(registering).await.into_iter().for_each(|registration| offline.watch(registration))
        });
    }

    pub fn get() -> Self {
        use_context().unwrap_or_default()
    }

    fn watch(self, registration: JsValue) {
        let (watched, checked) = (registration.clone(), registration.clone());
        let look = move |_| {
            // The very first worker waits for a moment too, and is no update.
            self.waiting.set(get(&watched, "waiting").filter(|_| get(&watched, "active").is_some()));
        };
        let (followed, on_change) = (registration.clone(), look.clone());
        let follow = move |_| {
            get(&followed, "installing")
                .into_iter()
                .for_each(|worker| on(&worker, "statechange", on_change.clone()))
        };
        look(JsValue::NULL);
        follow(JsValue::NULL);
        on(&registration, "updatefound", follow);
        // An installed app is seldom reloaded, so it also looks for a new build when it comes back.
        for event in ["online", "visibilitychange"] {
            let checked = checked.clone();
            window_event_listener_untyped(event, move |_| let_run(call(&checked, "update", &[])));
        }
    }

    pub fn has_update(self) -> bool {
        self.waiting.read().is_some()
    }

    /// Reloads into the new build.
    pub fn update(self) {
        let reload = || _ = window().location().reload();
        let waiting = self.waiting.get_untracked();
        // Another tab may have let it in.
        match waiting
            .filter(|worker| get(worker, "state").is_some_and(|state| state == "installed"))
            .zip(workers())
        {
            Some((worker, workers)) => {
                on(&workers, "controllerchange", move |_| reload());
                call(&worker, "postMessage", &["take over".into()]);
            }
            None => reload(),
        }
    }

    pub fn can_install(self) -> bool {
        self.install_offer.read().is_some()
    }

    pub fn install(self) {
        let_run(self.install_offer.write().take().and_then(|offer| call(&offer, "prompt", &[])));
    }
}
