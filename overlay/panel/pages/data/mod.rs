//! Data coming in and going out.

mod backups;
mod erase;
mod import;
mod import_choices;

use leptos::prelude::*;
use web_sys::File;

use crate::api;
use crate::game::Export;
use crate::games::GAMES;
use crate::header::PageHeader;
use crate::settings;
use crate::ui::{Card, Download, attempt, confirm, file_button};

const EXPORTS: [Export; 5] = [
    Export { path: "players", title: "Players", description: "CSV · points and tips by player" },
    Export { path: "ledger", title: "Ledger", description: "CSV · every change of points" },
    Export { path: "tips", title: "Tips", description: "CSV · every tip, as it was paid" },
    Export { path: "audit", title: "Audit log", description: "CSV · every change by a person" },
    Export { path: "settings", title: "Settings", description: "JSON · imports again here" },
];

pub fn page() -> AnyView {
    let backups = backups::Backups::new(|| "/api/backups".into()).kept_current();
    view! {
        <PageHeader title="Data" note="Move in, take out, and go back"/>
        <div class="columns">
            <div class="stack">{import::card(backups)}{backups::card(backups)}</div>
            <div class="stack">{exports(backups)}{erase::card()}</div>
        </div>
    }
    .into_any()
}

fn exports(backups: backups::Backups) -> AnyView {
    let row = move |&Export { path, title, description }| {
        let label = format!("Download {title}");
        view! {
            <li>
                <div class="grow"><b>{title}</b><small>{description}</small></div>
                {(path == "settings").then(|| file_button("Import", ".json", move |file| import_settings(backups, file)))}
                <Download path=format!("/api/export/{path}") name=label class="quiet"/>
            </li>
        }
    };
    let rows = EXPORTS.iter().chain(GAMES.iter().flat_map(|game| game.exports)).map(row).collect_view();
    view! { <Card title="Export"><ul class="rows">{rows}</ul></Card> }.into_any()
}

fn import_settings(backups: backups::Backups, file: File) {
    let consequence = "The settings in this file replace yours. A backup is taken first.";
    let (title, file) = (format!("Import {}?", file.name()), StoredValue::new_local(file));
    confirm(title, consequence, "Import", move || {
        let Some(file) = file.try_get_value() else { return };
        attempt(async move {
            settings::import("Settings", api::upload("/api/import/settings", &file)).await?;
            backups.reload();
            Ok(())
        });
    });
}
