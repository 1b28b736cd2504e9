//! Trying a rule out, and stopping all that are under way.

use rampart_core::games::Control;
use rampart_core::moments::{Detail, Holds, Kind, Moment, PAYMENT};
use rampart_core::outcome::{Refusal, Ruling};
use rampart_core::{Turn, prices, words};
use serde_json::Value;

use crate::settings::Rule;
use crate::state::{Queue, forget_faults};
use crate::{Reactions, runs};

const SAMPLE_AMOUNT: u32 = 100;

pub const ALL: &[Control] = &[
    Control::new(
        "POST /api/reactions/{id}/test",
        "Plays a rule with made-up fields, even one that is off. It gives no coins and starts no siege.",
        test,
    ),
    Control::new("DELETE /api/reactions", "Stops the reactions that are under way or waiting.", stop),
];

fn test(turn: &mut Turn, id: u64, _: Value) -> Ruling {
    let settings = turn.settings();
    let reactions = settings.of::<Reactions>();
    let rule = u32::try_from(id).ok().and_then(|id| reactions.rule(id));
    let rule = rule.ok_or_else(|| Refusal::for_staff("There is no reaction with that id."))?;
    let kind = Kind::named(&rule.when).ok_or_else(|| Refusal::for_staff("Choose when this reaction happens."))?;
    if !reactions.enabled {
        return Err(Refusal::for_staff("Reactions are switched off."));
    }
    if turn.world.show.is_paused() {
        return Err(Refusal::for_staff("The games are paused, and so are reactions."));
    }
    turn.audit("reaction test").target =
        Some(if rule.name.is_empty() { kind.title.to_string() } else { rule.name.clone() });
    forget_faults(turn, rule.id());
    runs::start(turn, rule, sample(turn, rule, kind), true);
    Ok(())
}

/// It has no real player, so nobody can gain by it.
fn sample(turn: &Turn, rule: &Rule, kind: &Kind) -> Moment {
    let amount = [rule.at_least, rule.at_most].into_iter().find(|amount| *amount > 0).unwrap_or(SAMPLE_AMOUNT);
    let own_subject = [&rule.only, &rule.command].into_iter().find(|name| !name.is_empty());
    let detail = |field: &str, holds| match (holds, own_subject.filter(|_| kind.subject == field)) {
        (_, Some(name)) => Detail::Text(name.as_str().into()),
        (Holds::Player | Holds::Players, _) => Detail::Text(turn.text(&words!("reactions-test-player"))),
        (Holds::Text, _) if kind.key == PAYMENT => Detail::Text(turn.text(&prices::short(turn, amount))),
        (Holds::Text, _) => Detail::Text(turn.text(&words!("reactions-test-thing"))),
        (Holds::Number | Holds::Tokens, _) => Detail::Number(amount.into()),
        (Holds::Flag, _) => Detail::Flag(true),
    };
    let fields = kind.fields.iter().map(|(field, holds)| (field.clone(), detail(field, *holds)));
    Moment { kind: kind.key.clone(), fields: fields.collect() }
}

fn stop(turn: &mut Turn, _: u64, _: Value) -> Ruling {
    if !Queue::of(turn).runs.is_empty() {
        turn.audit("reactions stop");
        let settings = turn.settings();
        runs::call_off_all(turn, settings.of::<Reactions>(), |_| true);
    }
    Ok(())
}
