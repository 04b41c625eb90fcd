//! Browser APIs for which `web-sys` has no stable binding, or only one that would throw where the API is missing.

use js_sys::{Function, JsString, Object, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{Clipboard, Event, ServiceWorkerContainer, ShareData, StorageManager};

#[wasm_bindgen]
extern "C" {
    /// `navigator`, with the members that some browsers lack, and all do on a page that is not secure.
    pub type Navigator;
    #[wasm_bindgen(method, getter)]
    pub fn clipboard(this: &Navigator) -> Option<Clipboard>;
    #[wasm_bindgen(method, getter)]
    pub fn locks(this: &Navigator) -> Option<LockManager>;
    #[wasm_bindgen(method, getter)]
    pub fn standalone(this: &Navigator) -> Option<bool>;
    #[wasm_bindgen(method, getter)]
    pub fn storage(this: &Navigator) -> Option<StorageManager>;
    #[wasm_bindgen(method, getter)]
    pub fn vendor(this: &Navigator) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = wakeLock)]
    pub fn wake_lock(this: &Navigator) -> Option<WakeLock>;
    #[wasm_bindgen(method, getter, catch, js_name = serviceWorker)]
    pub fn service_worker(this: &Navigator) -> Result<Option<ServiceWorkerContainer>, JsValue>;
    #[wasm_bindgen(method, getter, js_name = share)]
    pub fn share_method(this: &Navigator) -> Option<Function>;
    #[wasm_bindgen(method, catch)]
    pub fn share(this: &Navigator, data: &ShareData) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch, js_name = canShare)]
    pub fn can_share(this: &Navigator, data: &ShareData) -> Result<bool, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub fn vibrate(this: &Navigator, milliseconds: u32) -> Result<bool, JsValue>;
    #[wasm_bindgen(method, getter, js_name = userActivation)]
    pub fn user_activation(this: &Navigator) -> Option<UserActivation>;

    pub type UserActivation;
    #[wasm_bindgen(method, getter, js_name = hasBeenActive)]
    pub fn has_been_active(this: &UserActivation) -> bool;

    pub type LockManager;
    #[wasm_bindgen(method, catch)]
    pub fn request(
        this: &LockManager,
        name: &str,
        options: &LockOptions,
        hold: &JsValue,
    ) -> Result<Promise, JsValue>;

    #[wasm_bindgen(extends = Object)]
    pub type LockOptions;
    #[wasm_bindgen(method, setter)]
    pub fn set_steal(this: &LockOptions, steals: bool);

    pub type WakeLock;
    #[wasm_bindgen(method, catch)]
    pub fn request(this: &WakeLock, kind: &str) -> Result<Promise, JsValue>;

    #[derive(Clone)]
    pub type WakeLockSentinel;
    #[wasm_bindgen(method, catch)]
    pub fn release(this: &WakeLockSentinel) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, setter)]
    pub fn set_onrelease(this: &WakeLockSentinel, listener: &JsValue);

    /// `window`, for the Navigation API.
    pub type Window;
    #[wasm_bindgen(method, getter)]
    pub fn navigation(this: &Window) -> Option<Navigation>;

    pub type Navigation;
    #[wasm_bindgen(method, setter)]
    pub fn set_onnavigate(this: &Navigation, listener: &Function);

    #[wasm_bindgen(extends = Event)]
    pub type NavigateEvent;
    #[wasm_bindgen(method, getter, js_name = navigationType)]
    pub fn navigation_type(this: &NavigateEvent) -> Option<String>;

    #[wasm_bindgen(extends = Event)]
    pub type BeforeInstallPromptEvent;
    #[wasm_bindgen(method, catch)]
    pub fn prompt(this: &BeforeInstallPromptEvent) -> Result<Promise, JsValue>;

    /// A `Storage` whose texts stay the browser's own strings, since copying a long save takes time.
    pub type TextStorage;
    #[wasm_bindgen(method, catch, js_name = getItem)]
    pub fn get_item(this: &TextStorage, key: &str) -> Result<Option<JsString>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = setItem)]
    pub fn set_item(this: &TextStorage, key: &str, text: &JsString) -> Result<(), JsValue>;
}

pub fn navigator() -> Navigator {
    leptos::prelude::window().navigator().unchecked_into()
}
