//! An offer on the table. Every person has the same controls, whatever it holds.

use skerry_engine::{Hand, Seat};

use super::CommandButton;
use super::cover::Peek;
use crate::flow::{Answer, Command, Flow, Intent, Terms};
use crate::handle::GameHandle;
use crate::html::*;
use crate::settings::use_settings;
use crate::ui::{Cards, Icon, SeatName};

fn cards_or_open(cards: Hand) -> Html {
    if cards.is_empty() {
        html! { <i>"anything"</i> }
    } else {
        html! { <Cards cards /> }
    }
}

fn terms_line(terms: Terms) -> Html {
    if terms == Terms::default() {
        return html! { <span class="terms-line">"asks for offers"</span> };
    }
    html! { <span class="terms-line">"gives "{cards_or_open(terms.give)}" for "{cards_or_open(terms.take)}</span> }
}

fn rival_row(game: GameHandle, rival: Seat, terms: Terms) -> Html {
    let name = StoredValue::new(game.glance(|flow| flow.names().get(rival)));
    let answer = game.memo(move |flow| flow.offer().and_then(|offer| offer.answers.get(&rival).copied()));
    let reply = move |verb: &'static str, icon: &'static str, command: Command| {
        html! {
            <CommandButton game class=format!("reply {icon}") label=format!("{}: {verb}", name.get_value()) command>
                <Icon name=icon /><small>{verb}</small>
            </CommandButton>
        }
    };
    let (is_bot, is_a_bots_offer) = game.glance(|flow| (flow.is_bot(rival), flow.is_bot(flow.actor())));
    let accept = match terms.check() {
        Ok(()) => Command::Answer(rival, Some(Answer::Accept)),
        Err(_) => Command::Warn("The offer is open. Name your terms with Counter.".into()),
    };
    let controls = move || match answer.get() {
        None if is_bot => Html::nothing(),
        None => html! {
            <Peek game seat=rival />
            {reply("Decline", "close", Command::Answer(rival, Some(Answer::Decline)))}
            {reply("Counter", "trade", Command::Intend(Intent::Counter(rival)))}
            {reply("Accept", "check", accept.clone())}
        },
        Some(answer) => html! {
            {(!is_bot).then(|| reply("Change", "undo", Command::Answer(rival, None)))}
            {(answer != Answer::Decline && !is_a_bots_offer).then(|| html! {
                <CommandButton game class="button primary deal" label=format!("Deal with {}", name.get_value()) command=Command::Deal(rival)>"Deal"</CommandButton>
            })}
        },
    };
    let said = move || match answer.get() {
        Some(Answer::Accept) => html! { <span class="terms-line">"accepts"</span> },
        Some(Answer::Decline) => html! { <span class="terms-line">"declines"</span> },
        Some(Answer::Counter(terms)) => terms_line(terms.flipped()).into_html(),
        None => game
            .glance(|flow| {
                flow.hand_of(rival).filter(|_| flow.has_open_hands() || flow.viewer() == Some(rival))
            })
            .map(|cards| html! { <Cards cards /> })
            .into_html(),
    };
    html! {
        <li data-rival=rival.word() class:declined=move || answer.get() == Some(Answer::Decline)>
            <span class="who"><SeatName seat=rival name=name.get_value() /><span aria-live="polite">{said}</span></span>
            {controls}
        </li>
    }
}

/// Only people are shown answering a bot.
fn asked(flow: &Flow) -> Vec<Seat> {
    flow.rivals().into_iter().filter(|&rival| !flow.is_bot(rival) || !flow.is_bot(flow.actor())).collect()
}

#[component]
pub fn OnTheTable(game: GameHandle) -> Html {
    let offer =
        game.memo(|flow| (flow.table().active(), flow.offer().map(|offer| offer.terms).unwrap_or_default()));
    let settings = use_settings();
    let mute = move |_| {
        settings.write().mutes_offers = true;
        game.run(Command::Cancel);
    };
    Html::live(move || {
        let (seat, terms) = offer.get();
        html! {
            <div class="offer">
                <SeatName seat name=game.glance(|flow| flow.names().get(seat)) />
                {terms_line(terms)}
                <Peek game seat />
            </div>
            <ul class="replies">{game.glance(asked).into_iter().map(|rival| rival_row(game, rival, terms)).collect_html()}</ul>
            {game.glance(|flow| flow.is_bot(seat)).then(|| html! {
                <button type="button" class="mute" on:click=mute>"No more offers from bots"</button>
            })}
        }
    })
}
