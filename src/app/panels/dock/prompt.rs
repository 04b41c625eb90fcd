//! Whose move it is, and what is wanted.

use skerry_engine::Refusal;
use skerry_engine::board::is_red;

use crate::almanac::{Topic, open_entry};
use crate::flow::{Bit, Flow, Step};
use crate::handle::GameHandle;
use crate::html::*;
use crate::panels::{OpenSheet, Sheet};
use crate::ui::{Cards, Mark, Picture};

fn bit(game: GameHandle, bit: Bit) -> Html {
    match bit {
        Bit::Text(text) => html! { <span>{text}</span>" " },
        Bit::Echo(text) => html! { <span aria-hidden="true">{text}</span>" " },
        Bit::Spoken(text) => html! { <span class="unseen">{text}</span> },
        Bit::Cards(cards) => html! { <Cards cards />" " },
        Bit::Cost(cards) => {
            let pictures = cards.cards().map(|card| html! { <Picture name=card.word() /> }).collect_html();
            html! { <span class="cost" role="img" aria-label=cards.to_string()>{pictures}</span>" " }
        }
        Bit::Seat(seat) => {
            html! { <span role="img" aria-label=game.glance(|flow| flow.names().get(seat))><Mark seat /></span>" " }
        }
        Bit::Yield(terrain, number) => {
            let name = terrain.resource().map_or("gold", |resource| resource.word());
            let is_red = is_red(number)
                && game.glance(|flow| flow.table().rules().production != skerry_engine::Production::Cards);
            html! {
                <span class=format!("chip yield of-{name}") role="img" aria-label=format!("{name} on {number}")>
                    <Picture name /><b class:red=is_red>{number}</b>
                </span>
                " "
            }
        }
    }
}

#[component]
pub fn PromptLine(game: GameHandle, sheet: OpenSheet) -> Html {
    let prompt = game.memo(Flow::prompt);
    let headline = memo(move || prompt.with(|prompt| (prompt.seat, prompt.before, prompt.after.clone())));
    let detail = memo(move || prompt.read().detail.clone());
    let ask = move || {
        let (seat, before, after) = headline.get();
        html! {
            <Mark seat />
            <span>{before}</span>
            <bdi>{game.glance(|flow| flow.names().get(seat))}</bdi>
            <span>{after}</span>
        }
    };
    let (refusal, open) = (memo(move || prompt.read().refusal), open_entry());
    let (is_waiting, is_cut_short) =
        (game.memo(|flow| flow.step() == Step::Waiting), memo(move || prompt.read().is_cut_short));
    let why = move |refusal: Refusal| {
        html! { <button type="button" class="why" on:click=move |_| open(Topic::Refusal(refusal))>"Why?"</button> }
    };
    html! {
        <div class="prompt">
            <p class="ask" role="status">{ask}</p>
            <p class="detail" class:warning=move || prompt.read().is_warning class:clamped=move || is_waiting.get() || is_cut_short.get() role="status">
                {move || detail.get().into_iter().map(|part| bit(game, part)).collect_html()}
            </p>
            {move || refusal.get().map(why)}
            {move || is_cut_short.get().then(|| html! { <button type="button" class="why" on:click=move |_| sheet.set(Some(Sheet::Log))>"More"</button> })}
        </div>
    }
}
