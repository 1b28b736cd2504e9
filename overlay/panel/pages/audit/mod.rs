//! Every change made by a person.

mod changes;

use leptos::prelude::*;
use rampart_shared::panel::audit::{AuditEntry, AuditPage};
use rampart_shared::text::grouped;

use crate::api;
use crate::header::PageHeader;
use crate::live::Live;
use crate::ui::{Card, Empty, Fetched, Pager, RelativeTime, TextField, on_typing};

const PAGE_LENGTH: usize = 50;

pub fn page() -> AnyView {
    // The filters are kept as a query string.
    let (pages, search) = (Pager::new(), RwSignal::new(String::new()));
    let log = Fetched::<AuditPage>::new(move || {
        format!("/api/audit?limit={PAGE_LENGTH}{}{}", search.get(), pages.query("&before"))
    });
    Live::here().on_change(move || log.reload());
    let entries = log.view(move |page| match (page.entries.is_empty(), search.read().is_empty()) {
        (true, true) => view! { <Empty title="Nothing has been changed yet"/> }.into_any(),
        (true, false) => view! { <Empty title="No change matches">"Try fewer letters."</Empty> }.into_any(),
        (false, _) => table(page),
    });
    let filters = filters(move |query| {
        pages.rewind();
        search.set(query);
    });
    let refresh = move || view! { <button class="quiet" on:click=move |_| log.reload()>"Refresh"</button> };
    let next = Signal::derive(move || Some(log.get()?.next?.to_string()));
    view! {
        <PageHeader title="Audit" note="Every change by a person, newest first"/>
        {filters}
        <Card title="Changes" actions=refresh>{entries}{pages.buttons(next)}</Card>
    }
    .into_any()
}

fn filters(search: impl Fn(String) + 'static) -> AnyView {
    let [actor, action, target] = [(); 3].map(|()| RwSignal::new(String::new()));
    let query = move || {
        let typed = [("actor", actor.get()), ("action", action.get()), ("target", target.get())];
        let given = typed.iter().filter(|(_, text)| !text.trim().is_empty());
        given.map(|(name, text)| format!("&{name}={}", api::encode(text.trim()))).collect()
    };
    on_typing(query, search);
    view! {
        <div class="filters" role="search">
            <TextField label="Who" value=actor kind="search" placeholder="Anyone"/>
            <TextField label="Action" value=action kind="search" placeholder="Any action"/>
            <TextField label="Target" value=target kind="search" placeholder="A player, a goal, a setting…"/>
        </div>
    }
    .into_any()
}

fn table(page: AuditPage) -> AnyView {
    view! {
        <table>
            <thead><tr><th>"When"</th><th>"Who"</th><th>"Action"</th><th>"Target"</th><th>"Change"</th></tr></thead>
            <tbody>{page.entries.into_iter().map(|logged| row(logged.entry)).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn row(AuditEntry { at, actor, action, target, amount, reason, before, after }: AuditEntry) -> AnyView {
    view! {
        <tr>
            <td class="when"><RelativeTime at/></td>
            <td class="who"><bdi>{actor}</bdi></td>
            <td class="action">{action}</td>
            <td class="target"><bdi>{target}</bdi></td>
            <td class="change">
                {amount.map(|amount| view! { <p><small>"amount"</small>{grouped(amount)}</p> })}
                {reason.map(|reason| view! { <p><small>"reason"</small><bdi>{reason}</bdi></p> })}
                {changes::view(&before.unwrap_or_default(), &after.unwrap_or_default())}
            </td>
        </tr>
    }
    .into_any()
}
