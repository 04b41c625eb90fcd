//! The league's table, and the latest games.

use std::cmp::Reverse;
use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::Arrange;
use skerry_league::rating::Rating;
use skerry_league::{GameResult, League, Member, Tally};
use skerry_screen::t;
use skerry_screen::words::listed;
use skerry_table::Level;

use super::changes::{Changes, removed_people};
use super::words::{game_words, margin_words, player_words, route_of};
use crate::league::people::name_of;
use crate::platform::{site, written_time};
use crate::ui::{PageBar, SeatName, Segments, Topic, arrive, open_entry};

const LATEST: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Games {
    All,
    WithFriends,
    Rated,
}

impl Games {
    fn include(self, result: &GameResult) -> bool {
        match self {
            Self::All => true,
            Self::WithFriends => result.people().nth(1).is_some(),
            Self::Rated => result.rated,
        }
    }
}

fn standings(league: &League, games: Games) -> AnyView {
    let mut rows: Vec<(&Member, Tally)> = league
        .shown()
        .map(|member| (member, league.tally(member, &|result, _| games.include(result))))
        .filter(|(_, tally)| tally.games > 0 || games == Games::All)
        .collect();
    rows.arrange_by_key(|&(member, tally)| {
        (
            Reverse((
                member.rating.filter(|_| games == Games::Rated).map(Rating::whole_points),
                tally.wins,
                tally.share(),
            )),
            member.person.key(),
        )
    });
    if rows.is_empty() {
        return view! { <p class="quiet">{t!(if league.results.is_empty() { "league-empty" } else { "league-none-such" })}</p> }.into_any();
    }
    let row = |(member, tally): (&Member, Tally)| {
        view! {
            <tr>
                <th scope="row"><a href=site::href(&route_of(&member.person))><SeatName seat=member.person.colour name=name_of(&member.person) /></a></th>
                <td>{tally.games}</td>
                <td>{tally.wins}<small>{t!("percent", number = tally.share())}</small></td>
                <td>{member.rating.map_or("–".into(), |it| it.whole_points().to_string())}<small>{member.rating.map(margin_words)}</small></td>
            </tr>
        }
    };
    let head = |id: &str| view! { <th scope="col">{t!(id)}</th> };
    view! {
        <table class="standings league-table" aria-label=t!("league")>
            <thead><tr>{["league-player", "league-games", "league-wins", "league-rating"].map(head).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }.into_any()
}

/// The last few of these results, the latest first.
pub fn latest(league: &League, results: &mut dyn DoubleEndedIterator<Item = usize>) -> AnyView {
    let row = |index: usize| {
        let result = &league.results[index];
        let seats = |has_won: bool| {
            let seats = result
                .seats
                .iter()
                .zip(&league.players[index])
                .filter(move |(finish, _)| finish.has_won() == has_won);
            listed(seats.map(|(finish, &player)| {
                t!(
                    if finish.resigned { "league-resigned" } else { "league-with-points" },
                    name = player_words(league, player),
                    points = finish.points
                )
            }))
        };
        let game = t!(
            "league-game-of",
            game = game_words(&result.game),
            rated = result.rated,
            time = written_time(result.ended as f64)
        );
        view! { <li class="setting-text"><span>{t!("league-beat", people = result.seats.iter().filter(|finish| finish.has_won()).count(), winners = seats(true), others = seats(false))}</span><small>{game}</small></li> }
    };
    let rows: Vec<_> = results.rev().take(LATEST).map(row).collect();
    (!rows.is_empty())
        .then(|| view! { <h2>{t!("league-latest")}</h2><ul class="latest">{rows}</ul> })
        .into_any()
}

pub fn page(league: Signal<Arc<League>>, changes: Changes, warnings: ViewFn) -> AnyView {
    arrive(t!("league"));
    let (games, read) = (RwSignal::new(Games::All), open_entry());
    let kinds = vec![
        (Games::All, t!("ui-all")),
        (Games::WithFriends, t!("league-with-friends")),
        (Games::Rated, t!("rated")),
    ];
    let [easy, medium, hard] = Level::ALL.map(|level| Rating::of_bot(level).whole_points());
    view! {
        <main class="page league">
            <PageBar title=t!("league") />
            <div class="column">
                {warnings.run()}
                {changes.last_one()}
                <Segments label=t!("league-which-games") options=kinds value=move || games.get() on_change=move |kind| games.set(kind) />
                {move || standings(&league.get(), games.get())}
                <p class="quiet">{t!("league-rating-note", easy, medium, hard)}</p>
                <div class="button-row lesser">
                    <a class="button" href=site::href("/#duel")>{t!("league-play-a-duel")}</a>
                    <button type="button" class="button" on:click=move |_| read(Topic::Slug("rating"))>{t!("league-about-ratings")}</button>
                </div>
                {move || league.with(|league| latest(league, &mut (0..league.results.len()).filter(|&index| games.get().include(&league.results[index]))))}
                {move || removed_people(&league.get(), changes)}
            </div>
        </main>
    }.into_any()
}
