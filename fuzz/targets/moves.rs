//! Any lines of text, as the next moves of a game. The first two bytes pick the game.

#![no_main]

use std::sync::LazyLock;

use skerry_engine::{Action, Development, Game, Layout, NewGame, Played, Preset, Production};
use skerry_fuzz::{LONGEST_MESSAGE, SPARE_SEED, play_on};

/// Moments of games in every variant: each of the opening's moves, and then every seventh.
static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let mut games = Vec::new();
    for (index, preset) in Preset::ALL.into_iter().enumerate() {
        let layout = if preset == Preset::Greater { Layout::Greater } else { Layout::Variable };
        let mut new_game = NewGame::new(preset, layout, 4 + index % 3);
        if preset == Preset::Strategy {
            (new_game.rules.auction, new_game.rules.development) = (Some(true), Some(Development::OpenRow));
        } else if preset == Preset::Simple {
            (new_game.layout, new_game.rules.production) = (Layout::Beginner, Some(Production::Deck));
        }
        let mut game = Game::new(new_game.record("fuzz").unwrap(), SPARE_SEED).unwrap();
        for step in 0..=u8::MAX {
            games.push(game.clone());
            play_on(&mut game, if step < 40 { 1 } else { 7 }, &[step]);
        }
    }
    games
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((pick, text)) = bytes.split_first_chunk() else { return };
    let game = &GAMES[usize::from(u16::from_le_bytes(*pick)) % GAMES.len()];
    let (sc, mut state, mut legal) = (game.scenario(), *game.state(), Vec::new());
    for line in String::from_utf8_lossy(text).lines() {
        let played = match Played::read(line, &sc.board) {
            Ok(played) => played,
            Err(error) => return assert!(error.to_string().len() < LONGEST_MESSAGE, "{error}"),
        };
        assert_eq!(Played::read(&played.write(&sc.board), &sc.board), Ok(played));
        assert_eq!(Played::read(&format!(" {} ", line.to_ascii_uppercase()), &sc.board), Ok(played));
        if !matches!(played.mv.action, Action::Discard(_) | Action::Trade { .. }) {
            state.legal(sc, &mut legal);
            assert_eq!(legal.contains(&played.mv), state.check(sc, played.mv).is_ok());
        }
        let before = state;
        if state.replay(sc, played, &mut ()).is_err() {
            assert_eq!(state, before, "a refusal changes nothing");
        }
    }
});
