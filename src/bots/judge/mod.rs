//! Judging a position: each seat gets a strength, and the strengths share out the chance of winning.

pub(crate) mod estate;
pub(crate) mod features;
pub(crate) mod knights;
pub(crate) mod network;
pub(crate) mod purse;
mod reach;
pub(crate) mod site;
pub(crate) mod table;
pub(crate) mod voyage;

use skerry_engine::{Action, BySeat, Phase, Seat, Seats};

use crate::search::World;
use estate::Survey;
use features::Features;
use knights::Realm;
use network::Network;
use table::Table;

/// Each seat's chance of winning.
pub(crate) type Chances = BySeat<f32>;

/// An unfinished game shares out only this much, so that a win always looks better than the best position.
pub(crate) const UNFINISHED: f32 = 0.999;
const CACHE_SIZE: usize = 16;

/// Judges the worlds of one search, and remembers what they have in common.
pub(crate) struct Judge<'a> {
    /// Without one, it goes by the rules of thumb.
    network: Option<&'a Network>,
    actor: Seat,
    /// By the key of the board.
    surveys: Vec<(u64, Survey)>,
    /// For each survey, the pieces that were sketched on its board.
    sketches: [Vec<(Action, f32)>; CACHE_SIZE],
    /// The strengths of the actor's rivals, by the key of the table.
    rivals: Vec<(u64, BySeat<f32>)>,
    /// The work done so far: how many times a seat was weighed or surveyed.
    pub work: u32,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(network: Option<&'a Network>, actor: Seat) -> Self {
        let (surveys, rivals) = (vec![Default::default(); CACHE_SIZE], vec![Default::default(); CACHE_SIZE]);
        Self { network, actor, surveys, sketches: Default::default(), rivals, work: 0 }
    }

    /// The chances if the active seat does no more.
    pub(crate) fn chances(&mut self, world: &World<'_>) -> Chances {
        let view = world.view();
        if let Phase::Over { winners, .. } = view.phase() {
            return BySeat::from_fn(
                |seat| if winners.contains(seat) { 1.0 / winners.len() as f32 } else { 0.0 },
            );
        }
        let (order, place) = (view.order(), self.survey(world));
        let table = Table::new(view, &world.state, &self.surveys[place].1.estates);
        let (key, strengths) = &mut self.rivals[world.keys.table as usize % CACHE_SIZE];
        let stale = if *key == world.keys.table { Seats::only(self.actor) } else { order.set() };
        weigh(self.network, &table, stale, strengths);
        self.work += stale.len() as u32;
        *key = world.keys.table;
        share_out(&order, strengths, UNFINISHED)
    }

    /// The actor's own strength after a piece is laid. It is quick, and good for choosing among places.
    pub(crate) fn sketch(&mut self, before: &World<'_>, action: Action, after: &World<'_>) -> f32 {
        let place = self.survey(before);
        let estates = self.surveys[place].1.sketch(after.view(), self.actor);
        self.work += 2;
        let (table, mut strengths) = (Table::new(after.view(), &after.state, &estates), BySeat::default());
        weigh(self.network, &table, Seats::only(self.actor), &mut strengths);
        let strength = strengths[self.actor];
        self.sketches[place].push((action, strength));
        strength
    }

    /// An earlier sketch on the same board. The hand may have differed, but the order of the places hardly does.
    pub(crate) fn sketched(&mut self, before: &World<'_>, action: Action) -> Option<f32> {
        let place = self.survey(before);
        self.sketches[place].iter().find(|(sketched, _)| *sketched == action).map(|&(_, strength)| strength)
    }

    /// Where the survey of a world's board is kept.
    fn survey(&mut self, world: &World<'_>) -> usize {
        let place = world.keys.board as usize % CACHE_SIZE;
        if self.surveys[place].0 != world.keys.board {
            self.surveys[place] = (world.keys.board, Survey::of(world.view()));
            self.sketches[place].clear();
            self.work += world.view().order().len() as u32;
        }
        place
    }
}

fn weigh(network: Option<&Network>, table: &Table<'_>, seats: Seats, strengths: &mut BySeat<f32>) {
    let realm = table.view.rules().has_knights().then(|| Realm::new(table, network.is_some()));
    for seat in seats {
        strengths[seat] = match &realm {
            Some(realm) => realm.strength(seat) + table.estates[seat].lure.total(),
            None => strength(network, table, seat),
        };
        if table.view.rules().harbourmaster {
            strengths[seat] += voyage::harbour_race(table.view, seat);
        }
    }
}

fn strength(network: Option<&Network>, table: &Table<'_>, seat: Seat) -> f32 {
    let features = Features::of(table, seat);
    network.map_or_else(|| features.rule_of_thumb(), |network| network.run(&features.values).strength)
}

/// Shares out `whole` among `seats`, in proportion to e to the power of their strengths.
pub(crate) fn share_out(seats: &[Seat], strengths: &BySeat<f32>, whole: f32) -> Chances {
    let greatest = seats.iter().fold(f32::MIN, |greatest, &seat| greatest.max(strengths[seat]));
    let mut chances = Chances::default();
    seats.iter().for_each(|&seat| chances[seat] = exp(strengths[seat] - greatest));
    let factor = whole / chances.values().sum::<f32>();
    chances.values_mut().for_each(|chance| *chance *= factor);
    chances
}

/// For a power that is at most 0. The standard library's differs between machines.
fn exp(power: f32) -> f32 {
    let part = power.max(-48.0) / -16.0;
    let series = 1.0 + part * (1.0 + part * (0.5 + part * (1.0 / 6.0 + part / 24.0)));
    (0..4).fold(1.0 / series, |root, _| root * root)
}
