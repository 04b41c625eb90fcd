//! Events for the ear: a live region, sounds and speech.

use skerry_engine::Event;
use skerry_engine::knights::News;

use crate::flow::Flow;
use crate::handle::GameHandle;
use crate::html::*;
use crate::platform::sound::{self, Sound};
use crate::platform::{listen, speech};
use crate::settings::use_settings;
use crate::words::Teller;

fn sound_of(event: Event) -> Option<Sound> {
    Some(match event {
        Event::TurnBegan { .. } => Sound::Turn,
        Event::Built { .. } | Event::Sailed { .. } | Event::Numbered { .. } => Sound::Build,
        Event::Rolled { .. } => Sound::Dice,
        Event::RobberMoved { .. } | Event::PirateMoved { .. } | Event::Stole { .. } => Sound::Robber,
        Event::AwardMoved { .. } => Sound::Award,
        Event::Won { .. } => Sound::Win,
        Event::Knights(News::Attacked { .. } | News::Displaced { .. }) => Sound::Robber,
        Event::Knights(News::Metropolis { .. } | News::Defended(_)) => Sound::Award,
        Event::Knights(News::Paid { .. } | News::Marched { .. }) => Sound::Build,
        Event::Knights(News::Played { .. } | News::Passed { .. }) => Sound::Cards,
        Event::Received { .. }
        | Event::Discarded { .. }
        | Event::Traded { .. }
        | Event::Bought { .. }
        | Event::CardPlayed { .. } => Sound::Cards,
        _ => return None,
    })
}

#[component]
pub fn Announcer(game: GameHandle) -> Html {
    let settings = use_settings();
    let beat = game.memo(Flow::beat);
    let play_sound = move || {
        let settings = settings.read_untracked();
        if let Some(words) = game.glance(Flow::announcement).filter(|_| settings.speaks_turns) {
            settings.voice.say(&words);
        }
        // One move can bring several events, and the weightiest is heard.
        let sound = game.glance(|flow| flow.fresh_events().filter_map(sound_of).max());
        // Waking the audio is slow, so the move is shown first.
        if let Some(sound) = sound.filter(|_| !settings.muted) {
            after_frame(move || sound.play());
        }
    };
    watch(move || beat.read(), play_sound);
    listen(leptos::ev::click, |_| sound::wake());
    on_cleanup(speech::stop);
    // The prompt says whose turn it is.
    let news = game.memo(|flow| {
        let events = flow.fresh_events().filter(|event| !matches!(event, Event::TurnBegan { .. }));
        Teller::new(flow.names(), flow.view()).addressing(flow.lone_person()).tell_all(events)
    });
    html! { <p class="unseen" role="log" aria-live="polite">{news}</p> }
}
