//! The media library, and the whole look as a file.

use leptos::prelude::*;
use rampart_shared::panel::media::{LARGEST_LIBRARY, LookReport, MediaFile};
use web_sys::File;

use crate::header::PageHeader;
use crate::live::Live;
use crate::ui::{Card, Download, Empty, Switch, attempt, confirm, file_button, toast};
use crate::{api, library};

const EVERY_KIND: u8 = u8::MAX;

pub fn page() -> AnyView {
    let files = library::files();
    library::reload();
    Live::here().on_change(library::reload);
    let used = Signal::derive(move || {
        let bytes = files.get().unwrap_or_default().iter().map(|file| file.bytes).sum();
        format!("{} of {}", library::size(bytes), library::size(LARGEST_LIBRARY))
    });
    let tiles = move || {
        match files.get() {
        None => view! { <p class="empty loading">"Loading…"</p> }.into_any(),
        Some(files) if files.is_empty() => view! {
            <Empty title="No files yet">
                "Add some, and then choose them for goals, classes, items and monsters on their pages, and for sounds and fonts on the Overlay page."
            </Empty>
        }
        .into_any(),
        Some(files) => view! { <ul class="media-tiles">{files.into_iter().map(tile).collect_view()}</ul> }.into_any(),
    }
    };
    let take = |dropped| library::upload(dropped, EVERY_KIND, |file| toast(format!("The library has “{}”", file.name)));
    view! {
        <PageHeader title="Media"/>
        <div class="stack">
            <Card title="Library" note=used>
                <div class="card-body stack">{library::drop_zone(EVERY_KIND, take)} {tiles}</div>
            </Card>
            {look_card()}
        </div>
    }
    .into_any()
}

fn tile(file: MediaFile) -> AnyView {
    let (id, name) = (file.id.clone(), file.name.clone());
    let delete = move |_| {
        let line = format!("DELETE /api/media/{id}");
        confirm(format!("Delete {name}?"), "No setting uses it. Backups keep their own copy.", "Delete", move || {
            let line = line.clone();
            attempt(async move { api::send(&line, &()).await.map(|()| library::reload()) });
        });
    };
    let action = match file.used_by.is_empty() {
        true => view! { <button class="quiet" aria-label=format!("Delete {}", file.name) on:click=delete>"Delete…"</button> }.into_any(),
        false => view! { <span class="chip good" title=file.used_by.join("\n")>"In use"</span> }.into_any(),
    };
    library::tile(&file, action)
}

fn look_card() -> AnyView {
    let (left_out, replace_css) = (RwSignal::new(Vec::new()), RwSignal::new(false));
    let import = move |file: File| {
        let consequence = "It replaces the theme, colours, fonts, sounds, layout and pictures, on air at once. \
            Names, prices and rules stay. A backup is taken first.";
        let (title, file) = (format!("Put on {}?", file.name()), StoredValue::new_local(file));
        confirm(title, consequence, "Put it on", move || {
            let Some((file, replace_css)) = file.try_get_value().zip(replace_css.try_get_untracked()) else { return };
            attempt(async move {
                let path = format!("/api/look?replace_css={replace_css}");
                let report: LookReport = api::upload(&path, &file).await?;
                left_out.try_set(report.left_out);
                toast("The look is on");
                library::reload();
                Ok(())
            });
        });
    };
    view! {
        <Card title="Your look as a file">
            <div class="card-body stack">
                <p class="muted">"The theme, colours, fonts, sounds, layout and pictures, with their media, to keep or to share."</p>
                <div class="actions">
                    <Download path="/api/look" label="Export the look"/>
                    {file_button("Import a look", ".zip", import)}
                </div>
                <Switch label="Replace my CSS" on=replace_css on_change=move |on: bool| replace_css.set(on)/>
                {move || left_out.get().into_iter().map(|note: String| view! { <p class="problem">{note}</p> }).collect_view()}
            </div>
        </Card>
    }
    .into_any()
}
