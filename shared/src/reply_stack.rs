//! Which replies the overlay shows, and when. It has no clock of its own, so a simulation runs it as the page does.
//!
//! Answers stack, and one that has waited long enough takes the row of another. News has one row at most, and only
//! when no answer wants it, since the feed has its gist.

use std::collections::VecDeque;

use crate::{Cue, Line, Part, PlayerId};

const ROWS: usize = 3;
/// An answer that has waited this long takes a row that has not been read to its end.
const PATIENCE_MS: f64 = 2000.0;
/// No row is taken sooner than this.
const SHORTEST_SHOWING_MS: f64 = 2000.0;
/// With the server's hold on a frame, no answer is later than five seconds.
const ANSWER_STALE_MS: f64 = 4400.0;
const NEWS_STALE_MS: f64 = 20_000.0;
const MOST_ANSWERS_WAITING: usize = 2 * ROWS;
const MOST_NEWS_WAITING: usize = 4;
/// A reply stays this much longer when nothing needs its row.
const LINGER_MS: f64 = 2500.0;
/// How long the hint is left in view between the news of a flood.
const BREATHER_MS: f64 = 4000.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub kind: BannerKind,
    pub line: Line,
    pub small: Line,
    /// The player whose next move puts it out of date.
    pub awaits: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BannerKind {
    Answer,
    Refusal,
    /// Nobody is waiting to read it: an attack, a social play or a step of a duel.
    News,
}

impl Banner {
    pub fn of<G>(cue: &Cue<G>) -> Option<Banner> {
        match cue {
            Cue::Reply { line, small, is_answer, awaits } => {
                let kind = if *is_answer { BannerKind::Answer } else { BannerKind::News };
                Some(Banner { kind, line: line.clone(), small: small.clone(), awaits: *awaits })
            }
            // A refusal names its player first.
            Cue::Refusal(line) => {
                let awaits = line.0.iter().find_map(Part::player);
                Some(Banner { kind: BannerKind::Refusal, line: line.clone(), small: Line::default(), awaits })
            }
            _ => None,
        }
    }

    pub fn is_news(&self) -> bool {
        self.kind == BannerKind::News
    }

    pub fn reading_ms(&self) -> f64 {
        let letters: usize = self.line.0.iter().chain(&self.small.0).map(|part| part.as_str().chars().count()).sum();
        1500.0 + 25.0 * letters.min(800) as f64
    }
}

#[derive(Default)]
pub struct ReplyStack {
    rows: Vec<Row>,
    /// Each with the time that it came, oldest first.
    waiting: VecDeque<(f64, Banner)>,
    shown: u32,
    has_skipped_news: bool,
    news_rests_until: f64,
    is_compact: bool,
}

struct Row {
    key: u32,
    since: f64,
    read_at: f64,
    banner: Banner,
}

impl ReplyStack {
    /// A stack with one row fewer.
    pub fn compact() -> ReplyStack {
        ReplyStack { is_compact: true, ..ReplyStack::default() }
    }

    /// Takes in a cue, and says whether it was one for the stack. Follow it with [`ReplyStack::advance`].
    pub fn hear<G>(&mut self, cue: &Cue<G>, now: f64) -> bool {
        match (cue, Banner::of(cue)) {
            (_, Some(banner)) => self.offer(banner, now),
            (Cue::MovedOn(player), _) => self.keep(|banner| banner.awaits != Some(*player)),
            (Cue::Wipe, _) => self.keep(|_| false),
            _ => return false,
        }
        true
    }

    /// The replies on screen, oldest first, each with a key that no other has.
    pub fn rows(&self) -> impl Iterator<Item = (u32, &Banner)> {
        self.rows.iter().map(|row| (row.key, &row.banner))
    }

    /// Brings the rows up to `now`, and returns when they may next change by themselves.
    pub fn advance(&mut self, now: f64) -> Option<f64> {
        let stale_ms = |banner: &Banner| if banner.is_news() { NEWS_STALE_MS } else { ANSWER_STALE_MS };
        self.waiting.retain(|(came, banner)| now - came <= stale_ms(banner));
        if self.has_skipped_news && self.news_row().is_some_and(|row| self.rows[row].read_at <= now) {
            self.rows.retain(|row| !row.banner.is_news());
            (self.has_skipped_news, self.news_rests_until) = (false, now + BREATHER_MS);
        }
        self.rows.retain(|row| now < row.read_at + LINGER_MS);

        while let Some(next) = self.next_up().filter(|next| next.at <= now) {
            if let Some(row) = next.replaces {
                self.rows.remove(row);
            }
            let (_, banner) = self.waiting.remove(next.place)?;
            self.shown = self.shown.wrapping_add(1);
            self.rows.push(Row { key: self.shown, since: now, read_at: now + banner.reading_ms(), banner });
        }
        let ends = self.rows.iter().map(|row| row.read_at + LINGER_MS);
        ends.chain(self.next_up().map(|next| next.at)).reduce(f64::min)
    }

    fn offer(&mut self, banner: Banner, now: f64) {
        let is_news = banner.is_news();
        // Two who ask the same can read one answer.
        if let Some(row) = self.rows.iter_mut().find(|row| !is_news && row.banner == banner) {
            (row.since, row.read_at) = (now, now + banner.reading_ms());
        } else if is_news || self.waiting.iter().all(|(_, other)| *other != banner) {
            self.waiting.push_back((now, banner));
        }
        let mut alike = (0..self.waiting.len()).filter(|place| self.waiting[*place].1.is_news() == is_news);
        let most = if is_news { MOST_NEWS_WAITING } else { MOST_ANSWERS_WAITING };
        if let Some(oldest) = alike.next().filter(|_| alike.count() >= most) {
            self.waiting.remove(oldest);
            self.has_skipped_news |= is_news;
        }
    }

    fn keep(&mut self, is_kept: impl Fn(&Banner) -> bool) {
        self.rows.retain(|row| is_kept(&row.banner));
        self.waiting.retain(|(_, banner)| is_kept(banner));
    }

    fn news_row(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.banner.is_news())
    }

    /// The oldest answer that waits, or else the oldest news.
    fn next_up(&self) -> Option<NextUp> {
        let place = self.waiting.iter().position(|(_, banner)| !banner.is_news()).unwrap_or(0);
        let (came, banner) = self.waiting.get(place)?;
        let is_rush = self.waiting.iter().filter(|(_, banner)| !banner.is_news()).count() > 1;
        let free_at = |row: &Row| match banner.kind {
            BannerKind::News => row.read_at,
            _ if is_rush || row.banner.is_news() => row.read_at.min(row.since + SHORTEST_SHOWING_MS),
            _ => row.read_at.min((came + PATIENCE_MS).max(row.since + SHORTEST_SHOWING_MS)),
        };
        // Of rows that are free at the same time, the one that is nearest to being read goes.
        let order = |row: &usize| (free_at(&self.rows[*row]) as i64, self.rows[*row].read_at as i64);
        let first_free =
            (0..self.rows.len()).min_by_key(order).filter(|_| self.rows.len() == ROWS - usize::from(self.is_compact));
        let replaces = self.news_row().filter(|_| banner.is_news()).or(first_free);
        let earliest = if banner.is_news() { self.news_rests_until } else { 0.0 };
        let at = replaces.map_or(0.0, |row| free_at(&self.rows[row])).max(earliest);
        Some(NextUp { place, replaces, at })
    }
}

struct NextUp {
    /// Its place among those that wait.
    place: usize,
    replaces: Option<usize>,
    at: f64,
}

#[cfg(test)]
mod tests {
    use super::*;

    type Cue = crate::Cue<()>;

    fn reply(text: &str, is_answer: bool, awaits: Option<PlayerId>) -> Cue {
        Cue::Reply { line: Line(vec![format!("{text:<200}").into()]), small: Line::default(), is_answer, awaits }
    }

    /// What is on screen after `cues` have come at `now`. Each reply takes six and a half seconds to read.
    fn after(stack: &mut ReplyStack, now: f64, cues: &[Cue]) -> Vec<String> {
        cues.iter().for_each(|cue| assert!(stack.hear(cue, now)));
        stack.advance(now);
        stack.rows().map(|(_, banner)| banner.line.to_string().trim().to_owned()).collect()
    }

    #[test]
    fn three_answers_stack_and_a_fourth_waits_two_seconds() {
        let mut stack = ReplyStack::default();
        assert_eq!(after(&mut stack, 0.0, &["a", "b", "a", "c"].map(|it| reply(it, true, None))), ["a", "b", "c"]);
        assert_eq!(after(&mut stack, 1000.0, &[reply("d", true, None)]), ["a", "b", "c"]);
        assert_eq!(stack.advance(1000.0), Some(3000.0));
        assert_eq!(after(&mut stack, 3000.0, &[]), ["b", "c", "d"]);
        assert_eq!(after(&mut stack, 9000.0, &[]), ["d"]);
        assert_eq!(stack.advance(12_000.0), None);
    }

    #[test]
    fn news_takes_one_row_in_turn_and_never_holds_up_an_answer() {
        let mut stack = ReplyStack::default();
        let cues = [reply("hit", false, None), reply("crit", false, None)];
        assert_eq!(after(&mut stack, 0.0, &cues), ["hit"]);
        assert_eq!(after(&mut stack, 100.0, &[reply("a", true, None)]), ["hit", "a"]);
        assert_eq!(after(&mut stack, 6500.0, &[]), ["a", "crit"]);
    }

    #[test]
    fn a_flood_of_news_takes_turns_with_the_hint() {
        let mut stack = ReplyStack::default();
        let flood: Vec<_> = (0..50).map(|n| reply(&n.to_string(), false, None)).collect();
        assert_eq!(after(&mut stack, 0.0, &flood), ["46"]);
        assert_eq!(after(&mut stack, 6500.0, &[]), [""; 0]);
        assert_eq!(after(&mut stack, 10_500.0, &[]), ["47"]);
    }

    #[test]
    fn a_move_takes_down_what_waited_for_it_whether_shown_or_not() {
        let (mut stack, ada, bo) = (ReplyStack::default(), PlayerId(1), PlayerId(2));
        let refusal = Cue::Refusal(Line(vec![Part::Name(ada, "Ada".into()), ": Type !ready".into()]));
        let cues = [refusal, reply("bag", true, None), reply("bo", true, Some(bo)), reply("ada", true, Some(ada))];
        assert_eq!(after(&mut stack, 0.0, &cues), ["Ada: Type !ready", "bag", "bo"]);
        assert_eq!(after(&mut stack, 500.0, &[Cue::MovedOn(ada)]), ["bag", "bo"]);
        assert_eq!(after(&mut stack, 600.0, &[Cue::Wipe]), [""; 0]);
    }

    #[test]
    fn an_answer_that_cannot_be_shown_in_time_is_not_shown_late() {
        let mut stack = ReplyStack::default();
        after(&mut stack, 0.0, &["a", "b", "c", "d"].map(|it| reply(it, true, None)));
        assert_eq!(after(&mut stack, 5000.0, &[]), ["a", "b", "c"]);
    }
}
