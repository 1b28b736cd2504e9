//! Writes the reference pages from the declarations, and fails while they are out of date.

use rampart_shared::form::{Field, Format, Kind, number_text, part};
use rampart_shared::media::MediaKind;
use serde_json::Value;

use rampart_core::commands::Command;
use rampart_core::commands::{self, Opt, OptKind};
use rampart_core::moments;
use rampart_core::settings::{FIELDS, to_json};
use rampart_core::testing::Table;

const REGENERATE: &str = "UPDATE_DOCS=1 cargo test -p rampart-games reference";
const LONGEST_DEFAULT: usize = 40;

/// Compares what follows a page's marker with `generated`. What comes before it is written by hand.
fn check(page: &str, generated: &str) {
    let marker = format!("<!-- The rest is generated: {REGENERATE} -->\n");
    let text = super::read(page);
    let (introduction, written) = text.split_once(&marker).expect("the page has its marker");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(super::path(page), [introduction, &marker, generated].concat()).unwrap();
    } else {
        assert!(written == generated, "docs/{page} is out of date; run `{REGENERATE}`");
    }
}

fn row<const N: usize>(cells: [String; N]) -> String {
    format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
}

fn code_list(words: impl Iterator<Item = impl std::fmt::Display>) -> String {
    words.map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", ")
}

#[test]
fn the_settings_page_is_current() {
    let defaults = to_json(&Table::new().world.settings);
    let section = |field: &std::sync::Arc<Field>| {
        let default = &defaults[&field.key];
        let own_row = || setting_row(field, &field.key, takes(field), default);
        let rows = if field.is_simple() { own_row() } else { inner_rows(field, "", default) };
        let head = "| Setting | Meaning | Takes | Default | Role |\n|---|---|---|---|---|";
        let about = if field.is_simple() {
            "At the top level.".into()
        } else {
            format!("Under `{}`. {}", field.key, field.help)
        };
        format!("\n## {}\n\n{}\n\n{head}\n{rows}", field.title, about.trim())
    };
    check("settings.md", &FIELDS.fields().iter().map(section).collect::<String>());
}

/// The rows for what is inside a field. Groups that are alike, such as the widgets, are spelt out once.
fn inner_rows(field: &Field, path: &str, default: &Value) -> String {
    let joined = |step: &str| format!("{path}.{step}").trim_start_matches('.').to_owned();
    match &field.kind {
        Kind::List { entry, .. } => inner_rows(entry, &format!("{path}[]"), &entry.filled()),
        Kind::Map(entry) => inner_rows(entry, &joined("NAME"), &entry.filled()),
        _ => {
            let rows = field.fields().iter().map(|inner| {
                let (path, default) = (joined(&inner.key), part(default, &inner.key));
                let first = field.fields().iter().find(|other| !other.fields().is_empty() && other.kind == inner.kind);
                match first.filter(|first| first.key != inner.key) {
                    Some(first) => setting_row(inner, &path, format!("as `{}`", first.key), default),
                    None => {
                        let filled = if default.is_null() { &inner.filled() } else { default };
                        setting_row(inner, &path, takes(inner), default) + &inner_rows(inner, &path, filled)
                    }
                }
            });
            rows.collect()
        }
    }
}

fn setting_row(field: &Field, path: &str, takes: String, default: &Value) -> String {
    let default = match default {
        _ if !field.placeholder.is_empty() && !field.nullable => field.placeholder.clone(),
        Value::Null | Value::Object(_) => String::new(),
        Value::String(text) if text.is_empty() => String::new(),
        Value::Number(number) => format!("`{}`", number.as_f64().unwrap_or_default()),
        Value::Array(entries) if entries.len() > 4 || entries.iter().any(Value::is_object) => {
            format!("{} entries", entries.len())
        }
        _ if default.to_string().len() > LONGEST_DEFAULT => String::new(),
        _ => format!("`{default}`"),
    };
    let meaning = format!("**{}.** {}", field.title, field.help).trim().into();
    row([format!("`{path}`"), meaning, takes, default, field.role.to_string()])
}

fn takes(field: &Field) -> String {
    let up_to = |max: &Option<usize>| max.map(|max| format!("up to {}", number_text(max as f64)));
    match &field.kind {
        Kind::Switch => "true or false".into(),
        Kind::Number { .. } => field.range().unwrap_or_default(),
        Kind::Text { format: Format::Media(kinds), .. } => {
            format!("the id of a {}", MediaKind::among(*kinds).map(MediaKind::name).collect::<Vec<_>>().join(" or "))
        }
        Kind::Text { max, .. } => up_to(max).map_or("text".into(), |limit| format!("{limit} characters")),
        Kind::Choice { choices, .. } => code_list(choices.iter().map(|choice| &choice.value)),
        Kind::Reference(list) => format!("an id from `{}`", list[1..].replace('/', ".")),
        Kind::Group(_) => "the fields below".into(),
        Kind::List { entry, max: Some(max), .. } if !entry.is_simple() => format!("up to {max} entries"),
        Kind::List { entry, max, .. } => {
            format!("a list of {}, each {}", up_to(max).unwrap_or("any number".into()), takes(entry))
        }
        Kind::Map(entry) => format!("by name, {}", takes(entry)),
    }
}

#[test]
fn the_list_of_triggers_is_current() {
    let trigger = |kind: &moments::Kind| {
        let title = if kind.is_highlight { kind.title.to_string() } else { String::new() };
        let code = |field: &str| code_list([field].into_iter().filter(|field| !field.is_empty()));
        let fields = code_list(kind.fields.iter().map(|(name, _)| name));
        row([code(&kind.key), title, fields, code(&kind.subject), code(&kind.amount)])
    };
    let (highlights, others): (Vec<_>, Vec<_>) = moments::Kind::all().iter().partition(|kind| kind.is_highlight);
    let rows: String = highlights.into_iter().chain(others).map(trigger).collect();
    check(
        "triggers.md",
        &format!("\n| `when` | Highlight | Fields | Subject | Amount |\n|---|---|---|---|---|\n{rows}"),
    );
}

#[test]
fn every_command_and_option_has_help() {
    rampart_core::words::check_help(rampart_core::commands::all_help());
}

#[test]
fn the_commands_page_is_current() {
    let (mut page, table) = (String::new(), Table::new());
    page += "\n| Command | Does | Also | Role | Options |\n|---|---|---|---|---|\n";
    for command in commands::all().map(|entry| entry.command) {
        let (usage, aliases) = (format!("`!{}`", command.usage()), code_list(command.aliases.iter()));
        let options: Vec<_> = command.options.iter().map(|option| option_text(command, option, &table)).collect();
        page +=
            &row([usage, table.text(&command.help()).into(), aliases, command.role.to_string(), options.join("<br>")]);
    }
    check("commands.md", &page);
}

fn option_text(command: &Command, option: &Opt, table: &Table) -> String {
    let takes = match option.kind {
        OptKind::Number { min, max } => format!(" ({} to {})", number_text(min.into()), number_text(max.into())),
        OptKind::Choice(choices) if (1..=6).contains(&choices(table).len()) => {
            format!(" ({})", code_list(choices(table).iter().map(|choice| &choice.value)))
        }
        _ => String::new(),
    };
    format!("`{}`: {}{takes}", option.name, table.text(&command.help_for(option)))
}
