//! Cues are moments, where views are state: a cue is played once, and may be dropped under load.

use serde::{Deserialize, Serialize};

use crate::{Line, PlayerId, Text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue<G> {
    Feed(FeedLine),
    /// A public reply that the stream's chat will not see.
    Reply {
        line: Line,
        small: Line,
        /// Someone typed a command and is waiting to read this.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_answer: bool,
        /// The player whose next move puts it out of date.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        awaits: Option<PlayerId>,
    },
    /// A refusal for someone whose platform cannot carry one.
    Refusal(Line),
    Raid(RaidCue),
    /// A player's game has gone on, so their refusals and the replies that await them are out of date.
    MovedOn(PlayerId),
    /// A name was hidden, blocked or erased: whatever passing text is on screen must go.
    Wipe,
    #[serde(untagged)]
    Game(G),
}

/// What becomes of a game's cue in a flood. By default it is dropped.
pub trait GameCue: Clone + PartialEq + 'static {
    /// Whether it gets through, if no earlier cue absorbs it.
    fn is_vital(&self) -> bool {
        false
    }

    /// Folds a later cue into this one, where the two can be told as one.
    fn absorb(&mut self, _later: &Self) -> bool {
        false
    }
}

/// One short line of the event feed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FeedLine {
    /// The name of a drawing in `assets/icons`, or an emoji.
    pub icon: Text,
    pub line: Line,
    /// The figure at the end of the line, such as `138`, `+3` or `×2`. May be empty.
    pub value: Text,
    pub tone: Tone,
    /// It is told even in a flood.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub vital: bool,
}

/// Another streamer has brought their audience.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaidCue {
    pub name: Text,
    pub avatar: Option<String>,
    pub viewers: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Damage,
    Good,
    Bad,
    Reward,
    Plain,
}

/// The cues of one frame, bounded however many events the frame covers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cues<G> {
    pub list: Vec<Cue<G>>,
    /// Feed lines that did not fit.
    pub more_feed: u32,
}

impl<G> Default for Cues<G> {
    fn default() -> Cues<G> {
        Cues { list: Vec::new(), more_feed: 0 }
    }
}

impl<G: GameCue> Cues<G> {
    /// Past this, hits merge and only the moments that must not be missed get in.
    const ORDINARY: usize = 32;
    const MOST: usize = 96;

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Whether a reply, a refusal or a feed line that is not vital would now be left out.
    pub fn is_crowded(&self) -> bool {
        self.list.len() >= Self::ORDINARY
    }

    pub fn push(&mut self, cue: Cue<G>) {
        if cue == Cue::Wipe {
            self.list.retain(|cue| matches!(cue, Cue::Game(_)));
        }
        if !self.is_crowded() {
            return self.list.push(cue);
        }
        let vital = match &cue {
            Cue::Feed(line) if line.vital && self.list.len() < Self::MOST => true,
            Cue::Feed(_) => {
                self.more_feed += 1;
                false
            }
            Cue::Reply { .. } | Cue::Refusal(_) | Cue::MovedOn(_) => false,
            Cue::Game(new) if new.is_vital() => !self.list.iter_mut().rev().any(|old| old.absorb(new)),
            Cue::Game(_) => false,
            Cue::Raid(_) => true,
            Cue::Wipe => return self.list.push(cue),
        };
        if vital && self.list.len() < Self::MOST {
            self.list.push(cue);
        }
    }

    pub fn append(&mut self, later: Cues<G>) {
        self.more_feed += later.more_feed;
        later.list.into_iter().for_each(|cue| self.push(cue));
    }
}

impl<G: GameCue> Cue<G> {
    fn absorb(&mut self, later: &G) -> bool {
        match self {
            Cue::Game(cue) => cue.absorb(later),
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Cues = super::Cues<Blow>;

    #[derive(Clone, Debug, PartialEq)]
    enum Blow {
        Hit { goal: u32, damage: u64 },
        Shattered,
    }

    impl GameCue for Blow {
        fn is_vital(&self) -> bool {
            true
        }

        fn absorb(&mut self, later: &Blow) -> bool {
            match (self, later) {
                (Blow::Hit { goal, damage }, Blow::Hit { goal: same, damage: more }) if goal == same => *damage += more,
                _ => return false,
            }
            true
        }
    }

    #[test]
    fn a_flood_merges_hits_and_keeps_the_shatter() {
        let mut cues = Cues::default();
        (0..10_000).for_each(|n| cues.push(Cue::Game(Blow::Hit { goal: n % 2, damage: 3 })));
        cues.push(Cue::Game(Blow::Shattered));

        let damage =
            cues.list.iter().map(|cue| if let Cue::Game(Blow::Hit { damage, .. }) = cue { *damage } else { 0 });
        assert_eq!(damage.sum::<u64>(), 30_000);
        assert_eq!(cues.list.len(), Cues::ORDINARY + 1);
    }

    #[test]
    fn a_flood_counts_feed_lines_and_keeps_a_vital_one() {
        let line = |vital| {
            Cue::Feed(FeedLine { icon: "".into(), line: Line::default(), value: "".into(), tone: Tone::Plain, vital })
        };
        let mut cues = Cues::default();
        (0..Cues::ORDINARY + 5).for_each(|_| cues.push(line(false)));
        cues.push(line(true));
        assert_eq!((cues.list.last(), cues.more_feed), (Some(&line(true)), 5));
    }
}
