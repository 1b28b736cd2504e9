use rampart_shared::{Line, Part, phrase};

use super::{Call, Command, Kind, Opt, OptKind, Registered, all, named};
use crate::outcome::Ruling;
use crate::{State, Turn};

pub(super) const HELP: Command = Command::new("help", "Lists the commands, or explains one.", Kind::General, help)
    .options(&[Opt::optional("command", "The command to explain", OptKind::Rest)]);

fn help(turn: &mut Turn, call: &Call) -> Ruling {
    let settings = turn.settings();
    let usable = all().filter(|entry| entry.is_on(&settings) && entry.role(&settings) <= call.role);
    let line = match call.text("command") {
        None => list(turn, usable),
        Some(typed) => {
            let typed = typed.trim_start_matches(&settings.chat.prefix).trim_start_matches(['/', '@']).to_lowercase();
            let exact = named(&typed).map(|entry| entry.command.name);
            explain(
                turn,
                usable.filter(|entry| entry.command.first_word() == typed || Some(entry.command.name) == exact),
            )
        }
    };
    if line.is_empty() {
        return Err(phrase!["There is no such command. ", turn.command("help"), " lists them."].into());
    }
    turn.say(line);
    Ok(())
}

fn list(turn: &Turn, commands: impl Iterator<Item = Registered>) -> Line {
    let mut words = Vec::new();
    for word in commands.map(|entry| entry.command.first_word()) {
        if !words.contains(&word) {
            words.push(word);
        }
    }
    let mut line = phrase!["Commands (", turn.command("help NAME"), " explains one): "];
    line.append_joined(words.into_iter().map(|word| phrase![turn.command(word)]), Part::Break);
    line
}

fn explain(turn: &Turn, commands: impl Iterator<Item = Registered>) -> Line {
    let mut line = Line::default();
    for Registered { command, .. } in commands {
        line.add_entry(phrase![turn.command(&command.usage()), " ", command.help]);
    }
    line
}

/// `!class knight, ranger or wizard`
pub(crate) fn alternatives(state: &State, command: &str, endings: impl Iterator<Item = impl AsRef<str>>) -> Line {
    let entries = endings.enumerate().map(|(index, ending)| match (index, ending.as_ref()) {
        (0, ending) => phrase![state.command(&[command, ending].join(" "))],
        (_, ending) => phrase![Part::Command(ending.into())],
    });
    let mut line = Line::default();
    line.append_listed(entries, " or ");
    line
}
