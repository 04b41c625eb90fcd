//! What the tests share.

use std::sync::LazyLock;

use skerry_bots::{Level, RandomBot};
use skerry_engine::{
    Action, Development, Game, Hand, Layout, Map, NewGame, Phase, Preset, Production, Record, Seed, Turns,
};

use crate::games::{awaited, fresh, of_preset, played_by};

/// A finished game of four, with trades.
pub static TYPICAL: LazyLock<Game> =
    LazyLock::new(|| played_by(Level::Easy, fresh(&of_preset(Preset::Advanced, 4), "typical"), "typical"));

/// The same in Cities & Knights.
pub static KNIGHTLY: LazyLock<Game> =
    LazyLock::new(|| played_by(Level::Easy, fresh(&of_preset(Preset::Knights, 4), "typical"), "typical"));

pub fn load(record: Record) -> Game {
    Game::new(record, Seed::from_text("spare")).unwrap()
}

/// Every preset for four and for six, and every option that moves cards in its own way.
pub fn variants() -> Vec<NewGame> {
    let with = |mut game: NewGame, change: fn(&mut NewGame)| {
        change(&mut game);
        game
    };
    let mut all: Vec<_> = Preset::ALL.iter().flat_map(|&it| [of_preset(it, 4), of_preset(it, 6)]).collect();
    all.extend([
        with(of_preset(Preset::Advanced, 2), |game| game.rules.production = Some(Production::Deck)),
        with(of_preset(Preset::Advanced, 5), |game| game.rules.turns = Some(Turns::SpecialBuild)),
        with(of_preset(Preset::Strategy, 3), |game| {
            (game.rules.auction, game.rules.development) = (Some(true), "open-row".parse().ok());
        }),
        with(of_preset(Preset::Advanced, 3), |game| {
            (game.layout, game.rules.tournament_start) = (Layout::Beginner, Some(true));
        }),
        with(of_preset(Preset::Greater, 4), |game| game.rules.development = Some(Development::Progress)),
        with(of_preset(Preset::Crucible, 3), |game| game.rules.development = Some(Development::Progress)),
        with(of_preset(Preset::Knights, 5), |game| {
            (game.rules.turns, game.rules.production) = (Some(Turns::SpecialBuild), Some(Production::Deck));
        }),
        with(of_preset(Preset::Advanced, 4), |game| game.map = Some(Map::FogIslands)),
        with(of_preset(Preset::Knights, 3), |game| {
            (game.map, game.rules.harbourmaster) = (Some(Map::FourIslands), Some(true));
        }),
    ]);
    all
}

/// A new game with a gold field in place of one hex.
pub fn gilded(new_game: &NewGame, name: &str) -> Game {
    let mut record = new_game.record(name).unwrap();
    let hex = record.board.hexes.iter_mut().find(|hex| hex.number == Some(5) && !hex.outer).unwrap();
    hex.terrain = "gold".parse().unwrap();
    Game::new(record, Seed::from_text(name)).unwrap()
}

/// Plays up to `moves` random moves, with a trade between players now and then.
pub fn play_on(game: &mut Game, moves: usize, name: &str) {
    let (mut bot, mut whims) = (RandomBot::new(Seed::from_text(name)), Seed::from_text(name).stream(1));
    for _ in 0..moves {
        let Some(seat) = awaited(game) else { return };
        let with = whims.pick(&game.view(None).order()).unwrap();
        let [give, take] =
            [2, 1].map(|count| Hand::of(count, whims.pick(game.scenario().rules.kinds()).unwrap()));
        if game.play(seat.does(Action::Trade { with, give, take })).is_err() {
            game.play(bot.choose(game.view(Some(seat))).unwrap()).unwrap();
        }
    }
}

/// A game that starts from the position at which `game` next begins a turn.
pub fn restarted(game: &Game) -> Game {
    let mut game = game.clone();
    while !matches!(game.view(None).phase(), Phase::Turn | Phase::Over { .. }) {
        play_on(&mut game, 1, "to a turn");
    }
    let (mut record, mut start) = (game.record().clone(), game.position());
    // Steady production then pays again, before any move.
    start.rolled = false;
    (record.start, record.moves) = (Some(start), Vec::new());
    load(record)
}

/// Red has a city on a 6 and an 8, and Blue a settlement on that 8 and a 5. The robber is on the desert.
pub fn small_table(rules: &str, red: &str, blue: &str, moves: &[&str]) -> Game {
    let text = format!(
        r#"{{"format": 1, "rules": {{"preset": "advanced" {rules}}}, "seats": ["red", "blue"],
        "board": {{"hexes": [
            {{"at": "0,0", "terrain": "forest", "number": 6}}, {{"at": "1,0", "terrain": "hills", "number": 8}},
            {{"at": "2,0", "terrain": "fields", "number": 5}}, {{"at": "3,0", "terrain": "desert"}}]}},
        "start": {{"turn": "red", "players": {{
            "red": {{"cities": ["0,0:NE"] {red}}}, "blue": {{"settlements": ["1,0:SE"] {blue}}}}}}},
        "moves": {moves:?}}}"#
    );
    load(Record::read(text.as_bytes()).unwrap())
}
