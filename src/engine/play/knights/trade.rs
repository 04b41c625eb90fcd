//! The trade cards, and the rates that the expansion adds (CK18, CK45, CK48 to CK50).

use enumset::EnumSet;

use super::{ABILITY_LEVEL, Deed, News, Play, Progress, Step, Track};
use crate::board::{Board, HexId, HexSet, Terrain};
use crate::cards::{Hand, Resource};
use crate::event::{Event, Events};
use crate::moves::Action;
use crate::play::{Phase, State};
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::Scenario;
use crate::seat::{BySeat, Seat};

/// The cards that a Master Merchant takes, and that a Wedding's guest gives.
const GIFT: u32 = 2;

impl State {
    /// The kinds that a seat trades at 2:1 by the merchant, a Merchant Fleet or the Merchant Guild.
    pub(in crate::play) fn bargains(&self, seat: Seat) -> EnumSet<Resource> {
        let merchant = self.realm.merchant.filter(|&(holder, _)| holder == seat);
        let mut kinds: EnumSet<Resource> =
            merchant.and_then(|(_, hex)| self.terrain(hex).resource()).into_iter().collect();
        if seat == self.turn.active {
            kinds |= self.realm.fleet;
        }
        if self.house(seat).levels[Track::Trade] >= ABILITY_LEVEL {
            kinds.extend(Resource::COMMODITIES);
        }
        kinds
    }

    /// The trades at 2:1 that no harbour has listed.
    pub(super) fn list_bargains(&self, seat: Seat, offer: &mut dyn FnMut(Action)) {
        for give in self.bargains(seat) {
            if self.players[seat].hand[give] >= 2 && !self.has_harbour_rate(seat, 2, give) {
                let takes = self.bank.kinds().filter(|&(take, _)| take != give);
                takes.for_each(|(take, _)| offer(Action::Bank { rate: 2, give, take }));
            }
        }
    }

    fn markets(&self, board: &Board) -> HexSet {
        let is_near =
            |hex: HexId| !(board[hex].corners & self.players[self.turn.active].buildings).is_empty();
        self.ground.land.iter().filter(|&hex| self.terrain(hex) != Terrain::Gold && is_near(hex)).collect()
    }

    pub(super) fn check_commerce(&self, sc: &Scenario, play: Play) -> Allowed {
        match play {
            Play::MasterMerchant(victim) => {
                require(self.richer_rivals().contains(victim), Refusal::NotRicher)
            }
            Play::Merchant(hex) => {
                require(self.terrain(hex) != Terrain::Gold, Refusal::MerchantOnGold)?;
                require(self.markets(&sc.board).contains(hex), Refusal::MerchantAway)
            }
            Play::ResourceMonopoly(kind) => kind.check_basic(),
            Play::TradeMonopoly(kind) => require(kind.is_commodity(), Refusal::NotACommodity),
            _ => Ok(()),
        }
    }

    pub(super) fn list_commerce(&self, sc: &Scenario, card: Progress, offer: &mut dyn FnMut(Play)) {
        match card {
            Progress::Harbour => offer(Play::Harbour),
            Progress::MasterMerchant => self.richer_rivals().iter().map(Play::MasterMerchant).for_each(offer),
            Progress::Merchant => self.markets(&sc.board).iter().map(Play::Merchant).for_each(offer),
            Progress::Fleet => Resource::ALL.into_iter().map(Play::Fleet).for_each(offer),
            Progress::ResourceMonopoly => {
                Resource::BASIC.into_iter().map(Play::ResourceMonopoly).for_each(offer)
            }
            _ => Resource::COMMODITIES.into_iter().map(Play::TradeMonopoly).for_each(offer),
        }
    }

    pub(super) fn play_commerce(&mut self, play: Play, events: &mut impl Events) {
        let seat = self.turn.active;
        match play {
            Play::Harbour => (self.order.set() - seat).iter().for_each(|rival| self.realm.offers[rival] += 1),
            Play::MasterMerchant(victim) if self.gift_size(victim) > 0 => {
                self.phase = Phase::Knights(Step::Dues { victim });
            }
            Play::Merchant(hex) => {
                let from = self.realm.merchant.replace((seat, hex)).map(|(holder, _)| holder);
                events.emit(News::MerchantMoved { seat, hex, from }.into());
            }
            Play::Fleet(kind) => self.realm.fleet |= kind,
            Play::ResourceMonopoly(resource) | Play::TradeMonopoly(resource) => {
                let most = if resource.is_commodity() { 1 } else { 2 };
                let mut taken = BySeat::default();
                for rival in self.order.set() - seat {
                    taken[rival] = self.players[rival].hand[resource].min(most);
                    self.hand_over(rival, seat, Hand::of(taken[rival], resource));
                }
                events.emit(Event::Monopolised { seat, resource, taken });
            }
            _ => {}
        }
    }

    pub(super) fn gift_size(&self, giver: Seat) -> u8 {
        self.players[giver].hand.total().min(GIFT) as u8
    }

    pub(super) fn check_gift(&self, giver: Seat, cards: Hand) -> Allowed {
        if matches!(self.phase, Phase::Knights(Step::Harbour { .. })) {
            require(cards.total() == 1 && cards.resources().is_empty(), Refusal::OneCommodity)?;
        } else {
            require(
                cards.total() == u32::from(self.gift_size(giver)),
                Refusal::GiftSize(self.gift_size(giver)),
            )?;
        }
        self.check_price(giver, cards, Refusal::NotToGive)
    }

    pub(super) fn list_gifts(&self, giver: Seat, offer: &mut dyn FnMut(Hand)) {
        let hand = self.players[giver].hand;
        if matches!(self.phase, Phase::Knights(Step::Harbour { .. })) {
            hand.without(hand.resources()).kinds().for_each(|(kind, _)| offer(Hand::of(1, kind)));
        } else {
            hand.each_pair(offer);
        }
    }

    pub(super) fn pass(&mut self, from: Seat, to: Seat, cards: Hand, events: &mut impl Events) {
        self.hand_over(from, to, cards);
        events.emit(News::Passed { from, to, count: cards.total() as u8, cards: Some(cards) }.into());
    }

    pub(super) fn check_offer(&self, to: Seat, card: Resource) -> Allowed {
        require(self.realm.offers[to] > 0, Refusal::NoOfferLeft)?;
        card.check_basic()?;
        self.check_price(self.turn.active, Hand::of(1, card), Refusal::NotToGive)
    }

    pub(super) fn list_offers(&self, offer: &mut dyn FnMut(Deed)) {
        for to in self.rivals_where(&|rival| self.realm.offers[rival] > 0) {
            let resources = self.players[self.turn.active].hand.resources();
            resources.kinds().for_each(|(card, _)| offer(Deed::Offer { to, card }));
        }
    }

    pub(super) fn make_offer(&mut self, to: Seat, card: Resource, events: &mut impl Events) {
        self.realm.offers[to] -= 1;
        let void = self.players[to].hand == self.players[to].hand.resources();
        events.emit(News::Offered { seat: self.turn.active, to, void }.into());
        if !void {
            self.realm.offered = Some(card);
            self.phase = Phase::Knights(Step::Harbour { guest: to });
        }
    }

    pub(super) fn give(&mut self, giver: Seat, cards: Hand, events: &mut impl Events) {
        let host = self.turn.active;
        if let Some(card) = self.realm.offered.take() {
            self.pass(host, giver, Hand::of(1, card), events);
        }
        self.pass(giver, host, cards, events);
        self.await_all(self.waiting() - giver, |owing| Step::Wedding { owing });
    }
}
