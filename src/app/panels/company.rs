//! What a room adds to the game's screen.

use leptos::prelude::*;

use crate::saves::Slot;

/// It is a context, and there is none round one device.
#[derive(Clone)]
pub struct Company {
    /// Above the board.
    pub strip: ViewFn,
    /// Over the board, in place of the hint's button.
    pub float: ViewFn,
    /// In the menu, in place of the players.
    pub menu: ViewFn,
    pub on_rematch: Callback<()>,
    pub on_review: Callback<Slot>,
    /// Whether this is a guest that cannot reach its host.
    pub is_cut_off: Signal<bool>,
}
