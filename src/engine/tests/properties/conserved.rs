//! Property 1: cards, pieces and chits are neither made nor lost.

use skerry_engine::{ByCard, DevCard, Game, Move, Phase, Piece, Resource};

use crate::data::sorted;

pub struct Ledger {
    chits: Vec<u8>,
    played: ByCard<u8>,
}

fn chits(game: &Game) -> Vec<u8> {
    let view = game.view(None);
    sorted(
        view.board().hexes().filter_map(|hex| view.number(hex)).chain(view.bag()).chain(view.fog_numbers()),
    )
}

impl Ledger {
    /// For a game in which no development card has been played.
    pub fn new(game: &Game) -> Self {
        Self { chits: chits(game), played: ByCard::default() }
    }

    pub fn check(&mut self, game: &Game, mv: Move) {
        let table = game.view(None);
        let (rules, seats) = (table.rules(), table.order());
        let bribes =
            if let Phase::Bidding(auction) = table.phase() { auction.bribes } else { Default::default() };
        let hands = seats.iter().map(|&seat| game.view(Some(seat)).hand(seat).unwrap());
        let heaps: Vec<_> = hands.chain(bribes).chain([table.bank()]).collect();
        for resource in Resource::ALL {
            let total: u32 = heaps.iter().map(|heap| u32::from(heap[resource])).sum();
            let [few, many] = match resource.is_commodity() {
                false => [19, 24],
                true if rules.has_knights() => [12, 18],
                true => [0, 0],
            };
            assert_eq!(total, if seats.len() < 5 { few } else { many }, "{resource}");
        }

        mv.action.card_played().into_iter().for_each(|card| self.played[card] += 1);
        let mut unseen = 0;
        for card in DevCard::ALL {
            let held: u8 = seats.iter().map(|&seat| game.view(Some(seat)).cards(seat).unwrap()[card]).sum();
            let in_row = table.row().filter(|&other| other == card).count() as u8;
            unseen += rules.full_deck()[card]
                .checked_sub(held + in_row + self.played[card])
                .expect("no extra card");
        }
        assert_eq!(usize::from(table.cards_for_sale()), usize::from(unseen) + table.row().count());
        assert_eq!(
            seats.iter().map(|&seat| table.knights_played(seat)).sum::<u8>(),
            self.played[DevCard::Knight]
        );

        for (&seat, piece) in seats.iter().flat_map(|seat| Piece::ALL.map(|piece| (seat, piece))) {
            let on_board = table.pieces(seat).filter(|placed| placed.piece() == piece).count() as u8;
            // A ruin is a settlement that takes no settlement's piece (CK34).
            let ruins =
                (table.ruins() & table.buildings(seat)).len() as u8 * u8::from(piece == Piece::Settlement);
            assert_eq!(on_board - ruins + table.in_stock(seat, piece), rules.supply(piece), "{seat} {piece}");
        }
        assert_eq!(chits(game), self.chits);
    }
}
