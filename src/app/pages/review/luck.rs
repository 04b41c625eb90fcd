//! What the dice did, against what they do on average.

use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_review::{Fortune, NoDice, RollCount};
use skerry_screen::t;

use super::past::Past;
use super::plot::Plot;
use skerry_screen::words::tenths;

use crate::ui::{Mark, ticks};

fn verdict(name: &str, fortune: Fortune) -> String {
    let surplus = fortune.surplus_tenths();
    let id = match ((surplus.abs() + 5) / 10, fortune.one_in) {
        (0, _) => "review-as-expected",
        (_, ..=2) if surplus > 0 => "review-more",
        (_, ..=2) => "review-fewer",
        _ if surplus > 0 => "review-lucky",
        _ => "review-unlucky",
    };
    t!(id, name, count = (surplus.abs() + 5) / 10, rarity = fortune.one_in)
}

pub fn luck(past: &Past) -> AnyView {
    let luck = match skerry_review::luck(&past.timeline) {
        Ok(luck) => luck,
        Err(why) => {
            let id = if why == NoDice::Steady { "review-no-luck-steady" } else { "review-no-luck-cards" };
            return view! { <h2>{t!("review-luck")}</h2><p>{t!(id)}</p> }.into_any();
        }
    };
    let line = |&seat: &Seat| {
        let fortune = luck.seats[seat];
        view! {
            <li data-luck=seat.word()>
                <Mark seat />
                <span class="setting-text">
                    {verdict(&past.names.get(seat), fortune)}
                    <small>{t!("review-received", count = fortune.received, expected = tenths(fortune.expected_tenths as i32))}</small>
                </span>
            </li>
        }
    };
    let rolled = luck.by_roll.iter().map(|running| (running.position, running.surplus_tenths));
    let samples: Vec<_> = [(0, Default::default())].into_iter().chain(rolled).collect();
    let all = || samples.iter().flat_map(|(_, surplus)| surplus.values().copied());
    let ticks = ticks(all().min().unwrap_or(0), all().max().unwrap_or(0), 10);
    let write = |surplus: i32| format!("{}{}", if surplus > 0 { "+" } else { "" }, tenths(surplus));
    view! {
        <h2>{t!("review-luck")}</h2>
        <ul class="fortunes">{past.seats.iter().map(line).collect_view()}</ul>
        {Plot { title: t!("review-cards-above-or-below"), samples, ticks, write, is_stepped: false, pins: Vec::new() }.draw(past)}
    }.into_any()
}

pub fn rolls(past: &Past) -> AnyView {
    let Ok(rolls) = skerry_review::rolls(&past.timeline) else { return ().into_any() };
    let most = rolls.iter().map(|roll| roll.expected_tenths.max(10 * roll.count)).max().unwrap_or(0).max(10);
    let y = |tenths: u32| 126.0 - 110.0 * f64::from(tenths) / f64::from(most);
    let bar = |RollCount { total, count, expected_tenths }: RollCount| {
        let (top, average) = (y(10 * count), y(expected_tenths));
        // The count sits on its bar, unless the average's line is in the way.
        let label = if (0.0..17.0).contains(&(top - average)) { average } else { top };
        view! {
            <g transform=format!("translate({} 0)", 30 * i32::from(total) - 40)>
                <rect class="roll" x="-10" width="20" y=top height=126.0 - top rx="3" />
                <line class="average" x1="-13" x2="13" y1=average y2=average />
                <text y=label - 5.0>{count}</text>
                <text class="total" y="143">{total}</text>
            </g>
        }
    };
    let row = |roll: RollCount| view! { <tr><th scope="row">{roll.total}</th><td>{roll.count}</td><td>{tenths(roll.expected_tenths as i32)}</td></tr> };
    view! {
        <h2>{t!("ui-rolls")}</h2>
        <svg class="plot" viewBox="0 0 340 148" aria-hidden="true">{rolls.map(bar).collect_view()}</svg>
        <p class="quiet">{t!("review-rolls-note")}</p>
        <div class="unseen">
            <table aria-label=t!("ui-rolls")>
                <thead><tr><th scope="col">{t!("review-total")}</th><th scope="col">{t!("review-rolled")}</th><th scope="col">{t!("review-expected")}</th></tr></thead>
                <tbody>{rolls.map(row).collect_view()}</tbody>
            </table>
        </div>
    }.into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn luck_is_told_in_one_sentence() {
        let told = |received, expected_tenths, one_in| {
            verdict("Blue", Fortune { received, expected_tenths, one_in })
        };
        assert_eq!(told(60, 512, 8), "Blue got 9 more cards than expected: 1\u{a0}game in 8 is that lucky.");
        assert_eq!(told(50, 512, 2), "Blue got 1 fewer card than expected, which is ordinary.");
        assert_eq!(told(51, 512, 2), "Blue got as many cards as expected.");
    }
}
