//! The strip of a rated or timed game, and the timer that tells the table how much time has passed.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use skerry_screen::show::Named;
use skerry_screen::t;
use skerry_screen::words::clock_face;
use skerry_table::{Clock, TimeLeft};

use super::Company;
use super::parts::{classes, each};
use crate::handle::GameHandle;
use crate::platform::{every, listen, now};
use crate::ui::Mark;

const TICK: Duration = Duration::from_millis(200);
/// How many milliseconds may go uncounted, and so unsaved.
const SAVING: f64 = 2_000.0;
/// With this many milliseconds left, a clock warns.
const NEARLY_UP: u32 = 10_000;

type Clocks = Vec<(Named, Clock)>;

fn is_nearly_up(clock: &Clock) -> bool {
    clock.is_running && clock.left.turn.saturating_add(clock.left.reserve) <= NEARLY_UP
}

fn face((Named { seat, name }, clock): (Named, Clock), has_reserve: bool) -> impl IntoView {
    let [turn, reserve] = [clock.left.turn, clock.left.reserve].map(|time| clock_face(time / 1000));
    let is_on_reserve = has_reserve && clock.is_running && clock.left.turn == 0;
    let class = classes(
        "clock",
        &[("running", clock.is_running), ("on-reserve", is_on_reserve), ("urgent", is_nearly_up(&clock))],
    );
    let label = t!("clock-of", name, turn = &turn, reserve = &reserve);
    view! {
        <span class=class role="timer" data-clock=seat.word() aria-label=label>
            <Mark seat />{(clock.is_running || !has_reserve).then(|| view! { <b>{turn}</b> })}{has_reserve.then(|| view! { <small>"+"{reserve}</small> })}
        </span>
    }
}

/// The clocks as they stand now, in whole seconds. Between sights they run on by this device's time.
fn running_on(game: GameHandle) -> Memo<Clocks> {
    let (told, tick) = (game.part(|screen| &screen.clocks), Trigger::new());
    let told_at = Memo::new(move |_| told.with(|_| now()));
    let is_cut_off = use_context::<Company>().map(|company| company.is_cut_off).unwrap_or_default();
    every(TICK, move || tick.notify());
    Memo::new(move |_| {
        tick.track();
        let (mut clocks, since) = (told.get(), told_at.get());
        for (_, clock) in &mut clocks {
            clock.is_running &= !is_cut_off.get();
            let left = clock.left.after(if clock.is_running { (now() - since) as u32 } else { 0 });
            let whole = |time: u32| time.div_ceil(1000).saturating_mul(1000);
            clock.left = TimeLeft { turn: whole(left.turn), reserve: whole(left.reserve) };
        }
        clocks
    })
}

fn keep_time(game: GameHandle, clocks: Memo<Clocks>, leads: Signal<bool>) {
    let watch = move || game.change(|host| host.watch_clocks(document().hidden()));
    Effect::watch(
        move || leads.get(),
        move |leads, _, _| {
            game.counted_at.set_value(leads.then(now));
            watch();
        },
        true,
    );
    listen(ev::Custom::<web_sys::Event>::new("visibilitychange"), move |_| watch());
    every(TICK, move || {
        let Some(counted_at) = game.counted_at.try_get_value().flatten() else { return };
        let is_due = |(_, clock): &(Named, Clock)| {
            clock.is_running && (clock.left.is_up() || (now() - counted_at).abs() >= SAVING)
        };
        if clocks.with_untracked(|clocks| clocks.iter().any(is_due)) {
            watch();
        }
    });
}

/// `leads` is whether this window is the one that moves the game on.
pub fn strip(game: GameHandle, leads: Signal<bool>) -> impl IntoView {
    let conduct = game.glance(|now| now.conduct());
    let clocks = conduct.clock.map(|_| running_on(game));
    if let Some(clocks) = clocks.filter(|_| game.is_hosted()) {
        keep_time(game, clocks, leads);
    }
    let clocks = move || clocks.map(|clocks| clocks.get()).unwrap_or_default();
    let warning = Memo::new(move |_| {
        clocks()
            .into_iter()
            .find(|(_, clock)| is_nearly_up(clock))
            .map(|(who, _)| t!("clock-nearly-up", name = who.name))
    });
    let has_reserve = conduct.clock.is_some_and(|limit| limit.reserve > 0);
    let is_over = game.shown(|now| now.public.is_over());
    view! {
            <p class="stakes" hidden=is_over>
                {conduct.is_rated.then(|| view! { <span class="clock">{t!("rated")}</span> })}
                {move || each(clocks(), |clock| face(clock, has_reserve))}
                <span class="unseen" role="status">{warning}</span>
            </p>
    }
}
