//! The list of tips.

use leptos::prelude::*;
use rampart_kit::Throttle;
use rampart_shared::Role;
use rampart_shared::panel::live::Topic;
use rampart_shared::panel::tips::{TipPage, TipRow};

use super::tip_forms;
use crate::api::session;
use crate::figures::money;
use crate::live::Live;
use crate::live::cards::rows;
use crate::ui::{Card, Dialog, Empty, Fetched, Pager, RelativeTime, Switch, for_role};

/// Reading the list goes to the disk, so a stream of tips refreshes it no more often than this.
const REFRESH_MS: f64 = 2000.0;

/// What a row needs of its list.
#[derive(Clone, Copy)]
struct TipList {
    tip: RwSignal<Option<TipRow>>,
    open: RwSignal<bool>,
}

pub fn card(live: Live) -> AnyView {
    let (pages, flagged) = (Pager::new(), RwSignal::new(false));
    let list =
        Fetched::<TipPage>::new(move || format!("/api/tips?flagged={}{}", flagged.get(), pages.query("&before")));
    let is_pointed_at = RwSignal::new(false);
    let latest =
        Memo::new(move |_| live.events.read().iter().find(|event| event.topic != Topic::Games).map(|it| it.seq));
    let (refresh, is_behind) = (Throttle::new(REFRESH_MS, |(), ()| {}, move |()| list.reload()), RwSignal::new(false));
    Effect::watch(move || latest.get(), move |_, _, _| is_behind.set(true), false);
    Effect::watch(move || live.erasure.get(), move |_, _, _| list.reload(), false);
    Effect::new(move || {
        if is_behind.get() && !is_pointed_at.get() {
            is_behind.set(false);
            refresh.offer(());
        }
    });

    let (editor, is_entering) =
        (TipList { tip: RwSignal::new(None), open: RwSignal::new(false) }, RwSignal::new(false));
    provide_context(editor);
    let done = Callback::new(move |()| {
        editor.open.try_set(false);
        is_entering.try_set(false);
        list.reload();
    });
    let filter = move |on| {
        pages.rewind();
        flagged.set(on);
    };
    let actions = move || {
        let enter = view! { <button on:click=move |_| is_entering.set(true)>"Enter a missed tip"</button> };
        view! { <Switch label="Flagged only" on=flagged on_change=filter/>{for_role(Role::Manager, "enter or correct tips", || enter.into_any())} }
    };
    let note = Signal::derive(move || if is_pointed_at.get() { "Holding still" } else { "Newest first" }.to_owned());
    let tips = Memo::new(move |_| list.get().unwrap_or_default().tips);
    let next = Signal::derive(move || Some(list.get()?.next?.to_string()));
    let when_none = move || {
        let title = move |page: TipPage| match (page.next, flagged.get_untracked()) {
            (Some(_), _) => "None this recent",
            (None, true) => "No flagged tips",
            (None, false) => "No tips yet",
        };
        tips.read().is_empty().then(|| list.view(move |page| view! { <Empty title=title(page)/> }.into_any()))
    };
    view! {
        <div id="tips">
            <Card title="Tips" note actions class="live-tips">
                <div on:pointerenter=move |_| is_pointed_at.set(true) on:pointerleave=move |_| _ = is_pointed_at.try_set(false)>
                    {rows(tips, |tip| tip.seq, |tip| view! { <li class:void=move || tip.read().void>{move || row(tip.get())}</li> }.into_any())}
                </div>
                {when_none}
                {pages.buttons(next)}
            </Card>
            <Dialog title="Enter a missed tip" open=is_entering>{tip_forms::missed(done)}</Dialog>
            <Dialog title="Correct a tip" open=editor.open>
                {editor.tip.get_untracked().map(|tip| tip_forms::correct(tip, done))}
            </Dialog>
        </div>
    }
    .into_any()
}

fn row(tip: TipRow) -> AnyView {
    let editor: TipList = expect_context();
    let currency = Live::here().currency.get();
    let facts = [
        Some(tip.entered_by.as_ref().map_or(tip.source.clone(), |name| format!("entered by {name}"))),
        (!tip.amount.ends_with(&currency.code) && tip.flag.is_none()).then(|| money(&currency, &tip.tokens)),
        tip.unverified.then(|| "name not verified".into()),
        tip.reassigned.then(|| "reassigned".into()),
        (!tip.note.is_empty()).then(|| format!("“{}”", tip.note)),
    ];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let TipRow { at, name, amount, player, flag, void, .. } = tip.clone();
    let label = format!("Correct the tip of {amount} from {name}");
    let edit = move |_| {
        editor.tip.set(Some(tip.clone()));
        editor.open.set(true);
    };
    view! {
        <div class="grow">
            <a href=player.map(|id| format!("/panel/players/{}", id.0))><bdi>{name}</bdi></a>
            {void.then(|| view! { <span class="tag">"Void"</span> })}
            {flag.map(|flag| view! { <span class="tag warning">{flag}</span> })}
            <small><RelativeTime at/>" · "{facts}</small>
        </div>
        <b class="amount">{amount}</b>
        {session::has_role(Role::Manager).then(|| view! { <button aria-label=label on:click=edit>"Correct"</button> })}
    }
    .into_any()
}
