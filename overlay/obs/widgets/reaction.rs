//! What a reaction shows and plays. The server lets only one at a time have the screen.

use leptos::prelude::*;
use rampart_kit::{Once, each, line_view};
use rampart_reactions_view::{OnScreen, SoundCue};
use rampart_shared::ShowTime;
use rampart_shared::media::{MediaKind, Visual};
use web_sys::HtmlMediaElement;

use crate::live::cues::GameCues;
use crate::live::{live, select};
use crate::parts::Plate;
use crate::sound;

pub const NAME: &str = "reaction";

pub fn draw(screen: RwSignal<OnScreen>, sounds: GameCues<SoundCue>) -> AnyView {
    let playing = StoredValue::new(None::<String>);
    sounds.on(move |cue| {
        let next = cue.sound.as_ref().map(|file| file.url());
        if let Some(last) = playing.get_value() {
            sound::stop_file(&last);
        }
        if let Some(url) = &next {
            sound::play_file(NAME, url);
        }
        playing.set_value(next);
    });
    let visual = select(screen, |screen| screen.visual.clone());
    let banner = select(screen, |screen| screen.banner.clone());
    let is_paid_for = select(screen, |screen| screen.is_paid_for);
    let draw_banner = move |until| {
        // A name that is hidden meanwhile leaves at once.
        let line = move || banner.get().map(|(_, line)| line_view(&line));
        view! { <div class="reaction-banner" style=leaving(until)><Plate class="framed"><p>{line}</p></Plate></div> }
    };
    view! {
        {each(move || banner.get().map(|(until, _)| until), |until| until.0, draw_banner)}
        <div class="reaction-visual" class:paid-for=move || is_paid_for.get()>
            {each(move || visual.get(), |(until, _)| until.0, draw_visual)}
        </div>
    }
    .once()
}

/// It fades out by the page's own clock, so it leaves on time even if the link has stalled.
fn leaving(until: ShowTime) -> String {
    format!("--lasts:{}ms", live().clock.ms_until(until))
}

fn play(media: &HtmlMediaElement) {
    let volume = sound::volume_for(NAME);
    media.set_volume(volume);
    // An ordinary browser starts only what is muted, and its refusal is not worth an error.
    media.set_muted(volume == 0.0);
    if let Ok(playing) = media.play() {
        leptos::task::spawn_local(async { drop(playing.await) });
    }
}

fn draw_visual((until, file): (ShowTime, Visual)) -> AnyView {
    if file.kind() != MediaKind::Video {
        return view! { <img src=file.url() style=leaving(until) alt=""/> }.once();
    }
    let start = |event| play(&event_target(&event));
    let end = |event| event_target::<HtmlMediaElement>(&event).set_class_name("ended");
    view! { <video src=file.url() style=leaving(until) preload="auto" on:loadeddata=start on:ended=end></video> }.once()
}
