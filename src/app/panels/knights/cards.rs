//! The viewer's progress cards.

use skerry_engine::board::Terrain;
use skerry_engine::knights::{Progress, Track};

use crate::almanac::Topic;
use crate::flow::{Command, Errand, Flow, Intent};
use crate::handle::GameHandle;
use crate::html::*;
use crate::panels::held_card::HeldCard;
use crate::panels::{OpenSheet, Sheet};
use crate::ui::{Cards, Picture};
use crate::words::counted;
use crate::words::knights::{back_of, picture_of, progress_name, progress_text};

/// Each kind that the viewer holds, how many, and what its button does. A Commercial Harbour stays, with none held,
/// while it has offers left.
fn holdings(flow: &Flow) -> Vec<(Progress, u8, Command)> {
    let cards = flow.viewer().and_then(|seat| flow.view().progress_cards(seat)).into_iter().flatten();
    let held =
        cards.filter(|&(_, count)| count > 0).map(|(card, count)| (card, count, flow.play_progress(card)));
    let offers = Command::Intend(Intent::Errand(Errand::Harbour(None)));
    flow.can_offer_at_harbour().then_some((Progress::Harbour, 0, offers)).into_iter().chain(held).collect()
}

pub fn stack(game: GameHandle, sheet: OpenSheet) -> Html {
    let counts = game.memo(|flow| flow.table().progress_counts(flow.player()));
    let count = move || counts.get().values().sum::<u8>();
    let can_play = game.memo(|flow| holdings(flow).iter().any(|(.., command)| command.why_not().is_none()));
    let back =
        move || Track::ALL.into_iter().find(|&track| counts.get()[track] > 0).unwrap_or(Track::Science);
    html! {
        <li class="progress-stack">
            <button type="button" class="bare" aria-label=move || counted(count(), "progress card") on:click=move |_| sheet.set(Some(Sheet::Progress))>
                <span class="card of-development" class:none=move || count() == 0 && !can_play.get() class:playable=can_play>
                    {move || html! { <Picture name=back_of(back()) /> }}
                    <span class="card-name">{move || if can_play.get() { "play" } else { "cards" }}</span>
                    <b class="count">{count}</b>
                </span>
            </button>
        </li>
    }
}

pub fn held(game: GameHandle, sheet: OpenSheet) -> Html {
    let held = game.memo(holdings);
    let entry = move |(card, count, command): (Progress, u8, Command)| {
        let (name, why_not, verb) =
            (progress_name(card), command.why_not(), if count == 0 { "Offer" } else { "Play" });
        let (is_wasted, bounty) = game.glance(|flow| {
            let terrain = match card {
                Progress::Irrigation => Some(Terrain::Fields),
                Progress::Mining => Some(Terrain::Mountains),
                _ => None,
            };
            (flow.table().would_be_wasted(card), terrain.map(|terrain| flow.table().bounty(terrain)))
        });
        let note = why_not.clone().or_else(|| is_wasted.then(|| "It would gain you nothing now.".into()));
        let bounty =
            bounty.filter(|_| note.is_none()).map(|cards| html! { <small>"Now: "<Cards cards /></small> });
        let play = move |_| {
            game.run(command.clone());
            sheet.set(None);
        };
        let button = why_not.is_none().then(|| html! {
            <button type="button" class="button" class:primary=!is_wasted aria-label=format!("{verb} {name}") on:click=play>{verb}</button>
        });
        HeldCard {
            word: card.word(),
            name,
            text: game.glance(|flow| progress_text(card, flow.table().rules())).into(),
            picture: picture_of(card),
            tint: card.track().word(),
            count,
            label: name.into(),
            topic: Topic::Progress(card),
        }
        .row(bounty, note, button)
    };
    Html::live(move || match held.get() {
        none if none.is_empty() => html! {
            <p class="quiet">"You hold none. City improvements draw them: when the event die shows a track, the red die says who draws."</p>
        },
        held => html! { <ul class="held-cards">{held.into_iter().map(entry).collect_html()}</ul> },
    })
}
