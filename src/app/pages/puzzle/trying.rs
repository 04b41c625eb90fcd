//! A try at the puzzle, on the game's own screen.

use leptos::prelude::*;
use skerry_puzzle::{Kind, Puzzle, Verdict};
use skerry_screen::words::{in_a_row, named};
use skerry_screen::{Host, t};
use skerry_table::{Arrangements, Conduct, Level};

use super::progress::{Progress, TRIES, today};
use super::{Posed, kind_words};
use crate::handle::{GameHandle, host};
use crate::pages::so_far::so_far;
use crate::panels::GameScreen;
use crate::platform::{DayStyle, site, written_day};
use crate::ui::{Afresh, Dialog, Icon, IconButton, SureButton};

fn seated(puzzle: &Puzzle) -> Option<Host> {
    let bots = puzzle
        .record
        .seats
        .iter()
        .filter(|&&seat| seat != puzzle.seat)
        .map(|&seat| (seat, Level::Hard))
        .collect();
    // What led up to the puzzle must stay.
    let conduct = Conduct { bars_undo: !puzzle.record.moves.is_empty(), ..Conduct::default() };
    host(puzzle.game()?, Arrangements { conduct, ..Arrangements::with_bots(bots) }.into()).ok()
}

#[component]
fn Menu(posed: Posed, on_close: Callback<()>) -> impl IntoView {
    let give_up = move || {
        Progress::change(posed.day, Progress::given_up);
        posed.is_practice.set(false);
    };
    view! {
        <Dialog title=t!("puzzle-daily") on_close>
            <p><b>{t!("saves-status", game = written_day(posed.day.parts(), DayStyle::Whole), state = kind_words(posed.day))}</b></p>
            <p>{in_a_row([named("puzzle-about", Kind::of(posed.day).word()), t!("puzzle-about", tries = TRIES)])}</p>
            <div class="button-row">
                <a class="button" href=site::href("/")><Icon name="home" />{t!("front-page")}</a>
                <a class="button" href=site::href("/puzzle/#archive")><Icon name="calendar" />{t!("puzzle-archive")}</a>
            </div>
            <SureButton label=t!("puzzle-show-the-answer") question=t!("puzzle-give-up") on_sure=give_up />
        </Dialog>
    }
}

/// `missed` has the verdict on each of this visit's tries that failed.
fn one_try(posed: Posed, missed: RwSignal<Vec<Verdict>>) -> Option<impl IntoView> {
    let puzzle = posed.puzzle.get_value();
    let game = GameHandle::unsaved(seated(&puzzle)?);
    let judged = Memo::new(move |_| {
        game.with_host(|host| {
            let tried = puzzle.tried(&host.table().record().moves);
            Some((puzzle.judge(&tried, host.table().is_over())?, *tried.first()?))
        })
        .flatten()
    });
    Effect::watch(
        move || judged.get(),
        move |judged, _, _| {
            let Some((verdict, first)) = *judged else { return };
            posed.tried.write().push(first);
            Progress::change(posed.day, |progress| {
                progress.after_a_try(verdict == Verdict::Solved, posed.day == today())
            });
            if verdict == Verdict::Solved {
                posed.is_practice.set(false)
            } else {
                missed.write().push(verdict)
            }
        },
        false,
    );

    let kind = Kind::of(posed.day).word();
    let lead = match missed.read_untracked().last() {
        Some(Verdict::Gambled) => t!("puzzle-gambled"),
        Some(_) => named("puzzle-missed", kind),
        None => named("puzzle-ask", kind),
    };
    let has_missed = !missed.read_untracked().is_empty();
    let shows_menu = RwSignal::new(false);
    let strip = move || {
        let (lead, progress) = (lead.clone(), posed.progress);
        let count = move || {
            if progress.read().is_done() {
                t!("puzzle-practice")
            } else {
                t!("puzzle-try", number = progress.read().misses.saturating_add(1), tries = TRIES)
            }
        };
        view! {
            <aside class="lesson retry puzzle-ask" class:missed=has_missed aria-label=t!("puzzle-daily")>
                <p role="status">{lead}" "<small>{count}</small></p>
                <IconButton icon="more" label=t!("puzzle-menu") on_press=move || shows_menu.set(true) />
            </aside>
            <Show when=move || shows_menu.get()><Menu posed on_close=Callback::new(move |()| _ = shows_menu.try_set(false)) /></Show>
        }
    };
    Some(view! { <GameScreen game strip luck=move || so_far(game) /> })
}

pub fn page(posed: Posed) -> AnyView {
    let missed = RwSignal::new(Vec::new());
    view! { <Afresh key=move || missed.read().len()>{one_try(posed, missed)}</Afresh> }.into_any()
}
