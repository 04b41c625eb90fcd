//! Every seat's standing, in full.

use skerry_engine::knights::{Strength, Track};
use skerry_engine::{Hand, Piece, Production, Seat};

use crate::forecast::{KINDS, counters_in_use};
use crate::moment::Moment;
use crate::show::Named;
use crate::show::seats::{army_name, route_name};
use crate::t;
use crate::words::{capitalised, card_face, card_name, leaning_words, listed, player_kind};

#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub goal: String,
    pub seats: Vec<Named>,
    /// Each fact's name, and its value for each seat.
    pub rows: Vec<(String, Vec<String>)>,
    pub open_cards: Vec<OpenCards>,
    /// Each bot, with its level and its leaning.
    pub bots: Vec<(Named, String)>,
}

/// The cards that everyone may see: with open hands, or bought from the open row.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenCards {
    pub who: Named,
    pub hand: Option<Hand>,
    pub development: String,
}

fn rows(now: &Moment<'_>) -> Vec<(String, Vec<String>)> {
    let (view, rules, order) = (now.view, now.public.rules(), now.public.order());
    let row = |name: String, value: &dyn Fn(Seat) -> u32| {
        (capitalised(&name), order.iter().map(|&seat| value(seat).to_string()).collect())
    };
    let mut rows = vec![
        row(t!("points"), &|seat| view.score(seat).total.into()),
        row(t!("cards-in-hand"), &|seat| view.hand_size(seat)),
    ];
    if rules.has_development_cards() {
        rows.push(row(t!("sheet-cards"), &|seat| view.card_count(seat).into()));
        rows.push(row(army_name(now), &|seat| view.knights_played(seat).into()));
    }
    rows.push(row(route_name(now), &|seat| view.route_length(seat).into()));
    rows.extend(
        (rules.island_bonus > 0).then(|| row(t!("island-bonus"), &|seat| view.score(seat).islands.into())),
    );
    rows.extend(
        rules.harbourmaster.then(|| row(t!("harbour-points"), &|seat| view.harbour_points(seat).into())),
    );
    if rules.production == Production::Cards {
        let held = |&seat: &Seat| view.number_cards(seat).iter().map(card_face).collect::<Vec<_>>().join(" ");
        rows.push((t!("numbers-held"), order.iter().map(held).collect()));
    }
    let left = |piece: Piece| match piece {
        Piece::Road => "roads-left",
        Piece::Ship => "ships-left",
        Piece::Settlement => "settlements-left",
        Piece::City => "cities-left",
    };
    rows.extend(
        now.pieces_in_play().map(|piece| row(t!(left(piece)), &|seat| view.in_stock(seat, piece).into())),
    );
    if rules.has_knights() {
        rows.extend(Strength::ALL.map(|strength| {
            row(t!("knights-left", strength), &|seat| view.knights_in_stock(seat, strength).into())
        }));
        rows.push(row(t!("active-strength"), &|seat| view.active_strength(seat).into()));
        rows.push(row(t!("defender-points"), &|seat| view.defender_points(seat).into()));
        rows.push(row(t!("safe-on-seven"), &|seat| view.hand_limit(seat)));
        for track in Track::ALL {
            rows.push(row(t!("level-reached", track), &|seat| view.level(seat, track).into()));
            rows.push(row(t!("cards-of-track", track), &|seat| view.progress_counts(seat)[track].into()));
        }
    }
    rows
}

fn open_cards(now: &Moment<'_>, seat: Seat) -> Option<OpenCards> {
    let open = now.sights.common.open_hands.iter().flatten().find(|open| open.seat == seat);
    let held = open
        .map(|open| open.cards)
        .or_else(|| now.public.cards(seat))
        .into_iter()
        .flatten()
        .filter(|&(_, count)| count > 0);
    let development = listed(
        held.map(|(card, count)| t!("count-of-card", count, card = card_name(card, now.public.rules()))),
    );
    let hand = open.map(|open| open.hand).filter(|hand| !hand.is_empty());
    (hand.is_some() || !development.is_empty()).then(|| OpenCards {
        who: Named::of(now, seat),
        hand,
        development,
    })
}

impl Standings {
    pub fn of(now: &Moment<'_>) -> Self {
        let order = now.public.order();
        let character = |&seat: &Seat| {
            let kind = player_kind(Some(now.sights.level_of(seat)?));
            Some((Named::of(now, seat), t!("bot-character", kind, leaning = leaning_words(seat))))
        };
        Self {
            goal: t!("goal", count = now.public.rules().target),
            seats: order.iter().map(|&seat| Named::of(now, seat)).collect(),
            rows: rows(now),
            bots: order.iter().filter_map(character).collect(),
            open_cards: order.iter().filter_map(|&seat| open_cards(now, seat)).collect(),
        }
    }
}

/// Under steady production, each seat's dots of each kind.
pub fn saved_dots(now: &Moment<'_>) -> Vec<(Named, Vec<(&'static str, u32)>)> {
    let dots = |seat: Seat| {
        counters_in_use(now.public.rates(seat))
            .map(|counter| (KINDS[counter], now.public.steady_progress(seat).0[counter].into()))
            .collect()
    };
    now.public.order().iter().map(|&seat| (Named::of(now, seat), dots(seat))).collect()
}
