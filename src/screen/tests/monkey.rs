//! A monkey presses whatever the screen offers, in every kind of game.

use skerry_engine::{Game, Layout, Map, NewGame, Preset, Record, Seat, Seed, Stream};
use skerry_screen::forecast::Forecast;
use skerry_screen::show::dock::{Body, Middle, Tray};
use skerry_screen::show::{Button, Screen, barbarians, log, seats, sheets};
use skerry_screen::{Command, Host, Kept, Moment, Step};
use skerry_table::{Arrangements, Level, Question, Reply, Table};

pub fn games() -> Vec<Record> {
    let game = |preset, layout, seats, rules: &str| {
        let mut game = NewGame::new(preset, layout, seats);
        game.rules = serde_json::from_str(&format!(r#"{{"preset":"{preset}",{rules}}}"#)).unwrap();
        game.record("monkey").unwrap()
    };
    let scenario = |map, preset, seats| {
        let mut game = NewGame::new(preset, Layout::Variable, seats);
        (game.map, game.rules.target, game.rules.harbourmaster) = (Some(map), Some(8), Some(true));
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
        scenario(Map::FogIslands, Preset::Advanced, 4),
        scenario(Map::FourIslands, Preset::Knights, 3),
    ]
}

/// The first `people` seats are people's, and the rest easy bots'.
pub fn table(record: Record, people: usize) -> Table {
    let bots = record.seats.iter().skip(people).map(|&seat| (seat, Level::Easy)).collect();
    Table::new(Game::new(record, Seed::from_text("dice")).unwrap(), Arrangements::with_bots(bots))
}

pub fn seated(record: Record, people: usize) -> Host {
    Host::new(table(record, people), Kept::default()).unwrap()
}

pub fn screen(host: &Host) -> Screen {
    Screen::of(&host.device.moment())
}

pub fn worker(question: &Question, record: &Record) -> Option<Reply> {
    skerry_worker::read_reply(&skerry_worker::respond(&skerry_worker::message(question, record)))
}

/// The seats whose hands may be drawn.
pub fn shown(now: &Moment<'_>) -> Vec<Seat> {
    now.public.order().iter().copied().filter(|&seat| now.hand_of(seat).is_some()).collect()
}

pub fn lifts_the_cover(command: &Command) -> bool {
    matches!(command, Command::Reveal | Command::RevealAndRoll | Command::PassUntil(Some(_)))
}

fn tray_buttons(tray: Tray) -> Vec<Button> {
    match tray {
        Tray::Tools(tools) | Tray::Orders(tools) => tools.into_iter().map(|it| it.button).collect(),
        Tray::Choices(choices) => choices.into_iter().map(|it| it.button).collect(),
        Tray::Piles { piles, .. } => piles.into_iter().map(|it| it.button).collect(),
        _ => Vec::new(),
    }
}

fn body_commands(body: Body) -> Vec<Command> {
    let mut peeks = Vec::new();
    let buttons: Vec<Button> = match body {
        Body::Cover(cover) => {
            return cover.peek.map(|peek| Command::Peek(Some(peek.seat))).into_iter().collect();
        }
        Body::Builders(builders) => builders.into_iter().map(|it| it.button).collect(),
        Body::Auction(it) => it
            .positions
            .into_iter()
            .map(|it| it.button)
            .chain(it.bribes.into_iter().map(|it| it.button))
            .collect(),
        Body::Market(market) => market
            .columns
            .into_iter()
            .flat_map(|it| [it.give.button, it.get.button].into_iter().chain(it.fewer))
            .collect(),
        Body::Offer(offer) => {
            peeks.extend(
                offer.rivals.iter().filter_map(|it| Some(Command::Peek(Some(it.peek.as_ref()?.seat)))),
            );
            offer
                .rivals
                .into_iter()
                .flat_map(|it| it.answers.into_iter().map(|it| it.button).chain(it.deal))
                .collect()
        }
        Body::Results(_) => Vec::new(),
        Body::Opening(_, tray) => tray_buttons(tray),
        Body::Hand(hand, tray) => {
            let piles =
                hand.piles.into_iter().filter(|_| hand.is_tappable).take(if hand.is_parting { 8 } else { 1 });
            piles.map(|it| it.button).chain(tray_buttons(tray)).collect()
        }
    };
    buttons.into_iter().map(|button| button.command).chain(peeks).collect()
}

/// One of the things that can be pressed now. A message that is missing, or lacks a value, panics on the way.
pub fn press(now: &Moment<'_>, stream: &mut Stream) -> Command {
    let Screen { dock, board, .. } = Screen::of(now);
    assert!(!dock.prompt.detail.is_empty());
    assert!(now.step != Step::Place || !board.guide.targets.is_empty());
    let mut commands = vec![dock.bar.main.command];
    // Seldom, or it would take back the set-up faster than it makes it.
    commands.extend((stream.below(5) == 0).then_some(dock.bar.back.1.command));
    if let Some(Middle::Button { button, .. } | Middle::Remedy(button) | Middle::Bank(button, _)) =
        dock.bar.middle.filter(|_| stream.below(2) == 0)
    {
        commands.push(button.command);
    }
    let places: Vec<_> = board.guide.targets.iter().map(|target| target.spot).collect();
    commands.extend(stream.pick(&places).into_iter().chain(board.guide.chosen).map(Command::Tap));
    let mut others = body_commands(dock.body);
    others.extend(
        dock.prompt.aside.map(|it| it.command).into_iter().chain(stream.pick(&places).map(Command::Click)),
    );
    if matches!(now.step, Step::Act | Step::Roll | Step::NumberCard) {
        let cards = sheets::development_cards(now).into_iter().chain(sheets::progress_cards(now));
        others.extend(cards.filter_map(|card| Some(card.play?.1.command)));
        let levels = now.public.rules().has_knights().then(|| sheets::tracks(now)).into_iter().flatten();
        others.extend(levels.filter_map(|row| Some(row.next?.button.command)));
    }
    others.retain(|command| command.why_not().is_none() && !matches!(command, Command::Go(_)));
    commands.extend(
        (0..2)
            .filter(|_| !others.is_empty())
            .map(|_| others[stream.below(others.len())].clone())
            .collect::<Vec<_>>(),
    );
    if stream.below(100) == 0 {
        open_every_sheet(now);
    }
    commands.swap_remove(stream.below(commands.len()))
}

fn open_every_sheet(now: &Moment<'_>) {
    let seats = now.public.order().len();
    assert!(sheets::Standings::of(now).rows.iter().all(|(_, values)| values.len() == seats));
    assert!(sheets::Supplies::of(now).costs.len() >= 3 && !sheets::board_in_words(now).is_empty());
    let lines = log::Log::of(now, 200).turns.into_iter().flat_map(|turn| turn.lines);
    assert!(lines.into_iter().all(|line| !line.text.is_empty() && !line.pictures.is_empty()));
    assert!(log::latest(now, 9).iter().all(|(_, pictures)| !pictures.is_empty()));
    assert!(
        sheets::tracked(now)
            .iter()
            .all(|it| it.sure.total() + it.unsure == now.public.hand_size(it.who.seat))
    );
    assert!(sheets::Rolls::of(now).is_none_or(|rolls| !rolls.label.is_empty()));
    assert!(sheets::played_cards(now).into_iter().flatten().all(|played| !played.cards.is_empty()));
    assert_eq!((sheets::Menu::of(now).players.len(), Forecast::of(now).seats.len()), (seats, seats));
    assert_eq!(barbarians::Outlook::of(now).is_some(), now.public.rules().has_knights());
    assert!(!seats::stock(now, now.actor).is_empty());
}
