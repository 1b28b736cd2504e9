//! Hands the server's cues to the widgets that listen for them.

use std::marker::PhantomData;

use rampart_shared::GameCue;

use super::Listeners;
use super::any_cue::AnyCue;

pub type Cue = rampart_shared::Cue<AnyCue>;
pub type Cues = rampart_shared::Cues<AnyCue>;

thread_local! {
    static LISTENERS: Listeners<Cues> = Listeners::default();
}

/// Calls `play` once for each redraw that has cues, with a batch for each frame that it covers. It does so for as long
/// as the calling component lasts.
pub fn on_batches(play: impl Fn(&[Cues]) + 'static) {
    LISTENERS.with(|listeners| listeners.add(play));
}

pub fn on_cue(play: impl Fn(&Cue) + 'static) {
    on_batches(move |batches| batches.iter().flat_map(|batch| &batch.list).for_each(&play));
}

/// Calls `clear` when a name has been hidden, and so must leave the screen at once.
pub fn on_wipe(clear: impl Fn() + 'static) {
    on_cue(move |cue| {
        if matches!(cue, Cue::Wipe) {
            clear()
        }
    });
}

/// One game's cues. Only registering them gives one of these, so no widget waits for cues that are never read.
pub struct GameCues<C>(pub(super) PhantomData<fn() -> C>);

impl<C> Clone for GameCues<C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C> Copy for GameCues<C> {}

impl<C: GameCue> GameCues<C> {
    /// Calls `play` with each cue, for as long as the calling component lasts.
    pub fn on(self, play: impl Fn(&C) + 'static) {
        on_cue(move |cue| Self::own(cue).into_iter().for_each(&play));
    }

    /// Picks this game's cues out of a batch from [`on_batches`].
    pub fn among(self, batch: &Cues) -> impl Iterator<Item = &C> {
        batch.list.iter().filter_map(Self::own)
    }

    fn own(cue: &Cue) -> Option<&C> {
        if let Cue::Game(cue) = cue { cue.get() } else { None }
    }
}

pub(super) fn play(batches: &[Cues]) {
    if !batches.iter().all(Cues::is_empty) {
        LISTENERS.with(|listeners| listeners.tell(batches));
    }
}
