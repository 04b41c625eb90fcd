//! An offer on the table. Every person has the same controls, whatever it holds.

use skerry_engine::Seat;

use super::CommandButton;
use super::cover::Peek;
use crate::flow::{Answer, Command, Flow, Intent, Terms};
use crate::handle::GameHandle;
use crate::html::*;
use crate::settings::use_settings;
use crate::ui::{Cards, Icon, SeatName};

fn terms_line(Terms { give, take }: Terms) -> Html {
    let words = match (give.is_empty(), take.is_empty()) {
        (true, true) => "asks for offers".into_html(),
        (true, _) => html! { "wants "<Cards cards=take /> },
        (_, true) => html! { "offers "<Cards cards=give /> },
        _ => html! { "gives "<Cards cards=give />" for "<Cards cards=take /> },
    };
    html! { <span class="terms-line">{words}</span> }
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
    // The main button declines for someone alone, and closes the trade with an only taker.
    let (is_alone, has_several_takers) =
        (game.glance(|flow| flow.lone_person().is_some()), game.memo(|flow| flow.takers().len() > 1));
    let accept = match terms.check() {
        Ok(()) => Command::Answer(rival, Some(Answer::Accept)),
        Err(_) => Command::Warn("The offer is open. Name your terms with Counter.".into()),
    };
    let controls = move || match answer.get() {
        None if is_bot => Html::nothing(),
        None => html! {
            <Peek game seat=rival />
            {(!is_alone).then(|| reply("Decline", "close", Command::Answer(rival, Some(Answer::Decline))))}
            {reply("Counter", "trade", Command::Intend(Intent::Counter(rival)))}
            {reply("Accept", "check", accept.clone())}
        },

        Some(answer) => html! {
            {(answer != Answer::Decline && !is_a_bots_offer && has_several_takers.get()).then(|| html! {
                <CommandButton game class="button primary deal" label=format!("Trade with {}", name.get_value()) command=Command::Deal(rival)>"Trade"</CommandButton>
            })}
            {(!is_bot).then(|| reply("Change", "undo", Command::Answer(rival, None)))}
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
            .map(|cards| html! { <span class="terms-line">"holds "<Cards cards /></span> })
            .into_html(),
    };
    html! {
        <li
            data-rival=rival.word()
            class:declined=move || answer.get() == Some(Answer::Decline)
            class:accepted=move || answer.get() == Some(Answer::Accept)
            class:countered=move || matches!(answer.get(), Some(Answer::Counter(_)))
        >
            <span class="who" aria-live="polite" aria-atomic="true"><SeatName seat=rival name=name.get_value() /><span>{said}</span></span>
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
