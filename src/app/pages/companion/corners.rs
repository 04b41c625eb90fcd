//! Entering dots: on the board if the table has one, or in the columns.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::board::{Board, CornerId, Terrain};
use skerry_engine::steady::Counters;
use skerry_engine::{Placed, Seat};
use skerry_screen::forecast::dots_words;
use skerry_screen::t;
use skerry_screen::words::printed_place_name;

use super::dots::DotColumns;
use super::game::{Companion, Start};
use crate::board::{Ghost, Guide, LiveBoard, Scene, Spot, Spotlight, Tap, Target};
use crate::ui::Segments;

/// With `has_room`, free corners are open as well as the seat's own settlements.
fn guide(
    board: &Board,
    buildings: &[(Seat, Placed)],
    seat: Seat,
    chosen: Option<CornerId>,
    has_room: bool,
) -> Guide {
    let on = |corner: CornerId| {
        buildings.iter().copied().find(|&(_, placed)| Spot::from(placed) == Spot::Corner(corner))
    };
    let built = board.corners().filter(|&corner| on(corner).is_some()).collect();
    let target = |corner: CornerId| {
        let is_free = has_room && board.sites_beside(built).contains(corner);
        let is_open = on(corner).map_or(is_free, |building| building == (seat, Placed::Settlement(corner)));
        let spot = Spot::Corner(corner);
        is_open.then(|| Target {
            spot,
            label: printed_place_name(board, spot),
            is_occupied: on(corner).is_some(),
        })
    };
    Guide {
        seat: Some(seat),
        targets: board.corners().filter_map(target).collect(),
        is_asked: true,
        chosen: chosen.map(Spot::Corner),
        ghost: chosen.map(|corner| {
            Ghost::Piece(if on(corner).is_some() { Placed::City(corner) } else { Placed::Settlement(corner) })
        }),
        ..Guide::default()
    }
}

#[component]
pub fn DotEntry(
    #[prop(into)] game: Signal<Companion>,
    #[prop(into)] seat: Signal<Seat>,
    /// In the set-up only its settlements are shown. After it all buildings are, even those of later turns.
    is_set_up: bool,
    #[prop(into)] value: Signal<Counters>,
    #[prop(into)] chosen: Signal<Option<CornerId>>,
    /// What to do on the board, and what to do in the columns.
    hints: [String; 2],
    on_change: Callback<Counters>,
    on_corner: Callback<CornerId>,
) -> impl IntoView {
    let board = game.read_untracked().checked_board().map(Arc::new);
    let has_gold =
        board.as_ref().is_some_and(|board| board.hexes().any(|hex| board[hex].terrain == Terrain::Gold));
    let (has_board, on_board) = (board.is_some(), RwSignal::new(board.is_some()));
    let map = move |board: Arc<Board>| {
        let stored = StoredValue::new(board.clone());
        let buildings = Memo::new(move |_| {
            game.read().buildings(&stored.read_value(), if is_set_up { 0 } else { usize::MAX })
        });
        let has_room = move || !is_set_up || !game.read().starts.get(&seat.get()).is_some_and(Start::is_full);
        let scene = Memo::new(move |_| Scene {
            pieces: buildings.get().into_iter().map(|(seat, placed)| (Some(seat), placed)).collect(),
            ..Scene::bare(&stored.read_value())
        });
        let guide = Memo::new(move |_| {
            guide(&stored.read_value(), &buildings.read(), seat.get(), chosen.get(), has_room())
        });
        let on_tap = move |tap: Tap| {
            if let Tap::Target(Spot::Corner(corner)) = tap {
                on_corner.run(corner);
            }
        };
        view! {
            <div class="sea table-board"><LiveBoard board scene guide spotlight=Spotlight::Anywhere pulses=Vec::new() on_tap /></div>
            <p class="dots-so-far" role="status">{move || t!("companion-dots", dots = dots_words(value.get()))}</p>
        }
    };
    let ways = vec![(true, t!("companion-tap-the-board")), (false, t!("companion-count-dots"))];
    view! {
        {has_board.then(|| view! { <Segments label=t!("companion-how-to-enter-dots") options=ways value=move || on_board.get() on_change=move |way| on_board.set(way) /> })}
        <p class="quiet">{move || hints[usize::from(!on_board.get())].clone()}</p>
        {move || match board.clone().filter(|_| on_board.get()) {
            Some(board) => untrack(|| map(board)).into_any(),
            None => view! { <DotColumns value has_gold on_change /> }.into_any(),
        }}
    }
}
