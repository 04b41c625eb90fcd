//! What the whole table saw of cards changing hands.

use skerry_engine::knights::{News, Play};
use skerry_engine::{DevCard, Event, Hand, Piece, Placed, Resource, Seat, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Gained(Seat, Hand),
    Spent(Seat, Hand),
    /// One card passed face down, which was of one of these kinds.
    Slipped {
        from: Seat,
        to: Seat,
        kinds: &'static [Resource],
    },
    /// It was seen to have none of a kind.
    Lacks(Seat, Resource),
}

/// What the events so far say about the next one.
#[derive(Default)]
struct Watcher {
    flows: Vec<Flow>,
    is_setting_up: bool,
    free_routes: u8,
    /// The most that the monopoly being played takes from one rival.
    most_taken: u8,
    /// The kinds of the cards that are to pass face down, the next one last.
    exchange: Vec<&'static [Resource]>,
    active: Option<Seat>,
    /// The Diplomat's own piece, which is placed anew if there is anywhere else for it.
    lifted: Option<Placed>,
}

impl Watcher {
    fn hand_over(&mut self, from: Seat, to: Seat, cards: Hand) {
        self.flows.extend([Flow::Spent(from, cards), Flow::Gained(to, cards)]);
    }

    fn watch(&mut self, event: Event) {
        let free_routes = std::mem::take(&mut self.free_routes);
        let lifted = self.lifted.take();
        match event {
            Event::Built { placed, .. }
                if lifted.is_some_and(|it| it.piece() == placed.piece() && it != placed) => {}
            Event::TurnBegan { .. } => self.is_setting_up = false,
            Event::Built { .. } if self.is_setting_up => {}
            Event::Built { placed, .. }
                if free_routes > 0 && matches!(placed.piece(), Piece::Road | Piece::Ship) =>
            {
                self.free_routes = free_routes - 1;
            }
            // These can come between two free routes.
            Event::Received { seat, cards, source: Source::Fog | Source::Gold } => {
                self.free_routes = free_routes;
                self.flows.push(Flow::Gained(seat, cards));
            }
            Event::AwardMoved { .. } | Event::Numbered { .. } | Event::Found { .. } | Event::Shortage(_) => {
                (self.free_routes, self.lifted) = (free_routes, lifted)
            }
            Event::Built { seat, placed } => self.flows.push(Flow::Spent(seat, placed.piece().cost())),
            Event::Bought { seat, .. } => self.flows.push(Flow::Spent(seat, DevCard::COST)),
            Event::Received { seat, cards, .. } => self.flows.push(Flow::Gained(seat, cards)),
            Event::Discarded { seat, cards } => self.flows.push(Flow::Spent(seat, cards)),
            Event::Traded { seat, with: Some(rival), gave, took } => {
                self.hand_over(seat, rival, gave);
                self.hand_over(rival, seat, took);
            }
            Event::Traded { seat, gave, took, .. } => {
                self.flows.extend([Flow::Spent(seat, gave), Flow::Gained(seat, took)])
            }
            Event::Stole { thief, victim, .. } => {
                self.flows.push(Flow::Slipped { from: victim, to: thief, kinds: &Resource::ALL })
            }
            Event::CardPlayed { card: DevCard::Roads, .. } => self.free_routes = 2,
            Event::CardPlayed { card: DevCard::Monopoly, .. } => self.most_taken = u8::MAX,
            Event::Monopolised { seat, resource, taken } => {
                for (rival, count) in taken.into_iter().filter(|&(rival, _)| rival != seat) {
                    self.hand_over(rival, seat, Hand::of(count, resource));
                    self.flows.extend((count < self.most_taken).then_some(Flow::Lacks(rival, resource)));
                }
            }
            Event::Knights(news) => self.watch_the_realm(news),
            _ => {}
        }
    }

    fn watch_the_realm(&mut self, news: News) {
        match news {
            News::Paid { seat, cards } => self.flows.push(Flow::Spent(seat, cards)),
            News::Played { play: Play::Roads, .. } => self.free_routes = 2,
            News::Played { play: Play::ResourceMonopoly(_), .. } => self.most_taken = 2,
            News::Played { play: Play::TradeMonopoly(_), .. } => self.most_taken = 1,
            News::Played { seat, .. } => self.active = Some(seat),
            News::Removed { seat, placed } => self.lifted = (self.active == Some(seat)).then_some(placed),
            News::Offered { to, void: true, .. } => {
                self.flows.extend(Resource::COMMODITIES.map(|kind| Flow::Lacks(to, kind)))
            }
            News::Offered { .. } => self.exchange = vec![&Resource::COMMODITIES, &Resource::BASIC],
            News::Passed { from, to, count, .. } => {
                let kinds = self.exchange.pop().unwrap_or(&Resource::ALL);
                self.flows.extend(std::iter::repeat_n(Flow::Slipped { from, to, kinds }, count.into()));
            }
            _ => {}
        }
    }
}

pub fn flows(events: &[Event], began_in_play: bool) -> Vec<Flow> {
    let mut watcher = Watcher { is_setting_up: !began_in_play, ..Watcher::default() };
    events.iter().for_each(|&event| watcher.watch(event));
    watcher.flows
}
