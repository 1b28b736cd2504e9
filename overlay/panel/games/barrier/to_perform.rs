//! What the streamer owes their viewers, and the questions that the battle has for them.

use leptos::prelude::*;
use rampart_barrier_view::live::{BattleAction, BattleReport, Desk, OwedKind, OwedReport};
use rampart_shared::Role;
use serde_json::json;

use super::live::{DESK, REPORT};
use crate::api::{self, session};
use crate::live::Live;
use crate::live::cards::command;
use crate::live::owed::{Owed, Owing};
use crate::ui::{Card, attempt, toast};

pub fn owing(live: Live) -> Owing {
    Owing {
        lines: live.report::<BattleReport>(REPORT).select(|battle| battle.to_perform.iter().map(line).collect()),
        last_done: live.report::<Desk>(DESK).select(|desk| desk.last_done.as_ref().map(line)),
    }
}

fn line(owed: &OwedReport) -> Owed {
    let OwedReport { id, kind, what, player, by_moderator, times } = owed.clone();
    // A goal that has just fallen must not hide under old prizes.
    let (rank, icon, how) = match kind {
        OwedKind::Goal => (0, "trophy", "Goal reached by"),
        OwedKind::Prize => (2, "gem", "Prize won by"),
    };
    let who = player.unwrap_or_else(|| if by_moderator { "a moderator" } else { "many viewers" }.into());
    Owed { id, rank: (rank, -id.cast_signed()), icon, what, how: how.into(), who, times, if_declined: None }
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
