//! Attacks and volleys: the rolls, what they do, and the line that tells it.

use crate::Barrier;
use compact_str::{ToCompactString, format_compact};
use rampart_barrier_view::BarrierCue;
use rampart_core::games::Game;
use rampart_shared::{Line, Part, PlayerId, Tone, phrase};

use super::state::{OwedKind, fronts};
use super::{BarrierSettings, Change, Class, Fact, GAME, upkeep};
use rampart_core::amount::Tokens;
use rampart_core::text::{capitalised, counted};
use rampart_core::{Turn, ledger};

/// In a larger volley each roll stands for several attacks, so that the work is bounded whatever the amount.
const MOST_ROLLS: u64 = 500;

pub(super) struct Attacker<'s> {
    settings: &'s BarrierSettings,
    player: PlayerId,
    class: &'s Class,
    name: Part,
    boost: f64,
}

/// What a run of attacks did to one barrier.
#[derive(Default)]
struct Blows {
    /// The goal's place in the list.
    place: usize,
    attacks: u64,
    damage: u64,
    crits: u64,
    biggest_crit: Option<u32>,
    heals: u64,
    /// The places of the other barriers that were healed, and by how much.
    healed: Vec<(usize, u32)>,
    felled: bool,
}

impl<'s> Attacker<'s> {
    pub fn new(turn: &Turn, settings: &'s BarrierSettings, player: PlayerId, class: &'s Class) -> Attacker<'s> {
        let boosted = turn.world.games.of::<Barrier>().boosts.get(player).is_some();
        Attacker {
            settings,
            player,
            class,
            name: turn.name(player),
            boost: if boosted { settings.boost.multiplier } else { 1.0 },
        }
    }

    /// Attacks one barrier up to `most` times, stopping when it falls.
    fn strike(&self, turn: &mut Turn, place: usize, most: u64) -> Blows {
        let barrier = turn.world.games.of::<Barrier>().barriers[place];
        let mut blows = self.roll(turn, barrier.health.into(), most);
        blows.place = place;
        let Blows { attacks, damage, biggest_crit, .. } = blows;
        turn.record(Fact::Struck { goal: barrier.goal, by: self.player, attacks, damage });
        let emblem = self.class.emblem.name().into();
        turn.cue(Barrier::cue(BarrierCue::Hit { goal: barrier.goal, damage, attacks, biggest_crit, emblem }));
        self.heal_others(turn, &mut blows);
        self.reward(turn, &blows, barrier.goal);
        upkeep::schedule_heal(turn);
        blows
    }

    fn roll(&self, turn: &mut Turn, health: u64, most: u64) -> Blows {
        let class = self.class;
        let mut blows = Blows::default();
        let to_fell = (health as f64 / (class.mean_damage() * self.boost)) as u64;
        // Never so fine that a run of low rolls could take more than a few thousand.
        let stride = most.min(to_fell).div_ceil(MOST_ROLLS).max(1);
        let mut rolls = 0;
        while blows.attacks < most && blows.damage < health {
            let base = turn.dice.between(class.min_damage, class.max_damage);
            let crit = class.can_crit() && turn.dice.chance(class.crit_percent);
            let damage = (f64::from(base) * self.boost * if crit { class.crit_multiplier } else { 1.0 }).round() as u32;
            let needed = if damage == 0 { u64::MAX } else { (health - blows.damage).div_ceil(damage.into()) };
            rolls += 1;
            let times =
                stride.saturating_mul(1 << (rolls / (4 * MOST_ROLLS)).min(62)).min(most - blows.attacks).min(needed);
            blows.attacks += times;
            blows.damage += times * u64::from(damage);
            if crit {
                blows.crits += times;
                blows.biggest_crit = blows.biggest_crit.max(Some(damage));
            }
            if class.can_heal() && turn.dice.chance(class.heal_percent) {
                blows.heals += times;
            }
        }
        blows.felled = blows.damage >= health;
        blows
    }

    /// Spreads the heals over the other barriers that are standing and hurt.
    fn heal_others(&self, turn: &mut Turn, blows: &mut Blows) {
        if blows.heals == 0 {
            return;
        }
        let others = fronts(&turn.world, &self.settings.goals).enumerate().filter(|(place, _)| *place != blows.place);
        let mut hurt: Vec<_> = others
            .filter(|(_, (goal, barrier))| (1..goal.health).contains(&barrier.health))
            .map(|(place, _)| place)
            .collect();
        turn.dice.shuffle(&mut hurt);
        let mut heals = blows.heals;
        for (index, &place) in hurt.iter().enumerate() {
            let share = heals.div_ceil((hurt.len() - index) as u64);
            heals -= share;
            let points = upkeep::heal(turn, place, share.saturating_mul(self.class.heal_points.into()));
            blows.healed.extend((points > 0).then_some((place, points)));
        }
    }

    fn reward(&self, turn: &mut Turn, blows: &Blows, id: u32) {
        let goal = &self.settings.goals[blows.place].name;
        let by = self.player;
        let verb = if blows.crits > 0 && blows.attacks == 1 { " crits " } else { " hits " };
        let value = match blows.attacks {
            1 => blows.damage.to_compact_string(),
            attacks => format_compact!("{} ×{attacks}", blows.damage),
        };
        turn.feed(self.class.emblem.name(), phrase![self.name.clone(), verb, goal], value, Tone::Damage);
        if let Some(damage) = blows.biggest_crit {
            turn.milestone("critical_hit", by, goal, damage.into());
            if !self.settings.crit_prize.is_empty() {
                let what = self.settings.crit_prize.as_str().into();
                turn.record(Fact::Earned { kind: OwedKind::Prize, what, by, times: blows.crits });
            }
        }
        if blows.felled {
            turn.record(Fact::Earned { kind: OwedKind::Goal, what: goal.into(), by, times: 1 });
            if self.settings.final_blow_points > 0 {
                ledger::award(turn, by, GAME, self.settings.final_blow_points.into(), "final blow");
            }
            turn.cue(Barrier::cue(BarrierCue::Shattered { goal: id }));
            turn.feed("trophy", phrase![self.name.clone(), " breaks ", goal], "Goal", Tone::Reward);
            turn.milestone("goal_reached", by, goal, blows.damage);
        }
    }

    /// `Ranger Mira shoots an arrow`
    fn opening(&self) -> Line {
        let mut line = Line(Vec::with_capacity(12));
        line.0.extend([
            capitalised(&self.class.name).into(),
            " ".into(),
            self.name.clone(),
            " ".into(),
            (&self.class.attack_text).into(),
        ]);
        line
    }

    fn goal(&self, place: usize) -> Part {
        Part::strong(format_compact!("\"{}\"", self.settings.goals[place].name))
    }

    /// The prize, the heals and the goals reached.
    fn tell_aftermath(&self, line: &mut Line, all: &[Blows]) {
        let crits: u64 = all.iter().map(|blows| blows.crits).sum();
        if crits > 0 && !self.settings.crit_prize.is_empty() {
            let times = if crits > 1 { format!(", {crits} times") } else { String::new() };
            line.append(phrase![" With that they earned ", &self.settings.crit_prize, times, "!"]);
        }
        let healed: Vec<_> = all.iter().flat_map(|blows| &blows.healed).collect();
        match healed[..] {
            [] => {}
            [&(place, points)] => line.append(phrase![" Stray energy heals ", self.goal(place), " for ", points, "."]),
            _ => line.append(phrase![
                " Stray energy heals other barriers for ",
                healed.iter().map(|(_, points)| u64::from(*points)).sum::<u64>(),
                "."
            ]),
        }
        let mut felled =
            all.iter().filter(|blows| blows.felled).map(|blows| phrase![self.goal(blows.place)]).peekable();
        if felled.peek().is_some() {
            line.push(" Goal reached: ");
            line.append_joined(felled, " and ");
            line.push("!");
        }
    }
}

pub(super) fn attack(turn: &mut Turn, attacker: &Attacker, place: usize) -> Line {
    let blows = attacker.strike(turn, place, 1);
    let mut line = attacker.opening();
    line.push(if blows.crits > 0 { " and deals a critical strike of " } else { " and deals " });
    line.0.extend([
        blows.damage.into(),
        " damage points on the".into(),
        " barrier around ".into(),
        attacker.goal(place),
        "!".into(),
    ]);
    attacker.tell_aftermath(&mut line, &[blows]);
    line
}

/// Spends a payment and the player's bank on the first standing barrier, and on to the next.
pub(super) fn volley(turn: &mut Turn, attacker: &Attacker, paid: Tokens) -> Line {
    let mut purse = turn.players[attacker.player].progress.of::<Barrier>().bank.plus(paid);
    let mut all = Vec::new();
    for (place, goal) in attacker.settings.goals.iter().enumerate() {
        if turn.world.games.of::<Barrier>().barriers[place].health == 0 {
            continue;
        }
        if purse.affords(goal.trigger) == 0 {
            break;
        }
        let blows = all.push_mut(attacker.strike(turn, place, purse.affords(goal.trigger)));
        purse = purse.less(goal.trigger, blows.attacks);
        if !blows.felled {
            break;
        }
    }
    turn.change(attacker.player, Change::Bank(purse));
    if all.is_empty() {
        turn.record(Fact::TookPart(attacker.player));
        turn.feed("coin", phrase![attacker.name.clone(), " banks"], paid.to_string(), Tone::Reward);
        return phrase![
            "Thank you, ",
            attacker.name.clone(),
            "! You have ",
            purse.to_string(),
            " banked toward your next volley."
        ];
    }
    let mut line = tell_volley(attacker, &all);
    if !purse.is_zero() {
        line.append(phrase![" ", purse.to_string(), " banked for next time."]);
    }
    line
}

fn tell_volley(attacker: &Attacker, all: &[Blows]) -> Line {
    let (attacks, crits) =
        all.iter().fold((0, 0), |(attacks, crits), blows| (attacks + blows.attacks, crits + blows.crits));
    let mut line = attacker.opening();
    if attacks > 1 {
        line.append(phrase![" ", attacks, " times"]);
    }
    line.push(" and deals ");
    let dealt = all
        .iter()
        .map(|blows| phrase![blows.damage, " damage points on the barrier around ", attacker.goal(blows.place)]);
    line.append_joined(dealt, " and ");
    if crits > 0 {
        line.append(phrase![", with ", counted(crits, "critical strike")]);
    }
    line.push("!");
    attacker.tell_aftermath(&mut line, all);
    line
}
