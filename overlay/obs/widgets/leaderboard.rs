//! The boards, one at a time, with rows that slide as ranks change.

use std::cmp::Ordering;

use leptos::prelude::*;
use rampart_kit::{Alarm, Icon, Once, Throttle, each, publish};
use rampart_shared::view::board::{BoardView, BoardsView, RowView};
use rampart_shared::{Period, PlayerId};

use crate::live::cues::on_wipe;
use crate::live::select;
use crate::parts::{Plate, Ribbon, rotation};
use crate::words::{grouped, short, words};

/// Scores show at once, and rows change places no more often than this.
const RESORT_MS: f64 = 2000.0;
const ARROW_MS: f64 = 4000.0;
/// Longer figures are shortened, to leave room for the name.
const LONGEST_FIGURE: u64 = 9_999_999;

pub fn draw(leaderboard: RwSignal<BoardsView>) -> AnyView {
    let boards = select(leaderboard, |leaderboard| leaderboard.boards.clone());
    let turn = rotation(select(leaderboard, |leaderboard| f64::from(leaderboard.rotate_seconds) * 1000.0).into());
    let shown = Memo::new(move |_| boards.with(|boards| boards.get(turn.get().checked_rem(boards.len())?).cloned()));
    let longest = select(leaderboard, |leaderboard| leaderboard.most_rows());
    let identity = |board: &BoardView| (board.number, board.title.clone(), board.period);
    view! {
        <div class="boards" style=move || format!("--rows:{}", longest.get())>
            {each(move || shown.get(), identity, move |first| board(first, leaderboard))}
        </div>
    }
    .once()
}

fn board(first: BoardView, leaderboard: RwSignal<BoardsView>) -> impl IntoView {
    let BoardView { number, title, period, rows } = first;
    let (latest, sorted) = (RwSignal::new(rows.clone()), RwSignal::new(rows));
    let resort = move || publish(sorted, |rows| *rows = latest.get_untracked());
    let throttle = Throttle::new(RESORT_MS, |(), ()| (), move |()| resort());
    let own =
        select(leaderboard, move |leaderboard| leaderboard.boards.iter().find(|board| board.number == number).cloned());
    let follow = move || own.get_untracked().map(|board| publish(latest, |rows| *rows = board.rows));
    Effect::watch(move || own.with(|_| ()), move |(), _, _| follow().map(|()| throttle.offer(())), false);
    on_wipe(move || {
        follow();
        resort();
    });

    // Moving an element in the document would cut its slide short, so rows keep one order and are placed by CSS.
    let in_fixed_order = move || {
        let mut rows = sorted.get();
        rows.sort_by_key(|row| row.player);
        rows
    };
    let caption = period_name(period).map(|name| view! { <Plate class="board-period pointed">{name}</Plate> });
    view! {
        <section class="board" style=move || format!("--rows:{}", sorted.with(Vec::len))>
            <Plate class="framed">
                <ol>
                    {each(in_fixed_order, |row| row.player, move |first| row(first, sorted, latest))}
                </ol>
            </Plate>
            <Ribbon>{title.to_string()}</Ribbon>
            {caption}
        </section>
    }
}

/// A board of all time needs no caption.
fn period_name(period: Period) -> Option<String> {
    let name = match period {
        Period::Day => words!("overlay-period-day"),
        Period::Week => words!("overlay-period-week"),
        Period::Month => words!("overlay-period-month"),
        Period::Year => words!("overlay-period-year"),
        Period::All => return None,
    };
    Some(name.text())
}

fn worth(row: &RowView) -> String {
    row.tipped.as_ref().map_or_else(|| figure(row.value), ToString::to_string)
}

fn find(rows: &[RowView], player: PlayerId) -> Option<(usize, RowView)> {
    rows.iter().enumerate().find(|(_, row)| row.player == player).map(|(place, row)| (place, row.clone()))
}

fn row(first: RowView, sorted: RwSignal<Vec<RowView>>, latest: RwSignal<Vec<RowView>>) -> impl IntoView {
    let player = first.player;
    let seat = Memo::new(move |earlier: Option<&(usize, u32)>| {
        let found = sorted.with(|rows| find(rows, player)).map(|(place, row)| (place, row.rank));
        found.or(earlier.copied()).unwrap_or_default()
    });
    let now = Memo::new(move |earlier: Option<&RowView>| {
        latest.with(|rows| find(rows, player)).map_or_else(|| earlier.unwrap_or(&first).clone(), |(_, row)| row)
    });
    let rank = Memo::new(move |_| seat.get().1);
    let (avatar, streak) = (Memo::new(move |_| now.get().avatar), Memo::new(move |_| now.get().streak));
    let moved = movement(rank);
    let flame = |streak: u32| view! { <span class="board-streak"><Icon name="flame" />{streak}</span> };
    view! {
        <li class="board-row" data-rank=rank data-moved=moved class:on-streak=move || streak.get().is_some() style=move || format!("--place:{}", seat.get().0)>
            <b class="board-rank"><span>{rank}</span></b>
            {move || avatar.get().map(|url| view! { <img src=url alt="" referrerpolicy="no-referrer" /> })}
            <bdi class="name">{move || now.with(|row| row.name.to_string())}</bdi>
            <Icon name="crown" />
            <i class="board-arrow"></i>
            {move || streak.get().map(flame)}
            <em>{move || now.with(worth)}</em>
        </li>
    }
}

/// Gives `up` or `down` for a while after the rank changes.
fn movement(rank: Memo<u32>) -> RwSignal<Option<&'static str>> {
    let (moved, alarm) = (RwSignal::new(None), Alarm::default());
    Effect::new(move |before: Option<u32>| {
        match before.map(|before| rank.get().cmp(&before)) {
            Some(Ordering::Less) => moved.set(Some("up")),
            Some(Ordering::Greater) => moved.set(Some("down")),
            _ => return rank.get(),
        }
        alarm.set_on_beat(ARROW_MS, move || moved.set(None));
        rank.get()
    });
    moved
}

fn figure(value: i64) -> String {
    u64::try_from(value).ok().filter(|value| *value > LONGEST_FIGURE).map_or_else(|| grouped(value), short)
}
