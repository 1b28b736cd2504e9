//! Sound, played once however many sources are open.
//!
//! Each page tells the others which widgets it has on screen. Of the pages that show a widget, the one that is most
//! surely on air is its voice, and of equals the one with the lowest number.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;
use rampart_kit::{asset, now_ms};
use rampart_shared::view::ShowPhase;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, HtmlAudioElement, MessageEvent};

use crate::live::{Airing, live, select};

const ANNOUNCE_EVERY: Duration = Duration::from_secs(4);
/// A page that has said nothing for this long has crashed.
const FORGET_AFTER_MS: f64 = 10_000.0;
/// The same sound again within this time would only be a rattle.
const REPEAT_GAP_MS: f64 = 220.0;
const LOUD_PART: f64 = 0.85;

#[derive(Default)]
struct Speaker {
    /// Its [`Airing`], as a number that is lower the surer it is.
    rank: u8,
    number: u32,
    channel: Option<BroadcastChannel>,
    widgets: Vec<&'static str>,
    /// It runs from 0 to 1, and is 0 while the page is muted, off screen or disconnected.
    volume: f64,
    others: Vec<OtherPage>,
    clips: Vec<Clip>,
}

struct OtherPage {
    rank: u8,
    number: u32,
    widgets: Vec<String>,
    heard_at: f64,
}

struct Clip {
    url: String,
    audio: HtmlAudioElement,
    played_at: f64,
}

thread_local! {
    static SPEAKER: RefCell<Speaker> = RefCell::default();
}

/// Plays `assets/sounds/NAME.wav` or the streamer's own in its place, if this page is the widget's voice.
pub fn play(widget: &str, name: &'static str) {
    play_or(widget, name, name);
}

/// For a sound that has no file of its own, and borrows `stand_in`'s until the streamer replaces it.
pub fn play_or(widget: &str, name: &'static str, stand_in: &'static str) {
    let own = live().look.read_untracked().sounds.iter().find(|(each, _)| *each == name).map(|(_, own)| own.url());
    play_file(widget, &own.unwrap_or_else(|| asset(&format!("sounds/{stand_in}.wav"))));
}

pub fn play_file(widget: &str, url: &str) {
    let volume = volume_for(widget);
    SPEAKER.with_borrow_mut(|speaker| (volume > 0.0).then(|| speaker.play(url)));
}

pub fn stop_file(url: &str) {
    SPEAKER.with_borrow_mut(|speaker| {
        speaker.clips.extract_if(.., |clip| clip.url == url).for_each(|clip| drop(clip.audio.pause()));
    });
}

/// From 0 to 1, and 0 unless this page is the widget's voice.
pub fn volume_for(widget: &str) -> f64 {
    SPEAKER.with_borrow(|speaker| if speaker.is_voice_of(widget) { speaker.volume } else { 0.0 })
}

pub fn start(muted: bool) {
    let hear = Closure::<dyn Fn(MessageEvent)>::new(|message: MessageEvent| {
        SPEAKER.with_borrow_mut(|speaker| speaker.hear(&message.data().as_string().unwrap_or_default()));
    });
    let channel = BroadcastChannel::new("rampart-sound").ok();
    channel.iter().for_each(|channel| channel.set_onmessage(Some(hear.as_ref().unchecked_ref())));
    hear.forget();
    change(|speaker| (speaker.number, speaker.channel) = ((js_sys::Math::random() * 1e9) as u32, channel));

    let (live, volume) = (live(), select(live().look, |look| look.volume));
    Effect::new(move || {
        let airing = live.airing.get();
        let audible = !muted && live.visible.get() && live.connected.get() && airing != Airing::Off;
        // The setting is squared, so that it follows loudness as it is heard.
        let volume = if audible { (f64::from(volume.get()) / 100.0).powi(2) } else { 0.0 };
        change(|speaker| (speaker.volume, speaker.rank) = (volume, airing as u8));
    });
    // The streamer's own sounds can be long, so a moderator who clears the screen stops them too.
    let is_cleared = select(live.show, |show| (show.blank, show.phase == ShowPhase::Paused));
    Effect::watch(move || is_cleared.get(), |now, _, _| (*now != (false, false)).then(stop_all), false);
    set_interval(|| SPEAKER.with_borrow(Speaker::announce), ANNOUNCE_EVERY);
    window_event_listener_untyped("pagehide", |_| change(|speaker| speaker.volume = 0.0));
}

fn stop_all() {
    SPEAKER.with_borrow_mut(|speaker| speaker.clips.drain(..).for_each(|clip| drop(clip.audio.pause())));
}

/// The offer holds for as long as the calling component lasts.
pub fn offer_to_voice(widget: &'static str) {
    change(|speaker| speaker.widgets.push(widget));
    on_cleanup(move || change(|speaker| speaker.widgets.retain(|other| *other != widget)));
}

fn change(edit: impl FnOnce(&mut Speaker)) {
    SPEAKER.with_borrow_mut(|speaker| {
        edit(speaker);
        speaker.clips.iter().for_each(|clip| clip.audio.set_volume(speaker.volume));
        speaker.announce();
    });
}

impl Speaker {
    fn announce(&self) {
        let widgets = if self.volume > 0.0 { self.widgets.join(" ") } else { String::new() };
        if let Some(channel) = &self.channel {
            channel.post_message(&format!("{} {} {widgets}", self.number, self.rank).into()).ok();
        }
    }

    fn hear(&mut self, message: &str) -> Option<()> {
        let (number, rest) = message.split_once(' ')?;
        let (rank, widgets) = rest.split_once(' ')?;
        let widgets = widgets.split(' ').map(String::from).collect();
        let page = OtherPage { rank: rank.parse().ok()?, number: number.parse().ok()?, widgets, heard_at: now_ms() };
        if self.others.iter().all(|other| other.number != page.number) {
            self.announce();
        }
        self.others.retain(|other| other.number != page.number && other.is_alive());
        self.others.push(page);
        Some(())
    }

    fn is_voice_of(&self, widget: &str) -> bool {
        let outranks = |other: &OtherPage| {
            (other.rank, other.number) < (self.rank, self.number) && other.widgets.iter().any(|name| name == widget)
        };
        self.volume > 0.0 && !self.others.iter().any(|other| outranks(other) && other.is_alive())
    }

    fn play(&mut self, url: &str) -> Option<()> {
        if self.clips.iter().all(|clip| clip.url != url) {
            let audio = HtmlAudioElement::new_with_src(url).ok()?;
            self.clips.push(Clip { url: url.into(), audio, played_at: f64::NEG_INFINITY });
        }
        let clip = self.clips.iter_mut().find(|clip| clip.url == url && clip.has_died_away())?;
        clip.played_at = now_ms();
        clip.audio.set_volume(self.volume);
        clip.audio.set_current_time(0.0);
        let playing = clip.audio.play().ok()?;
        // An ordinary browser refuses sound until it is clicked in, which is not worth an error.
        leptos::task::spawn_local(async { drop(playing.await) });
        Some(())
    }
}

impl Clip {
    /// Starting again any sooner would cut it off with a click.
    fn has_died_away(&self) -> bool {
        now_ms() - self.played_at >= (self.audio.duration() * 1000.0 * LOUD_PART).max(REPEAT_GAP_MS)
    }
}

impl OtherPage {
    fn is_alive(&self) -> bool {
        now_ms() - self.heard_at < FORGET_AFTER_MS
    }
}
