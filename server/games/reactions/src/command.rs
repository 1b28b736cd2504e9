//! The streamer's own commands. Each is a choice of `react` that stands alone, so `!hug` is `!react hug`.

use rampart_core::commands::{Call, Choice, Command, Kind, Opt, OptKind};
use rampart_core::moments;
use rampart_core::outcome::{Refusal, Ruling};
use rampart_core::settings::Settings;
use rampart_core::text::fold_word;
use rampart_core::words::Words;
use rampart_core::{State, Turn, words};
use rampart_reactions_view::COMMAND;
use rampart_shared::{Part, PlayerId, Text};
use serde::{Deserialize, Serialize};

use crate::settings::Rule;
use crate::state::Queue;
use crate::{Reactions, runs};

pub const REACT: Command = Command::new("react", Kind::General, react)
    .options(&[
        Opt::optional("name", OptKind::Choice(choices)).standing_alone(),
        Opt::optional("target", OptKind::Target),
    ])
    .offered_if(|settings| rules(settings).next().is_some());

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "ReactionHappening")]
pub enum Happening {
    Command { player: PlayerId, command: Text, target: Option<PlayerId> },
}

fn rules(settings: &Settings) -> impl Iterator<Item = &Rule> {
    settings.of::<Reactions>().rules_on().filter(|rule| rule.is_command())
}

/// Several rules may share a word.
fn names<'a>(rules: impl Iterator<Item = &'a Rule>) -> Vec<&'a str> {
    let mut names: Vec<_> = rules.map(|rule| rule.command.as_str()).collect();
    names.sort_unstable();
    names.dedup();
    names
}

fn choices(state: &State) -> Vec<Choice> {
    names(rules(&state.world.settings)).into_iter().map(Choice::new).collect()
}

/// The streamer's own word, which is the same in every language.
fn typed(state: &State, name: &str) -> Part {
    Part::Command(format!("{}{name}", state.world.settings.chat.prefix).into())
}

fn react(turn: &mut Turn, call: &Call) -> Ruling {
    let settings = turn.settings();
    let Some(name) = call.text("name") else {
        let usable = names(rules(&settings).filter(|rule| rule.role <= call.role));
        let commands = Words::entries(usable.into_iter().map(|name| typed(turn, name)));
        turn.say(words!("reactions-commands", commands));
        return Ok(());
    };
    let named: Vec<_> = rules(&settings).filter(|rule| fold_word(&rule.command) == fold_word(name)).collect();
    let rulings: Vec<_> = named.iter().map(|rule| admit(turn, rule, call)).collect();
    if rulings.iter().all(Result::is_err) {
        return rulings.into_iter().next().unwrap_or(Ok(()));
    }
    turn.happened(Happening::Command { player: call.player, command: name.into(), target: call.player_in("target") });
    let moment = moments::Kind::named(COMMAND).and_then(|kind| moments::in_turn(turn, kind).pop()).unwrap_or_default();
    for (rule, _) in named.into_iter().zip(rulings).filter(|(_, ruling)| ruling.is_ok()) {
        runs::start(turn, rule, moment.clone(), false);
    }
    Ok(())
}

fn admit(turn: &Turn, rule: &Rule, call: &Call) -> Ruling {
    let command = typed(turn, &rule.command);
    if call.role < rule.role {
        return Err(words!("reactions-needs-role", command, role = Words::role(rule.role)).into());
    }
    if rule.takes_the_stage() && (!turn.origin.on_air || turn.world.show.is_paused()) {
        return Err(words!("reactions-not-now", command, paused = turn.world.show.is_paused()).into());
    }
    match Queue::of(turn).cools_until(rule, turn.now.utc) {
        // A crowd that repeats a command is not answered one by one.
        Some(until) => {
            let time = Words::duration(until.ms_since(turn.now.utc));
            Err(Refusal::quiet(words!("reactions-cooldown", command, time)))
        }
        None => Ok(()),
    }
}
