//! Listing and choosing classes. The choice is passed on to the other games, even while this one is off.

use rampart_barrier_view::pricing::mean_damage;
use rampart_core::commands::{self, Call, Choice};
use rampart_core::outcome::Ruling;
use rampart_core::tips::Payment;
use rampart_core::tips::waiting::{self, Reason, WaitingId};
use rampart_core::words::Words;
use rampart_core::{State, Turn, classes, words};
use rampart_shared::PlayerId;

use crate::happening::Happening;
use crate::{Barrier, BarrierSettings, Change, Class, Fact};

/// Returns a player's class, unless they have none or it has since been removed.
pub(super) fn of<'s>(state: &State, settings: &'s BarrierSettings, player: PlayerId) -> Option<&'s Class> {
    settings.class(state.players[player].progress.of::<Barrier>().class.as_deref()?)
}

pub(super) fn choices(state: &State) -> Vec<Choice> {
    classes::names(state).iter().map(|name| Choice::new(name)).collect()
}

/// Gives `!class knight, ranger or wizard`.
pub(super) fn how_to_choose(state: &State) -> Words {
    commands::alternatives(state, "class", state.world.settings.of::<Barrier>().classes.iter().map(|class| &class.name))
}

pub(super) fn list_or_choose(turn: &mut Turn, call: &Call) -> Ruling {
    let settings = turn.settings();
    let (settings, player) = (settings.of::<Barrier>(), call.player);
    let current = of(turn, settings, player);
    if call.unknown("class").is_some() {
        return Err(commands::choose_from(words!("barrier-no-such-class"), classes::names(turn).iter()).into());
    }
    let Some(name) = call.text("class") else {
        turn.say(list(turn, player, current));
        return Ok(());
    };
    let own = settings.class_named(name);
    let again = current.zip(own).is_some_and(|(current, chosen)| current.id == chosen.id);
    let is_locked = settings.enabled && !settings.allow_class_change;
    if let Some(current) = current.filter(|_| is_locked && own.is_some() && !again) {
        return Err(words!("barrier-class-locked", class = &current.name).into());
    }
    own.into_iter().for_each(|chosen| turn.change(player, Change::Class(chosen.id.clone())));
    classes::adopt(turn, player, name);
    let Some(chosen) = own.filter(|_| settings.enabled) else {
        turn.say(words!("barrier-class-chosen-elsewhere", player = turn.name(player), class = name));
        return Ok(());
    };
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
    if !state.world.settings.of::<Barrier>().enabled {
        return words!(
            "barrier-classes",
            classes = commands::alternatives(state, "class", classes::names(state).iter())
        );
    }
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

pub(super) fn traits(class: &Class) -> Words {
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
