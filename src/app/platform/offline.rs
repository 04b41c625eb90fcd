//! The service worker, its updates, and installing the app.

use leptos::ev;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

use super::script::{call, get, set, settled};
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

fn on(target: &JsValue, event: &str, handler: impl Fn() + 'static) {
    set(target, &format!("on{event}"), &Closure::<dyn Fn()>::new(handler).into_js_value());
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
        let look = move || {
            // The very first worker waits for a moment too, and is no update.
            self.waiting.set(get(&watched, "waiting").filter(|_| get(&watched, "active").is_some()));
        };
        let (followed, on_change) = (registration.clone(), look.clone());
        let follow = move || {
            get(&followed, "installing")
                .into_iter()
                .for_each(|worker| on(&worker, "statechange", on_change.clone()))
        };
        look();
        follow();
        on(&registration, "updatefound", follow);
        // An installed app is seldom reloaded, so it also looks for a new build when it comes back.
        for event in ["online", "visibilitychange"] {
            let checked = checked.clone();
            window_event_listener_untyped(event, move |_| {
                let checking = call(&checked, "update", &[]);
                spawn_local(async { _ = settled(checking).await });
            });
        }
    }

    pub fn has_update(self) -> bool {
        self.waiting.read().is_some()
    }

    /// Reloads into the new build. Every game is saved already.
    pub fn update(self) {
        let reload = || _ = window().location().reload();
        let waiting = self.waiting.get_untracked();
        // Another tab may have let it in.
        match waiting
            .filter(|worker| get(worker, "state").is_some_and(|state| state == "installed"))
            .zip(workers())
        {
            Some((worker, workers)) => {
                on(&workers, "controllerchange", reload);
                call(&worker, "postMessage", &["take over".into()]);
            }
            None => reload(),
        }
    }

    pub fn can_install(self) -> bool {
        self.install_offer.read().is_some()
    }

    pub fn install(self) {
        let asking = self.install_offer.write().take().and_then(|offer| call(&offer, "prompt", &[]));
        spawn_local(async { _ = settled(asking).await });
    }
}

/// Whether this is Safari on iOS, where an app is installed by hand and starts with empty storage.
pub fn installs_by_hand() -> bool {
    get(&window().navigator(), "standalone").is_some_and(|is_installed| is_installed.is_falsy())
}

/// Asks the browser not to erase the saves when it runs short of space.
pub fn ask_to_persist() {
    let asking = get(&window().navigator(), "storage").and_then(|storage| call(&storage, "persist", &[]));
    spawn_local(async { _ = settled(asking).await });
}
