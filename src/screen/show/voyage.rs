//! What a scenario and Harbourmaster add to the words for a move and for the board.

use skerry_engine::board::{HexSet, Terrain};
use skerry_engine::{Placed, Region, Role, Seat, View};

use super::atoms::{Art, Part};
use crate::board::Spot;
use crate::moment::Moment;
use crate::t;
use crate::words::{listed, named, place_name};

fn bonus_gain(view: View<'_>, seat: Seat, placed: Placed) -> Option<String> {
    let (Placed::Settlement(corner) | Placed::City(corner)) = placed else { return None };
    Some(view.bonus_at(seat, corner)).filter(|&count| count > 0).map(|count| t!("preview-bonus", count))
}

fn harbour_gain(view: View<'_>, placed: Placed) -> Option<(u8, String)> {
    let (Placed::Settlement(corner) | Placed::City(corner)) = placed else { return None };
    let count = view.shares_gained(placed.piece());
    (view.rules().harbourmaster && !view.board()[corner].harbours.is_empty())
        .then(|| (count, t!("preview-harbour-points", count)))
}

/// A home, or a hex out of the fog.
fn other_gain(view: View<'_>, seat: Seat, placed: Placed) -> Option<String> {
    let corner = match placed {
        Placed::Road(side) | Placed::Ship(side) => return view.would_lift(side).map(|_| t!("preview-fog")),
        Placed::Settlement(corner) | Placed::City(corner) => corner,
    };
    let chart = view.chart();
    let is_a_choice = |(region, land): (Region, HexSet)| {
        chart.region_of(&view.board()[corner].hexes) == Some(region)
            && !view.has_settled(seat, region)
            && !(chart.start - view.board().corners_of(land)).is_empty()
    };
    let makes_a_home =
        view.role() == Role::Opening && view.rules().island_bonus > 0 && chart.lettered().any(is_a_choice);
    makes_a_home.then(|| t!("preview-home"))
}

/// What a piece would bring besides its usual worth, in words.
pub(super) fn scenario_gain(view: View<'_>, seat: Seat, placed: Placed) -> Option<String> {
    let harbour = harbour_gain(view, placed).map(|(_, words)| words);
    let gains = [bonus_gain(view, seat, placed), harbour, other_gain(view, seat, placed)];
    gains.into_iter().flatten().reduce(|all, gain| format!("{all} {gain}"))
}

/// The same round a preview. The bonus comes first, as a narrow screen cuts the line's end.
pub(super) fn with_scenario_gain(view: View<'_>, seat: Seat, placed: Placed, usual: Vec<Part>) -> Vec<Part> {
    let harbour = harbour_gain(view, placed).map(|(count, words)| {
        [Part::Echo(format!("+{count}")), Part::Art(Art::Icon("anchor")), Part::Spoken(words)]
    });
    let [bonus, other] = [bonus_gain, other_gain].map(|gain| gain(view, seat, placed).map(Part::Text));
    bonus.into_iter().chain(usual).chain(harbour.into_iter().flatten()).chain(other).collect()
}

/// A sentence for each region: its land, and whose home and whose bonus it is.
pub(super) fn regions_in_words(now: &Moment<'_>) -> Vec<String> {
    let (view, names, bonus) = (now.public, &now.sights.names, now.public.rules().island_bonus);
    let region = |(region, land): (Region, HexSet)| {
        let seats = |holds: &dyn Fn(Seat) -> bool| {
            names.listed(view.order().iter().copied().filter(|&seat| holds(seat)))
        };
        let facts = [
            ("words-home-of", seats(&|seat| view.is_home(seat, region))),
            ("words-bonus-of", seats(&|seat| view.has_settled(seat, region) && !view.is_home(seat, region))),
            (
                "words-bonus-for",
                seats(&|seat| !view.has_settled(seat, region) && view.role() != Role::Opening),
            ),
        ];
        let facts = facts
            .into_iter()
            .filter(|(_, names)| !names.is_empty())
            .map(|(id, names)| t!(id, names, count = bonus));
        let hexes = listed(land.iter().map(|hex| place_name(view, Spot::Hex(hex))));
        [hexes].into_iter().chain(facts).collect::<Vec<_>>().join("; ")
    };
    view.chart().lettered().filter(|_| bonus > 0).map(region).collect()
}

/// "hills × 2, gold × 1 and sea × 2". `None` once no fog is left.
pub(super) fn hidden_terrain(view: View<'_>) -> Option<String> {
    let counts =
        Terrain::ALL.map(|terrain| (terrain, view.fog_terrain().filter(|&it| it == terrain).count()));
    let kinds = counts.into_iter().filter(|&(_, count)| count > 0);
    (!view.fog().is_empty()).then(|| {
        listed(kinds.map(|(terrain, count)| t!("count-terrain", count, terrain = named("terrain", terrain))))
    })
}
