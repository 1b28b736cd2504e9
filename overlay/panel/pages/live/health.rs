//! How the connections and overlays are doing.

use js_sys::Date;
use leptos::prelude::*;
use rampart_shared::Role;
use rampart_shared::panel::connections::{Gap, Report, State};
use rampart_shared::text::counted;

use crate::api::session;
use crate::figures::duration;
use crate::live::Live;
use crate::ui::{Glyph, RelativeTime};

/// Older and shorter gaps are on the Connections page.
const GAP_SHOWN_MS: i64 = 12 * 3_600_000;
const SHORTEST_GAP_SHOWN_MS: i64 = 1000;
const MOST_GAPS_SHOWN: usize = 3;

pub fn chips(live: Live) -> AnyView {
    let page = session::has_role(Role::Admin).then_some("/panel/connections");
    let links = move || match live.connections.get() {
        Some(none) if none.is_empty() => vec![chip(false, "No connection", "".into_any(), page)],
        reports => reports.into_iter().flatten().map(|report| connection(report, page)).collect(),
    };
    let is_blank = live.select(|room| room.show.blank);
    let overlay = move || {
        let (is_sound, state) = match live.overlays.get() {
            _ if is_blank.get() => (false, "blanked".into()),
            0 => (false, "not open".into()),
            open => (true, counted(open as u64, "source")),
        };
        chip(is_sound, "Overlay", state.into_any(), Some("/panel/overlay"))
    };
    view! { <div class="actions live-health">{links}{overlay}</div> }.into_any()
}

fn connection(Report { name, health, .. }: Report, page: Option<&'static str>) -> AnyView {
    let state = match (health.state, health.warnings.first(), health.last_event) {
        (State::Retrying, ..) => format!("retrying: {}", health.message).into_any(),
        (State::Failed, ..) => format!("stopped: {}", health.message).into_any(),
        (State::Disabled, ..) => "switched off".into_any(),
        (State::Connecting, ..) => "connecting".into_any(),
        (State::Connected, Some(warning), _) => warning.clone().into_any(),
        (State::Connected, None, Some(at)) => view! { "last heard "<RelativeTime at/> }.into_any(),
        (State::Connected, None, None) => "connected".into_any(),
    };
    chip(health.is_sound(), &name, state, page)
}

fn chip(is_sound: bool, name: &str, state: AnyView, href: Option<&'static str>) -> AnyView {
    let (class, glyph) = if is_sound { ("chip good", "tick") } else { ("chip warning", "warning") };
    view! { <a class=class href=href><Glyph name=glyph/>{name.to_owned()}<span>{state}</span></a> }.into_any()
}

pub fn gaps(live: Live) -> AnyView {
    let started = live.select(|room| room.show.started);
    let recent = Memo::new(move |_| {
        let since = started.get().max(Date::now() as i64 - GAP_SHOWN_MS);
        let of = |Report { name, health, .. }| health.gaps.into_iter().map(move |gap| (name.clone(), gap));
        let mut gaps: Vec<_> = live.connections.get().into_iter().flatten().flat_map(of).collect();
        gaps.retain(|(_, gap)| gap.to.is_none_or(|to| to.0 > since && to.ms_since(gap.from) >= SHORTEST_GAP_SHOWN_MS));
        gaps.sort_by_key(|(_, gap)| std::cmp::Reverse(gap.from));
        gaps.truncate(MOST_GAPS_SHOWN);
        gaps
    });
    let line = |(name, Gap { from, to }): (String, Gap)| {
        let span = to.map_or(" went down ".into(), |to| {
            format!(" was down for {}, ", duration((to.ms_since(from) / 1000) as u32))
        });
        view! {
            <p class="gap warning">
                <Glyph name="warning"/>
                <span><b>{name}</b>{span}<RelativeTime at=from/>". Check the platform for tips that were missed."</span>
            </p>
        }
    };
    (move || recent.get().into_iter().map(line).collect_view()).into_any()
}
