//! What a move of the expansion would cost and bring.

use skerry_engine::knights::{CARDS_PER_WALL, Deed, Knight, MEDICINE_COST, Play, Track, WALL_COST};
use skerry_engine::{Action, Hand, Production};

use crate::flow::{Bit, Flow};
use crate::words::knights::{level_gives, progress_name, progress_text};
use crate::words::listed;

fn priced(cost: Hand, words: &str) -> Vec<Bit> {
    let price = [Bit::Text("Pay".into()), Bit::Cost(cost)];
    price.into_iter().filter(|_| !cost.is_empty()).chain([Bit::Text(words.into())]).collect()
}

impl Flow {
    fn level_preview(&self, track: Track, discount: u8) -> Vec<Bit> {
        let (table, seat) = (self.table(), self.actor());
        let level = table.level(seat, track) + 1;
        let gives = level_gives(track, level, table.wins_metropolis(seat, track));
        priced(track.cost(level - discount), gives.split_inclusive('.').next().unwrap_or_default())
    }

    fn roll_preview(&self, red: u8, other: u8) -> Vec<Bit> {
        let by_cards = self.table().rules().production == Production::Cards;
        let number = if by_cards { other } else { red + other };
        match self.table().income(number)[self.actor()].cards {
            _ if number == 7 && !by_cards => {
                vec![Bit::Text("A 7: nothing produces, and large hands are halved.".into())]
            }
            none if none.is_empty() => vec![Bit::Text(format!("The {number} gives you no card."))],
            cards => vec![Bit::Text(format!("The {number} gives you")), Bit::Cards(cards)],
        }
    }

    pub fn deed_preview(&self) -> Option<Vec<Bit>> {
        let Action::Knights(deed) = self.choice? else { return None };
        let table = self.table();
        let words = |words: &str| priced(Hand::default(), words);
        Some(match deed {
            Deed::Recruit(_) => priced(Knight::COST, "It starts inactive."),
            Deed::Wall(_) => priced(
                WALL_COST,
                &format!("Keep {} cards on a 7.", table.hand_limit(self.actor()) + CARDS_PER_WALL),
            ),
            Deed::Improve { track, .. } => self.level_preview(track, 0),
            Deed::Play(Play::Crane { track, .. }) => self.level_preview(track, 1),
            Deed::Play(Play::Medicine(_)) => priced(MEDICINE_COST, "for a city."),
            Deed::Play(Play::Alchemist { red, other }) => self.roll_preview(red, other),
            Deed::Play(Play::Bishop(hex)) => {
                let names = listed(table.would_be_taxed(hex).iter().map(|rival| self.names.get(rival)));
                words(&format!("Robs {}.", if names.is_empty() { "nobody" } else { &names }))
            }
            Deed::Play(Play::Merchant(hex)) => match table.board()[hex].terrain.resource() {
                Some(resource) => words(&format!("1 point, and {resource} trades at 2:1 with the bank.")),
                None => words("1 point, and nothing to trade."),
            },
            Deed::Scrap(card) | Deed::Seize(card) => {
                words(&format!("{}: {}", progress_name(card), progress_text(card, table.rules())))
            }
            Deed::Pillage(at) if table.walls().contains(at) => {
                words("You had the weakest defence, so it becomes a settlement and loses its wall.")
            }
            _ => return None,
        })
    }
}
