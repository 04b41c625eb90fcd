//! A hint's reason as one line.

use skerry_bots::{Hint, Purchase, Reason};
use skerry_engine::board::CornerId;
use skerry_engine::{Action, Award, Seat, View};

fn thing(purchase: Purchase) -> String {
    match purchase {
        Purchase::Piece(piece) => format!("a {piece}"),
        Purchase::Card => "a development card".into(),
    }
}

fn site(view: View<'_>, corner: CornerId) -> String {
    let hexes = view.board()[corner].hexes.iter();
    let named = hexes.filter_map(|&hex| Some(format!("{} {}", view.board()[hex].terrain, view.number(hex)?)));
    let harbour = (!view.board()[corner].harbours.is_empty()).then(|| "a harbour".to_owned());
    match named.chain(harbour).collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => "new land".into(),
        hexes => format!("the site at {hexes}"),
    }
}

/// The line, and the seat whose name takes the place of `{}` in it.
pub fn in_words(Hint { mv, reason }: Hint, view: View<'_>) -> (String, Option<Seat>) {
    let words = match reason {
        Reason::Blocks { seat, leads: true } => return ("It blocks {}, who leads.".into(), Some(seat)),
        Reason::Blocks { seat, leads: false } => return ("It costs {} the most.".into(), Some(seat)),
        Reason::Robs(seat) => return ("It takes a card from {}.".into(), Some(seat)),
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
        Reason::LengthensRoute(length) => &format!("It makes your longest route {length} long."),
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
        Reason::RollsFirst => "Your development cards can wait until after the roll.",
        Reason::NothingBetter => "Nothing else does better.",
        Reason::BestPosition => match mv.action {
            Action::Bribe(..) => "It may lure your rival away from the position that you share.",
            Action::Shift(_) => "With its bribes, it is now the best position that you can have.",
            Action::Skip => "No other position is worth more, bribes included.",
            _ => "It should give you the best pair of starting corners.",
        },
    };
    (words.to_owned(), None)
}
