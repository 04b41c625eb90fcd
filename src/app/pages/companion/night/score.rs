//! Keeping the score, and ending the game.

use leptos::prelude::*;
use skerry_engine::{Award, Seat};
use skerry_screen::pictures::award_picture;
use skerry_screen::t;
use skerry_screen::words::listed;

use super::calls::AWARDS;
use super::game::Entry;
use super::handle::NightHandle;
use crate::ui::{Dialog, Keyed, Mark, Picture, SeatName, Stepper, Switch};

pub fn award_words(award: Award) -> String {
    t!(if award == Award::LongestRoad { "award-road" } else { "award-army" })
}

fn points(night: NightHandle, seat: Seat) -> Memo<u8> {
    Memo::new(move |_| night.game.read().points(night.books.read().as_ref(), seat))
}

fn sheet(night: NightHandle, seat: Seat, chosen: RwSignal<Option<Seat>>) -> impl IntoView {
    let points = points(night, seat);
    let count = move |new: u8| {
        let by = new.cmp(&points.get_untracked()) as i8;
        if by != 0 {
            night.enter(Entry::Points(seat, by));
        }
    };
    let award = move |award: Award| {
        let entry = if award == Award::LongestRoad { Entry::Road } else { Entry::Army };
        view! { <Switch label=award_words(award) is_on=night.memo(move |game| game.holder(award) == Some(seat)) on_change=move |holds: bool| _ = night.enter(entry(holds.then_some(seat))) /> }
    };
    let note = t!(if night.books.read_untracked().is_some() {
        "night-points-on-board"
    } else {
        "night-points-note"
    });
    view! {
        <Dialog title=night.game.read_untracked().name(seat) on_close=move || _ = chosen.try_set(None)>
            <Stepper label=t!("points") note least=0 most=99u8 value=points on_change=count />
            {AWARDS.map(award).collect_view()}
        </Dialog>
    }
}

#[component]
pub fn Scores(night: NightHandle, on_finish: Callback<()>) -> impl IntoView {
    let (chosen, seats) = (RwSignal::new(None), night.memo(|game| game.seats.clone()));
    let plate = move |seat: Seat| {
        let (points, name) = (points(night, seat), night.memo(move |game| game.name(seat)));
        let awards = night.memo(move |game| {
            AWARDS.into_iter().filter(|&award| game.holder(award) == Some(seat)).collect::<Vec<_>>()
        });
        let has_the_turn = night.memo(move |game| {
            game.winner.or(game.rolls().len().checked_sub(1).map(|turn| game.roller(turn))) == Some(seat)
        });
        let label = move || {
            listed(
                [name.get(), t!("count-points", count = points.get())]
                    .into_iter()
                    .chain(awards.get().into_iter().map(award_words)),
            )
        };
        view! {
            <li class=format!("seat seat-{seat}") class:awaited=has_the_turn data-seat=seat.word()>
                <div class="plate" aria-hidden="true">
                    {move || view! { <SeatName seat name=name.get() /> }}
                    <span class="stat points"><Picture name="point" />{points}{move || awards.get().into_iter().map(|award| view! { <Picture name=award_picture(award) /> }).collect_view()}</span>
                </div>
                <button type="button" aria-label=label on:click=move |_| chosen.set(Some(seat))></button>
            </li>
        }
    };
    let at_the_target = Memo::new(move |_| {
        let (game, books) = (night.game.read(), night.books.read());
        game.seats
            .iter()
            .find(|&&seat| game.winner.is_none() && game.points(books.as_ref(), seat) >= game.target)
            .map(|&seat| game.name(seat))
    });
    view! {
        <ul class="night-seats" aria-label=t!("players")><Keyed each=move || seats.get() key=|&seat| seat children=plate /></ul>
        {move || at_the_target.get().map(|name| view! {
            <p class="deleted wordy" role="status"><span>{t!("night-at-the-target", name)}</span><button type="button" class="button primary" on:click=move |_| on_finish.run(())>{t!("night-finish")}</button></p>
        })}
        {move || chosen.get().map(|seat| sheet(night, seat, chosen))}
    }
}

#[component]
pub fn Finishing(night: NightHandle, close: Callback<()>) -> impl IntoView {
    let game = night.game.get_untracked();
    let button = |&seat: &Seat| {
        let label = t!(
            "league-with-points",
            name = game.name(seat),
            points = game.points(night.books.read_untracked().as_ref(), seat)
        );
        view! { <button class="button" on:click=move |_| _ = night.change(|game| game.winner = Some(seat))><Mark seat /><bdi>{label}</bdi></button> }
    };
    let buttons = game.seats.iter().map(button).collect_view();
    view! { <Dialog title=t!("night-who-won") on_close=close><p class="quiet">{t!("night-who-won-note")}</p><form method="dialog" class="palette">{buttons}</form></Dialog> }
}

#[component]
pub fn Ending(night: NightHandle) -> impl IntoView {
    let lucks = move || {
        let game = night.game.read();
        let seats = game.result(night.books.read().as_ref(), 0).into_iter().flat_map(|result| result.seats);
        let line = |seat: Seat, tenths: i32| view! { <li><Mark seat />{t!("night-luck", name = game.name(seat), count = (tenths.abs() + 5) / 10, is_lucky = tenths > 0)}</li> };
        seats.filter_map(|finish| Some(line(finish.seat, finish.luck?))).collect_view()
    };
    view! { <p role="status">{t!("night-in-the-league")}</p><ul class="fortunes night-luck">{lucks}</ul> }
}
