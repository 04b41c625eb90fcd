//! What Cities & Knights asks, and the smaller line under that.

use skerry_engine::knights::{Progress, Step as Due};
use skerry_engine::{Phase, Production};

use super::news::{greeting_or, news};
use crate::choices::Errand;
use crate::moment::{Moment, Step};
use crate::t;
use crate::ways::{giver, must_scrap};
use crate::words::{in_a_row, progress_text};

fn card_ask(card: Progress) -> &'static str {
    match card {
        Progress::Alchemist => "ask-red-die",
        Progress::Crane => "ask-track",
        Progress::Engineer => "ask-city",
        Progress::Inventor => "ask-first-number",
        Progress::Medicine => "ask-settlement",
        Progress::Smith | Progress::Intrigue => "ask-knight",
        Progress::Merchant => "ask-merchant",
        Progress::Bishop => "ask-robber",
        Progress::Diplomat => "ask-remove",
        Progress::Fleet => "ask-fleet",
        Progress::ResourceMonopoly => "ask-resource",
        Progress::TradeMonopoly => "ask-commodity",
        _ => "ask-rival",
    }
}

fn due_ask(now: &Moment<'_>, due: Due) -> (String, String) {
    let (count, name) = match due {
        Due::Sabotage { .. } => (now.public.discard_owed(now.actor), now.public.active()),
        Due::Dues { victim } | Due::Spying { victim } => (now.public.gift_size(victim), victim),
        _ => (now.public.gift_size(giver(now)), now.public.active()),
    };
    let (ask, hint) = match due {
        Due::Pillage { .. } => ("ask-pillage", "how-pillage"),
        Due::Draw { .. } => ("ask-deck", "how-deck"),
        Due::Surplus { .. } => return (t!("ask-scrap"), in_a_row([news(now), t!("how-surplus")])),
        Due::Aqueduct { .. } => ("ask-aqueduct", "how-aqueduct"),
        Due::Retreat { .. } => ("ask-march", "how-retreat"),
        Due::Chase { pirate: false, .. } => ("ask-robber", "how-chased-robber"),
        Due::Chase { robber: false, .. } => ("ask-pirate", "how-chased-pirate"),
        Due::Chase { .. } => ("ask-either", "how-either"),
        Due::Smith => ("ask-smith", "how-smith"),
        Due::Harbour { .. } => ("ask-give-commodity", "how-give-commodity"),
        Due::Dues { .. } => ("ask-take", "how-dues"),
        Due::Desert { .. } => ("ask-desert", "how-desert"),
        Due::Enlist { .. } => ("ask-enlist", "how-enlist"),
        Due::Relay { piece, .. } => return (t!("ask-relay", piece), t!("how-relay")),
        Due::Sabotage { .. } => ("ask-discard", "how-sabotage"),
        Due::Spying { .. } => ("ask-spy", "how-spy"),
        Due::Wedding { .. } => ("ask-give", "how-wedding"),
        Due::Event { .. } | Due::Taxes { .. } => return (t!("ask-wait"), String::new()),
    };
    (t!(ask, count), t!(hint, name = now.name(name)))
}

/// `None` where the base game's ask will do.
pub(super) fn ask(now: &Moment<'_>) -> Option<(String, String)> {
    if let Phase::Knights(due) = now.public.phase() {
        return Some(due_ask(now, due));
    }
    let (ask, hint) = match now.choices.errand() {
        None if must_scrap(now) => ("ask-act", t!("how-fifth-card")),
        None if now.view.can_play_progress(Progress::Alchemist).is_ok() && now.choices.action.is_none() => (
            if now.step == Step::Roll { "ask-roll" } else { "ask-number" },
            greeting_or(now, t!("how-alchemist-first")),
        ),
        None => return None,
        Some(Errand::Knights) if now.view.can_recruit().is_err() => ("ask-knight", t!("how-knight")),
        Some(Errand::Knights) => ("ask-recruit", t!("how-recruit")),
        Some(Errand::Knight(at)) => {
            let (_, knight) = now.public.knight_at(at)?;
            let state = match (knight.active, knight.roused) {
                (false, _) => "how-inactive",
                (true, true) => "how-roused",
                (true, false) => "how-active",
            };
            ("ask-order", t!(state, strength = knight.strength))
        }
        Some(Errand::March(_)) => ("ask-march", t!("how-march")),
        Some(Errand::Wall) => ("ask-city", t!("how-wall")),
        Some(Errand::Metropolis { .. }) => ("ask-metropolis", t!("how-twice")),
        Some(Errand::Card(card)) => (card_ask(card), progress_text(card, now.public.rules())),
        Some(Errand::Swap(_)) => ("ask-second-number", t!("how-swap")),
        Some(Errand::Dice(red)) => (
            if now.public.rules().production == Production::Cards {
                "ask-any-number"
            } else {
                "ask-yellow-die"
            },
            t!("how-red-die", red),
        ),
        Some(Errand::Harbour(None)) => ("ask-rival", t!("how-harbour")),
        Some(Errand::Harbour(Some(guest))) => ("ask-harbour", t!("how-guest", name = now.name(guest))),
        Some(Errand::Scrap) => ("ask-scrap", t!("how-scrap")),
    };
    Some((t!(ask), hint))
}
