//! Which games are learnt from.

use skerry_engine::{Development, Map, NewGame, Numbering, Preset, Production, Stream, Turns};

use crate::table::usual_game;

/// Any preset, map, seat count and option, and most often those that most people play.
pub fn draw_game(stream: &mut Stream) -> NewGame {
    use Preset::{Advanced, Crucible, Greater, Knights, Simple, Strategy};
    let preset = match stream.below(100) {
        0..76 => Advanced,
        76..91 => Knights,
        91..94 => Simple,
        94..97 => Strategy,
        97..99 => Crucible,
        _ => Greater,
    };
    let is_usual = matches!(preset, Advanced | Knights) && stream.below(100) < 74;
    let seats = if is_usual { 4 } else { stream.pick(&[2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 6]).unwrap_or(4) };
    let mut game = usual_game(preset, if preset == Greater { seats.max(4) } else { seats });
    game.numbering = stream.pick(&Numbering::ALL).unwrap_or(Numbering::Spiral);
    if is_usual {
        return game;
    }
    let map = stream.pick(&Map::ALL).filter(|_| !matches!(preset, Greater | Simple));
    let (rules, mut one_in) = (&mut game.rules, |times| stream.below(times) == 0);
    game.map = map.filter(|_| one_in(if seats == 2 { 8 } else { 2 }) && (preset == Advanced || one_in(2)));
    rules.turns = (seats > 4 && one_in(3)).then_some(Turns::SpecialBuild);
    rules.development = (preset == Strategy && one_in(3)).then_some(Development::OpenRow);
    rules.harbourmaster = one_in(8).then_some(true);
    rules.tournament_start = one_in(12).then_some(true);
    if game.map.is_none() && matches!(preset, Advanced | Crucible) && one_in(5) {
        rules.target = Some(if seats == 2 { 15 } else { 13 });
        rules.hand_limit = (seats == 2).then_some(9);
        rules.friendly_robber = one_in(2).then_some(true);
    }
    if preset == Greater && one_in(3) {
        rules.production = Some(if one_in(2) { Production::Steady } else { Production::Cards });
    } else if matches!(preset, Greater | Crucible) && one_in(8) {
        rules.development = Some(Development::Progress);
    }
    game
}

#[cfg(test)]
mod tests {
    use skerry_engine::Seed;

    use super::*;

    #[test]
    fn every_preset_map_and_seat_count_is_drawn_and_every_draw_is_a_game() {
        let mut stream = Seed::from_text("syllabus").stream(0);
        let games: Vec<NewGame> = (0..1500).map(|_| draw_game(&mut stream)).collect();
        games.iter().for_each(|game| drop(game.record("syllabus").unwrap().scenario().unwrap()));
        assert!(Preset::ALL.iter().all(|&preset| games.iter().any(|game| game.rules.preset == preset)));
        assert!(Map::ALL.iter().all(|&map| games.iter().any(|game| game.map == Some(map))));
        assert!((2..=6).all(|seats| games.iter().any(|game| game.seats == seats)));
    }
}
