//! What a seat's pieces yield and where they could go next. It changes only when the board does.

use skerry_engine::board::{CornerId, CornerSet, HexId, dots};
use skerry_engine::{BySeat, Hand, Resource, Seat, View};

use super::purse::{GOALS, readiness};
use super::reach::{FARTHEST, Reach};
use super::site::{self, Yield};
use super::voyage::{self, Lure};

/// What is left of a site's worth for each piece that it lies away.
const NEARNESS: [f32; FARTHEST + 1] = [1.0, 0.66, 0.42, 0.27, 0.17, 0.1];
/// What is left of it if a rival is as near.
const CONTESTED: f32 = 0.7;

#[derive(Clone, Copy, Default)]
pub(crate) struct Estate {
    pub income: Yield,
    /// The bank's price in each resource.
    pub rates: [u8; 5],
    /// Its readiness for each goal from an empty hand.
    pub pace: [f32; GOALS],
    /// The dots of its different numbers: how often a roll pays anything.
    pub coverage: f32,
    /// The most that the robber could block.
    pub richest_hex: f32,
    /// The most that it could block where rivals have little to lose by it.
    pub exposed_hex: f32,
    /// For each resource, the dots of the different numbers that pay it.
    pub odds: Yield,
    /// The cards that each number pays.
    pub payouts: [u8; 13],
    /// The most that one more city would add, in dots.
    pub best_upgrade: f32,
    /// The worth of the best site at each distance.
    pub best_at: [f32; FARTHEST + 1],
    /// The best sites that could all be settled, the best first.
    pub prospects: [Prospect; 4],
    pub gap: Option<u8>,
    pub loose_ends: u8,
    /// Its longest route with 1, 2 and 4 more pieces.
    pub stretches: [u8; 3],
    /// What its best site would yield.
    pub promise: Yield,
    /// The dots of each commodity.
    pub wares: [f32; 3],
    /// The dots from which its knights could chase the robber.
    pub guarded: f32,
    pub lure: Lure,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Prospect {
    pub corner: Option<CornerId>,
    /// Its worth in dots, less for distance and rivals.
    pub appeal: f32,
    pub distance: u8,
    pub is_contested: bool,
}

/// Every seat's estate on one board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Survey {
    pub estates: BySeat<Estate>,
    reaches: BySeat<Reach>,
}

impl Survey {
    pub(crate) fn of(view: View<'_>) -> Self {
        let (mut survey, order) = (Self::default(), view.order());
        order.iter().for_each(|&seat| survey.reaches[seat] = Reach::of(view, seat));
        order
            .iter()
            .for_each(|&seat| survey.estates[seat] = survey.estate(view, seat, &survey.reaches[seat]));
        survey
    }

    /// The estates once `seat` has built a little more, as if that were in nobody's way.
    pub(crate) fn sketch(&self, view: View<'_>, seat: Seat) -> BySeat<Estate> {
        let mut estates = self.estates;
        estates[seat] = self.estate(view, seat, &Reach::of(view, seat));
        estates
    }

    fn estate(&self, view: View<'_>, seat: Seat, reach: &Reach) -> Estate {
        let mut rivals = [CornerSet::default(); FARTHEST + 1];
        for &rival in view.order().iter().filter(|&&rival| rival != seat) {
            rivals.iter_mut().zip(&self.reaches[rival].within).for_each(|(all, &theirs)| *all |= theirs);
        }
        let mut estate = Estate::built(view, seat);
        estate.pace = readiness(Hand::default(), &estate.income, estate.rates);
        estate.look_around(view, seat, reach, &rivals);
        estate.lure = Lure::of(view, seat, reach);
        estate.promise =
            estate.prospects[0].corner.map(|corner| site::promise(view, corner)).unwrap_or_default();
        estate
    }
}

impl Estate {
    /// Only what its buildings yield.
    pub(crate) fn built(view: View<'_>, seat: Seat) -> Self {
        let mut estate =
            Self { rates: Resource::BASIC.map(|kind| view.best_rate(seat, kind)), ..Self::default() };
        let mut shares = [0u8; HexId::LIMIT];
        let (cities, mut paying) = (view.cities(), [0u16; 5]);
        for corner in view.buildings(seat).iter() {
            let size = 1 + u8::from(cities.contains(corner));
            let mut corner_dots = 0.0;
            for &hex in &view.board()[corner].hexes {
                let Some(number) = view.number(hex) else { continue };
                let hex_dots = site::hex_dots(view, hex);
                site::add_hex(&mut estate.income, view, hex, f32::from(size) * hex_dots);
                shares[hex.index()] += size;
                estate.richest_hex = estate.richest_hex.max(f32::from(shares[hex.index()]) * hex_dots);
                let (own, all) = (f32::from(shares[hex.index()]), view.shares(hex).values().sum::<u8>());
                estate.exposed_hex = estate.exposed_hex.max(own * own * hex_dots / f32::from(all));
                if let Some(kind) = view.terrain(hex).resource()
                    && paying[kind as usize] >> number & 1 == 0
                {
                    paying[kind as usize] |= 1 << number;
                    estate.odds[kind as usize] += hex_dots;
                }
                let payout = &mut estate.payouts[usize::from(number)];
                estate.coverage += if *payout == 0 { f32::from(dots(number)) } else { 0.0 };
                *payout += size;
                corner_dots += hex_dots;
            }
            if size == 1 {
                estate.best_upgrade = estate.best_upgrade.max(corner_dots);
            }
        }
        if view.rules().has_knights() {
            estate.refine(view, seat);
        }
        estate
    }

    /// The appeal of all its best sites.
    pub(crate) fn room(&self) -> f32 {
        self.prospects.iter().map(|site| site.appeal).sum()
    }

    fn look_around(&mut self, view: View<'_>, seat: Seat, reach: &Reach, rivals: &[CornerSet; FARTHEST + 1]) {
        (self.gap, self.loose_ends, self.stretches) = (reach.gap, reach.loose_ends, reach.stretches);
        let (mut sites, mut count) = ([Prospect::default(); 48], 0);
        let mut left = view.sites();
        for distance in 0..=FARTHEST {
            for corner in (reach.within[distance] & left).iter().take(sites.len() - count) {
                let worth = site::worth(view, corner, &self.income) + voyage::bonus_dots(view, seat, corner);
                let is_contested = rivals[distance].contains(corner);
                // Even a barren site is a point.
                let appeal = (worth + 3.0) * NEARNESS[distance] * if is_contested { CONTESTED } else { 1.0 };
                // The seat's own knight would have to make way.
                let (worth, appeal) =
                    if view.posts().contains(corner) { (0.0, appeal / 2.0) } else { (worth, appeal) };
                self.best_at[distance] = self.best_at[distance].max(worth);
                sites[count] =
                    Prospect { corner: Some(corner), appeal, distance: distance as u8, is_contested };
                count += 1;
            }
            left = left - reach.within[distance];
        }
        let mut crowded = CornerSet::default();
        for best in &mut self.prospects {
            for site in &sites[..count] {
                if site.appeal > best.appeal && site.corner.is_some_and(|corner| !crowded.contains(corner)) {
                    *best = *site;
                }
            }
            let Some(corner) = best.corner else { return };
            crowded.insert(corner);
            view.board()[corner].links.iter().for_each(|&(_, neighbour)| crowded.insert(neighbour));
        }
    }
}
