//! Generating and shuffling, and what a shuffle must meet.

use leptos::ev::SubmitEvent;
use skerry_design::{Constraints, Design, Edit, Parts};
use skerry_engine::board::Terrain;
use skerry_engine::{Layout, Numbering, Preset};

use super::{BenchHandle, new_seed};
use crate::designer::Workbench;
use crate::html::*;
use crate::ui::{Icon, Segments, Stepper, Switch};

/// The cap that is offered first. The best corners in the box have 13 dots.
const USUAL_CAP: u8 = 12;

fn layout_of(design: &Design) -> Option<Layout> {
    design.recipe().map(|recipe| recipe.layout)
}

fn constrain(bench: BenchHandle, change: &dyn Fn(&mut Constraints)) {
    bench.change(|bench| {
        let mut changed = bench.constraints();
        change(&mut changed);
        bench.constrain(changed);
    });
}

fn switch(bench: BenchHandle, label: &'static str, flag: fn(&mut Constraints) -> &mut bool) -> Html {
    let is_on = bench.memo(move |bench| *flag(&mut bench.constraints()));
    html! { <Switch label is_on on_change=move |is_on| constrain(bench, &|all| *flag(all) = is_on) /> }
}

#[component]
fn Conditions(bench: BenchHandle) -> Html {
    let constraints = bench.memo(Workbench::constraints);
    let constrain = move |change: &dyn Fn(&mut Constraints)| constrain(bench, change);
    let switch = move |label, flag| switch(bench, label, flag);
    let has_dots = memo(move || !bench.design.read().has_crucible_tokens());
    let has_desert =
        memo(move || bench.design.read().board().hexes.iter().any(|hex| hex.terrain == Terrain::Desert));
    let has_cap = memo(move || constraints.get().max_dots.is_some());
    html! {
        <h2>"A shuffle must also have"</h2>
        {switch("No equal neighbours", |all| &mut all.equals_apart)}
        {switch("No terrain clusters", |all| &mut all.terrain_apart)}
        <Show when=move || has_desert.get()>{switch("The desert in the middle", |all| &mut all.desert_middle)}</Show>
        <Show when=move || has_dots.get()>
            {switch("No red neighbours", |all| &mut all.reds_apart)}
            <Switch label="A cap on a corner's dots" is_on=has_cap on_change=move |is_on: bool| constrain(&|all| all.max_dots = is_on.then_some(USUAL_CAP)) />
            <Show when=move || has_cap.get()>
                <Stepper
                    label="Most dots"
                    note="At any one corner."
                    least=5
                    most=15u8
                    value=Signal::derive(move || constraints.get().max_dots.unwrap_or(USUAL_CAP))
                    on_change=move |cap| constrain(&|all| all.max_dots = Some(cap))
                />
            </Show>
            <Segments
                label="Numbers"
                options=&[(Numbering::Spiral, "Spiral numbers"), (Numbering::Random, "Random numbers")]
                value=move || constraints.get().numbering
                on_change=move |numbering| constrain(&|all| all.numbering = numbering)
            />
        </Show>
    }
}

#[component]
pub fn ShufflePanel(bench: BenchHandle) -> Html {
    let shuffle = move |parts: Parts| bench.change(|bench| bench.shuffle(parts, new_seed()));
    let part = move |(parts, name): (Parts, &'static str)| {
        html! { <button type="button" class="button" aria-label=format!("Shuffle {}", name.to_ascii_lowercase()) on:click=move |_| shuffle(parts)>{name}</button> }
    };
    let seed = memo(move || bench.design.read().recipe().map(|recipe| recipe.seed.clone()));
    let is_printed = bench.memo(Workbench::is_printed);
    let typed = RwSignal::new(String::new());
    effect(move || typed.set(seed.get().unwrap_or_default()));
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
    html! {
        <div class="button-row shuffles">
            <button type="button" class="button primary" aria-label="Shuffle all" on:click=move |_| shuffle(Parts::ALL)><Icon name="shuffle" />"All"</button>
            {[(Parts::TERRAIN, "Terrain"), (Parts::NUMBERS, "Numbers"), (Parts::HARBOURS, "Harbours")].map(part).collect_html()}
        </div>
        <Show when=move || seed.read().is_none()>
            <p class="quiet">"A shuffle keeps this board's shape and tiles. A seed or a layout starts a new one."</p>
        </Show>
        <Show when=move || !is_printed.get()>{switch(bench, "The best balance", |all| &mut all.balanced)}</Show>
        <form class="rename" on:submit=use_seed>
            <input type="text" aria-label="Seed" placeholder="Seed: any text" autocomplete="off" autocapitalize="off" prop:value=typed on:input=move |event| typed.set(event_target_value(&event)) />
            <button type="submit" class="button">"Use seed"</button>
        </form>
        <Segments
            label="Layout"
            options=&[(Some(Layout::Beginner), "Beginner"), (Some(Layout::Variable), "Shuffled"), (Some(Layout::Greater), "Greater")]
            value=move || layout_of(&bench.design.read())
            on_change=generate
        />
        <super::game::SeatCount bench />
        <Segments
            label="Tokens"
            options=&[(false, "Ordinary tokens"), (true, "Clay Crucible")]
            value=move || bench.design.read().has_crucible_tokens()
            on_change=set_tokens
        />
        {move || match is_printed.get() {
            true => html! { <p class="quiet">"The beginner board is fixed. Shuffle it to set conditions for its tiles."</p> },
            false => html! { <Conditions bench /> },
        }}
    }
}
