//! Someone using Discord's client, which offers only the commands and buttons that the bot has given it.

use serde_json::{Value, json};

use super::world::items;
use super::{APPLICATION, Discord, GAMES, GUILD, KNIGHTS, Message, THREAD};

pub struct Member<'a> {
    discord: &'a Discord,
    login: String,
    /// The server, the channel and the member, as every interaction has them.
    pub standing: Value,
}

pub fn user_id(login: &str) -> String {
    let number = login.bytes().fold(0, |number: u64, byte| (number * 131 + u64::from(byte)) % 1_000_000_007);
    (1_200_000_000_000_000_000 + number).to_string()
}

fn user(login: &str) -> Value {
    let name = login[..1].to_uppercase() + &login[1..];
    json!({"id": user_id(login), "username": login, "global_name": name, "avatar": "a1b2", "bot": login == "bot"})
}

fn membership(login: &str) -> Value {
    json!({"nick": null, "roles": [], "permissions": if login == "admin" { "8" } else { "2147486720" }})
}

impl<'a> Member<'a> {
    pub(super) fn new(discord: &'a Discord, login: &str) -> Member<'a> {
        let member = crate::events::with(membership(login), json!({"user": user(login)}));
        let standing = json!({"application_id": APPLICATION, "guild_id": GUILD, "member": member});
        Member { discord, login: login.into(), standing }.at(GAMES)
    }

    pub fn at(mut self, channel: &str) -> Member<'a> {
        let thread = json!({"id": THREAD, "type": 11, "name": "a thread", "parent_id": GAMES});
        self.standing["channel"] = if channel == THREAD { thread } else { json!({"id": channel, "type": 0}) };
        self
    }

    /// With these permissions in a channel of this name, as Discord tells in an interaction.
    pub fn holding(mut self, permissions: u64, channel_name: &str) -> Member<'a> {
        self.standing["member"]["permissions"] = permissions.to_string().into();
        self.standing["channel"]["name"] = channel_name.into();
        self
    }

    fn interaction(&self, fields: Value) -> Value {
        let mut interaction = crate::events::with(self.standing.clone(), fields);
        interaction["id"] = self.discord.change(|world| world.next_id()).into();
        interaction
    }

    /// A command's interaction, not yet sent. Users are given by login, and roles and channels by id.
    pub async fn command(&self, path: &str, options: Value) -> Value {
        let words: Vec<_> = path.split(' ').collect();
        let named = |list: &Value, name: &str| items(list).find(|it| it["name"] == name).cloned();
        let declared = self.discord.until(path, |world| {
            let command = named(world.commands.get(GUILD)?, words[0])?;
            words.get(1).map_or(Some(command.clone()), |subcommand| named(&command["options"], subcommand))
        });
        let (declared, mut resolved) = (declared.await, json!({}));
        let filled = options.as_object().unwrap().iter().map(|(name, value)| {
            let option = named(&declared["options"], name).unwrap_or_else(|| panic!("/{path} has no {name}"));
            let value = resolve(&option["type"], value, &mut resolved);
            json!({"name": name, "type": option["type"], "value": value, "focused": option["autocomplete"] == true})
        });
        let mut filled: Value = filled.collect();
        if let Some(subcommand) = words.get(1) {
            filled = json!([{"name": subcommand, "type": 1, "options": filled}]);
        }
        self.interaction(json!({"type": 2, "data": {"name": words[0], "options": filled, "resolved": resolved}}))
    }

    /// Uses a command, and waits for the message that answers it.
    pub async fn slash(&self, path: &str, options: Value) -> Message {
        self.answer_to(self.command(path, options).await, None).await
    }

    /// What is suggested for a half-typed option.
    pub async fn suggestions(&self, path: &str, options: Value) -> Vec<Value> {
        let interaction = crate::events::with(self.command(path, options).await, json!({"type": 4}));
        let token = self.discord.change(|world| world.interact(interaction));
        let callback = self.discord.until("suggestions", |world| world.callback(&token).cloned()).await;
        items(&callback["data"]["choices"]).map(|choice| choice["value"].clone()).collect()
    }

    /// The interaction for a button or a menu's option, not yet sent.
    pub fn click(&self, message: &Message, label: &str) -> Value {
        let data = message.components().into_iter().find_map(|component| {
            let option = items(&component["options"]).find(|option| option["label"] == label);
            let values: Vec<_> = option.iter().map(|option| &option["value"]).collect();
            let is_it = option.is_some() || (component["label"] == label && component["disabled"] != true);
            is_it.then(|| json!({"custom_id": component["custom_id"], "values": values}))
        });
        let data = data.unwrap_or_else(|| panic!("{} finds no {label} under {message:?}", self.login));
        let flags = if message.is_private { 64 } else { 0 };
        self.interaction(json!({"type": 3, "data": data, "message": {"id": message.id, "flags": flags}}))
    }

    /// Presses or picks, and waits for a private answer or else the message's next edit.
    pub async fn press(&self, message: &Message, label: &str) -> Message {
        self.answer_to(self.click(message, label), Some(message)).await
    }

    async fn answer_to(&self, interaction: Value, pressed: Option<&Message>) -> Message {
        let token = self.discord.change(|world| world.interact(interaction));
        let answer = self.discord.until("an answer", |world| {
            let kind = &world.callback(&token)?["type"];
            let is_final = |it: &&Message| !it.is_thinking && (kind != 5 || it.text() != "Done.");
            let own = world.messages.iter().filter(is_final).rfind(|it| it.answers.as_ref() == Some(&token));
            let edited = |old: &Message| world.messages.iter().find(|it| it.id == old.id && it.edits > old.edits);
            own.or(pressed.and_then(edited)).cloned()
        });
        answer.await
    }
}

/// The id that a picker would give, with its details added to `resolved`.
fn resolve(kind: &Value, value: &Value, resolved: &mut Value) -> Value {
    match (kind.as_u64(), value.as_str()) {
        (Some(9), Some(id @ (GUILD | KNIGHTS))) => {
            resolved["roles"][id] = json!({"id": id, "name": if id == GUILD { "@everyone" } else { "Knights" }});
        }
        (Some(6 | 9), Some(login)) => {
            let id = user_id(login);
            (resolved["users"][&id], resolved["members"][&id]) = (user(login), membership(login));
            return id.into();
        }
        (Some(7), Some(id)) => resolved["channels"][id] = json!({"id": id, "type": 0, "name": "a-channel"}),
        _ => {}
    }
    value.clone()
}
