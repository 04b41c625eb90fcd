//! Setting a game up from a position.

use super::state::{ROW_LENGTH, Turn};
use super::steady::DOTS_PER_CARD;
use super::{Phase, PlayerPosition, Position, Role, StartFault, State, Then};
use crate::board::{Corner, Side};
use crate::cards::{DevCard, Hand, NumberCards};
use crate::event::Events;
use crate::message::MOST_FAULTS;
use crate::piece::{Piece, Placed};
use crate::record::PiratePlace;
use crate::rules::{Development, Scenario, Turns, bag_of, chits_of};
use crate::seat::{Order, Seat};

pub(super) struct Loader<'a> {
    pub sc: &'a Scenario,
    pub state: State,
    faults: Vec<StartFault>,
}

impl State {
    /// A game that begins at `start`. The error lists what is wrong with it.
    pub fn from_position(
        sc: &Scenario,
        start: &Position,
        events: &mut impl Events,
    ) -> Result<Self, Vec<StartFault>> {
        let mut loader = Loader { sc, state: Self::empty(sc), faults: Vec::new() };
        loader.seats(start);
        loader.fog(start);
        // Ships may lie beside the pirate, so it comes after them.
        let pirate = loader.state.pirate.take();
        for (seat, player) in start.players.iter().filter(|(seat, _)| sc.seats.contains(seat)) {
            loader.pieces(*seat, player);
            loader.cards(*seat, player);
            loader.regions(*seat, player);
        }
        start.neutral.iter().for_each(|&at| loader.building(None, Piece::Settlement, at));
        loader.state.pirate = pirate.filter(|_| start.pirate.is_none());
        loader.figures(start);
        loader.supplies(start);
        loader.realm(start);
        loader.clear_of_fog();
        let Loader { mut state, faults, .. } = loader;
        if !faults.is_empty() {
            return Err(faults);
        }
        state.note_scores();
        state.quiet_turns = 1;
        state.check_for_win(sc, events);
        if state.phase == Phase::Turn {
            state.fill_row(sc, Then::Turn, events);
        }
        Ok(state)
    }
}

impl Loader<'_> {
    pub(super) fn fault(&mut self, fault: StartFault) {
        if self.faults.len() < MOST_FAULTS && !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    fn seats(&mut self, start: &Position) {
        let named =
            [Some(start.turn), start.lead, start.longest_road, start.largest_army, start.harbourmaster]
                .into_iter()
                .flatten();
        for seat in named
            .chain(start.players.iter().map(|&(seat, _)| seat))
            .filter(|seat| !self.sc.seats.contains(seat))
        {
            self.fault(StartFault::NotSeated(seat));
        }
        match start.order.as_deref().map(Order::new) {
            None => {}
            Some(Some(order)) if order.set() == self.sc.seats.set() => self.state.order = order,
            Some(_) => self.fault(StartFault::BadOrder),
        }
        let lead = start.lead.unwrap_or(start.turn);
        let role = match self.sc.rules.turns {
            _ if lead == start.turn => Role::Lead,
            Turns::Paired if self.state.partner_of(lead) == start.turn => Role::Partner,
            Turns::SpecialBuild => Role::Builder,
            _ => return self.fault(StartFault::BadLead(start.turn, lead)),
        };
        self.state.turn = Turn::new(start.turn, lead, role);
        self.state.turn.produced |= start.rolled;
        (self.state.longest_road, self.state.largest_army) = (start.longest_road, start.largest_army);
        if start.largest_army.is_some() && !self.sc.rules.has_development_cards() {
            self.fault(StartFault::NoArmy);
        }
        self.state.harbourmaster = start.harbourmaster;
        if start.harbourmaster.is_some() && !self.sc.rules.harbourmaster {
            self.fault(StartFault::NoHarbourmaster);
        }
    }

    fn pieces(&mut self, seat: Seat, player: &PlayerPosition) {
        let counts = [player.roads.len(), player.ships.len(), player.settlements.len(), player.cities.len()];
        for (piece, count) in Piece::ALL.into_iter().zip(counts) {
            let supply = self.sc.rules.supply(piece);
            let ruins = player
                .house
                .as_ref()
                .filter(|_| piece == Piece::Settlement)
                .map_or(0, |house| house.ruins.len());
            if count > usize::from(supply) + ruins.min(self.sc.rules.cities.into()) {
                return self.fault(StartFault::TooManyPieces(seat, piece, supply));
            }
        }
        player.settlements.iter().for_each(|&at| self.building(Some(seat), Piece::Settlement, at));
        player.cities.iter().for_each(|&at| self.building(Some(seat), Piece::City, at));
        player.roads.iter().for_each(|&at| self.route(seat, Piece::Road, at));
        player.ships.iter().for_each(|&at| self.route(seat, Piece::Ship, at));
    }

    fn building(&mut self, seat: Option<Seat>, piece: Piece, at: Corner) {
        let board = &self.sc.board;
        let Some(corner) = board.corner(at) else { return self.fault(StartFault::NoCorner(at)) };
        match (self.state.check_distance(corner), seat, piece) {
            (Err(why), ..) => self.fault(StartFault::BadCorner(at, why)),
            (_, None, _) => self.state.occupy(board, corner),
            (_, Some(seat), Piece::City) => self.state.put(board, seat, Placed::City(corner)),
            (_, Some(seat), _) => self.state.put(board, seat, Placed::Settlement(corner)),
        }
    }

    fn route(&mut self, seat: Seat, piece: Piece, at: Side) {
        let board = &self.sc.board;
        let Some(side) = board.side(at) else { return self.fault(StartFault::NoSide(at)) };
        match (self.state.check_side(board, piece, side), piece) {
            (Err(why), _) => self.fault(StartFault::BadSide(piece, at, why)),
            (_, Piece::Ship) => self.state.put(board, seat, Placed::Ship(side)),
            _ => self.state.put(board, seat, Placed::Road(side)),
        }
    }

    fn draw(&mut self, card: DevCard) -> bool {
        match self.state.deck[card].checked_sub(1) {
            Some(left) => self.state.deck[card] = left,
            None => {
                self.fault(StartFault::TooManyCards(card));
                return false;
            }
        }
        true
    }

    fn cards(&mut self, seat: Seat, player: &PlayerPosition) {
        for &(resource, count) in player.hand.iter() {
            if count <= self.state.bank[resource] {
                self.state.take_from_bank(seat, Hand::of(count, resource));
            } else {
                self.fault(StartFault::TooManyResources(resource));
            }
        }
        for &card in &player.cards {
            self.state.players[seat].cards[card] += u8::from(self.draw(card));
        }
        for _ in 0..player.knights {
            self.state.players[seat].knights += u8::from(self.draw(DevCard::Knight));
        }
        self.state.players[seat].progress = player.progress.unwrap_or_default();
        if self.state.players[seat].progress.0.iter().any(|&dots| dots >= DOTS_PER_CARD) {
            self.fault(StartFault::BadProgress(seat));
        }
        match player.number_cards.as_deref() {
            Some([]) => self.fault(StartFault::NoNumberCard(seat)),
            Some(held) => {
                self.state.players[seat].number_cards_down = !held.iter().copied().collect::<NumberCards>()
            }
            None => {}
        }
    }

    fn figures(&mut self, start: &Position) {
        let (board, rules) = (&self.sc.board, &self.sc.rules);
        if let Some(at) = start.robber {
            match board.hex(at).filter(|&hex| self.state.ground.land.contains(hex)) {
                // Without a robber its hex is ignored, so that one position can start any variant.
                Some(hex) => self.state.robber = Some(hex).filter(|_| rules.has_robber()),
                None => self.fault(StartFault::BadRobber(at)),
            }
        }
        if let Some(PiratePlace(Some(at))) = start.pirate {
            match board
                .hex(at)
                .filter(|&hex| self.state.ground.sea.contains(hex) && rules.ships && rules.has_robber())
            {
                Some(hex) => self.state.pirate = Some(hex),
                None => self.fault(StartFault::BadPirate(at)),
            }
        }
    }

    fn realm(&mut self, start: &Position) {
        let has_knights = self.sc.rules.has_knights();
        if !has_knights
            && (start.realm.is_some() || start.players.iter().any(|(_, player)| player.house.is_some()))
        {
            self.fault(StartFault::Realm("only Cities & Knights has a realm and houses"));
        }
        // Its checks rest on the buildings, so they wait for those to be right.
        if has_knights && self.faults.is_empty() {
            let mut houses =
                start.players.iter().filter_map(|(seat, player)| Some((*seat, player.house.as_ref()?)));
            let loaded = (houses.try_for_each(|(seat, house)| self.state.load_house(self.sc, seat, house)))
                .and_then(|()| self.state.load_realm(self.sc, &start.realm.clone().unwrap_or_default()));
            self.faults.extend(loaded.err());
            if start.pirate.is_none() && !self.state.is_robber_held_back() {
                self.state.pirate = self.sc.chart.pirate;
            }
        }
    }

    fn supplies(&mut self, start: &Position) {
        let (board, rules) = (&self.sc.board, &self.sc.rules);
        if let Some(numbers) = &start.numbers {
            // Land out of the fog has its number from `found`.
            let charted = board.hexes().filter(|&hex| !self.sc.chart.fog.contains(hex));
            charted.for_each(|hex| self.state.numbers.set(hex.index(), 0));
            for (at, number) in numbers.iter().filter_map(|&(at, number)| Some((at, number?))) {
                match board
                    .hex(at)
                    .filter(|&hex| self.state.terrain(hex).produces() && rules.can_come_up(number))
                {
                    Some(hex) => self.state.numbers.set(hex.index(), number),
                    None => self.fault(StartFault::BadNumber(at, number)),
                }
            }
        }
        match start.bag.as_deref().map(bag_of) {
            None => {}
            Some(Some(bag)) if chits_of(bag).all(|chit| rules.can_come_up(chit)) => self.state.bag = bag,
            Some(_) => self.fault(StartFault::BadBag),
        }
        for &card in &start.spent {
            if card.leaves_the_game() {
                self.draw(card);
            } else {
                self.fault(StartFault::NeverSpent(card));
            }
        }
        let row = start.row.as_deref().unwrap_or_default();
        if row.len() > if rules.development == Development::OpenRow { ROW_LENGTH } else { 0 } {
            return self.fault(StartFault::BadRow);
        }
        for (place, &card) in row.iter().enumerate() {
            self.state.row[place] = self.draw(card).then_some(card);
        }
    }
}
