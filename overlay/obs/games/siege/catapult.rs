//! The catapult, on the field or by itself, and the moment when a supporter fires what chat has loaded.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_kit::{Alarm, Once, each, line_view, publish};
use rampart_shared::Line;
use rampart_siege_view::{SiegeCue, WHOLE};

use super::{Sent, layer};
use crate::live::cues::on_wipe;
use crate::live::select;
use crate::parts::{Bar, Plate, animate};
use crate::sound;
use crate::words::short;

/// The same as the length of its animation.
const SHOT_MS: f64 = 5000.0;

/// Its number, who fired it, who loaded it, and its damage.
type Shot = (u32, Line, Line, u64);

pub fn draw(sent: Sent, widget: &'static str) -> AnyView {
    let (shot, alarm, arm) = (RwSignal::new(None::<Shot>), Alarm::default(), NodeRef::<Div>::new());
    let clear = move || publish(shot, |shot| *shot = None);
    // The field has a catapult of its own, so there is never a second on screen or in the sound.
    let has_field =
        move || widget != super::SIEGE && document().query_selector(".siege-field").is_ok_and(|it| it.is_some());
    sent.cues.on(move |cue| {
        if let (SiegeCue::Fired { by, loaders, damage }, false) = (cue, has_field()) {
            publish(shot, |shot| {
                *shot = Some((shot.as_ref().map_or(0, |it| it.0 + 1), by.clone(), loaders.clone(), *damage))
            });
            alarm.set_on_beat(SHOT_MS, clear);
            animate(arm, "launch");
            sound::play(widget, "launch");
        }
    });
    on_wipe(clear);

    let state = select(sent.catapult, |catapult| catapult.clone().unwrap_or_default());
    let load = Memo::new(move |_| state.read().load);
    let is_there = select(sent.catapult, Option::is_some);
    let is_shown =
        Memo::new(move |_| shot.read().is_some() || load.get() > 0 || (widget == super::SIEGE && is_there.get()));
    let machine = move |()| {
        view! {
            <div class="catapult" class:full=move || load.get() == WHOLE class:empty=move || load.get() == 0>
                <div class="catapult-art" style=move || format!("--load:{}", load.get())>
                    <div class="catapult-swing" node_ref=arm>
                        <div class="catapult-arm">
                            {layer("catapult-fire", "catapult-fire".into())}
                            {layer("catapult-load", "catapult-load".into())}
                            {layer("", "catapult-arm".into())}
                        </div>
                    </div>
                    {layer("", "catapult-frame".into())}
                </div>
                <Plate class="framed">
                    <p>{move || line_view(&state.read().status)}<em>{move || state.read().prompt.to_string()}</em></p>
                    <Bar value=load max=WHOLE />
                    <b>{move || state.read().figure.to_string()}</b>
                </Plate>
                {each(move || shot.get(), |shot| shot.0, fired)}
            </div>
        }
    };
    each(move || is_shown.get().then_some(()), |()| (), machine)
}

fn fired((_, by, loaders, damage): Shot) -> AnyView {
    view! {
        {layer("catapult-ball", "catapult-ball".into())}
        <Plate class="framed catapult-shot">
            <h2>{line_view(&by)}</h2>
            <p>{line_view(&loaders)}</p>
            <b class="outlined">"+"{short(damage)}</b>
        </Plate>
    }
    .once()
}
