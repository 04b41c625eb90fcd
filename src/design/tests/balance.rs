use skerry_design::{Edit, Measure};
use skerry_engine::board::Terrain;

use crate::support::{edited, hex, open};

#[test]
fn the_beginner_board_scores_as_counted_from_its_picture() {
    let balance = open("layout=beginner").balance();
    let yields: Vec<_> = balance.yields.iter().map(|one| (one.hexes, one.dots)).collect();
    assert_eq!(yields, [(4, 13), (3, 12), (4, 10), (4, 13), (3, 10)]);
    let gap = |&(hexes, dots): &(u32, u32)| (dots as f32 - 58.0 * hexes as f32 / 18.0).powi(2);
    assert!((balance.parts[2].score - yields.iter().map(gap).sum::<f32>()).abs() < 0.01);
    assert_eq!(balance.parts[3].score, 0.0);

    let corner = balance.corners.iter().find(|corner| corner.at.to_string() == "0,-1:N").unwrap();
    assert_eq!((balance.corners.len(), corner.dots), (54, 3 + 1 + 5));
    assert_eq!(balance.corners.iter().map(|corner| u32::from(corner.dots)).sum::<u32>(), 6 * 58);
    assert_eq!(balance.corners.iter().map(|corner| corner.heat).max(), Some(100));
    // B68
    let two = open("layout=beginner&seats=2").balance().fairness;
    assert_eq!((two.seats[0].dots, two.seats[1].dots, two.gap), (20, 20, 0));
}

#[test]
fn seats_draft_in_a_snake() {
    let blank = open("seats=2").board().hexes.clone().into_iter().map(|hex| Edit::Number(hex.at, None));
    let numbers =
        [("0,-2", 6), ("1,-2", 5), ("0,2", 4)].map(|(at, number)| Edit::Number(hex(at), Some(number)));
    let edits = [Edit::ClearPieces].into_iter().chain(blank).chain(numbers);
    // 9 dots between the 6 and the 5, then the two corners left on the 6, then one on the 5.
    let fairness = edited("layout=beginner&seats=2", edits).balance().fairness;
    assert_eq!((fairness.seats[0].dots, fairness.seats[1].dots, fairness.gap), (9 + 4, 5 + 5, 3));
}

#[test]
fn random_boards_fill_the_percentiles_evenly() {
    for keys in ["seats=4", "seats=6", "layout=greater&preset=crucible"] {
        let mut quarters = [0; 4];
        for seed in 0..120 {
            quarters[usize::from(
                open(&format!("seed={seed}&numbers=random&{keys}")).balance().percentile / 25,
            )] += 1;
        }
        assert!(quarters.iter().all(|count| (15..=45).contains(count)), "{keys}: {quarters:?}");
    }
}

#[test]
fn only_the_main_island_and_the_measures_that_apply_are_scored() {
    let painted = edited(
        "layout=greater",
        [Edit::Terrain(hex("4,0"), Terrain::Gold), Edit::Number(hex("4,0"), Some(6))],
    );
    assert_eq!(painted.balance().parts, open("layout=greater").balance().parts);
    let measures: Vec<_> = open("preset=crucible").balance().parts.iter().map(|part| part.measure).collect();
    assert_eq!(
        measures,
        [Measure::ResourceSpread, Measure::ResourceClusters, Measure::NumberClusters, Measure::Harbours]
    );
}
