//! Buttons and menus. Each carries its owners and its command in its id, so it needs nothing kept over a restart.

use rampart_core::outcome::Button;
use rampart_core::words::{Language, Words};
use rampart_shared::PlayerId;
use serde_json::{Value, json};

use super::render::{clip, length};
use super::wire::Data;

const ROW: u8 = 1;
const BUTTON: u8 = 2;
const MENU: u8 = 3;
const GREY: u8 = 2;
const MOST_ROWS: usize = 5;
const BUTTONS_IN_A_ROW: usize = 5;
const MOST_IN_A_MENU: usize = 25;
const LONGEST_ID: usize = 100;
const LONGEST_LABEL: usize = 80;

/// A button's id lists its owners and then its command: `4,17|pick B3`.
fn id(owners: &[PlayerId], command: &str) -> String {
    format!("{}|{command}", owners.iter().map(|owner| owner.0.to_string()).collect::<Vec<_>>().join(","))
}

/// The owners and the command of what was pressed or picked.
pub fn pressed(data: &Data) -> Option<(Vec<PlayerId>, &str)> {
    let (owners, command) = data.custom_id.split_once('|')?;
    let owners = owners.split_terminator(',').map(|owner| owner.parse().ok().map(PlayerId)).collect::<Option<_>>()?;
    Some((owners, data.values.first().map_or(command, String::as_str)))
}

pub fn rows(buttons: &[Vec<Button>], language: &Language) -> Vec<Value> {
    let rows = buttons.iter().enumerate().flat_map(|(place, row)| {
        let row: Vec<_> = row.iter().filter(|it| length(&id(&it.owners, &it.command)) <= LONGEST_ID).collect();
        match row.first() {
            Some(Button { menu: Some(title), owners, .. }) => {
                vec![vec![menu(title, id(owners, &place.to_string()), &row, language)]]
            }
            _ => {
                row.chunks(BUTTONS_IN_A_ROW).map(|some| some.iter().map(|it| button(it, language)).collect()).collect()
            }
        }
    });
    rows.take(MOST_ROWS).map(|row| json!({"type": ROW, "components": row})).collect()
}

fn button(Button { label, command, owners, enabled, .. }: &Button, language: &Language) -> Value {
    let label = clip(&label.to_text(language), LONGEST_LABEL);
    json!({"type": BUTTON, "style": GREY, "label": label, "custom_id": id(owners, command), "disabled": !enabled})
}

fn menu(title: &Words, id: String, choices: &[&Button], language: &Language) -> Value {
    let label = |choice: &Button| clip(&choice.label.to_text(language), LONGEST_LABEL);
    let option = |choice: &&Button| json!({"label": label(choice), "value": choice.command});
    let options: Vec<_> = choices.iter().take(MOST_IN_A_MENU).map(option).collect();
    json!({"type": MENU, "custom_id": id, "placeholder": title.to_text(language), "options": options})
}
