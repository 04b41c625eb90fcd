//! What a move would cost and bring, before it is confirmed.

use skerry_engine::board::{CornerId, HexId, Terrain};
use skerry_engine::knights::{CARDS_PER_WALL, Deed, Knight, MEDICINE_COST, Play, Track, WALL_COST};
use skerry_engine::steady::{Counters, Income};
use skerry_engine::{Action, BySeat, DevCard, Hand, Phase, Placed, Seat};

use crate::board::Spot;
use crate::forecast::{TURNS_AHEAD, previewed_rates};
use crate::moment::{Moment, Step};
use crate::show::atoms::{Part, SLOT, with_pictures};
use crate::show::voyage::with_scenario_gain;
use crate::t;
use crate::words::{card_name, in_a_row, income_words, level_gives, listed, progress_text};

fn said(words: String) -> Vec<Part> {
    vec![Part::Text(words)]
}

fn priced(cost: Hand, rest: Vec<Part>) -> Vec<Part> {
    let price = with_pictures(&t!("preview-pay", cost = SLOT), &[&[Part::Cost(cost)]]);
    price.into_iter().filter(|_| !cost.is_empty()).chain(rest).collect()
}

pub fn preview(now: &Moment<'_>) -> Option<Vec<Part>> {
    Some(match (now.choices.action, now.choices.spot) {
        (Some(Action::Knights(deed)), _) if let Some(preview) = of_deed(now, deed) => preview,
        _ if now.step == Step::Buy => {
            let card = now
                .public
                .row()
                .next()
                .map_or_else(|| t!("preview-any-card"), |card| card_name(card, now.public.rules()));
            with_pictures(&t!("preview-buy", cost = SLOT, card), &[&[Part::Cost(DevCard::COST)]])
        }
        (Some(Action::Build(placed)), _) => of_piece(now, placed),
        (Some(Action::Harvest(corner)), _) => yields(now, corner, "preview-harvest"),
        (Some(Action::Card(_)), _) => said(weighing(now)),
        (Some(Action::Sail { to, .. }), _) => {
            said(t!(if now.public.would_lift(to).is_some() { "preview-fog" } else { "preview-sail" }))
        }
        (Some(Action::Chit { from: Some(from), .. }), _) => losers(now, from, "preview-chit"),
        (Some(Action::Pirate { hex: None, .. }), _) => said(t!("preview-frame")),
        (_, Some(Spot::Hex(hex))) if now.is_moving_robber() => losers(now, hex, "preview-robber"),
        _ => return None,
    })
}

fn of_piece(now: &Moment<'_>, placed: Placed) -> Vec<Part> {
    let is_paid = now.public.phase() == Phase::Turn;
    let brings = match placed {
        Placed::Settlement(corner) | Placed::City(corner) if now.is_steady() => {
            forecast_gain(now).into_iter().chain(harbours(now, corner)).collect()
        }
        Placed::City(corner) if is_paid && now.public.rules().has_knights() => {
            yields(now, corner, "preview-more")
        }
        Placed::City(corner) if is_paid => yields(now, corner, "preview-doubles"),
        Placed::Settlement(corner) | Placed::City(corner) => yields(now, corner, "preview-yields"),
        _ if is_paid => said(t!("preview-route", piece = placed.piece())),
        _ => said(t!("preview-free-route", piece = placed.piece())),
    };
    let brings = with_scenario_gain(now.public, now.actor, placed, brings);
    if is_paid { priced(placed.piece().cost(), brings) } else { brings }
}

fn yield_of(now: &Moment<'_>, hex: HexId) -> Option<Part> {
    Part::yield_of(now.public, hex, now.public.number(hex))
}

fn yields(now: &Moment<'_>, corner: CornerId, id: &str) -> Vec<Part> {
    let yields: Vec<Part> =
        now.public.board()[corner].hexes.iter().filter_map(|&hex| yield_of(now, hex)).collect();
    let id = if yields.is_empty() { "preview-barren" } else { id };
    with_pictures(&t!(id, yields = SLOT), &[&yields]).into_iter().chain(harbours(now, corner)).collect()
}

fn harbours(now: &Moment<'_>, corner: CornerId) -> impl Iterator<Item = Part> {
    now.public.board()[corner].harbours.iter().map(|harbour| {
        Part::Text(
            harbour
                .resource()
                .map_or_else(|| t!("preview-harbour"), |resource| t!("preview-special-harbour", resource)),
        )
    })
}

/// Who would go without a hex's yield.
fn losers(now: &Moment<'_>, hex: HexId, id: &str) -> Vec<Part> {
    let shares = now.public.shares(hex);
    let names = now.sights.names.listed(now.public.order().iter().copied().filter(|&seat| shares[seat] > 0));
    match yield_of(now, hex).filter(|_| !names.is_empty()) {
        _ if now.public.terrain(hex) == Terrain::Sea => said(t!("preview-pirate")),
        Some(lost) => with_pictures(&t!(id, lost = SLOT, names), &[&[lost]]),
        None => said(t!("preview-no-loss")),
    }
}

/// What the previewed building adds to the actor's forecast.
fn forecast_gain(now: &Moment<'_>) -> Vec<Part> {
    let due = |rates: Counters| -> Hand {
        now.public
            .steady_progress(now.actor)
            .forecast(rates)
            .take(TURNS_AHEAD)
            .flat_map(|income| income.cards.cards())
            .collect()
    };
    let more = due(previewed_rates(now, now.actor)).without(due(now.public.rates(now.actor)));
    let id = if more.is_empty() { "preview-no-gain" } else { "preview-gain" };
    with_pictures(&t!(id, count = TURNS_AHEAD, cards = SLOT), &[&[Part::Cards(more)]])
}

/// What every seat would get from the number card that is being weighed.
pub fn weighed_income(now: &Moment<'_>) -> Option<BySeat<Income>> {
    let Some(Action::Card(card)) = now.choices.action else { return None };
    card.number().map(|number| now.public.income(number))
}

/// The same in words, or for the Ace, who would have to discard.
fn weighing(now: &Moment<'_>) -> String {
    let (public, seats) = (now.public, now.public.order().from(now.public.active()));
    if let Some(incomes) = weighed_income(now) {
        let share =
            |seat: Seat| t!("preview-share", name = now.name(seat), cards = income_words(incomes[seat]));
        let shares = in_a_row(seats.filter(|&seat| incomes[seat] != Income::default()).map(share));
        return if shares.is_empty() { t!("preview-no-shares") } else { shares };
    }
    let holding = |seat: Seat| t!("preview-holding", name = now.name(seat), count = public.hand_size(seat));
    let over: Vec<String> = seats.filter(|&seat| public.is_over_limit(seat)).map(holding).collect();
    let (people, names) = (over.len(), listed(over));
    in_a_row([
        if names.is_empty() { t!("preview-no-discards") } else { t!("preview-discards", names, people) },
        t!(if public.is_peaceful() { "preview-ace-peaceful" } else { "preview-ace" }),
    ])
}

fn of_deed(now: &Moment<'_>, deed: Deed) -> Option<Vec<Part>> {
    let (public, seat) = (now.public, now.actor);
    let level = |track: Track, has_crane: bool| {
        let gives = level_gives(track, public.level(seat, track) + 1, public.wins_metropolis(seat, track));
        priced(public.level_cost(seat, track, has_crane), gives.into_iter().take(1).map(Part::Text).collect())
    };
    Some(match deed {
        Deed::Recruit(_) => priced(Knight::COST, said(t!("preview-recruit"))),
        Deed::Wall(_) => {
            priced(WALL_COST, said(t!("preview-wall", count = public.hand_limit(seat) + CARDS_PER_WALL)))
        }
        Deed::Improve { track, .. } => level(track, false),
        Deed::Play(Play::Crane { track, .. }) => level(track, true),
        Deed::Play(Play::Medicine(_)) => {
            with_pictures(&t!("preview-medicine", cost = SLOT), &[&[Part::Cost(MEDICINE_COST)]])
        }
        Deed::Play(Play::Alchemist { red, other }) => {
            let produced = skerry_engine::knights::alchemy(public.rules(), red, other);
            let number = produced.unwrap_or(7);
            let cards = public.income(number)[seat].cards;
            let id = match cards.is_empty() {
                _ if produced.is_none() => "preview-seven",
                true => "preview-no-income",
                false => "preview-income",
            };
            with_pictures(&t!(id, number, cards = SLOT), &[&[Part::Cards(cards)]])
        }
        Deed::Play(Play::Bishop(hex)) => {
            let names = now.sights.names.listed(public.would_be_taxed(hex).iter());
            said(if names.is_empty() { t!("preview-robs-nobody") } else { t!("preview-robs", names) })
        }
        Deed::Play(Play::Merchant(hex)) => said(match public.terrain(hex).resource() {
            Some(resource) => t!("preview-merchant", resource),
            None => t!("preview-idle-merchant"),
        }),
        Deed::Scrap(card) | Deed::Seize(card) => {
            said(t!("preview-card", card, text = progress_text(card, public.rules())))
        }
        Deed::Pillage(at) if public.walls().contains(at) => said(t!("preview-pillage")),
        _ => return None,
    })
}
