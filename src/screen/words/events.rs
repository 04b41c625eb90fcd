//! Events as plain sentences.

use skerry_engine::board::{HexId, HexSet};
use skerry_engine::knights::News;
use skerry_engine::{DevCard, Event, Role, Seat, Source, View};

use super::places::Map;
use super::realm_events::realm_telling;
use super::telling::{Telling, telling};
use super::{Names, award_name, card_name, in_a_row, listed, message};
use crate::board::Spot;
use crate::t;

/// Tells of events to one reader.
#[derive(Clone, Copy)]
pub struct Teller<'a> {
    names: &'a Names,
    view: View<'a>,
    you: Option<Seat>,
    /// Each hex's number at the time that is told of.
    numbers: [Option<u8>; HexId::LIMIT],
    /// The fog at that time.
    fog: HexSet,
}

/// The seat that an event is about.
pub fn subject(event: Event) -> Option<Seat> {
    use Event::*;
    match event {
        TurnBegan { seat, .. }
        | Built { seat, .. }
        | Sailed { seat, .. }
        | Rolled { seat, .. }
        | NumberPlayed { seat, .. }
        | Received { seat, .. }
        | Discarded { seat, .. }
        | RobberMoved { seat, .. }
        | PirateMoved { seat, .. }
        | Stole { thief: seat, .. }
        | Bought { seat, .. }
        | CardPlayed { seat, .. }
        | Monopolised { seat, .. }
        | Traded { seat, .. }
        | Numbered { seat, .. }
        | Found { seat, .. }
        | Landed { seat, .. }
        | Picked(seat)
        | Shifted { seat, .. }
        | Bribed { seat, .. }
        | Resigned(seat)
        | Skipped(seat) => Some(seat),
        AwardMoved { to, .. } | HarbourmasterMoved { to, .. } => to,
        Knights(news) => realm_subject(news),
        Won { winners, .. } => winners.iter().next(),
        _ => None,
    }
}

/// Who ended a game by giving up, if anyone did.
pub fn resigner(events: &[Event]) -> Option<Seat> {
    if let [.., Event::Resigned(seat), Event::Won { .. }] = events { Some(*seat) } else { None }
}

fn realm_subject(news: News) -> Option<Seat> {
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

impl<'a> Teller<'a> {
    pub fn new(names: &'a Names, view: View<'a>) -> Self {
        let mut numbers = [None; HexId::LIMIT];
        view.board().hexes().for_each(|hex| numbers[hex.index()] = view.number(hex));
        Self { names, view, you: None, numbers, fog: view.fog() }
    }

    /// Goes back to before `event`, so that earlier places are named by the chits that they had then.
    pub fn rewind(&mut self, event: Event) {
        if let Event::Numbered { hex, number, from, .. } = event {
            self.numbers[hex.index()] = None;
            from.inspect(|from| self.numbers[from.index()] = Some(number));
        } else if let Event::Found { hex, .. } = event {
            self.numbers[hex.index()] = None;
            self.fog.insert(hex);
        } else if let Event::Knights(News::Swapped([one, other])) = event {
            self.numbers.swap(one.index(), other.index());
        }
    }

    /// A hex's number at the time that is told of.
    pub fn number(&self, hex: HexId) -> Option<u8> {
        self.numbers[hex.index()]
    }

    /// The same teller, saying "you" for this seat.
    pub fn addressing(self, you: Option<Seat>) -> Self {
        Self { you, ..self }
    }

    fn name(self, seat: Seat) -> String {
        if self.you == Some(seat) { t!("you-as-object") } else { self.names.get(seat) }
    }

    fn card(self, card: DevCard) -> String {
        card_name(card, self.view.rules())
    }

    fn place(self, spot: impl Into<Spot>) -> String {
        let terrain = |hex| (!self.fog.contains(hex)).then(|| self.view.terrain(hex));
        Map { board: self.view.board(), number: &|hex| self.numbers[hex.index()], terrain: &terrain }
            .name(spot.into())
    }

    pub fn tell_all(self, events: impl Iterator<Item = Event>) -> String {
        in_a_row(events.filter_map(|event| self.tell(event)))
    }

    /// `None` for an event that is only seen on the board.
    pub fn tell(self, event: Event) -> Option<String> {
        let (id, mut values) = self.telling(event)?;
        if let Some(seat) = subject(event) {
            let is_you = self.you == Some(seat);
            let who = if is_you { t!("you-as-subject") } else { self.names.get(seat) };
            values.extend([("who", who.into()), ("you", is_you.into())]);
        }
        Some(message(id, values))
    }

    fn award(self, award: String, from: Option<Seat>, to: Option<Seat>) -> Telling {
        match (from, to) {
            (_, None) => telling!("event-award-aside", award),
            (None, _) => telling!("event-award", award),
            (Some(loser), _) => telling!("event-award-taken", award, loser = self.name(loser)),
        }
    }

    fn telling(self, event: Event) -> Option<Telling> {
        let (rules, terrain) = (self.view.rules(), |hex: HexId| self.view.terrain(hex));
        Some(match event {
            Event::TurnBegan { role: Role::Builder, .. } => return None,
            Event::TurnBegan { seat, role: Role::Partner } => {
                telling!("event-partner", name = self.names.get(seat))
            }
            Event::TurnBegan { seat, .. } => telling!("event-turn", name = self.names.get(seat)),
            Event::Built { placed, .. } => {
                telling!("event-built", piece = placed.piece(), place = self.place(placed))
            }
            Event::Sailed { to, .. } => telling!("event-sailed", place = self.place(Spot::Side(to))),
            Event::Rolled { dice: [first, second], .. } => telling!("event-rolled", number = first + second),
            Event::Shuffled => telling!("event-shuffled"),
            Event::NumberPlayed { card, .. } => match card.number() {
                Some(number) => telling!("event-number", number),
                None => telling!("event-ace"),
            },
            Event::Blocked(hex) => telling!("event-blocked", place = self.place(Spot::Hex(hex))),
            Event::Shortage(resource) => telling!("event-shortage", resource),
            Event::Received { cards, source, .. } => {
                let id = match source {
                    Source::Start => "event-first-cards",
                    Source::Production => "event-produced",
                    Source::Gold => "event-gold",
                    Source::Fog => "event-reward",
                    Source::Aqueduct => "event-aqueduct",
                    Source::Bribes => "event-bribes",
                    _ => "event-took",
                };
                telling!(id, cards)
            }
            Event::Discarded { cards, .. } => telling!("event-discarded", cards),
            Event::RobberMoved { hex, .. } => telling!("event-robber", place = self.place(Spot::Hex(hex))),
            Event::PirateMoved { hex: Some(hex), .. } => {
                telling!("event-pirate", place = self.place(Spot::Hex(hex)))
            }
            Event::PirateMoved { hex: None, .. } => telling!("event-pirate-gone"),
            Event::Stole { victim, card: Some(resource), .. } => {
                telling!("event-stole", resource, victim = self.name(victim))
            }
            Event::Stole { victim, .. } => telling!("event-stole-unseen", victim = self.name(victim)),
            Event::Bought { card: Some(card), .. } => telling!("event-bought", card = self.card(card)),
            Event::Bought { .. } => telling!("event-bought-unseen"),
            Event::Revealed(card) => telling!("event-revealed", card = self.card(card)),
            Event::CardPlayed { card, .. } => telling!("event-played", card = self.card(card)),
            Event::Monopolised { resource, taken, .. } => {
                let loss = |(seat, count): (Seat, u8)| {
                    t!("monopoly-loss", count, resource, victim = self.name(seat))
                };
                let losses = listed(taken.into_iter().filter(|&(_, count)| count > 0).map(loss));
                telling!(
                    if losses.is_empty() { "event-monopoly-void" } else { "event-monopoly" },
                    resource,
                    losses
                )
            }
            Event::Traded { with: Some(rival), gave, took, .. } => {
                telling!("event-traded", rival = self.name(rival), gave, took)
            }
            Event::Traded { gave, took, .. } => telling!("event-bank", gave, took),
            Event::Numbered { hex, number, from: None, .. } => {
                telling!("event-chit", number, terrain = terrain(hex))
            }
            Event::Numbered { hex, number, from: Some(from), .. } => {
                telling!("event-chit-moved", number, old = terrain(from), terrain = terrain(hex))
            }
            Event::AwardMoved { award, from, to } => self.award(award_name(award, rules), from, to),
            Event::HarbourmasterMoved { from, to } => self.award(t!("award-harbourmaster"), from, to),
            Event::Found { terrain, number: Some(number), .. } => telling!("event-found", terrain, number),
            Event::Found { terrain, .. } => telling!("event-found-barren", terrain),
            Event::Landed { points, .. } => telling!("event-landed", count = points),
            Event::Picked(_) => telling!("event-picked"),
            Event::AuctionOpened { positions, acting } => {
                let pick = |&seat: &Seat| {
                    t!("auction-pick", name = self.names.get(seat), position = positions[seat])
                };
                telling!("event-picks", picks = listed(acting.iter().map(pick)))
            }
            Event::Shifted { position, .. } => telling!("event-shifted", position),
            Event::Bribed { position, card, .. } => telling!("event-bribed", resource = card, position),
            Event::Resigned(_) => telling!("event-resigned"),
            Event::Skipped(_) => telling!("event-stayed"),
            Event::Seated(order) => {
                telling!("event-seated", names = self.names.listed(order.iter().copied()))
            }
            Event::Won { winners, deadlock } => {
                telling!(
                    if deadlock { "event-deadlock" } else { "event-won" },
                    names = self.names.listed(winners),
                    people = winners.len()
                )
            }
            Event::Knights(news) => {
                realm_telling(news, self.you, &|seat| self.name(seat), &|spot| self.place(spot))?
            }
            _ => return None,
        })
    }
}
