//! Ratings, by Weng and Lin's method for several players. The scale is Elo's: 400 points ahead is odds of 10 to 1.

use skerry_table::Level;
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

/// The points for each factor of e in the odds of finishing ahead.
pub const SCALE: f64 = 400.0 / std::f64::consts::LN_10;
/// Players change, so each game adds this much doubt before it takes some away.
const DRIFT: f64 = 6.0;
/// With more doubt than this, a rating is only a first guess.
const SETTLED: f64 = 150.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub points: f64,
    /// The standard deviation.
    pub doubt: f64,
}

impl Rating {
    pub const NEWCOMER: Self = Self { points: 1500.0, doubt: 250.0 };

    /// These never move, and so hold the scale still. The `anchors` example measures them.
    pub fn of_bot(level: Level) -> Self {
        let points = match level {
            Level::Easy => 1290.0,
            Level::Medium => 1500.0,
            Level::Hard => 1790.0,
        };
        Self { points, doubt: 20.0 }
    }

    /// As it is shown.
    pub fn whole_points(self) -> i32 {
        self.points.round() as i32
    }

    /// The true rating is within this, at least 19 times in 20.
    pub fn margin(self) -> f64 {
        2.0 * self.doubt
    }

    pub fn is_provisional(self) -> bool {
        self.doubt > SETTLED
    }
}

/// Everyone's rating after a game, from their ratings before it and their places.
pub fn after_game(seats: &[(Rating, u8)]) -> Vec<Rating> {
    let config = WengLinConfig { beta: SCALE / std::f64::consts::SQRT_2, ..WengLinConfig::default() };
    let team = |&(Rating { points, doubt }, _): &(Rating, u8)| {
        [WengLinRating { rating: points, uncertainty: (doubt * doubt + DRIFT * DRIFT).sqrt() }]
    };
    let teams: Vec<[WengLinRating; 1]> = seats.iter().map(team).collect();
    let ranked: Vec<_> = teams
        .iter()
        .zip(seats)
        .map(|(team, &(_, place))| (&team[..], MultiTeamOutcome::new(place.into())))
        .collect();
    weng_lin_multi_team(&ranked, &config)
        .into_iter()
        .flatten()
        .map(|it| Rating { points: it.rating, doubt: it.uncertainty })
        .collect()
}
