//! A hint's reason as one line.

use skerry_bots::{Hint, Purchase, Reason};
use skerry_engine::board::CornerId;
use skerry_engine::knights::{Deed, Progress, Track};
use skerry_engine::{Action, Award, Seat, View};

fn thing(purchase: Purchase) -> String {
    match purchase {
        Purchase::Piece(piece) => format!("a {piece}"),
        Purchase::Card => "a development card".into(),
        Purchase::Knight => "a knight".into(),
        Purchase::Activation => "activating a knight".into(),
        Purchase::Promotion => "promoting a knight".into(),
        Purchase::Wall => "a city wall".into(),
        Purchase::Improvement(track) => format!("a level of {track}"),
    }
}

fn site(view: View<'_>, corner: CornerId) -> String {
    let hexes = view.board()[corner].hexes.iter();
    let named = hexes.filter_map(|&hex| Some(format!("{} {}", view.board()[hex].terrain, view.number(hex)?)));
    let harbour = (!view.board()[corner].harbours.is_empty()).then(|| "a harbour".to_owned());
    match named.chain(harbour).collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => "new land".into(),
        hexes => format!("the corner of {hexes}"),
    }
}

/// What a progress card is played for, where no closer reason is given.
fn purpose(card: Progress) -> &'static str {
    match card {
        Progress::Alchemist => "No other roll suits you as well.",
        Progress::Inventor => "The swap favours your hexes over your rivals'.",
        Progress::Medicine => "It builds a city for two cards less.",
        Progress::Harbour => "It turns spare resources into your rivals' commodities.",
        Progress::MasterMerchant => "You pick two cards from a rival who is ahead.",
        Progress::Merchant => "The merchant is a point for as long as you keep it.",
        Progress::Fleet => "It trades these cards at 2:1 this turn.",
        Progress::Deserter => "A rival loses a knight, and you may gain one.",
        Progress::Diplomat => "Taking up that piece does most for your routes.",
        Progress::Saboteur => "Rivals with as many points as you lose half their cards.",
        Progress::Spy => "You take the best of a rival's progress cards.",
        Progress::Wedding => "Each rival who is ahead gives you two cards.",
        _ => "The card is worth more played than kept.",
    }
}

/// The line, and the seat whose name takes the place of `{}` in it.
pub fn in_words(Hint { mv, reason }: Hint, view: View<'_>) -> (String, Option<Seat>) {
    let words = match reason {
        Reason::Blocks { seat, leads: true } => return ("That hex blocks {}, who leads.".into(), Some(seat)),
        Reason::Blocks { seat, leads: false } => return ("That hex costs {} the most.".into(), Some(seat)),
        Reason::Robs(seat) => return ("It takes a card from {}.".into(), Some(seat)),
        Reason::Displaces(seat) => return ("It drives off a knight of {}.".into(), Some(seat)),
        Reason::OnlyMove if mv.action == Deed::Event.into() => "The event die comes before production.",
        Reason::OnlyMove if mv.action == Action::End => {
            "You cannot afford anything, unless someone will trade."
        }
        Reason::OnlyMove if mv.action == Action::Roll => "A turn begins with the dice.",
        Reason::OnlyMove => "There is nothing else to do.",
        Reason::Wins => "It wins the game this turn.",
        Reason::TakesAward(Award::LongestRoad) if view.rules().ships => {
            "It goes for the Longest Trade Route."
        }
        Reason::TakesAward(Award::LongestRoad) => "It goes for the Longest Road.",
        Reason::TakesAward(Award::LargestArmy) => "It takes the Largest Army.",
        Reason::BestYield => "No other place yields more.",
        Reason::NewResource(resource) => &format!("It brings {resource}, which you do not yet produce."),
        Reason::GainsHarbour(harbour) => &match harbour.resource() {
            Some(resource) => format!("It gains the 2:1 {resource} harbour."),
            None => "It gains a 3:1 harbour.".into(),
        },
        Reason::BestFit => "Another place yields more, but this one suits your resources and room to grow.",
        Reason::HeadsFor(corner) => &format!("It heads for {}.", site(view, corner)),
        Reason::LengthensRoute(length) => &format!(
            "It makes your longest {} {length} long.",
            if view.rules().ships { "route" } else { "road" }
        ),
        Reason::ClaimsGround => "It gives you more room to build.",
        Reason::PaysFor(purchase) => &format!("It pays for {} this turn.", thing(purchase)),
        Reason::SavesFor(purchase) => &format!("It saves for {}.", thing(purchase)),
        Reason::AvoidsDiscard => "It shrinks a hand that is over the limit.",
        Reason::DrawsCard => "A development card is the best use of these cards.",
        Reason::FreesHex(hex) => &format!("It drives the robber off your {}.", view.board()[hex].terrain),
        Reason::GrowsArmy => "It steals a card, and counts toward the Largest Army.",
        Reason::Collects(cards) if cards.is_empty() => "It is the best of a poor choice.",
        Reason::Collects(cards) => &format!("It should bring you {cards}."),
        Reason::RecoversCards => "It moves the robber, and your number cards come back.",
        Reason::FreeRoutes => "The two pieces cost nothing.",
        Reason::RollsFirst if view.rules().has_knights() => "The Alchemist is better kept for a later turn.",
        Reason::RollsFirst => "Your development cards can wait until after the roll.",
        Reason::NothingBetter => "Nothing else does better.",
        Reason::SavesCity => "It helps to keep your cities from the barbarians.",
        Reason::SeeksDefender => "It goes for the Defender point in the next attack.",
        Reason::Musters => "It strengthens your knights for the attacks to come.",
        Reason::WinsMetropolis(track) => &format!("It wins the {track} metropolis, worth 2 points."),
        Reason::GainsAbility(Track::Science) => {
            "The Aqueduct gives you a resource when a roll pays you nothing."
        }
        Reason::GainsAbility(Track::Trade) => "The Merchant Guild trades your commodities at 2:1.",
        Reason::GainsAbility(Track::Politics) => "The Fortress lets your knights become mighty.",
        Reason::DrawsMore(track) => &format!("It raises your chance of drawing {track} cards."),
        Reason::RaisesLimit(limit) => &format!("It lets you keep {limit} cards through a 7."),
        Reason::BestPost => "The knight is of most use there.",
        Reason::Chases => "The chase may win you a card, and blocks a rival.",
        Reason::Uses(card) => purpose(card),
        Reason::LosesLeast => "It is what you will miss least.",
        Reason::GainsMost => "It is the most use to you.",
        Reason::BestPosition => match mv.action {
            Action::Bribe(..) => "It may lure your rival away from the position that you share.",
            Action::Shift(_) => "With its bribes, it is now the best position that you can have.",
            Action::Skip => "No other position is worth more, bribes included.",
            _ => "It should give you the best pair of starting corners.",
        },
    };
    (words.to_owned(), None)
}
