//! What the board is told to show of the present choice and the last move.

use skerry_engine::board::HexId;
use skerry_engine::{Action, Event, Phase, Piece, Refusal, Role, Seat};

use super::{Flow, Intent, Step};
use crate::board::{Badge, Ghost, Guide, Spot, Spotlight, Target};
use crate::sorting::sort_by_key;
use crate::words::{listed, place_name};

/// The icon that stands for a rule which keeps a chit on the main island.
pub fn protection_icon(why: Refusal) -> &'static str {
    match why {
        Refusal::DriesUp => "drop",
        Refusal::OwnFirst => "home",
        _ => "apart",
    }
}

impl Flow {
    pub fn is_asking_for_place(&self) -> bool {
        self.step() == Step::Place || (self.step() == Step::Act && self.intent != Intent::None)
    }

    /// "forest 6, with Ada and Chen"
    pub fn hex_with_owners(&self, hex: HexId) -> String {
        let (table, name) = (self.table(), place_name(self.table(), Spot::Hex(hex)));
        let owners = table.order().from(table.active()).filter(|&seat| table.shares(hex)[seat] > 0);
        match listed(owners.map(|seat| self.names.get(seat))) {
            nobody if nobody.is_empty() => name,
            owners => format!("{name}, with {owners}"),
        }
    }

    /// The pieces and the numbered land. Far islands that nobody has reached need not be in view.
    fn settled_area(&self) -> Spotlight {
        let table = self.table();
        let numbered = table.board().hexes().filter(|&hex| table.number(hex).is_some()).map(Spot::Hex);
        let pieces = Seat::ALL.into_iter().flat_map(|seat| table.pieces(seat)).map(Spot::from);
        Spotlight::Frame(numbered.chain(pieces).collect())
    }

    fn targets(&self) -> Vec<Target> {
        let (table, mut moves) = (self.table(), self.placed_moves());
        sort_by_key(&mut moves, |&(spot, _)| spot);
        moves.dedup_by_key(|&mut (spot, _)| spot);
        let is_occupied = |spot: Spot| match spot {
            Spot::Corner(corner) => (table.occupied() | table.posts()).contains(corner),
            Spot::Side(side) => table.order().iter().any(|&seat| {
                (table.routes(seat, Piece::Road) | table.routes(seat, Piece::Ship)).contains(side)
            }),
            Spot::Hex(_) => false,
        };
        let target = |(spot, action): (Spot, Action)| {
            let place = place_name(table, spot);
            let label = match action {
                Action::Build(placed) if self.step() == Step::Act => format!("{}: {place}", placed.piece()),
                _ if let Spot::Corner(at) = spot
                    && let Some((seat, knight)) = table.knight_at(at) =>
                {
                    let state = if knight.active { "active" } else { "inactive" };
                    format!("{}'s {state} {} knight: {place}", self.names.get(seat), knight.strength)
                }
                _ if let Spot::Hex(hex) = spot => self.hex_with_owners(hex),
                Action::Harvest(_) if self.lit().contains(&spot) => format!("{place}, the usual pick"),
                _ => place,
            };
            Target { spot, label, is_occupied: is_occupied(spot) }
        };
        moves.into_iter().map(target).collect()
    }

    fn ghost(&self) -> Option<Ghost> {
        match self.choice.or_else(|| self.options().first().copied())? {
            Action::Build(placed) => Some(Ghost::Piece(placed)),
            Action::Sail { to, .. } => Some(Ghost::Piece(skerry_engine::Placed::Ship(to))),
            Action::Robber { hex, .. } => Some(Ghost::Robber(hex)),
            Action::Pirate { hex, .. } => hex.map(Ghost::Pirate),
            Action::Chit { hex, from } => from.map(|from| Ghost::Chit(from, hex)),
            _ => None,
        }
    }

    fn lit(&self) -> Vec<Spot> {
        let table = self.table();
        match (self.choice, self.intent) {
            (Some(Action::Card(card)), _) => {
                let produces = |&hex: &HexId| {
                    card.number().is_some()
                        && table.number(hex) == card.number()
                        && table.robber() != Some(hex)
                };
                table.board().hexes().filter(produces).map(Spot::Hex).collect()
            }
            (None, _) if matches!(table.phase(), Phase::Harvest { .. }) && self.step() == Step::Place => {
                let suggested = table
                    .board()
                    .printed()
                    .iter()
                    .filter(|piece| piece.starred && piece.seat == self.actor());
                suggested.map(|piece| Spot::Corner(piece.settlement)).collect()
            }
            (_, Intent::Sail(Some(ship))) => vec![Spot::Side(ship)],
            _ if table.bag().next().is_some() => Vec::new(),
            _ => self.hex_to_number().map(Spot::Hex).into_iter().collect(),
        }
    }

    pub fn guide(&self) -> Guide {
        let badge = |(hex, why): (HexId, Refusal)| Badge {
            hex,
            icon: protection_icon(why),
            label: format!("{} stays: {why}", place_name(self.table(), Spot::Hex(hex))),
        };
        let mut guide = Guide {
            seat: Some(self.actor()),
            targets: self.targets(),
            is_asked: self.is_asking_for_place(),
            chosen: self.spot,
            ghost: self.ghost(),
            lit: self.lit(),
            badges: self.protected_chits().into_iter().map(badge).collect(),
            ..Guide::default()
        };
        self.expansion().inspect(|expansion| (expansion.guide)(self, &mut guide));
        guide
    }

    /// Where the view should go. It does not depend on the place chosen, so nothing moves between the two taps.
    pub fn spotlight(&self) -> Spotlight {
        if self.is_asking_for_place() {
            let spots = self.placed_moves().into_iter().map(|(spot, _)| spot);
            return Spotlight::Choose(spots.chain(self.lit()).collect());
        }
        let mut spots = if self.step() == Step::NumberCard { self.lit() } else { Vec::new() };
        for event in self.fresh_events() {
            match event {
                Event::TurnBegan { role: Role::Lead | Role::Partner, .. } | Event::Won { .. } => {
                    return self.settled_area();
                }
                Event::Built { placed, .. } => spots.push(placed.into()),
                Event::Knights(news) if let Some(expansion) = self.expansion() => {
                    spots.extend((expansion.spots)(news))
                }
                Event::Sailed { to, .. } => spots.push(Spot::Side(to)),
                Event::Numbered { hex, from, .. } => {
                    spots.extend(from.into_iter().chain([hex]).map(Spot::Hex))
                }
                Event::Produced(hex)
                | Event::RobberMoved { hex, .. }
                | Event::PirateMoved { hex: Some(hex), .. } => spots.push(Spot::Hex(hex)),
                _ => {}
            }
        }
        match spots.is_empty() {
            true if self.beat == 0 => self.settled_area(),
            true => Spotlight::Anywhere,
            false => Spotlight::Show(spots),
        }
    }

    /// The hexes that have just produced.
    pub fn pulses(&self) -> Vec<(u32, HexId)> {
        self.fresh_events()
            .filter_map(|event| if let Event::Produced(hex) = event { Some((self.beat, hex)) } else { None })
            .collect()
    }
}
