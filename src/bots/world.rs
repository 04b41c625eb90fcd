//! An imagined game, and where a move can take it.

use skerry_engine::board::dots;
use skerry_engine::knights::{ByProgress, Deed, Face, Fate, Play, Step};
use skerry_engine::{
    Action, ByCard, DevCard, Hand, Move, Outcome, Phase, Played, Resource, Scenario, Seat, State, View,
};

use crate::guess::Guess;
use crate::mixer::Mixer;

/// A state that holds only what `viewer` knows or guesses.
#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub sc: &'a Scenario,
    pub viewer: Option<Seat>,
    pub state: State,
    pub keys: Keys,
    /// Whether the search has begun to spend. Cards and ships are tried only before that, to keep it small.
    pub has_spent: bool,
    /// Whether it is judged as if the active seat were yet to spend, and not as if its turn were over.
    pub is_mid_turn: bool,
}

/// Sums of a hash for each move so far, so that the same moves in any order give the same keys.
#[derive(Clone, Copy)]
pub(crate) struct Keys {
    /// Of the moves that changed pieces or chits.
    pub board: u64,
    /// Of the moves that bear on a rival.
    pub table: u64,
    /// Of every move.
    pub path: u64,
}

impl<'a> World<'a> {
    pub(crate) fn new(view: View<'a>, guess: &Guess) -> Self {
        let state = view.imagine_all(&guess.hands, &guess.cards, &guess.progress);
        let mut world = Self { viewer: view.viewer(), ..Self::of(view.scenario(), state) };
        // All guesses share a board.
        let salt = Mixer(guess.number.into()).with(0).0;
        (world.keys.table, world.keys.path) = (salt, salt);
        world
    }

    pub(crate) fn of(sc: &'a Scenario, state: State) -> Self {
        // An empty cache holds the key 0.
        let keys = Keys { board: 1, table: 1, path: 1 };
        Self { sc, viewer: None, state, keys, has_spent: false, is_mid_turn: false }
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.state.view(self.sc, self.viewer)
    }

    /// The world as `seat` is imagined to see it.
    pub(crate) fn view_of(&self, seat: Seat) -> View<'_> {
        self.state.view(self.sc, Some(seat))
    }

    pub(crate) fn hand(&self, seat: Seat) -> Hand {
        self.view_of(seat).hand(seat).unwrap_or_default()
    }

    /// A seat's score, with the points that it is imagined to hide.
    pub(crate) fn points(&self, seat: Seat) -> u8 {
        self.view_of(seat).score(seat).total
    }

    /// Whether the active seat is free to spend, or to end its turn.
    pub(crate) fn is_at_rest(&self) -> bool {
        self.view().phase() == Phase::Turn && self.view().produced()
    }

    /// Plays a move, and says whether it was possible.
    pub(crate) fn play(&mut self, mv: Move, outcome: Option<Outcome>) -> bool {
        // Order does matter for the robber's moves, and for which settlement pays the first harvest.
        let moment = match (mv.action, self.view().phase()) {
            (Action::Robber { .. }, _) => self.view().robber().map_or(0, |hex| hex.index() as u64 + 1),
            (Action::Pirate { .. }, _) => self.view().pirate().map_or(0, |hex| hex.index() as u64 + 1),
            (_, Phase::Placing { step }) => step.into(),
            // What a progress card brings depends on all that came before it, and what it calls for is free.
            (Action::Knights(Deed::Play(_)), _) => self.keys.path,
            (Action::End, _) => self.keys.path,
            (_, Phase::Knights(_) | Phase::FreeRoute { .. }) => self.sc.rules.has_knights().into(),
            _ => 0,
        };
        if self.state.replay(self.sc, Played { mv, outcome }, &mut ()).is_err() {
            return false;
        }
        let luck = match outcome {
            Some(Outcome::Dice([first, second])) => first + second,
            Some(Outcome::Stolen(card)) => card as u8,
            Some(Outcome::Card(card)) => card as u8,
            Some(Outcome::Chit(number)) => number,
            Some(Outcome::Found(terrain, _)) => terrain as u8,
            Some(Outcome::Knights(Fate::Event { face, .. })) => face as u8,
            Some(Outcome::Knights(Fate::Card(card))) => card as u8,
            _ => 0,
        };
        let deed = Mixer(moment << 8 | mv.seat as u64).with(0).with_action(mv.action);
        let add_to = |sum: &mut u64| *sum = sum.wrapping_add(deed.with(luck.into()).0);
        add_to(&mut self.keys.path);
        match mv.action {
            Action::Bank { .. } => {}
            // Which cards they were is nothing to the rivals.
            Action::Buy => self.keys.table = self.keys.table.wrapping_add(deed.0),
            Action::Plenty(_) => self.keys.table = self.keys.table.wrapping_add(Mixer(0).with(1).0),
            _ => add_to(&mut self.keys.table),
        }
        if changes_board(mv.action) {
            add_to(&mut self.keys.board);
        }
        self.has_spent |= matches!(mv.action, Action::Build(_) | Action::Buy | Action::Bank { .. });
        self.has_spent &= mv.action != Action::End;
        true
    }

    /// As [`World::play`], with the outcome that is most to be expected.
    pub(crate) fn play_likeliest(&mut self, mv: Move) -> bool {
        let outcomes = self.outcomes(mv.action);
        self.play(mv, outcomes.iter().max_by_key(|(weight, _)| weight).and_then(|&(_, outcome)| outcome))
    }

    /// As [`World::play`], with the outcome that lies at `share` of the way through them all.
    pub(crate) fn play_by_lot(&mut self, mv: Move, share: f32) -> bool {
        let outcomes = self.outcomes(mv.action);
        let total: u32 = outcomes.iter().map(|&(weight, _)| u32::from(weight)).sum();
        let mut lots =
            outcomes.iter().flat_map(|&(weight, outcome)| std::iter::repeat_n(outcome, weight.into()));
        self.play(mv, lots.nth((share * total as f32) as usize).flatten())
    }

    /// The unseen cards that no seat is imagined to hold.
    fn deck(&self) -> ByCard<u8> {
        let (view, mut deck) = (self.view(), self.view().unseen_cards());
        for &seat in view.order().iter().filter(|&&seat| view.cards(seat).is_none()) {
            let held = self.view_of(seat).cards(seat).unwrap_or_default();
            deck.iter_mut().for_each(|(card, left)| *left = left.saturating_sub(held[card]));
        }
        deck
    }

    fn progress_decks(&self) -> ByProgress<u8> {
        let (view, mut decks) = (self.view(), self.view().unseen_progress());
        for &seat in view.order().iter().filter(|&&seat| view.progress_cards(seat).is_none()) {
            let held = self.view_of(seat).progress_cards(seat).unwrap_or_default();
            decks.iter_mut().for_each(|(card, left)| *left = left.saturating_sub(held[card]));
        }
        decks
    }

    /// What chance can make of a move, each with its weight.
    pub(crate) fn outcomes(&self, action: Action) -> Outcomes {
        let (view, mut outcomes) = (self.view(), Outcomes::default());
        let mut add =
            |place: usize, weight: u8, outcome| outcomes[place] = (outcomes[place].0 + weight, outcome);
        match (action, view.row().next(), action.victim()) {
            (Action::Roll, ..) => view
                .dice_left()
                .for_each(|dice| add((dice[0] + dice[1]).into(), 1, Some(Outcome::Dice(dice)))),
            (Action::Buy, Some(front), _) => add(0, 1, Some(Outcome::Card(front))),
            (Action::Buy | Action::Reveal, ..) => {
                let deck = self.deck();
                DevCard::ALL
                    .into_iter()
                    .for_each(|card| add(card as usize, deck[card], Some(Outcome::Card(card))));
            }
            (Action::Chit { from: None, .. }, ..) => view
                .bag()
                .take(u8::MAX.into())
                .for_each(|chit| add(chit.into(), 1, Some(Outcome::Chit(chit)))),
            (Action::Explore(hex), ..) => {
                // A middling number stands for them all.
                let number = view.fog_numbers_for(hex).min_by_key(|&number| dots(number).abs_diff(3));
                for terrain in view.fog_terrain() {
                    add(
                        terrain as usize,
                        1,
                        Some(Outcome::Found(terrain, number.filter(|_| terrain.produces()))),
                    );
                }
            }
            (Action::Knights(Deed::Event), ..) => {
                let red = (view.phase() == Phase::Knights(Step::Event { red: None })).then_some(4);
                for face in Face::SIDES {
                    add(face as usize, 1, Some(Outcome::Knights(Fate::Event { face, red })));
                }
            }
            (Action::Knights(Deed::Draw(track)), ..) => {
                let decks = self.progress_decks();
                for (place, card) in track.cards().enumerate() {
                    add(place, decks[card], Some(Outcome::Knights(Fate::Card(card))));
                }
            }
            (.., Some(victim)) => {
                let hand = self.hand(victim);
                Resource::ALL
                    .into_iter()
                    .for_each(|card| add(card as usize, hand[card], Some(Outcome::Stolen(card))));
            }
            _ => add(0, 1, None),
        }
        outcomes
    }
}

fn changes_board(action: Action) -> bool {
    use Deed::{Desert, Enlist, March, Pillage, Recruit, Retreat};
    use Play::{Diplomat, Intrigue, Inventor, Medicine, Merchant};
    match action {
        Action::Knights(Deed::Play(play)) => {
            matches!(play, Diplomat(_) | Intrigue(_) | Inventor(..) | Medicine(_) | Merchant(_))
        }
        Action::Knights(deed) => {
            matches!(deed, Desert(_) | Enlist { .. } | March { .. } | Pillage(_) | Recruit(_) | Retreat(_))
        }
        _ => matches!(
            action,
            Action::Build(_)
                | Action::Harvest(_)
                | Action::Sail { .. }
                | Action::Chit { .. }
                | Action::Explore(_)
        ),
    }
}

/// A place for each total of the dice. Those that cannot happen weigh 0.
pub(crate) type Outcomes = [(u8, Option<Outcome>); 13];
