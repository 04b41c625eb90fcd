//! The insides that the trainer needs. Nothing else should use them.

use skerry_engine::{Seat, Seed, View};

pub use crate::judge::features::{FEATURES, Features};
pub use crate::judge::network::{Activity, BLOCK, NARROW, Network, OUTPUT, SECOND, WEIGHTS, WIDE};
use crate::judge::{estate::Survey, table::Table};
pub use crate::level::Style;
pub use crate::search::Effort;
use crate::search::World;
use crate::{Level, Memory, Player, guess};

/// The settings of a level.
pub fn style(level: Level) -> Style {
    level.style()
}

/// A bot with any settings and any weights, or else the shipped ones.
pub fn player(style: Style, network: Option<&Network>, seed: Seed) -> Player<'_> {
    Player::with_style(style, network, seed)
}

/// Every seat's features as the viewer would judge them, in turn order.
pub fn features(view: View<'_>, memory: &Memory) -> Vec<(Seat, Features)> {
    let world = World::new(view, &guess::hands(view, memory));
    let estates = Survey::of(world.view()).estates;
    let table = Table::new(world.view(), &world.state, &estates);
    view.order().iter().map(|&seat| (seat, Features::of(&table, seat))).collect()
}
