//! The cards that change hands when what was paid is not what was due.

use skerry_engine::steady::Income;
use skerry_screen::t;
use skerry_screen::words::income_words;

fn together(mut income: Income, other: Income) -> Income {
    income.cards += other.cards;
    Income { gold: income.gold.saturating_add(other.gold), ..income }
}

fn beyond(income: Income, other: Income) -> Income {
    Income { cards: income.cards.without(other.cards), gold: income.gold.saturating_sub(other.gold) }
}

/// `turns` has what one player was due, and what they were paid, in each turn. `None` if it comes out even.
pub fn settlement(name: String, turns: &mut dyn Iterator<Item = (Income, Income)>) -> Option<String> {
    let (mut owed, mut overpaid) = (Income::default(), Income::default());
    for (due, paid) in turns {
        let (more, less) = (together(owed, due), together(overpaid, paid));
        (owed, overpaid) = (beyond(more, less), beyond(less, more));
    }
    let id = match [owed, overpaid].map(|cards| cards != Income::default()) {
        [true, true] => "companion-takes-and-gives",
        [true, false] => "companion-takes",
        [false, true] => "companion-gives-back",
        [false, false] => return None,
    };
    Some(t!(id, name, owed = income_words(owed), overpaid = income_words(overpaid)))
}
