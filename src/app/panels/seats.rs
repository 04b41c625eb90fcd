//! Each seat at a glance.

use skerry_engine::{Award, DevCard, Event, Hand, Piece, Production, Seat};

use super::foresight::{PlayedCards, card_face};
use super::{OpenSheet, Panel, Sheet, expansion_panel};
use crate::flow::Flow;
use crate::forecast::ProgressBars;
use crate::handle::GameHandle;
use crate::html::*;
use crate::ui::{Cards, Icon, Picture, PieceIcon, SeatName};
use crate::words::{award_name, card_name, counted, player_kind};

pub(super) const AWARDS: [Award; 2] = [Award::LongestRoad, Award::LargestArmy];

pub(super) fn award_picture(award: Award) -> &'static str {
    match award {
        Award::LongestRoad => "longest-road",
        Award::LargestArmy => "largest-army",
    }
}

/// The kinds of piece that this game has.
pub(super) fn pieces_in_play(flow: &Flow) -> Vec<Piece> {
    Piece::ALL.into_iter().filter(|&piece| flow.table().rules().supply(piece) > 0).collect()
}

pub(super) fn has_development(flow: &Flow) -> bool {
    flow.table().rules().has_development_cards()
}

pub(super) fn route_length_name(flow: &Flow) -> &'static str {
    if flow.table().rules().ships { "Route length" } else { "Road length" }
}

fn spoken(flow: &Flow, seat: Seat) -> String {
    let view = flow.view();
    let mut facts = vec![flow.names().get(seat)];
    facts.extend((!facts[0].eq_ignore_ascii_case(seat.word())).then(|| seat.to_string()));
    facts.extend([counted(view.score(seat).total, "point"), counted(view.hand_size(seat), "card")]);
    facts.extend(flow.is_bot(seat).then(|| player_kind(flow.level_of(seat)).to_owned()));
    facts.extend(has_development(flow).then(|| counted(view.card_count(seat), "development card")));
    facts.extend(view.rules().has_knights().then(|| format!("defence {}", view.active_strength(seat))));
    facts.extend(
        AWARDS
            .into_iter()
            .filter(|&award| view.holder(award) == Some(seat))
            .map(|award| award_name(award, view.rules()).to_owned()),
    );
    facts.extend((!view.number_cards(seat)).iter().map(|card| format!("{} played", card_face(card))));
    facts.join(", ")
}

/// What the bank has just paid a seat, with the beat that it came on.
fn gain(flow: &Flow, seat: Seat) -> Option<(u32, Hand)> {
    let paid = |event: Event| match event {
        Event::Received { seat: to, cards, .. } if to == seat => Some(cards),
        _ => None,
    };
    let cards: Hand = flow.fresh_events().filter_map(paid).flat_map(Hand::cards).collect();
    (!cards.is_empty()).then_some((flow.beat(), cards))
}

#[component]
fn SeatChip(game: GameHandle, seat: Seat, sheet: OpenSheet, is_roomy: Memo<bool>) -> Html {
    let hand_size = game.memo(move |flow| flow.table().hand_size(seat));
    let is_at_risk = game.memo(move |flow| flow.table().hand_size(seat) > flow.table().hand_limit(seat));
    let is_awaited = game.memo(move |flow| flow.table().waiting().contains(seat));
    let is_bot = game.memo(move |flow| flow.is_bot(seat));
    let gain = game.memo(move |flow| gain(flow, seat));
    let weighed = game.memo(move |flow| flow.weighed_income().map(|incomes| incomes[seat].cards));
    let has_development = game.glance(has_development);
    let award = move |award: Award| {
        let is_held = game.memo(move |flow| flow.table().holder(award) == Some(seat));
        move || is_held.get().then(|| html! { <Picture name=award_picture(award) /> })
    };
    let stock = move |piece: Piece| {
        html! { <span class="stat" title=format!("{piece} pieces left")><PieceIcon piece seat />{game.memo(move |flow| flow.table().in_stock(seat, piece))}</span> }
    };
    let contests = move || {
        html! {
            {has_development.then(|| html! {
                <span class="stat" title=game.glance(|flow| format!("{}s played", card_name(DevCard::Knight, flow.table().rules())))><Icon name="shield" />{game.memo(move |flow| flow.table().knights_played(seat))}</span>
            })}
            <span class="stat" title=game.glance(route_length_name)><Icon name="route" />{game.memo(move |flow| flow.table().route_length(seat))}</span>
        }
    };
    html! {
        <li class=format!("seat seat-{seat}") class:awaited=is_awaited data-seat=seat.word()>
            <button type="button" aria-label=game.memo(move |flow| spoken(flow, seat)) on:click=move |_| sheet.set(Some(Sheet::Scores))>
                <SeatName seat name=game.glance(|flow| flow.names().get(seat)) />
                <span class="stats">
                    <span class="stat points" title="Points"><Picture name="point" />{game.memo(move |flow| flow.view().score(seat).total)}</span>
                    <span class="stat" class:at-risk=is_at_risk title="Resource cards"><Picture name="resource-back" />{hand_size}</span>
                    {has_development.then(|| html! {
                        <span class="stat development" title="Development cards">
                            <Picture name="development-back" />{game.memo(move |flow| flow.table().card_count(seat))}
                        </span>
                    })}
                    {move || is_roomy.get().then(contests)}
                </span>
                {match game.glance(|flow| flow.table().rules().production) {
                    Production::Steady => html! {
                        <ProgressBars progress=game.memo(move |flow| flow.table().steady_progress(seat)) rates=game.memo(move |flow| flow.table().rates(seat)) />
                    },
                    Production::Cards => html! { <PlayedCards game seat /> },
                    _ => Html::nothing(),
                }}
                {expansion_panel(game, Panel::Seat(seat))}
                {move || is_roomy.get().then(|| html! { <span class="stats stock">{game.glance(pieces_in_play).into_iter().map(stock).collect_html()}</span> })}
                <span class="awards">{AWARDS.map(award).collect_html()}</span>
                {move || is_bot.get().then(|| html! { <span class="bot-badge"><Icon name="bot" /></span> })}
            </button>
            <For each=move || gain.get() key=|&gain| gain let:gain>
                <span class="gain" aria-hidden="true"><Cards cards=gain.1 /></span>
            </For>
            {move || weighed.get().map(|cards| html! { <span class="gain weighed" aria-hidden="true"><Cards cards /></span> })}
        </li>
    }
}

#[component]
pub fn Seats(game: GameHandle, sheet: OpenSheet, is_roomy: Memo<bool>) -> Html {
    let order = game.memo(|flow| flow.table().order().to_vec());
    html! {
        <ul class="seats" aria-label="Players" data-count=order.read_untracked().len()>
            <For each=move || order.get() key=|&seat| seat let:seat><SeatChip game seat sheet is_roomy /></For>
        </ul>
    }
}
