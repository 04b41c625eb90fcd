//! `/#duel`: a tap on a rival starts it.

use leptos::prelude::*;
use skerry_engine::Preset;
use skerry_league::rating::Rating;
use skerry_screen::t;
use skerry_screen::words::{LONGEST_NAME, conduct_summary, in_a_row, player_kind, rules_summary};
use skerry_table::Level;

use super::choice::Choice;
use super::conduct::{Helps, Stakes};
use super::players::UsualPlayers;
use super::signals::{field, start_game};
use crate::platform::{chance, site};
use crate::ui::{Icon, PageBar, arrive};

fn name_field(choice: RwSignal<Choice>, index: usize, label: String) -> impl IntoView {
    let name = field(choice, move |choice| {
        choice.players.get(index).map(|player| player.name.clone()).unwrap_or_default()
    });
    let rename = move |event| {
        choice
            .write()
            .players
            .get_mut(index)
            .into_iter()
            .for_each(|player| player.name = event_target_value(&event))
    };
    view! { <input type="text" aria-label=label.clone() placeholder=label maxlength=LONGEST_NAME autocomplete="off" prop:value=name on:input=rename /> }
}

#[component]
pub fn DuelPage() -> impl IntoView {
    arrive(t!("duel"));
    let (choice, replace) = (RwSignal::new(Choice::duel(None)), site::replacer());
    Effect::watch(move || choice.track(), move |_, _, _| choice.read_untracked().remember_as_duel(), false);
    let start = move |rival: Option<Level>| {
        start_game(&choice.get_untracked().against(rival), &chance::name(), replace)
    };
    let share_a_name =
        field(choice, |choice| matches!(&choice.seated_keys()[..], [one, other] if one == other));
    let bot = move |level: Level| {
        view! {
            <button type="button" class="button" on:click=move |_| start(Some(level))>
                <Icon name="bot" />{player_kind(Some(level))}<small>{Rating::of_bot(level).whole_points()}</small>
            </button>
        }
    };
    let rules = choice
        .read_untracked()
        .rules()
        .map(|rules| rules_summary(Preset::Advanced, &rules))
        .unwrap_or_default();
    view! {
        <main class="page duel">
            <PageBar title=t!("duel") />
            <div class="column">
                <p class="quiet">{move || in_a_row([t!("duel-about"), rules.clone(), conduct_summary(choice.read().conduct)])}</p>
                <div class="duellists">{name_field(choice, 0, t!("duel-play-as"))}{name_field(choice, 1, t!("duel-friend-s-name"))}</div>
                {move || share_a_name.get().then(|| view! { <p class="problem" role="alert">{t!("duel-same-name")}</p> })}
                <div><Stakes choice /></div>
                <h2>{t!("duel-against")}</h2>
                <div class="places">{Level::ALL.map(bot).collect_view()}</div>
                <div class="button-row lesser">
                    <button type="button" class="button" disabled=share_a_name on:click=move |_| start(None)><Icon name="people" />{t!("duel-friend-here")}</button>
                    <a class="button" href=site::href(&format!("/room/#duel={}", chance::name()))><Icon name="qr" />{t!("duel-friend-away")}</a>
                </div>
                <UsualPlayers choice />
                <div><Helps choice /></div>
            </div>
        </main>
    }
}
