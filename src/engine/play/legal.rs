//! The list of moves that are open now.

use super::{Phase, Role, State};
use crate::moves::{Action, Move};
use crate::rules::{Production, Scenario};
use crate::seat::Seat;

/// The commonest moves, for each seat. One that is copied whole can be read back sooner than one written in parts.
static ROLLS: [Move; 6] = by_each_seat(Action::Roll);
static ENDS: [Move; 6] = by_each_seat(Action::End);

const fn by_each_seat(action: Action) -> [Move; 6] {
    let [a, b, c, d, e, f] = Seat::ALL;
    [a.does(action), b.does(action), c.does(action), d.does(action), e.does(action), f.does(action)]
}

fn offering(seat: Seat, moves: &mut Vec<Move>) -> impl FnMut(Action) {
    move |action| moves.push(seat.does(action))
}

impl State {
    /// Fills `moves` with every move open now, but for discards and trades between players.
    #[inline(always)]
    pub fn legal(&self, sc: &Scenario, moves: &mut Vec<Move>) {
        moves.clear();
        match self.phase {
            Phase::Turn if !self.turn.produced => {
                if sc.rules.production == Production::Cards {
                    self.list_number_cards(&mut offering(self.turn.active, moves));
                } else {
                    moves.push(ROLLS[self.turn.active as usize]);
                }
                self.list_card_plays(sc, &mut offering(self.turn.active, moves));
            }
            Phase::Turn => self.list_free_choice(sc, moves),
            _ => return self.list_forced(sc, moves),
        }
        if sc.rules.has_knights() {
            self.list_deeds(sc, moves);
        }
    }

    #[inline(never)]
    fn list_free_choice(&self, sc: &Scenario, moves: &mut Vec<Move>) {
        moves.push(ENDS[self.turn.active as usize]);
        self.list_purchases(sc, &mut offering(self.turn.active, moves));
        if self.turn.role != Role::Builder {
            self.list_bank_trades(moves);
            let mut offer = offering(self.turn.active, moves);
            self.list_card_plays(sc, &mut offer);
            if sc.rules.ships {
                self.list_sails(sc, &mut offer);
            }
        }
    }

    #[inline(never)]
    fn list_forced(&self, sc: &Scenario, moves: &mut Vec<Move>) {
        let seat = self.turn.active;
        let mut offer = |action: Action| moves.push(seat.does(action));
        match self.phase {
            Phase::Placing { .. } | Phase::Linking { .. } | Phase::Harvest { .. } => {
                self.list_opening(sc, &mut offer)
            }
            Phase::Robber => self.list_robberies(sc, moves),
            Phase::Steal => self.soldier_victims(sc).iter().for_each(|victim| offer(Action::Steal(victim))),
            Phase::FreeRoute { .. } => self.list_free_routes(sc, &mut offer),
            Phase::Chit { side, .. } => self.list_chits(sc, side, &mut offer),
            Phase::Reveal { .. } => offer(Action::Reveal),
            Phase::Fog { hex, .. } => offer(Action::Explore(hex)),
            Phase::Drawing => offer(Action::Draw),
            Phase::Bidding(auction) => self.list_bids(&auction, &mut offer),
            Phase::Picking { waiting } => self.list_picks(waiting, moves),
            Phase::Gold { .. } => {
                for chooser in self.waiting() {
                    moves.extend(
                        self.bank
                            .resources()
                            .kinds()
                            .map(|(resource, _)| chooser.does(Action::Gold(resource))),
                    );
                }
            }
            Phase::Knights(step) => self.list_answers(sc, step, moves),
            Phase::Turn | Phase::Discard { .. } | Phase::Over { .. } => {}
        }
    }
}
