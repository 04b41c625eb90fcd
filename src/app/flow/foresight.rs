//! What is known ahead in the games without dice.

use skerry_engine::steady::{Counters, Income};
use skerry_engine::{Action, BySeat, Event, Hand, Placed, Production, Role, Seat, Source};

use super::{Bit, Flow};
use crate::forecast::{Forecast, Row, TURNS_AHEAD};
use crate::words::{announcement, listed, spoken};

impl Flow {
    pub fn is_steady(&self) -> bool {
        self.table().rules().production == Production::Steady
    }

    fn named_from(&self, first: Seat) -> Vec<(Seat, String)> {
        self.table().order().from(first).map(|seat| (seat, self.names.get(seat))).collect()
    }

    /// A seat's rates, with the building that it is previewing.
    fn previewed_rates(&self, seat: Seat) -> Counters {
        let table = self.table();
        let (corner, shares) = match self.choice.filter(|_| seat == self.actor()) {
            Some(Action::Build(Placed::City(corner))) if self.is_opening() => (corner, 2),
            Some(Action::Build(Placed::Settlement(corner) | Placed::City(corner))) => (corner, 1),
            _ => return table.rates(seat),
        };
        (0..shares).fold(table.rates(seat), |rates, _| {
            rates + Counters::at(table.board(), corner, |hex| table.number(hex))
        })
    }

    /// The coming turns, if nothing is built but what is being previewed (N8).
    pub fn forecast(&self) -> Forecast {
        let table = self.table();
        let rates = BySeat::from_fn(|seat| self.previewed_rates(seat));
        let mut progress = BySeat::from_fn(|seat| table.steady_progress(seat));
        let next = if self.is_opening() { table.order()[0] } else { table.order().after(table.lead(), 1) };
        let row = |ahead: usize| Row {
            name: format!("+{}", ahead + 1),
            whose: table.order().after(next, ahead),
            incomes: BySeat::from_fn(|seat| progress[seat].tick(rates[seat])),
        };
        Forecast {
            seats: self.named_from(table.order()[0]),
            rows: (0..TURNS_AHEAD).map(row).collect(),
            rates,
        }
    }

    /// What the previewed building adds to the actor's forecast.
    pub(super) fn forecast_gain(&self) -> Vec<Bit> {
        let (table, seat) = (self.table(), self.actor());
        let due = |rates: Counters| -> Hand {
            table
                .steady_progress(seat)
                .forecast(rates)
                .take(TURNS_AHEAD)
                .flat_map(|income| income.cards.cards())
                .collect()
        };
        match due(self.previewed_rates(seat)).without(due(table.rates(seat))) {
            none if none.is_empty() => {
                vec![Bit::Text(format!("No more cards in the next {TURNS_AHEAD} turns"))]
            }
            more => vec![Bit::Text(format!("In {TURNS_AHEAD} turns: +")), Bit::Cards(more)],
        }
    }

    /// The words for a turn of steady production that has just begun.
    pub fn announcement(&self) -> Option<String> {
        let mut lead = None;
        let mut incomes = BySeat::<Income>::default();
        for event in self.fresh_events() {
            match event {
                Event::TurnBegan { seat, role: Role::Lead } => lead = Some(seat),
                Event::Received { seat, cards, source: Source::Production } => incomes[seat].cards += cards,
                Event::Won { .. } => return None,
                _ => {}
            }
        }
        if let skerry_engine::Phase::Gold { owed, .. } = self.table().phase() {
            owed.into_iter().for_each(|(seat, picks)| incomes[seat].gold = picks);
        }
        lead.filter(|_| self.is_steady()).map(|lead| spoken(&announcement(&self.named_from(lead), &incomes)))
    }

    /// What every seat would get from the number card that is being weighed.
    pub fn weighed_income(&self) -> Option<BySeat<Income>> {
        let Some(Action::Card(card)) = self.choice else { return None };
        card.number().map(|number| self.table().income(number))
    }

    /// The same in words, or for the Ace, who would have to discard.
    pub(super) fn weighing(&self) -> Vec<Bit> {
        let table = self.table();
        let seats = self.named_from(table.active()).into_iter();
        let words = match self.weighed_income() {
            Some(incomes) => {
                let paid = seats.filter(|(seat, _)| incomes[*seat] != Income::default());
                let shares: Vec<String> = paid
                    .map(|(seat, name)| format!("{name}: {}.", crate::words::income_words(incomes[seat])))
                    .collect();
                if shares.is_empty() { "Nobody would get anything.".into() } else { shares.join(" ") }
            }
            None => {
                let over = seats.filter(|(seat, _)| table.hand_size(*seat) > table.hand_limit(*seat));
                let who =
                    listed(over.map(|(seat, name)| format!("{name} ({} cards)", table.hand_size(seat))));
                format!(
                    "{} would discard. {} number cards come back.",
                    if who.is_empty() { "Nobody" } else { &who },
                    if table.is_peaceful() { "Your" } else { "You move the robber, and your" }
                )
            }
        };
        vec![Bit::Text(words)]
    }
}
