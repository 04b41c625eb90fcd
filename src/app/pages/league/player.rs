//! One person's record.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::Arrange;
use skerry_league::{League, Meetings, Member, Player, Tally};
use skerry_screen::t;
use skerry_screen::words::in_a_row;

use super::accuracy::fill_in_accuracy;
use super::changes::{Changes, Editor};
use super::table::latest;
use super::trend::Trend;
use super::words::{game_words, margin_words, player_words};
use crate::league::people::name_of;
use crate::ui::{Icon, Notice, PageBar, arrive};

/// A row's name, the parts of its bar from the best to the worst, and the same in words.
type Bar = (String, [u32; 3], String);

fn bars(title: String, rows: Vec<Bar>) -> AnyView {
    let row = |(name, parts, words): Bar| {
        let part = |count: u32| view! { <i style=format!("flex:{count}")></i> };
        view! { <li><bdi>{name}</bdi><small>{words}</small><span aria-hidden="true">{parts.map(part).collect_view()}</span></li> }
    };
    (!rows.is_empty())
        .then(|| view! { <h2>{title}</h2><ul class="bars">{rows.into_iter().map(row).collect_view()}</ul> })
        .into_any()
}

fn wins(name: String, tally: Tally) -> Bar {
    (
        name,
        [tally.wins, 0, tally.games - tally.wins],
        t!("league-won-of", wins = tally.wins, games = tally.games, share = tally.share()),
    )
}

fn head_to_head(league: &League, member: &Member) -> AnyView {
    let mut rivals = league.head_to_head(member);
    rivals.arrange_by_key(|(_, meetings)| u32::MAX - meetings.total());
    let row = |(rival, Meetings { ahead, level, behind }): (Player, Meetings)| {
        (player_words(league, rival), [ahead, level, behind], t!("league-meetings", ahead, level, behind))
    };
    bars(t!("league-head-to-head"), rivals.into_iter().map(row).collect())
}

fn trends(league: &League, member: &Member) -> impl IntoView + use<> {
    let finishes = || member.games.iter().map(|game| league.finish(game));
    let rated: Vec<_> = member.games.iter().filter_map(|game| game.rating).collect();
    let ratings =
        rated.first().map(|[before, _]| before).into_iter().chain(rated.iter().map(|[_, after]| after));
    [
        Trend::with_margins(
            t!("league-rating"),
            t!("league-rating-plot"),
            ratings.map(|it| (it.points, it.margin())).collect(),
        ),
        Trend::with_mean(
            t!("review-luck"),
            "league-luck-plot",
            finishes().filter_map(|it| it.luck).map(|tenths| f64::from(tenths) / 10.0).collect(),
        ),
        Trend::with_mean(
            t!("review-accuracy"),
            "league-accuracy-plot",
            finishes().filter_map(|it| it.accuracy).map(f64::from).collect(),
        ),
    ]
    .map(Trend::draw)
}

fn record(league: &League, member: &Member) -> AnyView {
    let all = league.tally(member, &|_, _| true);
    let tile = |figure: String, words: String| view! { <li><b>{figure}</b><small>{words}</small></li> };
    let rating = match member.rating {
        Some(rating) => {
            tile(rating.whole_points().to_string(), in_a_row([t!("league-rating"), margin_words(rating)]))
        }
        None => tile("–".into(), t!("league-unrated")),
    };
    view! {
        <ul class="tiles">{tile(all.games.to_string(), t!("league-games-tile", count = all.games))}{tile(all.wins.to_string(), t!("league-wins-tile", count = all.wins))}{rating}</ul>
        {member.rating.filter(|it| it.is_provisional()).map(|_| view! { <p class="quiet">{t!("league-provisional")}</p> })}
        {trends(league, member)}
        {bars(t!("league-by-game"), league.by_game(member).into_iter().map(|(game, tally)| wins(game_words(game), tally)).collect())}
        {bars(t!("league-by-order"), league.by_order(member).into_iter().map(|(order, tally)| wins(t!("league-order", order), tally)).collect())}
        {head_to_head(league, member)}
        {latest(league, &mut member.games.iter().map(|game| game.result))}
    }.into_any()
}

pub fn page(league: Signal<Arc<League>>, key: String, changes: Changes, warnings: ViewFn) -> AnyView {
    let member = Memo::new(move |_| league.read().member(&key).cloned());
    let name = Memo::new(move |_| member.read().as_ref().map(|member| name_of(&member.person)));
    let (is_editing, left_to_judge) = (RwSignal::new(false), fill_in_accuracy(league, member));
    let page = move || {
        let Some(title) = name.get() else {
            return view! { <Notice title=t!("league-nobody")>{t!("league-nobody-note")}</Notice> }
                .into_any();
        };
        arrive(title.clone());
        view! {
            <main class="page league">
                <PageBar title back="/league/" />
                <div class="column">
                    {warnings.run()}
                    {changes.last_one()}
                    <button type="button" class="button" on:click=move |_| is_editing.set(true)><Icon name="rename" />{t!("league-edit")}</button>
                    {move || member.get().map(|member| record(&league.get(), &member))}
                    <p class="quiet" role="status">{move || Some(left_to_judge.get()).filter(|&count| count > 0).map(|count| t!("league-judging", count))}</p>
                </div>
                {move || member.get_untracked().filter(|_| is_editing.get()).map(|member| view! { <Editor league=league.get_untracked() person=member.person changes is_open=is_editing /> })}
            </main>
        }.into_any()
    };
    page.into_any()
}
