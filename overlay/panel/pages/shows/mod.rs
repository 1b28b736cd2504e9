//! The Shows page: the latest show beside the list of all, and at `/panel/shows/ID` any other.

mod cards;
mod summary;

use leptos::prelude::*;
use rampart_shared::money::written;
use rampart_shared::panel::shows::{ShowDetail, ShowPage, ShowRow};
use rampart_shared::text::counted;

use crate::header::PageHeader;
use crate::router;
use crate::ui::{Card, Download, Empty, Fetched, Pager};

const PAGE_LENGTH: usize = 12;

pub fn page() -> AnyView {
    let pages = Pager::new();
    let path = move || format!("/api/shows?limit={PAGE_LENGTH}{}", pages.query("&before"));
    let list = Fetched::<ShowPage>::new(path).kept_current();
    let latest = Memo::new(move |known: Option<&Option<u64>>| {
        list.get().and_then(|page| Some(page.shows.first()?.id)).max(known.copied().flatten())
    });
    let chosen = Memo::new(move |_| router::segment(1).parse().ok().or(latest.get()));
    let next = Signal::derive(move || Some(list.get()?.next?.to_string()));
    let of_plays = RwSignal::new(false);
    let detail = move |id: u64| {
        let found = Fetched::<ShowDetail>::new(move || format!("/api/shows/{id}")).kept_current();
        found.view(move |found| view! { {summary::card(&found, of_plays)}{cards::all(&found)} }.into_any())
    };
    view! {
        <PageHeader title="Shows" note="What each evening came to"/>
        <div class="shows-grid">
            <div class="stack"><For each=move || chosen.get() key=|id| *id children=detail/></div>
            <Card title="All shows" note="Newest first" class="show-list" actions=|| download("/api/shows.csv".into())>
                {list.view(move |page| rows(&page, chosen))}
                {pages.buttons(next)}
            </Card>
        </div>
    }
    .into_any()
}

fn download(path: String) -> AnyView {
    view! { <Download path label="Download CSV" class="quiet"/> }.into_any()
}

/// The style of a bar that is as long as `value` is a part of `whole`.
fn share(value: f64, whole: f64) -> String {
    format!("--share:{:.1}%", if whole > 0.0 { 100.0 * value / whole } else { 0.0 })
}

fn rows(page: &ShowPage, chosen: Memo<Option<u64>>) -> AnyView {
    if page.shows.is_empty() {
        return view! { <Empty title="No shows yet"/> }.into_any();
    }
    let best = page.shows.iter().map(|show| show.earned).fold(0.0, f64::max);
    let row = |show: &ShowRow| {
        let id = show.id;
        let current = move || (chosen.get() == Some(id)).then_some("true");
        let details = format!("{} · {} · {}", show.hours, counted(show.players, "player"), counted(show.goals, "goal"));
        view! {
            <li>
                <a href=format!("/panel/shows/{id}") aria-current=current on:click=|_| window().scroll_to_with_x_and_y(0.0, 0.0)>
                    <b>{show.day.clone()}{show.ended.is_none().then(|| view! { <span class="tag">"on now"</span> })}</b>
                    <b class="sum">{written(show.earned, &page.currency)}</b>
                    <small>{details}</small>
                    <i class="share" style=share(show.earned, best)></i>
                </a>
            </li>
        }
    };
    view! { <ul>{page.shows.iter().map(row).collect_view()}</ul> }.into_any()
}
