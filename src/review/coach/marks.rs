//! The scales on which play is marked. They go by odds, so that a seat that is far behind is marked like any other.

/// The loss in log odds at which a decision gets a quarter of the marks.
const COSTLY: f32 = 0.2;
/// A decision with this much at stake counts in full.
const FULL_STAKE: f32 = 0.1;

/// Chances nearer to 0 or 1 than the network can tell apart count as alike.
pub(super) fn log_odds(chance: f32) -> f32 {
    let chance = chance.clamp(0.002, 0.998);
    (chance / (1.0 - chance)).ln()
}

/// From 0 to 100, for decisions given as their stakes and losses. `None` if there were none.
pub(super) fn accuracy(decisions: &[(f32, f32)]) -> Option<u8> {
    let (mut earned, mut possible) = (0.0, 0.0);
    for &(stake, loss) in decisions {
        let (weight, root) = ((stake.max(loss) / FULL_STAKE).min(1.0), COSTLY / (COSTLY + loss));
        (earned, possible) = (earned + weight * root * root, possible + weight);
    }
    (possible > 0.0).then(|| (100.0 * earned / possible).round() as u8)
}

/// The grade of a seat's starting placements, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "they are letters")]
pub enum Grade {
    A,
    B,
    C,
    D,
    E,
}

impl Grade {
    /// `loss` is what they gave away in all, in log odds. A point is worth about 0.5.
    pub(super) fn of(loss: f32) -> Self {
        match loss {
            ..0.15 => Self::A,
            ..0.35 => Self::B,
            ..0.6 => Self::C,
            ..1.0 => Self::D,
            _ => Self::E,
        }
    }
}
