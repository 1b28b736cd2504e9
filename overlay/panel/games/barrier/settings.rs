//! The Barrier page, which also works out what each goal will cost.

use leptos::prelude::*;
use rampart_barrier_view::pricing::mean_damage;
use rampart_shared::form::number_text;
use serde_json::Value;

use crate::form::BoundField;
use crate::settings::{self, card, cards, game_switch};

pub fn page() -> AnyView {
    settings::page("Barrier", |draft| {
        let barrier = draft.section("barrier");
        let dollar = draft.section("money").memo(|money| money["rates"]["USD"].as_f64());
        view! {
            {game_switch(barrier, "Play Barrier Battle")}
            {barrier.child("goals").card()}
            {card("What each goal will cost", costs(barrier, dollar))}
            {barrier.child("classes").card()}
            <div class="pair">{barrier.child("boost").card()} {barrier.child("auto_heal").card()}</div>
            {cards(barrier, "Rules", &["enabled", "goals", "classes", "boost", "auto_heal"])}
        }
        .into_any()
    })
}

fn costs(barrier: BoundField, dollar: Memo<Option<f64>>) -> AnyView {
    let [goals, classes] =
        ["goals", "classes"].map(|key| barrier.memo(move |it| it[key].as_array().cloned().unwrap_or_default()));
    let name = |entry: &Value| entry["name"].as_str().unwrap_or_default().to_owned();
    let heading = move |class: &Value| view! { <th scope="col">{name(class)}</th> };
    let row = move |goal: &Value| {
        let cells = classes.read().iter().map(|class| cell(estimate(goal, class), dollar.get())).collect_view();
        view! { <tr><th scope="row">{name(goal)}</th>{cells}</tr> }
    };
    view! {
        <small class="help">
            {move || match goals.read().len() {
                0 => "Add a goal to see what it will cost.",
                _ => "In tokens, on average, if one class did all the work. Boosts make it less, and healing more.",
            }}
        </small>
        <div class="costs" tabindex="0" role="group" aria-label="Costs" hidden=move || goals.read().is_empty()>
            <table>
                <thead><tr><th scope="col">"Goal"</th>{move || classes.read().iter().map(heading).collect_view()}</tr></thead>
                <tbody>{move || goals.read().iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

/// The attacks and the tokens that it takes, unless a number is missing or the class does no damage.
fn estimate(goal: &Value, class: &Value) -> Option<(f64, f64)> {
    let of_class = |key: &str| class[key].as_f64();
    let damage = [of_class("min_damage")?, of_class("max_damage")?];
    let damage = mean_damage(damage, of_class("crit_percent")?, of_class("crit_multiplier")?);
    let attacks = (goal["health"].as_f64()? / damage).ceil();
    Some((attacks, attacks * goal["trigger"].as_f64()?)).filter(|(_, tokens)| tokens.is_finite() && *tokens > 0.0)
}

fn cell(estimate: Option<(f64, f64)>, dollar: Option<f64>) -> AnyView {
    let Some((attacks, tokens)) = estimate else { return view! { <td>"–"</td> }.into_any() };
    let tips = format!("{} {}", number_text(attacks), if attacks == 1.0 { "tip" } else { "tips" });
    let money = dollar.map(|dollar| format!("about US${}", number_text((tokens / dollar).round().max(1.0))));
    view! { <td><b>{number_text(tokens)}</b><small>{tips}</small><small>{money}</small></td> }.into_any()
}
