//! The show's last minutes, counted down beside what is left to pay.

use leptos::prelude::*;
use rampart_barrier_view::CITADEL;
use rampart_barrier_view::moments::Battle;
use rampart_kit::{Icon, Once, each, line_view};
use rampart_shared::ShowTime;

use super::LAST_CALL;
use crate::live::clock::countdown;
use crate::live::{live, select};
use crate::parts::{Plate, Ribbon, Ring};
use crate::sound;
use crate::words::{duration, words};

const LAST_SECONDS: u32 = 60;

pub fn draw(battle: RwSignal<Battle>) -> AnyView {
    let ends = select(live().show, |show| show.last_call);
    // The bell is for the call and its last minute, and not for a page that loads partway through.
    Effect::watch(move || ends.get(), |ends, _, _| ends.map(|_| sound::play(LAST_CALL, "toll")), false);
    each(move || ends.get(), |ends| ends.0, move |ends| banner(ends, battle))
}

fn banner(ends: ShowTime, battle: RwSignal<Battle>) -> AnyView {
    let length_ms = u32::try_from(live().clock.ms_until(ends)).unwrap_or(u32::MAX);
    let ends = Signal::stored(ends);
    let seconds = countdown(ends);
    let is_ending = Memo::new(move |_| seconds.get() <= LAST_SECONDS);
    Effect::watch(move || is_ending.get(), |is_ending, _, _| is_ending.then(|| sound::play(LAST_CALL, "toll")), false);
    let stake = select(battle, |battle| {
        match battle.target(CITADEL) {
            Some(_) => words!("overlay-last-call-crown", left = &battle.left),
            None if battle.targets.is_empty() => words!("overlay-last-call-thanks"),
            None => words!("overlay-last-call-left", left = &battle.left),
        }
        .line()
    });
    view! {
        <div class="last-call" class:ending=is_ending>
            <Plate class="framed"><p>{move || line_view(&stake.read())}</p></Plate>
            <Ribbon class="victory">{words!("overlay-last-call").text()}</Ribbon>
            <Ring ends=ends period_ms=length_ms><b>{move || duration(seconds.get())}</b></Ring>
            <span class="medal"><i class="rays"></i><Icon name="bell" /></span>
        </div>
    }
    .once()
}
