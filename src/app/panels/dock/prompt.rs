//! Whose move it is, and what is wanted.

use leptos::prelude::*;
use skerry_engine::Refusal;
use skerry_engine::board::is_red;

use crate::almanac::open_entry;
use crate::flow::{Bit, Flow};
use crate::handle::GameHandle;
use crate::ui::{Cards, Mark, Picture};

fn bit(game: GameHandle, bit: Bit) -> AnyView {
    match bit {
        Bit::Text(text) => view! { <span>{text}</span>" " }.into_any(),
        Bit::Cards(cards) => view! { <Cards cards />" " }.into_any(),
        Bit::Cost(cards) => {
            let pictures = cards.cards().map(|card| view! { <Picture name=card.word() /> }).collect_view();
            view! { <span class="cost" role="img" aria-label=cards.to_string()>{pictures}</span>" " }.into_any()
        }
        Bit::Seat(seat) => view! { <span role="img" aria-label=game.glance(|flow| flow.names().get(seat))><Mark seat /></span>" " }.into_any(),
        Bit::Yield(terrain, number) => {
            let name = terrain.resource().map_or("gold", |resource| resource.word());
            let is_red = is_red(number) && game.glance(|flow| flow.table().rules().production != skerry_engine::Production::Cards);
            view! {
                <span class=format!("chip yield of-{name}") role="img" aria-label=format!("{name} on {number}")>
                    <Picture name /><b class:red=is_red>{number}</b>
                </span>
                " "
            }
            .into_any()
        }
    }
}

#[component]
pub fn PromptLine(game: GameHandle) -> impl IntoView {
    let prompt = game.memo(Flow::prompt);
    let headline =
        Memo::new(move |_| prompt.with(|prompt| (prompt.seat, prompt.before, prompt.after.clone())));
    let detail = Memo::new(move |_| prompt.read().detail.clone());
    let ask = move || {
        let (seat, before, after) = headline.get();
        view! {
            <Mark seat />
            <span>{before}</span>
            <bdi>{game.glance(|flow| flow.names().get(seat))}</bdi>
            <span>{after}</span>
        }
    };
    let (refusal, open) = (Memo::new(move |_| prompt.read().refusal), open_entry());
    let why = move |refusal: Refusal| {
        let slug = skerry_almanac::for_refusal(refusal).slug;
        view! { <button type="button" class="why" on:click=move |_| open(slug)>"Why?"</button> }
    };
    view! {
        <div class="prompt">
            <p class="ask" role="status">{ask}</p>
            <p class="detail" class:warning=move || prompt.read().is_warning role="status">
                {move || detail.get().into_iter().map(|part| bit(game, part)).collect_view()}
            </p>
            {move || refusal.get().map(why)}
        </div>
    }
}
