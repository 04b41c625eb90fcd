//! A bot of a duel, as the command line names it.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use skerry_bots::training::{self, Network, Style};
use skerry_bots::{Level, Player};
use skerry_engine::Seed;

/// Which offers it makes. Every bot of this build answers those of others.
#[derive(Clone, Copy, PartialEq)]
pub enum Offers {
    None,
    Usual,
    Begging,
}

pub struct Contestant {
    pub level: Level,
    style: Style,
    network: Option<Box<Network>>,
    pub offers: Offers,
    pub build: Option<PathBuf>,
}

impl Contestant {
    pub fn read(text: &str) -> anyhow::Result<Self> {
        let mut parts = text.split(',');
        let word = parts.next();
        let level =
            Level::ALL.into_iter().find(|level| Some(level.word()) == word).context("no such level")?;
        let mut bot =
            Self { level, style: training::style(level), network: None, offers: Offers::None, build: None };
        for part in parts {
            let effort = &mut bot.style.effort;
            match part.split_once('=').unwrap_or((part, "")) {
                ("weights", path) => bot.network = Some(crate::weights::read(Path::new(path))?),
                ("build", path) => bot.build = Some(path.into()),
                ("breadth", count) => effort.breadth = count.parse()?,
                ("budget", count) => effort.budget = count.parse()?,
                ("guesses", count) => effort.guesses = count.parse()?,
                ("foresight", count) => effort.foresight = count.parse()?,
                ("narrow", "") => *effort = training::Effort::LEAST,
                ("trades", "") => bot.offers = Offers::Usual,
                ("begs", "") => bot.offers = Offers::Begging,
                _ => bail!("cannot read the setting {part}"),
            }
        }
        Ok(bot)
    }

    pub fn has_own_weights(&self) -> bool {
        self.network.is_some()
    }

    pub fn network(&self) -> &Network {
        self.network.as_deref().unwrap_or(Network::shipped())
    }

    pub fn player(&self, name: &str) -> Player<'_> {
        training::player(self.style, self.network.as_deref(), Seed::from_text(name))
    }
}
