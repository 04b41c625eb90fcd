//! The public facts in full: every seat's standing, the bank and the costs.

use skerry_engine::{DevCard, Hand, Piece, Production, Resource, Seat};

use super::foresight::card_face;
use super::seats::{has_development, pieces_in_play, route_length_name};
use super::{Panel, expansion_panel};
use crate::flow::Flow;
use crate::handle::GameHandle;
use crate::html::*;
use crate::ui::{Cards, Picture, PieceIcon, ResourceCard, SeatName};
use crate::words::{capitalised, card_name, counted, listed};

/// Each fact's name, and its value for each seat in turn order.
fn standings(flow: &Flow) -> Vec<(String, Vec<String>)> {
    let view = flow.view();
    let row = |name: &str, value: &dyn Fn(Seat) -> u32| {
        (name.to_owned(), view.order().iter().map(|&seat| value(seat).to_string()).collect())
    };
    let mut rows = vec![
        row("Points", &|seat| view.score(seat).total.into()),
        row("Cards in hand", &|seat| view.hand_size(seat)),
    ];
    if has_development(flow) {
        rows.push(row("Development cards", &|seat| view.card_count(seat).into()));
        rows.push(row(&format!("{}s played", card_name(DevCard::Knight, view.rules())), &|seat| {
            view.knights_played(seat).into()
        }));
    }
    rows.push(row(route_length_name(flow), &|seat| view.route_length(seat).into()));
    if view.rules().production == Production::Cards {
        let held = |&seat: &Seat| view.number_cards(seat).iter().map(card_face).collect::<Vec<_>>().join(" ");
        rows.push(("Number cards held".into(), view.order().iter().map(held).collect()));
    }
    for piece in pieces_in_play(flow) {
        let plural = if piece == Piece::City { "Cities".into() } else { capitalised(&format!("{piece}s")) };
        rows.push(row(&format!("{plural} left"), &|seat| view.in_stock(seat, piece).into()));
    }
    rows
}

/// The cards that everyone may see: with open hands, or bought from the open row.
fn open_cards(flow: &Flow, seat: Seat) -> (Option<Hand>, String) {
    let held = flow.open_cards_of(seat).into_iter().flatten().filter(|&(_, count)| count > 0);
    (
        flow.hand_of(seat).filter(|hand| flow.has_open_hands() && !hand.is_empty()),
        listed(held.map(|(card, count)| format!("{count} {}", card_name(card, flow.table().rules())))),
    )
}

#[component]
pub fn Standings(game: GameHandle) -> Html {
    Html::live(move || {
        game.see(|flow| {
            let order = flow.table().order();
            let name = |seat: Seat| html! { <SeatName seat name=flow.names().get(seat) /> };
            let row = |(fact, values): (String, Vec<String>)| {
                html! { <tr><th scope="row">{fact}</th>{values.into_iter().map(|value| html! { <td>{value}</td> }).collect_html()}</tr> }
            };
            let open = |&seat: &Seat| {
                let (hand, cards) = open_cards(flow, seat);
                (hand.is_some() || !cards.is_empty()).then(|| html! { <li>{name(seat)}{hand.map(|cards| html! { <Cards cards /> })}<span>{cards}</span></li> })
            };
            html! {
                <table class="standings">
                    <thead>
                        <tr>
                            <td>{format!("First to {} wins", flow.table().rules().target)}</td>
                            {order.iter().map(|&seat| html! { <th scope="col">{name(seat)}</th> }).collect_html()}
                        </tr>
                    </thead>
                    <tbody>{standings(flow).into_iter().map(row).collect_html()}{expansion_panel(game, Panel::Standings)}</tbody>
                </table>
                <ul class="open-cards">{order.iter().map(open).collect_html()}</ul>
            }
        })
    })
}

#[component]
pub fn Supplies(game: GameHandle) -> Html {
    let bank = game.memo(|flow| flow.table().bank());
    let seat = game.memo(Flow::player);
    let has_development = game.glance(has_development);
    let for_sale = game.memo(|flow| flow.table().cards_for_sale());
    let bag = game.memo(|flow| flow.table().bag().map(|chit| chit.to_string()).collect::<Vec<_>>());
    let stack = move |resource: Resource| html! { <ResourceCard resource count=Signal::derive(move || Some(bank.get()[resource])) /> };
    let cost = move |piece: Piece| {
        html! {
            <li>
                {move || html! { <PieceIcon piece seat=seat.get() /> }}
                <span>{capitalised(piece.word())}</span>
                <Cards cards=piece.cost() />
            </li>
        }
    };
    html! {
        <h3>"Bank"</h3>
        <div class="bank" role="img" aria-label=move || format!("{}{}", bank.get(), if has_development { format!(" and {}", counted(for_sale.get(), "development card")) } else { String::new() })>
            {game.glance(|flow| flow.table().rules().kinds()).iter().copied().map(stack).collect_html()}
            {has_development.then(|| html! { <span class="card of-development"><Picture name="development-back" /><span class="card-name">"deck"</span><b class="count">{for_sale}</b></span> })}
        </div>
        <super::development::OpenRow game />
        {move || (!bag.read().is_empty()).then(|| html! { <h3>"Chits in the bag"</h3><p class="bag">{bag.get().into_iter().map(|chit| html! { <b>{chit}</b>" " }).collect_html()}</p> })}
        <h3>"Costs"</h3>
        <ul class="costs">
            {game.glance(pieces_in_play).into_iter().map(cost).collect_html()}
            {has_development.then(|| html! { <li><Picture name="development-back" /><span>"Card"</span><Cards cards=DevCard::COST /></li> })}
        </ul>
        {expansion_panel(game, Panel::Supplies)}
    }
}
