//! The controls that the expansion adds for the monkey, and what must hold of them.

use skerry_engine::knights::{Deed, Progress, Track};
use skerry_engine::{Action, Game, Layout, NewGame, Preset, Seed, Stream};

use super::Errand;
use crate::flow::{Aside, Command, Flow, Intent, Step};

pub fn controls(flow: &Flow, stream: &mut Stream) -> Vec<Command> {
    crate::expansion::install();
    let mut controls: Vec<Command> = flow.controls().into_iter().map(|(_, command)| command).collect();
    if flow.view().check(Deed::Decline.into()).is_ok() {
        controls.push(Command::Play(Deed::Decline.into()));
    }
    if matches!(flow.step(), Step::Act | Step::Roll | Step::NumberCard) {
        let held = flow.view().progress_cards(flow.actor()).unwrap_or_default();
        controls.extend(
            Progress::ALL.into_iter().filter(|&card| held[card] > 0).map(|card| flow.play_progress(card)),
        );
        controls.push(flow.improve(stream.pick(&Track::ALL).unwrap()));
        controls.push(Command::Intend(Intent::Errand(Errand::Wall)).when(flow.view().can_wall()));
        controls.push(Command::Intend(Intent::Errand(Errand::Knights)).when(flow.view().can_recruit()));
    }
    if let Some(Errand::Knight(at)) = flow.errand() {
        controls.extend(
            [Deed::Activate(at), Deed::Promote(at), Deed::Chase(at)].map(|deed| Command::Play(deed.into())),
        );
        controls.push(Command::Intend(Intent::Errand(Errand::March(at))).when(flow.view().can_march(at)));
    }
    controls
}

/// Whether the screen, led to a deed, has a control that makes it.
fn can_be_tapped(flow: &mut Flow, deed: Deed) -> bool {
    flow.put_down();
    flow.lead_to(deed);
    let action = Action::from(deed);
    match deed {
        // These have buttons of their own.
        Deed::Decline | Deed::Activate(_) | Deed::Chase(_) => true,
        Deed::Promote(at) if flow.errand() == Some(Errand::Knight(at)) => true,
        Deed::Improve { track, city: None } => flow.improve(track) == Command::Play(action),
        Deed::Play(play) if flow.errand().is_none() => {
            flow.play_progress(play.card()) == Command::Play(action)
        }
        Deed::Give(cards) | Deed::Take(cards) if flow.step() == Step::Gift => {
            cards.cards().for_each(|card| flow.run(Command::Pick(card)));
            flow.main_action().command == Command::Play(action)
        }
        _ if flow.step() == Step::Choose => {
            flow.controls().iter().any(|(_, it)| *it == Command::Choose(action))
        }
        _ => flow.placed_moves().iter().any(|&(_, it)| it == action),
    }
}

#[test]
fn every_legal_deed_can_be_tapped_and_has_words() {
    crate::expansion::install();
    let mut played: Vec<Progress> = Vec::new();
    for (seed, layout) in [
        ("a", Layout::Variable),
        ("b", Layout::Variable),
        ("c", Layout::Greater),
        ("d", Layout::Beginner),
        ("e", Layout::Variable),
        ("f", Layout::Variable),
    ] {
        let record = NewGame::new(Preset::Knights, layout, 4).record(seed).unwrap();
        let aside = Aside { open_hands: true, ..Aside::default() };
        let mut flow = Flow::new(Game::new(record, Seed::from_text(seed)).unwrap(), aside);
        let mut stream = Seed::from_text(seed).stream(9);
        while flow.step() != Step::Over && flow.record().moves.len() < 2500 {
            let deeds = flow.deeds();
            let is_new = |deed: &Deed| matches!(deed, Deed::Play(play) if !played.contains(&play.card()));
            for deed in (0..3).filter_map(|_| stream.pick(&deeds)).chain(deeds.iter().copied().find(is_new)) {
                assert!(can_be_tapped(&mut flow, deed), "{deed:?}");
                flow.choice = Some(deed.into());
                assert!(!flow.prompt().after.is_empty() && flow.main_action().label != "Confirm");
                if let Deed::Play(play) = deed {
                    played.push(play.card());
                }
            }
            let (seat, view) = (flow.actor(), flow.actor_view());
            let discard = view.hand(seat).unwrap().cards().take(view.discard_owed(seat).into()).collect();
            let action = stream.pick(&flow.legal()).unwrap_or(Action::Discard(discard));
            flow.play(seat.does(action)).unwrap();
        }
    }
    let unseen: Vec<_> =
        Progress::ALL.into_iter().filter(|card| !card.is_point() && !played.contains(card)).collect();
    assert_eq!(unseen, []);
}
