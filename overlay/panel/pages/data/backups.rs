use leptos::prelude::*;
use rampart_shared::panel::data::{Backup, RestoreReport};
use web_sys::File;

use crate::api::{self, ApiError, ApiResult};
use crate::ui::{Card, Download, Empty, Fetched, RelativeTime, attempt, confirm, file_button, toast};

pub type Backups = Fetched<Vec<Backup>>;

/// What is being waited for, since a large backup takes a while.
type Progress = RwSignal<Option<&'static str>>;

#[derive(Clone)]
enum Source {
    Stored(String),
    File(StoredValue<File, LocalStorage>),
}

pub fn card(backups: Backups) -> AnyView {
    let progress = RwSignal::new(None);
    let rows = backups.view(move |all| match all.is_empty() {
        true => view! { <Empty title="No backups yet">"The first comes soon after play begins."</Empty> }.into_any(),
        false => view! { <ul class="rows">{all.into_iter().map(|it| row(backups, progress, it)).collect_view()}</ul> }
            .into_any(),
    });
    let back_up = move |_| attempt(tell(backups, "Backed up", api::send("POST /api/backups", &())));
    let upload = move |file: File| {
        restore(backups, progress, format!("Restore {}?", file.name()), Source::File(StoredValue::new_local(file)));
    };
    view! {
        <Card title="Backups">
            <div class="card-body stack">
                <p class="muted">
                    "One is taken each day, and before an upgrade, import, reset or restore. They are on this computer, "
                    "so download one now and then. A download holds no platform secrets."
                </p>
                <div class="actions">
                    <Download path="/api/backup" label="Download a backup"/>
                    <button on:click=back_up>"Back up now"</button>
                    {file_button("Restore a file", ".db", upload)}
                </div>
            </div>
            {rows}
        </Card>
        // The button that began it may be far down the list, so this stays in view wherever the page is.
        {move || progress.get().map(|text| view! { <p class="toast working" role="status"><progress></progress>{text}</p> })}
    }
    .into_any()
}

async fn tell(backups: Backups, news: &'static str, action: impl Future<Output = ApiResult<()>>) -> ApiResult<()> {
    action.await?;
    toast(news);
    backups.reload();
    Ok(())
}

/// Asks with the server's own account of what this restore would do.
fn restore(backups: Backups, progress: Progress, title: String, source: Source) {
    if progress.get_untracked().is_some() {
        return;
    }
    attempt(async move {
        let preview = send(source.clone(), true, progress).await?;
        if progress.is_disposed() {
            return Err(page_left());
        }
        let consequence = preview.summary.join("\n") + "\nThe games stand still meanwhile, so do it between shows.";
        confirm(title, consequence, "Restore", move || {
            let restoring = send(source.clone(), false, progress);
            attempt(tell(backups, "Restored", async { restoring.await.map(drop) }));
        });
        Ok(())
    });
}

fn page_left() -> ApiError {
    ApiError::new("nothing was restored, since you left the Data page")
}

async fn send(source: Source, preview: bool, progress: Progress) -> ApiResult<RestoreReport> {
    progress.try_set(Some(if preview {
        "Reading the backup…"
    } else {
        "Restoring. The games stand still meanwhile…"
    }));
    let path = format!("/api/restore?preview={preview}");
    let report = match source {
        Source::Stored(name) => api::ask(&format!("POST {path}&name={}", api::encode(&name)), &()).await,
        Source::File(file) => match file.try_get_value() {
            Some(file) => api::upload(&path, &file).await,
            None => Err(page_left()),
        },
    };
    progress.try_set(None);
    report
}

fn row(backups: Backups, progress: Progress, Backup { name, at, reason, bytes }: Backup) -> AnyView {
    let title = match reason.as_str() {
        "daily" => "Daily".into(),
        "manual" => "By hand".into(),
        "unreadable" => "Unreadable data, set aside".into(),
        "rescue" => "The last good one before a loss".into(),
        "upgrade" | "import" => format!("Before an {reason}"),
        _ => format!("Before a {reason}"),
    };
    let link = format!("/api/backup?name={}", api::encode(&name));
    let restore = move |_| restore(backups, progress, "Restore this backup?".into(), Source::Stored(name.clone()));
    view! {
        <li>
            <div class="grow">
                <b>{title}</b>
                <small><RelativeTime at/>{format!(" · {:.1} MB", (bytes as f64 / 1e6).max(0.1))}</small>
            </div>
            <Download path=link class="quiet"/>
            <button class="quiet" on:click=restore>"Restore"</button>
        </li>
    }
    .into_any()
}
