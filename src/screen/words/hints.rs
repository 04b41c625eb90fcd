//! A hint's reason as one line.

use skerry_bots::{Purchase, Reason};
use skerry_engine::board::CornerId;
use skerry_engine::knights::Progress;
use skerry_engine::{Action, Award, View};

use super::{Names, award_name, harbour_name, named};
use crate::t;

fn thing(purchase: Purchase) -> String {
    match purchase {
        Purchase::Piece(piece) => t!("purchase-piece", piece),
        Purchase::Card => t!("purchase-card"),
        Purchase::Knight => t!("purchase-knight"),
        Purchase::Activation => t!("purchase-activation"),
        Purchase::Promotion => t!("purchase-promotion"),
        Purchase::Wall => t!("purchase-wall"),
        Purchase::Improvement(track) => t!("purchase-level", track),
    }
}

fn heading_for(view: View<'_>, corner: CornerId) -> String {
    let at = &view.board()[corner];
    let hexes = at
        .hexes
        .iter()
        .filter_map(|&hex| Some(t!("place-hex", terrain = view.terrain(hex), number = view.number(hex)?)));
    let assets: Vec<String> = hexes.chain((!at.harbours.is_empty()).then(|| t!("some-harbour"))).collect();
    if assets.is_empty() { t!("reason-new-land") } else { t!("reason-heads-for", assets = assets.join(", ")) }
}

/// What a progress card is played for, where no closer reason is given.
fn purpose(card: Progress) -> String {
    use Progress::*;
    match card {
        Alchemist | Inventor | Medicine | Harbour | MasterMerchant | Merchant | Fleet | Deserter
        | Diplomat | Saboteur | Spy | Wedding => named("purpose", card),
        _ => t!("reason-worth-playing"),
    }
}

pub fn reason_words(reason: Reason, action: Action, view: View<'_>, names: &Names) -> String {
    let ships = view.rules().ships;
    match reason {
        Reason::Blocks { seat, leads: true } => t!("reason-blocks-leader", name = names.get(seat)),
        Reason::Blocks { seat, leads: false } => t!("reason-blocks", name = names.get(seat)),
        Reason::Robs(seat) => t!("reason-robs", name = names.get(seat)),
        Reason::Displaces(seat) => t!("reason-displaces", name = names.get(seat)),
        Reason::OnlyMove => match action {
            Action::End => t!("reason-cannot-afford"),
            Action::Roll => t!("reason-dice-first"),
            _ => t!("reason-only-move"),
        },
        Reason::Wins => t!("reason-wins"),
        Reason::TakesAward(Award::LongestRoad) => {
            t!("reason-longest", award = award_name(Award::LongestRoad, view.rules()))
        }
        Reason::TakesAward(Award::LargestArmy) => t!("reason-army"),
        Reason::EarnsBonus(count) => t!("reason-bonus", count),
        Reason::TakesHarbourmaster => t!("reason-harbourmaster"),
        Reason::LiftsFog => t!("reason-lifts-fog"),
        Reason::SailsFor { bonus: 0 } => t!("reason-nears-fog"),
        Reason::SailsFor { bonus } => t!("reason-nears-bonus", count = bonus),
        Reason::BestYield => t!("reason-best-yield"),
        Reason::NewResource(resource) => t!("reason-new-resource", resource),
        Reason::GainsHarbour(harbour) => {
            t!("reason-harbour", harbour = harbour_name(harbour), special = harbour.resource().is_some())
        }
        Reason::Scores => t!("reason-scores"),
        Reason::BringsMore(resource) => t!("reason-brings-more", resource),
        Reason::LeavesRoom => t!("reason-leaves-room"),
        Reason::Denies(seat) => t!("reason-denies", name = names.get(seat)),
        Reason::CutsOff(seat) => t!("reason-cuts-off", name = names.get(seat)),
        Reason::BlocksDarkHorse(seat) => t!("reason-blocks-dark-horse", name = names.get(seat)),
        Reason::BestFit => t!("reason-best-fit"),
        Reason::HeadsFor(corner) => heading_for(view, corner),
        Reason::LengthensRoute(length) => t!("reason-lengthens", length, ships),
        Reason::ClaimsGround => t!("reason-ground"),
        Reason::PaysFor(purchase) => t!("reason-pays-for", thing = thing(purchase)),
        Reason::SavesFor(purchase) => t!("reason-saves-for", thing = thing(purchase)),
        Reason::AvoidsDiscard => t!("reason-avoids-discard"),
        Reason::DrawsCard => t!("reason-draws-card"),
        Reason::FreesHex(hex) => t!("reason-frees-hex", terrain = view.terrain(hex)),
        Reason::GrowsArmy => t!("reason-grows-army"),
        Reason::Collects(cards) if cards.is_empty() => t!("reason-poor-choice"),
        Reason::Collects(cards) => t!("reason-collects", cards),
        Reason::RecoversCards => t!("reason-recovers-cards"),
        Reason::FreeRoutes => t!("reason-free-routes"),
        Reason::RollsFirst if view.rules().has_knights() => t!("reason-keeps-alchemist"),
        Reason::RollsFirst => t!("reason-rolls-first"),
        Reason::NothingBetter => t!("reason-nothing-better"),
        Reason::SavesCity => t!("reason-saves-city"),
        Reason::SeeksDefender => t!("reason-seeks-defender"),
        Reason::Musters => t!("reason-musters"),
        Reason::WinsMetropolis(track) => t!("reason-metropolis", track),
        Reason::GainsAbility(track) => named("reason-ability", track),
        Reason::DrawsMore(track) => t!("reason-draws-more", track),
        Reason::RaisesLimit(limit) => t!("reason-raises-limit", limit),
        Reason::BestPost => t!("reason-best-post"),
        Reason::Chases => t!("reason-chases"),
        Reason::Uses(card) => purpose(card),
        Reason::LosesLeast => t!("reason-loses-least"),
        Reason::GainsMost => t!("reason-gains-most"),
        Reason::BestPosition => match action {
            Action::Bribe(..) => t!("reason-bribe"),
            Action::Shift(_) => t!("reason-shift"),
            Action::Skip => t!("reason-stay"),
            _ => t!("reason-position"),
        },
    }
}
