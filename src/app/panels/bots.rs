//! Putting the flow's questions to the worker, and playing the replies at a pace that can be followed.

use std::time::Duration;

use skerry_worker::{Question, Reply};

use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::html::*;
use crate::platform::lead::has_the_lead;
use crate::platform::{find, now, worker};
use crate::settings::use_settings;
use crate::ui::{Icon, IconButton};

/// How often a reply that is being held back looks whether its time has come.
const TICK: Duration = Duration::from_millis(50);

/// Calls `listener` with the reply, unless the game has closed or moved on by then.
fn ask(game: GameHandle, question: &Question, listener: impl FnOnce(Option<Reply>) + 'static) {
    let (beat, message) = game.glance(|flow| (flow.beat(), question.about(flow.record())));
    worker::ask(message, move |reply| {
        if game.is_open() && game.glance(Flow::beat) == beat {
            listener(reply.as_deref().and_then(Reply::read));
        }
    });
}

#[derive(Clone, Copy)]
struct Driver {
    game: GameHandle,
    /// What is being asked, with the beat that it is asked on.
    asked: Memo<Option<(u32, Question)>>,
}

impl Driver {
    fn deliver(self, asked: (u32, Question), reply: Option<Reply>, not_before: f64) {
        if !self.game.is_open() || self.asked.read_untracked().as_ref().as_ref() != Some(&asked) {
            return;
        }
        let is_early = now() < not_before && !self.game.glance(Flow::is_hurried);
        // The bots wait for someone who is reading a sheet or is away.
        if is_early || find("dialog[open]").is_some() || document().hidden() {
            let delay = if document().hidden() { 10 * TICK } else { TICK };
            later(delay, move || self.deliver(asked.clone(), reply.clone(), not_before));
        } else {
            self.game.run(Command::Heed(asked.1, reply));
        }
    }
}

#[component]
pub fn Bots(game: GameHandle) -> Html {
    let settings = use_settings();
    // The game may be open in several windows, of which one moves the bots.
    let leads = has_the_lead(&game.key().unwrap_or_default());
    let asked = game.memo(move |flow| {
        Some((flow.beat(), flow.question(!settings.read().mutes_offers).filter(|_| leads.get())?))
    });
    effect(move || {
        let Some((beat, question)) = asked.get() else { return };
        let pause =
            game.glance(|flow| flow.pause_before(&question)) * settings.read_untracked().pace.milliseconds();
        let (not_before, sent) = (now() + f64::from(pause / 10), question.clone());
        ask(game, &sent, move |reply| Driver { game, asked }.deliver((beat, question), reply, not_before));
    });
    let has_stand_in = game.memo(Flow::has_stand_in);
    html! {
        <Show when=move || has_stand_in.get()>
            <p class="not-saved stand-in" role="alert">
                <Icon name="warning" />
                <span><b>"The bots cannot be reached, "</b>"so a simpler player stands in. Reloading may help."</span>
            </p>
        </Show>
    }
}

#[component]
pub fn HintButton(game: GameHandle) -> Html {
    let is_off = game.memo(|flow| flow.hint_question().is_err());
    let press = move || match game.glance(Flow::hint_question) {
        Ok(question) => {
            let seat = question.seat;
            ask(game, &question, move |reply| {
                if game.glance(Flow::actor) == seat {
                    game.run(Command::Hint(reply));
                }
            });
        }
        Err(why) => game.run(Command::Warn(why.into())),
    };
    html! { <IconButton class="float hint" icon="hint" label="Hint" is_off on_press=press /> }
}
