//! A monkey presses whatever the screen offers, in every kind of game.

use skerry_engine::{DevCard, Layout, NewGame, Phase, Piece, Preset, Seed, Stream};

use super::*;

pub(super) fn games() -> Vec<Record> {
    let game = |preset, layout, seats, rules: &str| {
        let mut game = NewGame::new(preset, layout, seats);
        game.rules = serde_json::from_str(&format!(r#"{{"preset":"{preset}",{rules}}}"#)).unwrap();
        game.record("monkey").unwrap()
    };
    vec![
        game(Preset::Simple, Layout::Beginner, 2, r#""target":5"#),
        game(Preset::Advanced, Layout::Variable, 4, r#""target":7"#),
        game(Preset::Advanced, Layout::Beginner, 5, r#""target":6,"turns":"special-build""#),
        game(Preset::Greater, Layout::Greater, 6, r#""target":8,"bag":[5]"#),
        game(Preset::Strategy, Layout::Variable, 3, r#""target":7,"auction":true,"development":"open-row""#),
        game(Preset::Crucible, Layout::Variable, 3, r#""target":6,"friendly_robber":true"#),
        game(Preset::Knights, Layout::Variable, 3, r#""target":9"#),
        game(
            Preset::Knights,
            Layout::Greater,
            5,
            r#""target":7,"production":"cards","turns":"special-build""#,
        ),
    ]
}

/// The commands that the screen has a control for in the present step.
pub(super) fn controls(flow: &Flow, stream: &mut Stream) -> Vec<Command> {
    let mut resource = || stream.pick(flow.table().rules().kinds()).unwrap();
    let (one, other) = (resource(), resource());
    let rival = stream.pick(&flow.rivals()).unwrap();
    let terms = Terms { give: Hand::of(1, one), take: Hand::of(1, other) };
    let mut controls = vec![flow.main_action().command];
    // Seldom, or it would take back the set-up faster than it makes it.
    controls.extend((stream.below(5) == 0).then(|| flow.way_back().2));
    if let Some(Middle::Skip(action)) = flow.middle() {
        controls.push(Command::Play(action));
    }
    controls.extend(stream.pick(&flow.placed_moves()).map(|(spot, _)| Command::Tap(spot)));
    controls.extend(flow.spot.map(Command::Tap));
    controls.extend(stream.pick(&flow.options()).map(Command::Choose));
    let view = flow.view();
    if view.rules().has_knights() {
        controls.extend(knights::tests::controls(flow, stream));
    }
    match flow.step() {
        Step::Act | Step::Roll => {
            let (piece, card) = (stream.pick(&Piece::ALL).unwrap(), stream.pick(&DevCard::ALL).unwrap());
            controls.extend([
                Command::Intend(Intent::Build(piece)).when(view.can_build(piece)),
                Command::Intend(Intent::Buy).when(view.check(Action::Buy)),
                Command::Intend(Intent::Sail(None)).when(view.can_sail()),
                Command::play_card(card).when(view.can_play(card)),
                flow.open_trade(),
            ]);
            controls
                .extend((flow.trades_from_hand() && stream.below(4) == 0).then_some(Command::TradeCard(one)));
        }
        Step::Trade => controls.extend([Command::Draft(terms), flow.change_market()]),
        Step::Bank => controls.extend([flow.bank_give(one, None), flow.bank_take(other)]),
        Step::Counter(_) => controls.push(Command::Draft(terms)),
        Step::Offer => controls.extend([
            Command::Intend(Intent::Counter(rival)),
            Command::Deal(rival),
            Command::Peek(Some(rival)),
        ]),
        Step::Waiting => {
            controls.extend([Command::Play(Action::End), Command::Peek(Some(flow.actor())), Command::Reveal])
        }
        Step::Builders => controls.push(Command::PassUntil(stream.pick(&flow.builders()))),
        Step::NumberCard | Step::Auction => controls.extend(stream.pick(&flow.legal()).map(Command::Choose)),
        step if step.picks_cards() => controls.extend([Command::Pick(one), Command::Pick(other)]),
        _ => {}
    }
    controls
}

fn assert_keeps_secrets(flow: &Flow, last_command: &Command) {
    let table = flow.table();
    let shown: Vec<Seat> =
        table.order().iter().copied().filter(|&seat| flow.hand_of(seat).is_some()).collect();
    match (flow.step(), last_command) {
        (Step::Over, _) => {}
        (_, Command::Peek(seat)) => assert_eq!(shown, Vec::from_iter(*seat)),
        (Step::Cover | Step::Builders | Step::Offer | Step::Counter(_), _) => assert_eq!(shown, []),
        (Step::Gift, _) => assert!(shown.iter().all(|&seat| seat == flow.actor() || seat == flow.giver())),
        _ => assert!(shown.iter().all(|&seat| table.waiting().contains(seat)) && shown.len() <= 1),
    }
}

#[test]
fn no_tap_leaks_a_hand_or_leads_to_a_dead_end() {
    for record in games() {
        let mut stream = Seed::from_text("taps").stream(0);
        let mut flow = Flow::new(Game::new(record, Seed::from_text("dice")).unwrap(), Aside::default());
        for _ in 0..60_000 {
            let (controls, viewer) = (controls(&flow, &mut stream), flow.viewer());
            let command = controls[stream.below(controls.len())].clone();
            flow.run(command.clone());
            assert_keeps_secrets(&flow, &command);
            if flow.viewer().is_some() && flow.viewer() != viewer {
                assert!(
                    matches!(command, Command::Reveal | Command::RevealAndRoll | Command::PassUntil(Some(_))),
                    "{command:?} showed a new hand"
                );
            }
            assert!(!flow.prompt().detail.is_empty());
            assert!(flow.step() != Step::Place || !flow.guide().targets.is_empty());
            if flow.step() == Step::Over {
                break;
            }
        }
        assert!(
            matches!(flow.table().phase(), Phase::Over { .. }),
            "{:?} is stuck at {:?}",
            flow.record().rules,
            flow.step()
        );
    }
}

#[test]
fn a_seat_that_asks_for_it_is_passed_and_undo_stops_there() {
    let mut record = games().swap_remove(2);
    let (lead, poor, rich) = (record.seats[0], record.seats[1], record.seats[2]);
    let hands =
        format!(r#""{poor}":{{"hand":{{"ore":1}}}},"{rich}":{{"hand":{{"ore":1,"wool":1,"wheat":1}}}}"#);
    record.start =
        serde_json::from_str(&format!(r#"{{"turn":"{lead}","rolled":true,"players":{{{hands}}}}}"#)).unwrap();
    let aside = Aside { auto_pass: vec![poor, rich], ..Aside::default() };
    let mut flow = Flow::new(Game::new(record, Seed([0; 32])).unwrap(), aside);
    flow.run(Command::Play(Action::End));
    assert_eq!(flow.builders(), [rich]);
    flow.run(Command::Undo);
    assert_eq!((flow.record().moves.len(), flow.actor()), (2, rich));
    assert!(flow.prompt().is_warning);
}

#[test]
fn a_seven_from_under_the_cover_keeps_the_recap_until_the_robber_has_moved() {
    let mut record = games().swap_remove(1);
    record.start = serde_json::from_str(
        r#"{"turn":"orange","rolled":true,"players":{"red":{"hand":{"ore":1}},"orange":{"cards":["monopoly"]}}}"#,
    )
    .unwrap();
    record.moves = ["orange monopoly ore", "orange end"].map(String::from).to_vec();
    let aside = Aside { bots: vec![(Seat::Orange, skerry_worker::Level::Easy)], ..Aside::default() };
    let rolled = |seed: u8| {
        let mut flow = Flow::new(Game::new(record.clone(), Seed([seed; 32])).unwrap(), aside.clone());
        flow.run(flow.main_action().command);
        flow
    };
    let mut flow = (0..=u8::MAX).map(rolled).find(Flow::is_moving_robber).unwrap();
    flow.run(Command::Play(flow.legal()[0]));
    assert_eq!(flow.prompt().detail, [Bit::Text("Orange took 1 ore from you.".into())]);
}

#[test]
fn a_bidder_who_has_looked_at_another_position_can_still_stay() {
    let mut record = games().swap_remove(4);
    record.rules.development = None;
    record.moves =
        ["red pick 1", "blue pick 2", "white pick 3", "red draw red blue white"].map(String::from).to_vec();
    let mut flow = Flow::new(Game::new(record, Seed([0; 32])).unwrap(), Aside::default());
    flow.run(Command::Choose(Action::Shift(2)));
    assert!(flow.can_cancel());
    flow.run(Command::Cancel);
    assert_eq!(flow.main_action().command, Command::Play(Action::Skip));
}

#[test]
fn a_builder_who_has_spent_every_card_can_still_pass_after_a_reload() {
    let mut record = games().swap_remove(2);
    let (lead, builder) = (record.seats[0], record.seats[1]);
    let hand = format!(r#""{builder}":{{"hand":{{"ore":1,"wool":1,"wheat":1}}}}"#);
    record.start =
        serde_json::from_str(&format!(r#"{{"turn":"{lead}","rolled":true,"players":{{{hand}}}}}"#)).unwrap();
    record.moves = vec![format!("{lead} end"), format!("{builder} buy knight")];
    let mut flow = Flow::new(Game::new(record, Seed([0; 32])).unwrap(), Aside::default());
    assert_eq!(flow.builders(), [builder]);
    flow.run(flow.main_action().command);
    assert_eq!(flow.step(), Step::Cover);
}
