//! What a guest sees: the door, the lobby, and then the game.

use std::time::Duration;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_remote::{Knock, PlaceShown, Standing, Wish, limits};
use skerry_screen::words::{colour_name, conduct_summary, listed, name_or_colour, player_kind};
use skerry_screen::{Command, t};

use super::frame::Frame;
use super::review::or_the_review;
use super::table::{Privacy, RoomTable, Trouble};
use super::visited::Visited;
use crate::handle::GameHandle;
use crate::league::note_walking_out;
use crate::platform::focus;
use crate::platform::{site, storage};
use crate::settings::reworded;
use crate::ui::{Afresh, Icon, Keyed, Mark, Notice, SeatName, SureButton};

const NAME_KEY: &str = "name";
/// How long a guest that leaves waits for a host that does not reply.
const FAREWELL: Duration = Duration::from_secs(4);

/// The seats that can be asked for, each with its label: free colours, or in a game the seats of others.
fn open_seats(visited: Visited) -> Vec<(Seat, String)> {
    let Some(roster) = visited.presence.roster.get() else { return Vec::new() };
    match roster.has_begun {
        true => roster
            .places
            .iter()
            .filter(|place| !place.is_yours || place.bot.is_some())
            .map(|place| (place.seat, name_or_colour(&place.name, place.seat)))
            .collect(),
        false => Seat::ALL
            .into_iter()
            .filter(|&seat| roster.places.iter().all(|place| place.seat != seat))
            .map(|seat| (seat, colour_name(seat)))
            .collect(),
    }
}

#[component]
fn Door(visited: Visited, is_first: bool) -> impl IntoView {
    let name = RwSignal::new(storage::read::<String>(NAME_KEY).filter(|_| is_first).unwrap_or_default());
    let (seats, picked, has_knocked) =
        (Memo::new(move |_| open_seats(visited)), RwSignal::new(None), RwSignal::new(false));
    let has_begun = move || visited.presence.roster.read().as_ref().is_some_and(|roster| roster.has_begun);
    let chosen = Memo::new(move |_| {
        let mut open = seats.get().into_iter().map(|(seat, _)| seat);
        open.clone().find(|&seat| Some(seat) == picked.get()).or_else(|| open.next().filter(|_| !has_begun()))
    });
    let knock = move |seat: Option<Seat>| {
        if is_first {
            storage::remember(NAME_KEY, &name.get_untracked());
        }
        has_knocked.set(true);
        visited.wish(Wish::Knock(Knock { name: name.get_untracked(), seat }));
    };
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        match chosen.get_untracked() {
            Some(seat) => knock(Some(seat)),
            None => _ = focus(".door .palette button"),
        }
    };
    let colour = move |(seat, label): (Seat, String)| {
        view! { <button type="button" class="button" aria-pressed=move || (chosen.get() == Some(seat)).to_string() on:click=move |_| picked.set(Some(seat))><Mark seat /><bdi>{label}</bdi></button> }
    };
    let advice = move || {
        t!(match seats.read().is_empty() {
            true => "room-no-seat",
            false if has_begun() => "room-pick-seat",
            false => "room-pick-colour",
        })
    };
    view! {
        <form class="door" on:submit=join>
            <input type="text" aria-label=t!("room-your-name") placeholder=t!("room-your-name") maxlength=limits::NAME_CHARS autocomplete="off" enterkeyhint="go" prop:value=name on:input=move |event| name.set(event_target_value(&event)) />
            <p class="quiet">{advice}</p>
            <div class="palette" role="group" aria-label=advice><Keyed each=move || seats.get() key=Clone::clone children=colour /></div>
            <div class="button-row">
                {is_first.then(|| view! { <button type="button" class="button large" on:click=move |_| knock(None)>{t!("room-watch")}</button> })}
                <button type="submit" class="button primary large" disabled=move || seats.read().is_empty()>{t!("room-join")}</button>
            </div>
            <p class="quiet" role="status">{move || has_knocked.get().then(|| t!("room-knocked"))}</p>
        </form>
    }
}

/// Who is in the room, and what a guest may change.
#[component]
fn Members(visited: Visited) -> impl IntoView {
    let roster = visited.presence.roster;
    let row = |PlaceShown { seat, name, bot, is_yours, is_present }: PlaceShown| {
        let note = match bot {
            Some(_) => player_kind(bot),
            None if is_yours => t!("room-this-device"),
            None if !is_present => t!("room-is-away"),
            None => String::new(),
        };
        view! { <li data-place=seat.word()><SeatName seat name=name_or_colour(&name, seat) /><small>{note}</small></li> }
    };
    let watchers = move || {
        roster
            .get()
            .map(|roster| listed(roster.watchers))
            .filter(|names| !names.is_empty())
            .map(|names| t!("room-watching", names))
    };
    let own = move || {
        roster
            .read()
            .iter()
            .flat_map(|roster| &roster.places)
            .filter(|place| place.is_yours && place.bot.is_none())
            .count()
    };
    let is_at_stake = visited.open_game().is_some_and(|game| game.glance(|now| now.is_at_stake()));
    let leave = move || {
        visited
            .open_game()
            .into_iter()
            .for_each(|game| game.glance(|now| note_walking_out(now, visited.presence.own_seats())));
        visited.is_leaving.set(true);
        visited.wish(Wish::Leave);
    };
    view! {
        <ol class="room-seats">{move || roster.get().into_iter().flat_map(|roster| roster.places).map(row).collect_view()}</ol>
        <p class="quiet">{watchers}</p>
        <Afresh key=own>
            <details class="options">
                <summary><span class="setting-text"><b>{t!(if own() == 0 { "room-ask-for-seat" } else { "room-share-device" })}</b></span><Icon name="next" /></summary>
                <Door visited is_first=false />
            </details>
        </Afresh>
        <SureButton label=t!("room-leave") question=t!(if is_at_stake { "room-leave-rated" } else { "room-leave-sure" }) on_sure=leave />
    }
}

fn ask_for_a_rematch(visited: Visited) {
    if let Some(game) = visited.open_game().filter(|game| game.glance(|now| now.public.is_over())) {
        visited.wish(Wish::Say(":again".into()));
        game.run(Command::Remark(t!("room-rematch-asked")));
    }
}

/// For a guest who is still in the review of the game before.
fn news_of_the_next_game(visited: Visited) -> impl IntoView {
    let reviewed = visited.presence.reviewed;
    let has_begun =
        Memo::new(move |_| visited.game.get().is_some_and(|(_, game)| game.slot() != reviewed.get()));
    let news = move || {
        view! {
            <span>{t!("room-next-game")}</span>
            <button type="button" class="button primary" on:click=move |_| reviewed.set(None)>{t!("room-go-to-it")}</button>
        }
    };
    view! { <p class="room-strip news" role="status">{move || has_begun.get().then(news)}</p> }
}

fn table(visited: Visited, game: GameHandle) -> AnyView {
    Effect::new(move || {
        if let Some(request) = game.take_request() {
            untrack(|| visited.wish(Wish::Ask(request)));
        }
    });
    let fairness = move || {
        visited.was_fair.get().map(|was_fair| {
            let id = if was_fair { "room-fair" } else { "room-unfair" };
            view! { <p class="room-strip fairness" class:trouble=!was_fair role="status">{t!(id)}</p> }
        })
    };
    let own_places = Memo::new(move |_| {
        visited
            .presence
            .roster
            .get()
            .into_iter()
            .flat_map(|roster| roster.places)
            .filter(|place| place.is_yours)
            .collect::<Vec<_>>()
    });
    let has_resigned = game.shown(|now| now.arrangements().resigned);
    Effect::new(move || {
        let own = has_resigned
            .get()
            .into_iter()
            .filter(|&seat| visited.presence.own_seats().contains(seat))
            .collect();
        game.glance(|now| note_walking_out(now, own));
    });
    let unseated = move || match own_places.get().into_iter().max_by_key(|place| place.bot.is_some()) {
        None => view! { <p class="room-strip away" role="status">{t!("room-no-seat-here")}</p> }.into_any(),
        Some(PlaceShown { bot: None, .. }) => ().into_any(),
        Some(PlaceShown { seat, .. }) if has_resigned.get().contains(&seat) => ().into_any(),
        Some(PlaceShown { seat, name, .. }) => {
            let knock = Knock { name: name_or_colour(&name, seat), seat: Some(seat) };
            view! {
                <p class="room-strip" role="status">
                    <span>{t!("room-bot-stands-in")}</span>
                    <button type="button" class="button" on:click=move |_| visited.wish(Wish::Knock(knock.clone()))>{t!("room-ask-back")}</button>
                </p>
            }.into_any()
        }
    };
    let say = Callback::new(move |text: String| visited.wish(Wish::Say(text)));
    let on_rematch = move || ask_for_a_rematch(visited);
    view! { <RoomTable game presence=visited.presence say strip=move || (fairness, unseated) menu=move || view! { <Members visited /> } on_rematch /> }.into_any()
}

fn turned_away(visited: Visited) -> AnyView {
    let knock_again = move |_| {
        storage::remove(&visited.place().key());
        site::set_fragment("/room/", format!("join={}", visited.invitation()));
        window().location().reload().ok();
    };
    view! {
        <p class="room-waiting" role="alert">{t!("room-not-admitted")}</p>
        <button type="button" class="button" on:click=knock_again>{t!("room-knock-again")}</button>
    }
    .into_any()
}

fn page(visited: Visited, standing: Option<Standing>) -> AnyView {
    match (standing, visited.open_game()) {
        (Some(Standing::Admitted), Some(game)) => table(visited, game),
        _ => reworded(move || outside_a_game(visited, standing)),
    }
}

fn outside_a_game(visited: Visited, standing: Option<Standing>) -> AnyView {
    let notice = |title: &str, words: &str| {
        let words = t!(words);
        view! { <Notice title=t!(title)>{words}</Notice> }.into_any()
    };
    let waiting = |id: &str| {
        // Screen readers pass over a status that is already filled when it appears.
        view! { <p class="room-waiting" role="status" hidden=move || visited.presence.trouble.read().is_some()>{t!(id)}</p> }.into_any()
    };
    let conduct = move || {
        visited
            .presence
            .roster
            .get()
            .filter(|it| !it.conduct.is_casual())
            .map(|it| view! { <p class="quiet">{conduct_summary(it.conduct)}</p> })
    };
    // The colour that it asked for may have gone to someone else.
    let colours = move || {
        visited.presence.roster.track();
        let own = visited.presence.own_seats();
        (!own.is_empty()).then(|| t!("room-your-colour", colours = listed(own.iter().map(colour_name))))
    };
    let content = match standing {
        Some(Standing::Closed) => return notice("room-closed", "room-closed-note"),
        Some(Standing::TurnedAway) => turned_away(visited),
        Some(Standing::Full) => return notice("room-full", "room-full-note"),
        Some(Standing::Admitted) => {
            view! { {waiting("room-waiting-to-start")}<p class="quiet" role="status">{colours}</p>{conduct}<section><Members visited /></section> }
                .into_any()
        }
        Some(Standing::Outside) => view! { <Door visited is_first=true /> }.into_any(),
        Some(Standing::Knocking) => waiting("room-knocking"),
        None => waiting("room-connecting"),
    };
    view! { <Frame title=t!("room-join-title")><div class="form"><Trouble presence=visited.presence />{content}<Privacy presence=visited.presence /></div></Frame> }.into_any()
}

pub fn guest_page(visited: Visited) -> AnyView {
    let standing = Memo::new(move |_| visited.presence.roster.read().as_ref().map(|roster| roster.standing));
    let go = site::replacer();
    let leave = move || {
        if !visited.is_leaving.is_disposed() {
            storage::remove(&visited.place().key());
            go("/");
        }
    };
    Effect::new(move || match standing.get() {
        _ if !visited.is_leaving.get() => {}
        Some(Standing::Admitted) => set_timeout(leave, FAREWELL),
        _ => leave(),
    });
    let count = move || visited.game.get().map(|(count, _)| count);
    or_the_review(
        visited.presence,
        (move || news_of_the_next_game(visited)).into(),
        Callback::new(move |()| ask_for_a_rematch(visited)),
        move || {
            view! { <Afresh key=move || (standing.get(), count())>{page(visited, standing.get())}</Afresh> }
                .into_any()
        },
    )
}
