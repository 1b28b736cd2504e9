use compact_str::format_compact;
use rampart_shared::Part;

use super::dispatch::check_access;
use super::spelling::shown_first_word;
use super::{Call, Command, Kind, Opt, OptKind, Registered, all};
use crate::games::names::fold;
use crate::outcome::Ruling;
use crate::words::Words;
use crate::{State, Turn, words};

pub(super) const HELP: Command =
    Command::new("help", Kind::General, help).options(&[Opt::optional("command", OptKind::Rest)]).on_page();
pub(super) const COMMANDS: Command = Command::new("commands", Kind::General, commands).on_page();

fn commands(turn: &mut Turn, call: &Call) -> Ruling {
    let settings = turn.settings();
    turn.say(list(turn, all().filter(|entry| entry.is_on(&settings) && entry.role(&settings) <= call.role)));
    Ok(())
}

fn help(turn: &mut Turn, call: &Call) -> Ruling {
    let settings = turn.settings();
    let on = all().filter(|entry| entry.is_on(&settings));
    let is_usable = |entry: &Registered| entry.role(&settings) <= call.role;
    let Some(typed) = call.text("command") else {
        turn.say(way_in(turn, on.filter(is_usable).collect()));
        return Ok(());
    };
    let typed = typed.trim_start_matches(&settings.chat.prefix).trim_start_matches(['/', '@']);
    let words: Vec<_> = typed.split(' ').collect();
    let (first, found) = (fold(words[0]), turn.commands.find(turn, turn.choices, &words));
    let is_named = |entry: &Registered| match found {
        Some((found, _)) if found.command.name == entry.command.name => true,
        Some((_, 2)) => false,
        _ => turn.commands.group(&first).any(|other| other.command.name == entry.command.name),
    };
    let is_its_game = |entry: &Registered| {
        let is_it = |name: &str| turn.language().read(first.clone(), &[name]).trim_end_matches('s') == name;
        entry.game.is_some_and(|game| is_it(game.name()))
    };
    let (named, others): (Vec<_>, Vec<_>) = on.partition(is_named);
    let line = match named[..] {
        [] if others.iter().any(is_its_game) => list(turn, others.into_iter().filter(is_its_game).filter(is_usable)),
        [] => return Err(words!("help-no-such-command", help = turn.command("commands")).into()),
        [first, ..] if !named.iter().any(is_usable) => return check_access(turn, first, call.role),
        _ => explain(turn, named.into_iter().filter(is_usable)),
    };
    turn.say(line);
    Ok(())
}

/// Names the first command of each game, which is where a newcomer starts.
fn way_in(turn: &Turn, usable: Vec<Registered>) -> Words {
    let mut firsts: Vec<_> = usable
        .iter()
        .filter(|it| it.game.is_some_and(|game| game.is_way_in()) && it.command.kind != Kind::Move)
        .collect();
    firsts.dedup_by_key(|entry| entry.game.map(|game| game.name()));
    let games = Words::or(firsts.into_iter().map(|entry| first_word(turn, *entry)));
    let can_list = usable.iter().any(|entry| entry.command.name == COMMANDS.name);
    Words::sentences([
        (!games.is_empty()).then(|| words!("help-games", games)),
        turn.page_address().map(|address| words!("phone-address", address)),
        Some(words!("help-more", help = turn.command("help NAME"))),
        can_list.then(|| words!("help-all", commands = turn.command(COMMANDS.name))),
    ])
}

fn list(turn: &Turn, commands: impl Iterator<Item = Registered>) -> Words {
    let mut words = Vec::new();
    for word in commands.map(|entry| first_word(turn, entry)) {
        if !words.contains(&word) {
            words.push(word);
        }
    }
    let commands = Words::entries(words);
    words!("help-commands", help = turn.command("help NAME"), commands)
}

fn first_word(state: &State, entry: Registered) -> Part {
    let settings = &state.world.settings;
    Part::Command(format_compact!("{}{}", settings.chat.prefix, shown_first_word(settings, entry.command)))
}

fn explain(turn: &Turn, commands: impl Iterator<Item = Registered>) -> Words {
    Words::entries(commands.map(|Registered { command, .. }| {
        words!("help-entry", usage = turn.command(&command.usage()), help = command.help())
    }))
}

/// `!class knight, ranger or wizard`
pub fn alternatives(state: &State, command: &str, endings: impl Iterator<Item = impl AsRef<str>>) -> Words {
    Words::or(endings.enumerate().map(|(index, ending)| match (index, ending.as_ref()) {
        (0, ending) => state.command(&[command, ending].join(" ")),
        (_, ending) => Part::Command(state.language().keyword(ending).into()),
    }))
}
