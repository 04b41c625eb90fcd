//! From a draft to a chart, or to every fault in it.

use super::{Chart, ChartDraft, ChartFault, FogDraft, MOST_BONUS, Region};
use crate::board::{Board, HexId, HexSet};
use crate::rules::{Production, Rules, bag_of};

struct Checker<'a> {
    board: &'a Board,
    rules: &'a Rules,
    chart: Chart,
    faults: Vec<ChartFault>,
}

impl Chart {
    /// As much of the chart as is sound, and what is wrong with the rest.
    #[doc(hidden)]
    pub fn read(draft: &ChartDraft, board: &Board, rules: &Rules, seats: usize) -> (Self, Vec<ChartFault>) {
        // Checked first, so that the work below is bounded.
        if let Some(fault) = excess(draft) {
            return (Self::default(), vec![fault]);
        }

        let mut checker = Checker { board, rules, chart: Self::default(), faults: Vec::new() };
        checker.fog(&draft.fog);
        checker.stacks(&draft.fog);
        checker.regions(draft);
        checker.start(draft, seats);
        checker.figures(draft);
        (checker.chart, checker.faults)
    }
}

fn excess(draft: &ChartDraft) -> Option<ChartFault> {
    let land = draft.regions.iter().map(|region| region.hexes.len()).sum();
    let lengths = [land, draft.fog.hexes.len(), draft.fog.terrain.len(), draft.fog.numbers.len()];
    if draft.regions.len() > Region::LIMIT {
        Some(ChartFault::TooManyRegions)
    } else {
        lengths.iter().any(|&length| length > HexId::LIMIT).then_some(ChartFault::TooLarge)
    }
}

impl Checker<'_> {
    fn unless(&mut self, holds: bool, fault: ChartFault) {
        self.faults.extend((!holds).then_some(fault));
    }

    fn fog(&mut self, fog: &FogDraft) {
        let board = self.board;
        for &at in &fog.hexes {
            match board.hex(at).filter(|&hex| board.ground.sea.contains(hex)) {
                Some(hex) => {
                    self.unless(!self.chart.fog.contains(hex), ChartFault::RepeatedHex(at));
                    // One piece could then call for a number and lift fog at once.
                    self.unless(
                        (board[hex].neighbours & board.outer).is_empty(),
                        ChartFault::FogBesideOuter(at),
                    );
                    self.chart.fog.insert(hex);
                }
                None => self.faults.push(ChartFault::FogOffSea(at)),
            }
        }
        for &(side, _) in board.harbours() {
            let is_clear = board[side].hexes.iter().all(|&hex| !self.chart.fog.contains(hex));
            self.unless(is_clear, ChartFault::HarbourInFog(board[side].at));
        }
    }

    fn stacks(&mut self, fog: &FogDraft) {
        let (hexes, tiles) = (fog.hexes.len(), fog.terrain.len());
        self.unless(hexes == tiles, ChartFault::TerrainStack { hexes, tiles });
        let (wanted, numbers) = (fog.numbers_wanted(), fog.numbers.len());
        self.unless(wanted == numbers, ChartFault::NumberStack { wanted, numbers });
        let dead = fog.numbers.iter().copied().find(|&number| !self.rules.can_come_up(number));
        self.faults.extend(dead.map(ChartFault::DeadNumber));
        fog.terrain.iter().for_each(|&terrain| self.chart.stacks.terrain[terrain as usize] += 1);
        self.chart.stacks.numbers = bag_of(&fog.numbers).unwrap_or_default();
    }

    fn regions(&mut self, draft: &ChartDraft) {
        let (board, mut taken) = (self.board, HexSet::default());
        self.unless(draft.bonus <= MOST_BONUS, ChartFault::Bonus);
        for (region, listed) in Region::all().zip(&draft.regions) {
            let mut land = HexSet::default();
            for &at in &listed.hexes {
                match board.hex(at).filter(|&hex| board.land().contains(hex)) {
                    Some(hex) if (taken | land).contains(hex) => {
                        self.faults.push(ChartFault::RepeatedHex(at))
                    }
                    Some(hex) => land.insert(hex),
                    None => self.faults.push(ChartFault::RegionOffLand(region, at)),
                }
            }
            for (earlier, other) in self.chart.lettered() {
                let shared = (board.corners_of(other) & board.corners_of(land)).iter().next();
                self.faults.extend(shared.map(|at| ChartFault::RegionsMeet(earlier, region, board[at].at)));
            }
            taken |= land;
            self.chart.regions.push(land);
        }
    }

    /// V10, V30
    fn start(&mut self, draft: &ChartDraft, seats: usize) {
        let (board, misty) = (self.board, self.board.corners_of(self.chart.fog));
        let starts = draft.regions.iter().zip(&self.chart.regions).filter(|(region, _)| region.start);
        let land = starts.map(|(_, &land)| land).reduce(|all, land| all | land);
        self.chart.start = board.corners_of(land.unwrap_or(board.land()) - board.outer) - misty;
        if land.is_none() && !draft.regions.is_empty() {
            self.chart.start = Default::default();
            return self.faults.push(ChartFault::NoStart);
        }
        let room = board.room_among(self.chart.start);
        self.unless(
            room >= 2 * seats || !board.printed().is_empty(),
            ChartFault::SmallStart(room, 2 * seats),
        );
        for piece in board.printed() {
            let at = board[piece.settlement].at;
            if board[piece.road].ends.iter().any(|&end| misty.contains(end)) {
                self.faults.push(ChartFault::PieceInFog(at));
            } else {
                self.unless(self.chart.start.contains(piece.settlement), ChartFault::PieceOffStart(at));
            }
        }
    }

    fn figures(&mut self, draft: &ChartDraft) {
        let (board, rules) = (self.board, self.rules);
        if let Some(at) = draft.robber {
            let hex = board.hex(at).filter(|&hex| board.land().contains(hex));
            self.unless(hex.is_some(), ChartFault::Robber(at));
            // V36
            let by_cards = rules.production == Production::Cards;
            self.chart.robber = hex.filter(|&hex| !by_cards || board[hex].number.is_none());
        }
        if let Some(at) = draft.pirate {
            let hex = board.hex(at).filter(|&hex| (board.ground.sea - self.chart.fog).contains(hex));
            self.unless(hex.is_some(), ChartFault::Pirate(at));
            self.chart.pirate = hex.filter(|_| rules.ships);
        }
    }
}
