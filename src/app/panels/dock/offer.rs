//! An offer on the table. Every rival has the same controls, whatever it holds.

use leptos::prelude::*;
use skerry_engine::{Hand, Seat};

use super::CommandButton;
use super::cover::Peek;
use crate::flow::{Answer, Command, Flow, Intent, Terms};
use crate::handle::GameHandle;
use crate::ui::{Cards, Icon, SeatName};

fn cards_or_open(cards: Hand) -> AnyView {
    if cards.is_empty() {
        view! { <i>"anything"</i> }.into_any()
    } else {
        view! { <Cards cards /> }.into_any()
    }
}

fn terms_line(terms: Terms) -> impl IntoView {
    view! { <span class="terms-line">"gives "{cards_or_open(terms.give)}" for "{cards_or_open(terms.take)}</span> }
}

fn rival_row(game: GameHandle, rival: Seat, terms: Terms) -> impl IntoView {
    let name = StoredValue::new(game.glance(|flow| flow.names().get(rival)));
    let answer = game.memo(move |flow| flow.offer().and_then(|offer| offer.answers.get(&rival).copied()));
    let reply = move |verb: &'static str, icon: &'static str, command: Command| {
        view! {
            <CommandButton game class=format!("reply {icon}") label=format!("{}: {verb}", name.get_value()) command>
                <Icon name=icon /><small>{verb}</small>
            </CommandButton>
        }
    };
    let accept = match terms.check() {
        Ok(()) => Command::Answer(rival, Some(Answer::Accept)),
        Err(_) => Command::Warn("The offer is open. Name your terms with Counter.".into()),
    };
    let controls = move || {
        match answer.get() {
        None => view! {
            <Peek game seat=rival />
            {reply("Decline", "close", Command::Answer(rival, Some(Answer::Decline)))}
            {reply("Counter", "trade", Command::Intend(Intent::Counter(rival)))}
            {reply("Accept", "check", accept.clone())}
        }
        .into_any(),
        Some(answer) => view! {
            {reply("Change", "undo", Command::Answer(rival, None))}
            {(answer != Answer::Decline).then(|| view! {
                <CommandButton game class="button primary deal" label=format!("Deal with {}", name.get_value()) command=Command::Deal(rival)>"Deal"</CommandButton>
            })}
        }
        .into_any(),
    }
    };
    let said = move || match answer.get() {
        Some(Answer::Accept) => view! { <span class="terms-line">"accepts"</span> }.into_any(),
        Some(Answer::Decline) => view! { <span class="terms-line">"declines"</span> }.into_any(),
        Some(Answer::Counter(terms)) => terms_line(terms.flipped()).into_any(),
        None => game
            .glance(|flow| flow.hand_of(rival).filter(|_| flow.has_open_hands()))
            .map(|cards| view! { <Cards cards /> })
            .into_any(),
    };
    view! {
        <li data-rival=rival.word() class:declined=move || answer.get() == Some(Answer::Decline)>
            <span class="who"><SeatName seat=rival name=name.get_value() /><span aria-live="polite">{said}</span></span>
            {controls}
        </li>
    }
}

#[component]
pub fn OnTheTable(game: GameHandle) -> impl IntoView {
    let offer =
        game.memo(|flow| (flow.table().active(), flow.offer().map(|offer| offer.terms).unwrap_or_default()));
    move || {
        let (seat, terms) = offer.get();
        view! {
            <div class="offer">
                <SeatName seat name=game.glance(|flow| flow.names().get(seat)) />
                {terms_line(terms)}
                <Peek game seat />
            </div>
            <ul class="replies">{game.glance(Flow::rivals).into_iter().map(|rival| rival_row(game, rival, terms)).collect_view()}</ul>
        }
    }
}
