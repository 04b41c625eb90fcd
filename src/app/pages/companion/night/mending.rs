//! Changing, moving or removing any entry.

use leptos::prelude::*;
use skerry_engine::board::Board;
use skerry_engine::{Award, Seat};
use skerry_screen::t;
use skerry_screen::words::printed_place_name;

use super::game::{Entry, Night};
use super::handle::NightHandle;
use super::score::award_words;
use crate::board::Spot;
use crate::ui::Dialog;

/// What a list offers, each with the entry that it would make.
type Choices = Vec<(Entry, String)>;

fn place_words(board: Option<&Board>, entry: Entry) -> Option<String> {
    let spot = match entry {
        Entry::Settlement(_, at) | Entry::City(_, at) => Spot::Corner(board?.corner(at)?),
        Entry::Robber(at) => Spot::Hex(board?.hex(at)?),
        _ => return None,
    };
    Some(printed_place_name(board?, spot))
}

fn entry_words(game: &Night, board: Option<&Board>, entry: Entry, after: usize) -> String {
    let place = place_words(board, entry).unwrap_or_default();
    let award = |award: Award, seat: Option<Seat>| {
        t!(
            "night-entry-award",
            award = award_words(award),
            name = seat.map_or(t!("night-nobody"), |seat| game.name(seat))
        )
    };
    match entry {
        Entry::Roll(total) => t!("night-rolled", name = game.name(game.roller(after)), total),
        Entry::Settlement(seat, _) => t!("night-entry-settlement", name = game.name(seat), place),
        Entry::City(seat, _) => t!("night-entry-city", name = game.name(seat), place),
        Entry::Robber(_) => t!("night-entry-robber", place),
        Entry::Road(seat) => award(Award::LongestRoad, seat),
        Entry::Army(seat) => award(Award::LargestArmy, seat),
        Entry::Points(seat, by) => {
            t!("night-entry-points", name = game.name(seat), gains = by > 0, count = by.unsigned_abs())
        }
    }
}

/// A roll begins a turn, and anything else belongs to the turn of the roll before it.
fn turn_words(entry: Entry, after: usize) -> String {
    match after + usize::from(entry.total().is_some()) {
        0 => t!("review-set-up"),
        turn => t!("ui-turn-number", turn),
    }
}

fn with_seat(entry: Entry, seat: Seat) -> Option<Entry> {
    Some(match entry {
        Entry::Settlement(_, at) => Entry::Settlement(seat, at),
        Entry::City(_, at) => Entry::City(seat, at),
        Entry::Road(Some(_)) => Entry::Road(Some(seat)),
        Entry::Army(Some(_)) => Entry::Army(Some(seat)),
        Entry::Points(_, by) => Entry::Points(seat, by),
        _ => return None,
    })
}

/// The same entry with another total or at another place.
fn variants(board: Option<&Board>, entry: Entry) -> Choices {
    let others: Vec<Entry> = match (entry, board) {
        (Entry::Roll(_), _) => {
            return (2..=12).map(|total| (Entry::Roll(total), total.to_string())).collect();
        }
        (Entry::Settlement(seat, _), Some(board)) => board
            .corners_of(board.land())
            .iter()
            .map(|corner| Entry::Settlement(seat, board[corner].at))
            .collect(),
        (Entry::City(seat, _), Some(board)) => {
            board.corners_of(board.land()).iter().map(|corner| Entry::City(seat, board[corner].at)).collect()
        }
        (Entry::Robber(_), Some(board)) => {
            board.land().iter().map(|hex| Entry::Robber(board[hex].at)).collect()
        }
        _ => Vec::new(),
    };
    others.into_iter().filter_map(|other| Some((other, place_words(board, other)?))).collect()
}

fn list(label: String, entry: RwSignal<Entry>, choices: Memo<Choices>) -> impl IntoView {
    let choose = move |event| {
        let chosen = event_target_value(&event)
            .parse()
            .ok()
            .and_then(|index: usize| Some(choices.read_untracked().get(index)?.0));
        chosen.into_iter().for_each(|chosen| entry.set(chosen));
    };
    let option = move |(index, (choice, words)): (usize, (Entry, String))| view! { <option value=index prop:selected=move || entry.get() == choice>{words}</option> };
    view! { <label class="setting" hidden=move || choices.read().is_empty()><b>{label}</b><select on:change=choose>{move || choices.get().into_iter().enumerate().map(option).collect_view()}</select></label> }
}

fn form(night: NightHandle, index: usize, close: Callback<()>) -> Option<AnyView> {
    let (game, board) =
        (night.game.get_untracked(), night.books.get_untracked().map(|books| books.board().clone()));
    let (first, was_after) = (*game.entries.get(index)?, game.rolls_before(index));
    let (entry, after, title) = (
        RwSignal::new(first),
        RwSignal::new(was_after),
        entry_words(&game, board.as_ref(), first, was_after),
    );
    let turns = (0..=game.rolls().len() - usize::from(first.total().is_some())).rev();
    let turn = |after: usize| view! { <option value=after selected=after == was_after>{turn_words(first, after)}</option> };
    let seats = Memo::new(move |_| {
        game.seats.iter().filter_map(|&seat| Some((with_seat(entry.get(), seat)?, game.name(seat)))).collect()
    });
    let finish = move |new: Option<(Entry, usize)>| night.mend(index, new).then(|| close.run(()));
    Some(view! {
        <p><b>{title}</b></p>
        {list(t!("league-player"), entry, seats)}
        {list(t!(if first.total().is_some() { "night-total" } else { "night-place" }), entry, Memo::new(move |_| variants(board.as_ref(), entry.get())))}
        <label class="setting"><b>{t!("review-when")}</b><select on:change=move |event| after.set(event_target_value(&event).parse().unwrap_or(was_after))>{turns.map(turn).collect_view()}</select></label>
        {first.total().map(|_| view! { <p class="quiet">{t!("night-mending-a-roll")}</p> })}
        {move || night.refusal.get().map(|why| view! { <p class="problem" role="alert">{why}</p> })}
        <div class="button-row">
            <button type="button" class="button danger" on:click=move |_| _ = finish(None)>{t!("ui-remove")}</button>
            <button type="button" class="button primary" on:click=move |_| _ = finish(Some((entry.get_untracked(), after.get_untracked())))>{t!("companion-confirm")}</button>
        </div>
    }.into_any())
}

#[component]
pub fn Mending(night: NightHandle, close: Callback<()>) -> impl IntoView {
    let chosen = RwSignal::new(None::<usize>);
    on_cleanup(move || _ = night.refusal.try_set(None));
    let entries = move || {
        let (game, books) = (night.game.read(), night.books.read());
        let row = |(index, &entry): (usize, &Entry)| {
            let after = game.rolls_before(index);
            let words = entry_words(&game, books.as_ref().map(|books| books.board()), entry, after);
            view! { <li><button type="button" class="button" on:click=move |_| chosen.set(Some(index))><b>{turn_words(entry, after)}</b>" "<span>{words}</span></button></li> }
        };
        let is_shown = |(_, entry): &(usize, &Entry)| !matches!(entry, Entry::Settlement(seat, _) if !game.seats.contains(seat));
        view! { <p class="quiet">{t!("night-mending-note")}</p><ul class="entries">{game.entries.iter().enumerate().rev().filter(is_shown).map(row).collect_view()}</ul> }.into_any()
    };
    view! {
        <Dialog title=t!("companion-mend-an-entry") on_close=close>
            {move || chosen.get().and_then(|index| form(night, index, close)).unwrap_or_else(entries)}
        </Dialog>
    }
}
