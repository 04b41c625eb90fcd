//! Each seat's points at the end, by where they came from.

use std::cmp::Reverse;

use skerry_engine::{Award, Phase, Piece, Score, Seat};

use crate::flow::Flow;
use crate::handle::GameHandle;
use crate::html::*;
use crate::panels::seats::award_picture;
use crate::panels::{Panel, expansion_panel};
use crate::sorting::sort_by_key;
use crate::ui::{Picture, PieceIcon, SeatName};
use crate::words::{award_name, counted};

/// Winners first, since a seat can have more points and still lose (B55).
fn ranking(flow: &Flow) -> Vec<(Seat, Score, bool)> {
    let table = flow.table();
    let has_won = |seat: Seat| matches!(table.phase(), Phase::Over { winners, .. } if winners.contains(seat));
    let mut seats: Vec<_> =
        table.order().iter().map(|&seat| (seat, table.score(seat), has_won(seat))).collect();
    sort_by_key(&mut seats, |&(_, score, has_won)| Reverse((has_won, score.total)));
    seats
}

fn result(game: GameHandle, (seat, score, has_won): (Seat, Score, bool)) -> Html {
    let part = |count: u8, label: String, picture: Html| {
        (count > 0).then(|| html! { <span class="stat" role="img" aria-label=label.clone() title=label>{picture}{(count > 1).then(|| format!("×{count}"))}</span> })
    };
    let award = |award: Award, is_held: bool| {
        let label = game.glance(|flow| award_name(award, flow.table().rules()).to_owned());
        part(is_held.into(), label, html! { <Picture name=award_picture(award) /> })
    };
    let cities = if score.cities == 1 { "1 city".to_owned() } else { format!("{} cities", score.cities) };
    html! {
        <li class=format!("seat-{seat}") class:winner=has_won data-result=seat.word()>
            <SeatName seat name=game.glance(|flow| flow.names().get(seat)) />
            <span class="stats">
                {part(score.settlements, counted(score.settlements, "settlement"), html! { <PieceIcon piece=Piece::Settlement seat /> })}
                {part(score.cities, cities, html! { <PieceIcon piece=Piece::City seat /> })}
                {award(Award::LongestRoad, score.longest_road)}
                {award(Award::LargestArmy, score.largest_army)}
                {part(score.cards, counted(score.cards, "Victory Point card"), html! { <Picture name="point" /> })}
                {expansion_panel(game, Panel::Points(seat))}
            </span>
            <b class="total">{score.total}<span class="unseen">" points"</span></b>
        </li>
    }
}

#[component]
pub fn Results(game: GameHandle) -> Html {
    html! { <ol class="results">{game.glance(ranking).into_iter().map(|entry| result(game, entry)).collect_html()}</ol> }
}
