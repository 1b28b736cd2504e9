//! Changing a player's points, coins, flags and roles.

use leptos::prelude::*;
use rampart_shared::Role;
use rampart_shared::panel::players::{
    AccountRow, CoinsAction, CoinsChange, FlagChange, Grant, PlayerRow, PointsAction, PointsChange,
};
use serde_json::{Value, json};

use super::profile::ShownPlayer;
use crate::api::{self, session};
use crate::ui::{Card, Dialog, Form, Select, Switch, TextField, attempt, for_role, toast};

/// A button that asks for an amount of points or coins and a reason, and posts the body that `change` makes of them.
fn amount_button(
    subject: ShownPlayer,
    [submit, what, help]: [&'static str; 3],
    change: fn(String, String) -> Value,
) -> AnyView {
    let (open, path) = (RwSignal::new(false), what.to_lowercase());
    let title = format!("{submit} {path}");
    let route = StoredValue::new(path);
    let form = move || {
        let [amount, reason] = [(); 2].map(|()| RwSignal::new(String::new()));
        let send = move || async move {
            let body = change(amount.get_untracked(), reason.get_untracked());
            subject.change(format!("POST {}/{}", subject.path(), route.get_value()), body).await?;
            open.try_set(false);
            Ok(())
        };
        view! {
            <Form submit action=send>
                <TextField label=what value=amount help autofocus=true/>
                <TextField label="Reason" value=reason help="It is kept with the change, in the audit log."/>
            </Form>
        }
    };
    view! { <button on:click=move |_| open.set(true)>{title.clone()}</button><Dialog title open>{form()}</Dialog> }
        .into_any()
}

pub fn points(subject: ShownPlayer) -> AnyView {
    for_role(Role::Manager, "add, remove or undo points, or give roles", || {
        let add = amount_button(subject, ["Add", "Points", "They count in every period."], |amount, reason| {
            json!(PointsChange { action: PointsAction::Add { amount }, reason })
        });
        let remove = amount_button(subject, ["Remove", "Points", "Each period stops at zero."], |amount, reason| {
            json!(PointsChange { action: PointsAction::Remove { amount }, reason })
        });
        (add, remove).into_any()
    })
}

pub fn coins(subject: ShownPlayer) -> Option<AnyView> {
    session::has_role(Role::Manager).then(|| {
        let add = amount_button(subject, ["Add", "Coins", "They can be spent at once."], |amount, reason| {
            json!(CoinsChange { action: CoinsAction::Add, amount, reason })
        });
        let remove = amount_button(subject, ["Remove", "Coins", "The wallet stops at zero."], |amount, reason| {
            json!(CoinsChange { action: CoinsAction::Remove, amount, reason })
        });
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
