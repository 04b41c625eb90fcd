//! Counting cards, as a person could.

use std::ops::Range;

use skerry_engine::knights::{News, Play};
use skerry_engine::{BySeat, DevCard, Event, Events, Hand, Placed, Resource, Role, Seat};

use crate::holding::Holding;
use crate::trade::Terms;

/// A hand as far as it is known: the expected count of each kind of card.
pub(crate) type Tally = [f32; 8];

const RESOURCES: Range<usize> = 0..5;
const COMMODITIES: Range<usize> = 5..8;
const ANY: Range<usize> = 0..8;

/// What a seat remembers of a game. Collect it from `Game::events(Some(seat))`, or [`Events::emit`] each event to
/// it as that seat saw it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    pub(crate) tallies: BySeat<Tally>,
    /// How many ordinary turns each seat has begun.
    pub(crate) turns: BySeat<u32>,
    pub(crate) holdings: BySeat<Holding>,
    /// How many trades each seat has had in its own turn without giving more cards than it got, less those that it
    /// has granted in others'.
    pub(crate) favours: BySeat<i32>,
    /// Whose turn it is, if cards can be played in it.
    turn_of: Option<Seat>,
    is_set_up: bool,
    free_routes: u8,
    /// The progress card that was played last, or the Commercial Harbour once an offer is made.
    play: Option<Play>,
    /// Who played it.
    active: Option<Seat>,
}

impl Memory {
    fn gain(&mut self, seat: Seat, cards: Hand) {
        cards.kinds().for_each(|(kind, count)| self.tallies[seat][kind as usize] += f32::from(count));
    }

    /// Whoever pays more of a kind than was expected must have held less of the others.
    fn lose(&mut self, seat: Seat, cards: Hand) {
        let tally = &mut self.tallies[seat];
        let left = tally.iter().sum::<f32>() - cards.total() as f32;
        for kind in Resource::ALL {
            tally[kind as usize] = (tally[kind as usize] - f32::from(cards[kind])).max(0.0);
        }
        scale_to(tally, left);
    }

    fn hand_over(&mut self, from: Seat, to: Seat, cards: Hand) {
        self.lose(from, cards);
        self.gain(to, cards);
    }

    /// One card changes hands, known only to be among `kinds`.
    fn steal_unseen(&mut self, thief: Seat, victim: Seat, kinds: Range<usize>) {
        let mut card = Tally::default();
        kinds.for_each(|kind| card[kind] = self.tallies[victim][kind]);
        scale_to(&mut card, 1.0);
        for (kind, share) in card.into_iter().enumerate() {
            self.tallies[victim][kind] = (self.tallies[victim][kind] - share).max(0.0);
            self.tallies[thief][kind] += share;
        }
    }

    fn pay_for(&mut self, seat: Seat, placed: Placed) {
        if self.free_routes > 0 && matches!(placed, Placed::Road(_) | Placed::Ship(_)) {
            self.free_routes -= 1;
        } else if self.is_set_up {
            self.lose(seat, placed.piece().cost());
        }
    }

    fn monopolise(&mut self, seat: Seat, resource: Resource, taken: BySeat<u8>) {
        for rival in Seat::ALL.into_iter().filter(|&rival| rival != seat) {
            self.hand_over(rival, seat, Hand::of(taken[rival], resource));
            // A progress card takes only so many, and whoever gave that many may have more.
            if self.play.is_none() || taken[rival] < 2 - u8::from(resource.is_commodity()) {
                self.rule_out(rival, resource as usize..resource as usize + 1);
            }
        }
    }

    fn rule_out(&mut self, seat: Seat, kinds: Range<usize>) {
        let tally = &mut self.tallies[seat];
        let total = tally.iter().sum();
        tally[kinds].fill(0.0);
        scale_to(tally, total);
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Event { .. } => self.is_set_up = true,
            News::Paid { seat, cards } => self.lose(seat, cards),
            News::Played { seat, play } => {
                (self.active, self.play) = (Some(seat), Some(play));
                self.free_routes = if play == Play::Roads { 2 } else { 0 };
            }
            News::Removed { seat, .. } => self.free_routes = (self.active == Some(seat)).into(),
            News::Declined(_) => self.free_routes = 0,
            News::Offered { to, void: true, .. } => self.rule_out(to, COMMODITIES),
            News::Offered { .. } => self.play = Some(Play::Harbour),
            News::Passed { from, to, cards: Some(cards), .. } => self.hand_over(from, to, cards),
            News::Passed { from, to, count, .. } => {
                let kinds = match self.play {
                    Some(Play::Harbour) if self.active == Some(from) => RESOURCES,
                    Some(Play::Harbour) => COMMODITIES,
                    _ => ANY,
                };
                (0..count).for_each(|_| self.steal_unseen(to, from, kinds.clone()));
            }
            _ => {}
        }
    }
}

pub(crate) fn scale_to(tally: &mut Tally, total: f32) {
    let factor = total.max(0.0) / tally.iter().sum::<f32>().max(1e-6);
    tally.iter_mut().for_each(|count| *count *= factor);
}

impl Events for Memory {
    fn emit(&mut self, event: Event) {
        match event {
            Event::TurnBegan { seat, role } => {
                (self.is_set_up, self.free_routes) = (true, 0);
                self.turns[seat] += u32::from(role == Role::Lead);
                if let Some(last) =
                    std::mem::replace(&mut self.turn_of, (role != Role::Builder).then_some(seat))
                {
                    self.holdings[last].end_turn();
                }
            }
            // A game that starts from a position has no set-up.
            Event::Rolled { .. } | Event::NumberPlayed { .. } => self.is_set_up = true,
            Event::Received { seat, cards, .. } => self.gain(seat, cards),
            Event::Discarded { seat, cards } => self.lose(seat, cards),
            Event::Built { seat, placed } => self.pay_for(seat, placed),
            Event::Bought { seat, .. } => {
                self.lose(seat, DevCard::COST);
                self.holdings[seat].buy();
            }
            Event::CardPlayed { seat, card, .. } => {
                self.holdings[seat].play();
                self.free_routes = if card == DevCard::Roads { 2 } else { 0 };
            }
            Event::Stole { thief, victim, card: None } => self.steal_unseen(thief, victim, ANY),
            Event::Stole { thief, victim, card: Some(card) } => {
                self.hand_over(victim, thief, Hand::of(1, card))
            }
            Event::Knights(news) => self.hear(news),
            Event::Monopolised { seat, resource, taken } => self.monopolise(seat, resource, taken),
            Event::Traded { seat, with, gave, took } => {
                self.lose(seat, gave);
                self.gain(seat, took);
                if let Some(rival) = with {
                    self.lose(rival, took);
                    self.gain(rival, gave);
                    let favour = i32::from(Terms { give: gave, take: took }.favours_active());
                    self.favours[seat] += favour;
                    self.favours[rival] -= favour;
                }
            }
            _ => {}
        }
    }
}

impl FromIterator<Event> for Memory {
    fn from_iter<I: IntoIterator<Item = Event>>(events: I) -> Self {
        let mut memory = Self::default();
        events.into_iter().for_each(|event| memory.emit(event));
        memory
    }
}
