//! Which one of several windows does a job, such as moving a game's bots. A Web Lock decides it.

use js_sys::{Function, Object, Promise};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};

use super::bindings::{LockOptions, navigator};
use super::events::settled;
use super::listen;

#[derive(Clone, Copy)]
struct Claim {
    name: StoredValue<String>,
    is_held: RwSignal<bool>,
    /// What lets go of the lock.
    release: StoredValue<Option<Function>, LocalStorage>,
    /// Counts the requests, so that one that has been given up takes no lock.
    requests: StoredValue<u32>,
}

impl Claim {
    fn give_up(self) {
        self.requests.try_update_value(|count| *count += 1);
        self.is_held.try_set(false);
        self.release.try_update_value(Option::take).flatten().map(|release| release.call0(&JsValue::NULL));
    }

    /// Takes the lock from whoever has it, or else waits in line.
    fn request(self, steals: bool) {
        self.give_up();
        let number = self.requests.get_value();
        let is_wanted = move || self.requests.try_get_value() == Some(number);
        let hold = Closure::once_into_js(move || {
            is_wanted().then(|| {
                self.is_held.set(true);
                Promise::new(&mut |release, _| self.release.set_value(Some(release)))
            })
        });
        let options: LockOptions = Object::new().unchecked_into();
        options.set_steal(steals);
        let request = navigator()
            .locks()
            .and_then(|locks| locks.request(&self.name.read_value(), &options, &hold).ok());
        spawn_local(async move {
            if settled(request).await.is_some() || !is_wanted() {
                return;
            }
            // It is rejected when it is stolen, and from the start where there are no locks to be had.
            if self.is_held.get_untracked() { self.request(false) } else { self.is_held.set(true) }
        });
    }
}

/// Whether this window has the job called `name`: it is in view, and of those that are, it was used last.
pub fn has_the_lead(name: &str) -> Signal<bool> {
    let claim = Claim {
        name: StoredValue::new(format!("skerry.{name}")),
        is_held: RwSignal::new(false),
        release: StoredValue::new_local(None),
        requests: StoredValue::new(0),
    };
    let follow_the_user = move || match document().hidden() {
        true => claim.give_up(),
        false if claim.is_held.get_untracked() => {}
        false => claim.request(true),
    };
    follow_the_user();
    listen(ev::Custom::<web_sys::Event>::new("visibilitychange"), move |_| follow_the_user());
    listen(ev::click, move |_| follow_the_user());
    on_cleanup(move || claim.give_up());
    claim.is_held.into()
}
