//! Each seat's points at the end, by where they came from.

use std::cmp::Reverse;

use skerry_engine::knights::Track;
use skerry_engine::{Arrange, Award, Phase, Piece, Seat, View};

use crate::moment::Moment;
use crate::pictures::{award_picture, emblem_of, picture_of};
use crate::show::atoms::stat;
use crate::show::{Art, Named, Stat};
use crate::t;
use crate::words::{award_name, progress_name};

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub who: Named,
    pub has_won: bool,
    pub sources: Vec<Stat>,
    pub total: u8,
}

pub fn point_sources(public: View<'_>, seat: Seat) -> Vec<Stat> {
    let score = public.score(seat);
    let counted = |art: Art, id: &str, count: u8| stat(art, t!(id, count), count);
    let award = |award: Award, is_held: bool| {
        stat(Art::Picture(award_picture(award)), award_name(award, public.rules()), is_held)
    };
    let mut sources = vec![
        counted(Art::Piece(Piece::Settlement, seat), "count-settlements", score.settlements),
        counted(Art::Piece(Piece::City, seat), "count-cities", score.cities),
        award(Award::LongestRoad, score.longest_road),
        award(Award::LargestArmy, score.largest_army),
        stat(Art::Picture("harbourmaster"), t!("award-harbourmaster"), score.harbourmaster),
        stat(
            Art::Picture("landing"),
            t!("count-island-points", count = score.islands),
            score.islands / public.rules().island_bonus.max(1),
        ),
        counted(Art::Picture("point"), "count-point-cards", score.cards),
    ];
    sources.extend(Track::ALL.map(|track| {
        let is_held = public.metropolis(track).is_some_and(|(holder, _)| holder == seat);
        stat(Art::Picture(emblem_of(track)), t!("the-metropolis", track), is_held)
    }));
    sources.push(counted(Art::Picture("defender"), "count-defender", public.defender_points(seat)));
    sources.extend(
        public.point_cards(seat).map(|card| stat(Art::Picture(picture_of(card)), progress_name(card), true)),
    );
    sources.push(stat(
        Art::Picture("merchant"),
        t!("the-merchant"),
        public.merchant().is_some_and(|(holder, _)| holder == seat),
    ));
    sources.retain(|source| source.count > 0);
    sources
}

/// Winners first, since a seat can have more points and still lose (B55).
pub(super) fn results(now: &Moment<'_>) -> Vec<Standing> {
    let standing = |&seat: &Seat| Standing {
        who: Named::of(now, seat),
        has_won: matches!(now.public.phase(), Phase::Over { winners, .. } if winners.contains(seat)),
        sources: point_sources(now.public, seat),
        total: now.public.score(seat).total,
    };
    let mut results: Vec<Standing> = now.public.order().iter().map(standing).collect();
    results.arrange_by_key(|standing| Reverse((standing.has_won, standing.total)));
    results
}
