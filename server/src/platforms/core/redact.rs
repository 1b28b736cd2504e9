//! What a service sent, with its shape and without anyone's secrets, names or words.
//!
//! A value is kept only under a name that is listed here, so a field that a service adds is masked until it is listed.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::irc_line::IrcLine;
use super::payload;

/// Fields and tags that hold kinds, amounts and times.
const KEPT: &str = "type kind method status topic op t s event error for provider approved version message_type \
    subscription_type banType isLive amount amountMicros currency donation_currency tokens bits cost duration tier \
    jewelsAmount comboCount giftMembershipsCount pollingIntervalMillis heartbeat_interval retry_after expires_in \
    keepalive_timeout_seconds pingInterval flags permissions allow deny ts timestamp created_at createdAt updatedAt \
    publishedAt offlineAt started_at ended_at expires_at actualStartTime actualEndTime scheduledStartTime \
    errors.reason details.reason drop_reason.code error.code msg-id source-msg-id badges mod tmi-sent-ts time ban-duration \
    msg-param-sub-plan msg-param-was-gifted msg-param-cumulative-months msg-param-gift-months msg-param-gift-match \
    msg-param-mass-gift-count msg-param-multimonth-duration msg-param-multimonth-tenure msg-param-viewerCount \
    msg-param-donation-amount msg-param-donation-currency msg-param-exponent";
const COMMANDS: &str = "PRIVMSG NOTICE USERNOTICE CLEARCHAT CLEARMSG ROOMSTATE RECONNECT PING PONG JOIN PART QUIT \
    KICK MODE NICK CAP AUTHENTICATE ERROR";
/// The parts of an address's path that say what was asked for.
const PATHS: &str = "events channels users streams chat messages eventsub subscriptions token device validate \
    public-key videos playlistItems liveChat stream tips me gateway bot commands webhooks";
const LONGEST_WORD: usize = 64;

fn lists(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn is_name(key: &str) -> bool {
    let is_plain = key.bytes().all(|c| c.is_ascii_alphabetic() || b"_-".contains(&c));
    is_plain && key.len() <= LONGEST_WORD
}

/// A path may hold a secret.
pub(super) fn path(url: &url::Url) -> String {
    let parts = url.path().split('/').map(|part| if part.is_empty() || lists(PATHS, part) { part } else { "…" });
    parts.collect::<Vec<_>>().join("/")
}

pub(super) struct Redactor {
    secrets: Vec<String>,
    /// Equal values get the same number, so that a repeat can still be seen.
    numbers: HashMap<String, usize>,
}

impl Redactor {
    pub fn new(secrets: Vec<String>) -> Redactor {
        Redactor { secrets, numbers: HashMap::new() }
    }

    /// Takes JSON, a socket.io packet, a form with JSON in `data`, or lines of IRC.
    pub fn redact(&mut self, sent: &str) -> Value {
        let form = payload::form_field(sent.as_bytes(), "data").filter(|_| sent.starts_with("data="));
        let packet = sent.trim_start_matches(|c: char| c.is_ascii_digit());
        match payload::parse(form.as_deref().unwrap_or(packet).as_bytes()) {
            json @ (Value::Object(_) | Value::Array(_)) => self.value(json, "", ""),
            _ if packet.is_empty() && sent.len() <= 2 => sent.into(),
            _ => sent.lines().take(100).map(|line| self.line(line)).collect(),
        }
    }

    fn value(&mut self, value: Value, parent: &str, key: &str) -> Value {
        let is_kept = lists(KEPT, key) || lists(KEPT, &format!("{parent}.{key}"));
        match value {
            Value::Object(fields) => {
                fields.into_iter().map(|(name, field)| (self.key(&name), self.value(field, key, &name))).collect()
            }
            Value::Array(items) => items.into_iter().map(|item| self.value(item, parent, key)).collect(),
            Value::Number(number) if !is_kept => self.mask("number", &number.to_string()).into(),
            Value::String(text) if !(text.is_empty() || is_kept && self.is_harmless(&text)) => {
                self.mask("text", &text).into()
            }
            kept => kept,
        }
    }

    fn key(&mut self, key: &str) -> String {
        if is_name(key) && self.is_harmless(key) { key.into() } else { self.mask("key", key) }
    }

    fn line(&mut self, text: &str) -> Value {
        let is_numeric = |command: &str| command.len() == 3 && command.bytes().all(|c| c.is_ascii_digit());
        let Some(line) = IrcLine::parse(text).filter(|it| is_numeric(it.command) || lists(COMMANDS, it.command)) else {
            return self.mask("text", text).into();
        };
        let tags: Value = line.tags().collect();
        let (tags, from) = (self.value(tags, "", ""), self.mask("text", line.prefix));
        json!({"command": line.command, "from": from, "tags": tags, "params": self.value(json!(line.params), "", "")})
    }

    /// Even under a listed name, only a short word is kept.
    fn is_harmless(&self, text: &str) -> bool {
        let is_word = text.bytes().all(|c| c.is_ascii_alphanumeric() || b"_-.,:/+# ".contains(&c));
        let is_short = text.len() <= LONGEST_WORD && text.split(' ').count() <= 2;
        is_word && is_short && !self.secrets.iter().any(|secret| text.contains(secret))
    }

    fn mask(&mut self, kind: &str, text: &str) -> String {
        let next = self.numbers.len() + 1;
        let number = self.numbers.entry(text.into()).or_insert(next);
        format!("({kind} {number}, length {})", text.chars().count())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kinds_and_amounts_stay_and_all_else_is_masked() {
        let sent = r#"42["event", {"type": "donation", "amount": 7.50, "name": "Mira", "from": "Mira", "user_id": 41,
            "status": "hunter22", "error": "mira@example.org", "reason": "rude", "isTest": false, "1200": {"new": "x"}}]"#;
        let told = Redactor::new(vec!["hunter22".into()]).redact(sent)[1].take();
        assert_eq!(
            [&told["type"], &told["amount"], &told["isTest"]],
            [&json!("donation"), &json!("7.50"), &json!(false)]
        );
        assert!(told["name"] == told["from"] && told["name"].as_str().unwrap().ends_with("length 4)"));
        for private in ["Mira", "41", "hunter22", "example", "rude", "1200", "\"x\""] {
            assert!(!told.to_string().contains(private), "{private} in {told}");
        }
    }

    #[test]
    fn a_line_keeps_its_command_and_its_counts() {
        let sent = "@bits=25;display-name=Mira :mira!m@host PRIVMSG #demo :Cheer25 hello\r\n<html>Mira</html>";
        let told = Redactor::new(Vec::new()).redact(sent);
        assert_eq!([&told[0]["command"], &told[0]["tags"]["bits"]], ["PRIVMSG", "25"]);
        assert!(["ira", "hello", "demo", "html"].iter().all(|private| !told.to_string().contains(private)), "{told}");
    }
}
