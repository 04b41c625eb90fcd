//! The flags that choose a game.

use anyhow::{anyhow, bail};
use serde_json::Value;
use skerry_engine::record::json_fault;
use skerry_engine::{Layout, Map, NewGame, Numbering, Preset};

#[derive(clap::Args)]
pub struct GameArgs {
    /// The rules: simple, advanced, greater, strategy, crucible or knights
    #[arg(long, default_value_t = Preset::Advanced)]
    preset: Preset,
    /// The board: beginner, variable or greater [default: greater for that preset, or else variable]
    #[arg(long)]
    layout: Option<Layout>,
    /// A scenario: new-shores, four-islands, fog-islands, desert or new-world; `--layout beginner` is its printed map
    #[arg(long)]
    map: Option<Map>,
    /// How numbers are laid on a shuffled island: spiral or random
    #[arg(long, default_value_t = Numbering::Spiral)]
    numbers: Numbering,
    /// Override a key of the record's rules, such as target=12 or production=deck; may be repeated
    #[arg(long = "rule", value_name = "KEY=VALUE")]
    rules: Vec<String>,
    /// Any text; the same text gives the same boards in every release
    #[arg(long, default_value = "skerry", allow_hyphen_values = true)]
    pub seed: String,
}

impl GameArgs {
    pub fn new_game(&self, seats: usize) -> anyhow::Result<NewGame> {
        let mut game = NewGame::new(self.preset, self.layout.unwrap_or(Layout::usual(self.preset)), seats);
        (game.numbering, game.map) = (self.numbers, self.map);
        for rule in &self.rules {
            let Some((key, value)) = rule.split_once('=') else { bail!("--rule {rule}: expected KEY=VALUE") };
            let mut rules = serde_json::to_value(&game.rules)?;
            rules[key] = serde_json::from_str(value).unwrap_or_else(|_| Value::from(value));
            let text = rules.to_string();
            game.rules = serde_json::from_str(&text)
                .map_err(|error| anyhow!("--rule {rule}: {}", json_fault(&text, &error)))?;
        }
        game.check()?;
        Ok(game)
    }
}
