//! What each step asks of the player, and the smaller line under that.

use skerry_engine::{Action, DevCard, Phase, Piece, Role};

use super::news::{greeting_or, news_or};
use crate::choices::Intent;
use crate::moment::{Moment, Step};
use crate::t;
use crate::ways::{cards_wanted, hex_to_number};

pub(super) fn ask(now: &Moment<'_>) -> (String, String) {
    let count = cards_wanted(now);
    let (ask, hint) = match (now.step, now.choices.intent) {
        (Step::Roll, _) => {
            let has_a_card = DevCard::ALL.into_iter().any(|card| now.view.can_play(card).is_ok());
            let hint = if has_a_card { t!("how-card-first") } else { String::new() };
            return (t!("ask-roll"), greeting_or(now, hint));
        }
        (Step::NumberCard, _) => return (t!("ask-number"), greeting_or(now, t!("how-number"))),
        (Step::Discard, _) => ("ask-discard", "how-discard"),
        (Step::Plenty, _) => ("ask-take", "how-plenty"),
        (Step::Gold, _) => ("ask-take", "how-gold"),
        (Step::Monopoly, _) => ("ask-resource", "how-monopoly"),
        (Step::Steal, _) => ("ask-steal", "how-steal"),
        (Step::Buy, _) => return (t!("ask-buy"), String::new()),
        (Step::Trade, _) if now.own.can_trade_with_players().is_ok() => ("ask-offer", "how-offer"),
        (Step::Trade, _) => ("ask-bank", "how-bank"),
        (Step::Counter(_), _) if now.sole_seat().is_some() => ("ask-terms", "how-terms"),
        (Step::Counter(_), _) => ("ask-terms", "how-terms-shared"),
        (Step::Offer, _) if now.unanswered().is_empty() => return (t!("ask-deal"), String::new()),
        (Step::Offer, _) => ("ask-deal", "how-deal"),
        (Step::Auction, _) => ask_bid(now),
        (Step::Act, Intent::Build(Piece::City)) => ("ask-settlement", "how-city"),
        (Step::Act, Intent::Build(piece)) => return (t!("ask-piece", piece), t!("how-twice")),
        (Step::Act, Intent::Sail(None)) => ("ask-ship", "how-ship"),
        (Step::Act, Intent::Sail(Some(_))) => ("ask-sail", "how-twice"),
        (Step::Act, _) => {
            return match now.public.role() {
                Role::Builder => (t!("ask-builder"), news_or(now, t!("how-builder"))),
                Role::Partner => (t!("ask-partner"), news_or(now, t!("how-partner"))),
                _ => (t!("ask-act"), greeting_or(now, t!("how-act"))),
            };
        }
        _ => return ask_place(now),
    };
    (t!(ask, count), t!(hint))
}

fn ask_bid(now: &Moment<'_>) -> (&'static str, &'static str) {
    match now.public.phase() {
        Phase::Bidding(auction) if auction.is_closing() => ("ask-closing", "how-closing"),
        Phase::Bidding(_) if now.own.check(Action::Skip).is_ok() => ("ask-stay", "how-stay"),
        Phase::Bidding(_) => ("ask-bribe", "how-bribe"),
        _ => ("ask-position", "how-position"),
    }
}

fn ask_place(now: &Moment<'_>) -> (String, String) {
    let (public, rules, count) = (now.public, now.public.rules(), now.public.bag().count());
    let (ask, hint) = match (public.phase(), public.starting_building()) {
        (Phase::Placing { .. }, Some((_, false))) => ("ask-first-settlement", "how-twice"),
        (Phase::Placing { .. }, Some((Piece::City, _))) => ("ask-first-city", "how-pays"),
        (Phase::Placing { .. }, _) => ("ask-second-settlement", "how-pays"),
        (Phase::Linking { .. }, _) => ("ask-link", "how-link"),
        (Phase::Harvest { .. }, _) if rules.tournament_start => ("ask-harvest", "how-harvest-city"),
        (Phase::Harvest { .. }, _) => ("ask-harvest", "how-harvest"),
        (Phase::FreeRoute { last: false }, _) => ("ask-free", "how-free-first"),
        (Phase::FreeRoute { .. }, _) => ("ask-free", "how-free-last"),
        (Phase::Robber, _) if rules.ships => ("ask-either", "how-either"),
        (Phase::Robber, _) => ("ask-robber", "how-robber"),
        (Phase::Chit { .. }, _) if count > 0 => ("ask-chit", "how-chit"),
        (Phase::Chit { .. }, _) if hex_to_number(now).is_none() => ("ask-blank", "how-blank"),
        (Phase::Chit { .. }, _) => ("ask-move-chit", "how-move-chit"),
        _ => ("ask-place", "how-twice"),
    };
    (t!(ask, ships = rules.ships), t!(hint, count))
}
