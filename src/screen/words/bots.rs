//! What the bots are called, and what they say.

use skerry_bots::{Leaning, Remark};
use skerry_engine::Seat;

use crate::t;

/// The name of the bot that plays a colour, unless it is given another. It is stored with a game, so it is the same in
/// every language.
pub fn character_name(seat: Seat) -> String {
    match seat {
        Seat::Red => "Puffin",
        Seat::Blue => "Tern",
        Seat::White => "Gannet",
        Seat::Orange => "Otter",
        Seat::Green => "Seal",
        Seat::Brown => "Skua",
    }
    .to_owned()
}

pub fn leaning_words(seat: Seat) -> String {
    match skerry_table::leaning_of(seat) {
        Leaning::Routes => t!("leaning-routes"),
        Leaning::Settlements => t!("leaning-settlements"),
        Leaning::Cities => t!("leaning-cities"),
        Leaning::Knights => t!("leaning-knights"),
        Leaning::Thrift => t!("leaning-thrift"),
        _ => t!("leaning-trade"),
    }
}

pub(crate) fn remark_words(remark: Remark) -> String {
    match remark {
        Remark::CloseToWinning => t!("remark-close-to-winning"),
        Remark::FarAhead => t!("remark-far-ahead"),
        Remark::OwesFavours => t!("remark-owes-favours"),
        Remark::AskedEnough => t!("remark-asked-enough"),
        Remark::HelpsYouMore => t!("remark-helps-you-more"),
        Remark::AsksTooMuch => t!("remark-asks-too-much"),
        Remark::WantsOther => t!("remark-wants-other"),
        Remark::NamesTerms => t!("remark-names-terms"),
        Remark::NothingSuits => t!("remark-nothing-suits"),
        _ => t!("remark-cannot-spare"),
    }
}
