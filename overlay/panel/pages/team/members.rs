use leptos::prelude::*;
use rampart_shared::Role;
use rampart_shared::panel::team::{InviteLink, Member, RoleChange};

use super::{PANEL_ROLES, Team, new_link, powers, removal, role_options};
use crate::api::{self, session};
use crate::pages::overlay::offer_new_key;
use crate::ui::{Card, Dialog, Form, RelativeTime, Select, attempt, confirm, toast};

/// The dialog that makes a link for a new password, and the id and the name of whom it is for.
#[derive(Clone, Copy, Default)]
struct Reset {
    open: RwSignal<bool>,
    member: RwSignal<(i64, String)>,
}

pub fn card(team: Team) -> AnyView {
    let reset = Reset::default();
    let rows = team.view(move |roster| {
        let rows = roster.members.into_iter().map(|member| row(team, reset, member));
        view! { <ul class="rows">{rows.collect_view()}</ul> }.into_any()
    });
    let title = Signal::derive(move || format!("A new password for {}", reset.member.get().1));
    view! {
        <Card title="Members">{rows}</Card>
        <Dialog title open=reset.open>{reset_form(team, reset.member.get_untracked().0)}</Dialog>
    }
    .into_any()
}

fn reset_form(team: Team, id: i64) -> AnyView {
    let link = RwSignal::new(None);
    let make = move || async move {
        link.try_set(Some(api::ask::<InviteLink>(&format!("POST /api/team/members/{id}/reset"), &()).await?.link));
        team.reload();
        Ok(())
    };
    let step = move || match link.get() {
        Some(link) => new_link(team, "Password link", link),
        None => view! {
            <Form submit="Make the link" action=make>
                <p>"The link lets them choose a new password and keep their role. The old one works until then."</p>
            </Form>
        }
        .into_any(),
    };
    step.into_any()
}

fn row(team: Team, reset: Reset, Member { id, name, role, seen_at }: Member) -> AnyView {
    let shown = RwSignal::new(role.to_string());
    let subject = name.clone();
    // An arrow key is enough to change a closed list, so nothing is sent without asking.
    let change = move |chosen: String| {
        shown.set(role.to_string());
        let loss = if role == Role::Admin { " The invites and API tokens that they made stop working." } else { "" };
        let role = Role::named(&chosen).unwrap_or(role);
        confirm(
            format!("Give {subject} the {role} role?"),
            format!("{}{loss}", powers(role)),
            "Change role",
            move || set_role(team, id, role),
        );
    };
    let consequence = "They are signed out at once. The invites and API tokens that they made stop working, so first give a new token to any tool that uses one of theirs.";
    let remove = removal(team, "Remove", &name, consequence, format!("members/{id}"), |name| {
        offer_new_key(&format!("{name} could see the overlay's address, and can watch it until the key is changed."));
    });
    let (member, reset_label) = ((id, name.clone()), format!("Reset the password of {name}"));
    let begin_reset = move |_| {
        reset.member.set(member.clone());
        reset.open.set(true);
    };
    let label = format!("Role of {name}");
    view! {
        <li>
            <div class="grow"><b>{name}</b><small>"Last here "<RelativeTime at=seen_at/></small></div>
            <Select label hide_label=true options=role_options(PANEL_ROLES) value=shown on_change=change/>
            <button class="quiet" aria-label=reset_label on:click=begin_reset>"Reset password"</button>
            {remove}
        </li>
    }
    .into_any()
}

fn set_role(team: Team, id: i64, role: Role) {
    attempt(async move {
        api::send(&format!("PATCH /api/team/members/{id}"), &RoleChange { role }).await?;
        toast("Role changed");
        // It may have been their own.
        session::refresh();
        team.reload();
        Ok(())
    });
}
