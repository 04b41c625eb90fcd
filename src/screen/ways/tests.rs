use skerry_engine::knights::{Deed, Progress};
use skerry_engine::{Action, Game, Layout, NewGame, Preset, Seed};
use skerry_table::{Arrangements, Table};

use super::*;
use crate::choices::{Choices, Errand, Intent};
use crate::show::Screen;
use crate::{Command, Host, Kept};

/// Whether the screen, led to a deed, has a control that makes it.
fn can_be_tapped(before: &Moment<'_>, deed: Deed) -> bool {
    let with = |choices: Choices| Moment::new(before.sights, before.custody, choices, before.notes);
    let (action, errand) = (Action::from(deed), errand_for(before, deed));
    let now = &with(Choices { intent: errand.map_or(Intent::None, Intent::Errand), ..Choices::default() });
    let previewed = Screen::of(&with(Choices { action: Some(action), ..now.choices })).dock;
    assert!(!previewed.prompt.after.is_empty() && previewed.bar.main.label != "Confirm");
    match deed {
        // These have buttons of their own.
        Deed::Decline | Deed::Activate(_) | Deed::Chase(_) => true,
        Deed::Promote(at) if errand == Some(Errand::Knight(at)) => true,
        Deed::Improve { track, city: None } => improve(now, track) == Command::Play(action),
        Deed::Play(play) if errand.is_none() => play_progress(now, play.card()) == Command::Play(action),
        Deed::Give(picked) | Deed::Take(picked) if now.step == Step::Gift => {
            Screen::of(&with(Choices { picked, ..now.choices })).dock.bar.main.command
                == Command::Play(action)
        }
        _ if now.step == Step::Choose => controls(now).iter().any(|(_, it)| *it == Command::Choose(action)),
        _ => placed_moves(now).iter().any(|&(_, it)| it == action),
    }
}

#[test]
fn every_legal_deed_can_be_tapped_and_has_words() {
    use Layout::{Beginner, Greater, Variable};
    let mut played: Vec<Progress> = Vec::new();
    for (seed, layout) in
        [("a", Variable), ("b", Variable), ("c", Greater), ("d", Beginner), ("e", Variable), ("f", Variable)]
    {
        let game =
            Game::new(NewGame::new(Preset::Knights, layout, 4).record(seed).unwrap(), Seed::from_text(seed))
                .unwrap();
        let mut host = Host::new(
            Table::new(game, Arrangements { open_hands: true, ..Arrangements::default() }),
            Kept::default(),
        )
        .unwrap();
        let mut stream = Seed::from_text(seed).stream(9);
        while !host.table().is_over() && host.table().record().moves.len() < 2500 {
            let now = host.device.moment();
            let deeds = deeds(&now);
            let is_new = |deed: &Deed| matches!(deed, Deed::Play(play) if !played.contains(&play.card()));
            for deed in (0..3).filter_map(|_| stream.pick(&deeds)).chain(deeds.iter().copied().find(is_new)) {
                assert!(can_be_tapped(&now, deed), "{deed:?}");
                if let Deed::Play(play) = deed {
                    played.push(play.card());
                }
            }
            let discard = now
                .own
                .hand(now.actor)
                .unwrap()
                .cards()
                .take(now.own.discard_owed(now.actor).into())
                .collect();
            let (action, count) = (
                stream.pick(&now.legal).unwrap_or(Action::Discard(discard)),
                host.table().record().moves.len(),
            );
            host.run(Command::Play(action));
            assert!(host.table().record().moves.len() > count, "{action:?}");
        }
    }
    let unseen: Vec<_> =
        Progress::ALL.into_iter().filter(|card| !card.is_point() && !played.contains(card)).collect();
    assert_eq!(unseen, []);
}
