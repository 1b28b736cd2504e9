//! Refusing rules that could never work, with the place of the mistake.

use std::collections::BTreeSet;

use rampart_core::moments::Kind;
use rampart_core::settings::{FIELDS, SettingsError};
use rampart_core::text::{clean, fold_loosely};
use rampart_core::{World, commands};

use crate::settings::{Action, ReactionSettings, Rule, Step};
use crate::{Reactions, line};

/// A path within a rule or a step, and what is wrong there.
type Checked = Result<(), (String, String)>;

pub fn check(settings: &mut ReactionSettings, before: &World) -> Result<(), SettingsError> {
    let earlier = before.settings.of::<Reactions>();
    let known = settings.rules.iter().chain(&earlier.rules).map(Rule::id);
    let highest = known.fold(before.games.of::<Reactions>().highest_removed, u32::max);
    let (mut new_ids, mut taken) = ((1..=u32::MAX).map(|step| highest.wrapping_add(step)), BTreeSet::new());
    for (place, rule) in settings.rules.iter_mut().enumerate() {
        while !rule.id.is_some_and(|id| taken.insert(id)) {
            rule.id = new_ids.next();
        }
        // What a later release no longer has must not stand in the way of saving other settings.
        if earlier.rule(rule.id()) != Some(rule) {
            let refuse = |(path, reason)| SettingsError::new(format!("reactions.rules[{place}].{path}"), reason);
            check_rule(rule, before).map_err(refuse)?;
        }
    }
    Ok(())
}

fn check_rule(rule: &mut Rule, before: &World) -> Checked {
    rule.name = clean(&rule.name).into();
    rule.only = clean(&rule.only).into();
    rule.when = rule.when.trim().to_lowercase();
    let Some(kind) = Kind::named(&rule.when) else {
        return refuse("when", "nothing of that name can happen; GET /api/triggers lists what can");
    };
    if rule.is_command() {
        check_command(rule, before)?;
    } else if !rule.command.is_empty() {
        return refuse("command", "is only for a rule whose `when` is `command`");
    }
    if !rule.only.is_empty() && kind.subject.is_empty() {
        return refuse("only", "this trigger has no name to compare");
    }
    if (rule.at_least, rule.at_most) != (0, 0) && kind.amount.is_empty() {
        return refuse(if rule.at_least > 0 { "at_least" } else { "at_most" }, "this trigger has no amount");
    }
    if (1..rule.at_least).contains(&rule.at_most) {
        return refuse("at_most", format!("cannot be less than {}", rule.at_least));
    }
    check_limits(&rule.steps)?;
    rule.steps.iter_mut().enumerate().try_for_each(|(place, step)| {
        check_step(step, kind).map_err(|(path, reason)| (format!("do[{place}]{path}"), reason))
    })
}

/// The steps go by their schema, since the validator would call them `steps` and not `do`.
fn check_limits(steps: &[Step]) -> Checked {
    let fault = FIELDS.at("/reactions/rules/0/do").and_then(|field| field.first_fault(&serde_json::json!(steps)));
    let Some((pointer, reason)) = fault else { return Ok(()) };
    match pointer.trim_start_matches('/').split_once('/') {
        Some((place, field)) => refuse(&format!("do[{place}].{field}"), reason),
        None => refuse("do", reason),
    }
}

fn check_command(rule: &mut Rule, before: &World) -> Checked {
    rule.command = clean(&rule.command).trim_start_matches(|c: char| c.is_ascii_punctuation()).to_lowercase();
    let word = fold_loosely(&rule.command);
    if word.is_empty() || rule.command.contains(' ') {
        return refuse("command", "must be one word");
    }
    let mut names = commands::all().flat_map(|entry| commands::names_of(&before.settings, entry.command));
    if names.any(|name| name.split(' ').next().is_some_and(|first| fold_loosely(first) == word)) {
        return refuse("command", "is one of Rampart's own commands; choose another word");
    }
    Ok(())
}

fn check_step(step: &mut Step, kind: &Kind) -> Checked {
    for (field, text) in [(".say", &mut step.say), (".banner", &mut step.banner)] {
        let Some(text) = text else { continue };
        *text = clean(text).into();
        if text.is_empty() {
            return refuse(field, "cannot be blank");
        }
        if let Some(unknown) = line::placeholders(text).find(|name| kind.field(name).is_none()) {
            let known: Vec<_> = kind.fields.iter().map(|(name, _)| format!("{{{name}}}")).collect();
            let known = if known.is_empty() { "none".into() } else { known.join(", ") };
            return refuse(field, format!("this trigger has no {{{unknown}}}; it has {known}"));
        }
    }
    match (step.actions().count(), step.action()) {
        (0, _) => refuse("", "needs something to do, such as a line to say or a file to show"),
        (2.., _) => refuse("", "can do only one thing; give each a step of its own"),
        (_, Action::Coins(_)) if kind.player.is_empty() => {
            refuse(".coins", "this trigger has no player to give them to")
        }
        (_, action) if step.seconds.is_some() && !action.is_on_stage() => {
            refuse(".seconds", "is only for what is shown, played or switched to")
        }
        _ => Ok(()),
    }
}

fn refuse(path: &str, reason: impl Into<String>) -> Checked {
    Err((path.into(), reason.into()))
}
