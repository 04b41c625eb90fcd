//! Putting the table's questions to the worker, and playing the replies at a pace that can be followed.

use std::time::Duration;

use leptos::prelude::*;
use skerry_screen::show::effects::pause_before;
use skerry_screen::{Command, t};
use skerry_table::{Level, Matter, Question, Reply};

use crate::handle::GameHandle;
use crate::platform::{find, now, worker};
use crate::settings::use_settings;
use crate::ui::{Icon, IconButton};

/// How often a reply that is being held back looks whether its time has come.
const TICK: Duration = Duration::from_millis(50);

/// How many more milliseconds a bot waits while people are asked about an undo, which its move would end.
const TIME_TO_ALLOW: f64 = 15_000.0;

/// Calls `listener` with the reply, unless the game has closed or moved on by then.
fn ask(game: GameHandle, question: &Question, listener: impl FnOnce(Option<Reply>) + 'static) {
    let revision = game.glance(|now| now.revision());
    let Some(message) =
        untrack(|| game.with_host(|host| skerry_worker::message(question, host.table().record())))
    else {
        return;
    };
    worker::ask(message, move |reply| {
        if game.is_open() && game.glance(|now| now.revision()) == revision {
            listener(reply.as_deref().and_then(skerry_worker::read_reply));
        }
    });
}

#[derive(Clone, Copy)]
struct Driver {
    game: GameHandle,
    /// What is being asked, with the revision that it is asked at.
    asked: Memo<Option<(u32, Question)>>,
    /// Whether people at other devices are waiting too.
    has_company: bool,
}

impl Driver {
    fn deliver(self, asked: (u32, Question), reply: Option<Reply>, not_before: f64) {
        if self.asked.try_get_untracked().flatten().as_ref() != Some(&asked) {
            return;
        }
        let is_polling = self.game.glance(|now| now.is_polling());
        let is_early = now() < not_before + if is_polling { TIME_TO_ALLOW } else { 0.0 }
            && !self.game.glance(|now| now.is_hurried());
        // The bots wait for someone who is reading a sheet or is away.
        if is_early || !self.has_company && (find("dialog[open]").is_some() || document().hidden()) {
            let delay = if document().hidden() { 10 * TICK } else { TICK };
            set_timeout(move || self.deliver(asked, reply, not_before), delay);
        } else {
            self.game.change(|host| host.take_reply(&asked.1, reply));
        }
    }
}

#[component]
pub fn Bots(game: GameHandle, leads: Signal<bool>) -> impl IntoView {
    let (settings, revision) = (use_settings(), game.part(|screen| &screen.revision));

    let has_company = use_context::<super::Company>().is_some();

    let asked = Memo::new(move |_| {
        let question = game.with_host(|host| host.table().question(!settings.read().mutes_offers))?;
        Some((revision.get(), question.filter(|_| leads.get())?))
    });
    Effect::new(move || {
        let Some((revision, question)) = asked.get() else { return };
        let pause = game.glance(|now| pause_before(now, &question.matter))
            * settings.read_untracked().pace.milliseconds();
        let (not_before, sent) = (now() + f64::from(pause / 10), question.clone());
        ask(game, &sent, move |reply| {
            Driver { game, asked, has_company }.deliver((revision, question), reply, not_before)
        });
    });
    let has_stand_in = game.part(|screen| &screen.has_stand_in);
    view! {
        <Show when=move || has_stand_in.get()>
            <p class="not-saved stand-in" role="alert">
                <Icon name="warning" />
                <span>{t!("stand-in")}</span>
            </p>
        </Show>
    }
}

/// One hint that is being worked out, counted until its reply is shown or dropped.
struct Pending(RwSignal<u32>);

impl Pending {
    fn begin(count: RwSignal<u32>) -> Self {
        count.update(|count| *count += 1);
        Self(count)
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.0.try_update(|count| *count -= 1);
    }
}

#[component]
pub fn HintButton(game: GameHandle) -> impl IntoView {
    let (hinted, under_way) = (game.part(|screen| &screen.hint), RwSignal::new(0));
    let ask_for = move |seat| {
        let pending = Pending::begin(under_way);
        ask(game, &Question { seat, level: Level::Hard, matter: Matter::Hint }, move |reply| {
            if game.glance(|now| now.actor) == seat {
                game.run(Command::Hint(if let Some(Reply::Hint(written, reason)) = reply {
                    Some((written, reason))
                } else {
                    None
                }));
            }
            drop(pending);
        });
    };
    let press = move || match hinted.get_untracked() {
        Ok(seat) => ask_for(seat),
        Err(why) => game.run(Command::Warn(why)),
    };
    view! {
        <IconButton
            class="float hint"
            icon="hint"
            label=t!("hint-button")
            is_off=Memo::new(move |_| hinted.read().is_err())
            is_busy=Memo::new(move |_| under_way.get() > 0)
            on_press=press
        />
    }
}
