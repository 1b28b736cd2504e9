//! Combining another player into this one: choose, preview, confirm.

use leptos::prelude::*;
use rampart_shared::panel::players::{Combination, CombinePreview, PlayerRow};
use rampart_shared::{Period, PlayerId, Role};

use super::list::Search;
use super::profile::{ShownPlayer, facts};
use super::{in_period, logins};
use crate::api;
use crate::live::Live;
use crate::ui::{Dialog, Empty, Form, Problem, TextField, attempt, for_role, toast};

const MOST_OFFERED: usize = 6;

pub fn button(subject: ShownPlayer) -> AnyView {
    let open = RwSignal::new(false);
    for_role(Role::Admin, "combine players", || {
        view! {
            <button on:click=move |_| open.set(true)>"Combine"</button>
            <Dialog title="Combine two players" open>{steps(subject, open)}</Dialog>
        }
        .into_any()
    })
}

fn steps(subject: ShownPlayer, open: RwSignal<bool>) -> AnyView {
    let (chosen, problem) = (RwSignal::new(None::<(PlayerRow, CombinePreview)>), RwSignal::new(None::<String>));
    let choose = Callback::new(move |source: PlayerRow| {
        attempt(async move {
            match send(subject, source.id, false, String::new()).await {
                Ok(preview) => drop(chosen.try_set(Some((source, preview)))),
                Err(refusal) => drop(problem.try_set(Some(refusal.error))),
            }
            Ok(())
        });
    });
    let step = move || match chosen.get() {
        None => untrack(|| view! { {picker(subject, choose)}<Problem text=problem/> }.into_any()),
        Some((source, preview)) => untrack(|| confirmation(subject, source, preview, open)),
    };
    step.into_any()
}

async fn send(subject: ShownPlayer, source: PlayerId, apply: bool, reason: String) -> api::ApiResult<CombinePreview> {
    api::ask(&format!("POST {}/combine", subject.path()), &Combination { source, apply, reason }).await
}

fn picker(subject: ShownPlayer, choose: Callback<PlayerRow>) -> AnyView {
    let (search, own) = (Search::new(), subject.player());
    let row = move |player: PlayerRow| {
        let (name, logins) = (player.name.clone(), logins(&player));
        let label = format!("Choose {logins}");
        view! {
            <li>
                <div class="grow"><b><bdi>{name}</bdi></b><small>{logins}</small></div>
                <button aria-label=label on:click=move |_| choose.run(player.clone())>"Choose"</button>
            </li>
        }
    };
    let found = search.fetch().view(move |found| {
        let rows: Vec<_> = found.players.into_iter().filter(|it| it.id != own.id).take(MOST_OFFERED).map(row).collect();
        if rows.is_empty() {
            view! { <Empty title="Nobody matches"/> }.into_any()
        } else {
            view! { <ul class="rows">{rows}</ul> }.into_any()
        }
    });
    let help = format!("Their accounts and records move to {}.", own.name);
    view! { <TextField label="The other player" value=search.typed help autofocus=true/>{found} }.into_any()
}

fn confirmation(subject: ShownPlayer, source: PlayerRow, preview: CombinePreview, open: RwSignal<bool>) -> AnyView {
    let (reason, id) = (RwSignal::new(String::new()), source.id);
    let apply = move || async move {
        send(subject, id, true, reason.get_untracked()).await?;
        toast("Players combined");
        open.try_set(false);
        subject.reload();
        Ok(())
    };
    let lost =
        Period::EACH.into_iter().filter(|period| preview.discarded.get(period.name()).is_some_and(|lost| *lost != 0));
    let lost = lost
        .map(|period| (format!("Points not carried over, {}", period.phrase()), in_period(&preview.discarded, period)));
    let flags = [
        (preview.flags.banned, "Banned"),
        (preview.flags.hidden, "Hidden"),
        (preview.flags.excluded, "Off the boards"),
    ];
    let flags = flags.into_iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| (flag.into(), "Yes".into()));
    let lines = [
        ("Name".into(), preview.name.clone()),
        ("Accounts".into(), preview.accounts.join(", ")),
        ("Points, all time".into(), in_period(&preview.points, Period::All)),
        ("Tipped".into(), Live::here().money(&preview.tipped)),
    ];
    let facts = facts(lines.into_iter().chain(lost).chain(flags));
    view! {
        <Form submit="Combine for good" action=apply>
            <p><b><bdi>{source.name}</bdi></b>" is deleted, and this player is left. It cannot be undone."</p>
            {facts}
            <TextField label="Reason" value=reason help="For the audit log." autofocus=true/>
        </Form>
    }
    .into_any()
}
