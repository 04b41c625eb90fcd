//! The barbarians' approach.

use skerry_engine::Seats;
use skerry_engine::knights::ATTACK_AT;

use crate::almanac::{Topic, open_entry};
use crate::flow::Flow;
use crate::handle::GameHandle;
use crate::html::*;
use crate::panels::{OpenSheet, Sheet};
use crate::ui::{Icon, Mark, Picture, SeatName};
use crate::words::{counted, listed};

fn distance(flow: &Flow) -> String {
    counted(ATTACK_AT - flow.table().barbarian_ship(), "step") + " away"
}

/// What an attack would bring now.
fn upshot(flow: &Flow) -> String {
    let names = |seats: Seats| listed(seats.iter().map(|seat| flow.names().get(seat)));
    let (losers, heroes) = (flow.table().would_be_pillaged(), flow.table().would_be_rewarded());
    match (losers.len(), heroes.len()) {
        (1.., _) => format!("{} would lose a city.", names(losers)),
        (_, 1) => format!("{} would earn a Defender point.", names(heroes)),
        (_, 2..) => format!("{} would each draw a progress card.", names(heroes)),
        _ => "No city would be lost.".into(),
    }
}

fn outlook(flow: &Flow) -> String {
    let (attack, defence) = (flow.table().attack(), flow.table().defence());
    format!(
        "Barbarians: {}, strength {attack} against a defence of {defence}. {}",
        distance(flow),
        upshot(flow)
    )
}

pub fn approach(game: GameHandle, sheet: OpenSheet) -> Html {
    let (ship, outlook) = (game.memo(|flow| flow.table().barbarian_ship()), game.memo(outlook));
    let (attack, defence) =
        (game.memo(|flow| flow.table().attack()), game.memo(|flow| flow.table().defence()));
    let exposed = game.memo(|flow| flow.table().would_be_pillaged());
    let step = |step: u8| html! { <i class:passed=move || { step < ship.get() }></i> };
    html! {
        <button
            type="button"
            class="barbarians"
            class:losing=move || { attack.get() > defence.get() }
            class:near=move || { ship.get() + 2 >= ATTACK_AT }
            aria-label=outlook
            title=outlook
            on:click=move |_| sheet.set(Some(Sheet::Barbarians))
        >
            <span class="voyage"><b>{game.memo(distance)}</b>{(0..ATTACK_AT).map(step).collect_html()}</span>
            <Picture name="barbarians" /><b class="attack">{attack}</b>
            <Picture name="defence" /><b class="defence">{defence}</b>
            <span class="exposed">{move || exposed.get().iter().map(|seat| html! { <Mark seat /> }).collect_html()}</span>
        </button>
    }
}

pub fn in_full(game: GameHandle) -> Html {
    let open = open_entry();
    game.glance(|flow| {
        let table = flow.table();
        let share = |&seat: &_| {
            html! { <li><SeatName seat name=flow.names().get(seat) /><b class="cards">{table.share(seat)}</b></li> }
        };
        html! {
            <p>"They are "{distance(flow)}", and move on each ship that the event die shows."</p>
            <ul class="costs">
                <li><Picture name="barbarians" />"Their strength: all cities"<b class="cards">{table.attack()}</b></li>
                <li><Picture name="defence" />"The defence: all active knights"<b class="cards">{table.defence()}</b></li>
                {table.order().iter().map(share).collect_html()}
            </ul>
            <p><b>"If they landed now: "{upshot(flow)}</b></p>
            <button type="button" class="button" on:click=move |_| open(Topic::Slug("barbarians"))><Icon name="book" />"How an attack works"</button>
        }
    })
}
