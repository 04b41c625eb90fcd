//! The one way in: check a move, add its outcome, apply both.

use super::{Dealer, Phase, State, Then};
use crate::event::Events;
use crate::moves::{Action, Move, Outcome, Played};
use crate::refusal::{Allowed, Refusal};
use crate::rules::Scenario;

/// What chance made of a move that was allowed.
type Dealt = Result<Option<Outcome>, Refusal>;

impl State {
    /// Plays a move, with `dealer` deciding whatever is up to chance. A refusal changes nothing.
    #[inline]
    pub fn play(
        &mut self,
        sc: &Scenario,
        mv: Move,
        dealer: &mut Dealer,
        events: &mut impl Events,
    ) -> Result<Played, Refusal> {
        // Two moves in three are one of these. Knowing the action, the compiler drops all that tests for the others.
        let outcome = match mv.action {
            // The page is built for size.
            _ if cfg!(target_family = "wasm") => self.play_any(sc, &mv, dealer, events),
            Action::Roll => self.play_inline(sc, &mv.seat.does(Action::Roll), dealer, events),
            Action::End => self.play_inline(sc, &mv.seat.does(Action::End), dealer, events),
            _ => self.play_other(sc, &mv, dealer, events),
        }?;
        Ok(Played { mv, outcome })
    }

    #[inline(always)]
    fn play_inline(
        &mut self,
        sc: &Scenario,
        mv: &Move,
        dealer: &mut Dealer,
        events: &mut impl Events,
    ) -> Dealt {
        self.check_inline(sc, mv)?;
        let outcome = self.deal(sc, mv, dealer);
        self.apply_inline(sc, mv, outcome, events);
        Ok(outcome)
    }

    /// The same for the commonest of the rest.
    #[inline(never)]
    fn play_other(
        &mut self,
        sc: &Scenario,
        mv: &Move,
        dealer: &mut Dealer,
        events: &mut impl Events,
    ) -> Dealt {
        let seat = mv.seat;
        match mv.action {
            Action::Bank { rate, give, take } => {
                self.play_inline(sc, &seat.does(Action::Bank { rate, give, take }), dealer, events)
            }
            Action::Robber { hex, victim } => {
                self.play_inline(sc, &seat.does(Action::Robber { hex, victim }), dealer, events)
            }
            Action::Build(placed) => self.play_inline(sc, &seat.does(Action::Build(placed)), dealer, events),
            _ => self.play_any(sc, mv, dealer, events),
        }
    }

    #[inline(never)]
    fn play_any(&mut self, sc: &Scenario, mv: &Move, dealer: &mut Dealer, events: &mut impl Events) -> Dealt {
        self.check(sc, *mv)?;
        let outcome = self.deal(sc, mv, dealer);
        self.apply(sc, mv, outcome, events);
        Ok(outcome)
    }

    /// Plays a move whose outcome is known, if both are possible. A refusal changes nothing.
    pub fn replay(&mut self, sc: &Scenario, played: Played, events: &mut impl Events) -> Allowed {
        self.check(sc, played.mv)?;
        match (self.chance(sc, &played.mv), played.outcome) {
            (Some(chance), Some(outcome)) => chance.admits(outcome)?,
            (Some(_), None) => return Err(Refusal::OutcomeMissing),
            (None, Some(_)) => return Err(Refusal::OutcomeUnwanted),
            (None, None) => {}
        }
        self.apply(sc, &played.mv, played.outcome, events);
        Ok(())
    }

    /// Whether a move is allowed now.
    pub fn check(&self, sc: &Scenario, mv: Move) -> Allowed {
        self.check_inline(sc, &mv)
    }

    #[inline(always)]
    fn check_inline(&self, sc: &Scenario, mv: &Move) -> Allowed {
        self.check_timing(sc, mv)?;
        let seat = mv.seat;
        match mv.action {
            Action::Build(placed) => self.check_build(sc, seat, placed),
            Action::Harvest(corner) => self.check_harvest(seat, corner),
            Action::Card(card) => self.check_number_card(seat, card),
            Action::Discard(cards) => self.check_discard(seat, cards),
            Action::Robber { hex, victim } => self.check_robber(sc, hex, victim),
            Action::Pirate { hex, victim } => self.check_pirate(sc, hex, victim),
            Action::Steal(victim) => self.check_steal(sc, victim),
            Action::Buy => self.check_buy(seat),
            Action::Knight | Action::Roads | Action::Plenty(_) | Action::Monopoly(_) => {
                self.check_card_play(sc, *mv)
            }
            Action::Bank { rate, give, take } => self.check_bank(seat, rate, give, take),
            Action::Trade { with, give, take } => self.check_trade(seat, with, give, take),
            Action::Sail { from, to } => self.check_sail(sc, seat, from, to),
            Action::Chit { hex, from } => self.check_chit(sc, hex, from),
            Action::Gold(resource) => self.check_pick(resource),
            Action::Explore(hex) => self.check_explore(hex),
            Action::Knights(deed) => self.check_deed(sc, seat, deed),
            Action::Pick(_) | Action::Shift(_) | Action::Bribe(..) | Action::Skip => self.check_bid(*mv),
            Action::End => self.check_turn_end(sc, seat),
            Action::Roll | Action::Reveal | Action::Draw | Action::Resign => Ok(()),
        }
    }

    /// Applies a move that has passed its checks.
    fn apply(&mut self, sc: &Scenario, mv: &Move, outcome: Option<Outcome>, events: &mut impl Events) {
        self.apply_inline(sc, mv, outcome, events);
    }

    #[inline(always)]
    fn apply_inline(&mut self, sc: &Scenario, mv: &Move, outcome: Option<Outcome>, events: &mut impl Events) {
        let seat = mv.seat;
        match (mv.action, outcome) {
            (Action::Knights(_), _) => self.apply_deed(sc, *mv, outcome, events),
            (Action::Discard(_) | Action::Steal(_), _) if matches!(self.phase, Phase::Knights(_)) => {
                self.apply_deed(sc, *mv, outcome, events)
            }
            (Action::Build(placed), _) => self.build(sc, seat, placed, events),
            (Action::Harvest(corner), _) => self.harvest(sc, seat, corner, events),
            (Action::Roll, Some(Outcome::Dice(dice))) => self.roll(sc, dice, events),
            (Action::Card(card), _) => self.play_number_card(sc, card, events),
            (Action::Discard(cards), _) => self.discard(sc, seat, cards, events),
            (Action::Robber { .. } | Action::Pirate { .. } | Action::Steal(_), _) => {
                self.rob(*mv, outcome, events)
            }
            (Action::Buy, Some(Outcome::Card(card))) => self.buy(sc, card, events),
            (Action::Reveal, Some(Outcome::Card(card))) => self.reveal(sc, card, events),
            (Action::Knight | Action::Roads | Action::Plenty(_) | Action::Monopoly(_), _) => {
                self.play_card(sc, *mv, events)
            }
            (Action::Bank { rate, give, take }, _) => self.trade_with_bank(seat, rate, give, take, events),
            (Action::Trade { with, give, take }, _) => self.trade(seat, with, give, take, events),
            (Action::Sail { from, to }, _) => self.sail(sc, seat, from, to, events),
            (Action::Chit { hex, from }, _) => self.place_chit(sc, hex, from, outcome, events),
            (Action::Gold(resource), _) => self.take_gold(sc, seat, resource, events),
            (Action::Pick(position), _) => self.pick(seat, position, events),
            (Action::Draw, Some(Outcome::Order(acting))) => self.open_bidding(acting, events),
            (Action::Shift(_) | Action::Bribe(..) | Action::Skip, _) => self.bid(sc, *mv, events),
            (Action::End, _) => self.end_turn(sc, events),
            (Action::Resign, _) => self.resign(seat, events),
            (Action::Explore(_), Some(Outcome::Found(terrain, number))) => {
                self.explore(sc, terrain, number, events)
            }
            // These always come with the outcomes matched above.
            (Action::Roll | Action::Buy | Action::Reveal | Action::Draw | Action::Explore(_), _) => {}
        }
        if matches!(mv.action, Action::Build(_) | Action::Buy | Action::Knight | Action::Sail { .. }) {
            self.note_scores();
            self.check_for_win(sc, events);
        }
    }

    /// Goes on after an interruption, skipping any choice that has no legal answer (B58).
    pub(super) fn resume(&mut self, sc: &Scenario, then: Then, events: &mut impl Events) {
        match then {
            Then::Opening => self.begin_opening(sc, events),
            Then::Placing(step) => self.begin_placing(sc, step, events),
            Then::Linking(step, at) => self.begin_linking(sc, step, at, events),
            Then::Aqueduct(owing) => self.await_aqueducts(owing),
            Then::Harvest(step) => self.begin_harvest(sc, step, events),
            Then::LastFreeRoute if self.can_place_route(sc) => self.phase = Phase::FreeRoute { last: true },
            Then::LastFreeRoute | Then::Turn => self.continue_turn(sc, events),
        }
    }
}
