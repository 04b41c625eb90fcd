//! Each seat at a glance.

use skerry_engine::knights::Track;
use skerry_engine::steady::Counters;
use skerry_engine::{Award, Event, Hand, Piece, Production, Seat};

use super::atoms::{Art, Named, Stat, stat};
use super::prompt::weighed_income;
use crate::moment::Moment;
use crate::pictures::award_picture;
use crate::t;
use crate::words::{award_name, card_face, leaning_words, named, player_kind};

#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub who: Named,
    /// All of it in words.
    pub label: String,
    pub is_awaited: bool,
    pub is_bot: bool,
    /// Those that the whole table sees, and those that only the viewer does.
    pub points: u8,
    pub hidden_points: u8,
    /// Whether one good turn could win it the game.
    pub is_near_the_win: bool,
    pub races: Vec<Race>,
    pub hand_size: u32,
    /// Whether a 7 would cost it cards.
    pub is_at_risk: bool,
    pub development: Option<u8>,
    pub income: Income,
    pub realm: Option<Realm>,

    /// What the bank has just paid it, with the revision.
    pub gain: Option<(u32, Hand)>,
    /// What the number card that is being weighed would pay it.
    pub weighed: Option<Hand>,
}

/// How far a seat has come toward an award.
#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub stat: Stat,
    pub is_held: bool,
}

/// What stands in for the dice.
#[derive(Clone, Debug, PartialEq)]
pub enum Income {
    Dice,
    Steady {
        progress: Counters,
        rates: Counters,
    },
    /// The number cards that lie face up (CC3).
    Played(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Realm {
    pub defence: u8,
    pub progress_cards: u8,
    pub levels: [u8; 3],
}

/// An award or a city is worth this much, and can come in one move.
const ONE_GOOD_TURN: u8 = 2;

fn races(now: &Moment<'_>, seat: Seat) -> Vec<Race> {
    let public = now.public;
    let race = |picture: &'static str, icon: &'static str, name: String, count: u8, holder: Option<Seat>| {
        let is_held = holder == Some(seat);
        Race {
            stat: stat(if is_held { Art::Picture(picture) } else { Art::Icon(icon) }, name, count),
            is_held,
        }
    };
    let for_award =
        |award, icon, name, count| race(award_picture(award), icon, name, count, public.holder(award));
    let army = public
        .rules()
        .has_development_cards()
        .then(|| for_award(Award::LargestArmy, "shield", army_name(now), public.knights_played(seat)));
    let harbours = public.rules().harbourmaster.then(|| {
        race(
            "harbourmaster",
            "anchor",
            t!("harbour-points"),
            public.harbour_points(seat),
            public.harbourmaster(),
        )
    });
    [for_award(Award::LongestRoad, "route", route_name(now), public.route_length(seat))]
        .into_iter()
        .chain(army)
        .chain(harbours)
        .collect()
}

impl Chip {
    pub(super) fn of(now: &Moment<'_>, seat: Seat) -> Self {
        let (view, rules, who) = (now.view, now.public.rules(), Named::of(now, seat));
        let awards: Vec<Award> = [Award::LongestRoad, Award::LargestArmy]
            .into_iter()
            .filter(|&award| view.holder(award) == Some(seat))
            .collect();
        let played: Vec<String> = (!view.number_cards(seat)).iter().map(card_face).collect();
        let development = rules.has_development_cards().then(|| view.card_count(seat));
        let realm = rules.has_knights().then(|| Realm {
            defence: view.active_strength(seat),
            progress_cards: view.progress_counts(seat).values().sum(),
            levels: Track::ALL.map(|track| view.level(seat, track)),
        });
        let ((points, hidden_points), hand_size, level) =
            (now.points(seat), view.hand_size(seat), now.sights.level_of(seat));
        let (races, is_at_risk) = (races(now, seat), view.is_over_limit(seat));
        let is_near_the_win =
            points + hidden_points + ONE_GOOD_TURN >= rules.target && !now.is_opening() && !view.is_over();

        let mut facts = vec![who.name.clone()];
        facts.extend(Some(named("colour", seat)).filter(|colour| !colour.eq_ignore_ascii_case(&who.name)));
        facts.push(t!("count-points", count = points + hidden_points));
        facts.extend((hidden_points > 0).then(|| t!("seat-hidden", count = hidden_points)));
        facts.extend(is_near_the_win.then(|| t!("seat-near-the-win")));
        facts.push(t!("count-cards", count = hand_size));
        facts.extend(is_at_risk.then(|| t!("seat-at-risk")));
        facts.extend(level.map(|level| player_kind(Some(level))));
        facts.extend(level.map(|_| leaning_words(seat)));
        facts.extend(development.map(|count| t!("count-development", count)));
        facts.extend(realm.map(|realm| t!("seat-defence", count = realm.defence)));
        facts.extend(
            races.iter().map(|race| t!("seat-race", race = &race.stat.label, count = race.stat.count)),
        );
        facts.extend(awards.iter().map(|&award| award_name(award, rules)));
        facts.extend(view.score(seat).harbourmaster.then(|| t!("award-harbourmaster")));
        facts.extend(
            Some(view.score(seat).islands)
                .filter(|&count| count > 0)
                .map(|count| t!("count-island-points", count)),
        );
        facts.extend(played.iter().map(|card| t!("seat-played", card)));

        let paid = |event: Event| match event {
            Event::Received { seat: to, cards, .. } if to == seat => Some(cards),
            _ => None,
        };
        let gain: Hand = now.fresh_events().filter_map(paid).flat_map(Hand::cards).collect();
        Self {
            who,
            label: facts.join(", "),
            is_awaited: view.waiting().contains(seat),
            is_bot: level.is_some(),
            points,
            hidden_points,
            is_near_the_win,
            races,
            hand_size,
            is_at_risk,
            development,
            income: match rules.production {
                Production::Steady => {
                    Income::Steady { progress: view.steady_progress(seat), rates: view.rates(seat) }
                }
                Production::Cards => Income::Played(played),
                _ => Income::Dice,
            },
            realm,

            gain: (!gain.is_empty()).then_some((now.sights.revision, gain)),
            weighed: weighed_income(now).map(|incomes| incomes[seat].cards),
        }
    }
}

pub(super) fn army_name(now: &Moment<'_>) -> String {
    t!(if now.public.rules().has_robber() { "knights-played" } else { "soldiers-played" })
}

pub(super) fn route_name(now: &Moment<'_>) -> String {
    t!(if now.public.rules().ships { "route-length" } else { "road-length" })
}

/// The pieces that a seat has left, which only a large screen has room for.
pub fn stock(now: &Moment<'_>, seat: Seat) -> Vec<Stat> {
    let left = |piece: Piece| {
        stat(Art::Piece(piece, seat), t!("pieces-left", piece), now.public.in_stock(seat, piece))
    };
    now.pieces_in_play().map(left).collect()
}
