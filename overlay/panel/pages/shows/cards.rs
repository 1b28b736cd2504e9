//! Where a show's money came from, its goals and its supporters.

use leptos::prelude::*;
use rampart_kit::Icon;
use rampart_shared::money::written;
use rampart_shared::panel::players::Named;
use rampart_shared::panel::shows::{ShowDetail, Takings};
use rampart_shared::text::{counted, grouped};

use super::share;
use crate::ui::{Card, Empty};

const SUPPORTERS_LISTED: usize = 10;

pub fn all(found: &ShowDetail) -> AnyView {
    view! {
        <div class="show-cards">
            <div class="stack">{takings(found)}{goals(found)}</div>
            {supporters(found)}
        </div>
    }
    .into_any()
}

fn card(title: &'static str, note: Option<String>, rows: Vec<AnyView>, if_none: &'static str) -> AnyView {
    let body = match rows.is_empty() {
        true => view! { <Empty title=if_none/> }.into_any(),
        false => view! { <ul class="rows">{rows}</ul> }.into_any(),
    };
    view! { <Card title note>{body}</Card> }.into_any()
}

fn kind_name(kind: &str) -> &'static str {
    match kind {
        "bits" => "Bits",
        "subscription" => "Subs",
        "gift" => "Gifted subs",
        "present" => "Presents",
        "charity" => "Charity",
        "fan_club" => "Fan club",
        _ => "Tips",
    }
}

fn takings(found: &ShowDetail) -> AnyView {
    let mut platforms: Vec<(f64, Vec<&Takings>)> = Vec::new();
    for takings in &found.takings {
        match platforms.iter_mut().find(|(_, kinds)| kinds[0].source == takings.source) {
            Some((earned, kinds)) => {
                *earned += takings.earned;
                kinds.push(takings);
            }
            None => platforms.push((takings.earned, vec![takings])),
        }
    }
    platforms.sort_by(|one, other| other.0.total_cmp(&one.0));
    let rows = platforms.into_iter().map(|(earned, kinds)| {
        let lines = kinds.iter().map(|it| {
            let label = format!("{} · {}", kind_name(&it.kind), counted(it.tips, "payment"));
            view! { <small>{label}</small><small class="sum">{written(it.earned, &found.currency)}</small> }
        });
        view! {
            <li class="platform">
                <b><bdi>{kinds[0].platform.clone()}</bdi></b>
                <b class="sum">{written(earned, &found.currency)}</b>
                <i class="share" style=share(earned, found.show.earned)></i>
                {lines.collect_view()}
            </li>
        }
        .into_any()
    });
    card("Earnings", Some("By platform and kind".into()), rows.collect(), "No payments")
}

fn goals(found: &ShowDetail) -> AnyView {
    let goals = found.goals.iter().map(|goal| {
        let by = goal.by.as_ref().map(|by| view! { <small>"Broken by "{player(by)}</small> });
        let (name, time) = (goal.name.clone(), goal.time.clone());
        view! { <li><Icon name="trophy"/><p class="grow"><b><bdi>{name}</bdi></b>{by}</p><small>{time}</small></li> }
            .into_any()
    });
    let crown = found.crown.iter().map(|wearer| {
        view! { <li><Icon name="crown"/><p class="grow"><b>"The crown"</b><small>"Won by "{player(wearer)}</small></p></li> }
            .into_any()
    });
    let listed = found.goals.len() as u64;
    let note = (found.show.goals > listed).then(|| format!("The first {listed} of {}", grouped(found.show.goals)));
    card("Goals", note, goals.chain(crown).collect(), "No goals reached")
}

fn supporters(found: &ShowDetail) -> AnyView {
    let rows = (1..).zip(found.supporters.iter().take(SUPPORTERS_LISTED)).map(|(rank, it): (u32, _)| {
        view! {
            <li>
                <small class="rank">{rank}</small>
                <p class="grow">
                    <b>{player(&it.player)}</b>{it.is_new.then(|| view! { <span class="tag">"new"</span> })}
                    <small>{counted(it.tips, "payment")}</small>
                </p>
                <b class="sum">{written(it.earned, &found.currency)}</b>
            </li>
        }
        .into_any()
    });
    let note = (found.supporters.len() > SUPPORTERS_LISTED).then(|| format!("Of {}", grouped(found.show.supporters)));
    card("Top supporters", note, rows.collect(), "No supporters")
}

/// Player 0 stands for everyone who paid anonymously, and has no profile.
fn player(Named { id, name }: &Named) -> AnyView {
    let href = (id.0 != 0).then(|| format!("/panel/players/{}", id.0));
    view! { <a href=href><bdi>{name.clone()}</bdi></a> }.into_any()
}
