use leptos::prelude::*;
use rampart_shared::Role;
use rampart_shared::panel::players::{LedgerLine, LedgerPage, PointsAction, PointsChange};
use rampart_shared::text::{counted, grouped};

use super::profile::ShownPlayer;
use crate::api::session;
use crate::live::Live;
use crate::ui::{Card, Empty, Fetched, Pager, RelativeTime, attempt, confirm};

pub fn points(subject: ShownPlayer) -> AnyView {
    let note = Signal::stored("Newest first".to_owned());
    card(subject, "ledger", ["Ledger", "No points or tips", "player-ledger"], note)
}

pub fn coins(subject: ShownPlayer) -> AnyView {
    let note = Signal::derive(move || format!("{} in the wallet", grouped(subject.0.read().coins)));
    card(subject, "coins", ["Coins", "No coins yet", "player-coins"], note)
}

fn card(
    subject: ShownPlayer,
    path: &'static str,
    [title, none, class]: [&'static str; 3],
    note: Signal<String>,
) -> AnyView {
    let pages = Pager::new();
    let ledger = Fetched::<LedgerPage>::new(move || {
        subject.0.track();
        format!("{}/{path}{}", subject.path(), pages.query("?from"))
    });
    let lines = ledger.view(move |LedgerPage { lines, next }| match lines.is_empty() {
        true => view! { <Empty title=if next.is_some() { "Nothing this recent" } else { none }/> }.into_any(),
        false => {
            view! { <ul class="rows">{lines.into_iter().map(|it| row(subject, it)).collect_view()}</ul> }.into_any()
        }
    });
    let next = Signal::derive(move || ledger.get()?.next);
    view! { <Card title note class>{lines}{pages.buttons(next)}</Card> }.into_any()
}

fn row(subject: ShownPlayer, line: LedgerLine) -> AnyView {
    let LedgerLine { seq, at, what, by, undoable, undone, .. } = line;
    let points =
        line.points.or(line.coins).map(|points| format!("{}{}", if points > 0 { "+" } else { "" }, grouped(points)));
    let label = format!("Undo {what}");
    let moved = line.points.unwrap_or_default();
    let undo = move |_| {
        let (amount, way) = (counted(moved.unsigned_abs(), "point"), if moved < 0 { "gets back" } else { "loses" });
        let consequence = format!("This player {way} the {amount}, in the periods that are still running.");
        let request = format!("POST {}/points", subject.path());
        confirm("Undo this line?", consequence, "Undo", move || {
            let change = PointsChange { action: PointsAction::Undo { seq }, reason: String::new() };
            attempt(subject.change(request.clone(), change));
        });
    };
    let may_undo = undoable && session::has_role(Role::Manager);
    view! {
        <li>
            <div class="grow">
                {what}
                {undone.then(|| view! { <span class="tag">"undone"</span> })}
                <small><RelativeTime at/>{by.map(|name| format!(" · by {name}"))}</small>
            </div>
            {line.tokens.map(|moved| view! { <span class="amount">{move || Live::here().money(&moved)}</span> })}
            <b>{points}</b>
            {may_undo.then(|| view! { <button aria-label=label on:click=undo>"Undo"</button> })}
        </li>
    }
    .into_any()
}
