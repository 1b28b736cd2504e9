use leptos::prelude::*;
use leptos::task::spawn_local;
use rampart_shared::panel::data::{ImportReport, ImportRow, RowStatus};
use rampart_shared::text::grouped;
use web_sys::File;

use super::backups::Backups;
use crate::api::{self, ApiResult};
use crate::ui::{Card, Problem, Select, file_button};

const PLATFORMS: [(&str, &str); 6] = [
    ("twitch", "Twitch"),
    ("youtube", "YouTube"),
    ("kick", "Kick"),
    ("discord", "Discord"),
    ("chaturbate", "Chaturbate"),
    ("irc", "IRC"),
];
const MOST_REFUSED_SHOWN: usize = 200;
const SAMPLE: usize = 8;

#[derive(Clone, Copy)]
struct Import {
    file: StoredValue<Option<File>, LocalStorage>,
    source: RwSignal<String>,
    column: RwSignal<String>,
    answer: RwSignal<Option<ApiResult<ImportReport>>>,
    /// Counts the requests, so that a late answer to an earlier one is dropped.
    asked: StoredValue<u32>,
    is_busy: RwSignal<bool>,
    backups: Backups,
}

impl Import {
    fn send(self, apply: bool) {
        let Some(file) = self.file.get_value() else { return };
        let [source, column] = [self.source, self.column].map(|it| api::encode(&it.get_untracked()));
        let number = self.asked.get_value() + 1;
        self.asked.set_value(number);
        self.is_busy.set(true);
        spawn_local(async move {
            let answer =
                api::upload(&format!("/api/import?source={source}&column={column}&apply={apply}"), &file).await;
            if self.asked.try_get_value() == Some(number) {
                self.answer.set(Some(answer));
                self.is_busy.set(false);
                self.backups.reload();
            }
        });
    }

    fn choose(self, option: RwSignal<String>, value: String) {
        option.set(value);
        self.send(false);
    }
}

pub fn card(backups: Backups) -> AnyView {
    let import = Import {
        file: StoredValue::new_local(None),
        source: RwSignal::new("twitch".into()),
        column: RwSignal::default(),
        answer: RwSignal::new(None),
        asked: StoredValue::new(0),
        is_busy: RwSignal::new(false),
        backups,
    };
    let chosen = move |file| {
        import.file.set_value(Some(file));
        import.choose(import.column, String::new());
    };
    let answer = move || match import.answer.get()? {
        Ok(report) => Some(untrack(|| preview(import, report))),
        Err(refusal) => Some(view! { <div class="card-body"><Problem text=refusal.error/></div> }.into_any()),
    };
    let platforms = PLATFORMS.map(|(source, title)| (source.to_owned(), title.to_owned())).to_vec();
    view! {
        <Card title="Import points" note=Signal::derive(move || import.is_busy.get().then(|| "Working…".to_owned()))>
            <div class="card-body stack">
                <p class="muted">
                    "From PhantomBot, Firebot, Mix It Up, Streamlabs Chatbot, StreamElements, or any CSV or XLSX file "
                    "with names and points. You see a preview first."
                </p>
                <div class="actions choices">
                    <Select
                        label="The names are on"
                        options=platforms
                        value=import.source
                        on_change=move |source| import.choose(import.source, source)
                    />
                    {file_button("Choose a file", ".csv,.tsv,.txt,.xlsx,.json", chosen)}
                </div>
            </div>
            {answer}
        </Card>
    }
    .into_any()
}

fn preview(import: Import, report: ImportReport) -> AnyView {
    let name = import.file.get_value().map(|file| file.name()).unwrap_or_default();
    let verdict = match &report.column {
        None => "Choose the column that holds the points.".into(),
        _ if report.repeated => "This file was imported before, so nothing changes.".into(),
        _ if report.applied => format!("Imported: {}.", report.summary()),
        _ => format!("Preview: {}.", report.summary()),
    };
    let columns = (!report.applied && (report.columns.len() > 1 || report.column.is_none())).then(|| {
        let columns = report.columns.iter().map(|column| (column.clone(), column.clone()));
        let options = [(String::new(), "Choose…".to_owned())].into_iter().chain(columns).collect();
        let on_change = move |column| import.choose(import.column, column);
        view! { <Select label="Column of points" options value=import.column on_change/> }
    });
    let apply = (!report.applied && report.credited + report.held > 0).then(|| {
        let label = format!("Import {} points", grouped(report.points as i64));
        view! { <button class="primary" disabled=move || import.is_busy.get() on:click=move |_| import.send(true)>{label}</button> }
    });
    view! {
        <div class="card-body stack preview">
            <p><b><bdi>{name}</bdi></b>" "<span class="chip">{report.layout}</span></p>
            <p role="status">{verdict}</p>
            <Problem text=report.warning/>
            <div class="actions choices">{columns}{apply}</div>
        </div>
        {(!report.rows.is_empty()).then(|| table(report.rows))}
    }
    .into_any()
}

/// The rows that need a look, and a few of the rest.
fn table(rows: Vec<ImportRow>) -> AnyView {
    let all = rows.len();
    let (refused, good): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.status == RowStatus::Refused);
    let shown: Vec<_> = refused.into_iter().take(MOST_REFUSED_SHOWN).chain(good.into_iter().take(SAMPLE)).collect();
    let more = (all > shown.len()).then(|| format!("And {} more.", grouped((all - shown.len()) as i64)));
    view! {
        <table>
            <thead><tr><th>"Line"</th><th>"Name"</th><th class="figure">"Points"</th><th>"Result"</th></tr></thead>
            <tbody>{shown.into_iter().map(row).collect_view()}</tbody>
        </table>
        {more.map(|more| view! { <p class="card-body muted">{more}</p> })}
    }
    .into_any()
}

fn row(ImportRow { line, name, points, status, reason }: ImportRow) -> AnyView {
    let (class, result) = match status {
        RowStatus::Credited => ("chip good", "Credited"),
        RowStatus::Held => ("chip", "Held"),
        RowStatus::Unchanged => ("chip", "Unchanged"),
        RowStatus::Refused => ("chip warning", "Refused"),
    };
    view! {
        <tr>
            <td class="muted">{line}</td>
            <td class="name"><bdi>{name}</bdi>{reason.map(|reason| view! { <small>{reason}</small> })}</td>
            <td class="figure">{points.map(|points| grouped(i64::from(points)))}</td>
            <td><span class=class>{result}</span></td>
        </tr>
    }
    .into_any()
}
