//! Your own password and session.

use leptos::prelude::*;
use rampart_shared::Role;
use rampart_shared::panel::team::{Me, PasswordChange};

use super::team::{PANEL_ROLES, powers, role_title};
use crate::api;
use crate::api::session::{self, Session};
use crate::header::PageHeader;
use crate::router;
use crate::sign_in::NewPassword;
use crate::ui::{Card, Form, TextField, attempt, toast};

pub fn page() -> AnyView {
    let Session::SignedIn(Me { name, role }) = untrack(session::current) else { return ().into_any() };
    let name = StoredValue::new(name);
    let (current, new) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let change = move || async move {
        let passwords = PasswordChange { current: current.get_untracked(), new: new.get_untracked() };
        api::send("PUT /api/session/password", &passwords).await?;
        current.try_set(String::new());
        new.try_set(String::new());
        toast("Password changed");
        Ok(())
    };
    let sign_out = |_| {
        attempt(async {
            api::send("DELETE /api/session", &()).await?;
            session::set(Session::SignedOut(None));
            router::redirect("/panel");
            Ok(())
        });
    };
    let describe =
        |&role| view! { <li><div class="grow"><b>{role_title(role)}</b><small>{powers(role)}</small></div></li> };
    let higher = PANEL_ROLES.iter().filter(|other| **other > role).map(describe).collect_view();
    view! {
        <PageHeader title="Your account"/>
        <Card title="Signed in">
            <ul class="rows">
                <li>
                    <div class="grow"><b>{name.get_value()}</b><small>{powers(role)}</small></div>
                    <button on:click=sign_out>"Sign out"</button>
                </li>
            </ul>
        </Card>
        {(role < Role::Admin).then(|| view! { <Card title="Other roles" note="An admin can give you one"><ul class="rows">{higher}</ul></Card> })}
        <Card title="Password" note="Changing it signs you out on other devices">
            <div class="card-body">
                <Form submit="Change password" action=change>
                    // Tells a password manager whose password this is.
                    <input hidden autocomplete="username" value=name.get_value()/>
                    <TextField label="Current password" value=current kind="password" autocomplete="current-password"/>
                    <NewPassword label="New password" value=new/>
                </Form>
            </div>
        </Card>
    }
    .into_any()
}
