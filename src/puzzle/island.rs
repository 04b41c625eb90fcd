//! A board for four, settled as players might have. Pieces are put down by taste and chance, and the engine checks the result.

use skerry_engine::board::{Board, CornerId, CornerSet, SideId, SideSet, dots};
use skerry_engine::{
    Arrange, BySeat, Layout, NewGame, Placed, Position, Preset, Record, Scenario, Seat, Seed, State, Stream,
};

/// A stream of the board's seed that laying the board does not use.
const STREAM: u64 = 100;
/// It leaves each seat some roads for the puzzle.
const MOST_ROADS: usize = 11;

#[derive(Clone, Copy, Default)]
pub struct Estate {
    pub settlements: CornerSet,
    pub cities: CornerSet,
    pub roads: SideSet,
}

impl Estate {
    pub fn buildings(&self) -> CornerSet {
        self.settlements | self.cities
    }

    fn points(&self) -> usize {
        self.settlements.len() + 2 * self.cities.len()
    }
}

pub struct Island {
    pub record: Record,
    pub scenario: Scenario,
    pub estates: BySeat<Estate>,
    pub chance: Stream,
}

pub fn dots_at(board: &Board, corner: CornerId) -> usize {
    board[corner]
        .hexes
        .iter()
        .filter_map(|&hex| board[hex].number)
        .map(|number| usize::from(dots(number)))
        .sum()
}

impl Island {
    pub fn new(name: &str) -> Option<Self> {
        let mut game = NewGame::new(Preset::Advanced, Layout::Variable, 4);
        (game.rules.rulings, game.rules.player_trades) = (Some(2), Some(false));
        let record = game.record(name).ok()?;
        Some(Self {
            scenario: record.scenario().ok()?,
            record,
            estates: BySeat::default(),
            chance: Seed::from_text(name).stream(STREAM),
        })
    }

    fn occupied(&self) -> CornerSet {
        self.estates.values().fold(CornerSet::default(), |all, estate| all | estate.buildings())
    }

    /// The empty sides at a corner, each with its far end, in reading order.
    fn ways_from(&self, corner: CornerId) -> Vec<(SideId, CornerId)> {
        let board = &self.scenario.board;
        let mut ways: Vec<_> = board[corner]
            .links
            .iter()
            .copied()
            .filter(|&(side, _)| self.estates.values().all(|it| !it.roads.contains(side)))
            .collect();
        ways.arrange();
        ways
    }

    /// The best by `worth`, give or take a few dots.
    fn fancy<T>(&mut self, options: Vec<(T, usize)>) -> Option<T> {
        options
            .into_iter()
            .map(|(option, worth)| (option, worth + self.chance.below(4)))
            .max_by_key(|&(_, worth)| worth)
            .map(|(option, _)| option)
    }

    /// The next starting settlement, and its road.
    pub fn place(&mut self, seat: Seat) -> Option<[Placed; 2]> {
        let board = &self.scenario.board;
        let sites = board
            .sites_beside(self.occupied())
            .iter()
            .map(|corner| (corner, dots_at(board, corner)))
            .collect();
        let corner = self.fancy(sites)?;
        let ways = self.ways_from(corner);
        let (side, _) = self.chance.pick(&ways)?;
        self.estates[seat].settlements.insert(corner);
        self.estates[seat].roads.insert(side);
        Some([Placed::Settlement(corner), Placed::Road(side)])
    }

    pub fn snake(&self) -> Vec<Seat> {
        self.record.seats.iter().chain(self.record.seats.iter().rev()).copied().collect()
    }

    /// The corners that a seat can reach with up to two roads, each with those roads.
    fn reach(&self, seat: Seat) -> Vec<(CornerId, Vec<SideId>)> {
        let (board, own) = (&self.scenario.board, self.estates[seat]);
        let barred = self.occupied() - own.buildings();
        let mut seen: CornerSet = own.roads.iter().flat_map(|side| board[side].ends).collect();
        let mut found: Vec<(CornerId, Vec<SideId>)> =
            (seen - barred).iter().map(|corner| (corner, Vec::new())).collect();
        for length in 0..2.min(MOST_ROADS.saturating_sub(own.roads.len())) {
            for (from, roads) in found.clone().into_iter().filter(|(_, roads)| roads.len() == length) {
                for (side, to) in self.ways_from(from) {
                    if !seen.contains(to) && !barred.contains(to) {
                        seen.insert(to);
                        found.push((to, [&roads[..], &[side]].concat()));
                    }
                }
            }
        }
        found
    }

    fn grow(&mut self, seat: Seat) {
        let (board, own, reach) = (&self.scenario.board, self.estates[seat], self.reach(seat));
        match self.chance.below(10) {
            0..3 if own.cities.len() < 3 => {
                let towns = own.settlements.iter().map(|corner| (corner, dots_at(board, corner))).collect();
                if let Some(corner) = self.fancy(towns) {
                    self.estates[seat].settlements.remove(corner);
                    self.estates[seat].cities.insert(corner);
                }
            }
            0..8 if own.settlements.len() < 5 => {
                let sites = board.sites_beside(self.occupied());
                let worth = |(corner, roads): (CornerId, Vec<SideId>)| {
                    let worth = dots_at(board, corner) + 4 - 2 * roads.len();
                    ((corner, roads), worth)
                };
                let options =
                    reach.into_iter().filter(|&(corner, _)| sites.contains(corner)).map(worth).collect();
                if let Some((corner, roads)) = self.fancy(options) {
                    self.estates[seat].settlements.insert(corner);
                    self.estates[seat].roads |= roads.into_iter().collect();
                }
            }
            _ => {
                let next: Vec<SideId> =
                    reach.iter().filter_map(|(_, roads)| roads.first().copied()).collect();
                self.estates[seat].roads |= self.chance.pick(&next).into_iter().collect();
            }
        }
    }

    /// Plays the set-up, and builds until each seat's buildings are worth from `least` to two more points. It gives the
    /// position at the start of somebody's turn, with knights played and awards held, and no cards.
    pub fn mid_game(&mut self, least: usize) -> Option<Position> {
        for seat in self.snake() {
            self.place(seat)?;
        }
        let goals: Vec<(Seat, usize)> =
            self.record.seats.iter().map(|&seat| (seat, least + self.chance.below(3))).collect();
        for &(seat, goal) in goals.iter().cycle().take(4 * 12) {
            if self.estates[seat].points() < goal {
                self.grow(seat);
            }
        }

        let (scenario, board) = (&self.scenario, &self.scenario.board);
        let mut position = State::new(scenario, &mut Vec::new()).position(scenario);
        (position.turn, position.legal) = (self.chance.pick(&self.record.seats)?, Vec::new());
        for (&seat, player) in position.players.iter_mut() {
            let names = |corners: CornerSet| corners.iter().map(|corner| board[corner].at).collect();
            let estate = self.estates[seat];
            (player.settlements, player.cities) = (names(estate.settlements), names(estate.cities));
            player.roads = estate.roads.iter().map(|side| board[side].at).collect();
            player.knights = self.chance.below(least - 1).min(3) as u8;
        }
        let state = self.state(&position)?;
        let view = state.view(scenario, None);
        let holder = |least: u8, measure: &dyn Fn(Seat) -> u8| {
            self.record
                .seats
                .iter()
                .copied()
                .filter(|&seat| measure(seat) >= least)
                .max_by_key(|&seat| measure(seat))
        };
        position.longest_road = holder(5, &|seat| view.route_length(seat));
        position.largest_army = holder(3, &|seat| view.knights_played(seat));
        Some(position)
    }

    pub fn state(&self, position: &Position) -> Option<State> {
        State::from_position(&self.scenario, position, &mut Vec::new()).ok()
    }
}
