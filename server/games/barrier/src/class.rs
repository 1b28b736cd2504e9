//! Listing and choosing classes.

use rampart_barrier_view::pricing::mean_damage;
use rampart_core::commands::{self, Call, Choice};
use rampart_core::outcome::{Reply, Ruling};
use rampart_core::tips::Payment;
use rampart_core::tips::waiting::{self, Reason, WaitingId};
use rampart_core::words::Words;
use rampart_core::{State, Turn, games, words};
use rampart_shared::PlayerId;

use crate::happening::Happening;
use crate::{Barrier, BarrierSettings, Change, Class, Fact};

/// Returns a player's class, unless they have none or it has since been removed.
pub(super) fn of<'s>(state: &State, settings: &'s BarrierSettings, player: PlayerId) -> Option<&'s Class> {
    settings.class(state.players[player].progress.of::<Barrier>().class.as_deref()?)
}

pub(super) fn choices(state: &State) -> Vec<Choice> {
    state.world.settings.of::<Barrier>().classes.iter().map(|class| Choice::new(&class.name)).collect()
}

/// Gives `!class knight, ranger or wizard`.
pub(super) fn how_to_choose(state: &State) -> Words {
    commands::alternatives(state, "class", state.world.settings.of::<Barrier>().classes.iter().map(|class| &class.name))
}

pub(super) fn list_or_choose(turn: &mut Turn, call: &Call) -> Ruling {
    let settings = turn.settings();
    let (settings, player) = (settings.of::<Barrier>(), call.player);
    let current = of(turn, settings, player);
    if let Some(unknown) = call.unknown("class") {
        let names = settings.classes.iter().map(|class| &class.name);
        let refusal = games::other_meaning(turn, player, "class", Some(unknown))
            .unwrap_or_else(|| commands::choose_from(words!("barrier-no-such-class"), names));
        return Err(refusal.into());
    }
    let Some(chosen) = call.text("class").and_then(|name| settings.class_named(name)) else {
        let other_meaning = games::other_meaning(turn, player, "class", None).unwrap_or_default();
        turn.say(Reply::from(list(turn, player, current)).with_small(other_meaning));
        return Ok(());
    };
    let again = current.is_some_and(|current| current.id == chosen.id);
    if let Some(current) = current.filter(|_| !again && !settings.allow_class_change) {
        return Err(words!("barrier-class-locked", class = &current.name).into());
    }
    turn.change(player, Change::Class(chosen.id.clone()));
    turn.record(Fact::TookPart(player));
    turn.happened(Happening::ClassChosen { player, class: chosen.id.clone(), again });
    waiting_of(turn, |owner| owner == player).into_iter().for_each(|id| waiting::release(turn, id));
    Ok(())
}

/// The payments that wait for a class, of the players that `is_wanted` accepts.
pub(super) fn waiting_of(state: &State, is_wanted: impl Fn(PlayerId) -> bool) -> Vec<WaitingId> {
    let all = state.world.waiting.of(Reason::Class).iter();
    all.filter(|payment| waiting::amended(state, payment).is_some_and(|it| is_wanted(it.player)))
        .map(Payment::id)
        .collect()
}

/// Lets go of the payments that a change of settings has left with nothing to wait for.
pub(super) fn release_after_edit(turn: &mut Turn) {
    let settings = turn.world.settings.of::<Barrier>();
    let holds = settings.enabled && settings.hold_tips_without_class;
    let released = waiting_of(turn, |player| !holds || of(turn, settings, player).is_some());
    released.into_iter().for_each(|id| waiting::queue(turn, id));
}

/// Two players who become one have a class if either had.
pub(super) fn release_for_merge(turn: &mut Turn, players: [PlayerId; 2]) {
    if players.iter().any(|player| of(turn, turn.world.settings.of::<Barrier>(), *player).is_some()) {
        waiting_of(turn, |player| players.contains(&player)).into_iter().for_each(|id| waiting::queue(turn, id));
    }
}

fn list(state: &State, player: PlayerId, current: Option<&Class>) -> Words {
    let classes = Words::entries(state.world.settings.of::<Barrier>().classes.iter().map(|class| {
        let command = state.command(&["class", &class.name].join(" "));
        words!("barrier-class-entry", command, traits = traits(class))
    }));
    match current {
        Some(class) => {
            words!("barrier-classes-with-current", player = state.name(player), class = &class.name, classes)
        }
        None => words!("barrier-classes", classes),
    }
}

fn traits(class: &Class) -> Words {
    let Class { crit_percent, crit_multiplier, heal_percent, share_boost_percent, .. } = *class;
    Words::commas([
        Some(words!("barrier-class-damage", least = class.min_damage, most = class.max_damage)),
        class.can_crit().then(|| words!("barrier-class-crit", percent = crit_percent, multiplier = crit_multiplier)),
        class.can_heal().then(|| words!("barrier-class-heal", percent = heal_percent)),
        (share_boost_percent > 0.0).then(|| words!("barrier-class-share", percent = share_boost_percent)),
    ])
}

impl Class {
    pub(super) fn can_crit(&self) -> bool {
        self.crit_percent > 0.0 && self.crit_multiplier > 1.0
    }

    pub(super) fn can_heal(&self) -> bool {
        self.heal_percent > 0.0 && self.heal_points > 0
    }

    /// Returns the mean damage of an attack without a boost.
    pub(super) fn mean_damage(&self) -> f64 {
        mean_damage([self.min_damage.into(), self.max_damage.into()], self.crit_percent, self.crit_multiplier)
    }
}
