//! The bank, the decks and the costs.

use skerry_engine::knights::{Knight, Track, WALL_COST};
use skerry_engine::{DevCard, Hand, Resource};

use super::{RowCard, open_row};
use crate::moment::Moment;
use crate::pictures::back_of;
use crate::show::atoms::stat;
use crate::show::voyage::hidden_terrain;
use crate::show::{Art, Stat};
use crate::t;
use crate::words::{hand_words, piece_name, track_name};

#[derive(Clone, Debug, PartialEq)]
pub struct Supplies {
    pub label: String,
    pub bank: Vec<(Resource, u8)>,
    pub for_sale: Option<u32>,
    pub row: Vec<RowCard>,
    pub bag: Vec<u8>,
    /// The terrain that the fog still hides, and its numbers.
    pub fog: Option<(String, Vec<u8>)>,
    pub costs: Vec<Cost>,
    pub decks: Vec<Stat>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cost {
    pub art: Art,
    pub name: String,
    pub cards: Hand,
}

impl Supplies {
    pub fn of(now: &Moment<'_>) -> Self {
        let (public, rules, bank) = (now.public, now.public.rules(), now.public.bank());
        let for_sale = rules.has_development_cards().then(|| u32::from(public.cards_for_sale()));
        let pieces = now.pieces_in_play().map(|piece| Cost {
            art: Art::Piece(piece, now.player()),
            name: piece_name(piece),
            cards: piece.cost(),
        });
        let others = [
            (rules.has_development_cards(), "development-back", "tool-card-short", DevCard::COST),
            (rules.has_knights(), "defence", "recruit-or-promote", Knight::COST),
            (rules.has_knights(), "defence", "order-activate", Knight::UPKEEP),
            (rules.has_knights(), "wall", "tool-wall", WALL_COST),
        ];
        let others = others
            .into_iter()
            .filter(|&(is_in_play, ..)| is_in_play)
            .map(|(_, picture, id, cards)| Cost { art: Art::Picture(picture), name: t!(id), cards });
        let deck =
            |track: Track| stat(Art::Picture(back_of(track)), track_name(track), public.deck_size(track));
        Self {
            label: for_sale
                .map_or_else(|| hand_words(bank), |count| t!("bank-and-deck", cards = bank, count)),
            bank: rules.kinds().iter().map(|&resource| (resource, bank[resource])).collect(),
            for_sale,
            row: open_row(now),
            bag: public.bag().collect(),
            fog: hidden_terrain(public).map(|terrain| (terrain, public.fog_numbers().collect())),
            costs: pieces.chain(others).collect(),
            decks: Track::ALL.into_iter().filter(|_| rules.has_knights()).map(deck).collect(),
        }
    }
}
