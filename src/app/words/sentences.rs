//! Events as plain sentences.

use skerry_engine::board::HexId;
use skerry_engine::knights::News;
use skerry_engine::{DevCard, Event, Role, Seat, Source, View};

use super::places::{Map, name_on};
use super::{Names, award_name, card_name, listed};
use crate::board::Spot;
use crate::expansion::installed;

/// Tells of events to one reader.
#[derive(Clone, Copy)]
pub struct Teller<'a> {
    names: &'a Names,
    view: View<'a>,
    you: Option<Seat>,
    /// Each hex's number at the time that is told of.
    numbers: [Option<u8>; HexId::LIMIT],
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
        | Picked(seat)
        | Shifted { seat, .. }
        | Bribed { seat, .. }
        | Skipped(seat) => Some(seat),
        AwardMoved { to, .. } => to,
        Knights(news) => (installed()?.subject)(news),
        Won { winners, .. } => winners.iter().next(),
        _ => None,
    }
}

impl<'a> Teller<'a> {
    pub fn new(names: &'a Names, view: View<'a>) -> Self {
        let mut numbers = [None; HexId::LIMIT];
        view.board().hexes().for_each(|hex| numbers[hex.index()] = view.number(hex));
        Self { names, view, you: None, numbers }
    }

    /// Goes back to before `event`, so that earlier places are named by the chits that they had then.
    pub fn rewind(&mut self, event: Event) {
        if let Event::Numbered { hex, number, from, .. } = event {
            self.numbers[hex.index()] = None;
            from.inspect(|from| self.numbers[from.index()] = Some(number));
        } else if let Event::Knights(News::Swapped([one, other])) = event {
            self.numbers.swap(one.index(), other.index());
        }
    }

    /// The same teller, saying "you" for this seat.
    pub fn addressing(self, you: Option<Seat>) -> Self {
        Self { you, ..self }
    }

    pub(super) fn said_of(self, seat: Seat, deed: &str) -> String {
        if self.you == Some(seat) {
            format!("You {deed}")
        } else {
            format!("{} {deed}", self.names.get(seat))
        }
    }

    pub(super) fn name(self, seat: Seat) -> String {
        if self.you == Some(seat) { "you".into() } else { self.names.get(seat) }
    }

    pub(super) fn whose(self, seat: Seat) -> String {
        if self.you == Some(seat) { "your".into() } else { format!("{}'s", self.names.get(seat)) }
    }

    fn card(self, card: DevCard) -> &'static str {
        card_name(card, self.view.rules())
    }

    pub(super) fn place(self, spot: impl Into<Spot>) -> String {
        name_on(Map { board: self.view.board(), number: &|hex| self.numbers[hex.index()] }, spot.into())
    }

    pub fn tell_all(self, events: impl Iterator<Item = Event>) -> String {
        events.filter_map(|event| self.tell(event)).collect::<Vec<_>>().join(" ")
    }

    /// `None` for an event that is only seen on the board.
    pub fn tell(self, event: Event) -> Option<String> {
        let sentence = match (self.deed(event), subject(event)) {
            (Some(deed), Some(seat)) => self.said_of(seat, &deed),
            _ => self.happening(event)?,
        };
        Some(sentence + ".")
    }

    /// What the event's subject did.
    fn deed(self, event: Event) -> Option<String> {
        Some(match event {
            Event::Built { placed, .. } => {
                format!("built a {} on the {}", placed.piece(), self.place(placed))
            }
            Event::Sailed { to, .. } => format!("moved a ship to the {}", self.place(Spot::Side(to))),
            Event::Rolled { dice: [first, second], .. } => format!("rolled {}", first + second),
            Event::NumberPlayed { card, .. } => {
                card.number().map_or("played the Ace".into(), |number| format!("played the {number}"))
            }
            Event::Received { cards, source, .. } => match source {
                Source::Start => format!("began with {cards}"),
                Source::Production => format!("got {cards}"),
                Source::Gold => format!("took {cards} for a gold field"),
                Source::Aqueduct => format!("took {cards} by the Aqueduct"),
                Source::Bribes => format!("collected {cards} in bribes"),
                _ => format!("took {cards} from the bank"),
            },
            Event::Discarded { cards, .. } => format!("discarded {cards}"),
            Event::RobberMoved { hex, .. } => format!("moved the robber to {}", self.place(Spot::Hex(hex))),
            Event::PirateMoved { hex: Some(hex), .. } => {
                format!("moved the pirate to {}", self.place(Spot::Hex(hex)))
            }
            Event::PirateMoved { hex: None, .. } => "sent the pirate off the map".into(),
            Event::Stole { victim, card, .. } => {
                format!(
                    "stole {} from {}",
                    card.map_or("a card".into(), |card| format!("1 {card}")),
                    self.name(victim)
                )
            }
            Event::Bought { card, .. } => {
                format!("bought a {} card", card.map_or("development", |card| self.card(card)))
            }
            Event::CardPlayed { card, .. } => format!("played a {} card", self.card(card)),
            Event::Monopolised { resource, taken, .. } => {
                let losses = taken.into_iter().filter(|&(_, count)| count > 0);
                match listed(
                    losses.map(|(seat, count)| format!("{count} {resource} from {}", self.name(seat))),
                ) {
                    none if none.is_empty() => format!("named {resource}, and nobody had any"),
                    losses => format!("took {losses}"),
                }
            }
            Event::Traded { with, gave, took, .. } => {
                format!("gave {} {gave} for {took}", with.map_or("the bank".into(), |rival| self.name(rival)))
            }
            Event::Numbered { hex, number, from, .. } => {
                let terrain = |hex: HexId| self.view.board()[hex].terrain;
                match from {
                    None => format!("drew the {number} for the new {}", terrain(hex)),
                    Some(from) => format!(
                        "moved the {number} from the main island's {} to the new {}",
                        terrain(from),
                        terrain(hex)
                    ),
                }
            }
            Event::AwardMoved { award, from, to: Some(_) } => {
                let loser = from.map(|seat| format!(" from {}", self.name(seat))).unwrap_or_default();
                format!("took the {}{loser}", award_name(award, self.view.rules()))
            }
            Event::Picked(_) => "picked a position".into(),
            Event::Shifted { position, .. } => format!("moved to position {position}"),
            Event::Bribed { position, card, .. } => format!("put 1 {card} on position {position}"),
            Event::Skipped(_) => "stayed".into(),
            _ => return None,
        })
    }

    fn happening(self, event: Event) -> Option<String> {
        let everyone = |seats: &mut dyn Iterator<Item = Seat>| listed(seats.map(|seat| self.names.get(seat)));
        Some(match event {
            Event::TurnBegan { seat, role: Role::Partner } => {
                format!("{} plays as the partner", self.names.get(seat))
            }
            Event::TurnBegan { role: Role::Builder, .. } => return None,
            Event::TurnBegan { seat, .. } => format!("{}'s turn", self.names.get(seat)),
            Event::Knights(news) => (installed()?.tell)(self, news)?,
            Event::Shuffled => "The dice deck was shuffled".into(),
            Event::Blocked(hex) => format!("The robber blocked {}", self.place(Spot::Hex(hex))),
            Event::Shortage(resource) => format!("The bank ran short of {resource}"),
            Event::Revealed(card) => format!("A {} card joined the row", self.card(card)),
            Event::AwardMoved { award, .. } => {
                format!("The {} was set aside", award_name(award, self.view.rules()))
            }
            Event::AuctionOpened { positions, acting } => format!(
                "The picks: {}",
                listed(acting.iter().map(|&seat| format!("{} on {}", self.names.get(seat), positions[seat])))
            ),
            Event::Seated(order) => format!("The order of play is {}", everyone(&mut order.iter().copied())),
            Event::Won { winners, deadlock: true } => {
                format!(
                    "Nobody has gained a point for 100 rounds, so the game goes to {}",
                    everyone(&mut winners.iter())
                )
            }
            Event::Won { winners, .. } => format!("{} won the game", everyone(&mut winners.iter())),
            _ => return None,
        })
    }
}
