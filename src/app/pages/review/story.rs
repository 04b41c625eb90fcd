//! Why the winner won, and what happened at each turning point, in words.

use std::ops::Range;

use skerry_engine::knights::News;
use skerry_engine::{Arrange, BySeat, Event, Phase, Placed, Seat, View};
use skerry_review::coach::{Edge, Report, TurningPoint, edges};
use skerry_screen::show::dock::point_sources;
use skerry_screen::t;
use skerry_screen::words::{Teller, in_a_row, listed, resigner};

use super::past::Past;

/// Accuracies this near are as good as alike.
const ALIKE: u8 = 3;
/// The weight of a roll, which alone explains nothing.
const ROLL: u8 = 1;

/// Who won and with what, and where the cards for it came from. With `reports`, also how well they played.
pub fn verdict(past: &Past, reports: Option<&BySeat<Report>>) -> String {
    let (timeline, state) = (&past.timeline, past.timeline.state(past.timeline.last()));
    let view = state.view(timeline.scenario(), None);
    let Phase::Over { winners, deadlock } = view.phase() else { return t!("review-still-on") };
    if let Some(quitter) = resigner(timeline.events()) {
        return t!(
            "review-resigned",
            name = past.names.get(quitter),
            turn = past.turn_at(timeline.last()),
            names = past.names.listed(winners)
        );
    }
    let Some(winner) = winners.iter().next().filter(|_| !deadlock) else {
        return t!("review-deadlock", names = past.names.listed(winners), count = winners.len());
    };
    let (name, sources) =
        (past.names.get(winner), listed(point_sources(view, winner).into_iter().map(|it| it.label)));
    let result = t!(
        "review-won-with",
        name = &name,
        turn = past.turn_at(timeline.last()),
        count = view.score(winner).total,
        sources
    );
    let (first, is_duel) = (edges(timeline, winner).first().copied(), past.seats.len() == 2);
    let id = first.map_or("review-edge-none", |(edge, _)| match edge {
        Edge::Buildings => "review-edge-buildings",
        Edge::Dice => "review-edge-dice",
        Edge::Robber => "review-edge-robber",
        Edge::Cards => "review-edge-cards",
        Edge::Trading => "review-edge-trading",
    });
    let edge = t!(id, name = &name, count = first.map_or(0, |(_, cards)| cards), duel = is_duel);
    in_a_row([result, edge].into_iter().chain(reports.and_then(|reports| play(past, winner, reports))))
}

fn play(past: &Past, winner: Seat, reports: &BySeat<Report>) -> Option<String> {
    let rivals = past.seats.iter().filter(|&&seat| seat != winner);
    let (best, rival) =
        rivals.filter_map(|&seat| Some((reports[seat].accuracy?, seat))).max_by_key(|&(best, _)| best)?;
    let own = reports[winner].accuracy?;
    let id = match own.abs_diff(best) < ALIKE {
        true => "review-play-alike",
        false if own > best => "review-play-better",
        false => "review-play-worse",
    };
    Some(t!(id, name = past.names.get(winner), rival = past.names.get(rival), own, best))
}

/// How much an event is likely to have moved the chances.
fn weight(event: Event) -> u8 {
    match event {
        Event::Won { .. } => 9,
        Event::AwardMoved { .. } | Event::HarbourmasterMoved { .. } | Event::Landed { .. } => 8,
        Event::Knights(News::Metropolis { .. } | News::Pillaged { .. } | News::Defended(_)) => 8,
        Event::Monopolised { .. } => 7,
        Event::Built { placed: Placed::Settlement(_) | Placed::City(_), .. } => 6,
        Event::Discarded { .. } | Event::Knights(News::Played { .. } | News::Improved { .. }) => 5,
        Event::Bought { .. } | Event::Traded { with: Some(_), .. } | Event::Stole { .. } => 4,
        Event::Received { cards, .. } if cards.total() > 1 => 3,
        Event::Built { .. } | Event::RobberMoved { .. } | Event::Received { .. } => 2,
        Event::Rolled { .. } | Event::NumberPlayed { .. } => ROLL,
        _ => 0,
    }
}

/// Whether an event could be why a seat's chance rose. Its own losses and others' gains are not.
fn could_help(event: Event, seat: Seat, view: View<'_>) -> bool {
    match event {
        Event::Received { seat: gainer, .. }
        | Event::Built { seat: gainer, .. }
        | Event::Bought { seat: gainer, .. }
        | Event::Landed { seat: gainer, .. }
        | Event::Knights(News::Improved { seat: gainer, .. }) => gainer == seat,
        Event::Traded { seat: trader, with, .. } => trader == seat || with == Some(seat),
        Event::Discarded { seat: loser, .. } | Event::Stole { victim: loser, .. } => loser != seat,
        Event::RobberMoved { hex, .. } => view.shares(hex)[seat] == 0,
        _ => true,
    }
}

/// The two weightiest events of the turn in their order, and the position that the later of them led to.
pub fn what_happened(past: &Past, point: &TurningPoint) -> (String, usize) {
    let (timeline, Range { start, end }) = (&past.timeline, point.moves.clone());
    let states = [start, end].map(|position| timeline.state(position));
    let [before, after] = states.each_ref().map(|state| state.view(timeline.scenario(), None));
    let events = (start + 1..=end)
        .flat_map(|position| past.events_into(position).into_iter().map(move |event| (position, event)));
    let mut events: Vec<(usize, (usize, Event))> = events
        .filter(|&(_, event)| weight(event) > 0 && could_help(event, point.seat, after))
        .enumerate()
        .collect();
    events.arrange_by_key(|&(_, (_, event))| u8::MAX - weight(event));
    events.truncate(2);
    events.arrange_by_key(|&(place, _)| place);
    let (positions, events): (Vec<usize>, Vec<Event>) = events.into_iter().map(|(_, event)| event).unzip();

    let (mover, is_idle) = (before.active(), events.iter().all(|&event| weight(event) <= ROLL));
    let has_stalled = is_idle && mover != point.seat && after.score(mover).total <= before.score(mover).total;
    let told = Teller::new(&past.names, after).tell_all(events.into_iter());
    let stalled = has_stalled.then(|| t!("review-stalled", name = past.names.get(mover)));
    (
        in_a_row(Some(told).filter(|told| !told.is_empty()).into_iter().chain(stalled)),
        positions.last().copied().unwrap_or(start),
    )
}
