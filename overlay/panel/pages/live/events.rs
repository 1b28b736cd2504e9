//! Events as they arrive. The list holds still while it is being read or aimed at.

use leptos::ev::FocusEvent;
use leptos::prelude::*;
use rampart_kit::{Icon, each, line_view};
use rampart_shared::Seq;
use rampart_shared::panel::live::{EVENTS_KEPT, EventRow, Topic};
use rampart_shared::panel::players::{FlagChange, Named};
use rampart_shared::text::grouped;
use web_sys::Element;

use crate::api;
use crate::live::Live;
use crate::ui::{Card, Empty, RelativeTime, attempt, choice, toast};

const FILTERS: [(&str, Option<Topic>); 4] =
    [("All", None), ("Tips", Some(Topic::Tips)), ("Games", Some(Topic::Games)), ("Moderators", Some(Topic::Staff))];

/// The filter, and the latest erasure. A change of either renews even a list that is being held still.
type ListKey = (Option<Topic>, Seq);

pub fn card(live: Live) -> AnyView {
    let filter = RwSignal::new(None::<Topic>);
    let [is_pinned, is_pointed_at, has_keyboard] = [(); 3].map(|()| RwSignal::new(false));
    let is_held = Memo::new(move |_| is_pinned.get() || is_pointed_at.get() || has_keyboard.get());
    let listed = Memo::new(move |last: Option<&(ListKey, Vec<EventRow>)>| {
        let list @ (topic, _) = (filter.get(), live.erasure.get());
        let is_held = is_held.get();
        last.filter(|(listed, rows)| is_held && *listed == list && !rows.is_empty()).cloned().unwrap_or_else(|| {
            let events = live.events.read();
            let wanted = events.iter().filter(|event| topic.is_none_or(|topic| topic == event.topic));
            (list, wanted.take(EVENTS_KEPT).cloned().collect())
        })
    });
    let is_empty = Memo::new(move |_| listed.read().1.is_empty());
    let pin = move || {
        let is_pressed = move || is_pinned.get().to_string();
        view! { <button class="quiet" aria-pressed=is_pressed on:click=move |_| is_pinned.update(|it| *it = !*it)>"Hold list"</button> }
    };
    // A click leaves the focus behind too, and must not hold the list for good.
    let focus = move |event: FocusEvent| {
        has_keyboard.set(event_target::<Element>(&event).matches(":focus-visible") == Ok(true))
    };
    let note = Signal::derive(move || if is_held.get() { "Holding still" } else { "Newest first" }.to_owned());
    view! {
        <Card title="Events" note actions=pin class="live-events">
            <div class="choices">{FILTERS.map(|(label, topic)| choice(filter, label, topic))}</div>
            {move || is_empty.get().then(|| view! { <Empty title="Nothing yet">"Tips and commands show up here as they arrive."</Empty> })}
            <a class="skip" href="#tips">"Skip the events"</a>
            <ol
                on:pointerenter=move |_| is_pointed_at.set(true)
                on:pointerleave=move |_| _ = is_pointed_at.try_set(false)
                on:focusin=focus
                on:focusout=move |_| _ = has_keyboard.try_set(false)
            >
                {each(move || listed.get().1, |event| event.seq, row)}
            </ol>
        </Card>
    }
    .into_any()
}

fn row(EventRow { at, topic, icon, line, detail, value, tone, player, unlisted, .. }: EventRow) -> AnyView {
    let rest = (unlisted > 0).then(
        || view! { <small class="unlisted">{format!("and {} more, too fast to list", grouped(unlisted))}</small> },
    );
    view! {
        <li class:tip=topic == Topic::Tips>
            <Icon name=icon/>
            <p title=line.to_string()>{line_view(&line)}</p>
            <em data-tone=format!("{tone:?}")>{value}</em>
            <small>{detail}</small>
            <RelativeTime at/>
            {player.map(player_actions)}
            {rest}
        </li>
    }
    .into_any()
}

fn player_actions(Named { id, name }: Named) -> AnyView {
    let (hide_label, profile_label) = (format!("Hide the name {name}"), format!("Profile of {name}"));
    let hide = move |_| {
        attempt(async move {
            let change = FlagChange { hidden: Some(true), ..FlagChange::default() };
            api::send(&format!("PATCH /api/roster/{}", id.0), &change).await?;
            toast("That name is off the screen. Their profile can show it again.");
            Ok(())
        });
    };
    view! {
        <span class="on-player">
            <button aria-label=hide_label on:click=hide>"Hide name"</button>
            <a class="button" aria-label=profile_label href=format!("/panel/players/{}", id.0)>"Profile"</a>
        </span>
    }
    .into_any()
}
