//! The media library, as its page and every picker show it and add to it.

use leptos::ev::{self, DragEvent};
use leptos::prelude::*;
use leptos::task::spawn_local;
use rampart_kit::now_ms;
use rampart_shared::Role;
use rampart_shared::media::{MediaKind, media_url};
use rampart_shared::panel::media::{MEGABYTE, MediaFile, MediaList};
use wasm_bindgen::prelude::*;
use web_sys::{File, FileList, HtmlInputElement};

use crate::api::{self, ApiError, session};
use crate::ui::attempt;

/// A page of pickers asks for the list once.
const FRESH_MS: f64 = 2000.0;

thread_local! {
    static FILES: ArcRwSignal<Option<Vec<MediaFile>>> = {
        // A file that is dropped beside its target would otherwise be opened in the panel's place.
        let refuse = |event: DragEvent| _ = has_files(&event).then(|| event.prevent_default());
        window_event_listener(ev::dragover, refuse);
        window_event_listener(ev::drop, refuse);
        ArcRwSignal::default()
    };
    static UPLOADING: ArcRwSignal<usize> = ArcRwSignal::default();
    static ASKED_AT: std::cell::Cell<f64> = const { std::cell::Cell::new(f64::NEG_INFINITY) };
}

#[wasm_bindgen]
extern "C" {
    type FontFace;
    #[wasm_bindgen(constructor)]
    fn new(family: &str, source: &str) -> FontFace;
    #[wasm_bindgen(js_namespace = ["document", "fonts"], js_name = add)]
    fn add_font(font: &FontFace);
}

/// `None` until the list has come, and for anyone who may not read it.
pub fn files() -> Signal<Option<Vec<MediaFile>>> {
    if now_ms() - ASKED_AT.get() > FRESH_MS {
        reload();
    }
    FILES.with(|files| files.clone().into())
}

pub fn reload() {
    ASKED_AT.set(now_ms());
    if untrack(|| session::has_role(Role::Manager)) {
        spawn_local(async {
            if let Ok(MediaList { media }) = api::get("/api/media").await {
                // Drawing the same list again would stop a sound that is playing.
                FILES.with(|files| files.maybe_update(|files| files.replace(media).as_ref() != files.as_ref()));
            }
        });
    }
}

/// Uploads each file by itself, so that one which is refused costs no other. `added` hears of those of `kinds`.
pub fn upload(dropped: Vec<File>, kinds: u8, added: impl Fn(MediaFile) + Copy + 'static) {
    for file in dropped {
        attempt(async move {
            let (name, path) = (file.name(), format!("/api/media?name={}", api::encode(&file.name())));
            UPLOADING.with(|count| *count.write() += 1);
            let uploaded = api::upload::<MediaFile>(&path, &file).await;
            UPLOADING.with(|count| *count.write() -= 1);
            reload();
            let file = uploaded.map_err(|refusal| ApiError::new(format!("“{name}”: {}", refusal.error)))?;
            if file.kind as u8 & kinds == 0 {
                let wanted = MediaKind::among(kinds).map(MediaKind::name).collect::<Vec<_>>().join(" or ");
                let kind = file.kind.name();
                return Err(ApiError::new(format!(
                    "The library has “{name}”, but it is a {kind}, and this takes a {wanted}"
                )));
            }
            added(file);
            Ok(())
        });
    }
}

fn has_files(event: &DragEvent) -> bool {
    event.data_transfer().is_some_and(|dragged| dragged.types().includes(&"Files".into(), 0))
}

fn listed(files: Option<FileList>) -> Vec<File> {
    files.map(|files| (0..files.length()).filter_map(|place| files.get(place)).collect()).unwrap_or_default()
}

pub fn drop_target(inside: AnyView, take: impl Fn(Vec<File>) + 'static) -> AnyView {
    let is_over = RwSignal::new(false);
    let drop = move |event: DragEvent| {
        is_over.set(false);
        take(listed(event.data_transfer().and_then(|dragged| dragged.files())));
    };
    view! {
        <div
            class="drop-target"
            class:over=is_over
            on:dragover=move |event| is_over.set(has_files(&event))
            on:dragleave=move |_| is_over.set(false)
            on:drop=drop
        >
            {inside}
        </div>
    }
    .into_any()
}

/// Where files are dropped or browsed for, with the limits of each of `kinds`.
pub fn drop_zone(kinds: u8, take: impl Fn(Vec<File>) + Copy + 'static) -> AnyView {
    let browse = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        take(listed(input.files()));
        // Clearing it makes choosing the same file again a change too.
        input.set_value("");
    };
    let endings = MediaKind::among(kinds).flat_map(MediaKind::endings).map(|ending| format!(".{ending},"));
    let accept = endings.collect::<String>() + ".jpeg,.opus";
    let limit = |kind: MediaKind| view! { <small>{format!("A {}: {}", kind.name(), kind.limits())}</small> };
    let uploading = UPLOADING.with(Clone::clone);
    let inside = view! {
        <div class="drop-zone">
            <b role="status">{move || if uploading.get() > 0 { "Uploading…" } else { "Drop files here" }}</b>
            <label class="button">"Choose files"<input type="file" class="visually-hidden" multiple accept=accept on:change=browse/></label>
            {MediaKind::among(kinds).map(limit).collect_view()}
        </div>
    };
    drop_target(inside.into_any(), take)
}

/// Shows a file, or lets it be heard.
pub fn preview(id: &str) -> AnyView {
    let (Some(kind), url) = (MediaKind::of(id), media_url(id)) else { return ().into_any() };
    match kind {
        MediaKind::Picture => view! { <img class="media-preview" src=url alt="" loading="lazy"/> }.into_any(),
        MediaKind::Video => {
            view! { <video class="media-preview" src=url preload="metadata" controls></video> }.into_any()
        }
        MediaKind::Sound => view! { <audio class="media-preview" src=url preload="none" controls></audio> }.into_any(),
        MediaKind::Font => {
            let family = format!("font-{}", id.replace('.', "-"));
            add_font(&FontFace::new(&family, &format!("url({url})")));
            view! { <span class="media-preview" style=format!("font-family:{family}") aria-hidden="true">"Ag"</span> }
                .into_any()
        }
    }
}

pub fn size(bytes: u64) -> String {
    match bytes {
        ..MEGABYTE => format!("{} KB", bytes.div_ceil(1024)),
        _ => format!("{:.1} MB", bytes as f64 / MEGABYTE as f64),
    }
}

pub fn tile(file: &MediaFile, action: AnyView) -> AnyView {
    let pixels = file.pixels.map(|[width, height]| format!("{width}×{height}"));
    let facts = [pixels, file.seconds.map(|seconds| format!("{seconds:.1} s")), Some(size(file.bytes))];
    view! {
        <li>
            <div class="media-frame">{preview(&file.id)}</div>
            <b>{file.name.clone()}</b>
            <small>{facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</small>
            {action}
        </li>
    }
    .into_any()
}
