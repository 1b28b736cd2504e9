//! Entering, reassigning and voiding a tip.

use js_sys::{Date, Math};
use leptos::prelude::*;
use rampart_shared::panel::tips::{MissedTip, Played, TipAction, TipChange, TipPreview, TipRow};

use crate::api::{self, ApiError};
use crate::live::Live;
use crate::ui::{Form, Switch, TextField, toast};

pub fn amount_fields(amount: RwSignal<String>, currency: RwSignal<String>) -> AnyView {
    view! {
        <div class="field-pair">
            <TextField label="Amount" value=amount/>
            <TextField label="Currency" value=currency placeholder="TOKEN, BITS, USD…"/>
        </div>
    }
    .into_any()
}

pub fn missed(done: Callback<()>) -> AnyView {
    let [name, amount, currency, note] = [(); 4].map(|()| RwSignal::new(String::new()));
    currency.set(Live::here().currency.get_untracked().code);
    // The form keeps one id for its life, so that sending it again, for whatever reason, counts once.
    let id = StoredValue::new(format!("{}-{}", Date::now(), Math::random()));
    let typed = move || {
        let [name, amount, currency, note] = [name, amount, currency, note].map(|field| field.get());
        MissedTip { id: id.get_value(), name, amount, currency, note }
    };
    // What was foreseen holds only for what was typed then.
    let foreseen = RwSignal::new(None::<(MissedTip, TipPreview)>);
    let preview =
        Memo::new(move |_| foreseen.get().filter(|(tip, _)| *tip == typed()).map(|(_, preview)| preview.lines));
    let check = move || async move {
        let tip = untrack(typed);
        let preview = api::ask("POST /api/tip-preview", &tip).await?;
        foreseen.try_set(Some((tip, preview)));
        Ok(())
    };
    let enter = move || async move {
        let played: Played = api::ask("POST /api/tips", &untrack(typed)).await?;
        toast(if played.duplicate { "That tip had already been entered" } else { "Tip entered" });
        done.try_run(());
        Ok(())
    };
    let confirmation = move |lines: Vec<String>| {
        let lines = lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view();
        view! { <Form submit="Enter the tip" action=enter><div role="status">{lines}</div></Form> }
    };
    view! {
        <Form submit="See what it will do" action=check>
            <TextField label="From" value=name help="A player's name. Left empty, it is anonymous." autofocus=true/>
            {amount_fields(amount, currency)}
            <TextField label="Note" value=note/>
        </Form>
        {move || preview.get().map(confirmation)}
    }
    .into_any()
}

pub fn correct(TipRow { seq, name, amount, void, given_back, .. }: TipRow, done: Callback<()>) -> AnyView {
    let [to, reason] = [(); 2].map(|()| RwSignal::new(String::new()));
    let send = move |action: TipAction, news: &'static str| async move {
        api::send(&format!("POST /api/tips/{seq}"), &TipChange { action, reason: reason.get_untracked() }).await?;
        toast(news);
        done.try_run(());
        Ok(())
    };
    let to_nobody = RwSignal::new(false);
    let reassign = move || async move {
        let name = match to.get_untracked() {
            _ if to_nobody.get_untracked() => String::new(),
            name if name.trim().is_empty() => return Err(ApiError::new("type the name of the player to credit")),
            name => name,
        };
        send(TipAction::Reassign { name }, "Tip reassigned").await
    };
    let gives_back = RwSignal::new(true);
    let void_it = move || send(TipAction::Void { give_back: gives_back.get_untracked() }, "Tip voided");
    let restored = match given_back {
        true => "It counts in the totals again, and strikes again.",
        false => "It counts in the totals again with its points, and is not played a second time.",
    };
    let voiding = match void {
        true => view! {
            <Form submit="Restore the tip" action=move || send(TipAction::Restore, "Tip restored")>
                <p class="muted">{restored}</p>
            </Form>
        }
        .into_any(),
        false => view! {
            <Form submit="Void the tip" action=void_it>
                <p class="muted">"A void takes the tip out of the totals and takes back its points. It does not refund the money."</p>
                <Switch
                    label="Give the barriers back what it took"
                    help="Goals that it broke stand again, unless they have been reset since. Its boost or revive is undone."
                    on=gives_back
                    on_change=move |on| gives_back.set(on)
                />
            </Form>
        }
        .into_any(),
    };
    view! {
        <p><b>{amount}</b>" from "<b><bdi>{name}</bdi></b></p>
        <TextField label="Reason" value=reason help="For the audit log." autofocus=true/>
        <Form submit="Reassign" action=reassign>
            <div hidden=move || to_nobody.get()><TextField label="Credit it to" value=to help="A player's name."/></div>
            <Switch label="Make it anonymous" on=to_nobody on_change=move |on| to_nobody.set(on)/>
        </Form>
        {voiding}
    }
    .into_any()
}
