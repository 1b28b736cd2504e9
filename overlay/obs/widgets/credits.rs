//! The credits after a show: its totals, over a list of names that rolls if it is too long to stand still.

use leptos::prelude::*;
use rampart_kit::{Icon, Once, line_view};
use rampart_shared::Text;
use rampart_shared::view::credits::{CreditsView, Roll};

use crate::live::{live, select};
use crate::parts::{Plate, Ribbon};
use crate::words::{Arg, grouped, grouped_arg, words};

/// These heights are the style sheet's.
const WINDOW: usize = 510;
const COMPACT_WINDOW: usize = 250;
const HEADING: usize = 66;
const LARGE_ROW: usize = 72;
const ROW: usize = 42;
/// The most generous have a row each, and the rest stand in pairs.
const ON_PODIUM: usize = 3;
const PIXELS_A_SECOND: usize = 45;

pub fn draw(credits: RwSignal<CreditsView>) -> AnyView {
    let is_on = select(credits, |credits| credits.roll.is_some());
    (move || is_on.get().then(|| plate(select(credits, |credits| credits.roll.clone().unwrap_or_default())))).once()
}

/// A name that is hidden meanwhile leaves the list, which rolls on.
fn plate(roll: Memo<Roll>) -> AnyView {
    let height = Memo::new(move |_| roll.with(height_of));
    let rolls = move || height.get() > if live().is_compact.get() { COMPACT_WINDOW } else { WINDOW };
    // The second copy follows the first, so that the list comes round without a seam.
    let lists = move || (0..1 + usize::from(rolls())).map(|_| roll.with(list)).collect_view().once();
    view! {
        <section class="credits">
            <i class="credits-rays"></i>
            <Icon name="trophy" />
            <Plate class="framed">
                <div class="credits-totals">{move || roll.with(totals)}</div>
                <div class="credits-window" class:rolling=rolls>
                    <div style=move || format!("animation-duration:{}s", height.get() / PIXELS_A_SECOND)>{lists}</div>
                </div>
            </Plate>
            <Ribbon class="victory">{words!("overlay-credits-title").text()}</Ribbon>
        </section>
    }
    .once()
}

fn totals(roll: &Roll) -> AnyView {
    let figures = [
        (roll.tips, roll.total.to_string(), words!("overlay-credits-tips", tips = grouped_arg(roll.tips.into()))),
        (roll.players, grouped(roll.players), words!("overlay-credits-players", players = roll.players)),
        (roll.new_players, grouped(roll.new_players), words!("overlay-credits-new")),
    ];
    let figures = figures.into_iter().filter(|(count, ..)| *count > 0);
    figures.map(|(_, figure, label)| view! { <p><b>{figure}</b>{label.text()}</p> }).collect_view().once()
}

fn height_of(roll: &Roll) -> usize {
    let part = |rows: usize, more: u32| if rows == 0 { 0 } else { HEADING + rows + ROW * usize::from(more > 0) };
    let on_podium = roll.supporters.len().min(ON_PODIUM);
    let supporter_rows = on_podium + (roll.supporters.len() - on_podium).div_ceil(2);
    part(LARGE_ROW * usize::from(roll.crown.is_some()), 0)
        + part(LARGE_ROW * roll.goals.len(), roll.more_goals)
        + part(ROW * supporter_rows, roll.more_supporters)
}

fn list(roll: &Roll) -> AnyView {
    let crown = roll
        .crown
        .iter()
        .map(|wearer| view! { <li class="credits-crown"><Icon name="crown" />{name(wearer)}</li> }.once());
    let goals = roll.goals.iter().map(|(goal, by)| {
        let by = by.as_ref().map(|by| words!("overlay-credits-broken-by", player = Arg::name(by)).line());
        let by = by.map(|line| view! { <p>{line_view(&line)}</p> });
        view! { <li class="credits-goal">{name(goal)}{by}</li> }.once()
    });
    let supporters = roll.supporters.iter().enumerate().map(|(place, supporter)| {
        let rank = (place < ON_PODIUM).then_some(place + 1);
        let badge = rank.map(|rank| view! { <b class="board-rank"><span>{rank}</span></b> });
        view! { <li class="credits-supporter" data-rank=rank>{badge}{name(supporter)}</li> }.once()
    });
    let parts = [
        part(words!("overlay-credits-crown").text(), crown.collect(), 0),
        part(words!("overlay-credits-goals").text(), goals.collect(), roll.more_goals),
        part(words!("overlay-credits-supporters").text(), supporters.collect(), roll.more_supporters),
    ];
    let alone = (height_of(roll) == 0).then(|| view! { <h2>{words!("overlay-credits-everyone").text()}</h2> });
    view! { <div class="credits-list">{Vec::from(parts)}{alone}</div> }.once()
}

fn part(heading: String, rows: Vec<AnyView>, more: u32) -> Option<AnyView> {
    let more = (more > 0).then(|| words!("overlay-credits-more", more = grouped_arg(more.into())).text());
    let more = more.map(|more| view! { <li class="credits-more">{more}</li> });
    (!rows.is_empty()).then(|| view! { <h3>{heading}</h3><ol>{rows}{more}</ol> }.once())
}

fn name(name: &Text) -> AnyView {
    view! { <bdi class="name">{name.to_string()}</bdi> }.once()
}
