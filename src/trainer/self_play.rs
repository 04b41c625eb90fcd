//! Games to learn from.

use skerry_bots::Level;
use skerry_bots::training::{self, Effort, Network, Style};
use skerry_engine::{Development, Map, NewGame, Numbering, Preset, Production, Record, Seed, Stream, Turns};

use crate::table::{Table, usual_game};

/// A game that lasts longer teaches little and costs much.
const MOST_MOVES: usize = 3_000;

/// The four-seat advanced game, or now and then any preset with any seats and options.
fn draw_game(stream: &mut Stream, variants: usize) -> NewGame {
    use Preset::{Advanced, Crucible, Greater, Simple, Strategy};
    let mut game = usual_game(Advanced, 4);
    if stream.below(100) < variants {
        let presets =
            [Simple, Simple, Advanced, Advanced, Advanced, Strategy, Strategy, Crucible, Crucible, Greater];
        let preset = stream.pick(&presets).unwrap_or(Advanced);
        let seats = stream.pick(&[2, 3, 3, 4, 4, 4, 4, 5, 6]).unwrap_or(4);
        game = usual_game(preset, if preset == Greater { seats.max(4) } else { seats });
        let (rules, mut one_in) = (&mut game.rules, |times| stream.below(times) == 0);
        rules.turns = (seats > 4 && one_in(3)).then_some(Turns::SpecialBuild);
        rules.development = (preset == Strategy && one_in(3)).then_some(Development::OpenRow);
        rules.target = (matches!(preset, Advanced | Crucible) && one_in(4)).then_some(13);
        rules.tournament_start = one_in(10).then_some(true);
        if preset == Greater && one_in(4) {
            rules.production = Some(if one_in(2) { Production::Steady } else { Production::Cards });
        }
    }
    game.numbering = stream.pick(&Numbering::ALL).unwrap_or(Numbering::Spiral);
    game
}

/// A scenario for four, or now and then for any number of seats, or without dice.
fn draw_scenario(stream: &mut Stream, variants: usize) -> NewGame {
    let mut game = usual_game(Preset::Advanced, 4);
    if stream.below(100) < variants {
        let presets = [Preset::Advanced, Preset::Advanced, Preset::Strategy, Preset::Crucible];
        let seats = stream.pick(&[2, 3, 3, 3, 4, 5, 6]).unwrap_or(4);
        game = usual_game(stream.pick(&presets).unwrap_or(Preset::Advanced), seats);
    }
    game.map = stream.pick(&Map::ALL);
    game
}

/// Which games are learnt from.
#[derive(clap::Args, Clone, Copy)]
pub struct Syllabus {
    /// The percentage of games that are not the four-seat advanced game
    #[arg(long, default_value_t = 20)]
    variants: usize,
    /// Play on the scenarios' maps
    #[arg(long)]
    scenarios: bool,
}

/// Plays the game called `name` with a narrow search and a little noise. With no network, by the rules of thumb.
pub fn play(name: &str, syllabus: Syllabus, network: Option<&Network>) -> anyhow::Result<Record> {
    let style = Style {
        is_trained: network.is_some(),
        effort: Effort { breadth: 1, budget: 1_000 },
        carelessness: 0.04,
        daring: 0.04,
        ..training::style(Level::Hard)
    };
    let seed = Seed::from_text(&format!("{name} variant"));
    let player = training::player(style, network, seed);
    let draw = if syllabus.scenarios { draw_scenario } else { draw_game };
    let mut record = draw(&mut seed.stream(0), syllabus.variants).record(name)?;
    record.seed = Some(Seed::from_text(&format!("{name} chance")));
    let mut table = Table::at_start(&record)?;
    while let Some(seat) = table.awaited().filter(|_| record.moves.len() < MOST_MOVES) {
        record.moves.push(table.play(table.ask(&player, seat)?)?.write(table.board()));
    }
    Ok(record)
}
