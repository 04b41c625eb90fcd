//! What one move has over another, as a plain fact.

use serde::{Deserialize, Serialize};
use skerry_engine::knights::Track;
use skerry_engine::{Action, Award, BySeat, Resource, Seat, View};

use crate::auction;
use crate::guess::Guess;
use crate::judge::causes::causes;
use crate::judge::estate::{Estate, Survey};
use crate::judge::factor::Factor;
use crate::judge::knights::Defence;
use crate::judge::network::Network;
use crate::judge::table::Table;
use crate::memory::Memory;
use crate::search::{Effort, Search, Step};
use crate::world::World;

/// How the turn ends after one move, beside how it ends after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Merit {
    Wins,
    TakesAward(Award),
    /// So many more points.
    Scores(u8),
    /// So many more dots in all.
    Yields(u8),
    /// More dots of a resource that was scarce.
    Supplies(Resource),
    /// Better rates at the bank.
    TradesCheaper,
    /// Fewer dots under the robber.
    Unblocks,
    /// Better or nearer sites to settle.
    LeavesRoom,
    /// A longer route, or one with more room to grow.
    RacesForRoute,
    /// More knights played, or more development cards in hand.
    GathersCards,
    /// A hand within the limit, where the other is over it.
    SparesHand,
    /// So many more cards in hand.
    KeepsCards(u8),
    /// No more cards, but other ones.
    SuitsHand,
    NearsNewLand,
    Improves(Track),
    Defends,
    KeepsProgress,
    /// It leaves this rival worse off.
    SetsBack(Seat),
    /// Nothing that can be named alone.
    Overall,
}

/// What the viewer's move `better` has over `worse`: the weightiest cause that is also a plain fact.
pub fn merit(view: View<'_>, memory: &Memory, better: Action, worse: Action) -> Merit {
    let Some(seat) = view.viewer().filter(|_| !auction::is_on(view)) else { return Merit::Overall };
    let guess = Guess::likeliest(view, memory).allowing(better).allowing(worse);
    let world = World::new(view, &guess);
    let mut search = Search::new(&world, Some(Network::shipped()), seat, Effort::LEAST.budget);
    let [better, worse] = [better, worse].map(|action| search.follow(&world, Step::plain(action)));
    between(&better, &worse, seat)
}

pub(crate) fn between(better: &World<'_>, worse: &World<'_>, seat: Seat) -> Merit {
    if better.view().is_over() && !worse.view().is_over() {
        return Merit::Wins;
    }
    let (good, bad) = (Standing::of(better, seat), Standing::of(worse, seat));
    causes(better, worse, seat)
        .into_iter()
        .find_map(|factor| good.over(&bad, factor))
        .unwrap_or(Merit::Overall)
}

/// The plain facts of one seat.
struct Standing<'a> {
    seat: Seat,
    view: View<'a>,
    estate: Estate,
    blocked: f32,
    /// The chance of the Defender point, less that of losing a city.
    safety: f32,
    /// For each seat, all that another can take from it: its cards, unblocked dots, sites and points.
    lots: BySeat<[f32; 4]>,
}

impl<'a> Standing<'a> {
    fn of(world: &'a World<'_>, seat: Seat) -> Self {
        let (view, estates) = (world.view_of(seat), Survey::of(world.view()).estates);
        let table = Table::new(world, &estates);
        let blocked = |seat| table.blocked(seat).iter().sum::<f32>();
        let (pillaged, rewarded) = Defence::of(&table).prospects(view, seat);
        let lot = |seat| {
            [view.hand_size(seat) as f32, -blocked(seat), estates[seat].room(), world.points(seat).into()]
        };
        let (estate, safety) = (estates[seat], rewarded - pillaged);
        Self { seat, view, estate, blocked: blocked(seat), safety, lots: BySeat::from_fn(lot) }
    }

    fn over(&self, other: &Self, factor: Factor) -> Option<Merit> {
        let seat = self.seat;
        let lead =
            |measure: &dyn Fn(&Self) -> f32| Some(measure(self) - measure(other)).filter(|&lead| lead > 0.01);
        let has_more = |measure: &dyn Fn(&Self) -> f32, merit| lead(measure).map(|_| merit);
        let award =
            |award| has_more(&|it| (it.view.holder(award) == Some(seat)).into(), Merit::TakesAward(award));
        match factor {
            Factor::Points => award(Award::LongestRoad)
                .or(award(Award::LargestArmy))
                .or(lead(&|it| it.view.score(seat).total.into()).map(|points| Merit::Scores(points as u8))),
            Factor::Yield => match lead(&|it| it.estate.income.iter().chain(&it.estate.wares).sum()) {
                Some(dots @ 1.0..) => Some(Merit::Yields((dots + 0.5) as u8)),
                _ => (Resource::BASIC.into_iter())
                    .filter(|&kind| lead(&|it| it.estate.income[kind as usize]).is_some())
                    .min_by_key(|&kind| other.estate.income[kind as usize] as u32)
                    .map(Merit::Supplies),
            },
            Factor::Harbours => {
                has_more(&|it| -f32::from(it.estate.rates.iter().sum::<u8>()), Merit::TradesCheaper)
            }
            Factor::Robber => has_more(&|it| -it.blocked, Merit::Unblocks),
            Factor::Room => has_more(&|it| it.estate.room(), Merit::LeavesRoom),
            Factor::Route => award(Award::LongestRoad).or(has_more(
                &|it| (it.view.route_length(seat) + it.estate.stretches[2]).into(),
                Merit::RacesForRoute,
            )),
            Factor::Army => award(Award::LargestArmy).or(has_more(
                &|it| 1.1 * f32::from(it.view.knights_played(seat)) + f32::from(it.view.card_count(seat)),
                Merit::GathersCards,
            )),
            Factor::Hand => has_more(&|it| (!it.view.is_over_limit(seat)).into(), Merit::SparesHand)
                .filter(|_| self.view.rules().has_robber())
                .or(lead(&|it| it.view.hand_size(seat) as f32).map(|cards| Merit::KeepsCards(cards as u8)))
                .or(self.has_other_cards(other).then_some(Merit::SuitsHand)),
            Factor::Voyage => has_more(&|it| it.estate.lure.total(), Merit::NearsNewLand),
            Factor::Tracks => (Track::ALL.into_iter())
                .find_map(|track| has_more(&|it| it.view.level(seat, track).into(), Merit::Improves(track))),
            Factor::Defence => {
                has_more(&|it| it.safety + f32::from(it.view.active_strength(seat)), Merit::Defends)
            }
            Factor::Progress => has_more(
                &|it| it.view.progress_counts(seat).values().sum::<u8>().into(),
                Merit::KeepsProgress,
            ),
            Factor::Rival(rival) => self.lots[rival]
                .iter()
                .zip(other.lots[rival])
                .any(|(&here, there)| here < there)
                .then_some(Merit::SetsBack(rival)),
            Factor::Pace => None,
        }
    }

    fn has_other_cards(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| it.view.hand(self.seat).unwrap_or_default());
        !others.covers(own)
    }
}
