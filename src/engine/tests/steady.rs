//! Steady production over many turns.

use skerry_engine::steady::Counters;
use skerry_engine::{Action, Hand, Layout, Resource, Role, Seat};

use crate::playout::{Playout, new_game};

#[test]
fn n31_seven_dots_pay_on_these_turns() {
    let forecast = Counters::default().forecast(Counters([7, 0, 0, 0, 0, 0]));
    let turns = (1..=30).zip(forecast).filter(|(_, income)| !income.cards.is_empty()).map(|(turn, _)| turn);
    assert_eq!(turns.collect::<Vec<_>>(), [5, 9, 13, 18, 22, 26, 30]);
}

#[test]
fn any_thirty_turns_pay_exactly_the_rates() {
    for (layout, seats) in
        [(Layout::Beginner, 4), (Layout::Variable, 2), (Layout::Variable, 6), (Layout::Greater, 5)]
    {
        let record = new_game(layout, seats, "preset=strategy target=99").record("steady").unwrap();
        let mut playout = Playout::new(record, "steady");
        for _ in 0..3 {
            (0..150).for_each(|_| playout.step());
            let mut record = playout.game.record().clone();
            let mut start = playout.game.position();
            let mut paid = vec![[0; 5]; Seat::ALL.len()];
            // Hands are emptied before each tick, which keeps the bank ample.
            for _ in 0..30 {
                start.players.iter_mut().for_each(|(_, player)| player.hand = Default::default());
                (record.start, record.moves) = (Some(start), Vec::new());
                let mut game = Playout::new(record.clone(), "steady").game;
                loop {
                    game.play(game.view(None).active().does(Action::End)).unwrap();
                    if game.view(None).role() == Role::Lead {
                        break;
                    }
                }
                for seat in Seat::ALL {
                    let hand: Hand = game.view(Some(seat)).hand(seat).unwrap();
                    Resource::BASIC
                        .into_iter()
                        .for_each(|it| paid[seat as usize][it as usize] += u16::from(hand[it]));
                }
                start = game.position();
            }
            for seat in Seat::ALL {
                assert_eq!(paid[seat as usize], playout.game.view(None).rates(seat).0[..5], "{seat}");
            }
            assert!(paid.iter().flatten().sum::<u16>() > 10);
        }
    }
}
