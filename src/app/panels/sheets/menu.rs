//! The game's menu.

use leptos::prelude::*;
use skerry_design::Design;
use skerry_screen::show::Named;
use skerry_screen::show::sheets::Menu;
use skerry_screen::words::conduct_summary;
use skerry_screen::{Command, Sheet, t};

use crate::handle::GameHandle;
use crate::panels::Company;
use crate::panels::fingerprint::Fingerprint;
use crate::panels::parts::{each, name};
use crate::panels::stage::export;
use crate::platform::site;
use crate::settings::{LanguageChoice, Preferences, VoicePicker, use_settings};
use crate::share::{ShareLink, address};
use crate::ui::{FileButtons, Icon, Keyed, SureButton, Switch, UpdateOffer, WhoPlays};

#[component]
pub fn GameMenu(game: GameHandle, close: Callback<()>) -> impl IntoView {
    let (menu, settings) = (game.shown(Menu::of), use_settings());
    let Menu {
        summary,
        credit,
        rules,
        players,
        readers,
        tips,
        can_speak,
        fingerprint,
        seed,
        fixed_seats,
        ..
    } = menu.get_untracked();
    let (conduct, is_over) = game.glance(|now| (now.conduct(), now.public.is_over()));
    let resign = move |Named { seat, name }: Named| {
        let give_up = move || {
            game.run(Command::Resign(seat));
            close.run(());
        };
        view! { <SureButton label=t!("resign") question=t!("resign-sure", name) on_sure=give_up /> }
    };
    let resigner = Memo::new(move |_| menu.get().resigner);
    let leads_to = move |command: Command, icon: &'static str, label: String| {
        view! {
            <button type="button" class="button" on:click=move |_| game.run(command.clone())><Icon name=icon />{label}</button>
        }
    };
    let player = move |(index, (who, _)): (usize, (Named, _))| {
        let (seat, label) = (who.seat, t!("who-plays", name = &who.name));
        let level = Memo::new(move |_| menu.read().players.get(index)?.1);
        view! { <div class="setting">{name(who)}<WhoPlays label level on_change=move |level| game.change(|host| host.seat_bot(seat, level)) /></div> }
    };
    let reader = move |(Named { seat, name }, own): (Named, Option<String>)| {
        view! {
            <LanguageChoice id=format!("language-{seat}") label=t!("language-of", name) otherwise=t!("language-of-the-device")
                value=RwSignal::new(own) on_change=move |code| game.run(Command::SpeakTo(seat, code)) />
        }
    };
    let passer = Memo::new(move |_| menu.get().passer.map(|(who, _)| who));
    let passing = move |Named { seat, name }: Named| {
        view! {
            <Switch
                label=t!("pass-for", name)
                note=t!("pass-for-note")
                is_on=Signal::derive(move || matches!(menu.read().passer, Some((_, true))))
                on_change=move |passes| game.run(Command::PassWhenPoor(seat, passes))
            />
        }
    };
    let company = use_context::<Company>();
    // A position that is only being tried has no save.
    let is_trial = company.is_none() && game.slot().is_none();
    // A copy would show the dice to come.
    let can_export = game.is_hosted() && !game.glance(|now| now.is_at_stake());
    let can_review = company.is_none() && (is_over || conduct.allows_early_review());
    let at_one_device = move || {
        view! {
        {(!conduct.is_rated).then(|| view! { <h3>{t!("players")}</h3> })}
            {each(players.into_iter().enumerate().filter(|(_, (who, _))| !fixed_seats.contains(who.seat)), player)}
        <Switch
            label=t!("open-hands")
            note=t!(if conduct.is_rated { "conduct-not-when-rated" } else { "open-hands-note" })
                is_barred=conduct.is_rated
            is_on=Signal::derive(move || menu.read().has_open_hands)
            on_change=move |are_open| game.change(|host| host.open_hands(are_open))
        />
        {game.slot().map(|slot| view! { <a class="button" href=site::href(&slot.invitation_route())><Icon name="people" />{t!("room-open-game")}</a> })}
    }.into_any()
    };
    view! {
        <UpdateOffer />
        {each([summary].into_iter().chain(credit).chain((!conduct.is_casual() && !is_trial).then(|| conduct_summary(conduct))), |words| view! { <p class="quiet">{words}</p> })}
        <div class="button-row">
            {leads_to(Command::read(rules), "book", t!("how-to-play"))}
            {leads_to(Command::open(Sheet::Board), "hex", t!("board-in-words"))}
        </div>
        <div class="button-row">
            <a class="button" href=site::href("/")><Icon name="home" />{t!("front-page")}</a>
            {can_export.then(|| view! { <FileButtons label=t!("export-game") hand_over=move |way| export(game, way) /> })}
        </div>
        <p class="quiet" hidden=!can_export>{t!("export-note")}</p>
        <div class="button-row" hidden=!can_review>
            {leads_to(Command::open(Sheet::Luck), "dice", t!("luck-so-far"))}
            {game.slot().map(|slot| view! { <a class="button" href=site::href(&slot.review_route())><Icon name="chart" />{t!("review")}</a> })}
        </div>
        {(!is_trial).then(|| view! {
            <Keyed each=move || resigner.get() key=|who| who.seat children=resign />
            {company.map_or_else(at_one_device, |company| company.menu.run())}
        })}
        {tips.map(|_| view! {
            <Switch label=t!("tips") is_on=Signal::derive(move || menu.read().tips == Some(true)) on_change=move |is_on| game.run(Command::ShowTips(is_on)) />
        })}
        {can_speak.then(|| view! {
            <Switch label=t!("speak-turns") is_on=Signal::derive(move || settings.read().speaks_turns) on_change=move |speaks| settings.write().speaks_turns = speaks />
            <Show when=move || settings.read().speaks_turns><VoicePicker /></Show>
        })}
        {each(readers, reader)}
        <Preferences is_a_guest=!game.is_hosted() />
        <div class="with-keys">{leads_to(Command::open(Sheet::Keys), "keys", Sheet::Keys.title())}</div>
        <Keyed each=move || passer.get() key=|who| who.seat children=passing />
        <h3>{t!("fair-dice")}</h3>
        <p class="quiet">{t!("fair-dice-note")}</p>
        {fingerprint.map(|code| view! { <Fingerprint code seed /> })}
        {board_link(game)}
    }
}

fn board_link(game: GameHandle) -> Option<AnyView> {
    let link = untrack(|| game.with_host(|host| Design::from_record(host.table().record())))?.ok()?.link();
    Some(view! {
        <h3>{t!("share-board")}</h3>
        <ShareLink address=address("/design/", &link) of="board" />
        <a class="button" href=site::href(&format!("/design/#{link}"))><Icon name="hex" />{t!("open-in-designer")}</a>
    }.into_any())
}
