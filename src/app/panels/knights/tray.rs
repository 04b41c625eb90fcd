//! The expansion's tools, and the choices that it offers in the tray.

use skerry_engine::board::CornerId;
use skerry_engine::knights::{Deed, Knight, Strength, Track, WALL_COST};
use skerry_engine::{Hand, Production, Resource, Seat};

use super::tracks::bars;
use crate::board::{Figurine, FigurineArt, Spot};
use crate::flow::{Command, Control, Errand, Flow, Intent, Step};
use crate::handle::GameHandle;
use crate::html::*;
use crate::panels::dice::die;
use crate::panels::dock::{CommandButton, Price};
use crate::panels::{OpenSheet, Sheet};
use crate::ui::{Icon, Mark, Picture, ResourceCard, SeatName};
use crate::words::capitalised;
use crate::words::knights::{emblem_of, picture_of, progress_name};

pub fn knight_icon(flow: &Flow, seat: Seat, strength: Strength, active: bool) -> Html {
    let anywhere = flow.table().board().hexes().next().map(Spot::Hex);
    let art =
        anywhere.map(|at| html! { <FigurineArt figurine=Figurine::knight(seat, at, strength, active) /> });
    html! { <svg class="picture" viewBox="-27 -28 52 54" aria-hidden="true">{art}</svg> }
}

fn tool(game: GameHandle, name: &'static str, cost: Hand, art: Html, command: Memo<Command>) -> Html {
    let label = if cost.is_empty() { name.to_owned() } else { format!("{name}: {cost}") };
    let is_pressed = game.memo(move |flow| command.get() == Command::Intend(flow.intent()));
    html! {
        <CommandButton game class="tool" label command is_pressed>
            {art}<span class="tool-name">{name}</span><Price game cost />
        </CommandButton>
    }
}

fn errand(errand: Errand) -> Command {
    Command::Intend(Intent::Errand(errand))
}

pub fn tools(game: GameHandle, sheet: OpenSheet) -> Html {
    let seat = game.memo(Flow::player);
    let knights = game.memo(|flow| {
        let has_one = flow.step() == Step::Act && flow.table().army(flow.actor()).next().is_some();
        errand(Errand::Knights).when(if has_one { Ok(()) } else { flow.view().can_recruit() })
    });
    let knight = Html::live(move || {
        (seat.get(), game.glance(|flow| knight_icon(flow, flow.player(), Strength::Basic, true))).1
    });
    let wall = game.memo(|flow| errand(Errand::Wall).when(flow.view().can_wall()));
    let is_off =
        game.memo(|flow| Track::ALL.into_iter().all(|track| flow.view().can_improve(track).is_err()));
    html! {
        {tool(game, "Knight", Knight::COST, knight, knights)}
        {tool(game, "Wall", WALL_COST, html! { <Picture name="wall" /> }, wall)}
        <button type="button" class="tool" class:off=is_off aria-label="City improvements" on:click=move |_| sheet.set(Some(Sheet::Tracks))>
            <Picture name="metropolis" /><span class="tool-name">"Improve"</span><span class="price">{bars(game, Flow::player)}</span>
        </button>
    }
}

fn orders(game: GameHandle, at: CornerId) -> Html {
    let does =
        |deed: Deed| game.memo(move |flow| Command::Play(deed.into()).when(flow.view().check(deed.into())));
    let (activated, promoted) = game.glance(|flow| {
        let strength = flow.table().knight_at(at).map_or(Strength::Basic, |(_, knight)| knight.strength);
        let next = if strength == Strength::Basic { Strength::Strong } else { Strength::Mighty };
        (knight_icon(flow, flow.actor(), strength, true), knight_icon(flow, flow.actor(), next, false))
    });
    let march = game.memo(move |flow| errand(Errand::March(at)).when(flow.view().can_march(at)));
    let robber = html! { <svg class="picture" viewBox="-27 -31 54 54" aria-hidden="true"><use href="#robber" /></svg> };
    html! {
        <div class="orders" role="group" aria-label="Orders">
            {tool(game, "Activate", Knight::UPKEEP, activated, does(Deed::Activate(at)))}
            {tool(game, "Promote", Knight::COST, promoted, does(Deed::Promote(at)))}
            {tool(game, "Move", Hand::default(), html! { <Icon name="route" /> }, march)}
            {tool(game, "Chase", Hand::default(), robber, does(Deed::Chase(at)))}
        </div>
    }
}

/// A control's class, its name and its face.
fn face(flow: &Flow, control: Control) -> (String, String, Html) {
    let option = "tool option".to_owned();
    let by_cards = flow.table().rules().production == Production::Cards;
    match control {
        Control::Seat(seat) => {
            (option, flow.names().get(seat), html! { <SeatName seat name=flow.names().get(seat) /> })
        }
        Control::Kind(resource) => {
            ("bare pile".into(), capitalised(resource.word()), html! { <ResourceCard resource count=None /> })
        }
        Control::Track(track) => {
            let name = capitalised(track.word());
            (option, name.clone(), html! { <Picture name=emblem_of(track) />{name} })
        }
        Control::Card(card) => {
            let art = html! { <Picture name=picture_of(card) /><span class="card-name">{progress_name(card)}</span> };
            (format!("card face pick of-{}", card.track()), progress_name(card).into(), art)
        }
        Control::RedDie(red) => (option + " red", format!("Red {red}"), die(red)),
        Control::Number(number) if by_cards => {
            ("number-card".into(), format!("Number {number}"), number.into_html())
        }
        Control::Number(yellow) => (option, format!("Yellow {yellow}"), die(yellow)),
        Control::Spot(_) => (option, String::new(), Html::nothing()),
    }
}

fn control(game: GameHandle, (control, command): (Control, Command)) -> Html {
    let (class, label, face) = game.glance(|flow| face(flow, control));
    let pressed = command.clone();
    let is_pressed = game.memo(move |flow| flow.choice().map(Command::Choose).as_ref() == Some(&pressed));
    html! { <CommandButton game class label command is_pressed>{face}</CommandButton> }
}

/// The hand that a Master Merchant is shown, less what has been picked from it.
fn gift(game: GameHandle) -> Html {
    let (seat, hand) = game.glance(|flow| (flow.giver(), flow.hand_of(flow.giver()).unwrap_or_default()));
    let picked = game.memo(Flow::picked);
    let heap = |(resource, held): (Resource, u8)| {
        let count = Signal::derive(move || Some(held.saturating_sub(picked.get()[resource])));
        let is_pressed = Signal::derive(move || picked.get()[resource] > 0);
        html! {
            <CommandButton game class="bare pile" label=format!("Take {resource}, of {held}") command=Command::Pick(resource) is_pressed repeats=true>
                <ResourceCard resource count />
            </CommandButton>
        }
    };
    let has_room = hand.kinds().count() < Resource::ALL.len();
    html! { {has_room.then(|| html! { <span class="whose"><Mark seat /></span> })}{hand.kinds().map(heap).collect_html()} }
}

pub fn choices(game: GameHandle) -> Html {
    let shown = game.memo(|flow| (flow.step(), flow.actor(), flow.errand(), flow.controls()));
    Html::live(move || match shown.get() {
        (Step::Gift, ..) => gift(game),
        (_, _, Some(Errand::Knight(at)), _) => orders(game, at),
        (.., controls) => controls.into_iter().map(|each| control(game, each)).collect_html(),
    })
}
