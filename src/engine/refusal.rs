//! Why a move is not allowed.

use std::fmt;

use crate::cards::{Hand, Resource};
use crate::piece::Piece;
use crate::play::knights::Strength;
use crate::seat::Seat;

macro_rules! refusals {
    ($($rule:literal $variant:ident $(($first:ty $(, $second:ty)?))? => $text:literal,)+) => {
        /// Why a move is not allowed. It displays as a plain phrase, and [`Refusal::rule`] names its rule.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each message explains its variant")]
        pub enum Refusal {
            $($variant $(($first $(, $second)?))?,)+
        }

        impl Refusal {
            /// The rule of every variant, in their order. A rule that several name comes several times.
            #[doc(hidden)]
            pub const RULES: &[&str] = &[$($rule),+];

            /// The name of every variant, in their order.
            #[doc(hidden)]
            pub const NAMES: &[&str] = &[$(stringify!($variant)),+];

            /// The variant's name, by which a program can look up words of its own.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => stringify!($variant),)+
                }
            }

            /// The id of the rule that the move breaks, such as `B34`.
            pub const fn rule(self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $rule,)+
                }
            }

            const fn template(self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $text,)+
                }
            }

            fn field(&self, is_second: bool) -> &dyn fmt::Display {
                match self {
                    $($($(Self::$variant(_, it) if is_second => it as &$second,)?)?)+
                    $($(Self::$variant(it, ..) => it as &$first,)?)+
                    _ => &"",
                }
            }
        }
    };
}

refusals! {
    "B55" GameOver => "the game is over",
    "B14" NotSeated(Seat) => "{0} is not in this game",
    "B18" NotYourTurn(Seat) => "it is {0}'s move",
    "B15" PlaceSettlement => "a starting settlement must be placed now",
    "B65" PlaceCity => "a starting city must be placed now",
    "B16" PlaceRoute => "a starting road must be placed now",
    "B16" AwayFromNewBuilding => "it must touch the building just placed",
    "G11" OffMainIsland => "starting buildings go on the main island",
    "B11" PickHarvest => "pick one of your own settlements for the first harvest",
    "B18" RollFirst => "roll the dice first",
    "B18" AlreadyProduced => "this turn's production is over",
    "B18" NotDue => "nothing calls for that move now",
    "B69" NotInThisGame => "that move is not part of this game",
    "B29" DiscardsFirst => "the discards come first",
    "B29" NoDiscardOwed => "no discard is owed",
    "B29" DiscardSize(u8) => "exactly {0} cards must be discarded",
    "B29" NotInHand(Hand) => "the hand is short of {0}",
    "B32" RobberFirst => "the robber must be moved first",
    "B30" RobberMustMove => "the robber must move to another hex",
    "B30" RobberOnLand => "the robber stays on land",
    "B31" MustSteal => "someone there can be robbed, and must be",
    "B31" NotAVictim(Seat) => "{0} cannot be robbed there",
    "B62" Sheltered => "the friendly robber spares players on their starting score",
    "B33" RoadCost(Hand) => "needs {0:#}",
    "S1" ShipCost(Hand) => "needs {0:#}",
    "B35" SettlementCost(Hand) => "needs {0:#}",
    "B36" CityCost(Hand) => "needs {0:#}",
    "B37" CardCost(Hand) => "needs {0:#}",
    "B7" NoPieceLeft(Piece) => "no {0} is left in stock",
    "B33" NoPlace(Piece) => "there is no place for a {0}",
    "B33" SideTaken => "there is already a piece on that side",
    "B33" RoadOnWater => "a road needs land beside it",
    "B33" RoadUnconnected => "it must join one of your roads or buildings",
    "B33" RoadBlocked => "a road cannot go on past a rival's building",
    "B34" CornerTaken => "there is already a building there",
    "B34" TooClose => "too close to a settlement",
    "B34" SettlementOnWater => "a settlement needs land",
    "B35" SettlementUnconnected => "none of your roads or ships leads there",
    "B35" NoSite => "your roads reach no corner that is free to settle",
    "B36" NoSettlement => "a city replaces one of your settlements",
    "B1" NoDevelopmentCards => "the simple game has no development cards",
    "B37" DeckEmpty => "the deck is empty",
    "B43" CardNotHeld => "you do not hold that card",
    "B43" CardJustBought => "a card cannot be played on the turn it was bought",
    "B43" OneCardATurn => "only one card may be played in a turn",
    "B39" PointNotPlayed => "a victory point counts by itself and is never played",
    "B40" NoFreeRoute => "there is no road that could be placed",
    "B45" FreeRouteFirst => "the free road must be placed first",
    "B41" PlentySize(u8) => "Year of Plenty takes exactly {0} here",
    "B41" BankEmpty => "the bank has no cards",
    "B41" BankShort(Hand) => "the bank is short of {0}",
    "B26" BankOut(Resource) => "the bank has no {0}",
    "B26" BankSameKind => "the bank gives only a different resource",
    "B26" BankPayment(Hand) => "needs {0:#}",
    "B27" NoSuchRate(u8, Resource) => "no harbour of yours takes {1} at {0}:1",
    "B23" TradeWithSelf => "a trade needs another player",
    "B24" Gift => "each side must give at least one card",
    "B24" LikeForLike => "the same resource cannot be on both sides",
    "B25" CannotPay(Seat) => "{0} does not hold those cards",
    "S3" ShipOnLand => "a ship needs water beside it",
    "S4" ShipUnconnected => "it must join one of your ships or buildings",
    "S4" ShipBlocked => "a ship cannot go on past a rival's building",
    "S8" NotYourShip => "you have no ship there",
    "S8" AlreadySailed => "only one ship may move in a turn",
    "S9" ShipJustBuilt => "a ship cannot move on the turn it was built",
    "S10" NoOpenEnd => "that ship has no open end",
    "S13" SameSide => "the ship must move to another side",
    "S13" NoShipCanMove => "none of your ships can move",
    "S18" PirateMustMove => "the pirate must move to another place",
    "S18" PirateAtSea => "the pirate stays at sea",
    "S19" NotAPirateVictim(Seat) => "the pirate cannot rob {0} there",
    "S20" PirateBlocks => "the pirate blocks that side",
    "S24" GoldFirst => "the gold field's cards must be chosen first",
    "G16" ChitFirst => "the new island must get its number first",
    "G14" NotReached => "that hex is not waiting for a number",
    "G18" BagFirst => "the bag still has numbers",
    "G19" BagEmpty => "the bag is empty, so a number must leave the main island",
    "G19" NoChitThere => "only a number on the main island can move",
    "G20" RedsApart => "a 6 or 8 may not go beside another",
    "CC14" ThreeAlike => "three equal numbers may not meet at a corner",
    "G21" DriesUp => "a building there would be left with no number",
    "G22" OwnFirst => "a number from beside your own buildings must go first",
    "F12" PartnerTrade => "a partner may trade only with the bank",
    "F18" OnlyBuilding => "the special building phase is only for building and buying",
    "N12" StealFirst => "the soldier must rob someone first",
    "N16" SoldierTooLate => "a soldier must come before any trade, build or purchase",
    "N18" RevealFirst => "the open row must be filled first",
    "N21" PickFirst => "everyone must pick a position first",
    "N21" AlreadyPicked => "that pick is already made",
    "N21" NoSuchPosition => "there is no such position",
    "N22" DrawFirst => "the acting order must be drawn first",
    "N22" AuctionFirst => "the auction is not over",
    "N23" SamePosition => "move to another position",
    "N23" SharerSkips => "a player who shares a position must move or bribe",
    "N23" BribeOccupied => "a bribe goes on an empty position",
    "N24" LonerBribes => "only a player who shares a position may bribe",
    "N28" BiddingClosed => "bidding is over: move to an empty position if sharing, or else skip",
    "CC4" NumberCardFirst => "play a number card first",
    "CC5" NumberCardSpent => "that card is on the table",
    "CK1" ProgressInstead => "Cities & Knights has no development cards",
    "CK2" NotAResource => "it must be a resource, not a commodity",
    "CK5" NoRobberYet => "the robber comes only after the first barbarian attack",
    "CK7" EventFirst => "the event die comes first",
    "CK11" ProgressFirst => "the progress cards must be drawn first",
    "CK11" WrongDeck => "no card is due from that deck",
    "CK11" ImpossibleProgress => "that card cannot come next from its deck",
    "CK14" WallCost(Hand) => "needs {0:#}",
    "CK14" WallNeedsCity => "a wall goes under a city of yours that has none",
    "CK14" AlreadyWalled => "that city has a wall",
    "CK14" NoWallLeft => "all three walls are built",
    "CK15" LevelCost(Hand) => "needs {0:#}",
    "CK15" TrackComplete => "that track has no higher level",
    "CK16" ImproveNeedsCity => "an improvement needs a city",
    "CK17" AqueductFirst => "the Aqueduct's resource must be chosen first",
    "CK19" NoFortress => "a mighty knight needs level 3 in politics",
    "CK20" MetropolisCity => "name a city of yours without a metropolis, to carry this one",
    "CK20" NoMetropolisWon => "that level wins no metropolis",
    "CK21" NoCityFree => "you have no city free to carry the metropolis",
    "CK22" RecruitCost(Hand) => "needs {0:#}",
    "CK22" NoKnightLeft(Strength) => "no {0} knight is left in stock",
    "CK22" CornerFilled => "that corner is not empty",
    "CK22" KnightUnconnected => "none of your roads or ships leads there",
    "CK22" NoMuster => "your roads reach no empty corner",
    "CK23" ActivateCost(Hand) => "needs {0:#}",
    "CK23" NotYourKnight => "you have no knight there",
    "CK23" AlreadyActive => "that knight is already active",
    "CK24" PromoteCost(Hand) => "needs {0:#}",
    "CK24" AlreadyMighty => "no knight is stronger than mighty",
    "CK24" AlreadyPromoted => "a knight is promoted only once in a turn",
    "CK25" KnightThere => "a knight stands there",
    "CK25" KnightBlocks => "it cannot go on past a rival's knight",
    "CK26" KnightInactive => "only an active knight can act",
    "CK26" KnightJustActivated => "a knight cannot act on the turn it was activated",
    "CK27" OutOfReach => "your roads give the knight no free way there",
    "CK27" NowhereToMarch => "your roads give the knight nowhere to go",
    "CK28" NotWeaker => "only a weaker knight can be displaced",
    "CK29" RetreatFirst => "the displaced knight must move first",
    "CK30" NothingToChase => "the knight must stand beside the robber or the pirate",
    "CK30" ChaseFirst => "the figure that was chased must be moved first",
    "CK33" PillageFirst => "the barbarians must take their cities first",
    "CK33" NotAPlainCity => "pick a city of yours without a metropolis",
    "CK34" RuinFirst => "your ruin must be rebuilt before any other city",
    "CK38" ProgressNotHeld => "you do not hold that card",
    "CK39" ProgressTooEarly => "only the Alchemist is played before the roll",
    "CK39" AlchemistTooLate => "the Alchemist is played only before the roll",
    "CK39" FinishCard => "the progress card must be finished first",
    "CK41" TooManyProgress => "a progress card must go first, as only four may be kept",
    "CK41" NoSurplus => "a progress card is given up only when you hold more than four",
    "CK42" PointLaidDown => "a victory point counts by itself and is never played",
    "CK43" NoUse => "there is nothing to play that card on",
    "CK44a" NoSuchRoll => "no such roll can be named",
    "CK44d" NoToken => "both hexes must have a number",
    "CK44d" EqualTokens => "the two numbers must differ",
    "CK44d" FixedToken => "a 2, 6, 8 or 12 stays where it is",
    "CC16" SwapThreeAlike => "three equal numbers may not meet at a corner",
    "CK44f" MedicineCost(Hand) => "needs {0:#}",
    "CK45a" NoOfferLeft => "no Commercial Harbour allows an offer to that player",
    "CK45a" OneCommodity => "exactly one commodity must be given",
    "CK45b" NotRicher => "it needs a rival with more points than you",
    "CK45c" MerchantAway => "the merchant goes on land beside a building of yours",
    "CK45f" NotACommodity => "it must be paper, cloth or coin",
    "CK39" GiftSize(u8) => "the card calls for exactly {0} here",
    "CK39" NotToGive(Hand) => "the hand is short of {0}",
    "CK46a" TaxInOrder => "the Bishop robs each player there, in turn order",
    "CK46c" NoRivalKnight => "it needs a rival who has a knight",
    "CK46e" NoIntrigue => "it needs a rival's knight on one of your roads",
    "CK46g" NothingToSpy => "it needs a rival who holds a progress card",
    "CK46g" NotToSeize => "that card is not among those shown",
    "CK51" TooStrong => "the new knight may be no stronger than the one removed",
    "CK53" NotOpen => "only a road or ship with a loose end can be removed",
    "CK54" KnightNeedsRoad => "a knight would be left with no road or ship",
    "CK55" AnotherSide => "the free piece must go on another side",
    "CK61" KnightOnWater => "a new knight needs land",
    "CK62" KnightNeedsShip => "a knight would be left with no road or ship",
    "CK65" SamePiece => "a road is replaced by a road, and a ship by a ship",
    "CK66" MerchantOnGold => "the merchant cannot stand on gold",
    "CK69" OnlyMustering => "knights do not act and cards are not played in the special building phase",
    "B18" OutcomeMissing => "what chance decided is missing",
    "B18" OutcomeUnwanted => "chance has no say in that move",
    "B18" ImpossibleDice => "each die shows 1 to 6",
    "B59" DiceCardDrawn => "that card has already left the dice deck",
    "B31" ImpossibleTheft(Resource) => "the victim holds no {0}",
    "B37" ImpossibleCard => "that card cannot come next from the deck",
    "G18" ImpossibleChit => "the bag does not hold that number",
    "N22" ImpossibleOrder => "the acting order must name each seat once",
    "CK21" LevelNeedsFreeCity => "levels 4 and 5 need a city of yours without a metropolis",
    "B57" RecordFull => "this game is as long as a record can be, so it takes no more moves",
    "V8" OffStart => "starting buildings go on a starting island",
    "V30" StartInFog => "a starting building may not touch the fog",
    "V24" FigureInFog => "neither robber nor pirate may enter the fog",
    "V29" FogFirst => "the fog must be lifted first",
    "V25" FogNotReached => "no road or ship has just reached fog there",
    "V26" ImpossibleFind => "that cannot come next from the fog's stacks",
    "V44" BankOnly => "in this game, players trade only with the bank",
}

/// Fills in `{0}`, `{0:#}` and `{1}` by hand. A format call for each of so many variants adds to the download.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.template().split(['{', '}']).try_for_each(|part| match part {
            "0" | "1" => write!(f, "{}", self.field(part == "1")),
            "0:#" => write!(f, "{:#}", self.field(false)),
            text => f.write_str(text),
        })
    }
}

impl std::error::Error for Refusal {}

impl Refusal {
    pub(crate) fn cost(piece: Piece, missing: Hand) -> Self {
        match piece {
            Piece::Road => Self::RoadCost(missing),
            Piece::Ship => Self::ShipCost(missing),
            Piece::Settlement => Self::SettlementCost(missing),
            Piece::City => Self::CityCost(missing),
        }
    }
}

/// The answer to "may I?".
pub type Allowed = Result<(), Refusal>;

/// Refuses unless `condition` holds.
pub(crate) fn require(condition: bool, refusal: Refusal) -> Allowed {
    if condition { Ok(()) } else { Err(refusal) }
}
