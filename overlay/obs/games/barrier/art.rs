//! What a barrier looks like at each stage: the theme's drawing, or the streamer's own picture or video.

use leptos::prelude::*;
use rampart_barrier_view::{BarrierView, CITADEL, STAGES, StagePictures, stage_at};
use rampart_kit::{Once, asset, each};
use rampart_shared::media::MediaKind;

use crate::live::{live, select};

#[derive(Clone, Copy)]
pub struct Art {
    /// A place in [`STAGES`].
    pub stage: Memo<usize>,
    pub style: Memo<&'static str>,
    theme: Memo<&'static str>,
    own: Memo<StagePictures>,
}

impl Art {
    pub fn of(barrier: Memo<BarrierView>) -> Art {
        Art {
            stage: Memo::new(move |_| barrier.with(|it| stage_at(it.health, it.max_health))),
            style: Memo::new(move |_| barrier.with(|it| if it.id == CITADEL { "citadel" } else { it.style.name() })),
            theme: select(live().look, |look| look.theme.name()),
            own: Memo::new(move |_| barrier.read().pictures.clone()),
        }
    }

    pub fn is_own(self) -> bool {
        self.own.read().at(0).is_some()
    }

    /// The style that shows a stage in a flash or a flying shard. A video has none.
    pub fn background(self, stage: usize) -> String {
        match self.own.read().at(stage) {
            Some((video, _)) if video.kind() == MediaKind::Video => String::new(),
            Some((picture, _)) => format!("background:url({}) 50% 100%/contain no-repeat", picture.url()),
            None => {
                let file = format!("art/{}/{}-{}.svg", self.theme.get(), self.style.get(), STAGES[stage]);
                format!("background-image:url({})", asset(&file))
            }
        }
    }

    /// A layer for each stage, so that the next is loaded before it is needed. A video stands still unless it `plays`.
    pub fn layers(self, plays: Signal<bool>) -> AnyView {
        (0..STAGES.len()).map(|stage| self.layer(stage, plays)).collect_view().once()
    }

    fn layer(self, stage: usize, plays: Signal<bool>) -> AnyView {
        let is_current = move || self.stage.get() == stage;
        let own = Memo::new(move |_| self.own.read().at(stage).map(|(file, is_worn)| (file.clone(), is_worn)));
        let drawing = move || if own.read().is_some() { String::new() } else { self.background(stage) };
        // A video costs as much hidden as seen.
        let shown = move || own.get().filter(|(file, _)| file.kind() == MediaKind::Picture || is_current());
        let file = each(
            shown,
            move |(file, is_worn)| (file.url(), *is_worn, file.kind() == MediaKind::Video && plays.get()),
            move |(file, is_worn)| {
                let wear = if is_worn { STAGES[stage] } else { STAGES[0] };
                match file.kind() {
                    MediaKind::Video => {
                        view! { <video src=file.url() data-wear=wear prop:muted=true autoplay=plays.get() loop></video> }.once()
                    }
                    _ => view! { <img src=file.url() data-wear=wear alt="" /> }.once(),
                }
            },
        );
        view! { <i class="barrier-stage" class:own=move || own.read().is_some() class:current=is_current style=drawing>{file}</i> }
            .once()
    }
}
