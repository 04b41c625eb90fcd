//! Property 5: saving and undoing are exact.

use skerry_engine::{Action, Game, Move, Played, Record, Seed, State};

use crate::data::load;
use crate::playout::Playout;

pub struct Saves {
    states: Vec<State>,
    /// The game as loaded from a recent save, and given the same moves since.
    loaded: Game,
}

impl Saves {
    pub fn new(game: &Game) -> Self {
        Self { states: Vec::new(), loaded: game.clone() }
    }

    pub fn play(&mut self, Playout { game, stream }: &mut Playout, mv: Move) -> Played {
        if stream.below(100 + self.states.len() / 4) == 0 {
            self.loaded = load(game.record().to_json()).unwrap();
        }
        let marks = |game: &Game| (*game.state(), game.record().moves.len(), game.events(None).len());
        let before = marks(game);
        let played = game.play(mv).unwrap();
        let after = marks(game);
        if game.undo() {
            let is_open = mv.action == Action::Buy && game.view(None).row().next().is_some();
            assert!(played.outcome.is_none() || is_open, "chance is never taken back");
            assert_eq!(marks(game), before);
            assert_eq!(game.play(mv), Ok(played));
            assert_eq!(marks(game), after);
        }
        assert_eq!(self.loaded.play(mv), Ok(played), "a loaded game has the same future");
        assert_eq!((marks(&self.loaded), self.loaded.can_undo()), (after, game.can_undo()));
        self.states.push(after.0);
        played
    }

    /// A save made at any step holds the first moves of this record, so one replay tries them all.
    pub fn check_every_step(&self, game: &Game) {
        let mut states = self.states.iter();
        let record = Record::read(game.record().to_json().as_bytes()).unwrap();
        let replayed =
            Game::new_watched(record, Seed([0; 32]), |it| assert_eq!(Some(it.state()), states.next()));
        assert_eq!(replayed.unwrap().record(), game.record());
        assert_eq!(states.next(), None);
    }
}
