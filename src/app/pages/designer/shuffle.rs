//! Generating and shuffling, and what a shuffle must meet.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use skerry_design::{Constraints, Design, Edit, Parts};
use skerry_engine::board::Terrain;
use skerry_engine::{Layout, Numbering, Preset};
use skerry_screen::t;

use super::handle::{BenchHandle, new_seed};
use super::workbench::Workbench;
use crate::ui::{Icon, Segments, Stepper, Switch};

/// The cap that is offered first. The best corners in the box have 13 dots.
const USUAL_CAP: u8 = 12;

fn layout_of(design: &Design) -> Option<Layout> {
    design.recipe().filter(|_| design.map().is_none()).map(|recipe| recipe.layout)
}

fn constrain(bench: BenchHandle, change: &dyn Fn(&mut Constraints)) {
    bench.change(|bench| {
        let mut changed = bench.constraints();
        change(&mut changed);
        bench.constrain(changed);
    });
}

fn switch(
    bench: BenchHandle,
    label: String,
    flag: fn(&mut Constraints) -> &mut bool,
) -> impl IntoView + use<> {
    let is_on = bench.memo(move |bench| *flag(&mut bench.constraints()));
    view! { <Switch label is_on on_change=move |is_on| constrain(bench, &|all| *flag(all) = is_on) /> }
}

#[component]
fn Conditions(bench: BenchHandle) -> impl IntoView {
    let constraints = bench.memo(Workbench::constraints);
    let constrain = move |change: &dyn Fn(&mut Constraints)| constrain(bench, change);
    let switch = move |label, flag| switch(bench, label, flag);
    let has_dots = Memo::new(move |_| !bench.design.read().has_crucible_tokens());
    let has_desert = Memo::new(move |_| {
        bench.design.read().board().hexes.iter().any(|hex| hex.terrain == Terrain::Desert)
    });
    let has_cap = Memo::new(move |_| constraints.get().max_dots.is_some());
    view! {
        <h2>{t!("designer-a-shuffle-must-also")}</h2>
        {switch(t!("designer-no-equal-neighbours"), |all| &mut all.equals_apart)}
        {switch(t!("designer-no-terrain-clusters"), |all| &mut all.terrain_apart)}
        <Show when=move || has_desert.get()>{switch(t!("designer-the-desert-in-the-middle"), |all| &mut all.desert_middle)}</Show>
        <Show when=move || has_dots.get()>
            {switch(t!("designer-no-red-neighbours"), |all| &mut all.reds_apart)}
            <Switch label=t!("designer-dot-cap") is_on=has_cap on_change=move |is_on: bool| constrain(&|all| all.max_dots = is_on.then_some(USUAL_CAP)) />
            <Show when=move || has_cap.get()>
                <Stepper
                    label=t!("designer-most-dots")
                    note=t!("designer-at-any-one-corner")
                    least=5
                    most=15u8
                    value=Signal::derive(move || constraints.get().max_dots.unwrap_or(USUAL_CAP))
                    on_change=move |cap| constrain(&|all| all.max_dots = Some(cap))
                />
            </Show>
            <Show when=move || bench.design.read().chart().is_none()>
                <Segments
                    label=t!("designer-numbers")
                    options=vec![(Numbering::Spiral, t!("designer-spiral-numbers")), (Numbering::Random, t!("designer-random-numbers"))]
                    value=move || constraints.get().numbering
                    on_change=move |numbering| constrain(&|all| all.numbering = numbering)
                />
            </Show>
        </Show>
    }
}

#[component]
pub fn ShufflePanel(bench: BenchHandle) -> impl IntoView {
    let shuffle = move |parts: Parts| bench.change(|bench| bench.shuffle(parts, new_seed()));
    let part = move |(parts, name, label): (Parts, String, String)| {
        view! { <button type="button" class="button" aria-label=label on:click=move |_| shuffle(parts)>{name}</button> }
    };
    let seed = Memo::new(move |_| bench.design.read().recipe().map(|recipe| recipe.seed.clone()));
    let is_printed = bench.memo(Workbench::is_printed);
    let typed = RwSignal::new(String::new());
    Effect::new(move || typed.set(seed.get().unwrap_or_default()));
    let use_seed = move |event: SubmitEvent| {
        event.prevent_default();
        let seed = typed.get_untracked();
        bench.start_afresh(|bench| bench.use_seed(seed));
    };
    let generate = move |layout: Option<Layout>| {
        let seed = seed.get_untracked().unwrap_or_else(new_seed);
        bench.start_afresh(|bench| bench.generate(layout.unwrap_or(Layout::Variable), seed));
    };
    let set_tokens = move |is_crucible: bool| {
        if is_crucible != bench.design.read_untracked().has_crucible_tokens() {
            let has_knights = bench.design.read_untracked().rules().preset == Preset::Knights;
            bench.change(|bench| {
                bench.edit(Edit::Preset(if is_crucible { Preset::Crucible } else { Preset::Advanced }));
                if has_knights {
                    bench.edit(Edit::Preset(Preset::Knights));
                }
            });
        }
    };
    view! {
        <div class="button-row shuffles">
            <button type="button" class="button primary" aria-label=t!("designer-shuffle-all") on:click=move |_| shuffle(Parts::ALL)><Icon name="shuffle" />{t!("ui-all")}</button>
            {[(Parts::TERRAIN, t!("designer-terrain"), t!("designer-shuffle-terrain")), (Parts::NUMBERS, t!("designer-numbers"), t!("designer-shuffle-numbers")), (Parts::HARBOURS, t!("designer-harbours"), t!("designer-shuffle-harbours"))].map(part).collect_view()}
        </div>
        <Show when=move || seed.read().is_none()>
            <p class="quiet">{t!("designer-shuffle-note")}</p>
        </Show>
        <Show when=move || !is_printed.get()>{switch(bench, t!("designer-the-best-balance"), |all| &mut all.balanced)}</Show>
        <form class="rename" on:submit=use_seed>
            <input type="text" aria-label=t!("designer-seed") placeholder=t!("designer-seed-any-text") autocomplete="off" autocapitalize="off" prop:value=typed on:input=move |event| typed.set(event_target_value(&event)) />
            <button type="submit" class="button">{t!("designer-use-seed")}</button>
        </form>
        <Segments
            label=t!("designer-layout")
            options=vec![(Some(Layout::Beginner), t!("ui-beginner")), (Some(Layout::Variable), t!("designer-shuffled")), (Some(Layout::Greater), t!("designer-greater"))]
            value=move || layout_of(&bench.design.read())
            on_change=generate
        />
        <super::scenario::Gallery bench />
        <super::game::SeatCount bench />
        <Segments
            label=t!("designer-tokens")
            options=vec![(false, t!("designer-ordinary-tokens")), (true, t!("preset-crucible"))]
            value=move || bench.design.read().has_crucible_tokens()
            on_change=set_tokens
        />
        {move || match is_printed.get() {
            true => view! { <p class="quiet">{t!("designer-beginner-note")}</p> }.into_any(),
            false => view! { <Conditions bench /> }.into_any(),
        }}
    }
}
