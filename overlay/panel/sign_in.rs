//! The screens before the panel: signing in, and redeeming an invite.

use leptos::prelude::*;
use rampart_kit::Icon;
use rampart_shared::Role;
use rampart_shared::panel::team::{self, InviteCode, Offer, SHORTEST_PASSWORD};

use crate::api;
use crate::api::session::{self, Session};
use crate::router;
use crate::ui::{Form, Problem, TextField, set_title};

#[component]
fn SignedOutPage(title: &'static str, children: Children) -> impl IntoView {
    set_title(title);
    view! {
        <main class="signed-out">
            <p class="brand"><Icon name="logo"/>"Rampart"</p>
            <div class="card"><h1>{title}</h1>{children()}</div>
        </main>
    }
}

#[component]
pub fn SignIn(reason: Option<String>) -> impl IntoView {
    let (name, password) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let sign_in = move || async move {
        let sign_in = team::SignIn { name: name.get_untracked(), password: password.get_untracked() };
        session::set(Session::SignedIn(api::ask("POST /api/session", &sign_in).await?));
        Ok(())
    };
    view! {
        <SignedOutPage title="Sign in">
            <Problem text=reason/>
            <Form submit="Sign in" action=sign_in>
                <TextField label="Name" value=name autocomplete="username" autofocus=true/>
                <TextField label="Password" value=password kind="password" autocomplete="current-password"/>
            </Form>
            <details>
                <summary>"No login, or a forgotten password?"</summary>
                <p>"Ask an admin for an invite link. If Rampart is yours, run this on its computer for a link of your own:"</p>
                <code>"rampart invite --role admin"</code>
            </details>
        </SignedOutPage>
    }
}

#[component]
pub fn Join(code: String) -> impl IntoView {
    let code = StoredValue::new(code);
    let offer = LocalResource::new(move || {
        let invite = InviteCode { code: code.get_value() };
        async move { api::ask::<Offer>("POST /api/invite/offer", &invite).await }
    });
    move || {
        offer.get().map(|offer| match offer {
            Ok(offer) => join_form(code, offer),
            Err(error) => view! {
                <SignedOutPage title="This link does not work">
                    <Problem text=error.error/>
                    <a class="button" href="/panel">"Go to the panel"</a>
                </SignedOutPage>
            }
            .into_any(),
        })
    }
}

fn join_form(code: StoredValue<String>, offer: Offer) -> AnyView {
    let (name, password) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let is_owner = offer.is_first && offer.role == Role::Admin;
    let join = move || async move {
        let join =
            team::Join { code: code.get_value(), name: name.get_untracked(), password: password.get_untracked() };
        session::set(Session::SignedIn(api::ask("POST /api/invite/join", &join).await?));
        router::redirect(if is_owner { "/panel/start" } else { "/panel" });
        Ok(())
    };
    let (title, lead) = match offer {
        _ if is_owner => ("Welcome", "Choose the name and password that you will run your show with.".into()),
        Offer { may_reclaim: true, .. } => {
            ("Join as an admin", "Type a name that is already on the team to give it a new password.".into())
        }
        Offer { role, .. } => ("Join the team", format!("You are invited with the {role} role.")),
    };
    view! {
        <SignedOutPage title>
            <p class="muted">{lead}</p>
            <Form submit="Continue" action=join>
                <TextField label="Name" value=name autocomplete="username" autofocus=true/>
                <NewPassword label="Password" value=password/>
            </Form>
        </SignedOutPage>
    }
    .into_any()
}

#[component]
pub fn NewPassword(label: &'static str, value: RwSignal<String>) -> impl IntoView {
    let help = format!("At least {SHORTEST_PASSWORD} characters.");
    view! { <TextField label value help kind="password" autocomplete="new-password"/> }
}
