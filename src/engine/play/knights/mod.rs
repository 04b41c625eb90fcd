//! Cities & Knights: a level of the rules that [`Development::Progress`](crate::Development::Progress) switches on.
//!
//! The rest of the engine knows it by one variant each: [`Deed`] among the actions, [`Step`] among the phases, [`Fate`]
//! among the outcomes and [`News`] among the events.
//!
//! ```
//! use skerry_engine::knights::{Deed, Track};
//! use skerry_engine::{Action, Game, Layout, NewGame, Preset, Seat, Seed};
//!
//! let record = NewGame::new(Preset::Knights, Layout::Variable, 3).record("puffin")?;
//! let game = Game::new(record, Seed::from_text("a secret"))?;
//! assert_eq!(game.view(None).rules().target, 13);
//! assert_eq!(game.view(None).level(Seat::Red, Track::Science), 0);
//!
//! let school = Seat::Red.does(Action::Knights(Deed::Improve { track: Track::Science, city: None }));
//! assert_eq!(school.write(&game.scenario().board), "red improve science");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod army;
mod barbarians;
mod cards;
mod chance;
mod decks;
mod deeds;
mod dispatch;
mod improvements;
mod marching;
mod news;
mod notation;
mod payment;
mod plays;
mod politics;
mod position;
mod realm;
mod roll;
mod science;
mod step;
mod trade;
mod view;

pub use army::{Knight, Strength};
pub(crate) use barbarians::MOST_DEFENDER_POINTS;
pub use barbarians::{ATTACK_AT, barbarians_win};
pub use cards::{ByProgress, ByTrack, Progress, Track};
pub(super) use chance::Lot;
pub use chance::{Face, Fate};
pub use decks::MOST_HELD;
pub use deeds::{Deed, Play};
pub use improvements::{ABILITY_LEVEL, CARDS_PER_WALL, METROPOLIS_LEVEL, TOP_LEVEL, WALL_COST, WALLS};
pub use news::News;
pub use position::{HousePosition, KnightPosition, RealmPosition};
pub(super) use realm::Realm;
pub use science::{MEDICINE_COST, alchemy};
pub use step::Step;
