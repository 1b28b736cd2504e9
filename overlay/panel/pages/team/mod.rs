//! Who may use the panel and the API, and how they reach them.

mod address;
mod invites;
mod members;
mod tokens;

use leptos::prelude::*;
use rampart_shared::Role;
use rampart_shared::panel::team::Roster;

use crate::api;
use crate::header::PageHeader;
use crate::ui::{Fetched, Select, attempt, confirm};

type Team = Fetched<Roster>;

const PANEL_ROLES: &[Role] = &[Role::Moderator, Role::Manager, Role::Admin];

pub fn page() -> AnyView {
    let team = Team::new(|| "/api/team".into());
    view! {
        <PageHeader title="Team" note="A login each. Changes apply at once."/>
        <div class="columns">
            <div class="stack">{members::card(team)}{invites::card(team)}{tokens::card(team)}</div>
            {address::card(team)}
        </div>
    }
    .into_any()
}

pub fn powers(role: Role) -> &'static str {
    match role {
        Role::Viewer => "Sends events and reads scores.",
        Role::Moderator => "Runs the show and changes game settings.",
        Role::Manager => "Runs the show, and changes game settings, points and content.",
        Role::Admin => "Does everything, with connections, the team and data.",
    }
}

fn role_title(role: Role) -> String {
    let (first, rest) = role.name().split_at(1);
    first.to_uppercase() + rest
}

fn role_options(roles: &[Role]) -> Vec<(String, String)> {
    roles.iter().map(|role| (role.name().into(), role_title(*role))).collect()
}

#[component]
fn RoleField(role: RwSignal<Role>, among: &'static [Role]) -> impl IntoView {
    view! {
        <Select
            label="Role"
            options=role_options(among)
            value=Signal::derive(move || role.get().to_string())
            on_change=move |name: String| role.set(Role::named(&name).unwrap_or_default())
            help=Signal::derive(move || powers(role.get()).to_owned())
        />
    }
}

/// A button that asks, and then deletes what is at `path` under `/api/team`.
fn removal(team: Team, verb: &'static str, subject: &str, consequence: &'static str, path: String) -> AnyView {
    let label = format!("{verb} {subject}");
    let question = format!("{label}?");
    let ask = move |_| {
        let line = format!("DELETE /api/team/{path}");
        confirm(question.clone(), consequence, verb, move || {
            let line = line.clone();
            attempt(async move { api::send(&line, &()).await.map(|()| team.reload()) });
        });
    };
    view! { <button class="quiet" aria-label=label on:click=ask>{verb}</button> }.into_any()
}
