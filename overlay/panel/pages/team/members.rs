use leptos::prelude::*;
use rampart_shared::Role;
use rampart_shared::panel::team::{Member, RoleChange};

use super::{PANEL_ROLES, Team, powers, removal, role_options};
use crate::api::{self, session};
use crate::ui::{Card, RelativeTime, Select, attempt, confirm, toast};

pub fn card(team: Team) -> AnyView {
    let rows = team.view(move |roster| {
        let rows = roster.members.into_iter().map(|member| row(team, member));
        view! { <ul class="rows">{rows.collect_view()}</ul> }.into_any()
    });
    view! { <Card title="Members">{rows}</Card> }.into_any()
}

fn row(team: Team, Member { id, name, role, seen_at }: Member) -> AnyView {
    let shown = RwSignal::new(role.to_string());
    let subject = name.clone();
    // An arrow key is enough to change a closed list, so nothing is sent without asking.
    let change = move |chosen: String| {
        shown.set(role.to_string());
        let role = Role::named(&chosen).unwrap_or(role);
        confirm(format!("Give {subject} the {role} role?"), powers(role), "Change role", move || {
            set_role(team, id, role)
        });
    };
    let consequence =
        "They are signed out at once, and their open invites stop working. Tokens that they made are kept.";
    let remove = removal(team, "Remove", &name, consequence, format!("members/{id}"));
    let label = format!("Role of {name}");
    view! {
        <li>
            <div class="grow"><b>{name}</b><small>"Last here "<RelativeTime at=seen_at/></small></div>
            <Select label hide_label=true options=role_options(PANEL_ROLES) value=shown on_change=change/>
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
