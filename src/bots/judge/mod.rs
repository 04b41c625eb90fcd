//! Judging a position: each seat gets a strength, and the strengths share out the chance of winning.

pub(crate) mod causes;
pub(crate) mod estate;
pub(crate) mod factor;
pub(crate) mod features;
pub(crate) mod knights;
pub(crate) mod network;
pub(crate) mod purse;
mod reach;
pub(crate) mod site;
mod stretch;
pub(crate) mod table;
pub(crate) mod voyage;

use skerry_engine::{Action, BySeat, Move, Phase, Seat, Seats};

use crate::world::World;
use estate::Survey;
use features::Features;
use knights::Realm;
use network::Network;
use table::Table;

/// Each seat's chance of winning.
pub(crate) type Chances = BySeat<f32>;

/// An unfinished game shares out only this much, so that a win always looks better than the best position.
pub(crate) const UNFINISHED: f32 = 0.999;
/// The network has seen far fewer games with knights, and alone it misses plain moves that the formula finds.
const TRUST_WITH_KNIGHTS: f32 = 0.55;
const CACHE_SIZE: usize = 16;

/// Judges the worlds of one search, and remembers what they have in common.
pub(crate) struct Judge<'a> {
    /// Without one, it goes by the rules of thumb.
    network: Option<&'a Network>,
    /// The seat whose hand may differ between two worlds with one key of the table.
    pub actor: Seat,
    /// By the key of the board.
    surveys: Vec<(u64, Survey)>,
    /// For each survey, the pieces that were sketched on its board.
    sketches: [Vec<(Move, f32)>; CACHE_SIZE],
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
        let table = Table::new(world, &self.surveys[place].1.estates);
        let wanted = world.keys.table.wrapping_add(self.actor as u64);
        let (key, strengths) = &mut self.rivals[wanted as usize % CACHE_SIZE];
        let stale = if *key == wanted { Seats::only(self.actor) } else { order.set() };
        weigh(self.network, &table, stale, strengths);
        self.work += stale.len() as u32;
        *key = wanted;
        share_out(&order, strengths, UNFINISHED)
    }

    /// The actor's own strength after a piece is laid. It is quick, and good for choosing among places.
    pub(crate) fn sketch(&mut self, before: &World<'_>, action: Action, after: &World<'_>) -> f32 {
        let place = self.survey(before);
        let estates = self.surveys[place].1.sketch(after.view(), self.actor);
        self.work += 2;
        let (table, mut strengths) = (Table::new(after, &estates), BySeat::default());
        weigh(self.network, &table, Seats::only(self.actor), &mut strengths);
        let strength = strengths[self.actor];
        self.sketches[place].push((self.actor.does(action), strength));
        strength
    }

    /// An earlier sketch on the same board. The hand may have differed, but the order of the places hardly does.
    pub(crate) fn sketched(&mut self, before: &World<'_>, action: Action) -> Option<f32> {
        let place = self.survey(before);
        self.sketches[place]
            .iter()
            .find(|(sketched, _)| *sketched == self.actor.does(action))
            .map(|&(_, strength)| strength)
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
    let realm = table.view.rules().has_knights().then(|| Realm::new(table));
    for seat in seats {
        strengths[seat] = match (network, &realm) {
            (Some(network), Some(realm)) => {
                let features = Features::of(table, Some(realm), seat);
                TRUST_WITH_KNIGHTS * network.run(features.values()).strength
                    + (1.0 - TRUST_WITH_KNIGHTS) * features.rule_of_thumb
            }
            (Some(network), None) => network.run(Features::of(table, None, seat).values()).strength,
            (None, Some(realm)) => realm.strength(seat) + table.voyage(seat),
            (None, None) => Features::of(table, None, seat).rule_of_thumb,
        };
    }
}

pub(crate) fn odds(chance: f32) -> f32 {
    chance / (1.0001 - chance)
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
