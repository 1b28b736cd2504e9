//! One player's scores and records.

use leptos::prelude::*;
use rampart_shared::Period;
use rampart_shared::panel::players::{ByPeriod, GameRecord, PlayerRow, Profile};
use serde::Serialize;

use super::{combine, in_period, ledger, manage, tags};
use crate::api::{self, ApiResult};
use crate::live::Live;
use crate::ui::{Card, Fetched};

/// The player on show, and where their profile comes from.
#[derive(Clone, Copy)]
pub struct ShownPlayer(pub RwSignal<Profile>, Fetched<Profile>);

impl ShownPlayer {
    pub fn path(self) -> String {
        format!("/api/roster/{}", self.0.read_untracked().player.id.0)
    }

    pub fn player(self) -> PlayerRow {
        self.0.read().player.clone()
    }

    pub fn reload(self) {
        self.1.reload();
    }

    pub async fn change(self, line: String, body: impl Serialize) -> ApiResult<()> {
        // After a refusal, the controls are put back.
        let answer = api::send(&line, &body).await.inspect_err(|_| self.0.notify());
        self.reload();
        answer
    }
}

pub fn view(id: String) -> AnyView {
    let profile = Fetched::<Profile>::new(move || format!("/api/roster/{}", api::encode(&id))).kept_current();
    view! {
        <a class="back" href="/panel/players">"← All players"</a>
        {profile.view_once(move |shown| cards(ShownPlayer(shown, profile)))}
    }
    .into_any()
}

fn cards(subject: ShownPlayer) -> AnyView {
    let records =
        move || subject.0.get().records.into_iter().filter(|it| !it.lines.is_empty()).map(record).collect_view();
    view! {
        <div class="player-heading">
            <h2><bdi>{move || subject.player().name}</bdi></h2>
            {move || tags(&subject.player())}
            <span class="muted">{move || format!("{} tipped", Live::here().money(&subject.player().tipped))}</span>
            <div class="actions">{manage::points(subject)}{manage::coins(subject)}{combine::button(subject)}</div>
        </div>
        // Moderation comes first, so that on a phone it is not below the whole ledger.
        <div class="columns player-cards">
            <div class="stack">{manage::flags(subject)}{manage::accounts(subject)}</div>
            <div class="stack">
                <Card title="Points" class="player-scores">{move || subject.0.with(scores)}</Card>
                <div class="player-records">{records}</div>
                {ledger::points(subject)}
                {ledger::coins(subject)}
            </div>
        </div>
    }
    .into_any()
}

fn scores(profile: &Profile) -> AnyView {
    let row = |game: &str, points: &ByPeriod| {
        let cells = Period::EACH.map(|period| view! { <td>{in_period(points, period)}</td> });
        view! { <tr><th scope="row">{game.to_owned()}</th>{cells}</tr> }
    };
    let games = profile.scores.iter().map(|(game, points)| row(game, points)).collect_view();
    view! {
        <table>
            <thead><tr><th>"Game"</th>{Period::EACH.map(|period| view! { <th>{period.name()}</th> })}</tr></thead>
            <tbody>{games}</tbody>
            <tfoot>{row("Total", &profile.player.points)}</tfoot>
        </table>
    }
    .into_any()
}

pub fn facts(lines: impl IntoIterator<Item = (String, String)>) -> AnyView {
    let lines = lines.into_iter().map(|(label, value)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> });
    view! { <dl class="player-facts">{lines.collect_view()}</dl> }.into_any()
}

fn record(GameRecord { title, lines }: GameRecord) -> AnyView {
    view! { <Card title>{facts(lines)}</Card> }.into_any()
}
