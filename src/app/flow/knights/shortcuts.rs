//! Taps that the screen makes for the player.

use skerry_engine::knights::{Deed, News, Play};
use skerry_engine::{Event, Phase};

use super::ways::way_to_play;
use super::{Control, Errand};
use crate::flow::{Flow, Intent, Step};

impl Flow {
    pub fn lead_to(&mut self, deed: Deed) {
        let errand = match deed {
            _ if self.table().phase() != Phase::Turn => return,
            Deed::Recruit(_) => Errand::Knights,
            Deed::Activate(at) | Deed::Promote(at) | Deed::Chase(at) => Errand::Knight(at),
            Deed::March { from, .. } => Errand::March(from),
            Deed::Wall(_) => Errand::Wall,
            Deed::Improve { track, city: Some(_) } => Errand::Metropolis { track, crane: false },
            Deed::Offer { to, .. } => Errand::Harbour(Some(to)),
            Deed::Scrap(_) => Errand::Scrap,
            Deed::Play(play) => match way_to_play(Errand::Card(play.card()), play) {
                Some((_, further)) => further.unwrap_or(Errand::Card(play.card())),
                None => return,
            },
            _ => return,
        };
        self.intent = Intent::Errand(errand);
    }

    pub fn carry_on(&mut self) {
        use News::{Activated, Offered, Paid, Passed, Played, Promoted, Recruited};
        let news = |event| if let Event::Knights(news) = event { Some(news) } else { None };
        let is_award = |event: &Event| matches!(event, Event::AwardMoved { .. });
        let (last, before) = {
            let mut latest = self.game.events(None).rev().filter(|event| !is_award(event)).map(news);
            (latest.next().flatten(), latest.next().flatten())
        };
        let errand = match (before, last) {
            (Some(Paid { seat, .. }), _) if self.is_bot(seat) => return,
            (Some(Paid { .. }), Some(Activated { at, .. })) => Errand::Knight(at),
            (Some(Paid { .. }), Some(Recruited { knight, .. } | Promoted { knight, .. })) => {
                Errand::Knight(knight.at)
            }
            (_, Some(Played { play: Play::Harbour, .. } | Offered { .. } | Passed { .. }))
                if self.has_offers_left() =>
            {
                Errand::Harbour(None)
            }
            _ => return,
        };
        self.intent = Intent::Errand(errand);
    }

    pub fn preselect(&mut self) {
        let is_browsing = matches!(self.errand(), None | Some(Errand::Knights | Errand::Knight(_)));
        let is_asked = match self.step() {
            Step::Place | Step::Choose => true,
            step => step == Step::Act && !is_browsing,
        };
        if let (true, None) = (is_asked, self.choice)
            && let [((control, None), action)] = self.ways()[..]
        {
            self.spot = if let Control::Spot(spot) = control { Some(spot) } else { None };
            self.choice = Some(action);
        }
    }
}
