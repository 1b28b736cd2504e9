use leptos::prelude::*;
use rampart_shared::Role;
use rampart_shared::panel::team::{NewToken, Token, TokenSecret};

use super::{RoleField, Team, removal, role_title};
use crate::api;
use crate::ui::{Card, CopyField, Dialog, Empty, Form, RelativeTime, Switch, TextField};

pub fn card(team: Team) -> AnyView {
    let open = RwSignal::new(false);
    let rows = team.view(move |roster| {
        if roster.tokens.is_empty() {
            return view! { <Empty title="No tokens">"A token lets a script or another tool send events."</Empty> }
                .into_any();
        }
        view! { <ul class="rows">{roster.tokens.into_iter().map(|it| row(team, it)).collect_view()}</ul> }.into_any()
    });
    let button = move || view! { <button on:click=move |_| open.set(true)>"New token"</button> };
    view! {
        <Card title="API tokens" actions=button>{rows}</Card>
        <Dialog title="New token" open>{form(team)}</Dialog>
    }
    .into_any()
}

fn row(team: Team, Token { id, terms, made_by, made_at }: Token) -> AnyView {
    let sources = match terms.sources {
        None => "any source".into(),
        Some(sources) if sources.is_empty() => "no source".into(),
        Some(sources) => sources.join(", "),
    };
    let tips = if terms.may_tip { "may tip" } else { "no tips" };
    let revoke =
        removal(team, "Revoke", &terms.name, "Whatever uses it is cut off at once.", format!("tokens/{id}"), |_| {});
    view! {
        <li>
            <div class="grow">
                <b>{terms.name}</b>
                <small>
                    {format!("{} · {sources} · {tips} · made by {made_by} ", role_title(terms.role))}
                    <RelativeTime at=made_at/>
                </small>
            </div>
            {revoke}
        </li>
    }
    .into_any()
}

fn form(team: Team) -> AnyView {
    let (name, sources) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let (role, may_tip, secret) = (RwSignal::new(Role::Viewer), RwSignal::new(false), RwSignal::new(None));
    let make = move || async move {
        let typed = sources.get_untracked();
        let sources: Vec<_> = typed.split([',', ' ']).filter(|source| !source.is_empty()).map(String::from).collect();
        let token = NewToken {
            name: name.get_untracked(),
            role: role.get_untracked(),
            sources: Some(sources).filter(|sources| !sources.is_empty()),
            may_tip: may_tip.get_untracked(),
        };
        secret.try_set(Some(api::ask::<TokenSecret>("POST /api/team/tokens", &token).await?.token));
        team.reload();
        Ok(())
    };
    let step = move || match secret.get() {
        Some(token) => view! {
            <p>"Copy it now, as it is not shown again. Send it as "<code>"Authorization: Bearer TOKEN"</code>"."</p>
            <CopyField label="Token" text=token secret=true/>
        }
        .into_any(),
        None => view! {
            <Form submit="Make the token" action=make>
                <TextField label="Name" value=name help="The audit log shows it." autofocus=true/>
                <RoleField role among=&Role::ALL/>
                <TextField
                    label="Sources"
                    value=sources
                    placeholder="Any source"
                    help="The sources that it may send events for, such as: shop, twitch"
                />
                <Switch label="May send tips" on=may_tip on_change=move |on| may_tip.set(on)/>
            </Form>
        }
        .into_any(),
    };
    step.into_any()
}
