//! The screen during play: the call, the timer, and the next roll in one tap.

use std::time::Duration;

use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_screen::show::effects::Sound;
use skerry_screen::show::sheets::Rolls;
use skerry_screen::t;
use skerry_screen::words::clock_face;

use super::board::Tabs;
use super::game::Dice;
use super::handle::NightHandle;
use super::mending::Mending;
use super::score::{Ending, Finishing, Scores};
use crate::forecast::income_pictures;
use crate::panels::pips;
use crate::platform::wake_lock::keep_awake;
use crate::platform::{every, now, site, sound};
use crate::ui::{Dialog, Histogram, Icon, IconButton, Keyed, Mark, SureButton};

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Menu,
    Mending,
    Finishing,
}

#[component]
fn Timer(night: NightHandle) -> impl IntoView {
    let tick = Trigger::new();
    every(Duration::from_millis(250), move || tick.notify());
    let (began, limit) = (
        night.memo(|game| (!game.rolls().is_empty() && game.winner.is_none()).then_some(game.turn_began)),
        night.memo(|game| u32::from(game.turn_time)),
    );
    let taken = Memo::new(move |_| {
        tick.track();
        began.get().map(|began| ((now() - began as f64) / 1000.0) as u32)
    });
    let is_late = Memo::new(move |_| limit.get() > 0 && taken.get() >= Some(limit.get()));
    Effect::watch(
        move || is_late.get(),
        move |&is_late, _, _| {
            if is_late && !night.settings.read_untracked().muted {
                sound::play(Sound::Call);
            }
        },
        false,
    );
    let face = move || {
        taken
            .get()
            .map(|taken| if limit.get() == 0 { taken } else { limit.get().saturating_sub(taken) })
            .map(clock_face)
    };
    view! { <b class="night-timer" class:urgent=is_late role="timer" aria-label=t!("night-timer") hidden=move || taken.get().is_none()>{face}</b> }
}

#[component]
fn Call(night: NightHandle) -> impl IntoView {
    let call = Memo::new(move |_| night.game.read().call(night.books.read().as_ref()));
    let amends = Memo::new(move |_| night.game.read().amends(night.books.read().as_ref()));
    let faces = night.memo(|game| {
        let (rolls, is_dealt) = (game.rolls(), game.dice != Dice::Real);
        Some((rolls.len(), game.dealt(rolls.len().checked_sub(1)?)))
            .filter(|(_, [one, other])| is_dealt && rolls.last() == Some(&(one + other)))
    });
    let line = move |(seat, words): (Option<Seat>, String)| {
        let income = seat.and_then(|seat| Some(night.books.read().as_ref()?.payouts.last()?.incomes[seat]));
        view! { <span>{seat.map(|seat| view! { <Mark seat /> })}<b>{words}</b>{income.map(income_pictures)}</span>" " }
    };
    let before_play = move || {
        let wanted = 2 * night.game.read().seats.len();
        let is_unsettled =
            night.books.read().as_ref().is_some_and(|books| books.view().occupied().len() < wanted);
        call.read()
            .is_empty()
            .then(|| t!(if is_unsettled { "night-set-up-on-board" } else { "night-set-up" }))
    };
    view! {
        <div class="night-call">
            <Keyed each=move || faces.get() key=|&faces| faces let:faces><span class="night-dice">{faces.1.map(pips)}</span></Keyed>
            <p class="announcement" role="status">{move || call.get().into_iter().map(line).collect_view()}</p>
            <p hidden=move || !call.read().is_empty()>{before_play}</p>
        </div>
        <p class="amends" role="status" hidden=move || amends.read().is_none()>{amends}</p>
    }
}

#[component]
fn NextRoll(night: NightHandle) -> impl IntoView {
    let (next, is_real) = (
        night.memo(|game| game.name(game.roller(game.rolls().len()))),
        night.memo(|game| game.dice == Dice::Real),
    );
    let undo = move || {
        view! {
            <button type="button" class="button square" aria-label=t!("night-undo") disabled=move || night.game.read().entries.is_empty()
                on:click=move |_| _ = night.mend(night.game.with_untracked(|game| game.entries.len().saturating_sub(1)), None)><Icon name="undo" /></button>
        }
    };
    let key = move |total: u8| view! { <button type="button" class="button" class:danger=total == 7 on:click=move |_| night.roll(total)>{total}</button> };
    let deal =
        move |_| night.roll(night.game.with_untracked(|game| game.dealt(game.rolls().len())).iter().sum());
    move || {
        match is_real.get() {
        true => view! {
            <p class="quiet" id="next-roll">{move || t!("night-tap-the-roll", name = next.get())}</p>
            <div class="keypad" role="group" aria-labelledby="next-roll">{(2..=12).map(key).collect_view()}{undo()}</div>
        }.into_any(),
        false => view! { <div class="button-row">{undo()}<button type="button" class="button primary large" on:click=deal>{move || t!("night-roll-for", name = next.get())}</button></div> }.into_any(),
    }
    }
}

#[component]
fn Menu(night: NightHandle, sheet: RwSignal<Option<Sheet>>) -> impl IntoView {
    let is_over = night.game.read_untracked().winner.is_some();
    view! {
        <Dialog title=t!("ui-table-companion") on_close=move || _ = sheet.try_update(|sheet| sheet.take_if(|it| *it == Sheet::Menu))>
            <button type="button" class="button" on:click=move |_| sheet.set(Some(Sheet::Mending))><Icon name="rename" />{t!("companion-mend-an-entry")}</button>
            <button type="button" class="button" hidden=is_over on:click=move |_| sheet.set(Some(Sheet::Finishing))><Icon name="cup" />{t!("night-finish")}</button>
            <button type="button" class="button" hidden=is_over on:click=move |_| _ = night.change(|game| game.is_seating = true)><Icon name="people" />{t!("night-players-and-options")}</button>
            <div class="button-row">
                <a class="button" href=site::href("/")><Icon name="home" />{t!("front-page")}</a>
                <SureButton label=t!("new-game") question=t!("companion-erase-this-game") on_sure=move || night.start_over() />
            </div>
        </Dialog>
    }
}

#[component]
pub fn Play(night: NightHandle) -> impl IntoView {
    keep_awake();
    let (sheet, is_over) = (RwSignal::new(None::<Sheet>), night.memo(|game| game.winner.is_some()));
    let heading = night.memo(|game| match (game.winner, game.rolls().len()) {
        (Some(winner), _) => t!("night-won", name = game.name(winner)),
        (_, 0) => t!("review-set-up"),
        (_, turn) => t!("night-turn", name = game.name(game.roller(turn - 1))),
    });
    let rolls = night.memo(|game| Rolls::counting(&game.rolls()));
    let histogram = ViewFn::from(move || move || view! { <Histogram rolls=rolls.get() /> });
    let close = Callback::new(move |()| _ = sheet.try_set(None));
    view! {
        <header class="page-bar">
            <h1 tabindex="-1">{heading}</h1>
            <Timer night />
            <IconButton icon="menu" label=t!("sheet-menu") on_press=move || sheet.set(Some(Sheet::Menu)) />
        </header>
        <div class="companion-body fixed" class:light=night.books.read_untracked().is_none()>
            <Scores night on_finish=Callback::new(move |()| sheet.set(Some(Sheet::Finishing))) />
            {move || if is_over.get() { view! { <Ending night /> }.into_any() } else { view! { <Call night /> }.into_any() }}
            {move || night.refusal.get().filter(|_| sheet.get().is_none()).map(|why| view! { <p class="problem" role="alert">{why}</p> })}
            <Tabs night histogram />
        </div>
        <footer class="start">
            {move || match is_over.get() {
                true => view! {
                    <div class="button-row">
                        <button type="button" class="button" on:click=move |_| _ = night.change(|game| game.winner = None)>{t!("night-play-on")}</button>
                        <a class="button" href=site::href("/league/")>{t!("league")}</a>
                        <button type="button" class="button primary" on:click=move |_| night.start_over()>{t!("new-game")}</button>
                    </div>
                }.into_any(),
                false => view! { <NextRoll night /> }.into_any(),
            }}
        </footer>
        {move || sheet.get().map(|open| match open {
            Sheet::Menu => view! { <Menu night sheet /> }.into_any(),
            Sheet::Mending => view! { <Mending night close /> }.into_any(),
            Sheet::Finishing => view! { <Finishing night close /> }.into_any(),
        })}
    }
}
