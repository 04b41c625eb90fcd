//! Counting cards, as anyone at the table could: the least and the most of each kind that each seat can hold.
//!
//! It keeps bounds, not every deal that is possible, so after many thefts it can know less than a perfect memory would.

mod flows;

use skerry_engine::{BySeat, Event, Hand, Resource, Seat, View};

pub use flows::{Flow, flows};

const KINDS: usize = Resource::ALL.len();

/// The counts are signed, so that events which make no sense, from another device, cannot overflow them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tracker {
    least: BySeat<[i32; KINDS]>,
    most: BySeat<[i32; KINDS]>,
    sizes: BySeat<i32>,
    /// How many of each kind all hands hold together, which the bank tells.
    totals: [i32; KINDS],
}

fn hand(counts: [i32; KINDS]) -> Hand {
    let mut hand = Hand::default();
    for (kind, count) in Resource::ALL.into_iter().zip(counts) {
        hand += Hand::of(count.clamp(0, u8::MAX.into()) as u8, kind);
    }
    hand
}

impl Tracker {
    /// `public` and `events` are the whole table's.
    pub fn of(public: View<'_>, events: &[Event], began_in_play: bool) -> Self {
        let (flows, held) = (flows(events, began_in_play), public.rules().full_bank().without(public.bank()));
        let mut tracker = Self::default();
        // A position begins with hands that nobody saw dealt. Their sizes are those of now, less all that has flowed.
        if began_in_play {
            flows.iter().for_each(|&flow| tracker.shift(flow));
            let sizes = BySeat::from_fn(|seat| public.hand_size(seat) as i32 - tracker.sizes[seat]);
            let totals = Resource::ALL.map(|kind| i32::from(held[kind]) - tracker.totals[kind as usize]);
            tracker = Self { most: BySeat::from_fn(|_| totals), sizes, totals, ..Self::default() };
            tracker.narrow();
        }
        for flow in flows {
            tracker.shift(flow);
            tracker.narrow();
        }
        tracker
    }

    pub fn least(&self, seat: Seat) -> Hand {
        hand(self.least[seat])
    }

    pub fn most(&self, seat: Seat) -> Hand {
        hand(self.most[seat])
    }

    fn add(&mut self, seat: Seat, cards: Hand, sign: i32) {
        for (kind, count) in cards.kinds() {
            let (kind, change) = (kind as usize, sign * i32::from(count));
            self.least[seat][kind] = (self.least[seat][kind] + change).max(0);
            self.most[seat][kind] += change;
            self.sizes[seat] += change;
            self.totals[kind] += change;
        }
    }

    fn shift(&mut self, flow: Flow) {
        match flow {
            Flow::Gained(seat, cards) => self.add(seat, cards, 1),
            Flow::Spent(seat, cards) => self.add(seat, cards, -1),
            Flow::Lacks(seat, kind) => self.most[seat][kind as usize] = 0,
            Flow::Slipped { from, to, kinds } => {
                let possible: Vec<usize> = kinds
                    .iter()
                    .map(|&kind| kind as usize)
                    .filter(|&kind| self.most[from][kind] > 0)
                    .collect();
                for &kind in &possible {
                    self.least[from][kind] = (self.least[from][kind] - 1).max(0);
                    self.most[to][kind] += 1;
                }
                if let [only] = possible[..] {
                    self.most[from][only] -= 1;
                    self.least[to][only] += 1;
                }
                self.sizes[from] -= 1;
                self.sizes[to] += 1;
            }
        }
    }

    /// A hand adds up to its size, and a kind to its total. Each bound is drawn in by what the others leave.
    fn narrow(&mut self) {
        for _ in 0..KINDS {
            if self.least == self.most {
                return;
            }
            let before = *self;
            let row = |bounds: &BySeat<[i32; KINDS]>, seat: Seat| bounds[seat].iter().sum::<i32>();
            let columns = |bounds: &BySeat<[i32; KINDS]>| -> [i32; KINDS] {
                std::array::from_fn(|kind| Seat::ALL.into_iter().map(|seat| bounds[seat][kind]).sum())
            };
            let (all_least, all_most) = (columns(&before.least), columns(&before.most));
            for seat in Seat::ALL {
                let (unplaced, excess) =
                    (self.sizes[seat] - row(&before.least, seat), row(&before.most, seat) - self.sizes[seat]);
                for kind in 0..KINDS {
                    let (least, most) = (before.least[seat][kind], before.most[seat][kind]);
                    let room = unplaced.min(self.totals[kind] - all_least[kind]).max(0);
                    let slack = excess.min(all_most[kind] - self.totals[kind]).max(0);
                    (self.least[seat][kind], self.most[seat][kind]) =
                        (least.max(most - slack), most.min(least + room));
                }
            }
            if *self == before {
                return;
            }
        }
    }
}
