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
use crate::ui::{CopyField, Fetched, Select, attempt, confirm};

type Team = Fetched<Roster>;

pub const PANEL_ROLES: &[Role] = &[Role::Moderator, Role::Manager, Role::Admin];

pub fn page() -> AnyView {
    let team = Team::new(|| "/api/team".into()).kept_current();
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

pub fn role_title(role: Role) -> String {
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

/// A link that has just been made, with what its maker needs to know.
fn new_link(team: Team, label: &'static str, link: String) -> AnyView {
    let is_local = move || team.get().is_some_and(|it| it.public_url.is_none() || it.public_fault.is_some());
    view! {
        <p>"Send this link in private. It works once, for a week, and is not shown again."</p>
        <CopyField label text=link secret=true/>
        <p class="muted" hidden=move || !is_local()>
            "It leads to the address that you are using now. Someone in another house needs a public address that works."
        </p>
    }
    .into_any()
}

/// A button that asks, deletes what is at `path` under `/api/team`, and `then` hands on the subject.
fn removal(
    team: Team,
    verb: &'static str,
    subject: &str,
    consequence: &'static str,
    path: String,
    then: fn(&str),
) -> AnyView {
    let label = format!("{verb} {subject}");
    let (question, subject) = (format!("{label}?"), subject.to_owned());
    let ask = move |_| {
        let (line, subject) = (format!("DELETE /api/team/{path}"), subject.clone());
        confirm(question.clone(), consequence, verb, move || {
            let (line, subject) = (line.clone(), subject.clone());
            attempt(async move {
                api::send(&line, &()).await?;
                team.reload();
                then(&subject);
                Ok(())
            });
        });
    };
    view! { <button class="quiet" aria-label=label on:click=ask>{verb}</button> }.into_any()
}
