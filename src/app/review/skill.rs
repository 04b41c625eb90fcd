//! Each seat's chance of winning through the game, and the decisions that cost the most.

use skerry_engine::{BySeat, Move, Seat};
use skerry_review::{CERTAIN, Mistake, mistakes};

use super::page::Review;
use super::plot::Plot;
use super::retry::posed;
use super::study::Stage;
use crate::html::*;
use crate::platform::find;
use crate::ui::SeatName;

pub fn percent(chance: i32) -> String {
    format!("{}%", (chance + 5) / 10)
}

fn mistake(review: Review, mistake: Mistake) -> Option<Html> {
    let Mistake { position, made, value, best, best_value } = mistake;
    let flow = posed(&review.past(), mistake)?;
    let [(made_words, made_at), (best_words, best_at)] =
        [made, best].map(|mv: Move| flow.describe(mv.action));
    let key = [made_at.map(|_| "Red rings the move made."), best_at.map(|_| "Gold rings the better one.")];
    let key = key.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let is_shown = RwSignal::new(false);
    let show = move |_| {
        review.go_to(position);
        review.rings.set(Some((made_at.into_iter().collect(), best_at.into_iter().collect())));
        is_shown.set(true);
        // On a phone the board comes into view and takes the room.
        on_next_frame(move || {
            _ = find(&format!("[data-mistake='{position}']")).map(|item| item.scroll_into_view())
        });
    };
    let verdict = move || review.verdict.get().filter(|(at, _)| *at == position).map(|(_, it)| it.shown());
    Some(html! {
        <li data-mistake=position>
            <p><b>{review.past().moment(position)}", the move made: "</b>{made_words}"."</p>
            <p class="quiet">"Chance of winning after it: "{percent(value.into())}". After the best move: "{percent(best_value.into())}"."</p>
            <p class=move || verdict().map(|(class, _)| class) role="status">{move || verdict().map(|(_, words)| words)}</p>
            <p class="better" role="status">{move || is_shown.get().then(|| format!("Better: {best_words}."))}</p>
            {move || is_shown.get().then(|| html! { <p class="quiet">{key.as_str()}</p> })}
            <div class="button-row">
                <button type="button" class="button primary" on:click=move |_| review.retry.set(Some(mistake))>"Try again"</button>
                <button type="button" class="button" on:click=show>"Show me"</button>
            </div>
        </li>
    })
}

fn findings(review: Review) -> Html {
    let (past, progress) = (review.past(), review.progress.read_untracked());
    let worst = mistakes(&past.timeline, &progress.assessments);
    let charted = progress.assessments.iter().filter_map(|each| Some((each.position, each.chances?)));
    let plot = Plot {
        title: "Chance of winning",
        samples: charted
            .map(|(position, chances)| (position, BySeat::from_fn(|seat| chances[seat as usize].into())))
            .collect(),
        ticks: (0..=4).map(|quarter| quarter * i32::from(CERTAIN) / 4).collect(),
        write: percent,
        is_stepped: false,
        rings: worst.values().flatten().map(|mistake| (mistake.position, mistake.made.seat)).collect(),
    };
    let of_seat = |&seat: &Seat| {
        html! {
            <h3><SeatName seat name=past.names.get(seat) /></h3>
            {worst[seat].is_empty().then(|| html! { <p class="quiet">"No clear mistakes."</p> })}
            <ul class="mistakes">{worst[seat].iter().map(|&each| mistake(review, each)).collect_html()}</ul>
        }
    };
    // People care most about their own.
    let mut seats = past.seats.clone();
    crate::sorting::sort_by_key(&mut seats, |&seat| review.habits.read_value().level_of(seat).is_some());
    html! {
        {plot.draw(&past)}
        {match past.timeline.is_over() {
            true => html! {
                <h2>"Costliest decisions"</h2>
                <p class="quiet">"The hard bot judges each move from only what its player could know. Any mistakes are ringed on the chart."</p>
                {seats.iter().map(of_seat).collect_html()}
            },
            false => html! { <p class="quiet">"This goes by what is public. Decisions are judged once the game is over."</p> },
        }}
    }
}

#[component]
pub fn Skill(review: Review) -> Html {
    let (progress, last) = (review.progress, review.past().timeline.last());
    let stage = memo(move || progress.read().stage);
    if stage.get_untracked() == Stage::Unasked {
        review.study();
    }
    let waiting = move || {
        let is_running = move || stage.get() == Stage::Running;
        let toggle =
            move |_| if is_running() { progress.write().stage = Stage::Cancelled } else { review.study() };
        let news = move || match stage.get() {
            Stage::Failed => "The bots could not be reached.",
            Stage::Cancelled => "Stopped.",
            _ => "The hard bot is going through the game…",
        };
        html! {
            <p role="status">{news}</p>
            <progress aria-label="Moves looked at" max=last.max(1) value=move || progress.read().moves></progress>
            <button type="button" class="button" on:click=toggle>{move || if is_running() { "Cancel" } else { "Go on" }}</button>
        }
    };
    let is_done = memo(move || stage.get() == Stage::Done);
    Html::live(move || if is_done.get() { untrack(|| findings(review)) } else { waiting() })
}
