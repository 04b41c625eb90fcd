//! What the game's menu says and sets.

use skerry_engine::{Seats, Seed, Turns};
use skerry_table::Level;

use crate::command::Topic;
use crate::moment::Moment;
use crate::show::Named;
use crate::words::{preset_credit, rules_summary};

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub summary: String,
    pub credit: Option<String>,
    pub rules: Topic,
    pub players: Vec<(Named, Option<Level>)>,
    pub has_open_hands: bool,
    /// Those who share this device, each with their own language if they have one.
    pub readers: Vec<(Named, Option<String>)>,
    /// In the guided game, whether tips are shown.
    pub tips: Option<bool>,
    pub can_speak: bool,
    /// Passing when poor is each player's own setting (F20), so only the one who holds the device is offered it.
    pub passer: Option<(Named, bool)>,
    /// Who can resign here and now: whoever holds the device.
    pub resigner: Option<Named>,
    /// The seats that cannot change hands.
    pub fixed_seats: Seats,
    pub fingerprint: Option<String>,
    pub seed: Option<Seed>,
}

impl Menu {
    pub fn of(now: &Moment<'_>) -> Self {
        let (sights, rules) = (now.sights, now.public.rules());
        let passer = now.viewer.filter(|_| {
            rules.turns == Turns::SpecialBuild && (now.sole_seat().is_none() || !sights.is_all_here())
        });
        Self {
            summary: rules_summary(sights.setting.heading.rules.preset, rules),
            credit: preset_credit(sights.setting.heading.rules.preset),
            rules: match rules.map.is_some() || rules.island_bonus > 0 || rules.has_fog() {
                true => Topic::Scenario(rules.map, rules.target),
                false => Topic::Game(sights.setting.heading.rules.preset, rules.target),
            },
            players: now
                .public
                .order()
                .iter()
                .map(|&seat| (Named::of(now, seat), sights.level_of(seat)))
                .collect(),
            readers: (sights.here().iter().filter(|_| sights.here().len() > 1))
                .map(|seat| (Named::of(now, seat), now.notes.languages.get(&seat).cloned()))
                .collect(),
            has_open_hands: sights.has_open_hands(),
            resigner: Some(now.player())
                .filter(|&seat| {
                    now.is_here(seat) && !now.public.is_over() && (now.viewer.is_some() || now.is_opening())
                })
                .map(|seat| Named::of(now, seat)),
            fixed_seats: now
                .public
                .order()
                .iter()
                .copied()
                .filter(|seat| now.conduct().is_rated || sights.common.resigned.contains(seat))
                .collect(),
            tips: now.notes.lessons.as_ref().map(|_| now.notes.is_guided()),
            can_speak: now.is_steady(),
            passer: passer.map(|seat| (Named::of(now, seat), sights.passes_when_poor(seat))),
            fingerprint: sights.setting.fingerprint.clone(),
            seed: sights.common.seed,
        }
    }
}
