//! What a cue does to a barrier. Effects merge and are dropped under load; a shatter or a revival always plays.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_barrier_view::{BarrierCue, CITADEL};
use rampart_kit::{Once, Throttle, each};
use rampart_shared::Text;

use super::combo::{Combo, Weapon};
use super::counter::Counter;
use super::director::Director;
use super::terms::gold_tag;
use super::{BARRIERS, BREAKING, FALLEN, INTACT};
use crate::parts::{EffectPool, Ribbon, animate};
use crate::sound;
use crate::words::{grouped, short, words};

/// Combos show a weapon this often, and one rumble lasts this long.
const COMBO_MS: f64 = 500.0;
/// The counter's number stays this long, so that it can be read.
const COUNT_MS: f64 = 1000.0 / 3.0;
const CRIT_MS: f64 = 1000.0;
/// Keeps flashes to three a second at most.
const FLASH_MS: f64 = 500.0;
const PAID_MS: f64 = 1000.0;
const HEAL_MS: f64 = 1000.0;
/// Each is two pieces of the picture.
const SHARDS: usize = 8;

/// All barriers share the pools, so that six cost no more than one. Each entry starts with its barrier's id.
#[derive(Clone, Copy)]
pub struct Pools {
    numbers: EffectPool<(u32, Figure)>,
    attacks: EffectPool<(u32, Weapon)>,
    /// Six sprays of up to eight chips, which fly in pairs.
    sprays: EffectPool<(u32, Spray)>,
    bursts: EffectPool<(u32, u32)>,
    /// The biggest critical hit of each second: its damage, and its barrier.
    crits: Throttle<(u32, u32)>,
    /// Combos take turns to show a weapon, since they are too many to follow.
    combo_weapons: Throttle<Swing>,
}

#[derive(Clone, Copy)]
struct Swing {
    id: u32,
    weapon: Weapon,
    flashes: Throttle<()>,
}

impl Pools {
    pub fn new() -> Pools {
        let (attacks, sprays, bursts) =
            (EffectPool::new(6, 480.0), EffectPool::new(6, 980.0), EffectPool::new(2, 1480.0));
        let combo_weapons = Throttle::new(COMBO_MS, |older, newer| *older = newer, move |blow| swing(attacks, blow));
        let keep_biggest = |best: &mut (u32, u32), crit: (u32, u32)| *best = if crit.0 > best.0 { crit } else { *best };
        let crits = Throttle::new(CRIT_MS, keep_biggest, move |(damage, id)| {
            bursts.push((id, damage));
            sprays.push((id, Spray("chips far", if combo_weapons.is_pausing() { 2 } else { 4 })));
            sound::play(BARRIERS, "crit");
        });
        Pools { numbers: EffectPool::new(12, 980.0), attacks, sprays, bursts, crits, combo_weapons }
    }
}

fn swing(attacks: EffectPool<(u32, Weapon)>, Swing { id, weapon, flashes }: Swing) {
    attacks.push((id, weapon));
    flashes.offer(());
    sound::play(BARRIERS, weapon.emblem);
}

#[derive(Clone, Copy)]
enum Figure {
    Damage(u64),
    Heal(u32),
}

/// A CSS class, and how many clusters of particles fly by themselves.
#[derive(Clone, Copy)]
struct Spray(&'static str, usize);

#[derive(Clone, Copy)]
pub struct Effects {
    id: u32,
    pools: Pools,
    art: NodeRef<Div>,
    /// Each is a `shatter`, a `rebuild` or a `rise`.
    shards: EffectPool<&'static str>,
    /// What the last blow was paid with.
    payments: EffectPool<Text>,
    counter: Counter,
    combos: Throttle<Combo>,
    rumbles: Throttle<()>,
    flashes: Throttle<()>,
}

impl Effects {
    pub fn listen(id: u32, director: Director, pools: Pools, art: NodeRef<Div>, flash: NodeRef<Div>) -> Effects {
        let rumbles = Throttle::new(COMBO_MS, |(), ()| (), move |()| animate(art, "rumble"));
        let (shards, counter) = (EffectPool::new(1, 1980.0), Counter::default());
        let flashes = Throttle::new(FLASH_MS, |(), ()| (), move |()| animate(flash, "flash"));
        let sum_up = |sum: &mut Combo, next: Combo| *sum = next.after(Some(*sum));
        let combos = Throttle::new(COUNT_MS, sum_up, move |combo| counter.show(combo));
        let effects =
            Effects { id, pools, art, shards, payments: EffectPool::new(1, 2480.0), counter, combos, rumbles, flashes };
        let add = |sum: &mut u32, points| *sum = sum.saturating_add(points);
        let heals = Throttle::new(HEAL_MS, add, move |points| effects.heal(points));

        let keep_biggest = |best: &mut (u64, Text), next: (u64, Text)| _ = (next.0 > best.0).then(|| *best = next);
        let payments = Throttle::new(PAID_MS, keep_biggest, move |(_, paid)| effects.payments.push(paid));
        // The Citadel is first drawn for its rise, too late to hear the cue.
        if id == CITADEL && director.is_busy() {
            Effect::new(move || untrack(|| effects.fly_shards("rise")));
        }

        director.on_batches(move |batches| {
            for batch in batches {
                let mut combo = None;
                for cue in batch.iter().filter(|cue| cue.goal() == Some(id)) {
                    match cue {
                        BarrierCue::Hit { damage, paid, .. } if !paid.is_empty() => {
                            payments.offer((*damage, paid.clone()))
                        }
                        BarrierCue::Healed { points, .. } => heals.offer(*points),
                        BarrierCue::Shattered { .. } => effects.fly_shards("shatter"),
                        BarrierCue::Revived { .. } => effects.fly_shards("rebuild"),
                        BarrierCue::Rose { .. } => effects.fly_shards("rise"),
                        _ => {}
                    }
                    combo = Combo::of(cue, id).map(|hit| hit.after(combo)).or(combo);
                }
                if let Some(combo) = combo {
                    effects.strike(combo);
                }
            }
        });
        effects
    }

    fn strike(self, combo: Combo) {
        let Combo { damage, attacks, biggest_crit, weapon } = combo;
        let bursts = biggest_crit.is_some() && !self.pools.crits.is_pausing();
        biggest_crit.into_iter().for_each(|crit| self.pools.crits.offer((crit, self.id)));
        let blow = Swing { id: self.id, weapon, flashes: self.flashes };
        if attacks > 1 {
            self.rumbles.offer(());
        }
        // A lone hit amid combos counts as one too.
        if self.rumbles.is_pausing() {
            self.combos.offer(combo);
            self.pools.combo_weapons.offer(blow);
        } else {
            self.counter.clear();
            swing(self.pools.attacks, blow);
            self.pools.sprays.push((self.id, Spray("chips", 2)));
            animate(self.art, if bursts { "quake" } else { "shake" });
            // A critical hit that bursts needs no other number.
            if !bursts {
                self.pools.numbers.push((self.id, Figure::Damage(damage)));
            }
        }
    }

    fn heal(self, points: u32) {
        self.pools.numbers.push((self.id, Figure::Heal(points)));
        if !self.counter.is_up() {
            self.pools.sprays.push((self.id, Spray("motes", 0)));
        }
        sound::play(BARRIERS, "heal");
    }

    fn fly_shards(self, kind: &'static str) {
        self.shards.push(kind);
        animate(self.art, kind);
        sound::play(BARRIERS, kind);
    }

    /// What happens on the drawing, and is scaled with it. `picture` gives the style that shows a stage.
    pub fn on_the_art(self, picture: impl Fn(usize) -> String + Copy + Send + Sync + 'static) -> AnyView {
        let flying = move |(_, kind)| {
            if kind == "rise" {
                let ruin = untrack(|| picture(FALLEN));
                return view! { <div class="rise"><i class="ruin" style=ruin></i><i class="dust"></i></div> }.once();
            }
            let shard = untrack(|| picture(if kind == "shatter" { BREAKING } else { INTACT }));
            let shards = (0..SHARDS).map(|_| view! { <i style=shard.clone()></i> }).collect_view();
            let confetti =
                (kind == "shatter").then(|| spray(0, Spray("confetti", if self.counter.is_up() { 3 } else { 6 })));
            view! { <div class=format!("shards {kind}")>{shards}</div>{confetti} }.once()
        };
        let attack = |(key, Weapon { emblem, picture })| {
            let own = picture.map(|url| format!("background-image:url({url})"));
            view! { <div class="attack" data-emblem=emblem style=scatter(key)><i class="mark"></i><i class="weapon" class:own=picture.is_some() style=own></i></div> }
        };
        view! {
            {each(move || self.shards.each(), |(key, _)| *key, flying)}
            {each(move || self.own(self.pools.attacks), |(key, _)| *key, attack)}
            {each(move || self.own(self.pools.sprays), |(key, _)| *key, |(key, kind)| spray(key, kind))}
        }
        .once()
    }

    /// The numbers, which stay full size when the drawing is small.
    pub fn figures(self) -> AnyView {
        let burst = |(_, damage): (u32, u32)| {
            let damage = if damage < 1000 { damage.to_string() } else { short(damage.into()) };
            let word = words!("overlay-barrier-critical").text();
            view! { <div class="crit"><b data-figure=damage.clone()>{damage.clone()}</b><span>{word}</span></div> }
        };
        let herald = move |(_, kind)| {
            let words =
                if self.id == CITADEL { words!("overlay-citadel-rises") } else { words!("overlay-barrier-rises") };
            let words = words.text();
            (kind == "rise").then(|| view! { <Ribbon class="herald">{words}</Ribbon> })
        };
        view! {
            {each(move || self.shards.each(), |(key, _)| *key, herald)}
            {each(move || self.payments.each(), |(key, _)| *key, |(_, paid)| gold_tag("paid", &paid))}
            <div class="barrier-figures">
                {self.counter.draw()}
                {each(move || self.own(self.pools.numbers), |(key, _)| *key, |(key, figure)| number(key, figure))}
                {each(move || self.own(self.pools.bursts), |(key, _)| *key, burst)}
            </div>
        }
        .once()
    }

    fn own<T: Clone + Send + Sync>(self, pool: EffectPool<(u32, T)>) -> Vec<(u32, T)> {
        pool.each().into_iter().filter(|(_, (id, _))| *id == self.id).map(|(key, (_, item))| (key, item)).collect()
    }
}

/// Spreads successive effects evenly over the barrier, as two numbers from -5 to 5.
fn scatter(key: u32) -> String {
    let step = |stride: u32| i64::from(key % 11 * stride % 11) - 5;
    format!("--across:{};--down:{}", step(4), step(7))
}

fn spray(key: u32, Spray(class, particles): Spray) -> AnyView {
    let particles = (0..particles).map(|_| view! { <i></i> }).collect_view();
    view! { <div class=format!("spray {class}") style=scatter(key)>{particles}</div> }.once()
}

fn number(key: u32, figure: Figure) -> AnyView {
    let (class, amount) = match figure {
        Figure::Damage(damage) => ("number outlined", grouped(damage)),
        Figure::Heal(points) => ("number outlined heal", format!("+{}", grouped(points))),
    };
    view! { <b class=class style=scatter(key)>{amount}</b> }.once()
}
