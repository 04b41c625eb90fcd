//! The barbarians' approach.

use skerry_engine::knights::{ATTACK_AT, News, Step, barbarians_win};
use skerry_engine::{Event, Phase, Seat, Seats};

use super::Named;
use crate::moment::Moment;
use crate::t;

#[derive(Clone, Debug, PartialEq)]
pub struct Approach {
    pub label: String,
    pub distance: String,
    /// For each step of the voyage, whether it is behind them.
    pub voyage: Vec<bool>,
    pub is_near: bool,
    pub attack: u8,
    pub defence: u8,
    pub would_win: bool,
    /// Who stands to lose a city.
    pub exposed: Seats,
}

/// The same in full.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    pub whereabouts: String,
    pub attack: u8,
    pub defence: u8,
    pub shares: Vec<(Named, u8)>,
    pub upshot: Option<String>,
}

/// What an attack would bring now.
fn upshot(now: &Moment<'_>, exposed: Seats) -> String {
    let heroes = now.public.would_be_rewarded();
    let (id, seats) = match (exposed.len(), heroes.len()) {
        (1.., _) => ("upshot-loss", exposed),
        (_, 1) => ("upshot-point", heroes),
        (_, 2..) => ("upshot-cards", heroes),
        _ => ("upshot-none", heroes),
    };
    t!(id, people = seats.len(), names = now.sights.names.listed(seats.iter()))
}

impl Approach {
    /// While cities are being given up it is the battle just lost, though the ship has gone home already.
    pub(super) fn of(now: &Moment<'_>) -> Option<Self> {
        let public = now.public;
        let battle = |event: &Event| {
            if let Event::Knights(News::Attacked { attack, defence }) = *event {
                Some((attack, defence))
            } else {
                None
            }
        };
        let (ship, attack, defence, exposed) = match public.phase() {
            _ if !public.rules().has_knights() => return None,
            Phase::Knights(Step::Pillage { owing })
                if let Some((attack, defence)) = now.events().iter().rev().find_map(battle) =>
            {
                (ATTACK_AT, attack, defence, owing)
            }
            _ => (public.barbarian_ship(), public.attack(), public.defence(), public.would_be_pillaged()),
        };
        let distance = t!("distance", count = ATTACK_AT - ship);
        Some(Self {
            label: t!("approach", distance = &distance, attack, defence, upshot = upshot(now, exposed)),
            distance,
            voyage: (0..ATTACK_AT).map(|step| step < ship).collect(),
            is_near: ship + 2 >= ATTACK_AT,
            attack,
            defence,
            would_win: barbarians_win(attack, defence),
            exposed,
        })
    }
}

impl Outlook {
    pub fn of(now: &Moment<'_>) -> Option<Self> {
        let Approach { distance, voyage, attack, defence, exposed, .. } = Approach::of(now)?;
        let is_at_sea = voyage.contains(&false);
        let share = |&seat: &Seat| (Named::of(now, seat), now.public.active_strength(seat));
        Some(Self {
            whereabouts: t!(if is_at_sea { "at-sea" } else { "ashore" }, distance),
            attack,
            defence,
            shares: now.public.order().iter().filter(|_| is_at_sea).map(share).collect(),
            upshot: is_at_sea.then(|| t!("if-they-landed", upshot = upshot(now, exposed))),
        })
    }
}
