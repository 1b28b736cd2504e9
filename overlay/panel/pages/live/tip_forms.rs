//! Entering, reassigning and voiding a tip.

use js_sys::{Date, Math};
use leptos::prelude::*;
use rampart_shared::panel::tips::{MissedTip, Played, TipAction, TipChange, TipRow};

use crate::api::{self, ApiError};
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
    // The form keeps one id for its life, so that sending it again, for whatever reason, counts once.
    let id = StoredValue::new(format!("{}-{}", Date::now(), Math::random()));
    let enter = move || async move {
        let [name, amount, currency, note] = [name, amount, currency, note].map(|field| field.get_untracked());
        let tip = MissedTip { id: id.get_value(), name, amount, currency, note };
        let played: Played = api::ask("POST /api/tips", &tip).await?;
        toast(if played.duplicate { "That tip had already been entered" } else { "Tip entered" });
        done.try_run(());
        Ok(())
    };
    view! {
        <Form submit="Enter the tip" action=enter>
            <TextField label="From" value=name help="A player's name. Left empty, it is anonymous." autofocus=true/>
            {amount_fields(amount, currency)}
            <TextField label="Note" value=note/>
            <p class="muted">"It plays on stream at once, as if it had just arrived."</p>
        </Form>
    }
    .into_any()
}

pub fn correct(TipRow { seq, name, amount, void, .. }: TipRow, done: Callback<()>) -> AnyView {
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
    let voiding = match void {
        true => view! {
            <Form submit="Restore the tip" action=move || send(TipAction::Restore, "Tip restored")>
                <p class="muted">"It counts in the totals again, and is not played a second time."</p>
            </Form>
        }
        .into_any(),
        false => view! {
            <Form submit="Void the tip" action=move || send(TipAction::Void { give_back: false }, "Tip voided")>
                <p class="muted">
                    "A void takes the tip out of the totals and boards. It does not refund the money, and does not undo \
                    damage, points, goals or anything else that the tip has already brought."
                </p>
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
