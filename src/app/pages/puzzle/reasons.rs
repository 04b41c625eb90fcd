//! What speaks for and against a move of a puzzle, from the facts that it is measured by.

use skerry_engine::board::{CornerId, HexId};
use skerry_engine::{Action, Placed, Seat, View};
use skerry_puzzle::opening::Site;
use skerry_puzzle::robbery::{blocked, threats};
use skerry_screen::t;
use skerry_screen::words::{Names, in_a_row, listed, resource_name};

fn of_site(view: View<'_>, seat: Seat, corner: CornerId) -> String {
    let site = Site::at(view, seat, corner);
    let (new, lacking) =
        (listed(site.new_kinds().map(resource_name)), listed(site.lacking().map(resource_name)));
    let harbour = site.harbour.map(|harbour| match harbour.resource() {
        Some(resource) => t!("puzzle-harbour", resource, count = site.dots[resource] + site.had[resource]),
        None => t!("puzzle-any-harbour"),
    });
    let kinds = [
        if new.is_empty() { t!("puzzle-nothing-new") } else { t!("puzzle-new-kinds", kinds = new) },
        if lacking.is_empty() { t!("puzzle-all-five") } else { t!("puzzle-lacking", kinds = lacking) },
    ];
    in_a_row([t!("puzzle-dots", count = site.dots.total())].into_iter().chain(kinds).chain(harbour))
}

fn of_robbery(view: View<'_>, names: &Names, thief: Seat, hex: HexId, victim: Option<Seat>) -> String {
    let (blocked, order) = (blocked(view, hex), view.order());
    let rivals = order.iter().filter(|&&seat| seat != thief && blocked[seat] > 0);
    let losses = listed(rivals.map(|&seat| t!("puzzle-loss", name = names.get(seat), count = blocked[seat])));
    in_a_row([
        if losses.is_empty() { t!("puzzle-blocks-nobody") } else { t!("puzzle-blocks", losses) },
        if blocked[thief] > 0 { t!("puzzle-blocks-you", count = blocked[thief]) } else { String::new() },
        if victim.is_none() { t!("puzzle-no-theft") } else { String::new() },
    ])
}

/// What to know before weighing any move of this kind.
pub fn background(view: View<'_>, names: &Names, seat: Seat, best: Action) -> String {
    let threats = threats(view, seat);
    let danger = view
        .order()
        .iter()
        .copied()
        .max_by_key(|&rival| threats[rival])
        .filter(|_| matches!(best, Action::Robber { .. }))
        .map(|rival| {
            t!(
                "puzzle-danger",
                name = names.get(rival),
                count = view.score(rival).total,
                dots = view.rates(rival).total()
            )
        });
    in_a_row(danger.into_iter().chain([t!("puzzle-rings-key")]))
}

pub fn reason(view: View<'_>, names: &Names, seat: Seat, action: Action) -> String {
    match action {
        Action::Build(Placed::Settlement(corner)) => of_site(view, seat, corner),
        Action::Robber { hex, victim } => of_robbery(view, names, seat, hex, victim),
        _ => String::new(),
    }
}
