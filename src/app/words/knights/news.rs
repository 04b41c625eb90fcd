//! The expansion's events as plain sentences.

use skerry_engine::Seat;
use skerry_engine::knights::{ATTACK_AT, Face, News, Play, Progress, Track};

use super::{level_name, progress_name};
use crate::board::Spot;
use crate::words::{Teller, capitalised, counted};

pub fn subject(news: News) -> Option<Seat> {
    use News::*;
    match news {
        Event { .. } | Attacked { .. } | RobberArrived | Swapped(_) => None,
        Displaced { by: seat, .. }
        | Passed { to: seat, .. }
        | Seized { thief: seat, .. }
        | Defended(seat)
        | Declined(seat)
        | Pillaged { seat, .. }
        | Drew { seat, .. }
        | Scrapped { seat, .. }
        | Played { seat, .. }
        | Paid { seat, .. }
        | Upgraded { seat, .. }
        | Walled { seat, .. }
        | Improved { seat, .. }
        | Metropolis { seat, .. }
        | Recruited { seat, .. }
        | Activated { seat, .. }
        | Promoted { seat, .. }
        | Marched { seat, .. }
        | Retreated { seat, .. }
        | Dismissed { seat, .. }
        | Chased { seat, .. }
        | Removed { seat, .. }
        | MerchantMoved { seat, .. }
        | Offered { seat, .. } => Some(seat),
    }
}

/// What befell the table, or a seat without its say.
pub fn concerns(news: News, viewer: Seat) -> bool {
    use News::*;
    match news {
        Attacked { .. } | Pillaged { .. } | Metropolis { .. } | Defended(_) | Swapped(_) => true,
        Seized { victim: seat, .. }
        | Passed { from: seat, .. }
        | MerchantMoved { from: Some(seat), .. }
        | Dismissed { seat, .. }
        | Removed { seat, .. } => seat == viewer,
        _ => false,
    }
}

fn card_words(track: Track, card: Option<Progress>) -> String {
    card.map_or_else(|| format!("a {track} card"), |card| format!("the {} card", progress_name(card)))
}

/// The sentence, without its full stop.
pub fn tell(teller: Teller<'_>, news: News) -> Option<String> {
    let corner = |at| teller.place(Spot::Corner(at));
    let from_whom =
        |from: Option<Seat>| from.map(|seat| format!(" from {}", teller.name(seat))).unwrap_or_default();
    let deed = match news {
        News::Event { face: Face::Ship, ship: ATTACK_AT, .. } | News::Paid { .. } | News::Declined(_) => {
            return None;
        }
        News::Event { face: Face::Ship, ship, .. } => {
            format!("the barbarians are {} away", counted(ATTACK_AT - ship, "step"))
        }
        News::Event { face, red, .. } => format!("the event was {face}, with a red {red}"),
        News::Attacked { attack, defence } => {
            let result = if attack > defence { "won" } else { "were driven off" };
            format!("the barbarians attacked, {attack} against {defence}, and {result}")
        }
        News::RobberArrived => "the robber is now in play".into(),
        News::Swapped([one, other]) => {
            format!(
                "the numbers of {} and {} were swapped",
                teller.place(Spot::Hex(one)),
                teller.place(Spot::Hex(other))
            )
        }
        News::Defended(_) => "earned a Defender point".into(),
        News::Pillaged { .. } => "lost a city".into(),
        News::Drew { track, card, .. } => format!("drew {}", card_words(track, card)),
        News::Scrapped { track, card, .. } => format!("gave up {}", card_words(track, card)),
        News::Played { play, .. } => {
            let on = match play {
                Play::Alchemist { red, other } => format!(" for {red} and {other}"),
                Play::Fleet(kind) => format!(" for {kind}"),
                Play::MasterMerchant(seat) | Play::Deserter(seat) | Play::Spy(seat) => {
                    format!(" on {}", teller.name(seat))
                }
                _ => String::new(),
            };
            format!("played {}{on}", card_words(play.card().track(), Some(play.card())))
        }
        News::Upgraded { at, .. } => format!("built a city on the {}", corner(at)),
        News::Walled { at, .. } => format!("built a wall on the {}", corner(at)),
        News::Improved { track, level, .. } => {
            format!("built the {}, level {level} of {track}", level_name(track, level))
        }
        News::Metropolis { track, from, .. } => format!("took the {track} metropolis{}", from_whom(from)),
        News::Recruited { knight, .. } => {
            format!("placed a {} knight on the {}", knight.strength, corner(knight.at))
        }
        News::Activated { .. } => "activated a knight".into(),
        News::Promoted { knight, .. } => format!("promoted a knight to {}", knight.strength),
        News::Marched { to, .. } => format!("moved a knight to the {}", corner(to)),
        News::Displaced { seat, .. } => {
            format!("drove off {} knight", teller.whose(seat))
        }
        News::Retreated { to, .. } => format!("retreated to the {}", corner(to)),
        News::Dismissed { knight, .. } => format!("lost a {} knight", knight.strength),
        News::Chased { .. } => "gave chase with a knight".into(),
        News::Removed { placed, .. } => {
            format!("lost the {} on the {}", placed.piece(), teller.place(placed))
        }
        News::MerchantMoved { seat, hex, from } => {
            let from = from_whom(from.filter(|&holder| holder != seat));
            format!("took the merchant{from} to {}", teller.place(Spot::Hex(hex)))
        }
        News::Offered { to, void: true, .. } => format!("found that {} had no commodity", teller.name(to)),
        News::Offered { to, .. } => format!("asked {} for a commodity", teller.name(to)),
        News::Passed { from, count, cards, .. } => {
            let cards = cards.map_or_else(|| counted(count, "card"), |cards| cards.to_string());
            format!("got {cards}{}", from_whom(Some(from)))
        }
        News::Seized { victim, track, card, .. } => {
            format!("took {}{}", card_words(track, card), from_whom(Some(victim)))
        }
    };
    Some(subject(news).map_or_else(|| capitalised(&deed), |seat| teller.said_of(seat, &deed)))
}
