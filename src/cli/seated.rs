//! The bots that the command can seat.

use skerry_bots::{Level, Memory, Player, RandomBot};
use skerry_engine::{Move, Seed, View};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum BotName {
    /// Any legal move, each as likely
    Random,
    /// A beginner
    Easy,
    /// A sound player
    Medium,
    /// The strongest
    Hard,
}

pub enum Seated {
    Random(Box<RandomBot>),
    Thinking(Player<'static>),
}

impl BotName {
    pub fn seated(self, seed: Seed) -> Seated {
        let thinking = |level| Seated::Thinking(Player::new(level, seed));
        match self {
            Self::Random => Seated::Random(Box::new(RandomBot::new(seed))),
            Self::Easy => thinking(Level::Easy),
            Self::Medium => thinking(Level::Medium),
            Self::Hard => thinking(Level::Hard),
        }
    }
}

impl Seated {
    #[inline(always)]
    pub fn choose(&mut self, view: View<'_>, memory: &Memory) -> Option<Move> {
        match self {
            Self::Random(bot) => bot.choose(view),
            Self::Thinking(player) => player.decide(view, memory),
        }
    }
}
