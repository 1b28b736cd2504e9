//! What the streamer owes their viewers, and the questions that the battle has for them.

use std::cmp::Reverse;

use leptos::prelude::*;
use rampart_barrier_view::live::{BattleAction, BattleReport, Desk, OwedKind, OwedReport, TickOff};
use rampart_kit::Icon;
use rampart_shared::Role;
use serde_json::json;

use super::live::{DESK, REPORT};
use crate::api::{self, session};
use crate::live::Live;
use crate::live::cards::{command, rows};
use crate::ui::{Card, Glyph, attempt, is_repeat, toast};

pub fn card(live: Live) -> AnyView {
    let battle = live.report::<BattleReport>(REPORT);
    // A goal that has just fallen must not hide under old prizes.
    let owed = battle.select(|battle| {
        let mut owed = battle.to_perform.clone();
        owed.sort_by_key(|owed| (owed.kind != OwedKind::Goal, Reverse(owed.id)));
        owed
    });
    let count = battle.select(|battle| battle.to_perform.iter().map(|owed| owed.times).sum::<u64>());
    let last_done = live.report::<Desk>(DESK).select(|desk| desk.last_done.clone());
    let has_ticked = RwSignal::new(false);
    provide_context(HasTicked(has_ticked));
    let undo = move || {
        move || {
            let OwedReport { id, what, .. } = last_done.get().filter(|_| has_ticked.get())?;
            let put_back = move |_| command(format!("PUT /api/to-perform/{id}"), ());
            Some(view! { <button class="quiet" on:click=put_back>"Undo “"{what}"”"</button> })
        }
    };
    let note = Signal::derive(move || format!("{} to tick off", count.get()));
    view! {
        <Show when=move || { count.get() > 0 || has_ticked.get() }>
            <Card title="To perform" note actions=undo class="live-owed">{rows(owed, |owed| owed.id, row)}</Card>
        </Show>
    }
    .into_any()
}

/// Whether something has been ticked off on this page, which then offers to undo it.
#[derive(Clone, Copy)]
struct HasTicked(RwSignal<bool>);

fn row(owed: Memo<OwedReport>) -> AnyView {
    let (OwedReport { id, kind, what, player, by_moderator, .. }, HasTicked(has_ticked)) =
        (owed.get_untracked(), expect_context());
    let (icon, earned) = if kind == OwedKind::Goal { ("trophy", "Goal reached by") } else { ("gem", "Prize won by") };
    let who = player.unwrap_or_else(|| if by_moderator { "a moderator" } else { "many viewers" }.into());
    let times = move || Some(owed.read().times).filter(|times| *times > 1).map(|times| format!(" ×{times}"));
    // The next row moves up under the pointer, where a double click would tick it off too.
    let tick = move |click| {
        if !is_repeat(&click) {
            has_ticked.set(true);
            command(format!("POST /api/to-perform/{id}"), TickOff { times: owed.read_untracked().times });
        }
    };
    let label = format!("Tick off {what}");
    view! {
        <li>
            <Icon name=icon/>
            <div class="grow"><b>{what}{times}</b><small>{earned}" "<bdi>{who}</bdi></small></div>
            <button aria-label=label on:click=tick><Glyph name="tick"/>"Done"</button>
        </li>
    }
    .into_any()
}

pub fn questions(live: Live) -> AnyView {
    let desk = live.report::<Desk>(DESK);
    let (asks_to_raise, offers_news) = (desk.select(|desk| desk.asks_to_raise), desk.select(|desk| desk.offers_news));
    let answer = |action: BattleAction| move |_| command("POST /api/battle".into(), action);
    let let_all_strike = |_| {
        attempt(async {
            api::send("PATCH /api/settings", &json!({"barrier": {"other_amounts": "attack"}})).await?;
            toast("Token tips of any amount now strike");
            Ok(())
        });
    };
    view! {
        <Show when=move || asks_to_raise.get()>
            <Card title="Raise the fallen goals?" class="live-question">
                <div class="card-body">
                    <p>"A new show has started. Raising them means that you will perform them again when they fall."</p>
                    <div class="actions">
                        <button class="primary" on:click=answer(BattleAction::RaiseFallen)>"Raise them"</button>
                        <button on:click=answer(BattleAction::LeaveFallen)>"Leave them down"</button>
                    </div>
                </div>
            </Card>
        </Show>
        <Show when=move || offers_news.get() && session::has_role(Role::Manager)>
            <Card title="New in this version" class="live-question">
                <div class="card-body">
                    <p>
                        "Money, bits and subs now always strike, and the Citadel stands when no goal does. Your goals and "
                        "prices are as they were, and token tips still act only at an exact price. You can also:"
                    </p>
                    <div class="actions">
                        <button on:click=let_all_strike>"Let any token amount strike"</button>
                        <a class="button" href="/panel/start/money">"Set your currency and time zone"</a>
                        <a class="button" href="/panel/barrier">"Price goals in money"</a>
                        <button class="quiet" on:click=answer(BattleAction::DismissNews)>"Do not show this again"</button>
                    </div>
                </div>
            </Card>
        </Show>
    }
    .into_any()
}
