//! A rival is judged by its real chances, and not by the points that it shows.

use serde_json::{Value, json};
use skerry_bots::{Answer, Level, Memory, Reason, Remark, Terms, chances, hint};
use skerry_engine::{Action, Event, Events, Game, Hand, Role, Seat};

use crate::table::{after, bot, posed};

/// What an onlooker remembers when blue has bought so many cards, and has since played none for so many turns.
fn kept_for(cards: usize, turns: usize) -> Memory {
    let mut memory = Memory::default();
    let begin = |memory: &mut Memory, seat| memory.emit(Event::TurnBegan { seat, role: Role::Lead });
    begin(&mut memory, Seat::Blue);
    (0..cards).for_each(|_| memory.emit(Event::Bought { seat: Seat::Blue, card: None, openly: false }));
    (0..turns).for_each(|_| [Seat::Red, Seat::Blue].into_iter().for_each(|seat| begin(&mut memory, seat)));
    memory
}

/// Blue shows 4 points and holds five cards. White shows 6 and holds none.
fn dark_horse(turn: &str, rolled: bool) -> Game {
    let hand = json!({ "wood": 1, "ore": 2 });
    let blue =
        json!({ "cities": ["-2,2:N", "0,2:N"], "settlements": [], "cards": vec!["knight"; 5], "hand": hand });
    let white = json!({ "cities": ["-1,0:N", "1,1:N"], "settlements": [], "knights": 3, "hand": hand });
    let red = json!({ "hand": { "wool": 3, "wheat": 2, "ore": 1 } });
    let players = json!({ "red": red, "blue": blue, "white": white });
    posed(json!({ "turn": turn, "rolled": rolled, "largest_army": "white", "players": players }))
}

/// It would give red a city.
const TWO_ORE_FOR_WOOL: Terms = Terms { give: Hand::new([0, 0, 0, 0, 2]), take: Hand::new([0, 0, 1, 0, 0]) };
const COUNTERS: [Level; 2] = [Level::Medium, Level::Hard];
const TOO_CLOSE: (Answer, Option<Remark>) = (Answer::Decline, Some(Remark::CloseToWinning));

fn response(game: &Game, level: Level, memory: &Memory) -> (Answer, Option<Remark>) {
    bot(level).respond(game.view(Some(Seat::Red)), memory, TWO_ORE_FOR_WOOL, 0)
}

#[test]
fn cards_that_were_long_kept_back_are_taken_for_points() {
    let game = dark_horse("blue", true);
    for level in COUNTERS {
        assert_eq!(response(&game, level, &kept_for(5, 0)), (Answer::Accept, None), "{level:?}");
        assert_eq!(response(&game, level, &kept_for(5, 12)), TOO_CLOSE, "{level:?}");
    }
    let game = dark_horse("red", true);
    let is_shunned =
        |turns| bot(Level::Hard).shuns(game.view(Some(Seat::Red)), &kept_for(5, turns)).contains(Seat::Blue);
    assert!(is_shunned(12) && !is_shunned(0));
    let game = dark_horse("red", false);
    let blues = |turns| chances(game.view(Some(Seat::Red)), &kept_for(5, turns))[Seat::Blue];
    assert!(
        blues(12) / (1.0 - blues(12)) > 1.5 * blues(0) / (1.0 - blues(0)),
        "{} and {}",
        blues(12),
        blues(0)
    );
}

#[test]
fn the_hidden_leader_is_robbed_and_blocked() {
    let game = after(&dark_horse("red", false), &["red roll 3 4"]);
    let view = game.view(Some(Seat::Red));
    for level in COUNTERS {
        let robbery = |turns| bot(level).decide(view, &kept_for(5, turns)).unwrap().action;
        let Action::Robber { hex, victim } = robbery(12) else { panic!("{level:?} does not rob") };
        assert!(victim == Some(Seat::Blue) && view.shares(hex)[Seat::Blue] > 0, "{level:?}");
    }
    assert_eq!(hint(view, &kept_for(5, 12)).unwrap().reason, Reason::BlocksDarkHorse(Seat::Blue));
}

#[test]
fn a_bot_makes_no_deal_with_a_hidden_leader_on_its_own_turn() {
    let (game, offer) = (dark_horse("red", true), TWO_ORE_FOR_WOOL.flipped());
    let (view, taken) = (game.view(Some(Seat::Red)), [(Seat::Blue, Answer::Accept)]);
    for level in COUNTERS {
        assert!(bot(level).choose_deal(view, &kept_for(5, 0), offer, &taken).is_some());
        assert_eq!(bot(level).choose_deal(view, &kept_for(5, 12), offer, &taken), None);
        assert_eq!(
            bot(level).excuses(view, &kept_for(5, 12), offer, &taken),
            [(Seat::Blue, Remark::CloseToWinning)]
        );
    }
}

#[test]
fn an_award_within_reach_counts_toward_the_win() {
    // With a target of 8, blue's 4 points are close only with an award.
    let with = |blue: Value| {
        let mut players = json!({ "red": { "hand": { "wool": 3, "wheat": 2, "ore": 1 } }, "blue": blue });
        players["blue"]["hand"] = json!({ "ore": 2 });
        players["blue"]["cities"] = json!(["-2,2:N", "0,2:N"]);
        players["blue"]["settlements"] = json!([]);
        players["white"] = json!({ "cities": ["-1,0:N", "1,1:N"], "settlements": [] });
        let mut record = posed(json!({ "turn": "blue", "players": players })).record().clone();
        record.rules.target = Some(8);
        response(&crate::table::load(record), Level::Hard, &Memory::default())
    };
    assert_eq!(with(json!({ "knights": 2 })), (Answer::Accept, None));
    assert_eq!(with(json!({ "knights": 2, "cards": ["knight"] })), TOO_CLOSE);
    assert_eq!(with(json!({ "roads": ["0,1:E", "-2,2:NE", "-2,2:E", "-2,2:SE", "-2,2:SW"] })), TOO_CLOSE);
}
