//! Cues whose words are not text yet. A flood drops most cues, and those are never rendered.

use rampart_shared::{FeedLine, PlayerId, Text, Tone};

use crate::view::{Cue, Cues};
use crate::words::{Language, Words};

#[derive(Clone, Debug, PartialEq)]
pub enum PendingCue {
    /// A cue that has no words of ours.
    Ready(Cue),
    /// Becomes a [`FeedLine`].
    Feed {
        icon: Text,
        line: Words,
        value: Words,
        tone: Tone,
        vital: bool,
    },
    Reply {
        line: Words,
        small: Words,
        is_answer: bool,
        awaits: Option<PlayerId>,
    },
    Refusal(Words),
}

impl PendingCue {
    pub fn render(self, language: &Language) -> Cue {
        match self {
            PendingCue::Ready(cue) => cue,
            PendingCue::Feed { icon, line, value, tone, vital } => {
                let (line, value) = (line.to_line(language), value.to_text(language).into());
                Cue::Feed(FeedLine { icon, line, value, tone, vital })
            }
            PendingCue::Reply { line, small, is_answer, awaits } => {
                Cue::Reply { line: line.to_line(language), small: small.to_line(language), is_answer, awaits }
            }
            PendingCue::Refusal(line) => Cue::Refusal(line.to_line(language)),
        }
    }

    pub fn add_to(self, cues: &mut Cues, language: &Language) {
        match self {
            PendingCue::Feed { vital: false, .. } if cues.is_crowded() => cues.more_feed += 1,
            PendingCue::Reply { .. } | PendingCue::Refusal(_) if cues.is_crowded() => {}
            cue => cues.push(cue.render(language)),
        }
    }
}

impl From<Cue> for PendingCue {
    fn from(cue: Cue) -> PendingCue {
        PendingCue::Ready(cue)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::english;

    #[test]
    fn a_flood_comes_to_the_same_cues_as_if_all_were_rendered() {
        let (mut lazy, mut eager) = (Cues::default(), Cues::default());
        for n in 0..200 {
            let (line, none) = (Words::duration(n * 1000), Words::default());
            let cue = match n % 4 {
                0 => PendingCue::Reply { line, small: none, is_answer: true, awaits: None },
                1 => PendingCue::Refusal(line),
                kind => PendingCue::Feed { icon: "".into(), line, value: none, tone: Tone::Plain, vital: kind == 2 },
            };
            eager.push(cue.clone().render(english()));
            cue.add_to(&mut lazy, english());
        }
        assert!(lazy == eager && lazy.more_feed > 0);
    }
}
