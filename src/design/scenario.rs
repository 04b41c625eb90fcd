//! A design's chart: painting its regions, its start, its fog and its figures.

use skerry_engine::board::{Board, CornerSet, Hex, HexDraft, HexId, Terrain};
use skerry_engine::{Arrange, Chart, ChartDraft, ChartFault, MOST_BONUS, Region, RegionDraft, RulesFault};

use crate::{Design, Refused};

/// What a new scenario pays for a region, if it has several.
const USUAL_BONUS: u8 = 2;

/// One change to a design's scenario. The first makes one, with a region for each island and the largest as its start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum ChartEdit {
    /// Puts land in a region, or in none. A letter that is not in use begins a new one, and an empty one goes.
    Region(Hex, Option<Region>),
    /// Gives each island a region of its own.
    RegionsByIsland,
    /// Whether the set-up may use the region of this hex.
    Start(Hex, bool),
    Bonus(u8),
    /// Fog takes the hex's tile and number into its stacks, and gives one of each back, sea for choice, when it is taken off.
    Fog(Hex, bool),
    /// Takes the fog off this tile's hex, and lays that very tile if the stacks still hold it.
    Unveil(HexDraft),
    /// Replaces the fog's stacks.
    Stacks {
        terrain: Vec<Terrain>,
        numbers: Vec<u8>,
    },
    /// Where the robber starts, or with `None` off the board.
    Robber(Option<Hex>),
    /// Where the pirate starts, or with `None` on the frame.
    Pirate(Option<Hex>),
}

/// Takes `wanted` from a stack, or else its last.
fn take<T: PartialEq>(stack: &mut Vec<T>, wanted: Option<T>) -> Option<T> {
    let place = stack.iter().position(|item| Some(item) == wanted.as_ref());
    place.or(stack.len().checked_sub(1)).map(|place| stack.remove(place))
}

/// Takes a tile from the stacks, with a number if it produces.
fn draw(chart: &mut ChartDraft, terrain: Terrain, number: Option<u8>) -> (Terrain, Option<u8>) {
    let terrain = take(&mut chart.fog.terrain, Some(terrain)).unwrap_or(Terrain::Sea);
    (terrain, terrain.produces().then(|| take(&mut chart.fog.numbers, number)).flatten())
}

impl Design {
    /// Its scenario, if it has one. It may have errors.
    pub fn chart(&self) -> Option<&ChartDraft> {
        self.chart.as_ref()
    }

    /// As much of its scenario as is sound, with the ids of `board`, which is a drawing of it.
    pub fn chart_on(&self, board: &Board) -> Option<Chart> {
        let (chart, rules) = (self.chart()?, self.written_rules().resolve(self.seats.len()).ok()?);
        Some(Chart::read(chart, board, &rules, self.seats.len()).0)
    }

    /// The region that a hex is in.
    pub fn region_of(&self, at: Hex) -> Option<(Region, &RegionDraft)> {
        Region::all().zip(&self.chart()?.regions).find(|(_, region)| region.hexes.contains(&at))
    }

    /// Whether a hex begins under fog.
    pub fn is_fog(&self, at: Hex) -> bool {
        self.chart().is_some_and(|chart| chart.fog.hexes.contains(&at))
    }

    /// Whether the set-up may use a hex of land.
    pub(crate) fn is_start(&self, hex: &HexDraft) -> bool {
        let has_regions = self.chart().is_some_and(|chart| !chart.regions.is_empty());
        !hex.outer && (!has_regions || self.region_of(hex.at).is_some_and(|(_, region)| region.start))
    }

    /// The corners that the set-up may use, on a drawing of it.
    pub(crate) fn start_corners(&self, board: &Board) -> CornerSet {
        let main = || board.corners_of(board.land().iter().filter(|&hex| !board[hex].outer).collect());
        self.chart_on(board).map_or_else(main, |chart| chart.start)
    }

    /// A region for each island. It is a start if any of its land was one, or else if it is the largest.
    fn islands(&self) -> Vec<RegionDraft> {
        let mut islands = Hex::groups(&self.land().map(|hex| hex.at).collect::<Vec<_>>());
        islands.truncate(Region::LIMIT);
        let was_start =
            |hexes: &[Hex]| hexes.iter().any(|&at| self.region_of(at).is_some_and(|(_, it)| it.start));
        let mut regions: Vec<_> =
            islands.into_iter().map(|hexes| RegionDraft::new(hexes.clone(), was_start(&hexes))).collect();
        if regions.iter().all(|region| !region.start) {
            regions
                .iter_mut()
                .rev()
                .max_by_key(|region| region.hexes.len())
                .into_iter()
                .for_each(|it| it.start = true);
        }
        regions
    }

    fn first_chart(&self) -> ChartDraft {
        let mut chart = ChartDraft::default();
        chart.regions = self.islands();
        chart.bonus = if chart.regions.len() > 1 { USUAL_BONUS } else { 0 };
        chart.robber = self.land().find(|hex| hex.terrain == Terrain::Desert).map(|hex| hex.at);
        chart
    }

    pub(crate) fn change_chart(&mut self, edit: ChartEdit) -> Result<(), Refused> {
        let mut chart = self.chart.clone().unwrap_or_else(|| self.first_chart());
        match edit {
            ChartEdit::Region(at, _) | ChartEdit::Robber(Some(at)) if !self.is_land(at) => {
                return Err(Refused::NotLand);
            }
            ChartEdit::Region(at, region) => {
                chart.regions.iter_mut().for_each(|region| region.hexes.retain(|&other| other != at));
                match region.map(|region| chart.regions.get_mut(region.index())) {
                    Some(Some(region)) => region.hexes.push(at),
                    Some(None) => chart.regions.push(RegionDraft::new(vec![at], false)),
                    None => {}
                }
            }
            ChartEdit::RegionsByIsland => chart.regions = self.islands(),
            ChartEdit::Start(at, start) => {
                chart
                    .regions
                    .iter_mut()
                    .find(|region| region.hexes.contains(&at))
                    .ok_or(Refused::NoRegion)?
                    .start = start;
            }
            ChartEdit::Bonus(bonus) => chart.bonus = bonus,
            ChartEdit::Fog(at, is_on) if is_on == self.is_fog(at) => {}
            ChartEdit::Fog(at, true) => {
                let hex = self.hex_mut(at)?;
                chart.fog.hexes.push(at);
                chart.fog.terrain.push(hex.terrain);
                chart.fog.numbers.extend(hex.number);
                *hex = HexDraft { at, terrain: Terrain::Sea, number: None, outer: false };
            }
            ChartEdit::Fog(at, false) => {
                let sea = HexDraft { at, terrain: Terrain::Sea, number: None, outer: false };
                return self.change_chart(ChartEdit::Unveil(sea));
            }
            ChartEdit::Unveil(tile) if !self.is_fog(tile.at) => {}
            ChartEdit::Unveil(HexDraft { at, terrain, number, .. }) => {
                chart.fog.hexes.retain(|&other| other != at);
                let hex = self.hex_mut(at)?;
                (hex.terrain, hex.number) = draw(&mut chart, terrain, number);
            }
            ChartEdit::Stacks { terrain, numbers } => {
                (chart.fog.terrain, chart.fog.numbers) = (terrain, numbers)
            }
            ChartEdit::Robber(at) => chart.robber = at,
            ChartEdit::Pirate(Some(at)) if self.is_fog(at) => return Err(Refused::InFog),
            ChartEdit::Pirate(Some(at)) if !self.is_open_sea(at) => return Err(Refused::NotSea),
            ChartEdit::Pirate(at) => chart.pirate = at,
        }
        self.chart = Some(chart);
        Ok(())
    }

    fn is_open_sea(&self, at: Hex) -> bool {
        self.hex(at).is_some() && !self.is_land(at) && !self.is_fog(at)
    }

    /// Takes the fog off a hex that is painted over or removed, and a tile out of its stacks.
    pub(crate) fn clear_fog(&mut self, at: Hex) {
        if let Some(chart) = self.chart.as_mut().filter(|chart| chart.fog.hexes.contains(&at)) {
            chart.fog.hexes.retain(|&other| other != at);
            draw(chart, Terrain::Sea, None);
        }
    }

    /// Puts land that is new since `before` in the region beside it, or in one of its own.
    pub(crate) fn chart_new_land(&mut self, before: &Self) {
        let new: Vec<Hex> = self.land().map(|hex| hex.at).filter(|&at| !before.is_land(at)).collect();
        for at in new {
            self.clear_fog(at);
            let Some(chart) = self.chart.as_mut().filter(|chart| !chart.regions.is_empty()) else { continue };
            let has_room = chart.regions.len() < Region::LIMIT;
            match chart
                .regions
                .iter_mut()
                .find(|region| at.neighbours().iter().any(|it| region.hexes.contains(it)))
            {
                Some(region) => region.hexes.push(at),
                None => chart.regions.extend(has_room.then(|| RegionDraft::new(vec![at], false))),
            }
        }
    }

    /// Drops what has no place on the board, and puts the rest in the one order that a link can hold.
    pub(crate) fn tidy_chart(&mut self) {
        let Some(mut chart) = self.chart.clone() else { return };
        let mut free: Vec<Hex> = self.land().map(|hex| hex.at).collect();
        for region in &mut chart.regions {
            region.hexes = free.extract_if(.., |at| region.hexes.contains(at)).collect();
        }
        chart.regions.retain(|region| !region.hexes.is_empty());
        let sea = self.board.hexes.iter().filter(|hex| hex.terrain == Terrain::Sea).map(|hex| hex.at);
        chart.fog.hexes = sea.filter(|&at| self.is_fog(at)).collect();
        chart.fog.terrain.arrange();
        chart.fog.numbers.arrange();
        chart.robber = chart.robber.filter(|&at| self.is_land(at));
        chart.pirate = chart.pirate.filter(|&at| self.is_open_sea(at));
        self.chart = Some(chart);
    }

    /// After a shuffle, the robber goes with the number that it stood on, or with the desert.
    pub(crate) fn follow_the_robber(&mut self, before: &Self) {
        let Some(old) = before.chart().and_then(|chart| before.hex(chart.robber?)) else { return };
        let is_alike = |hex: &&HexDraft| hex.number == old.number;
        let at = self
            .hex(old.at)
            .filter(is_alike)
            .or_else(|| self.land().find(is_alike))
            .map_or(old.at, |hex| hex.at);
        self.chart.iter_mut().for_each(|chart| chart.robber = Some(at));
    }

    /// Refuses a chart that could not be put in a link.
    pub(crate) fn check_chart_limits(&self) -> Result<(), Refused> {
        let Some(ChartDraft { bonus, regions, fog, .. }) = self.chart() else { return Ok(()) };
        let fault = match fog.numbers.iter().find(|number| !(2..=12).contains(*number)) {
            _ if regions.len() > Region::LIMIT => ChartFault::TooManyRegions,
            _ if fog.terrain.len().max(fog.numbers.len()) > HexId::LIMIT => ChartFault::TooLarge,
            _ if *bonus > MOST_BONUS => ChartFault::Bonus,
            Some(&number) => ChartFault::DeadNumber(number),
            None => return Ok(()),
        };
        Err(RulesFault::Chart(fault).into())
    }
}
