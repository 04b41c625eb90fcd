//! Games that differ only in what a seat cannot see get the same answer to every question.

use serde_json::json;
use skerry_bots::{Level, Terms, chances, hint, move_values};
use skerry_engine::knights::Progress;
use skerry_engine::{
    Action, BySeat, DevCard, Game, Hand, Layout, Map, Phase, Position, Resource, Seat, Seed, Stream,
};

use crate::table::{
    after, awaited, bot, load, memory, new_game, on_map, play_on, posed, posed_knights, standard, started_at,
};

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

/// The rivals' resources dealt again, and their development and progress cards drawn again.
fn disguised(game: &Game, viewer: Seat, stream: &mut Stream) -> Position {
    let mut position = game.position();
    let rivals = || position.players.iter().filter(|(seat, _)| *seat != viewer);
    let hands = rivals().flat_map(|(_, player)| player.hand.iter());
    let mut resources: Vec<Resource> = hands.flat_map(|&(kind, count)| vec![kind; count.into()]).collect();
    let unseen = game.view(Some(viewer)).unseen_cards();
    let mut cards: Vec<DevCard> = unseen.iter().flat_map(|(card, &count)| vec![card; count.into()]).collect();
    stream.shuffle(&mut resources);
    stream.shuffle(&mut cards);
    let unseen = game.view(Some(viewer)).unseen_progress();
    let mut progress: Vec<Progress> =
        unseen.iter().flat_map(|(card, &count)| vec![card; count.into()]).collect();
    progress.retain(|card| !card.is_point());
    stream.shuffle(&mut progress);
    let mut redraw = |card: &mut Progress| {
        if !card.is_point() {
            *card = progress.remove(progress.iter().position(|other| other.track() == card.track()).unwrap());
        }
    };
    position.realm.iter_mut().flat_map(|realm| &mut realm.under).for_each(&mut redraw);
    for (_, player) in position.players.iter_mut().filter(|(seat, _)| **seat != viewer) {
        let size: u8 = player.hand.iter().map(|(_, count)| count).sum();
        player.hand = resources.drain(..usize::from(size)).collect::<Hand>().kinds().collect();
        player.cards = cards.drain(..player.cards.len()).collect();
        player.house.iter_mut().flat_map(|house| &mut house.cards).for_each(&mut redraw);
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
fn other_commodities_and_progress_cards_make_no_difference() {
    let mut game = new_game(Layout::Variable, 4, json!({ "preset": "knights" }), "fair");
    let (mut stream, mut disguises) = (Seed::from_text("fair").stream(0), 0);
    play_on(&mut game, Level::Easy, 150);
    for round in 0..12 {
        play_on(&mut game, Level::Easy, 15);
        while game.view(None).phase() != Phase::Turn {
            play_on(&mut game, Level::Easy, 1);
        }
        let viewer = if round % 3 == 0 { Seat::Blue } else { game.view(None).active() };
        let [one, other] =
            [game.position(), disguised(&game, viewer, &mut stream)].map(|it| started_at(&game, it));
        let cards = |game: &Game| Seat::ALL.map(|seat| game.view(Some(seat)).progress_cards(seat));
        disguises += usize::from(cards(&one) != cards(&other));
        assert_eq!(opinions(&one, viewer), opinions(&other, viewer));
    }
    assert!(disguises >= 8, "{disguises}");
}

#[test]
fn an_unseen_draw_gift_and_offer_make_no_difference() {
    let game = posed_knights(&[json!({ "rolled": false, "players": {
        "red": { "hand": { "wood": 1, "ore": 1 }, "house": { "cards": ["wedding", "harbour"], "levels": { "trade": 1 } } },
        "blue": { "hand": { "paper": 1, "coin": 1, "wool": 2 } },
        "white": { "hand": { "brick": 2, "cloth": 2 }, "house": { "defender": 1 } }
    } })]);
    let asked = |drawn: &str, given: &str, offered: &str| {
        let secrets = [
            format!("red progress trade {drawn}"),
            format!("white give {given}"),
            format!("red offer blue {offered}"),
        ];
        let [draw, gift, offer] = secrets.each_ref().map(String::as_str);
        after(
            &game,
            &["red roll 1 2", "red event trade", draw, "red play wedding", gift, "red play harbour", offer],
        )
    };
    let (one, other) = (asked("merchant", "brick brick", "wood"), asked("fleet", "cloth cloth", "ore"));
    assert_eq!(awaited(&one), Some(Seat::Blue));
    assert_eq!(opinions(&one, Seat::Blue), opinions(&other, Seat::Blue));
    assert_ne!(opinions(&one, Seat::Red), opinions(&other, Seat::Red));
}

#[test]
fn what_the_seed_holds_for_the_fog_makes_no_difference() {
    let mut game = on_map(Map::FogIslands, 3, json!({ "preset": "advanced" }), "fair");
    for _ in 0..8 {
        play_on(&mut game, Level::Medium, 15);
        let mut record = game.record().clone();
        record.seed = Some(Seed::from_text("other fog"));
        let seat = awaited(&game).unwrap();
        assert_eq!(opinions(&game, seat), opinions(&load(record), seat));
    }
    assert_ne!(game.view(None).fog(), game.view(None).chart().fog);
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
