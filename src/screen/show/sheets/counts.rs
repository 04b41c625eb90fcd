//! What a keen player counts: everyone's cards, the rolls, and the cards that have been played.

use skerry_engine::board::dots;
use skerry_engine::knights::News;
use skerry_engine::{Event, Hand, Production, Resource, Seat};

use crate::moment::Moment;
use crate::pictures::picture_of;
use crate::show::Named;
use crate::t;
use crate::tracker::Tracker;
use crate::words::{card_name, listed, progress_name, resource_name};

#[derive(Clone, Debug, PartialEq)]
pub struct Tracked {
    pub who: Named,
    pub sure: Hand,
    /// How many more it holds, and the kinds that those could be.
    pub unsure: u32,
    pub could_be: Vec<Resource>,
    pub unsure_words: String,
}

/// Every seat but the one whose hand is on the screen.
pub fn tracked(now: &Moment<'_>) -> Vec<Tracked> {
    let tracker = Tracker::of(now.public, now.sights.events(None), now.sights.setting.began_in_play);
    let row = |&seat: &Seat| {
        let (sure, most) = (tracker.least(seat), tracker.most(seat));
        let could_be: Vec<Resource> = most.without(sure).kinds().map(|(kind, _)| kind).collect();
        let (unsure, kinds) = (
            now.public.hand_size(seat).saturating_sub(sure.total()),
            listed(could_be.iter().copied().map(resource_name)),
        );
        Tracked {
            who: Named::of(now, seat),
            sure,
            unsure,
            could_be,
            unsure_words: t!("tracker-unsure", count = unsure, kinds),
        }
    };
    now.public.order().iter().filter(|&&seat| now.viewer != Some(seat)).map(row).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rolls {
    pub label: String,
    /// Each number from 2 to 12, how often it came, and how often it would have on average.
    pub bars: Vec<(u8, usize, f64)>,
}

impl Rolls {
    /// `None` in a game without dice.
    pub fn of(now: &Moment<'_>) -> Option<Self> {
        if matches!(now.public.rules().production, Production::Steady | Production::Cards) {
            return None;
        }
        let sum = |event: &Event| {
            if let Event::Rolled { dice: [first, second], .. } = event { Some(first + second) } else { None }
        };
        Some(Self::counting(&now.sights.events(None).iter().filter_map(sum).collect::<Vec<u8>>()))
    }

    pub fn counting(rolls: &[u8]) -> Self {
        let bar = |number: u8| {
            let ways = if number == 7 { 6 } else { dots(number) };
            (
                number,
                rolls.iter().filter(|&&roll| roll == number).count(),
                rolls.len() as f64 * f64::from(ways) / 36.0,
            )
        };
        let bars: Vec<_> = (2..=12).map(bar).collect();
        let counts = listed(bars.iter().map(|&(number, count, _)| t!("rolled-times", number, count)));
        Self { label: t!("rolled-so-far", count = rolls.len(), counts), bars }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub who: Named,
    /// Each kind's picture and name, and how many.
    pub cards: Vec<(&'static str, String, u32)>,
}

/// The seats that have played any, or `None` in a game without such cards.
pub fn played_cards(now: &Moment<'_>) -> Option<Vec<Played>> {
    let rules = now.public.rules();
    let of_seat = |&seat: &Seat| {
        let mut cards: Vec<(&'static str, String, u32)> = Vec::new();
        for &event in now.sights.events(None) {
            let (picture, name) = match event {
                Event::CardPlayed { seat: by, card, .. } if by == seat => {
                    (card.word(), card_name(card, rules))
                }
                Event::Knights(News::Played { seat: by, play }) if by == seat => {
                    (picture_of(play.card()), progress_name(play.card()))
                }
                _ => continue,
            };
            match cards.iter_mut().find(|card| card.0 == picture) {
                Some((.., count)) => *count += 1,
                None => cards.push((picture, name, 1)),
            }
        }
        (!cards.is_empty()).then(|| Played { who: Named::of(now, seat), cards })
    };
    (rules.has_development_cards() || rules.has_knights())
        .then(|| now.public.order().iter().filter_map(of_seat).collect())
}
