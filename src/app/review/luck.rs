//! What the dice did, against what they do on average.

use skerry_engine::Seat;
use skerry_review::{Fortune, NoDice, RollCount};

use super::Past;
use super::plot::{Plot, ticks};
use crate::html::*;
use crate::ui::Mark;
use crate::words::Tenths;

fn tenths(count: impl Into<f64>) -> String {
    Tenths(count.into() / 10.0).to_string()
}

fn verdict(name: &str, fortune: Fortune) -> String {
    let surplus = fortune.surplus_tenths();
    let (way, luck) = if surplus > 0 { ("more", "lucky") } else { ("fewer", "unlucky") };
    let got = match (surplus.abs() + 5) / 10 {
        0 => return format!("{name} got as many cards as expected."),
        1 => format!("{name} got 1 {way} card than expected"),
        count => format!("{name} got {count} {way} cards than expected"),
    };
    match fortune.one_in {
        ..=2 => format!("{got}, which is ordinary."),
        rarity => format!("{got}: 1\u{a0}game in {rarity} is that {luck}."),
    }
}

pub fn luck(past: &Past) -> Html {
    let luck = match skerry_review::luck(&past.timeline) {
        Ok(luck) => luck,
        Err(why) => {
            let how = if why == NoDice::Steady {
                "every building earns its average"
            } else {
                "the players choose the numbers"
            };
            return html! { <h2>"Luck"</h2><p>"This game has no dice, so production holds no luck: "{how}"."</p> };
        }
    };
    let line = |&seat: &Seat| {
        let fortune = luck.seats[seat];
        html! {
            <li data-luck=seat.word()>
                <Mark seat />
                <span class="setting-text">
                    {verdict(&past.names.get(seat), fortune)}
                    <small>{fortune.received}" from the dice, against "{tenths(fortune.expected_tenths)}" on average."</small>
                </span>
            </li>
        }
    };
    let rolled = luck.by_roll.iter().map(|running| (running.position, running.surplus_tenths));
    let samples: Vec<_> = [(0, Default::default())].into_iter().chain(rolled).collect();
    let all = || samples.iter().flat_map(|(_, surplus)| surplus.values().copied());
    let ticks = ticks(all().min().unwrap_or(0), all().max().unwrap_or(0), 10);
    let write = |surplus: i32| format!("{}{}", if surplus > 0 { "+" } else { "" }, tenths(surplus));
    html! {
        <h2>"Luck"</h2>
        <ul class="fortunes">{past.seats.iter().map(line).collect_html()}</ul>
        {Plot { title: "Cards above or below average", samples, ticks, write, is_stepped: false, rings: Vec::new() }.draw(past)}
    }
}

pub fn rolls(past: &Past) -> Html {
    let Ok(rolls) = skerry_review::rolls(&past.timeline) else { return Html::nothing() };
    let most = rolls.iter().map(|roll| roll.expected_tenths.max(10 * roll.count)).max().unwrap_or(0).max(10);
    let y = |tenths: u32| 126.0 - 110.0 * f64::from(tenths) / f64::from(most);
    let bar = |RollCount { total, count, expected_tenths }: RollCount| {
        let (top, average) = (y(10 * count), y(expected_tenths));
        // The count sits on its bar, unless the average's line is in the way.
        let label = if (0.0..17.0).contains(&(top - average)) { average } else { top };
        html! {
            <g transform=format!("translate({} 0)", 30 * i32::from(total) - 40)>
                <rect class="roll" x="-10" width="20" y=top height=126.0 - top rx="3" />
                <line class="average" x1="-13" x2="13" y1=average y2=average />
                <text y=label - 5.0>{count}</text>
                <text class="total" y="143">{total}</text>
            </g>
        }
    };
    let row = |roll: RollCount| html! { <tr><th scope="row">{roll.total}</th><td>{roll.count}</td><td>{tenths(roll.expected_tenths)}</td></tr> };
    html! {
        <h2>"Rolls"</h2>
        <svg class="plot" viewBox="0 0 340 148" aria-hidden="true">{rolls.map(bar).collect_html()}</svg>
        <p class="quiet">"Each bar is how often a total came up, and its line is the average for so many rolls."</p>
        <div class="unseen">
            <table aria-label="Rolls">
                <thead><tr><th scope="col">"Total"</th><th scope="col">"Rolled"</th><th scope="col">"Expected"</th></tr></thead>
                <tbody>{rolls.map(row).collect_html()}</tbody>
            </table>
        </div>
    }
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
