//! What a move is called.

use skerry_engine::knights::{Deed, Play};
use skerry_engine::{Action, Phase, Placed, Role, View};

use crate::board::Spot;
use crate::t;
use crate::words::{Names, card_name, listed, named, place_name, progress_name, resource_name};

/// On its button.
pub fn label(view: View<'_>, names: &Names, action: Action) -> String {
    let is_paid = view.phase() == Phase::Turn;
    match action {
        _ if let Some(victim) = action.victim() => t!("do-rob", name = names.get(victim)),
        Action::Build(Placed::Settlement(_)) if !is_paid => t!("do-settle"),
        Action::Build(placed) if !is_paid => t!("do-place", piece = placed.piece()),
        Action::Build(placed) => t!("do-build", piece = placed.piece()),
        Action::Knights(deed) => deed_label(view, names, deed),
        Action::Harvest(_) => t!("do-harvest"),
        Action::Robber { .. } => t!("do-robber"),
        Action::Pirate { hex: None, .. } => t!("do-pirate-away"),
        Action::Pirate { .. } => t!("do-pirate"),
        Action::Sail { .. } => t!("do-sail"),
        Action::Chit { from: None, .. } => t!("do-draw-chit"),
        Action::Chit { .. } => t!("do-move-chit"),
        Action::Card(card) => card.number().map_or_else(|| t!("do-ace"), |number| t!("do-number", number)),
        Action::Pick(position) => t!("do-pick", position),
        Action::Shift(position) => t!("do-shift", position),
        Action::Bribe(position, resource) => t!("do-bribe", resource, position),
        Action::Skip => t!("do-stay"),
        Action::Roll => t!("do-roll"),
        Action::Buy => t!("do-buy"),
        Action::End if view.role() == Role::Builder => t!("do-end-building"),
        Action::End => t!("do-end"),
        Action::Discard(cards) => t!("do-discard", cards),
        Action::Bank { rate, give, take } => t!("do-bank", rate, give, take),
        Action::Trade { with, give, take } => t!("do-trade", name = names.get(with), give, take),
        Action::Gold(resource) => t!("take-kind", resource),
        Action::Plenty(cards) => t!("do-plenty", cards),
        Action::Monopoly(resource) => t!("do-monopoly", resource),
        _ if let Some(card) = action.card_played() => t!("do-card", card = card_name(card, view.rules())),
        _ => t!("confirm"),
    }
}

fn deed_label(view: View<'_>, names: &Names, deed: Deed) -> String {
    match deed {
        Deed::Event => t!("do-event"),
        Deed::Draw(track) => t!("do-draw", track),
        Deed::Scrap(_) => t!("do-scrap"),
        Deed::Pillage(_) => t!("do-pillage"),
        Deed::Aqueduct(resource) => t!("take-kind", resource),
        Deed::Wall(_) => t!("do-wall"),
        Deed::Improve { track, .. } => t!("do-improve", track),
        Deed::Recruit(_) => t!("do-recruit"),
        Deed::Activate(_) => t!("do-activate"),
        Deed::Promote(_) => t!("do-promote"),
        Deed::March { to, .. } if view.knight_at(to).is_some() => t!("do-displace"),
        Deed::March { .. } => t!("do-march"),
        Deed::Retreat(_) => t!("do-retreat"),
        Deed::Chase(_) => t!("do-chase"),
        Deed::Play(play) => t!("do-card", card = play.card()),
        Deed::Offer { to, card } => t!("do-offer", name = names.get(to), resource = card),
        Deed::Give(cards) => t!("do-give", cards),
        Deed::Take(cards) => t!("do-take", cards),
        Deed::Seize(_) => t!("do-seize"),
        Deed::Desert(_) => t!("do-desert"),
        Deed::Enlist { strength, .. } => t!("do-enlist", strength),
        Deed::Decline => t!("skip"),
    }
}

/// A move in full, and its place if it has one.
pub fn describe(view: View<'_>, names: &Names, action: Action) -> (String, Option<Spot>) {
    let deed = label(view, names, action);
    let (spot, id) = match action {
        Action::Build(placed) => {
            let place = place_name(view, placed.into());
            return (t!("full-build", piece = placed.piece(), place), Some(placed.into()));
        }
        Action::Harvest(corner) => (Spot::Corner(corner), "full-from-corner"),
        Action::Sail { to, .. } => (Spot::Side(to), "full-to-side"),
        Action::Robber { hex, victim: None } | Action::Pirate { hex: Some(hex), victim: None } => {
            (Spot::Hex(hex), "full-to-hex")
        }
        Action::Robber { hex, .. } | Action::Pirate { hex: Some(hex), .. } => (Spot::Hex(hex), "full-at-hex"),
        Action::Chit { from: Some(hex), .. } => (Spot::Hex(hex), "full-from-hex"),
        Action::Chit { hex, .. } => (Spot::Hex(hex), "full-for-hex"),
        Action::Knights(it) => {
            let spot = place_of(it);
            let details =
                listed(spot.map(|spot| place_name(view, spot)).into_iter().chain(object_of(view, names, it)));
            return (if details.is_empty() { deed } else { t!("full-details", deed, details) }, spot);
        }
        _ => return (deed, None),
    };
    (t!(id, deed, place = place_name(view, spot)), Some(spot))
}

fn place_of(deed: Deed) -> Option<Spot> {
    match deed {
        Deed::Pillage(at)
        | Deed::Wall(at)
        | Deed::Improve { city: Some(at), .. }
        | Deed::Recruit(at)
        | Deed::Activate(at)
        | Deed::Promote(at)
        | Deed::March { to: at, .. }
        | Deed::Retreat(at)
        | Deed::Chase(at)
        | Deed::Desert(at)
        | Deed::Enlist { at, .. }
        | Deed::Play(Play::Engineer(at) | Play::Medicine(at) | Play::Smith(at) | Play::Intrigue(at)) => {
            Some(Spot::Corner(at))
        }
        Deed::Play(Play::Merchant(hex) | Play::Bishop(hex) | Play::Inventor(hex, _)) => Some(Spot::Hex(hex)),
        Deed::Play(Play::Diplomat(side)) => Some(Spot::Side(side)),
        _ => None,
    }
}

/// What else a deed names.
fn object_of(view: View<'_>, names: &Names, deed: Deed) -> Option<String> {
    Some(match deed {
        Deed::Play(Play::Inventor(_, other)) => place_name(view, Spot::Hex(other)),
        Deed::Play(Play::MasterMerchant(seat) | Play::Deserter(seat) | Play::Spy(seat)) => names.get(seat),
        Deed::Play(Play::Fleet(kind) | Play::ResourceMonopoly(kind) | Play::TradeMonopoly(kind)) => {
            resource_name(kind)
        }
        Deed::Play(Play::Crane { track, .. }) => named("track", track),
        Deed::Play(Play::Alchemist { red, other }) => listed([red, other].map(|die| die.to_string())),
        Deed::Scrap(card) | Deed::Seize(card) => progress_name(card),
        _ => return None,
    })
}
