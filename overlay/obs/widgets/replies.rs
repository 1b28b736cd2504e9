//! What the bot would say in chat, for platforms where it cannot: a stack of banners that rises from over the hint.

use leptos::prelude::*;
use rampart_kit::{Alarm, Once, each, line_view, now_ms};
use rampart_shared::Part;
use rampart_shared::reply_stack::{Banner, BannerKind, ReplyStack};

use crate::live::cues::on_batches;
use crate::live::live;
use crate::parts::{PagedText, Plate};

#[derive(Clone, Copy)]
struct Replies {
    stack: StoredValue<ReplyStack>,
    rows: RwSignal<Vec<(u32, Banner)>>,
    alarm: Alarm,
}

impl Replies {
    fn advance(self) {
        let now = now_ms();
        self.stack.update_value(|stack| {
            match stack.advance(now) {
                Some(next) => self.alarm.set_on_beat(next - now, move || self.advance()),
                None => self.alarm.cancel(),
            }
            let keys = stack.rows().map(|(key, _)| key);
            if !self.rows.with_untracked(|rows| rows.iter().map(|(key, _)| *key).eq(keys)) {
                self.rows.set(stack.rows().map(|(key, banner)| (key, banner.clone())).collect());
            }
        });
    }
}

pub fn draw() -> AnyView {
    let stack = if live().is_compact.get() { ReplyStack::compact() } else { ReplyStack::default() };
    let replies = Replies { stack: StoredValue::new(stack), rows: RwSignal::default(), alarm: Alarm::default() };
    on_batches(move |batches| {
        let (now, mut has_changed) = (now_ms(), false);
        for cue in batches.iter().flat_map(|batch| &batch.list) {
            replies.stack.update_value(|stack| has_changed |= stack.hear(cue, now));
        }
        if has_changed {
            replies.advance();
        }
    });
    view! {
        <div class="reply-stack">{each(move || replies.rows.get(), |(key, _)| *key, |(_, banner)| row(banner))}</div>
    }
    .once()
}

fn row(banner: Banner) -> impl IntoView {
    let class = match banner.kind {
        BannerKind::News => "reply",
        BannerKind::Answer if banner.line.0.contains(&Part::Break) => "reply answer list",
        BannerKind::Answer => "reply answer",
        BannerKind::Refusal => "refusal",
    };
    let reading_ms = banner.reading_ms();
    let Banner { line, small, .. } = banner;
    view! {
        <Plate class=class>
            <PagedText dwell_ms=move |pages| reading_ms / f64::from(pages)>
                <p>{line_view(&line)}{(!small.is_empty()).then(|| view! { " "<small>{line_view(&small)}</small> })}</p>
            </PagedText>
        </Plate>
    }
}
