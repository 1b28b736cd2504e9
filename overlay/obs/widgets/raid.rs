//! A raid's moment: its party runs in under a banner with the raider's name.

use leptos::prelude::*;
use rampart_kit::{each, line_view};
use rampart_shared::RaidCue;

use crate::live::cues::{Cue, on_cue};
use crate::parts::{Pace, Ticker, crest, party};
use crate::sound;
use crate::words::{grouped_arg, words};

/// The same as the length of its animations.
const SHOWN_MS: f64 = 9000.0;

pub fn draw() -> AnyView {
    let ticker = Ticker::<Option<RaidCue>>::new(Pace {
        rows: 1,
        waiting: 0,
        is_vital: |_| true,
        vital_waiting: 4,
        hold_ms: |raid| if raid.is_some() { SHOWN_MS } else { 0.0 },
        linger_ms: 0.0,
        summary: |_| None,
    });
    on_cue(move |cue| match cue {
        Cue::Raid(raid) => ticker.offer(Some(raid.clone())),
        Cue::Wipe => ticker.clear(),
        _ => {}
    });
    let shown = move || ticker.rows().pop().and_then(|(key, raid)| Some((key, raid?)));
    each(shown, |(key, _)| *key, |(_, raid)| banner(raid))
}

fn banner(RaidCue { name, avatar, viewers }: RaidCue) -> impl IntoView {
    sound::play("raid", "challenge");
    let class = if name.chars().count() > 15 { "raid-cloth long" } else { "raid-cloth" };
    let told = words!("overlay-raid", viewers = grouped_arg(viewers.into())).line();
    view! {
        <div class="raid">
            <i class="raid-pole"></i>
            <i class="raid-pole"></i>
            <div class=class>
                {crest(avatar)}
                <div>
                    <h2><bdi class="name">{name.to_string()}</bdi></h2>
                    <p>{line_view(&told)}</p>
                </div>
            </div>
            {party(viewers)}
        </div>
    }
}
