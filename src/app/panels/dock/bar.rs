//! The bottom row. Its buttons stay in the page and in their places, whatever they do.

use leptos::prelude::*;
use skerry_screen::show::dock::Middle;
use skerry_screen::t;

use crate::handle::GameHandle;
use crate::panels::Company;
use crate::panels::parts::CommandButton;
use crate::platform::site;
use crate::saves::Slot;
use crate::ui::{Cards, Icon};

fn way_to_the_review(slot: Slot) -> AnyView {
    let face = view! { <Icon name="chart" />{t!("review")} };
    match use_context::<Company>() {
        Some(Company { on_review, .. }) => view! { <button type="button" class="button" on:click=move |_| on_review.run(slot.clone())>{face}</button> }.into_any(),
        None => view! { <a class="button" href=site::href(&slot.review_route())>{face}</a> }.into_any(),
    }
}

#[component]
pub fn Bar(game: GameHandle) -> impl IntoView {
    let (back, middle) =
        (game.part(|screen| &screen.dock.bar.back), game.part(|screen| &screen.dock.bar.middle));
    let main = game.part(|screen| &screen.dock.bar.main);
    let back = move || {
        let (name, button) = back.get();
        view! { <CommandButton game class="button square" button><Icon name /></CommandButton> }
    };
    let middle = move || {
        middle.get().map(|middle| match middle {
        Middle::Button { is_a_market, button } => {
            let label = button.label.clone();
            view! { <CommandButton game class="button" button is_plain=true>{is_a_market.then(|| view! { <Icon name="trade" /> })}{label}</CommandButton> }.into_any()
        }
        Middle::Remedy(button) => {
                let label = button.label.clone();
                view! { <CommandButton game class="button remedy" button is_plain=true>{label}</CommandButton> }.into_any()
            }
            Middle::Bank(button, price) => view! {
                <CommandButton game class="button to-bank" button>{t!("bank")}" "<span aria-hidden="true"><Cards cards=price /></span></CommandButton>
            }.into_any(),
            Middle::Exits => view! {
            <a class="button square" href=site::href("/") aria-label=t!("front-page")><Icon name="home" /></a>
            {game.slot().map(way_to_the_review)}
        }.into_any(),
    })
    };
    view! {
        <div class="bar">
            {back}
            {middle}
            <button type="button" class="button primary main-action" class:off=move || main.read().why_not.is_some() aria-disabled=move || main.read().why_not.as_ref().map(|_| "true") on:click=move |_| game.run(main.get_untracked().command)>
                <span>{move || main.get().label}</span>
            </button>
        </div>
    }
}
