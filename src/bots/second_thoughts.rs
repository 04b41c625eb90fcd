//! A closer look at the best few choices, which were found in one guess at the hidden cards and within one turn.

use skerry_engine::{Role, Seat, View};

use crate::greatest::greatest;
use crate::guess::Guess;
use crate::judge::{UNFINISHED, odds};
use crate::memory::Memory;
use crate::search::{Choice, Effort, Search, Step, scaled};
use crate::world::World;

/// Which choices are looked at again.
#[derive(Clone, Copy)]
struct Field {
    most: usize,
    /// The least share of the best one's odds.
    near: f32,
}

const IN_TURN: Field = Field { most: 5, near: 0.8 };
/// The search has rivals place by habit, which often misjudges what will be left.
const IN_SET_UP: Field = Field { most: 10, near: 0.65 };
/// For a look in other guesses alone, which seldom changes much.
const WITHOUT_FUTURES: Field = Field { most: 4, near: 0.88 };
/// Choices this alike are one plan in two orders.
const ALIKE: f32 = 0.9995;
/// The work for one choice in one guess.
const BUDGET: u32 = 600;
const GUESSES_FOR_A_WIN: u8 = 10;
/// So many futures count for as much as the search itself.
const TRUSTED_FUTURES: f32 = 8.0;
/// How much of what a set-up shows, once it is played out, is believed.
const TRUST_IN_SET_UP: f32 = 0.77;
const MOST_FUTURES: u8 = 96;
/// From this many futures on, a choice that trails by so many standard errors is dropped.
const FIRST_CUT: u8 = 6;
const HOPELESS: f32 = 1.2;

struct Contender {
    choice: Choice,
    /// What each future adds to its chance.
    surprises: Vec<f32>,
}

impl Contender {
    fn estimate(&self, seat: Seat) -> f32 {
        self.choice.chances[seat]
            + self.surprises.iter().sum::<f32>() / (self.surprises.len() as f32 + TRUSTED_FUTURES)
    }

    /// The standard error of its lead over another, which met the same futures.
    fn doubt(&self, others: &[f32]) -> f32 {
        let (leads, count) =
            (self.surprises.iter().zip(others).map(|(own, other)| own - other), others.len() as f32);
        let mean = leads.clone().sum::<f32>() / count;
        leads.map(|lead| (lead - mean) * (lead - mean)).sum::<f32>().sqrt() / count
    }
}

/// The best few, the best first.
fn shortlist(choices: &[Choice], seat: Seat, field: Field) -> Vec<Choice> {
    let mut left: Vec<f32> = choices.iter().map(|choice| odds(choice.chances[seat])).collect();
    let (mut listed, mut least) = (Vec::new(), 0.0f32);
    while let Some(best) = greatest(&mut left.iter().copied()).filter(|&best| left[best] > least) {
        let most = left[best];
        listed.push(choices[best]);
        least = if listed.len() < field.most { least.max(field.near * most) } else { f32::MAX };
        left.iter_mut().filter(|odds| **odds >= ALIKE * most).for_each(|odds| *odds = 0.0);
    }
    listed
}

/// What the other guesses add to a step's chance in the first. The looks are narrow, so only that is taken from them.
fn in_other_guesses(search: &mut Search<'_>, worlds: &[World<'_>], seat: Seat, step: Step) -> f32 {
    let mut chances: Vec<f32> = Vec::new();
    for (number, world) in worlds.iter().enumerate() {
        search.turn_to(world, seat, BUDGET);
        let earlier = worlds[..number].iter().position(|other| other.state == world.state);
        chances.push(earlier.map_or_else(|| search.weigh(world, step, 1).chances[seat], |it| chances[it]));
    }
    chances.iter().sum::<f32>() / chances.len() as f32 - chances[0]
}

/// Marks down the wins that count on a rival's holding the cards that were guessed.
fn doubt_wins(
    search: &mut Search<'_>,
    worlds: &[World<'_>],
    seat: Seat,
    mut choices: Vec<Choice>,
) -> Vec<Choice> {
    for choice in choices.iter_mut().filter(|it| it.chances[seat] > UNFINISHED) {
        let (mut worlds, mut step) = (worlds.to_vec(), choice.step);
        // Left to choose its victim in each guess, a knight would always know whom to rob.
        if let Some(theft) = choice.then.filter(|then| then.victim().is_some()) {
            worlds.iter_mut().for_each(|world| _ = world.play_likeliest(seat.does(step.aim)));
            step = Step::plain(theft);
        }
        let change = if step.can_take_cards() { in_other_guesses(search, &worlds, seat, step) } else { 0.0 };
        // Less than this is only a longer way to the same win.
        if change < UNFINISHED - 1.0 {
            choice.chances[seat] += change;
        }
    }
    choices
}

/// Plays the set-up out after each choice, with rivals who search too, until the work reaches `limit`.
fn contest_set_up(
    search: &mut Search<'_>,
    world: &World<'_>,
    seat: Seat,
    choices: Vec<Choice>,
    limit: u32,
) -> Vec<Choice> {
    let mut contested = Vec::new();
    for mut choice in choices {
        search.turn_to(world, seat, BUDGET);
        let by_habit = search.weigh(world, choice.step, 1).chances[seat];
        let drafted = search.play_set_up(world, seat, choice.step);
        choice.chances[seat] += TRUST_IN_SET_UP * (search.best(&drafted, 0).chances[seat] - by_habit);
        contested.push(choice);
        if search.work() >= limit {
            break;
        }
    }
    contested
}

fn drop_the_hopeless(contenders: &mut Vec<Contender>, seat: Seat) {
    let Some(best) = greatest(&mut contenders.iter().map(|it| it.estimate(seat))) else { return };
    let (most, surprises) = (contenders[best].estimate(seat), contenders[best].surprises.clone());
    contenders.retain(|other| most - other.estimate(seat) <= HOPELESS * other.doubt(&surprises));
}

/// Plays the choices on in one future after another, until one is left or the work reaches `limit`.
fn race<'w>(
    search: &mut Search<'_>,
    world: impl Fn(u8) -> World<'w>,
    seat: Seat,
    choices: Vec<Choice>,
    limit: u32,
) -> Vec<Choice> {
    let mut contenders: Vec<Contender> =
        choices.into_iter().map(|choice| Contender { choice, surprises: Vec::new() }).collect();
    for future in 1..=MOST_FUTURES {
        if search.work() >= limit || contenders.len() < 2 {
            break;
        }
        let world = world(future);
        for it in &mut contenders {
            it.surprises.push(search.surprise(&world, seat, it.choice.step, future));
        }
        if future >= FIRST_CUT {
            drop_the_hopeless(&mut contenders, seat);
        }
    }
    let mended = |contender: &Contender| {
        let mut choice = contender.choice;
        choice.chances[seat] = contender.estimate(seat).clamp(0.0, UNFINISHED);
        choice
    };
    contenders.iter().map(mended).collect()
}

/// The choices that are left, each with the viewer's chance mended by what other guesses and futures show.
pub(crate) fn weigh_again(
    search: &mut Search<'_>,
    view: View<'_>,
    memory: &Memory,
    effort: Effort,
    choices: Vec<Choice>,
) -> Vec<Choice> {
    let Some(seat) = view.viewer().filter(|_| effort.guesses > 1 || effort.foresight > 0) else {
        return choices;
    };
    let (limit, is_set_up) = (scaled(effort.foresight, view), view.role() == Role::Opening);
    let field = match (limit, is_set_up) {
        (0, _) => WITHOUT_FUTURES,
        (_, true) => IN_SET_UP,
        (_, false) => IN_TURN,
    };
    let world = |number| World::new(view, &Guess::new(view, memory, number));
    let worlds = |count: u8| (0..count.max(1)).map(world).collect::<Vec<_>>();
    if choices.iter().any(|choice| choice.chances[seat] > UNFINISHED) {
        return doubt_wins(search, &worlds(GUESSES_FOR_A_WIN), seat, choices);
    }
    let mut listed = shortlist(&choices, seat, field);
    if listed.len() < 2 {
        return choices;
    }
    if is_set_up {
        return contest_set_up(search, &world(0), seat, listed, limit);
    }
    let worlds = worlds(effort.guesses);
    listed.iter_mut().for_each(|it| it.chances[seat] += in_other_guesses(search, &worlds, seat, it.step));
    race(search, world, seat, listed, limit)
}
