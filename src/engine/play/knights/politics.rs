//! The politics cards (CK46, CK51 to CK57, CK64, CK65).

use super::{Deed, Knight, News, Play, Progress, Step, Strength};
use crate::board::{Board, CornerId, CornerSet, HexId, SideId, SideSet};
use crate::event::{Event, Events};
use crate::piece::{Piece, Placed};
use crate::play::{Phase, State};
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::Scenario;
use crate::seat::{Seat, Seats};

impl State {
    fn route_on(&self, side: SideId) -> Option<(Seat, Piece)> {
        let owner = self.order.iter().copied().find(|&seat| self.players[seat].routes.contains(side))?;
        Some((owner, if self.ships.contains(side) { Piece::Ship } else { Piece::Road }))
    }

    fn check_open(&self, board: &Board, side: SideId) -> Allowed {
        let (owner, piece) = self.route_on(side).ok_or(Refusal::NotOpen)?;
        require(self.has_open_end(board, owner, piece, side), Refusal::NotOpen)?;
        require(self.relying_on(board, owner, side).is_empty(), Refusal::KnightNeedsRoad)
    }

    fn within_intrigue(&self, board: &Board) -> CornerSet {
        self.realm.rival_posts(self.turn.active) & board.ends_of(self.players[self.turn.active].routes)
    }

    fn with_knights(&self) -> Seats {
        self.rivals_where(&|rival| self.house(rival).army.iter().next().is_some())
    }

    fn with_secrets(&self) -> Seats {
        self.rivals_where(&|rival| self.kinds_held(rival).next().is_some())
    }

    pub(super) fn sabotaged(&self) -> Seats {
        self.rivals_where(&|rival| {
            self.points(rival) >= self.points(self.turn.active) && self.half_hand(rival) > 0
        })
    }

    pub(super) fn guests(&self) -> Seats {
        self.richer_rivals() & self.rivals_where(&|rival| self.gift_size(rival) > 0)
    }

    pub(super) fn check_politics(&self, sc: &Scenario, play: Play) -> Allowed {
        match play {
            Play::Bishop(hex) => {
                require(!self.realm.is_peaceful, Refusal::NoRobberYet)?;
                self.check_robber_hex(sc, hex)
            }
            Play::Deserter(rival) => require(self.with_knights().contains(rival), Refusal::NoRivalKnight),
            Play::Diplomat(side) => self.check_open(&sc.board, side),
            Play::Intrigue(at) => require(self.within_intrigue(&sc.board).contains(at), Refusal::NoIntrigue),
            Play::Spy(rival) => require(self.with_secrets().contains(rival), Refusal::NothingToSpy),
            _ => Ok(()),
        }
    }

    pub(super) fn list_politics(&self, sc: &Scenario, card: Progress, offer: &mut dyn FnMut(Play)) {
        match card {
            Progress::Bishop if !self.realm.is_peaceful => {
                self.robber_hexes(sc).iter().map(Play::Bishop).for_each(offer);
            }
            Progress::Deserter => self.with_knights().iter().map(Play::Deserter).for_each(offer),
            Progress::Diplomat => (self.laid.iter())
                .filter(|&side| self.check_open(&sc.board, side).is_ok())
                .map(Play::Diplomat)
                .for_each(offer),
            Progress::Intrigue => self.within_intrigue(&sc.board).iter().map(Play::Intrigue).for_each(offer),
            Progress::Saboteur => offer(Play::Saboteur),
            Progress::Spy => self.with_secrets().iter().map(Play::Spy).for_each(offer),
            Progress::Warlord => offer(Play::Warlord),
            Progress::Wedding => offer(Play::Wedding),
            _ => {}
        }
    }

    pub(super) fn taxed(&self, sc: &Scenario, hex: HexId) -> Seats {
        self.robber_victims(self.soldier_victims(sc), hex)
    }

    pub(super) fn play_politics(&mut self, sc: &Scenario, play: Play, events: &mut impl Events) {
        let seat = self.turn.active;
        match play {
            Play::Bishop(hex) => {
                self.robber = Some(hex);
                events.emit(Event::RobberMoved { seat, hex });
                self.await_all(self.taxed(sc, hex), |victims| Step::Taxes { victims });
            }
            Play::Deserter(rival) => self.phase = Phase::Knights(Step::Desert { seat: rival }),
            Play::Diplomat(side) => self.remove_route(&sc.board, side, events),
            Play::Intrigue(at) => {
                if let Some((owner, knight)) = self.knight_at(at) {
                    self.withdraw(&sc.board, owner, at);
                    self.drive_off(&sc.board, owner, knight, events);
                }
            }
            Play::Saboteur => self.await_all(self.sabotaged(), |owing| Step::Sabotage { owing }),
            Play::Spy(victim) => self.phase = Phase::Knights(Step::Spying { victim }),
            Play::Warlord => {
                for knight in self.house(seat).army.iter().filter(|knight| !knight.active) {
                    self.activate(seat, knight.at, events);
                }
            }
            Play::Wedding => self.await_all(self.guests(), |owing| Step::Wedding { owing }),
            _ => {}
        }
    }

    /// The sides for the Diplomat's own piece.
    pub(super) fn new_sides(&self, board: &Board, piece: Piece, from: SideId) -> SideSet {
        self.route_places(board, self.turn.active, piece) - SideSet::only(from)
    }

    fn remove_route(&mut self, board: &Board, side: SideId, events: &mut impl Events) {
        let Some((seat, piece)) = self.route_on(side) else { return };
        self.lift(seat, piece, side);
        self.recount_route_length(board, seat);
        events.emit(News::Removed { seat, placed: Placed::route(piece, side) }.into());
        if seat == self.turn.active && !self.new_sides(board, piece, side).is_empty() {
            self.phase = Phase::Knights(Step::Relay { piece, from: side });
        } else {
            self.judge_longest_road(events);
        }
    }

    pub(super) fn desert(&mut self, board: &Board, seat: Seat, at: CornerId, events: &mut impl Events) {
        let Some(knight) = self.withdraw(board, seat, at) else { return };
        events.emit(News::Dismissed { seat, knight }.into());
        self.judge_longest_road(events);
        let mut can_enlist = false;
        self.list_enlistings(board, knight.strength, &mut |_| can_enlist = true);
        let step = Step::Enlist { strength: knight.strength, active: knight.active };
        self.phase = if can_enlist { Phase::Knights(step) } else { Phase::Turn };
    }

    pub(super) fn check_enlist(&self, board: &Board, at: CornerId, strength: Strength) -> Allowed {
        let Phase::Knights(Step::Enlist { strength: most, .. }) = self.phase else {
            return Err(Refusal::NotDue);
        };
        require(strength <= most, Refusal::TooStrong)?;
        self.check_muster(board, self.turn.active, at)?;
        self.check_stock(self.turn.active, strength)
    }

    pub(super) fn list_enlistings(&self, board: &Board, most: Strength, offer: &mut dyn FnMut(Deed)) {
        let seat = self.turn.active;
        let is_ready =
            |&strength: &Strength| strength <= most && self.house(seat).army.in_stock(strength) > 0;
        for strength in Strength::ALL.into_iter().filter(is_ready) {
            self.musters(board, seat).iter().for_each(|at| offer(Deed::Enlist { at, strength }));
        }
    }

    pub(super) fn enlist(
        &mut self,
        board: &Board,
        at: CornerId,
        strength: Strength,
        events: &mut impl Events,
    ) {
        let Phase::Knights(Step::Enlist { active, .. }) = self.phase else { return };
        self.recruit(board, self.turn.active, Knight::new(at, strength, active), events);
        self.phase = Phase::Turn;
    }

    pub(super) fn seize(&mut self, card: Progress, events: &mut impl Events) {
        let (Phase::Knights(Step::Spying { victim }), thief) = (self.phase, self.turn.active) else { return };
        self.realm.houses[victim].cards[card] -= 1;
        self.realm.houses[thief].cards[card] += 1;
        events.emit(News::Seized { thief, victim, track: card.track(), card: Some(card) }.into());
        self.phase = Phase::Turn;
    }
}
