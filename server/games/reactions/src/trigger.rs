//! Finding the rules that a turn sets off.

use rampart_core::Turn;
use rampart_core::moments::{self, Detail, Kind, Moment};
use rampart_core::settings::Settings;
use rampart_core::text::fold_word;

use crate::settings::Rule;
use crate::state::{Fact, Queue};
use crate::{Reactions, runs};

const SIEGE_BEGAN: &str = "siege_began";

/// Runs at the end of every turn, so it does next to nothing while no rule is on.
pub fn look_at(turn: &mut Turn) {
    let is_idle = turn.world.settings.of::<Reactions>().rules_on().next().is_none() && !Queue::of(turn).began_siege;
    // What a reaction does sets off no other, and only in a timer of its own does it make anything happen.
    if is_idle || !moments::are_in(turn) || (turn.actor().is_none() && turn.has_recorded::<Reactions>()) {
        return;
    }
    runs::call_off_voided(turn);
    if !turn.place().on_air {
        return;
    }
    if Queue::of(turn).began_siege && Kind::named(SIEGE_BEGAN).is_some_and(|it| !moments::in_turn(turn, it).is_empty())
    {
        turn.record(Fact::BeganSiege(false));
    }
    let settings = turn.settings();
    for rule in settings.of::<Reactions>().rules_on().filter(|rule| !rule.is_command()) {
        let is_ready = |turn: &Turn| Queue::of(turn).cools_until(rule, turn.now.utc).is_none();
        let Some(kind) = Kind::named(&rule.when).filter(|_| is_ready(turn)) else { continue };
        for moment in moments::in_turn(turn, kind) {
            if fits(turn, rule, kind, &moment) && is_ready(turn) {
                runs::start(turn, rule, moment, false);
            }
        }
    }
}

fn fits(turn: &Turn, rule: &Rule, kind: &Kind, moment: &Moment) -> bool {
    let most = if rule.at_most == 0 { i64::MAX } else { rule.at_most.into() };
    let is_within = |amount| (i64::from(rule.at_least)..=most).contains(&amount);
    let is_only = |name: &str| fold_word(name) == fold_word(&rule.only);
    let is_named = match moment.fields.get(&kind.subject) {
        _ if rule.only.is_empty() => true,
        Some(Detail::Text(name)) => is_only(name),
        Some(Detail::Player(player)) => is_only(turn.players[turn.players.current(*player)].name()),
        _ => false,
    };
    is_named && moment.number(&kind.amount).is_none_or(is_within)
}

/// A rule that is only for one thing stays with that thing when it is renamed, unless the same change points it elsewhere.
pub fn follow_renames(settings: &mut Settings, before: &Settings) {
    for old in before.of::<Reactions>().rules.iter().filter(|old| !old.only.is_empty()) {
        let renamed = Kind::named(&old.when).and_then(|kind| moments::renamed(kind, &old.only, before, settings));
        let Some(name) = renamed else { continue };
        let mut rules = settings.games.of_mut::<Reactions>().rules.iter_mut();
        if let Some(rule) = rules.find(|rule| rule.id == old.id && rule.when == old.when && rule.only == old.only) {
            rule.only = name.to_string();
        }
    }
}
