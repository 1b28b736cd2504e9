use leptos::prelude::*;
use rampart_shared::panel::data::Backup;
use serde::de::IgnoredAny;
use web_sys::File;

use crate::api::{self, ApiResult};
use crate::kit::{Card, Empty, Fetched, RelativeTime, attempt, confirm, file_button, toast};

pub type Backups = Fetched<Vec<Backup>>;

const CONSEQUENCE: &str = "Players, points, tips and settings go back to how they were then, and anything since leaves \
    the games. The team and the connections stay. What is there now is backed up first.";

pub fn card(backups: Backups) -> AnyView {
    let rows = backups.view(move |all| match all.is_empty() {
        true => view! { <Empty title="No backups yet">"The first comes soon after play begins."</Empty> }.into_any(),
        false => view! { <ul class="rows">{all.into_iter().map(|it| row(backups, it)).collect_view()}</ul> }.into_any(),
    });
    let back_up = move |_| attempt(tell(backups, "Backed up", api::send("POST /api/backups", &())));
    let upload = move |file: File| {
        let (title, file) = (format!("Restore {}?", file.name()), StoredValue::new_local(file));
        confirm(title, CONSEQUENCE, "Restore", move || {
            let sending = async move { api::upload::<IgnoredAny>("/api/restore", &file.get_value()).await.map(drop) };
            attempt(tell(backups, "Restored", sending));
        });
    };
    view! {
        <Card title="Backups">
            <div class="card-body stack">
                <p class="muted">
                    "One is taken each day, and before an upgrade, import, reset or restore. They are on this computer, "
                    "so download one now and then. A download holds no platform secrets."
                </p>
                <div class="actions">
                    <a class="button" href="/api/backup" download="">"Download a backup"</a>
                    <button on:click=back_up>"Back up now"</button>
                    {file_button("Restore a file", ".db", upload)}
                </div>
            </div>
            {rows}
        </Card>
    }
    .into_any()
}

async fn tell(backups: Backups, news: &'static str, action: impl Future<Output = ApiResult<()>>) -> ApiResult<()> {
    action.await?;
    toast(news);
    backups.reload();
    Ok(())
}

fn row(backups: Backups, Backup { name, at, reason, bytes }: Backup) -> AnyView {
    let title = match reason.as_str() {
        "daily" => "Daily".into(),
        "manual" => "By hand".into(),
        "unreadable" => "Unreadable data, set aside".into(),
        "upgrade" | "import" => format!("Before an {reason}"),
        _ => format!("Before a {reason}"),
    };
    let query = format!("?name={}", api::encode(&name));
    let link = format!("/api/backup{query}");
    let restore = move |_| {
        let line = format!("POST /api/restore{query}");
        confirm("Restore this backup?", CONSEQUENCE, "Restore", move || {
            let line = line.clone();
            attempt(tell(backups, "Restored", async move { api::send(&line, &()).await }));
        });
    };
    view! {
        <li>
            <div class="grow">
                <b>{title}</b>
                <small><RelativeTime at/>{format!(" · {:.1} MB", bytes as f64 / 1e6)}</small>
            </div>
            <a class="button quiet" href=link download="">"Download"</a>
            <button class="quiet" on:click=restore>"Restore"</button>
        </li>
    }
    .into_any()
}
