//! Prints how often and how quickly each tight choice of constraints is met, and what scoring costs.

use std::time::{Duration, Instant};

use skerry_design::{Design, LinkError};

const SEEDS: u32 = 20;

fn main() -> Result<(), LinkError> {
    for frame in ["layout=variable&seats=4", "layout=variable&seats=6", "layout=greater&seats=6"] {
        for numbering in ["spiral", "random"] {
            for extra in ["", "&equals_apart=true", "&equals_apart=true&desert_middle=true"] {
                print!("{frame} {numbering}{extra}:");
                let mut slowest = Duration::ZERO;
                for cap in [7, 8, 9, 10, 11, 12, 15] {
                    let keys = format!("{frame}&numbers={numbering}{extra}&max_dots={cap}");
                    let is_met = |seed: &u32| {
                        let start = Instant::now();
                        let design = Design::from_link(&format!(
                            "seed={seed}&{keys}&terrain_apart=true&balanced=true"
                        ));
                        slowest = slowest.max(start.elapsed());
                        design.is_ok()
                    };
                    print!(" {cap}:{}", (0..SEEDS).filter(is_met).count());
                }
                println!(" of {SEEDS}, slowest {slowest:.1?}");
            }
        }
        let (design, start) = (Design::from_link(frame)?, Instant::now());
        for _ in 0..SEEDS {
            std::hint::black_box((design.balance(), design.check()));
        }
        println!("{frame}: balance and check {:.1?}", start.elapsed() / SEEDS);
    }
    Ok(())
}
