//! Checking, listing and applying the moves of Cities & Knights, each by way of the file for its part.

use super::{Deed, Fate, Knight, News, Step, Strength, WALL_COST};
use crate::event::{Event, Events};
use crate::moves::{Action, Move, Outcome};
use crate::piece::Placed;
use crate::play::{Phase, Role, State};
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::Scenario;
use crate::seat::Seat;

impl State {
    /// Whether a deed fits the active seat's free choice (CK39, CK69).
    #[inline(never)]
    pub(in crate::play) fn check_deed_timing(&self, deed: Deed, produced: Allowed) -> Allowed {
        let not_builder = require(self.turn.role != Role::Builder, Refusal::OnlyMustering);
        match deed {
            Deed::Wall(_)
            | Deed::Improve { .. }
            | Deed::Recruit(_)
            | Deed::Activate(_)
            | Deed::Promote(_) => produced,
            Deed::March { .. } | Deed::Chase(_) | Deed::Offer { .. } => produced.and(not_builder),
            Deed::Play(play) => not_builder.and(self.check_moment(play.card())),
            Deed::Scrap(_) => produced.and(require(self.has_surplus(self.turn.active), Refusal::NoSurplus)),
            _ => Err(Refusal::NotDue),
        }
    }

    /// Whether an action answers a step, in all that the action's own check does not cover.
    pub(in crate::play) fn check_step(&self, step: Step, action: Action) -> Allowed {
        step.admits(action)?;
        match (step, action) {
            (Step::Taxes { victims }, Action::Steal(victim)) => {
                require(self.first_of(victims) == Some(victim), Refusal::TaxInOrder)
            }
            _ => Ok(()),
        }
    }

    #[inline(never)]
    pub(in crate::play) fn check_deed(&self, sc: &Scenario, seat: Seat, deed: Deed) -> Allowed {
        let board = &sc.board;
        // Whose cards are taken: the rival whose cards are shown, or else the seat itself.
        let giver = self.shown_seat().unwrap_or(seat);
        match deed {
            Deed::Event | Deed::Decline => Ok(()),
            Deed::Draw(track) => self.check_draw(track),
            Deed::Scrap(card) => self.check_held(seat, card),
            Deed::Pillage(at) => require(self.plain_cities(seat).contains(at), Refusal::NotAPlainCity),
            Deed::Aqueduct(resource) => self.check_pick(resource),
            Deed::Wall(at) => {
                self.check_wall(seat, at).and(self.check_price(seat, WALL_COST, Refusal::WallCost))
            }
            Deed::Improve { track, city } => self.check_improve(&sc.rules, seat, track, city, false),
            Deed::Recruit(at) => self.check_recruit(board, seat, at),
            Deed::Activate(at) => self.check_activate(seat, at),
            Deed::Promote(at) if self.phase != Phase::Turn => self.check_promotable(seat, at),
            Deed::Promote(at) => self.check_promotable(seat, at).and(self.check_price(
                seat,
                Knight::COST,
                Refusal::PromoteCost,
            )),
            Deed::March { from, to } => self.check_march(board, seat, from, to),
            Deed::Retreat(to) => self.check_retreat(board, to),
            Deed::Chase(at) => self.check_chase(sc, seat, at),
            Deed::Play(play) => self.check_play(sc, play),
            Deed::Offer { to, card } => self.check_offer(to, card),
            Deed::Give(cards) | Deed::Take(cards) => self.check_gift(giver, cards),
            Deed::Seize(card) => require(self.held(giver)[card] > 0, Refusal::NotToSeize),
            Deed::Desert(at) => self.own_knight(seat, at).map(drop),
            Deed::Enlist { at, strength } => self.check_enlist(board, at, strength),
        }
    }

    /// The rival whose hand or progress cards the active seat is looking at.
    fn shown_seat(&self) -> Option<Seat> {
        match self.phase {
            Phase::Knights(Step::Dues { victim } | Step::Spying { victim }) => Some(victim),
            _ => None,
        }
    }

    /// Adds the expansion's moves to the active seat's free choice, and takes out an `end` that must wait (CK41).
    #[inline(never)]
    pub(in crate::play) fn list_deeds(&self, sc: &Scenario, moves: &mut Vec<Move>) {
        let seat = self.turn.active;
        let must_scrap = self.turn.produced && self.has_surplus(seat);
        if must_scrap {
            moves.retain(|mv| mv.action != Action::End);
            moves.extend(self.kinds_held(seat).map(|card| seat.does(Deed::Scrap(card).into())));
        }
        let mut offer = |action: Action| moves.push(seat.does(action));
        if self.turn.produced {
            self.list_improvements(&sc.rules, seat, &mut |deed| offer(deed.into()));
            self.list_musterings(&sc.board, seat, &mut |deed| offer(deed.into()));
        }
        if self.turn.role == Role::Builder {
            return;
        }
        if self.turn.produced {
            self.list_bargains(seat, &mut offer);
            self.list_marches(sc, seat, &mut |deed| offer(deed.into()));
            self.list_offers(&mut |deed| offer(deed.into()));
        }
        self.list_plays(sc, &mut |play| offer(play.into()));
    }

    #[inline(never)]
    pub(in crate::play) fn list_answers(&self, sc: &Scenario, step: Step, moves: &mut Vec<Move>) {
        for seat in self.order.iter().copied().filter(|&seat| self.waiting().contains(seat)) {
            self.list_answers_of(sc, seat, step, &mut |action| moves.push(seat.does(action)));
            if step.admits(Deed::Decline.into()).is_ok() {
                moves.push(seat.does(Deed::Decline.into()));
            }
        }
    }

    fn list_answers_of(&self, sc: &Scenario, seat: Seat, step: Step, mut act: &mut dyn FnMut(Action)) {
        let board = &sc.board;
        let mut offer = |deed: Deed| act(deed.into());
        match step {
            Step::Event { .. } => offer(Deed::Event),
            Step::Pillage { .. } => self.plain_cities(seat).iter().map(Deed::Pillage).for_each(offer),
            Step::Draw { deck, .. } => self.open_decks(deck).map(Deed::Draw).for_each(offer),
            Step::Surplus { .. } => self.kinds_held(seat).map(Deed::Scrap).for_each(offer),
            Step::Aqueduct { .. } => {
                self.bank.resources().kinds().for_each(|(kind, _)| offer(Deed::Aqueduct(kind)))
            }
            Step::Retreat { knight, .. } => {
                self.refuges(board, seat, knight.at).iter().map(Deed::Retreat).for_each(offer);
            }
            Step::Smith => self.promotable(seat).iter().map(Deed::Promote).for_each(offer),
            Step::Harbour { .. } | Step::Wedding { .. } => {
                self.list_gifts(seat, &mut |cards| offer(Deed::Give(cards)))
            }
            Step::Dues { victim } => self.list_gifts(victim, &mut |cards| offer(Deed::Take(cards))),
            Step::Desert { .. } => self.house(seat).army.corners().iter().map(Deed::Desert).for_each(offer),
            Step::Enlist { strength, .. } => self.list_enlistings(board, strength, &mut offer),
            Step::Spying { victim } => self.kinds_held(victim).map(Deed::Seize).for_each(offer),
            Step::Taxes { victims } => self.first_of(victims).into_iter().map(Action::Steal).for_each(act),
            Step::Relay { piece, from } => {
                let sides = self.new_sides(board, piece, from).iter();
                sides.map(|side| Action::Build(Placed::route(piece, side))).for_each(&mut act);
            }
            Step::Chase { .. } => {
                let mut moves = Vec::new();
                self.list_robberies(sc, &mut moves);
                moves.iter().map(|mv| mv.action).filter(|&action| step.admits(action).is_ok()).for_each(act);
            }
            Step::Sabotage { .. } => {}
        }
    }

    /// Applies a deed, or an action of the base game that a step has called for with another sequel than usual.
    #[inline(never)]
    pub(in crate::play) fn apply_deed(
        &mut self,
        sc: &Scenario,
        Move { seat, action }: Move,
        outcome: Option<Outcome>,
        events: &mut impl Events,
    ) {
        match (action, self.phase, outcome) {
            (Action::Discard(cards), Phase::Knights(Step::Sabotage { owing }), _) => {
                self.pay_bank(seat, cards);
                events.emit(Event::Discarded { seat, cards });
                self.await_all(owing - seat, |owing| Step::Sabotage { owing });
            }
            (Action::Steal(victim), Phase::Knights(Step::Taxes { victims }), _) => {
                self.rob(seat.does(action), outcome, events);
                self.await_all(victims - victim, |victims| Step::Taxes { victims });
            }
            (
                _,
                Phase::Knights(Step::Event { red: rolled }),
                Some(Outcome::Knights(Fate::Event { face, red })),
            ) => {
                self.resolve_event(sc, face, rolled.or(red).unwrap_or(6), events);
            }
            (_, _, Some(Outcome::Knights(Fate::Card(card)))) => self.draw_progress(sc, seat, card, events),
            (Action::Knights(deed), ..) => self.apply_choice(sc, seat, deed, events),
            _ => {}
        }
        self.has_won(sc, events);
    }

    fn apply_choice(&mut self, sc: &Scenario, seat: Seat, deed: Deed, events: &mut impl Events) {
        let board = &sc.board;
        let price = match deed {
            Deed::Wall(_) => Some(WALL_COST),
            Deed::Recruit(_) | Deed::Promote(_) if self.phase == Phase::Turn => Some(Knight::COST),
            Deed::Activate(_) => Some(Knight::UPKEEP),
            _ => None,
        };
        price.into_iter().for_each(|cards| self.pay_for(seat, cards, events));
        match deed {
            Deed::Event | Deed::Draw(_) => {}
            Deed::Scrap(card) => self.scrap(sc, seat, card, events),
            Deed::Pillage(at) => self.pillage(sc, seat, at, events),
            Deed::Aqueduct(resource) => self.draw_water(seat, resource, events),
            Deed::Wall(at) => self.wall(seat, at, events),
            Deed::Improve { track, city } => self.improve(track, city, false, events),
            Deed::Recruit(at) => self.recruit(board, seat, Knight::new(at, Strength::Basic, false), events),
            Deed::Activate(at) => self.activate(seat, at, events),
            Deed::Promote(at) => {
                self.promote(seat, at, events);
                self.phase = Phase::Turn;
            }
            Deed::March { from, to } => self.march(board, seat, [from, to], events),
            Deed::Retreat(to) => self.retreat(board, to, events),
            Deed::Chase(at) => self.chase(sc, seat, at, events),
            Deed::Play(play) => self.play_progress(sc, play, events),
            Deed::Offer { to, card } => self.make_offer(to, card, events),
            Deed::Give(cards) => self.give(seat, cards, events),
            Deed::Take(cards) => {
                self.pass(self.shown_seat().unwrap_or(seat), seat, cards, events);
                self.phase = Phase::Turn;
            }
            Deed::Seize(card) => self.seize(card, events),
            Deed::Desert(at) => self.desert(board, seat, at, events),
            Deed::Enlist { at, strength } => self.enlist(board, at, strength, events),
            Deed::Decline => {
                events.emit(News::Declined(seat).into());
                self.judge_longest_road(events);
                self.phase = Phase::Turn;
            }
        }
    }
}
