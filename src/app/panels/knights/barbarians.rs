//! The barbarians' approach.

use skerry_engine::knights::{ATTACK_AT, News, Step};
use skerry_engine::{Event, Phase, Seats};

use crate::almanac::{Topic, open_entry};
use crate::flow::Flow;
use crate::handle::GameHandle;
use crate::html::*;
use crate::panels::{OpenSheet, Sheet};
use crate::ui::{Icon, Mark, Picture, SeatName};
use crate::words::{counted, listed};

/// How far they have come, both strengths, and who stands to lose a city.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Threat {
    ship: u8,
    attack: u8,
    defence: u8,
    exposed: Seats,
}

/// While cities are being given up it is the battle just lost, though the ship has gone home already.
fn threat(flow: &Flow) -> Threat {
    let table = flow.table();
    let battle = |event| match event {
        Event::Knights(News::Attacked { attack, defence }) => Some((attack, defence)),
        _ => None,
    };
    match table.phase() {
        Phase::Knights(Step::Pillage { owing })
            if let Some((attack, defence)) = flow.events().rev().find_map(battle) =>
        {
            Threat { ship: ATTACK_AT, attack, defence, exposed: owing }
        }
        _ => Threat {
            ship: table.barbarian_ship(),
            attack: table.attack(),
            defence: table.defence(),
            exposed: table.would_be_pillaged(),
        },
    }
}

fn distance(flow: &Flow) -> String {
    match ATTACK_AT - threat(flow).ship {
        0 => "ashore".into(),
        steps => counted(steps, "step") + " away",
    }
}

/// What an attack would bring now.
fn upshot(flow: &Flow) -> String {
    let names = |seats: Seats| listed(seats.iter().map(|seat| flow.names().get(seat)));
    let (losers, heroes) = (threat(flow).exposed, flow.table().would_be_rewarded());
    match (losers.len(), heroes.len()) {
        (1.., _) => format!("{} would lose a city.", names(losers)),
        (_, 1) => format!("{} would earn a Defender point.", names(heroes)),
        (_, 2..) => format!("{} would each draw a progress card.", names(heroes)),
        _ => "No city would be lost.".into(),
    }
}

fn outlook(flow: &Flow) -> String {
    let Threat { attack, defence, .. } = threat(flow);
    format!(
        "Barbarians: {}, strength {attack} against a defence of {defence}. {}",
        distance(flow),
        upshot(flow)
    )
}

pub fn approach(game: GameHandle, sheet: OpenSheet) -> Html {
    let (threat, outlook) = (game.memo(threat), game.memo(outlook));
    let (ship, exposed) = (memo(move || threat.get().ship), memo(move || threat.get().exposed));
    let (attack, defence) = (memo(move || threat.get().attack), memo(move || threat.get().defence));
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
            html! { <li><SeatName seat name=flow.names().get(seat) /><b class="cards">{table.active_strength(seat)}</b></li> }
        };
        let Threat { ship, attack, defence, .. } = threat(flow);
        let is_ashore = ship == ATTACK_AT;
        html! {
            <p>"They are "{distance(flow)}{if is_ashore { ", and have won." } else { ", and move on each ship that the event die shows." }}</p>
            <ul class="costs">
                <li><Picture name="barbarians" />"Their strength: all cities"<b class="cards">{attack}</b></li>
                <li><Picture name="defence" />"The defence: all active knights"<b class="cards">{defence}</b></li>
                {table.order().iter().filter(|_| !is_ashore).map(share).collect_html()}
            </ul>
            {(!is_ashore).then(|| html! { <p><b>"If they landed now: "{upshot(flow)}</b></p> })}
            <button type="button" class="button" on:click=move |_| open(Topic::Slug("barbarians"))><Icon name="book" />"How an attack works"</button>
        }
    })
}
