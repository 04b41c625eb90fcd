//! Composing a trade: with the players, with the bank, or as a counter-offer.
//!
//! A row of cards to give and a row to get, with one narrow row between them, fit where the hand and the tools were.

use skerry_engine::{Hand, Resource, Seat};

use super::CommandButton;
use super::cover::Peek;
use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::html::*;
use crate::ui::{Icon, ResourceCard};

fn row(game: GameHandle, name: &'static str, extra: Html, column: &dyn Fn(Resource) -> Html) -> Html {
    let kinds = game.glance(|flow| flow.table().rules().kinds());
    html! {
        <div class="terms" class:between=name.is_empty() role="group" aria-label=(!name.is_empty()).then_some(name)>
            <span class="terms-name">{name}{extra}</span>
            {kinds.iter().map(|&resource| html! { <div class="term">{column(resource)}</div> }).collect_html()}
        </div>
    }
}

fn card(
    game: GameHandle,
    resource: Resource,
    count: Memo<u8>,
    label: Signal<Option<String>>,
    command: Memo<Command>,
) -> Html {
    let shown = Signal::derive(move || Some(count.get()).filter(|&count| count > 0));
    html! {
        <CommandButton game class="bare" label command is_pressed=Signal::derive(move || count.get() > 0) repeats=true>
            <ResourceCard resource count=shown />
        </CommandButton>
    }
}

/// How many the viewer has. Where others can see a counter-offer there is no viewer.
fn held(game: GameHandle, resource: Resource) -> Html {
    let held = game
        .memo(move |flow| flow.held(resource).filter(|&held| held > 0).map(|held| format!("have {held}")));
    html! { <small class="held">{move || held.get().map(|held| html! { {held}<span class="unseen">" "{resource.word()}</span> })}</small> }
}

#[component]
pub fn Composer(game: GameHandle, rival: Option<Seat>) -> Html {
    let side = move |verb: &'static str, is_giving: bool, resource: Resource| {
        let count = game.memo(move |flow| flow.side_of_draft(is_giving)[resource]);
        let label = Signal::derive(move || Some(format!("{verb} {resource}: {}", count.get())));
        card(game, resource, count, label, game.memo(move |flow| flow.one_more(is_giving, resource)))
    };
    let between = move |resource: Resource| {
        let is_chosen =
            game.memo(move |flow| flow.draft().give[resource] > 0 || flow.draft().take[resource] > 0);
        Html::live(move || match is_chosen.get() {
            true => html! {
                <CommandButton game class="fewer" label=format!("Less {resource}") command=game.memo(move |flow| flow.one_fewer(resource)) repeats=true>
                    <Icon name="minus" />
                </CommandButton>
            },
            false => held(game, resource),
        })
    };
    html! {
        {row(game, "You give", rival.map(|seat| html! { <Peek game seat /> }).into_html(), &|resource| side("Give", true, resource))}
        {row(game, "", Html::nothing(), &between)}
        {row(game, "You get", Html::nothing(), &|resource| side("Get", false, resource))}
    }
}

#[component]
pub fn Bank(game: GameHandle) -> Html {
    let best = move |resource: Resource| game.glance(|flow| flow.table().best_rate(flow.actor(), resource));
    let side = move |pick: fn(&Flow) -> Hand, label: String, resource: Resource, command: Memo<Command>| {
        card(
            game,
            resource,
            game.memo(move |flow| pick(flow)[resource]),
            Signal::stored(Some(label)),
            command,
        )
    };
    let give = move |resource: Resource| {
        let command = game.memo(move |flow| flow.bank_give(resource, None));
        side(|flow| flow.draft().give, format!("Give {} {resource}", best(resource)), resource, command)
    };
    let get = move |resource: Resource| {
        side(
            |flow| flow.draft().take,
            format!("Get {resource}"),
            resource,
            game.memo(move |flow| flow.bank_take(resource)),
        )
    };
    let between = move |resource: Resource| {
        let rates = game.memo(move |flow| (flow.draft().give[resource], flow.other_rate(resource)));
        Html::live(move || match rates.get() {
            (rate, Some(other)) => html! {
                <CommandButton game class="fewer" label=format!("{rate}:1. Change to {other}:1") command=game.memo(move |flow| flow.bank_give(resource, Some(other)))>
                    <b>{rate}":1"<Icon name="next" /></b>
                </CommandButton>
            },
            _ => {
                html! { <b class="rate" class:harbour={best(resource) < 4}>{best(resource)}":1"</b>{held(game, resource)} }
            }
        })
    };
    html! {
        {row(game, "You give", Html::nothing(), &give)}
        {row(game, "", Html::nothing(), &between)}
        {row(game, "You get", Html::nothing(), &get)}
    }
}
