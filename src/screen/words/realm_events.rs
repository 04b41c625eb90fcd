//! Which message tells of each event of Cities & Knights.

use skerry_engine::Seat;
use skerry_engine::knights::{ATTACK_AT, Face, News, Play, Progress, Track, barbarians_win};

use super::level_name;
use super::telling::{Telling, telling};
use crate::board::Spot;
use crate::t;

fn card_words(track: Track, card: Option<Progress>) -> String {
    card.map_or_else(|| t!("some-progress", track), |card| t!("the-progress", card))
}

pub(super) fn realm_telling(
    news: News,
    you: Option<Seat>,
    name: &dyn Fn(Seat) -> String,
    place: &dyn Fn(Spot) -> String,
) -> Option<Telling> {
    let (corner, hex) = (|at| place(Spot::Corner(at)), |at| place(Spot::Hex(at)));
    Some(match news {
        News::Event { face: Face::Ship, ship: ATTACK_AT, .. } | News::Paid { .. } | News::Declined(_) => {
            return None;
        }
        News::Event { face, red, ship } => match face.track() {
            Some(track) => telling!("event-gate", track, red),
            None => telling!("event-barbarians", count = ATTACK_AT - ship),
        },
        News::Attacked { attack, defence } => {
            telling!(
                if barbarians_win(attack, defence) { "event-attack-won" } else { "event-attack-lost" },
                attack,
                defence
            )
        }
        News::RobberArrived => telling!("event-robber-arrived"),
        News::Swapped([one, other]) => telling!("event-swapped", one = hex(one), other = hex(other)),
        News::Defended(_) => telling!("event-defended"),
        News::Pillaged { .. } => telling!("event-pillaged"),
        News::Drew { track, card, .. } => telling!("event-drew", card = card_words(track, card)),
        News::Scrapped { track, card, .. } => telling!("event-scrapped", card = card_words(track, card)),
        News::Played { play, .. } => match play {
            Play::Alchemist { red, other } => telling!("event-alchemist", card = play.card(), red, other),
            Play::Fleet(resource) => telling!("event-fleet", card = play.card(), resource),
            Play::MasterMerchant(seat) | Play::Deserter(seat) | Play::Spy(seat) => {
                telling!("event-progress-on", card = play.card(), victim = name(seat))
            }
            _ => telling!("event-progress", card = play.card()),
        },
        News::Upgraded { at, .. } => {
            telling!("event-built", piece = skerry_engine::Piece::City, place = corner(at))
        }
        News::Walled { at, .. } => telling!("event-walled", place = corner(at)),
        News::Improved { track, level, .. } => {
            telling!("event-improved", building = level_name(track, level), level, track)
        }
        News::Metropolis { track, from: None, .. } => telling!("event-metropolis", track),
        News::Metropolis { track, from: Some(loser), .. } => {
            telling!("event-metropolis-taken", track, loser = name(loser))
        }
        News::Recruited { knight, .. } => {
            telling!("event-recruited", strength = knight.strength, place = corner(knight.at))
        }
        News::Activated { .. } => telling!("event-activated"),
        News::Promoted { knight, .. } => telling!("event-promoted", strength = knight.strength),
        News::Marched { to, .. } => telling!("event-marched", place = corner(to)),
        News::Displaced { seat, .. } if you == Some(seat) => telling!("event-displaced-yours"),
        News::Displaced { seat, .. } => telling!("event-displaced", victim = name(seat)),
        News::Retreated { to, .. } => telling!("event-retreated", place = corner(to)),
        News::Dismissed { knight, .. } => telling!("event-dismissed", strength = knight.strength),
        News::Chased { .. } => telling!("event-chased"),
        News::Removed { placed, .. } => {
            telling!("event-removed", piece = placed.piece(), place = place(placed.into()))
        }
        News::MerchantMoved { seat, hex: at, from } => match from.filter(|&holder| holder != seat) {
            Some(loser) => telling!("event-merchant-taken", loser = name(loser), place = hex(at)),
            None => telling!("event-merchant", place = hex(at)),
        },
        News::Offered { to, void, .. } => {
            telling!(if void { "event-harbour-void" } else { "event-harbour" }, guest = name(to))
        }
        News::Passed { from, cards: Some(cards), .. } => telling!("event-passed", cards, giver = name(from)),
        News::Passed { from, count, .. } => telling!("event-passed-unseen", count, giver = name(from)),
        News::Seized { victim, track, card, .. } => {
            telling!("event-seized", card = card_words(track, card), victim = name(victim))
        }
    })
}
