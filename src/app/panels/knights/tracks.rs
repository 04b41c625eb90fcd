//! The three tracks of city improvements.

use skerry_engine::knights::{ABILITY_LEVEL, METROPOLIS_LEVEL, TOP_LEVEL, Track};
use skerry_engine::{Seat, View};

use crate::almanac::{Topic, open_entry};
use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::html::*;
use crate::panels::OpenSheet;
use crate::ui::{Cards, Icon, Mark, Picture};
use crate::words::knights::{ability, emblem_of, level_gives, level_name};
use crate::words::{capitalised, listed};

/// A bar for each track, as long as a seat's level.
pub fn bars(game: GameHandle, seat: impl Fn(&Flow) -> Seat + Copy + Send + Sync + 'static) -> Html {
    let bar = |track: Track| {
        let style = game.memo(move |flow| format!("--level:{}", flow.table().level(seat(flow), track)));
        html! { <i class=format!("of-{track}") style=style></i> }
    };
    html! { <span class="levels">{Track::ALL.map(bar).collect_html()}</span> }
}

fn rung(table: View<'_>, own: Seat, track: Track, level: u8) -> Html {
    let order = table.order();
    let here = order.iter().filter(|&&seat| table.level(seat, track) == level);
    let metropolis_level =
        table.metropolis(track).map_or(METROPOLIS_LEVEL, |(seat, _)| table.level(seat, track));
    html! {
        <span class:built={level <= table.level(own, track)}>
            <b>{level}{(level == metropolis_level).then(|| html! { <Picture name="metropolis" /> })}</b>
            <span>{here.map(|&seat| html! { <Mark seat /> }).collect_html()}</span>
        </span>
    }
}

fn row(game: GameHandle, sheet: OpenSheet, flow: &Flow, track: Track) -> Html {
    let (table, seat, command) = (flow.table(), flow.player(), flow.improve(track));
    let (next, why_not) = (table.level(seat, track) + 1, command.why_not());
    let levels = table
        .order()
        .iter()
        .map(|&seat| format!("{} {}", flow.names().get(seat), table.level(seat, track)))
        .collect::<Vec<_>>();
    let holder =
        table.metropolis(track).map(|(seat, _)| format!("{} has the metropolis", flow.names().get(seat)));
    let buy = move |_| {
        game.run(command.clone());
        // A metropolis is placed on the board.
        if matches!(command, Command::Intend(_)) {
            sheet.set(None);
        }
    };
    html! {
        <li class=format!("of-{track}") data-track=track.word()>
            <h3><Picture name=emblem_of(track) />{capitalised(track.word())}</h3>
            <small class="ability" class:built={next > ABILITY_LEVEL}>"Level "{ABILITY_LEVEL}": "{ability(track)}</small>
            <div class="rungs" role="img" aria-label=format!("Levels: {}. {}", listed(levels), holder.unwrap_or_default())>
                {(1..=TOP_LEVEL).map(|level| rung(table, seat, track, level)).collect_html()}
            </div>
            {if next > TOP_LEVEL {
                html! { <small>"Every level is built."</small> }
            } else {
                html! {
                    <span class="setting-text">
                        <b>"Next: "{level_name(track, next)}</b>
                        <small>{level_gives(track, next, table.wins_metropolis(seat, track))}</small>
                        {why_not.clone().map(|why| html! { <small class="why-not">{why}</small> })}
                    </span>
                    <button type="button" class="button" class:primary=why_not.is_none() aria-disabled=why_not.map(|_| "true") aria-label=format!("Improve {track}: {}", track.cost(next)) on:click=buy>
                        <Cards cards=track.cost(next) />
                    </button>
                }
            }}
        </li>
    }
}

pub fn chart(game: GameHandle, sheet: OpenSheet) -> Html {
    let open = open_entry();
    html! {
        <ul class="tracks">{Track::ALL.map(|track| move || game.see(|flow| row(game, sheet, flow, track))).collect_html()}</ul>
        <button type="button" class="button" on:click=move |_| open(Topic::Slug("improvements"))><Icon name="book" />"How improvements work"</button>
    }
}
