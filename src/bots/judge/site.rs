//! What hexes and corners yield, in dots.

use skerry_engine::board::{CornerId, HexId, dots};
use skerry_engine::{Production, View};

/// Dots for each resource.
pub(crate) type Yield = [f32; 5];

/// What one dot is worth, in log odds of winning.
pub(crate) const DOT: f32 = 0.07;

/// Every number card is as good as another.
const CARD_DOTS: f32 = 4.0;
/// About what a chit from the bag is worth.
const BLANK_DOTS: f32 = 2.5;
/// A gold field's card is of any kind, so it counts as this much of each.
const GOLD_SHARE: f32 = 0.26;

pub(crate) fn hex_dots(view: View<'_>, hex: HexId) -> f32 {
    match view.number(hex) {
        None => 0.0,
        Some(_) if view.rules().production == Production::Cards => CARD_DOTS,
        Some(number) => f32::from(dots(number)),
    }
}

pub(crate) fn add_hex(total: &mut Yield, view: View<'_>, hex: HexId, dots: f32) {
    match view.terrain(hex).resource() {
        Some(resource) => total[resource as usize] += dots,
        None => total.iter_mut().for_each(|kind| *kind += GOLD_SHARE * dots),
    }
}

/// What a settlement would yield here, once the blank hexes beside it have their chits.
pub(crate) fn promise(view: View<'_>, corner: CornerId) -> Yield {
    let mut total = Yield::default();
    for &hex in &view.board()[corner].hexes {
        let info = &view.board()[hex];
        let is_blank = info.outer && info.terrain.produces() && view.number(hex).is_none();
        add_hex(&mut total, view, hex, if is_blank { BLANK_DOTS } else { hex_dots(view, hex) });
    }
    total
}

/// A corner's worth in dots to a seat that already yields `owned`: more for what it lacks, and for a harbour.
pub(crate) fn worth(view: View<'_>, corner: CornerId, owned: &Yield) -> f32 {
    const USEFULNESS: Yield = [0.9, 0.9, 0.8, 1.05, 1.05];
    let promise = promise(view, corner);
    let mut worth = 0.0;
    for kind in 0..5 {
        worth += USEFULNESS[kind] * promise[kind] + 0.45 * promise[kind].min(3.0 - owned[kind]).max(0.0);
    }
    for harbour in view.board()[corner].harbours {
        worth += match harbour.resource() {
            Some(kind) => 0.22 * (owned[kind as usize] + promise[kind as usize]),
            None => 0.07 * owned.iter().sum::<f32>(),
        };
    }
    worth
}
