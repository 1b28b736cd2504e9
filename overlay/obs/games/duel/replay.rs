//! Plays a round out blow by blow. The view already holds its outcome, so a round that is cut short loses nothing.

use std::collections::VecDeque;

use leptos::html::Div;
use leptos::prelude::*;
use rampart_duel_view::{Blow, Deed, DuelCue, Landing};
use rampart_kit::{Alarm, each};

use super::WIDGET;
use crate::live::cues::GameCues;
use crate::parts::{EffectPool, animate};
use crate::sound;
use crate::words::{short, words};

/// A blow takes this long to land. The keyframes in `duels_effects.css` wait as long.
const IMPACT_MS: f64 = 210.0;
/// The least time from the start of one blow to the start of the reply.
const REPLY_MS: f64 = 650.0;
const EFFECT_MS: f64 = 980.0;

#[derive(Clone, Copy)]
pub struct Replay {
    pub crests: [NodeRef<Div>; 2],
    /// The health to show while a round plays out.
    health: RwSignal<Option<[u32; 2]>>,
    /// The figures follow the health only once each blow has landed. The bar waits for that by itself.
    figures: RwSignal<Option<[u32; 2]>>,
    to_play: StoredValue<VecDeque<Deed>>,
    owes_fanfare: StoredValue<bool>,
    effects: EffectPool<Deed>,
    beat: Alarm,
    impact: Alarm,
    recount: Alarm,
}

impl Replay {
    pub fn listen(id: u64, cues: GameCues<DuelCue>) -> Replay {
        let replay = Replay {
            crests: [NodeRef::new(), NodeRef::new()],
            health: RwSignal::new(None),
            figures: RwSignal::new(None),
            to_play: StoredValue::default(),
            owes_fanfare: StoredValue::new(false),
            effects: EffectPool::new(2, EFFECT_MS),
            beat: Alarm::default(),
            impact: Alarm::default(),
            recount: Alarm::default(),
        };
        cues.on(move |cue| match cue {
            DuelCue::Round { duel, health, deeds } if *duel == id => {
                replay.health.set(Some(*health));
                replay.to_play.set_value(deeds.iter().cloned().collect());
                replay.next();
            }
            DuelCue::Won if replay.is_playing() => replay.owes_fanfare.set_value(true),
            DuelCue::Won => sound::play(WIDGET, "victory"),
            _ => {}
        });
        replay
    }

    pub fn is_playing(self) -> bool {
        self.health.read().is_some()
    }

    pub fn health(self, side: usize) -> Option<u32> {
        self.health.get().map(|health| health[side])
    }

    pub fn figure(self, side: usize) -> Option<u32> {
        self.figures.get().map(|health| health[side])
    }

    pub fn effects(self) -> impl IntoView {
        each(move || self.effects.each(), |(key, _)| *key, |(_, deed)| effect(&deed))
    }

    fn next(self) {
        let Some(deed) = self.to_play.try_update_value(VecDeque::pop_front).flatten() else {
            self.health.set(None);
            self.figures.set(None);
            if self.owes_fanfare.try_update_value(std::mem::take) == Some(true) {
                sound::play(WIDGET, "victory");
            }
            return;
        };
        animate(self.crests[deed.side], if deed.blow.is_some() { "lunge" } else { "surge" });
        self.effects.push(deed.clone());
        let recount = move || self.figures.set(self.health.get_untracked());
        recount();
        self.land(&deed);
        self.recount.set_on_beat(IMPACT_MS, recount);
        self.beat.set_on_beat(REPLY_MS, move || self.next());
    }

    /// The whole blow goes into the page at once, so that its landing needs no redraw.
    fn land(self, deed: &Deed) {
        let target = 1 - deed.side;
        self.health.update(|health| {
            if let Some(health) = health {
                health[target] = health[target].saturating_sub(deed.damage);
                health[deed.side] += deed.healed;
            }
        });
        if let Some(blow) = deed.blow {
            let (motion, noise) = match (deed.landing, blow) {
                (Landing::Missed, _) => ("dodge", "bow"),
                (Landing::Blocked, _) => ("block", "clash"),
                (Landing::Hit, Blow::Attack) => ("recoil", "sword"),
                (Landing::Hit, Blow::Magic) => ("recoil", "wand"),
            };
            animate(self.crests[target], motion);
            self.impact.set(IMPACT_MS, move || sound::play(WIDGET, noise));
        }
    }
}

fn effect(deed: &Deed) -> impl IntoView + use<> {
    let damage = format!("−{}", short(deed.damage.into()));
    let (landing, figure) = match deed.landing {
        _ if deed.blow.is_none() => ("none", String::new()),
        Landing::Missed => ("missed", words!("overlay-duel-blow-miss").text()),
        Landing::Blocked if deed.damage == 0 => ("blocked", words!("overlay-duel-blow-block").text()),
        Landing::Blocked => ("blocked", damage),
        Landing::Hit => ("hit", damage),
    };
    let (kind, word) = match deed.blow {
        None => ("guard", words!("overlay-duel-blow-defend")),
        Some(Blow::Attack) => ("strike", words!("overlay-duel-blow-attack")),
        Some(Blow::Magic) => ("spell", words!("overlay-duel-blow-magic")),
    };
    let call = deed.ability.as_deref().map_or_else(|| word.text(), String::from);
    let healed = (deed.healed > 0).then(|| view! { <b class="deed-heal outlined">"+"{short(deed.healed.into())}</b> });
    let is_mighty = deed.focused || deed.ability.is_some();
    view! {
        <div class="deed" class:mighty=is_mighty data-corner=deed.side data-kind=kind data-landing=landing>
            <i class="deed-flight"></i>
            <i class="deed-mark"></i>
            <b class="deed-call outlined">{call}</b>
            <b class="deed-figure outlined">{figure}</b>
            {healed}
        </div>
    }
}
