//! Cards and awards in flight, and confetti. They lie over the screen and never take a tap.

use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_screen::show::effects::{End, Trip};

use crate::handle::GameHandle;
use crate::platform::{after_frame, find, prefers_reduced_motion};
use crate::ui::{Keyed, Picture};

/// In milliseconds.
const DICE_TUMBLE: usize = 480;

fn centre(end: End) -> Option<(i32, i32)> {
    let area = find(&match end {
        End::Bank => ".stage".to_owned(),
        End::Seat(seat) => format!("[data-seat={seat}]"),
        End::Hand(card) => format!("[data-hand] [data-resource={card}]"),
        End::Hex(at) => format!("[data-hex='{at}']"),
    })?
    .get_bounding_client_rect();
    Some(((area.x() + area.width() / 2.0) as i32, (area.y() + area.height() / 2.0) as i32))
}

/// A picture, and the style that flies it.
fn flight((picture, from, to): Trip, delay: usize) -> Option<(&'static str, String)> {
    let ((x0, y0), (x1, y1)) = centre(from).zip(centre(to))?;
    Some((picture, format!("--x0:{x0}px;--y0:{y0}px;--x1:{x1}px;--y1:{y1}px;animation-delay:{delay}ms")))
}

fn confetti() -> impl IntoView {
    let scrap = |index: usize| {
        let seat = Seat::ALL[index % 5];
        let style = format!(
            "left:{}%;--drift:{}px;animation-delay:{}ms",
            index * 37 % 100,
            (index * 53 % 160) as i32 - 80,
            index * 97 % 900
        );
        view! { <i class=format!("confetti seat-{seat}") style=style></i> }
    };
    (0..60).map(scrap).collect_view()
}

#[component]
pub fn Motion(game: GameHandle) -> impl IntoView {
    let (revision, effects) = (game.part(|screen| &screen.revision), game.part(|screen| &screen.effects));
    let flights = RwSignal::new(Vec::new());
    // Trips are measured once the screen shows the move.
    let launch = move || {
        if !flights.is_disposed() && !prefers_reduced_motion() {
            let (revision, effects) = (revision.get_untracked(), effects.get_untracked());
            let head_start = if effects.has_prelude { DICE_TUMBLE } else { 0 };
            let trips = effects.trips.into_iter().enumerate();
            flights.set(
                trips
                    .filter_map(|(index, trip)| Some((revision, flight(trip, head_start + 70 * index)?)))
                    .collect(),
            );
        }
    };
    Effect::watch(move || revision.get(), move |_, _, _| after_frame(launch), false);
    let has_just_won = game.part(|screen| &screen.effects.has_just_won);
    view! {
        <div class="motion" aria-hidden="true">
            <Keyed each=move || flights.get() key=Clone::clone let:((_, (name, style)))>
                <span class=format!("flight of-{name}") style=style><Picture name /></span>
            </Keyed>
            {move || has_just_won.get().then(confetti)}
        </div>
    }
}
