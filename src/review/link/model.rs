//! Foretells a text bit by bit, by mixing what followed the same contexts before.
//!
//! All arithmetic is in integers, so every machine agrees. Any change here or in the primer breaks every link.

/// A chance is a count of 2¹⁶ths.
pub(super) const CHANCE_BITS: u32 = 16;

const PRIMER: &[u8] = include_bytes!("primer.txt");
const CONTEXTS: usize = 9;
const SLOT_BITS: u32 = 18;
/// The kinds of evidence that a context can offer. Each has its own weight.
const KINDS: usize = 6;
/// Odds are logarithms to base 2, in 256ths. These are the longest.
const MOST_ODDS: i32 = 15 * 256;
/// Weights are in 2¹⁶ths.
const FIRST_WEIGHT: i32 = 14_000;
const MOST_WEIGHT: i32 = 1 << 18;
const LEARNING_SHIFT: u32 = 15;

/// How often each bit has followed one context.
#[derive(Clone, Copy, Default)]
struct Slot {
    check: u16,
    counts: [u8; 2],
}

pub(super) struct Model {
    slots: Vec<Slot>,
    weights: [[i32; KINDS]; CONTEXTS],
    /// The last eight bytes.
    recent: u64,
    /// Hashes of this line's seat, verb and the rest, as far as they have come, and of the line before.
    parts: [u32; 3],
    parts_before: [u32; 3],
    part: usize,
    word: u32,
}

impl Model {
    /// A model that has read the primer, and so knows the notation's words.
    pub(super) fn primed() -> Self {
        let mut model = Self {
            slots: vec![Slot::default(); 1 << SLOT_BITS],
            weights: [[FIRST_WEIGHT; KINDS]; CONTEXTS],
            recent: 0,
            parts: [0; 3],
            parts_before: [0; 3],
            part: 0,
            word: 0,
        };
        for &byte in PRIMER {
            model.pass_byte(&mut |place, _| byte >> place & 1 == 1);
        }
        model
    }

    /// Learns one byte, from bit 7 down. `settle` is told each bit's place and chance of being set, and gives it.
    pub(super) fn pass_byte(&mut self, settle: &mut dyn FnMut(u32, u32) -> bool) -> u8 {
        let (contexts, mut known) = (self.contexts(), 1);
        for place in (0..8).rev() {
            known =
                2 * known + u32::from(self.pass_bit(&contexts, known, &mut |chance| settle(place, chance)));
        }
        self.follow(known as u8);
        known as u8
    }

    fn contexts(&self) -> [u32; CONTEXTS] {
        let last = self.recent as u32;
        let ([seat, verb, rest], [seat_before, verb_before, _]) = (self.parts, self.parts_before);
        let (deed, part) = (mix(verb, rest), self.part as u32);
        // Whoever moves, the verbs follow the same habits.
        let line = if self.part == 0 { seat } else { deed };
        [
            last & 0xFF,
            last & 0xFFFF,
            last & 0xFF_FFFF,
            mix(last, (self.recent >> 32) as u32 & 0xFFFF),
            mix(self.word, part),
            mix(line, part),
            mix(mix(seat, deed), part),
            mix(mix(line, verb_before), if self.part == 0 { seat_before } else { part }),
            mix(mix(line, part), if self.part == 0 { seat_before } else { (seat == seat_before).into() }),
        ]
    }

    fn follow(&mut self, byte: u8) {
        self.recent = self.recent << 8 | u64::from(byte);
        self.word = if b" \n\"".contains(&byte) { 0 } else { mix(self.word, byte.into()) };
        match byte {
            b'\n' | b'{' => (self.parts_before, self.parts, self.part) = (self.parts, [0; 3], 0),
            b' ' if self.part < 2 => self.part += 1,
            _ => self.parts[self.part] = mix(self.parts[self.part], byte.into()),
        }
    }

    fn pass_bit(
        &mut self,
        contexts: &[u32; CONTEXTS],
        known: u32,
        settle: &mut dyn FnMut(u32) -> bool,
    ) -> bool {
        let (mut votes, mut sum) = ([(0, 0, 0); CONTEXTS], 0);
        for (index, &context) in contexts.iter().enumerate() {
            let hash = mix(mix(context, index as u32), known);
            let (place, check) = ((hash >> (32 - SLOT_BITS)) as usize, hash as u16);
            if self.slots[place].check != check {
                self.slots[place] = Slot { check, counts: [0; 2] };
            }
            let [clear, set] = self.slots[place].counts.map(u32::from);
            let odds = log2(4 * set + 1) - log2(4 * clear + 1);
            let kind = (clear + set).clamp(1, 4).ilog2() as usize + if clear * set == 0 { 0 } else { 3 };
            sum += (self.weights[index][kind] >> 4) * odds;
            votes[index] = (place, kind, odds);
        }
        let chance = chance_of((sum >> 12).clamp(-MOST_ODDS, MOST_ODDS));
        let bit = settle(chance);
        let error = (i32::from(bit) << CHANCE_BITS) - chance as i32;
        for (weights, (place, kind, odds)) in self.weights.iter_mut().zip(votes) {
            weights[kind] =
                (weights[kind] + ((error * odds) >> LEARNING_SHIFT)).clamp(-MOST_WEIGHT, MOST_WEIGHT);
            let counts = &mut self.slots[place].counts;
            if counts[usize::from(bit)] == u8::MAX {
                *counts = counts.map(|count| count / 2);
            }
            counts[usize::from(bit)] += 1;
        }
        bit
    }
}

fn mix(hash: u32, more: u32) -> u32 {
    let stirred = (hash.rotate_left(13) ^ more).wrapping_add(1).wrapping_mul(0x9E37_79B1);
    stirred ^ stirred >> 15
}

/// In 256ths, along straight lines between the powers of 2.
fn log2(number: u32) -> i32 {
    (256 * number.ilog2() + (number << 8 >> number.ilog2()) - 256) as i32
}

/// The chance that has these odds: neither none nor certain.
fn chance_of(odds: i32) -> u32 {
    let against = (256 + odds.unsigned_abs() % 256) << (odds.unsigned_abs() / 256);
    let lesser = (256 << CHANCE_BITS) / (against + 256);
    if odds < 0 { lesser } else { (1 << CHANCE_BITS) - lesser }
}
