//! Finding and proving a win in this turn, by having the engine play it.

use skerry_engine::{Action, Piece, Placed, Played, Scenario, State};

#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub scenario: &'a Scenario,
    pub state: State,
}

fn place_number(placed: Placed) -> usize {
    match placed {
        Placed::Road(side) | Placed::Ship(side) => side.index(),
        Placed::Settlement(corner) | Placed::City(corner) => corner.index(),
    }
}

impl Turn<'_> {
    /// `None` if the move is not allowed, or is up to chance.
    fn after(mut self, action: Action) -> Option<Self> {
        let mv = self.state.view(self.scenario, None).active().does(action);
        self.state.replay(self.scenario, Played { mv, outcome: None }, &mut Vec::new()).ok().map(|()| self)
    }

    fn is_won(&self) -> bool {
        self.state.waiting().is_empty()
    }

    fn actions(&self) -> impl Iterator<Item = Action> + use<> {
        let mut moves = Vec::new();
        self.state.legal(self.scenario, &mut moves);
        moves.into_iter().map(|mv| mv.action).filter(|&action| action != Action::End)
    }

    pub fn is_won_by(self, line: &[Action]) -> bool {
        line.iter().try_fold(self, |turn, &action| turn.after(action)).is_some_and(|end| end.is_won())
    }

    pub fn can_be_won_in(self, moves: usize) -> bool {
        self.is_won()
            || moves > 0
                && self
                    .actions()
                    .any(|action| self.after(action).is_some_and(|next| next.can_be_won_in(moves - 1)))
    }

    /// The first places, in the board's order, where these pieces win. A knight may be played last.
    pub fn plan(self, pieces: &[Piece]) -> Option<Vec<Action>> {
        let [piece, rest @ ..] = pieces else {
            return [vec![], vec![Action::Knight]].into_iter().find(|line| self.is_won_by(line));
        };
        let mut places = Vec::<Placed>::new();
        for action in self.actions() {
            if let Action::Build(placed) = action
                && placed.piece() == *piece
            {
                places.insert(
                    places.partition_point(|&other| place_number(other) < place_number(placed)),
                    placed,
                );
            }
        }
        places
            .into_iter()
            .map(Action::Build)
            .find_map(|action| Some([vec![action], self.after(action)?.plan(rest)?].concat()))
    }
}
