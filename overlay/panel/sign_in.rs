//! The screens before the panel: signing in, and redeeming an invite.

use leptos::prelude::*;
use rampart_kit::Icon;
use rampart_shared::Role;
use rampart_shared::panel::team::{self, InviteCode, Offer, SHORTEST_PASSWORD};

use crate::api;
use crate::api::session::{self, Session};
use crate::router;
use crate::ui::{Form, Problem, Switch, TextField, set_title};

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
                <p>"Ask an admin for a link from the Team page: an invite, or Reset password. If Rampart is yours, run this on its computer for a link of your own:"</p>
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
    let (name, password) = (RwSignal::new(offer.member.clone().unwrap_or_default()), RwSignal::new(String::new()));
    let (is_owner, is_reset) = (offer.is_first && offer.role == Role::Admin, offer.member.is_some());
    let may_return = offer.may_reclaim && !is_owner;
    let is_new = RwSignal::new(false);
    let join = move || async move {
        let (code, name, password) = (code.get_value(), name.get_untracked(), password.get_untracked());
        let join = team::Join { code, name, password, is_returning: may_return && !is_new.get_untracked() };
        session::set(Session::SignedIn(api::ask("POST /api/invite/join", &join).await?));
        router::redirect(if is_owner { "/panel/start" } else { "/panel" });
        Ok(())
    };
    let (title, lead) = match offer {
        _ if is_owner => ("Welcome", "Choose the name and password that you will run your show with.".into()),
        Offer { member: Some(name), .. } => {
            ("A new password", format!("Choose the password that {name} signs in with."))
        }
        _ if may_return => ("Sign in as an admin", "Type your name on the team, and choose a new password.".into()),
        Offer { role, .. } => ("Join the team", format!("You are invited with the {role} role.")),
    };
    let switch = move || view! { <Switch label="I am new to the team" on=is_new on_change=move |on| is_new.set(on)/> };
    view! {
        <SignedOutPage title>
            <p class="muted">{lead}</p>
            <Form submit="Continue" action=join>
                // A password manager still needs to be told whose password this is.
                <div hidden=is_reset><TextField label="Name" value=name autocomplete="username" autofocus=true/></div>
                <NewPassword label="Password" value=password/>
                {may_return.then(switch)}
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
