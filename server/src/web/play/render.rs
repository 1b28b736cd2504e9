//! From what the room drew to frames, in one phone's language and with only what it does not have yet.

use std::hash::BuildHasher;

use axum::extract::ws::Utf8Bytes;
use foldhash::fast::FixedState;
use rampart_core::page::{Drawn, Section};
use rampart_core::words::{Language, Words};
use rampart_shared::page::{FrameKind, Look, Reply};
use rampart_shared::{Line, page};
use serde_json::value::{RawValue, to_raw_value};

use crate::room::Answer;

pub type Frame = page::Frame<Box<RawValue>>;

/// What a phone has been sent. Only hashes are kept, since there may be thousands of phones.
#[derive(Default)]
pub struct Sent {
    sections: Vec<u64>,
    look: Option<u64>,
}

impl Sent {
    pub fn changes(&mut self, drawn: Drawn, look: Look, language: &Language) -> Frame {
        let Drawn { name, coins, tab, standing, sections: all } = drawn;
        let kind = if self.look.is_none() { FrameKind::State } else { FrameKind::Changes };
        let (mut sections, had) = (sections(all, language), std::mem::take(&mut self.sections));
        self.sections.extend(sections.iter().map(|section| hash(section.get())));
        sections.retain(|section| !had.contains(&hash(section.get())));
        let looks = hash((&look.title, look.theme.name(), &look.css));
        let look = (self.look.replace(looks) != Some(looks)).then_some(look);
        Frame { name, coins: Some(coins), tab: Some(tab), standing: Some(standing), look, sections, ..Frame::new(kind) }
    }
}

fn hash(value: impl std::hash::Hash) -> u64 {
    FixedState::default().hash_one(value)
}

pub fn sections(sections: Vec<Section>, language: &Language) -> Vec<Box<RawValue>> {
    let mut say = |words: Words| if words.is_empty() { Line::default() } else { words.to_line(language) };
    let render = |section: Section| to_raw_value(&section.map(&mut say)).expect("a section has only string keys");
    sections.into_iter().map(render).collect()
}

pub fn result(Answer { id, status, replies }: Answer, language: &Language) -> Frame {
    let replies = replies.into_iter().map(|(words, step)| Reply { text: words.to_text(language).into(), step });
    Frame { id, status: Some(status), replies: Some(replies.collect()), ..Frame::new(FrameKind::Result) }
}

pub fn encode(frame: &Frame) -> Utf8Bytes {
    serde_json::to_string(frame).expect("a frame has only string keys").into()
}
