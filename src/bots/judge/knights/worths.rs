//! What things are worth in Cities & Knights. Those that pay over time are for a whole game.

use skerry_engine::knights::Progress;

/// Their sum is scaled by this, which fits the chances to how games end.
pub(crate) const CONFIDENCE: f32 = 0.75;

pub(crate) const POINT: f32 = 0.55;
/// For the square of the points scored within six of the target.
pub(crate) const HOME_STRETCH: f32 = 0.019;
/// What comes off a point that a rival can take.
pub(crate) const MERCHANT_RISK: f32 = 0.21;
pub(crate) const ROUTE_RISK: f32 = 0.43;
/// Being one piece short of Longest Road.
pub(crate) const ROUTE_RACE: f32 = 0.16;

/// A dot of wood or brick, of wool, of wheat or ore, and of a commodity.
pub(crate) const ROAD_DOT: f32 = 0.043;
pub(crate) const WOOL_DOT: f32 = 0.044;
pub(crate) const CITY_DOT: f32 = 0.074;
pub(crate) const WARE_DOT: f32 = 0.08;
/// Having a steady supply of a resource.
pub(crate) const SUPPLY: f32 = 0.27;
/// A dot's worth of cards saved at the bank.
pub(crate) const BARGAIN: f32 = 0.085;
pub(crate) const BLOCKED_DOT: f32 = 0.02;
/// A dot of a site's appeal.
pub(crate) const ROOM: f32 = 0.029;

pub(crate) const RESOURCE: f32 = 0.053;
pub(crate) const COMMODITY: f32 = 0.032;
/// Being able to pay for a city, and for a settlement.
pub(crate) const CITY_READY: f32 = 0.35;
pub(crate) const SITE_READY: f32 = 0.21;
/// A card in a hand that will be over the limit.
pub(crate) const EXPOSED_CARD: f32 = 0.021;
pub(crate) const WALL: f32 = 0.083;

/// One more face of the red die that draws from each deck.
pub(crate) const SCIENCE_DRAW: f32 = 0.16;
pub(crate) const TRADE_DRAW: f32 = 0.21;
pub(crate) const POLITICS_DRAW: f32 = 0.12;
/// A dot of the numbers that pay nothing.
pub(crate) const AQUEDUCT_DOT: f32 = 0.11;
pub(crate) const GUILD: f32 = 0.033;
pub(crate) const FORTRESS: f32 = 0.08;
/// The share of a level's worth that its commodities have while still in hand.
pub(crate) const SAVED: f32 = 0.22;
/// Having all but won a metropolis, and all but lost one.
pub(crate) const RACE: f32 = 1.0;
pub(crate) const RACE_RISK: f32 = 0.56;

/// A unit of knights' strength, beyond the next attack.
pub(crate) const ARMY: f32 = 0.078;
/// A dot from which a knight could chase the robber.
pub(crate) const GUARDED_DOT: f32 = 0.0025;
/// The share of its idle knights that a seat activates in time if it gets a turn, and more for each roll to come.
pub(crate) const WAKING: f32 = 0.15;
pub(crate) const WAKING_PER_ROLL: f32 = 0.035;
/// Losing a city, besides its point, and more for the only one.
pub(crate) const PILLAGE: f32 = 1.1;
pub(crate) const LAST_CITY: f32 = 0.45;
pub(crate) const DEFENDER: f32 = 0.42;
/// A unit of [`keeping`].
pub(crate) const KEEPING: f32 = 0.013;

/// What a progress card is worth unplayed. It is played once it gains more than that.
pub(crate) fn keeping(card: Progress) -> f32 {
    use Progress::*;
    f32::from(match card {
        Alchemist | Merchant => 18u8,
        Irrigation | Mining | Medicine | ResourceMonopoly | MasterMerchant | Deserter => 14,
        Inventor | Roads | Wedding | TradeMonopoly => 11,
        Crane | Bishop | Spy => 8,
        Smith | Warlord => 7,
        Engineer | Harbour | Fleet | Diplomat | Saboteur => 5,
        Intrigue | Printer | Constitution => 2,
    })
}
