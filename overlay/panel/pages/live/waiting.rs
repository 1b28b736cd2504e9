//! Payments that have not been played, and playing or dismissing them.

use leptos::prelude::*;
use rampart_shared::panel::live::Topic;
use rampart_shared::panel::tips::{WaitingAction, WaitingChange, WaitingList, WaitingRow};
use rampart_shared::text::{counted, grouped};

use crate::api;
use crate::live::Live;
use crate::live::cards::rows;
use crate::ui::{Card, Fetched, attempt, confirm, is_repeat};

pub fn card(live: Live) -> AnyView {
    let count = live.select(|room| room.show.waiting);
    view! { <div id="waiting" hidden=move || count.get() == 0><Show when=move || { count.get() > 0 }>{list(live)}</Show></div> }
        .into_any()
}

fn list(live: Live) -> AnyView {
    let show = live.select(|room| (room.show.waiting, room.show.phase));
    // Staff can change whose a payment is, and what they are called.
    let staff =
        Memo::new(move |_| live.events.read().iter().find(|event| event.topic == Topic::Staff).map(|it| it.seq));
    let list = Fetched::<WaitingList>::new(move || {
        show.track();
        staff.track();
        "/api/waiting".into()
    });
    provide_context(list);
    let payments = Memo::new(move |_| list.get().unwrap_or_default().payments);
    let note = Signal::derive(move || match (payments.read().len(), show.get().0) {
        (shown, total) if shown > 0 && shown < total => format!("The first {shown} of {}", grouped(total as u64)),
        (_, total) => counted(total as u64, "payment"),
    });
    let all = move |action, verb: &'static str, consequence: &'static str| {
        let ask = move |_| {
            let ids: Vec<_> = payments.read_untracked().iter().map(|payment| payment.id.clone()).collect();
            let title = format!("{verb} {}?", counted(ids.len() as u64, "payment"));
            confirm(title, consequence, verb, move || send(list, action, ids.clone()));
        };
        view! { <button class="quiet" hidden=move || payments.read().len() < 2 on:click=ask>{verb}" these"</button> }
    };
    let actions = move || {
        [
            all(WaitingAction::Play, "Play", "They strike on stream at once, one after another."),
            all(WaitingAction::Dismiss, "Dismiss", "They are never played, and stay in the totals."),
        ]
    };
    view! { <Card title="Waiting" note actions class="live-waiting">{rows(payments, |it| it.id.clone(), row)}</Card> }
        .into_any()
}

fn send(list: Fetched<WaitingList>, action: WaitingAction, ids: Vec<String>) {
    attempt(async move {
        let sent = api::send("POST /api/waiting", &WaitingChange { action, ids }).await;
        list.reload();
        sent
    });
}

fn row(payment: Memo<WaitingRow>) -> AnyView {
    let list: Fetched<WaitingList> = expect_context();
    let what = move || payment.with(|it| format!("{} from {}", it.paid, it.name));
    let id = StoredValue::new(payment.get_untracked().id);
    // The next row moves up under the pointer, where a double click would play it too.
    let play = move |click| {
        if !is_repeat(&click) {
            send(list, WaitingAction::Play, vec![id.get_value()]);
        }
    };
    let dismiss = move |_| {
        let (title, ids) = (format!("Dismiss {}?", untrack(what)), vec![id.get_value()]);
        let consequence = "It is never played. Whatever it added to the totals stays there.";
        confirm(title, consequence, "Dismiss", move || send(list, WaitingAction::Dismiss, ids.clone()));
    };
    view! {
        <li>
            <div class="grow">
                <b><bdi>{move || payment.get().name}</bdi></b>" "<b class="amount">{move || payment.get().paid}</b>
                <small>{move || payment.get().reason}</small>
            </div>
            <button aria-label=move || format!("Play {} now", what()) on:click=play>"Play now"</button>
            <button class="quiet" aria-label=move || format!("Dismiss {}", what()) on:click=dismiss>"Dismiss"</button>
        </li>
    }
    .into_any()
}
