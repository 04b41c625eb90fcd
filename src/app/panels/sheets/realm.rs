//! The barbarians in full, and the three tracks of city improvements.

use leptos::prelude::*;
use skerry_screen::pictures::emblem_of;
use skerry_screen::show::Button;
use skerry_screen::show::barbarians::Outlook;
use skerry_screen::show::sheets::{NextLevel, Rung, TrackRow, tracks};
use skerry_screen::words::track_name;
use skerry_screen::{Command, Topic, t};

use crate::handle::GameHandle;
use crate::panels::parts::{each, marks, name};
use crate::ui::{Cards, Icon, Picture};

fn read_more(game: GameHandle, slug: &'static str, label: String) -> impl IntoView {
    view! { <button type="button" class="button" on:click=move |_| game.run(Command::read(Topic::Slug(slug)))><Icon name="book" />{label}</button> }
}

#[component]
pub fn Barbarians(game: GameHandle) -> impl IntoView {
    game.glance(Outlook::of).map(|Outlook { whereabouts, attack, defence, shares, upshot }| view! {
        <p>{whereabouts}</p>
        <ul class="costs">
            <li><Picture name="barbarians" />{t!("their-strength")}<b class="cards">{attack}</b></li>
            <li><Picture name="defence" />{t!("our-strength")}<b class="cards">{defence}</b></li>
            {each(shares, |(who, strength)| view! { <li>{name(who)}<b class="cards">{strength}</b></li> })}
        </ul>
        {upshot.map(|upshot| view! { <p><b>{upshot}</b></p> })}
        {read_more(game, "barbarians", t!("about-attacks"))}
    })
}

fn next_level(
    game: GameHandle,
    close: Callback<()>,
    NextLevel { name, gives, cost, button }: NextLevel,
) -> AnyView {
    let Button { label, command, why_not, .. } = button;
    let buy = move |_| {
        game.run(command.clone());
        // A metropolis is placed on the board, and a trade for what is lacking is offered in the dock.
        if matches!(command, Command::Intend(_) | Command::Lack(..)) {
            close.run(());
        }
    };
    let is_open = why_not.is_none();
    view! {
        <span class="setting-text"><b>{name}</b><small>{gives}</small>{why_not.map(|why| view! { <small class="why-not">{why}</small> })}</span>
        <button type="button" class="button" class:primary=is_open aria-disabled=(!is_open).then_some("true") aria-label=label on:click=buy><Cards cards=cost /></button>
    }.into_any()
}

#[component]
pub fn Tracks(game: GameHandle, close: Callback<()>) -> impl IntoView {
    let rows = game.shown(tracks);
    let rung = |Rung { level, is_built, has_metropolis, seats }: Rung| {
        view! {
            <span class:built=is_built><b>{level}{has_metropolis.then(|| view! { <Picture name="metropolis" /> })}</b><span>{marks(seats)}</span></span>
        }
    };
    let row = move |TrackRow { track, ability, has_ability, label, rungs, next }: TrackRow| {
        view! {
            <li class=format!("of-{track}") data-track=track.word()>
                <h3><Picture name=emblem_of(track) />{track_name(track)}</h3>
                <small class="ability" class:built=has_ability>{ability}</small>
                <div class="rungs" role="img" aria-label=label>{each(rungs, rung)}</div>
                {next.map_or_else(|| view! { <small>{t!("track-done")}</small> }.into_any(), |next| next_level(game, close, next))}
            </li>
        }
    };
    view! {
        <ul class="tracks">{move || each(rows.get(), row)}</ul>
        {read_more(game, "improvements", t!("about-improvements"))}
    }
}
