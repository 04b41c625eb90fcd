//! What happened in a run of games.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use skerry_engine::knights::News;
use skerry_engine::{Event, Role};

/// How often each thing of note happened.
#[derive(Default)]
pub struct Tally(BTreeMap<&'static str, u32>);

impl Tally {
    pub fn note(&mut self, event: Event) {
        let name = match event {
            Event::TurnBegan { role: Role::Lead, .. } => "turns",
            Event::Traded { with: Some(_), .. } => "trades",
            Event::Knights(news) => match news {
                News::Attacked { attack, defence } if defence >= attack => "attacks repelled",
                News::Attacked { .. } => "attacks lost",
                News::Defended(_) => "defender points",
                News::Pillaged { .. } => "cities pillaged",
                News::Recruited { .. } => "recruits",
                News::Promoted { .. } => "promotions",
                News::Marched { .. } => "marches",
                News::Displaced { .. } => "displacements",
                News::Chased { .. } => "chases",
                News::Walled { .. } => "walls",
                News::Improved { .. } => "improvements",
                News::Metropolis { .. } => "metropolises",
                News::Drew { .. } => "cards drawn",
                News::Scrapped { .. } => "cards scrapped",
                News::Played { play, .. } => play.card().word(),
                _ => return,
            },
            _ => return,
        };
        *self.0.entry(name).or_default() += 1;
    }

    pub fn add(&mut self, other: &Self) {
        other.0.iter().for_each(|(name, count)| *self.0.entry(name).or_default() += count);
    }

    /// The mean of each count over so many games.
    pub fn means(&self, games: f64) -> Value {
        self.0
            .iter()
            .map(|(&name, &count)| (name, json!((f64::from(count) / games * 100.0).round() / 100.0)))
            .collect()
    }
}
