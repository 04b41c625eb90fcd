//! What the charts of several pages share.

use leptos::prelude::*;
use skerry_screen::show::sheets::Rolls;

/// From `low` or just below it to `high` or just above, in about four round steps.
pub fn ticks(low: i32, high: i32, unit: i32) -> Vec<i32> {
    let steps = [1, 2, 5, 10, 20, 50, 100].map(|step| step * unit);
    let step = steps.into_iter().find(|step| high - low <= 5 * step).unwrap_or((high - low) / 4);
    (low.div_euclid(step)..=(high.max(low + 1) + step - 1).div_euclid(step)).map(|nth| nth * step).collect()
}

/// A bar for each total of the dice, with a line at its average.
#[component]
pub fn Histogram(rolls: Rolls) -> impl IntoView {
    let tallest = rolls.bars.iter().map(|&(_, count, usual)| usual.max(count as f64)).fold(1.0, f64::max);
    let bar = |(number, count, usual): (u8, usize, f64)| {
        let style = format!("--count:{:.2};--usual:{:.2}", count as f64 / tallest, usual / tallest);
        view! { <span style=style><small>{count}</small><i></i><b>{number}</b></span> }
    };
    view! { <div class="rolls" role="img" aria-label=rolls.label>{rolls.bars.into_iter().map(bar).collect_view()}</div> }
}

#[cfg(test)]
mod tests {
    use super::ticks;

    #[test]
    fn ticks_are_round_and_hold_the_range() {
        assert_eq!(ticks(0, 10, 1), [0, 2, 4, 6, 8, 10]);
        assert_eq!(ticks(-73, 112, 10), [-100, -50, 0, 50, 100, 150]);
        assert_eq!(ticks(0, 0, 10), [0, 10]);
    }
}
