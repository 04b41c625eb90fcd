//! The best move of the robber.

use skerry_engine::board::{HexId, dots};
use skerry_engine::{Action, BySeat, DevCard, Game, Resource, Seat, Seed, View};

use crate::island::Island;
use crate::ranking::Measure;
use crate::{Answer, Puzzle};

/// For [`facts`], fitted once to how the hard bot values such moves, in ten thousandths of the log odds of winning.
const MEASURE: Measure<7> = Measure { weights: [6, 6, 7, 8, -96, 2000, 240], near: 80, clear: 250 };
/// Unless one rival is this much of the danger, whom to rob is a matter of taste.
const CLEAR_DANGER: i32 = 70;

/// The dots that the robber would take from each seat, a city's twice.
pub fn blocked(view: View<'_>, hex: HexId) -> BySeat<i32> {
    let (shares, each) = (view.shares(hex), view.number(hex).map_or(0, dots));
    BySeat::from_fn(|seat| i32::from(shares[seat] * each))
}

/// Each rival's share of the danger, in hundredths. It goes by what is in plain sight.
pub fn threats(view: View<'_>, thief: Seat) -> BySeat<i32> {
    let strength = |seat: Seat| {
        let standing = 6 * i64::from(view.score(seat).total)
            + 3 * i64::from(view.card_count(seat))
            + i64::from(view.knights_played(seat))
            + i64::from(view.rates(seat).total())
            + i64::from(view.hand_size(seat));
        if seat != thief && view.order().contains(&seat) { standing.pow(5) } else { 0 }
    };
    let all: i64 = Seat::ALL.into_iter().map(strength).sum();
    BySeat::from_fn(|seat| (100 * strength(seat) / all.max(1)) as i32)
}

fn facts(view: View<'_>, thief: Seat, hex: HexId, victim: Option<Seat>) -> [i32; 7] {
    let (blocked, threats) = (blocked(view, hex), threats(view, thief));
    let harm: i32 = Seat::ALL.into_iter().map(|seat| blocked[seat] * threats[seat]).sum::<i32>() / 10;
    let on = |kinds: &[Resource]| {
        if view.terrain(hex).resource().is_some_and(|kind| kinds.contains(&kind)) { harm } else { 0 }
    };

    [
        on(&[Resource::Wood, Resource::Brick]),
        on(&[Resource::Wool]),
        on(&[Resource::Wheat]),
        on(&[Resource::Ore]),
        blocked[thief],
        victim.is_some().into(),
        victim.map_or(0, |victim| threats[victim] / 10),
    ]
}

pub(crate) fn set(name: &str) -> Option<Puzzle> {
    let mut island = Island::new(name)?;
    let mut position = island.mid_game(4)?;
    let (seat, chance) = (position.turn, &mut island.chance);
    for (&owner, player) in position.players.iter_mut() {
        for _ in 0..2 + chance.below(5) {
            *player.hand.get_or_default(chance.pick(&Resource::BASIC)?) += 1;
        }
        player.cards = vec![DevCard::Knight; usize::from(owner != seat && chance.below(3) == 0)];
    }
    island.record.start = Some(position);
    island.record.moves.push(format!("{seat} roll 3 4"));

    let game = Game::new(island.record.clone(), Seed([0; 32])).ok()?;
    let view = game.view(Some(seat));
    threats(view, seat).into_values().find(|&threat| threat >= CLEAR_DANGER)?;
    let victims = [None].into_iter().chain(Seat::ALL.map(Some));
    let all = view.board().hexes().flat_map(|hex| victims.clone().map(move |victim| (hex, victim)));
    let legal = all.filter(|&(hex, victim)| view.check(Action::Robber { hex, victim }).is_ok());
    let ranked = MEASURE.rank(
        legal.map(|(hex, victim)| (Action::Robber { hex, victim }, facts(view, seat, hex, victim))).collect(),
    )?;
    Some(Puzzle { record: island.record, seat, answer: Answer::Ranked(ranked) })
}
