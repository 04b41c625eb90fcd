//! The service worker, its updates, and installing the app.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{Event, ServiceWorker, ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState};

use super::bindings::{BeforeInstallPromptEvent, navigator};
use super::events::{let_run, listener, settled};
use super::{find, listen, site};

#[derive(Clone, Copy, Default)]
pub struct Offline {
    /// The worker of a newer build that has arrived whole.
    waiting: RwSignal<Option<ServiceWorker>, LocalStorage>,
    /// The browser's offer to install the app.
    install_offer: RwSignal<Option<BeforeInstallPromptEvent>, LocalStorage>,
}

fn workers() -> Option<ServiceWorkerContainer> {
    navigator().service_worker().ok()?
}

/// Has the service worker store a language's files, now that they are wanted.
pub fn keep_language(code: &str) {
    let (message, ready) = (format!("keep {code}"), workers().and_then(|workers| workers.ready().ok()));
    spawn_local(async move {
        let registration = settled(ready).await.map(ServiceWorkerRegistration::unchecked_from_js);
        for worker in registration.iter().flat_map(|it| [it.active(), it.waiting()]).flatten() {
            worker.post_message(&message.as_str().into()).ok();
        }
    });
}

impl Offline {
    pub fn provide() {
        let offline = Self::default();
        provide_context(offline);
        listen(ev::Custom::<Event>::new("beforeinstallprompt"), move |event| {
            event.prevent_default();
            offline.install_offer.set(Some(event.unchecked_into()));
        });
        // Only a release has a build's name, and a service worker.
        let build = find("meta[name=build]").and_then(|meta| meta.get_attribute("content"));
        let Some((build, workers)) = build.zip(workers()) else { return };
        // The worker keeps an older build's files until it hears that no page needs them.
        if let Some(worker) = workers.controller() {
            worker.post_message(&format!("running {build}").into()).ok();
        }
        let registering = workers.register(&site::href("/service-worker.js"));
        spawn_local(async move {
            if let Some(registration) = settled(Some(registering)).await.and_then(|it| it.dyn_into().ok()) {
                offline.watch(registration);
            }
        });
    }

    pub fn get() -> Self {
        use_context().unwrap_or_default()
    }

    fn watch(self, registration: ServiceWorkerRegistration) {
        let registration = StoredValue::new_local(registration);
        // The very first worker waits for a moment too, and is no update.
        let look = move || self.waiting.set(registration.with_value(|it| it.active().and(it.waiting())));
        let follow = move || {
            if let Some(worker) = registration.read_value().installing() {
                worker.set_onstatechange(Some(&listener(move |_: Event| look())));
            }
        };
        look();
        follow();
        registration.read_value().set_onupdatefound(Some(&listener(move |_: Event| follow())));
        // An installed app is seldom reloaded, so it also looks for a new build when it comes back.
        for event in ["online", "visibilitychange"] {
            window_event_listener_untyped(event, move |_| let_run(registration.read_value().update().ok()));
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
        match waiting.filter(|worker| worker.state() == ServiceWorkerState::Installed).zip(workers()) {
            Some((worker, workers)) => {
                workers.set_oncontrollerchange(Some(&listener(move |_: Event| reload())));
                worker.post_message(&"take over".into()).ok();
            }
            None => reload(),
        }
    }

    pub fn can_install(self) -> bool {
        self.install_offer.read().is_some()
    }

    pub fn install(self) {
        let_run(self.install_offer.write().take().and_then(|offer| offer.prompt().ok()));
    }
}
