//! Games that differ only in what a seat cannot see get the same answer to every question.

use serde_json::json;
use skerry_bots::{Level, Terms, chances, hint, move_values};
use skerry_engine::{Action, BySeat, DevCard, Game, Hand, Layout, Position, Resource, Seat, Seed, Stream};

use crate::table::{awaited, bot, load, memory, new_game, play_on, posed, standard, started_at};

/// All that the bots say to a seat, and the state that they imagine.
fn opinions(game: &Game, seat: Seat) -> String {
    let (view, memory) = (game.view(Some(seat)), &memory(game, seat));
    let terms = Terms { give: Hand::of(1, Resource::Wheat), take: Hand::default() };
    let levels = Level::ALL.map(bot).map(|bot| {
        (bot.decide(view, memory), bot.answer(view, memory, terms), bot.propose(view, memory, 0, &[]))
    });
    let review = (chances(view, memory), move_values(view, memory, None));
    format!("{levels:?} {:?} {review:?} {:?}", hint(view, memory), view.imagine(&BySeat::default()))
}

/// The rivals' resources dealt again, and their development cards drawn again.
fn disguised(game: &Game, viewer: Seat, stream: &mut Stream) -> Position {
    let mut position = game.position();
    let rivals = || position.players.iter().filter(|(seat, _)| *seat != viewer);
    let hands = rivals().flat_map(|(_, player)| player.hand.iter());
    let mut resources: Vec<Resource> = hands.flat_map(|&(kind, count)| vec![kind; count.into()]).collect();
    let unseen = game.view(Some(viewer)).unseen_cards();
    let mut cards: Vec<DevCard> = unseen.iter().flat_map(|(card, &count)| vec![card; count.into()]).collect();
    stream.shuffle(&mut resources);
    stream.shuffle(&mut cards);
    for (_, player) in position.players.iter_mut().filter(|(seat, _)| **seat != viewer) {
        let size: u8 = player.hand.iter().map(|(_, count)| count).sum();
        player.hand = resources.drain(..usize::from(size)).collect::<Hand>().kinds().collect();
        player.cards = cards.drain(..player.cards.len()).collect();
    }
    position
}

#[test]
fn other_hands_and_cards_make_no_difference() {
    let (mut game, mut stream, mut disguises) = (standard("fair"), Seed::from_text("fair").stream(0), 0);
    play_on(&mut game, Level::Medium, 30);
    for round in 0..24 {
        play_on(&mut game, Level::Medium, 5);
        let viewer = if round % 3 == 0 { Seat::Blue } else { game.view(None).active() };
        let [one, other] =
            [game.position(), disguised(&game, viewer, &mut stream)].map(|it| started_at(&game, it));
        disguises += usize::from(one.state() != other.state());
        assert_eq!(opinions(&one, viewer), opinions(&other, viewer));
    }
    assert!(disguises >= 18, "{disguises}");
}

#[test]
fn an_unseen_theft_an_unseen_card_and_the_coming_dice_make_no_difference() {
    let players = json!({
        "red": { "hand": { "wool": 1, "wheat": 1, "ore": 1 }, "cards": ["knight"] },
        "blue": { "hand": { "wood": 2, "wool": 3, "ore": 2 }, "cards": ["monopoly"] },
        "white": { "hand": { "wood": 2, "brick": 2 } }
    });
    let mut game = posed(json!({ "players": players }));
    game.play(Seat::Red.does(Action::Knight)).unwrap();
    let mut legal = game.position().legal;
    legal.retain(|mv| mv.ends_with("white"));
    let after = |stolen: &str, bought: &str| {
        let mut record = game.record().clone();
        let moves = [format!("{} {stolen}", legal[0]), format!("red buy {bought}")];
        record.moves.extend(moves.into_iter().chain(["red end".into(), "blue roll 1 1".into()]));
        record.seed = Some(Seed::from_text(stolen));
        load(record)
    };
    let (one, other) = (after("wood", "point"), after("brick", "knight"));
    assert_eq!(awaited(&one), Some(Seat::Blue));
    assert_eq!(opinions(&one, Seat::Blue), opinions(&other, Seat::Blue));
    assert_ne!(opinions(&one, Seat::Red), opinions(&other, Seat::Red));
}

#[test]
fn a_secret_pick_makes_no_difference() {
    let picked = |position| {
        let mut game =
            new_game(Layout::Variable, 3, json!({ "preset": "strategy", "auction": true }), "picks");
        game.play(Seat::Red.does(Action::Pick(position))).unwrap();
        opinions(&game, Seat::Blue)
    };
    assert_eq!(picked(1), picked(3));
}
