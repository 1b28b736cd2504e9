//! What flies across the field: chat's blows, their numbers, and the monster's answer at the end of each wave.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_kit::{Once, Throttle, each};
use rampart_siege_view::{FIGURES, GROUPS, SiegeCue};

use super::{SIEGE, Sent, layer};
use crate::parts::{EffectPool, animate};
use crate::sound;
use crate::words::short;

const MERGE_MS: f64 = 250.0;
/// However many strike between two numbers, only this many are seen to.
const SHOTS_AT_ONCE: u32 = 3;
/// Each class's shot and its sound.
const WEAPONS: [(&str, &str); 3] =
    [("siege-shot slash", "sword"), ("siege-shot arrow", "bow"), ("siege-shot orb", "wand")];
/// Where the figures of a group stand, in steps from its middle. Those at a half step are in the back row.
const STEPS: [f32; 6] = [0.0, 0.5, -1.0, -0.5, 1.0, -1.5];

/// A passing element's class, its style and its text.
type Passing = (&'static str, String, String);

#[derive(Clone, Copy)]
pub struct Effects {
    pub figures: [NodeRef<Div>; FIGURES],
    pub monster: NodeRef<Div>,
    pub keep: NodeRef<Div>,
    shots: EffectPool<Passing>,
    numbers: EffectPool<Passing>,
    exchange: EffectPool<Passing>,
}

/// The style that tells the sheet where a figure stands.
pub fn place(figure: usize) -> String {
    let step = STEPS[figure / GROUPS % STEPS.len()];
    format!("--group:{};--step:{step};--back:{}", figure % GROUPS, u8::from(step.fract() != 0.0))
}

impl Effects {
    pub fn listen(sent: Sent) -> Effects {
        let effects = Effects {
            figures: std::array::from_fn(|_| NodeRef::new()),
            monster: NodeRef::new(),
            keep: NodeRef::new(),
            shots: EffectPool::new(12, 1000.0),
            numbers: EffectPool::new(4, 1000.0),
            exchange: EffectPool::new(1, 2500.0),
        };
        let shot_lately = StoredValue::new(0);
        let land = move |damage: u64| {
            shot_lately.set_value(0);
            effects.numbers.push(("siege-number outlined", String::new(), short(damage)));
            if untrack(|| effects.exchange.each()).is_empty() {
                animate(effects.monster, "flinch");
            }
        };
        let damage = Throttle::new(MERGE_MS, |sum: &mut u64, more| *sum += more, land);
        sent.cues.on(move |cue| match cue {
            SiegeCue::Blow { figure, damage: dealt } => {
                if shot_lately.get_value() < SHOTS_AT_ONCE {
                    *shot_lately.write_value() += 1;
                    effects.shoot(sent, usize::from(*figure) % FIGURES);
                }
                damage.offer((*dealt).into());
            }
            SiegeCue::WaveEnded { answered, is_thrown, verdict } => {
                let (class, motion, noise) = match (answered, is_thrown) {
                    (true, true) => ("siege-exchange blocked", "lunge", "block"),
                    (true, false) => ("siege-exchange", "reel", "crit"),
                    (false, _) => ("siege-exchange missed", "lunge", "smash"),
                };
                effects.exchange.push((class, String::new(), verdict.to_string()));
                animate(effects.monster, motion);
                sound::play(SIEGE, noise);
                if !answered {
                    animate(effects.keep, "quake");
                }
            }
            SiegeCue::Fired { .. } => {}
        });
        effects
    }

    fn shoot(self, sent: Sent, figure: usize) {
        let class = sent.fight.read_untracked().figures.get(figure).copied().unwrap_or(0);
        let (shot, noise) = WEAPONS[usize::from(class) % WEAPONS.len()];
        animate(self.figures[figure], "hop");
        self.shots.push((shot, place(figure), String::new()));
        sound::play(SIEGE, noise);
    }

    pub fn draw(self, monster: &str) -> AnyView {
        let passing = |pool: EffectPool<Passing>, thrown: Option<String>| {
            let draw = move |(key, (class, style, text)): (u32, Passing)| {
                let thrown = thrown.clone().map(|name| layer("siege-thrown", name));
                view! { <div class=class style=format!("--turn:{};{style}", key % 4)>{thrown}<b>{text}</b></div> }
            };
            each(move || pool.each(), |(key, _)| *key, draw)
        };
        (
            passing(self.shots, None),
            passing(self.numbers, None),
            passing(self.exchange, Some(format!("{monster}-missile"))),
        )
            .once()
    }
}
