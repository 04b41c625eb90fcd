//! Whole games between bots, for the tests and for the `figures` example.

use skerry_bots::{Level, Memory, Player, RandomBot};
use skerry_engine::{Game, Layout, Move, NewGame, Preset, Seat, Seed};

/// A game with no moves, whose board and chance follow from `name`.
pub fn fresh(new_game: &NewGame, name: &str) -> Game {
    Game::new(new_game.record(name).unwrap(), Seed::from_text(&format!("chance of {name}"))).unwrap()
}

pub fn of_preset(preset: Preset, seats: usize) -> NewGame {
    NewGame::new(preset, if preset == Preset::Greater { Layout::Greater } else { Layout::Variable }, seats)
}

pub fn awaited(game: &Game) -> Option<Seat> {
    game.view(None).waiting().iter().next()
}

pub fn played_at_random(mut game: Game, name: &str) -> Game {
    let mut bot = RandomBot::new(Seed::from_text(name));
    while let Some(seat) = awaited(&game) {
        game.play(bot.choose(game.view(Some(seat))).unwrap()).unwrap();
    }
    game
}

/// The bots make offers and trade.
pub fn played_by(level: Level, game: Game, name: &str) -> Game {
    played_by_each(&|_| level, game, name)
}

pub fn played_by_each(levels: &dyn Fn(Seat) -> Level, mut game: Game, name: &str) -> Game {
    let (player, mut offers) = (|seat| Player::new(levels(seat), Seed::from_text(name)), Vec::new());
    let memory = |game: &Game, seat| game.events(Some(seat)).collect::<Memory>();
    while let Some(seat) = awaited(&game) {
        let (bot, view, own) = (player(seat), game.view(Some(seat)), memory(&game, seat));
        let mv: Option<Move> = match bot.propose(view, &own, offers.len(), &offers) {
            Some(terms) => {
                offers.push(terms);
                let answer = |rival| {
                    (rival, player(rival).answer(game.view(Some(rival)), &memory(&game, rival), terms))
                };
                let answers: Vec<_> = view.order().from(seat).skip(1).map(answer).collect();
                bot.choose_deal(view, &own, terms, &answers)
            }
            None => bot.decide(view, &own),
        };
        if let Some(mv) = mv {
            game.play(mv).unwrap();
        }
        if game.view(None).active() != seat {
            offers.clear();
        }
    }
    game
}
