//! The expansion's public facts: on each seat's chip, in the standings, in the supplies and in the result.

use skerry_engine::knights::{Knight, Strength, Track, WALL_COST};
use skerry_engine::{Hand, Seat, View};

use super::tracks::bars;
use crate::flow::Flow;
use crate::handle::GameHandle;
use crate::html::*;
use crate::ui::{Cards, Picture};
use crate::words::knights::{back_of, emblem_of, picture_of, progress_name};
use crate::words::{capitalised, counted};

pub fn seat(game: GameHandle, seat: Seat) -> Html {
    let cards = game.memo(move |flow| flow.table().progress_counts(seat).values().sum::<u8>());
    html! {
        <span class="stats realm">
            <span class="stat" title="Active knights' strength"><Picture name="defence" />{game.memo(move |flow| flow.table().active_strength(seat))}</span>
            <span class="stat development" title="Progress cards"><Picture name="science-back" />{cards}</span>
            {bars(game, move |_| seat)}
        </span>
    }
}

pub fn standings(flow: &Flow) -> Html {
    let table = flow.table();
    let row = |name: &str, value: &dyn Fn(Seat) -> u32| {
        let cells = table.order().iter().map(|&seat| html! { <td>{value(seat)}</td> }).collect_html();
        html! { <tr><th scope="row">{capitalised(name)}</th>{cells}</tr> }
    };
    html! {
        {Strength::ALL.map(|it| row(&format!("{it} knights left"), &|seat| table.knights_in_stock(seat, it).into())).collect_html()}
        {row("Active strength", &|seat| table.active_strength(seat).into())}
        {row("Defender points", &|seat| table.defender_points(seat).into())}
        {row("Safe on a 7", &|seat| table.hand_limit(seat))}
        {Track::ALL.map(|track| html! {
            {row(&format!("{track} level"), &|seat| table.level(seat, track).into())}
            {row(&format!("{track} cards"), &|seat| table.progress_counts(seat)[track].into())}
        }).collect_html()}
    }
}

pub fn supplies(game: GameHandle) -> Html {
    let cost = |(name, what, cards): (&'static str, &'static str, Hand)| {
        html! { <li><Picture name /><span>{what}</span><Cards cards /></li> }
    };
    let costs = [
        ("defence", "Recruit or promote", Knight::COST),
        ("defence", "Activate", Knight::UPKEEP),
        ("wall", "Wall", WALL_COST),
    ];
    let deck = |track: Track| {
        let size = game.memo(move |flow| flow.table().deck_size(track));
        html! { <li><Picture name=back_of(track) /><span>{capitalised(track.word())}</span><b class="cards">{size}</b></li> }
    };
    html! {
        <ul class="costs">{costs.map(cost).collect_html()}</ul>
        <h3>"Progress decks"</h3>
        <ul class="costs">{Track::ALL.map(deck).collect_html()}</ul>
    }
}

pub fn points(table: View<'_>, seat: Seat) -> Html {
    let part = |name: &'static str, label: String, count: u8| {
        html! { <span class="stat" role="img" aria-label=label.clone() title=label><Picture name />{(count > 1).then(|| format!("×{count}"))}</span> }
    };
    let holds = |&track: &Track| table.metropolis(track).is_some_and(|(holder, _)| holder == seat);
    let defended = table.defender_points(seat);
    html! {
        {Track::ALL.into_iter().filter(holds).map(|track| part(emblem_of(track), format!("The {track} metropolis"), 1)).collect_html()}
        {(defended > 0).then(|| part("defender", counted(defended, "Defender point"), defended))}
        {table.point_cards(seat).map(|card| part(picture_of(card), progress_name(card).into(), 1)).collect_html()}
        {table.merchant().filter(|&(holder, _)| holder == seat).map(|_| part("merchant", "The merchant".into(), 1))}
    }
}
