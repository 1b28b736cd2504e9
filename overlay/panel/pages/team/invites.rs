use leptos::prelude::*;
use rampart_shared::Role;
use rampart_shared::panel::team::{Invite, InviteLink, NewInvite};

use super::{PANEL_ROLES, RoleField, Team, new_link, removal, role_title};
use crate::api;
use crate::ui::{Card, Dialog, Empty, Form, RelativeTime, TextField};

pub fn card(team: Team) -> AnyView {
    let open = RwSignal::new(false);
    let rows = team.view(move |roster| {
        if roster.invites.is_empty() {
            return view! { <Empty title="No open invites">"Each link lets one person choose a name and password."</Empty> }
                .into_any();
        }
        view! { <ul class="rows">{roster.invites.into_iter().map(|it| row(team, it)).collect_view()}</ul> }.into_any()
    });
    let button = move || view! { <button class="primary" on:click=move |_| open.set(true)>"Invite someone"</button> };
    view! {
        <Card title="Invites" actions=button>{rows}</Card>
        <Dialog title="Invite someone" open>{form(team)}</Dialog>
    }
    .into_any()
}

fn row(team: Team, Invite { id, role, note, made_by, expires_at, is_reset }: Invite) -> AnyView {
    let name = if note.is_empty() { "Unnamed invite".into() } else { note };
    let gives = if is_reset { "A new password".into() } else { role_title(role) };
    let withdraw = removal(team, "Withdraw", &name, "The link stops working.", format!("invites/{id}"), |_| {});
    view! {
        <li>
            <div class="grow">
                <b>{name}</b>
                <small>{format!("{gives} · from {made_by} · expires ")}<RelativeTime at=expires_at/></small>
            </div>
            {withdraw}
        </li>
    }
    .into_any()
}

fn form(team: Team) -> AnyView {
    let (note, role, link) = (RwSignal::new(String::new()), RwSignal::new(Role::Moderator), RwSignal::new(None));
    let invite = move || async move {
        let invite = NewInvite { role: role.get_untracked(), note: note.get_untracked() };
        link.try_set(Some(api::ask::<InviteLink>("POST /api/team/invites", &invite).await?.link));
        team.reload();
        Ok(())
    };
    let step = move || match link.get() {
        Some(link) => new_link(team, "Invite link", link),
        None => view! {
            <Form submit="Make the link" action=invite>
                <TextField label="Who is it for?" value=note help="Only a reminder for you." autofocus=true/>
                <RoleField role among=PANEL_ROLES/>
            </Form>
        }
        .into_any(),
    };
    step.into_any()
}
