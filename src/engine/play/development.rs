//! Buying and playing development cards (B37 to B45, N15 to N19).

use super::state::ROW_LENGTH;
use super::{Phase, State, Then};
use crate::cards::{ByCard, DevCard, Hand, Resource};
use crate::event::{Event, Events, Source};
use crate::moves::{Action, Move};
use crate::piece::Piece;
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::{Development, Scenario};
use crate::seat::{BySeat, Seat};

impl State {
    fn cards_face_down(&self) -> u8 {
        self.deck.values().sum()
    }

    pub(super) fn cards_for_sale(&self) -> u8 {
        self.cards_face_down() + self.row.iter().flatten().count() as u8
    }

    #[inline(never)]
    pub(super) fn has_cards_for_sale(&self) -> bool {
        self.deck != ByCard::default() || self.row[0].is_some()
    }

    pub(super) fn check_buy(&self, seat: Seat) -> Allowed {
        require(self.has_cards_for_sale(), Refusal::DeckEmpty)?;
        let missing = DevCard::COST.without(self.players[seat].hand);
        require(missing.is_empty(), Refusal::CardCost(missing))
    }

    pub(super) fn buy(&mut self, sc: &Scenario, card: DevCard, events: &mut impl Events) {
        let (seat, openly) = (self.turn.active, sc.rules.development == Development::OpenRow);
        if openly {
            self.row[0] = None;
            self.row.rotate_left(1);
        } else {
            self.deck[card] -= 1;
        }
        self.pay_bank(seat, DevCard::COST);
        self.players[seat].cards[card] += 1;
        self.turn.new_cards[card] += 1;
        self.turn.spent = true;
        events.emit(Event::Bought { seat, card: Some(card), openly });
        self.fill_row(sc, Then::Turn, events);
    }

    pub(super) fn fill_row(&mut self, sc: &Scenario, then: Then, events: &mut impl Events) {
        let has_gap = sc.rules.development == Development::OpenRow && self.row[ROW_LENGTH - 1].is_none();
        if has_gap && self.cards_face_down() > 0 {
            self.phase = Phase::Reveal { then };
        } else {
            self.resume(sc, then, events);
        }
    }

    pub(super) fn reveal(&mut self, sc: &Scenario, card: DevCard, events: &mut impl Events) {
        let (Phase::Reveal { then }, Some(gap)) =
            (self.phase, self.row.iter_mut().find(|place| place.is_none()))
        else {
            return;
        };
        *gap = Some(card);
        self.deck[card] -= 1;
        events.emit(Event::Revealed(card));
        self.fill_row(sc, then, events);
    }

    /// Whether the active seat may play a card of this kind, with the right arguments.
    pub(super) fn check_card(&self, sc: &Scenario, card: DevCard) -> Allowed {
        let held = self.players[self.turn.active].cards[card];
        require(held > 0, Refusal::CardNotHeld)?;
        require(card != DevCard::Point, Refusal::PointNotPlayed)?;
        require(held > self.turn.new_cards[card], Refusal::CardJustBought)?;
        require(!self.turn.card_played, Refusal::OneCardATurn)?;
        match card {
            DevCard::Knight if !sc.rules.has_robber() && !sc.rules.soldier_timing => {
                require(!self.turn.spent, Refusal::SoldierTooLate)
            }
            DevCard::Roads => require(self.can_place_route(sc), Refusal::NoFreeRoute),
            DevCard::Plenty => require(!self.bank.is_empty(), Refusal::BankEmpty),
            _ => Ok(()),
        }
    }

    pub(super) fn plenty_size(&self) -> u8 {
        self.bank.total().min(2) as u8
    }

    pub(super) fn check_card_play(&self, sc: &Scenario, mv: Move) -> Allowed {
        self.check_card(sc, mv.action.card_played().ok_or(Refusal::NotDue)?)?;
        if let Action::Monopoly(resource) = mv.action {
            return resource.check_basic();
        }
        let Action::Plenty(cards) = mv.action else { return Ok(()) };
        require(cards.total() == u32::from(self.plenty_size()), Refusal::PlentySize(self.plenty_size()))?;
        require(self.bank.covers(cards), Refusal::BankShort(cards.without(self.bank)))
    }

    pub(super) fn can_place_route(&self, sc: &Scenario) -> bool {
        let seat = self.turn.active;
        [Piece::Road, Piece::Ship].into_iter().any(|piece| {
            self.in_stock(sc, seat, piece) > 0 && !self.route_places(&sc.board, seat, piece).is_empty()
        })
    }

    pub(super) fn list_free_routes(&self, sc: &Scenario, offer: &mut impl FnMut(Action)) {
        for piece in [Piece::Road, Piece::Ship] {
            self.list_places(sc, self.turn.active, piece, &mut |placed| offer(Action::Build(placed)));
        }
    }

    #[inline]
    pub(super) fn list_card_plays(&self, sc: &Scenario, offer: &mut impl FnMut(Action)) {
        // Mostly there is none to play, and one test shows it. Points come last, and no seat holds fewer than it has just bought.
        let playable =
            |cards: &ByCard<u8>| cards.as_array().first_chunk::<{ DevCard::Point as usize }>().copied();
        if (playable(&self.players[self.turn.active].cards) != playable(&self.turn.new_cards))
            & !self.turn.card_played
        {
            self.list_ready_cards(sc, offer);
        }
    }

    #[inline(never)]
    fn list_ready_cards(&self, sc: &Scenario, offer: &mut impl FnMut(Action)) {
        for card in DevCard::ALL.into_iter().filter(|&card| self.check_card(sc, card).is_ok()) {
            match card {
                DevCard::Knight => offer(Action::Knight),
                DevCard::Roads => offer(Action::Roads),
                DevCard::Monopoly => {
                    Resource::BASIC.into_iter().for_each(|resource| offer(Action::Monopoly(resource)))
                }
                DevCard::Plenty => self.bank.each_pair(&mut |cards| offer(Action::Plenty(cards))),
                DevCard::Point => {}
            }
        }
    }

    pub(super) fn play_card(&mut self, sc: &Scenario, Move { seat, action }: Move, events: &mut impl Events) {
        let Some(card) = action.card_played() else { return };
        self.players[seat].cards[card] -= 1;
        self.turn.card_played = true;
        events.emit(Event::CardPlayed { seat, card, openly: sc.rules.development == Development::OpenRow });
        match action {
            Action::Knight => {
                self.players[seat].knights += 1;
                self.judge_largest_army(seat, events);
                if sc.rules.has_robber() { self.begin_robbery(sc) } else { self.demand_discards(sc) }
            }
            Action::Plenty(cards) => {
                self.take_from_bank(seat, cards);
                events.emit(Event::Received { seat, cards, source: Source::Plenty });
            }
            Action::Monopoly(resource) => {
                let taken =
                    BySeat::from_fn(
                        |rival| if rival == seat { 0 } else { self.players[rival].hand[resource] },
                    );
                taken
                    .iter()
                    .for_each(|(rival, &count)| self.hand_over(rival, seat, Hand::of(count, resource)));
                events.emit(Event::Monopolised { seat, resource, taken });
            }
            _ => self.phase = Phase::FreeRoute { last: false },
        }
    }
}
