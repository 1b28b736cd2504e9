//! Listing and choosing classes.

use crate::Barrier;
use rampart_barrier_view::mean_damage;
use rampart_shared::{Line, Part, PlayerId, Tone, phrase};

use super::{BarrierSettings, Change, Class, Fact};
use rampart_core::commands::{self, Call, Choice};
use rampart_core::outcome::{Reply, Ruling};
use rampart_core::{State, Turn, games, tips};

/// A player's class, unless they have none or it has since been removed.
pub(super) fn of<'s>(state: &State, settings: &'s BarrierSettings, player: PlayerId) -> Option<&'s Class> {
    settings.class(state.players[player].progress.of::<Barrier>().class.as_deref()?)
}

pub(super) fn choices(state: &State) -> Vec<Choice> {
    state.world.settings.of::<Barrier>().classes.iter().map(|class| Choice::new(&class.name)).collect()
}

/// `!class knight, ranger or wizard`
pub(super) fn how_to_choose(state: &State) -> Line {
    state.line(&commands::alternatives(
        state,
        "class",
        state.world.settings.of::<Barrier>().classes.iter().map(|class| &class.name),
    ))
}

pub(super) fn list_or_choose(turn: &mut Turn, call: &Call) -> Ruling {
    let settings = turn.settings();
    let settings = settings.of::<Barrier>();
    let current = of(turn, settings, call.player);
    let elsewhere = games::other_meaning(turn, call.player, "class", call.unknown("class"));
    if call.unknown("class").is_some() {
        let names = settings.classes.iter().map(|class| &class.name);
        return Err(elsewhere.unwrap_or_else(|| commands::choose_from("There is no such class.".into(), names)).into());
    }
    let reply = |line: Line| Reply::from(line).with_small(elsewhere.unwrap_or_default());
    let Some(chosen) = call.text("class").and_then(|name| settings.class(name)) else {
        turn.say(reply(list(turn, call.player, current)));
        return Ok(());
    };
    if let Some(current) = current.filter(|current| *current != chosen && !settings.allow_class_change) {
        return Err(phrase!["You play ", &current.name, ", and classes are locked once chosen."].into());
    }
    turn.change(call.player, Change::Class(chosen.name.as_str().into()));
    turn.record(Fact::TookPart(call.player));
    let name = turn.name(call.player);
    turn.say(reply(phrase![name.clone(), " now plays ", Part::strong(&chosen.name), ". Tip to attack a barrier!"]));
    if current != Some(chosen) {
        turn.feed(chosen.emblem.name(), phrase![name, " plays ", &chosen.name], "", Tone::Plain);
    }
    release_waiting(turn, call.player);
    Ok(())
}

/// Plays the tips that were held for want of a class.
pub(super) fn release_waiting(turn: &mut Turn, player: PlayerId) {
    let waiting = turn.players[player].progress.of::<Barrier>().waiting.clone();
    if !waiting.is_empty() {
        turn.change(player, Change::StoppedWaiting);
        waiting.into_iter().for_each(|payment| tips::play_late(turn, payment));
    }
}

fn list(state: &State, player: PlayerId, current: Option<&Class>) -> Line {
    let mut line = match current {
        Some(class) => phrase![state.name(player), " plays ", &class.name, ". Classes: "],
        None => phrase!["Choose a class: "],
    };
    let entries = state.world.settings.of::<Barrier>().classes.iter();
    line.append_joined(
        entries.map(|class| phrase![state.command(&format!("class {}", class.name)), " ", summary(class)]),
        Part::Break,
    );
    line
}

fn summary(class: &Class) -> String {
    let traits = [
        Some(format!("{}–{} damage", class.min_damage, class.max_damage)),
        class.can_crit().then(|| format!("{}% crit ×{}", class.crit_percent, class.crit_multiplier)),
        class.can_heal().then(|| format!("{}% heals another barrier", class.heal_percent)),
        (class.share_boost_percent > 0.0).then(|| format!("{}% shares a boost", class.share_boost_percent)),
    ];
    traits.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

impl Class {
    pub(super) fn can_crit(&self) -> bool {
        self.crit_percent > 0.0 && self.crit_multiplier > 1.0
    }

    pub(super) fn can_heal(&self) -> bool {
        self.heal_percent > 0.0 && self.heal_points > 0
    }

    /// The mean damage of an attack without a boost.
    pub fn mean_damage(&self) -> f64 {
        mean_damage([self.min_damage.into(), self.max_damage.into()], self.crit_percent, self.crit_multiplier)
    }
}
