//! The reasons that a hint can give.

use skerry_engine::board::{CornerId, Harbour, HexId};
use skerry_engine::knights::{Progress, Track};
use skerry_engine::{Award, Hand, Resource, Seat};

use crate::purchase::Purchase;

/// What a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Reason {
    /// There is no other legal move.
    OnlyMove,
    /// It wins this turn, all but surely, if the rivals hold what was counted.
    Wins,
    /// It takes an award, or the piece after it does.
    TakesAward(Award),
    /// No other place for this settlement or city yields more.
    BestYield,
    /// The settlement brings a resource that the seat does not yet produce.
    NewResource(Resource),
    /// The settlement gains a harbour.
    GainsHarbour(Harbour),
    /// It is a point, and there is no other place for it.
    Scores,
    /// It brings more of this resource than the next best place.
    BringsMore(Resource),
    /// It leaves better sites within reach than the next best place.
    LeavesRoom,
    /// This rival is worse off for not having the place.
    Denies(Seat),
    /// The road or ship stands between this rival and its best site.
    CutsOff(Seat),
    /// The robber blocks this seat, which shows no lead but likely has one with its unplayed cards.
    BlocksDarkHorse(Seat),
    /// The place is best on the whole, for no one cause.
    BestFit,
    /// The road or ship brings this site nearer.
    HeadsFor(CornerId),
    /// The road or ship makes the seat's longest route this long.
    LengthensRoute(u8),
    /// The road or ship neither nears one of the best sites nor lengthens the route, but takes up room.
    ClaimsGround,
    /// It brings or keeps the cards for this purchase, to be made this turn.
    PaysFor(Purchase),
    /// It brings or keeps cards toward this purchase, the nearest for a later turn.
    SavesFor(Purchase),
    /// It shrinks a hand that is over the limit.
    AvoidsDiscard,
    /// A development card is the best use of these cards.
    DrawsCard,
    /// The knight drives the robber off the seat's own hex.
    FreesHex(HexId),
    /// The knight steals a card, and counts toward Largest Army.
    GrowsArmy,
    /// The robber is for blocking this seat. It leads if nobody else shows as many points.
    Blocks { seat: Seat, leads: bool },
    /// It takes a card from this seat.
    Robs(Seat),
    /// It brings these cards, or by the count about these.
    Collects(Hand),
    /// The Ace moves the robber and brings the number cards back.
    RecoversCards,
    /// The two pieces cost nothing.
    FreeRoutes,
    /// The development cards in hand are better kept until after the roll.
    RollsFirst,
    /// It scores best, for no reason that is easily named.
    NothingBetter,
    /// It gets the best position in the turn order for its price.
    BestPosition,
    /// It makes the seat less likely to lose a city in the next attack.
    SavesCity,
    /// It makes the seat likelier to earn the Defender point in the next attack.
    SeeksDefender,
    /// It adds to the seat's knights, though the next attack hardly turns on it.
    Musters,
    /// The level wins this track's metropolis.
    WinsMetropolis(Track),
    /// The level gives this track's ability.
    GainsAbility(Track),
    /// The level draws more of this track's progress cards.
    DrawsMore(Track),
    /// The wall raises the hand limit to this.
    RaisesLimit(u32),
    /// It drives a knight of this seat from its corner.
    Displaces(Seat),
    /// The knight stands best there.
    BestPost,
    /// The knight moves the robber or the pirate, and may steal a card.
    Chases,
    /// What this progress card does is worth more now than keeping it.
    Uses(Progress),
    /// Of all that could be given up, this is missed least.
    LosesLeast,
    /// Of all that could be taken, this is worth most.
    GainsMost,
    /// The settlement is the seat's first in its region, and earns this bonus.
    EarnsBonus(u8),
    /// The building takes Harbourmaster.
    TakesHarbourmaster,
    /// The road or ship lifts fog.
    LiftsFog,
    /// The road or ship brings a region's bonus nearer, or else the fog.
    SailsFor { bonus: u8 },
}
