//! Who plays, on which board, and with which dice.

use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_league::Person;
use skerry_screen::t;
use skerry_screen::words::{LONGEST_NAME, clock_face, colour_name};

use super::game::{Dice, Night};
use super::handle::{KEY, NightHandle};
use crate::bin::RecentlyDeleted;
use crate::league::{Regulars, people};
use crate::pages::companion::boards::BoardChoice;
use crate::pages::companion::seating::{Colours, KindChoice};
use crate::platform::{now, site};
use crate::settings::VoicePicker;
use crate::ui::{Keyed, Mark, PageBar, Segments, Stepper};

fn name_field(night: NightHandle, seat: Seat) -> impl IntoView {
    let name = night.memo(move |game| game.names.get(&seat).cloned().unwrap_or_default());
    let rename = move |event| _ = night.change(|game| game.names.insert(seat, event_target_value(&event)));
    view! { <li><Mark seat /><input type="text" aria-label=t!("room-name-of", colour = seat) placeholder=colour_name(seat) maxlength=LONGEST_NAME autocomplete="off" prop:value=name on:input=rename /></li> }
}

#[component]
fn Options(night: NightHandle) -> impl IntoView {
    let dice = vec![
        (Dice::Real, t!("night-real-dice")),
        (Dice::Rolled, t!("night-rolled-dice")),
        (Dice::Deck, t!("new-deck")),
    ];
    let times = [0, 60, 120, 180]
        .map(|seconds: u16| {
            (seconds, if seconds == 0 { t!("night-no-limit") } else { clock_face(seconds.into()) })
        })
        .to_vec();
    view! {
        <div class="setting stacked">
            <b>{t!("ui-rolls")}</b>
            <Segments label=t!("ui-rolls") options=dice value=move || night.game.read().dice on_change=move |dice| _ = night.change(|game| game.dice = dice) />
        </div>
        <div class="setting stacked">
            <b>{t!("conduct-turn")}</b>
            <Segments label=t!("conduct-turn") options=times value=move || night.game.read().turn_time on_change=move |time| _ = night.change(|game| game.turn_time = time) />
        </div>
        <Stepper label=t!("ui-target") note=t!("ui-target-note") least=3 most=30u8 value=night.memo(|game| game.target) on_change=move |target| _ = night.change(|game| game.target = target) />
        <VoicePicker />
    }
}

#[component]
pub fn Seating(night: NightHandle) -> impl IntoView {
    let (seats, board, can_start) = (
        night.memo(|game| game.seats.clone()),
        night.memo(|game| game.board.clone()),
        night.memo(Night::can_start),
    );
    let is_under_way = night.memo(|game| !game.rolls().is_empty());
    Effect::new(move || {
        let (roster, game) = (people::roster(), night.game.get_untracked());
        for (seat, name) in game
            .names
            .iter()
            .filter_map(|(seat, name)| Some((*seat, people::new_name(&roster, name, *seat)?)))
        {
            night.change(|game| game.names.insert(seat, name));
        }
    });
    let toggle = move |(person, sits): (Person, bool)| {
        _ = night.change(|game| if sits { game.seat(&person) } else { game.unseat(&person.key()) })
    };
    let choice_of_board = move || {
        (!is_under_way.get()).then(|| view! {
        <BoardChoice seats=seats.read_untracked().len() chosen=board.get() note=t!("night-board-note") on_choose=move |board| _ = night.change(|game| game.set_board(board)) />
        <p class="quiet"><a href=site::href("/design/")>{t!("night-enter-a-board")}</a></p>
    })
    };
    let begin = move |_| {
        let game = night.game.get_untracked();
        people::note_seated(
            &mut game
                .names
                .iter()
                .filter(|(seat, _)| game.seats.contains(seat))
                .map(|(seat, name)| (&name[..], *seat)),
            now() as u64,
        );
        night.change(Night::begin);
    };
    view! {
        <PageBar title=t!("ui-table-companion") />
        <div class="companion-body">
            <KindChoice has_dice=true />
            <p>{t!("night-introduction")}</p>
            <Regulars seated=night.memo(Night::seated_keys) on_toggle=Callback::new(toggle) />
            <Colours seats on_toggle=move |seat| _ = night.change(|game| game.toggle(seat)) />
            <ol class="night-names"><Keyed each=move || seats.get() key=|&seat| seat children=move |seat| name_field(night, seat) /></ol>
            {choice_of_board}
            <Options night />
            <RecentlyDeleted prefix=KEY name=|_| t!("companion-an-earlier-game") />
        </div>
        <footer class="start">
            {move || night.refusal.get().map(|why| view! { <p class="problem" role="alert">{why}</p> })}
            <button type="button" class="button primary large" disabled=move || !can_start.get() on:click=begin>
                {move || t!(if !can_start.get() { "companion-too-few-colours" } else if is_under_way.get() { "front-continue" } else { "ui-start-game" })}
            </button>
        </footer>
    }
}
