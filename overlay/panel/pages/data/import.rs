use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use rampart_shared::panel::data::{ImportReport, ImportRow, ImportTo, RowStatus};
use rampart_shared::text::{counted, grouped};
use web_sys::File;

use super::backups::Backups;
use super::import_choices::{choices, rate_field};
use crate::api::{self, ApiResult};
use crate::ui::{Card, Problem, Select, Switch, file_button};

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
    /// The route's options that the streamer has set for this file.
    chosen: StoredValue<BTreeMap<&'static str, String>>,
    answer: RwSignal<Option<ApiResult<ImportReport>>>,
    /// Counts the requests, so that a late answer to an earlier one is dropped.
    asked: StoredValue<u32>,
    is_busy: RwSignal<bool>,
    backups: Backups,
}

impl Import {
    fn send(self, apply: bool) {
        let Some(file) = self.file.get_value() else { return };
        let chosen = self.chosen.get_value().into_iter().chain([("source", self.source.get_untracked())]);
        let query: String = chosen.map(|(option, value)| format!("&{option}={}", api::encode(&value))).collect();
        let number = self.asked.get_value() + 1;
        self.asked.set_value(number);
        self.is_busy.set(true);
        spawn_local(async move {
            let answer = api::upload(&format!("/api/import?apply={apply}{query}"), &file).await;
            if self.asked.try_get_value() == Some(number) {
                self.answer.set(Some(answer));
                self.is_busy.set(false);
                self.backups.reload();
            }
        });
    }

    fn choose(self, option: &'static str, value: String) {
        self.chosen.update_value(|chosen| {
            // Columns are called by their headers.
            if option == "header" {
                chosen.retain(|option, _| !matches!(*option, "name" | "column" | "id"));
            }
            if option == "to" {
                chosen.remove("rate");
            }
            chosen.insert(option, value);
            chosen.retain(|_, value| !value.is_empty());
        });
        self.send(false);
    }
}

pub fn card(backups: Backups) -> AnyView {
    let import = Import {
        file: StoredValue::new_local(None),
        source: RwSignal::new("twitch".into()),
        chosen: StoredValue::new(BTreeMap::new()),
        answer: RwSignal::new(None),
        asked: StoredValue::new(0),
        is_busy: RwSignal::new(false),
        backups,
    };
    let chosen = move |file| {
        import.file.set_value(Some(file));
        import.chosen.set_value(BTreeMap::new());
        import.send(false);
    };
    let answer = move || match import.answer.get()? {
        Ok(report) => Some(untrack(|| preview(import, report))),
        Err(refusal) => {
            // A rate that was mistyped must be there to correct.
            let typed = import.chosen.read_value().get("rate").cloned();
            let rate = typed
                .map(|typed| rate_field(typed, Callback::new(move |(option, value)| import.choose(option, value))));
            Some(view! { <div class="card-body stack">{rate}<Problem text=refusal.error/></div> }.into_any())
        }
    };
    let platforms = PLATFORMS.map(|(source, title)| (source.to_owned(), title.to_owned())).to_vec();
    view! {
        <Card title="Import points" note=Signal::derive(move || import.is_busy.get().then(|| "Working…".to_owned()))>
            <div class="card-body stack">
                <p class="muted">
                    "From PhantomBot, Firebot, Mix It Up, Streamlabs Chatbot, StreamElements, or any CSV, XLSX or JSON file "
                    "with names and points. You see a preview first."
                </p>
                <div class="actions choices">
                    <Select
                        label="The names are on"
                        options=platforms
                        value=import.source
                        on_change=move |source| {
                            import.source.set(source);
                            import.send(false);
                        }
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
    let verdict = match report.question() {
        Some(("name", _)) => "Choose the column that holds the names.".into(),
        Some(("column", _)) => "Choose the column that holds the points.".into(),
        Some(("rate", _)) => {
            "Say how many coins each point is worth. A keen new viewer earns about 275 in an evening.".into()
        }
        Some(_) => "A number such as 1.500 has two meanings. Choose how this file writes numbers.".into(),
        None if report.repeated => "This file was imported before, so nothing changes.".into(),
        None if report.applied => format!("Imported: {}.", report.summary()),
        None => format!("Preview: {}.", report.summary()),
    };
    let choose = Callback::new(move |(option, value)| import.choose(option, value));
    let readings = (!report.applied).then(|| choices(&report, choose));
    let replace = (!report.applied && report.others > 0).then(|| {
        let help = format!(
            "They gave {} to {} not in this file, on any platform. Switch this on to undo a wrong import.",
            report.to.name(),
            counted(report.others as u64, "viewer")
        );
        let (on, on_change) = (report.taken_back > 0, move |on: bool| import.choose("replace", on.to_string()));
        view! { <Switch label="Take back earlier imports" help on on_change/> }
    });
    let apply = (!report.applied && report.changes_points()).then(|| {
        let label = match report.points {
            0 => "Import".into(),
            points => format!("Import {} {}", grouped(points as i64), report.to.name()),
        };
        view! { <button class="primary" disabled=move || import.is_busy.get() on:click=move |_| import.send(true)>{label}</button> }
    });
    view! {
        <div class="card-body stack preview">
            <p><b><bdi>{name}</bdi></b>" "<span class="chip">{report.layout}</span></p>
            {readings}
            {replace}
            <p role="status">{verdict}</p>
            <Problem text=report.warning/>
            <div class="actions choices">{apply}</div>
        </div>
        {(!report.rows.is_empty()).then(|| table(report.rows, report.to))}
    }
    .into_any()
}

/// The rows that need a look, and a few of the rest.
fn table(rows: Vec<ImportRow>, to: ImportTo) -> AnyView {
    let (all, what) = (rows.len(), if to == ImportTo::Coins { "Coins" } else { "Points" });
    let (refused, good): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.status == RowStatus::Refused);
    let shown: Vec<_> = refused.into_iter().take(MOST_REFUSED_SHOWN).chain(good.into_iter().take(SAMPLE)).collect();
    let more = (all > shown.len()).then(|| format!("And {} more.", grouped((all - shown.len()) as i64)));
    view! {
        <table>
            <thead><tr><th>"Line"</th><th>"Name"</th><th class="figure">{what}</th><th>"Result"</th></tr></thead>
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
