//! The answer on the board, and the result to share.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use skerry_engine::{Action, Award, Game, Seat};
use skerry_puzzle::{Answer, Ranked};
use skerry_screen::show::describe;
use skerry_screen::t;
use skerry_screen::words::{Names, award_name, game_title, in_a_row};

use super::progress::{Progress, TRIES, streak, today};
use super::reasons::{background, reason};
use super::{Posed, kind_words};
use crate::board::{Ghost, Guide, LiveBoard, Scene, Spot, Spotlight};
use crate::platform::{sharing, site};
use crate::share::address;
use crate::ui::{Icon, PageBar, arrive};

/// One row of the answer, and what the board shows while it is chosen.
#[derive(Clone)]
struct Step {
    tag: (&'static str, String),
    deed: String,
    reason: String,
    scene: Scene,
    guide: Guide,
}

/// Those that pass, the best that does not, and any other that was tried.
fn ranked_steps(game: &Game, seat: Seat, ranked: &[Ranked], tried: &[Action]) -> Vec<Step> {
    let (view, names) = (game.view(Some(seat)), Names::of(game.record()));
    let answers = ranked.partition_point(|it| it.passes);
    let shown: Vec<(usize, &Ranked)> = ranked
        .iter()
        .enumerate()
        .filter(|(rank, it)| *rank <= answers || tried.contains(&it.action))
        .collect();
    let spots = |passes: bool| {
        shown
            .iter()
            .filter(|(_, it)| it.passes == passes)
            .filter_map(|(_, it)| describe(view, &names, it.action).1)
            .collect::<Vec<Spot>>()
    };
    let lit = spots(true);
    let faults = spots(false).into_iter().filter(|spot| !lit.contains(spot)).collect();
    let guide = Guide { seat: Some(seat), lit, faults, ..Guide::default() };
    let step = |&(rank, it): &(usize, &Ranked)| Step {
        tag: match rank {
            0 => ("good", t!("puzzle-best")),
            _ if it.passes => ("good", t!("puzzle-as-good")),
            _ if tried.contains(&it.action) => ("bad", t!("puzzle-your-try")),
            _ => ("", t!("puzzle-next-best")),
        },
        deed: describe(view, &names, it.action).0,
        reason: reason(view, &names, seat, it.action),
        scene: Scene::of(view),
        guide: Guide { ghost: Ghost::of(it.action), ..guide.clone() },
    };
    shown.iter().map(step).collect()
}

fn line_steps(mut game: Game, seat: Seat, line: &[Action]) -> Vec<Step> {
    let names = Names::of(game.record());
    let places: Vec<Option<Spot>> =
        line.iter().map(|&action| describe(game.view(None), &names, action).1).collect();
    let step = |(&action, number): (&Action, usize)| {
        let before = game.clone();
        game.play(seat.does(action)).ok()?;
        let (was, is) = (before.view(Some(seat)), game.view(Some(seat)));
        let deed = describe(was, &names, action).0;
        let awards = [Award::LongestRoad, Award::LargestArmy]
            .into_iter()
            .filter(|&award| is.holder(award) == Some(seat) && was.holder(award) != Some(seat));
        let standing =
            t!("puzzle-standing", count = is.score(seat).total, cards = is.hand(seat).unwrap_or_default());
        let reason = in_a_row(
            awards.map(|award| t!("puzzle-takes", award = award_name(award, is.rules()))).chain([standing]),
        );
        let guide = Guide {
            seat: Some(seat),
            ghost: Ghost::of(action),
            lit: places[number - 1..].iter().flatten().copied().collect(),
            ..Guide::default()
        };
        Some(Step { tag: ("", number.to_string()), deed, reason, scene: Scene::of(was), guide })
    };
    line.iter().zip(1..).filter_map(step).collect()
}

/// It says how the day went, and nothing of the position.
#[component]
fn Outcome(posed: Posed) -> impl IntoView {
    let (day, progress) = (posed.day, posed.progress.get_untracked());
    let result = if progress.is_solved() {
        t!("puzzle-solved", number = progress.misses.saturating_add(1), tries = TRIES)
    } else {
        t!("puzzle-not-solved")
    };
    let result = in_a_row(
        [result]
            .into_iter()
            .chain((day == today()).then(|| t!("puzzle-streak", count = streak(day, &Progress::reader())))),
    );
    let text = StoredValue::new(t!(
        "puzzle-shared",
        day = day.to_string(),
        kind = kind_words(day),
        result = &result,
        link = address("/puzzle/", &format!("date={day}"))
    ));
    let copied = RwSignal::new(None);
    let share = move |_| {
        if sharing::has_share_sheet() {
            return sharing::share_text(&text.read_value());
        }
        let copying = sharing::copy(&text.read_value());
        spawn_local(async move { _ = copied.try_set(Some(copying.await)) });
    };
    view! {
        <p class="verdict outcome"><b>{result}</b><button type="button" class="button" on:click=share><Icon name="import" />{t!("ui-share")}</button></p>
        <p class="quiet" role="status" hidden=move || copied.get().is_none()>{move || copied.get().map(|is_copied| t!("puzzle-copied", is_copied, text = text.get_value()))}</p>
    }
}

pub fn page(posed: Posed) -> AnyView {
    let (puzzle, chosen) = (posed.puzzle.get_value(), RwSignal::new(0));
    let Some(game) = puzzle.game() else { return ().into_any() };
    let (seat, view, board) =
        (puzzle.seat, game.view(Some(puzzle.seat)), Arc::new(game.scenario().board.clone()));
    let (about, steps) = match &puzzle.answer {
        Answer::Ranked(ranked) => (
            background(view, &Names::of(game.record()), seat, ranked[0].action),
            ranked_steps(&game, seat, ranked, &posed.tried.read_untracked()),
        ),
        Answer::Line(line) => (
            t!(
                "puzzle-line",
                colour = seat,
                count = view.score(seat).total,
                cards = view.hand(seat).unwrap_or_default()
            ),
            line_steps(game.clone(), seat, line),
        ),
    };
    let row = move |(index, Step { tag: (class, tag), deed, reason, .. }): (usize, Step)| {
        view! {
            <li>
                <button type="button" aria-pressed=move || (chosen.get() == index).to_string() on:click=move |_| chosen.set(index)>
                    <span class=format!("tag {class}")>{tag}</span>" "<b>{deed}"."</b>" "{reason}
                </button>
            </li>
        }
    };
    let (rows, steps) = (steps.iter().cloned().enumerate().map(row).collect_view(), StoredValue::new(steps));
    let step = move || steps.read_value().get(chosen.get()).cloned();
    let (scene, guide) = (
        Signal::derive(move || step().map(|it| it.scene).unwrap_or_default()),
        Signal::derive(move || step().map(|it| it.guide).unwrap_or_default()),
    );
    let title = game_title(&puzzle.record);
    arrive(title.clone());
    view! {
        <main class="review with-board puzzle">
            <PageBar title />
            <div class="sea review-board"><LiveBoard board scene guide spotlight=Spotlight::Anywhere pulses=Vec::new() on_tap=|_| () /></div>
            <section class="review-panel" aria-label=t!("puzzle-answer")>
                <div class="charts review-tab">
                    <Outcome posed />
                    <p class="quiet">{about}</p>
                    <ol class="puzzle-steps">{rows}</ol>
                    <div class="button-row">
                        <button type="button" class="button" on:click=move |_| posed.is_practice.set(true)><Icon name="undo" />{t!("puzzle-play-again")}</button>
                        <a class="button" href=site::href("/puzzle/#archive")><Icon name="calendar" />{t!("puzzle-archive")}</a>
                    </div>
                </div>
            </section>
        </main>
    }.into_any()
}
