//! Why a bot does not take an offer.

use serde::{Deserialize, Serialize};

/// The cause of a refusal or a counter-offer. No refusal shows whether the bot holds the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Remark {
    /// The asker is within two points of winning, with its likely cards and the awards within its reach.
    CloseToWinning,
    /// The asker looks two points clear of everyone, on the likely cards of all but the speaker.
    FarAhead,
    /// The asker has had more even trades than it has granted.
    OwesFavours,
    /// The asker has made enough offers for one turn.
    AskedEnough,
    /// The asker would gain more than is fair.
    HelpsYouMore,
    /// It lacks the cards, or they are worth more to it than what it would get.
    CannotSpare,
    /// The same, where it is asked for more cards than it would get.
    AsksTooMuch,
    /// It would rather have the cards that it names.
    WantsOther,
    /// The offer left a side open, and these terms suit it.
    NamesTerms,
    /// The offer left a side open, and no terms suit it.
    NothingSuits,
}
