//! An offer on the table.

use leptos::prelude::*;
use skerry_screen::show::dock::{Answering, Rival, Tabled};
use skerry_screen::{Command, t};
use skerry_table::Answer;

use super::cover::peek;
use crate::handle::GameHandle;
use crate::panels::parts::{CommandButton, each, line, name, sides};
use crate::settings::use_settings;
use crate::ui::{Face, Icon, fitted};

fn rival(
    game: GameHandle,
    Rival { who, is_bot, answer, said, remark, peek: eye, deal, answers }: Rival,
) -> impl IntoView {
    let answering = |Answering { button, icon, verb }: Answering| {
        view! {
            <CommandButton game class=format!("reply {icon}") button><Icon name=icon />{fitted("reply-name", verb)}</CommandButton>
        }
    };
    let class = answer.map_or("", |answer| match answer {
        Answer::Accept => "accepted",
        Answer::Decline => "declined",
        Answer::Counter(_) => "countered",
    });
    let seat = who.seat;
    view! {
        <li data-rival=seat.word() class=class>
            {is_bot.then(|| view! { <Face seat /> })}
            <span class="who" aria-live="polite" aria-atomic="true">
                <span class="speaker">{name(who)}" "{remark.map(|remark| view! { <small class="remark">{remark}</small> })}</span>
                <span>{(!said.is_empty()).then(|| view! { <span class="terms-line">{line(said)}</span> })}</span>
            </span>
            {peek(game, eye)}
            {deal.map(|button| view! { <CommandButton game class="button primary deal" button>{t!("trade")}</CommandButton> })}
            {each(answers, answering)}
        </li>
    }
}

pub fn offer(
    game: GameHandle,
    Tabled { from, terms, peek: eye, rivals, is_a_bots, is_for_you }: Tabled,
) -> AnyView {
    let (settings, verb) = (use_settings(), t!(if is_for_you { "offers-you" } else { "offers" }));
    let mute = move |_| {
        settings.write().mutes_offers = true;
        game.run(Command::Cancel);
    };
    view! {
        <div class="offer"><span class="offerer">{name(from)}<small>{verb}</small></span>{sides(terms)}{peek(game, eye)}</div>
        <ul class="replies">{each(rivals, |it| rival(game, it))}</ul>
        {is_a_bots.then(|| view! { <button type="button" class="mute" on:click=mute>{t!("mute-offers")}</button> })}
    }.into_any()
}
