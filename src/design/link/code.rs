//! The code of an edited board: a version, a length, the design's bits and a checksum.

use skerry_engine::board::{BoardDraft, Harbour, HarbourDraft, Hex, HexDraft, PrintedDraft, Terrain};
use skerry_engine::{RulesDraft, Seat, Seed};

use super::bits::{Reader, Writer, width_of};
use super::{LinkError, chart, keys};
use crate::Design;
use crate::by_hand::sides_at;

const VERSION: char = '1';
/// The characters before the bits, and after them. Later versions keep both ends as they are.
const HEAD: usize = 3;
const TAIL: usize = 8;

/// Hexadecimal, so that a link never ends in a character that a chat app would leave out of it.
fn checksum(text: &str) -> String {
    Seed::from_text(text).to_string().chars().take(TAIL).collect()
}

pub(super) fn write(design: &Design) -> String {
    let (mut length, mut bits) = (Writer::default(), Writer::default());
    pack(design, &mut bits);
    let body = bits.text();
    length.bits(body.len(), 12);
    let code = format!("{VERSION}{}{body}", length.text());
    let sum = checksum(&code);
    code + &sum
}

pub(super) fn read(code: &str) -> Result<Design, LinkError> {
    if !code.is_ascii() {
        return Err(LinkError::Altered);
    }
    let length =
        Reader::new(code.get(1..HEAD).ok_or(LinkError::CutOff)?).bits(12).ok_or(LinkError::Altered)?;
    let (summed, sum) = code.split_at(code.len().saturating_sub(TAIL));
    if code.len() < HEAD + length + TAIL {
        return Err(LinkError::CutOff);
    }
    if checksum(summed) != sum {
        return Err(LinkError::Altered);
    }
    if !code.starts_with(VERSION) {
        return Err(LinkError::Newer);
    }
    let mut bits = Reader::new(&summed[HEAD..]);
    // The checksum holds, so what cannot be read was written by a version that knows more.
    unpack(&mut bits).filter(|_| bits.is_spent()).ok_or(LinkError::Newer)
}

fn pack(design: &Design, out: &mut Writer) {
    Seat::ALL.iter().for_each(|seat| out.flag(design.seats.contains(seat)));
    let mut rules = design.rules.clone();
    let keys = keys::of_rules(&mut rules);
    let used = keys.iter().rposition(|(_, value)| !value.text().is_empty()).map_or(0, |last| last + 1);
    out.number(used);
    keys[..used].iter().for_each(|(_, value)| value.pack(out));

    let BoardDraft { hexes, harbours, pieces } = &design.board;
    out.number(hexes.len());
    let mut next = Hex::new(0, 0);
    for hex in hexes {
        out.flag(hex.at != next);
        if hex.at != next {
            out.signed(hex.at.q - next.q);
            out.signed(hex.at.r - next.r);
        }
        next = Hex::new(hex.at.q + 1, hex.at.r);
        out.bits(hex.terrain as usize, 3);
        if hex.terrain.produces() {
            out.bits(hex.number.unwrap_or(0).into(), 4);
        }
        if hex.terrain != Terrain::Sea {
            out.flag(hex.outer);
        }
    }
    let (sides, corners) =
        (hexes.iter().flat_map(|hex| hex.at.sides()), hexes.iter().flat_map(|hex| hex.at.corners()));
    let width = width_of(6 * hexes.len());
    out.number(harbours.len());
    for harbour in harbours {
        out.bits(sides.clone().position(|side| side == harbour.at).unwrap_or(0), width);
        out.bits(harbour.trade as usize, 3);
    }
    out.number(pieces.len());
    for piece in pieces {
        out.bits(corners.clone().position(|corner| corner == piece.settlement).unwrap_or(0), width);
        out.bits(sides_at(piece.settlement).iter().position(|&side| side == piece.road).unwrap_or(0), 2);
        out.bits(piece.seat as usize, 3);
        out.flag(piece.starred);
    }
    design.chart().into_iter().for_each(|it| chart::pack(it, hexes, out));
}

fn unpack(bits: &mut Reader) -> Option<Design> {
    let mut seats = Vec::new();
    for seat in Seat::ALL {
        seats.extend(bits.flag()?.then_some(seat));
    }
    let mut rules = RulesDraft::default();
    for (_, value) in keys::of_rules(&mut rules).get_mut(..bits.number()?)? {
        value.unpack(bits)?;
    }

    let mut board = BoardDraft::default();
    let mut at = Hex::new(0, 0);
    for _ in 0..bits.number()? {
        if bits.flag()? {
            at = Hex::new(at.q.checked_add(bits.signed()?)?, at.r.checked_add(bits.signed()?)?);
        }
        if at.q.unsigned_abs().max(at.r.unsigned_abs()) > 99
            || board.hexes.last().is_some_and(|last| last.at >= at)
        {
            return None;
        }
        let terrain = *Terrain::ALL.get(bits.bits(3)?)?;
        let number = if terrain.produces() { bits.bits(4)? as u8 } else { 0 };
        let outer = terrain != Terrain::Sea && bits.flag()?;
        board.hexes.push(HexDraft { at, terrain, number: (number > 0).then_some(number), outer });
        at.q += 1;
    }
    let sides: Vec<_> = board.hexes.iter().flat_map(|hex| hex.at.sides()).collect();
    for _ in 0..bits.number()? {
        board
            .harbours
            .push(HarbourDraft { at: bits.one_of(&sides)?, trade: *Harbour::ALL.get(bits.bits(3)?)? });
    }
    let corners: Vec<_> = board.hexes.iter().flat_map(|hex| hex.at.corners()).collect();
    for _ in 0..bits.number()? {
        let settlement = bits.one_of(&corners)?;
        let (road, seat) = (bits.one_of(&sides_at(settlement))?, bits.one_of(&Seat::ALL)?);
        board.pieces.push(PrintedDraft { seat, settlement, road, starred: bits.flag()? });
    }
    if !bits.is_spent() {
        rules.chart = Some(chart::unpack(&board.hexes, bits)?);
    }
    Design::of(board, rules, seats).ok()
}
