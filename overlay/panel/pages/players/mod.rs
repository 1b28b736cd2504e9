//! The Players page: the list, and at `/panel/players/NUMBER` a profile.

mod combine;
mod ledger;
mod list;
mod manage;
mod profile;

use leptos::prelude::*;
use rampart_shared::panel::players::{ByPeriod, PlayerRow};
use rampart_shared::{Period, Role};

use crate::header::PageHeader;
use crate::router;

pub fn page() -> AnyView {
    let chosen = Memo::new(|_| router::segment(1));
    // It outlives the list, so that coming back from a profile finds the search as it was.
    let search = list::Search::new();
    let body = move |chosen: String| if chosen.is_empty() { list::card(search) } else { profile::view(chosen) };
    view! { <PageHeader title="Players"/><For each=move || [chosen.get()] key=String::clone children=body/> }.into_any()
}

fn in_period(points: &ByPeriod, period: Period) -> String {
    rampart_shared::text::grouped(points.get(period.name()).copied().unwrap_or(0))
}

fn logins(player: &PlayerRow) -> String {
    player.accounts.iter().map(|account| format!("{}:{}", account.source, account.login)).collect::<Vec<_>>().join(", ")
}

fn tags(player: &PlayerRow) -> AnyView {
    let role = player.accounts.iter().map(|account| account.role.max(account.granted)).max().unwrap_or_default();
    let tags = [
        (role > Role::Viewer, role.name(), "tag"),
        (player.flags.banned, "banned", "tag warning"),
        (player.flags.hidden, "hidden", "tag warning"),
        (player.blocked, "blocked word", "tag warning"),
        (player.flags.excluded, "off the boards", "tag"),
    ];
    let tags = tags.into_iter().filter(|(applies, ..)| *applies);
    tags.map(|(_, text, class)| view! { <span class=class>{text}</span> }).collect_view().into_any()
}
