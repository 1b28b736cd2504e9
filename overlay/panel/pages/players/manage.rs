//! Changing a player's points, flags and roles.

use leptos::prelude::*;
use rampart_shared::Role;
use rampart_shared::panel::players::{AccountRow, FlagChange, Grant, PlayerRow, PointsAction, PointsChange};

use super::profile::ShownPlayer;
use crate::api::{self, session};
use crate::ui::{Card, Dialog, Form, Select, Switch, TextField, attempt, for_role, toast};

pub fn points(subject: ShownPlayer) -> AnyView {
    let control = move |title: &'static str, submit, help: &'static str, action: fn(String) -> PointsAction| {
        let open = RwSignal::new(false);
        let form = move || {
            let [amount, reason] = [(); 2].map(|()| RwSignal::new(String::new()));
            let send = move || async move {
                let change = PointsChange { action: action(amount.get_untracked()), reason: reason.get_untracked() };
                subject.change(format!("POST {}/points", subject.path()), change).await?;
                open.try_set(false);
                Ok(())
            };
            view! {
                <Form submit action=send>
                    <TextField label="Points" value=amount help autofocus=true/>
                    <TextField label="Reason" value=reason help="For the ledger and the audit log."/>
                </Form>
            }
        };
        view! { <button on:click=move |_| open.set(true)>{title}</button><Dialog title open>{form()}</Dialog> }
    };
    for_role(Role::Manager, "add, remove or undo points, or give roles", || {
        let add = control("Add points", "Add", "They count in every period.", |amount| PointsAction::Add { amount });
        let remove =
            control("Remove points", "Remove", "Each period stops at zero.", |amount| PointsAction::Remove { amount });
        (add, remove).into_any()
    })
}

pub fn flags(subject: ShownPlayer) -> AnyView {
    let switch =
        move |label: &'static str, help: &'static str, read: fn(PlayerRow) -> bool, set: fn(&mut FlagChange, bool)| {
            let send = move |on| {
                let mut change = FlagChange::default();
                set(&mut change, on);
                attempt(subject.change(format!("PATCH {}", subject.path()), change));
            };
            view! { <Switch label help on=Signal::derive(move || read(subject.player())) on_change=send/> }
        };
    let hide = switch(
        "Hide the name",
        "They play on as “Someone”. A blocked word switches this on, and switching it off allows their name.",
        |it| it.flags.hidden || it.blocked,
        |it, on| it.hidden = Some(on),
    );
    let exclude = switch(
        "Exclude from boards",
        "They play on, unranked.",
        |it| it.flags.excluded,
        |it, on| it.excluded = Some(on),
    );
    let ban = switch(
        "Ban from games",
        "Their tips still count, without a name.",
        |it| it.flags.banned,
        |it, on| it.banned = Some(on),
    );
    view! { <Card title="Moderation"><div class="card-body stack">{hide}{exclude}{ban}</div></Card> }.into_any()
}

pub fn accounts(subject: ShownPlayer) -> AnyView {
    // The rows are left alone while the player plays, or an open list would close under the finger.
    let accounts = Memo::new(move |_| subject.player().accounts);
    let rows = move || accounts.get().into_iter().map(|it| account(subject, it)).collect_view();
    view! { <Card title="Accounts and roles"><ul class="rows">{rows}</ul></Card> }.into_any()
}

fn account(subject: ShownPlayer, AccountRow { source, id, login, role, granted, unverified }: AccountRow) -> AnyView {
    let line = format!("PUT /api/players/{}/{}/role", api::encode(&source), api::encode(&id));
    let may_change = !unverified && session::has_role(Role::Manager.max(role).max(granted));
    let about = match granted {
        _ if unverified => format!("A name typed into {source}, which carries no role"),
        given if given > role && !may_change => format!("{role} on {source}, given the {given} role · id {id}"),
        _ => format!("{role} on {source} · id {id}"),
    };
    let shown = RwSignal::new(granted.to_string());
    let grant = move |chosen: String| {
        let change = subject.change(line.clone(), Grant { role: Role::named(&chosen).unwrap_or_default() });
        let put_back = move |_: &_| _ = shown.try_set(granted.to_string());
        attempt(async move { change.await.inspect_err(put_back).map(|()| toast("Role changed")) });
    };
    let option =
        |role: Role| (role.to_string(), if role == Role::Viewer { "no added role".into() } else { role.to_string() });
    let options = Role::ALL.into_iter().filter(|role| session::has_role(*role)).map(option).collect();
    let label = format!("Role of {source}:{login}");
    view! {
        <li>
            <div class="grow"><b><bdi>{login}</bdi></b><small>{about}</small></div>
            {may_change.then(|| view! { <Select label hide_label=true options value=shown on_change=grant/> })}
        </li>
    }
    .into_any()
}
