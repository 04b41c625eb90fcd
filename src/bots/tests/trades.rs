//! Bots are good company at the table.

use serde_json::{Value, json};
use skerry_bots::{Answer, Level, Terms};
use skerry_engine::{Action, Game, Hand, Seat, check_terms};

use crate::table::{awaited, bot, decide, memory, posed, standard};

fn terms(give: [u8; 5], take: [u8; 5]) -> Terms {
    Terms { give: Hand::new(give), take: Hand::new(take) }
}

fn answer(game: &Game, level: Level, seat: Seat, terms: Terms) -> Answer {
    bot(level).answer(game.view(Some(seat)), &memory(game, seat), terms)
}

/// Red has ore to spare and blue lacks only that for a city.
fn market(red: Value) -> Game {
    let mut players = json!({ "red": red, "blue": { "hand": { "wool": 3, "wheat": 2, "ore": 1 } } });
    players["red"]["hand"] = json!({ "ore": 2, "wood": 1 });
    posed(json!({ "players": players }))
}

const TWO_ORE_FOR_WOOL: Terms = Terms { give: Hand::new([0, 0, 0, 0, 2]), take: Hand::new([0, 0, 1, 0, 0]) };

#[test]
fn a_good_offer_is_taken_and_a_bad_one_is_not() {
    let game = market(json!({}));
    for level in Level::ALL {
        assert_eq!(answer(&game, level, Seat::Blue, TWO_ORE_FOR_WOOL), Answer::Accept);
        assert_ne!(answer(&game, level, Seat::Blue, terms([1, 0, 0, 0, 0], [0, 0, 0, 2, 1])), Answer::Accept);
        assert_ne!(answer(&game, level, Seat::Blue, terms([0, 0, 0, 0, 2], [0, 1, 0, 0, 0])), Answer::Accept);
        let Answer::Counter(named) = answer(&game, level, Seat::Blue, Terms::default()) else {
            panic!("{level:?} names no terms of its own")
        };
        assert!(
            named.give.total() == 1
                && named.take.total() == 1
                && Hand::new([0, 0, 3, 2, 1]).covers(named.take)
        );
        assert_eq!(answer(&game, level, Seat::Blue, terms([255; 5], [255; 5])), Answer::Decline);
    }
}

#[test]
fn the_leader_is_not_fed() {
    let mut record = market(json!({ "knights": 3 })).record().clone();
    record.start.as_mut().unwrap().largest_army = Some(Seat::Red);
    let game = crate::table::load(record);
    Level::ALL
        .into_iter()
        .for_each(|level| assert_eq!(answer(&game, level, Seat::Blue, TWO_ORE_FOR_WOOL), Answer::Decline));
}

#[test]
fn the_best_answer_is_dealt_with_and_a_greedy_one_is_not() {
    let rival = json!({ "hand": { "ore": 2 } });
    let red = json!({ "hand": { "wool": 3, "wheat": 2, "ore": 2 } });
    let game = posed(json!({ "players": { "red": red, "blue": rival, "white": rival } }));
    let (offer, greedy) = (terms([0, 0, 1, 0, 0], [0, 0, 0, 0, 1]), terms([0, 0, 3, 2, 0], [0, 0, 0, 0, 1]));
    for level in Level::ALL {
        let deal = |answers: &[_]| {
            bot(level).choose_deal(game.view(Some(Seat::Red)), &memory(&game, Seat::Red), offer, answers)
        };
        let with_white = Action::Trade { with: Seat::White, give: offer.give, take: offer.take };
        let answers = [(Seat::Blue, Answer::Counter(greedy)), (Seat::White, Answer::Accept)];
        assert_eq!(deal(&answers), Some(Seat::Red.does(with_white)));
        assert_eq!(deal(&[answers[0], (Seat::White, Answer::Decline)]), None);
    }
}

#[derive(Debug, Default)]
struct Talk {
    turns: usize,
    turns_with_offers: usize,
    counters: usize,
    open_counters: usize,
    deals: usize,
}

/// Lets the active seat bargain for as long as it wants to.
fn bargain(game: &mut Game, level: Level, made: &mut usize, refused: &mut Vec<Terms>, talk: &mut Talk) {
    let seat = game.view(None).active();
    while let Some(offer) = bot(level).propose(game.view(Some(seat)), &memory(game, seat), *made, refused) {
        *made += 1;
        assert!(*made <= 2 && !refused.contains(&offer) && check_terms(offer.give, offer.take).is_ok());
        assert!(game.view(Some(seat)).hand(seat).unwrap().covers(offer.give));
        let mut answers = Vec::new();
        for rival in game.view(None).order().from(seat).skip(1) {
            let can_pay = |terms: Terms| {
                check_terms(terms.give, terms.take).is_ok()
                    && game.view(Some(rival)).hand(rival).unwrap().covers(terms.take)
            };
            let open = Terms { give: Hand::default(), ..offer };
            let greedy = Terms { take: offer.take.cards().chain(offer.take.cards()).collect(), ..offer };
            let to_offer = answer(game, level, rival, offer);
            for terms in [offer, greedy, open] {
                let count = if terms == open { &mut talk.open_counters } else { &mut talk.counters };
                let answer = answer(game, level, rival, terms);
                match answer {
                    Answer::Accept => assert!(can_pay(terms)),
                    Answer::Counter(counter) => assert!(can_pay(counter) && counter != terms),
                    Answer::Decline => {}
                }
                *count += usize::from(matches!(answer, Answer::Counter(_)));
            }
            answers.push((rival, to_offer));
        }
        match bot(level).choose_deal(game.view(Some(seat)), &memory(game, seat), offer, &answers) {
            Some(deal) => talk.deals += game.play(deal).map(|_| 1).unwrap(),
            None => refused.push(offer),
        }
    }
}

#[test]
fn bots_bargain_through_a_game_without_pestering() {
    for level in Level::ALL {
        let (mut game, mut talk) = (standard("bargain"), Talk::default());
        let (mut made, mut refused) = (0, Vec::new());
        while let Some(seat) = awaited(&game) {
            bargain(&mut game, level, &mut made, &mut refused, &mut talk);
            let mv = decide(&game, level, seat);
            if mv.action == Action::End {
                (talk.turns, talk.turns_with_offers) = (talk.turns + 1, talk.turns_with_offers + made.min(1));
                (made, refused) = (0, Vec::new());
            }
            game.play(mv).unwrap();
        }
        assert!(talk.deals > 0 && talk.counters > 0 && talk.open_counters > 0, "{level:?} {talk:?}");
        assert!(2 * talk.turns_with_offers <= talk.turns, "{level:?} {talk:?}");
    }
}
