//! The three tracks of city improvements.

use skerry_engine::knights::{ABILITY_LEVEL, METROPOLIS_LEVEL, TOP_LEVEL, Track};
use skerry_engine::{Hand, Seat};

use crate::moment::Moment;
use crate::show::Button;
use crate::t;
use crate::ways::improve;
use crate::words::{in_a_row, level_gives, level_name, listed, named};

#[derive(Clone, Debug, PartialEq)]
pub struct TrackRow {
    pub track: Track,
    pub ability: String,
    pub has_ability: bool,
    /// The rungs in words.
    pub label: String,
    pub rungs: Vec<Rung>,
    pub next: Option<NextLevel>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rung {
    pub level: u8,
    pub is_built: bool,
    pub has_metropolis: bool,
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NextLevel {
    pub name: String,
    pub gives: String,
    pub cost: Hand,
    pub button: Button,
}

fn row(now: &Moment<'_>, track: Track) -> TrackRow {
    let (public, order, seat) = (now.public, now.public.order(), now.player());
    let (reached, holder) = (public.level(seat, track), public.metropolis(track).map(|(holder, _)| holder));
    let rung = |level: u8| Rung {
        level,
        is_built: level <= reached,
        has_metropolis: level == holder.map_or(METROPOLIS_LEVEL, |holder| public.level(holder, track)),
        seats: order.iter().copied().filter(|&seat| public.level(seat, track) == level).collect(),
    };
    let levels = listed(
        order.iter().map(|&seat| t!("seat-level", name = now.name(seat), level = public.level(seat, track))),
    );
    let next = (reached < TOP_LEVEL).then(|| {
        let cost = public.level_cost(seat, track, false);
        NextLevel {
            name: t!("next-level", name = level_name(track, reached + 1)),
            gives: in_a_row(level_gives(track, reached + 1, public.wins_metropolis(seat, track))),
            cost,
            button: Button::new(t!("improve-for", track, cost), improve(now, track)),
        }
    });
    TrackRow {
        track,
        ability: t!("ability-at", level = ABILITY_LEVEL, ability = named("ability", track)),
        has_ability: reached >= ABILITY_LEVEL,
        label: in_a_row(
            [t!("levels", levels)]
                .into_iter()
                .chain(holder.map(|seat| t!("has-metropolis", name = now.name(seat)))),
        ),
        rungs: (1..=TOP_LEVEL).map(rung).collect(),
        next,
    }
}

pub fn tracks(now: &Moment<'_>) -> [TrackRow; 3] {
    Track::ALL.map(|track| row(now, track))
}
