//! A connection's config: one JSON object with its kind, the common options and the adapter's own fields.

use std::collections::BTreeMap;
use std::sync::Arc;

use garde::Validate;
use rampart_core::settings::SettingsError;
use rampart_shared::form::Field;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, schema_for};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_aux::serde_introspection::serde_introspect;
use serde_json::{Map, Value, json};
use url::Url;

use super::adapter::AnyAdapter;
use super::{About, Adapter, Kind};

pub(super) type Fields = Map<String, Value>;

/// What every kind of connection has.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, Validate)]
#[garde(allow_unvalidated)]
pub struct Options {
    /// # On
    pub enabled: bool,
    /// # Quiet
    /// Say nothing in this chat, and leave replies to the overlay.
    pub quiet: bool,
    /// # Say every step
    /// Spell out each step of a run or a duel, for players who are not watching the overlay.
    pub every_step: bool,
    /// # Share with other chats
    /// Whether names and plays from here may appear in the other connections' chats.
    pub share: bool,
    /// # Free games between shows
    /// Whether duels, gathering and social games go on here after the stream has ended.
    pub free_play: bool,
    /// # Stream delay
    /// How many seconds behind its quickest viewers see the stream. Timed games learn each viewer's own delay.
    #[garde(range(max = 60))]
    pub stream_delay_seconds: u32,
    /// # Stall limit
    /// After this many seconds without an answer, the link counts as dead and is made again.
    #[garde(range(min = 1, max = 600))]
    pub stall_seconds: u32,
}

impl Options {
    fn defaults(about: &About) -> Fields {
        let About { every_step, share, free_play, stream_delay_seconds, .. } = *about;
        fields(json!(Options {
            enabled: true,
            quiet: false,
            every_step,
            share,
            free_play,
            stream_delay_seconds,
            stall_seconds: 30
        }))
    }
}

/// A config as it is stored: tidied, with its defaults filled in and its secrets apart.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Config {
    pub open: Fields,
    pub secrets: BTreeMap<String, String>,
}

/// A config that can run.
pub(super) struct Parsed {
    pub kind: &'static Kind,
    pub options: Options,
    pub adapter: Arc<dyn AnyAdapter>,
}

/// What a PUT comes to.
pub(super) struct Revision {
    pub config: Config,
    pub subject: String,
    /// The secrets from before are for somewhere else.
    pub moved: bool,
    /// The secrets that were left out of the PUT, and are lost by the move.
    pub dropped: Vec<String>,
}

impl Config {
    pub fn kind(&self, kinds: &'static [Kind]) -> Result<&'static Kind, SettingsError> {
        kind_of(kinds, &self.open)
    }

    pub fn parse(&self, kinds: &'static [Kind]) -> Result<Parsed, SettingsError> {
        parse(self.kind(kinds)?, self.whole())
    }

    /// Puts `sent` in place of this config. A secret that is left out or blank is kept, and `null` removes one.
    pub fn revise(&self, kinds: &'static [Kind], mut sent: Fields) -> Result<Revision, SettingsError> {
        let kind = kind_of(kinds, &sent)?;
        let is_same_kind = self.open.get("kind").is_some_and(|before| before == kind.about.kind);
        let is_blank = |value: &Value| value.as_str().is_some_and(|text| text.trim().is_empty());
        sent.retain(|_, value| !is_blank(value));
        let kept: Vec<_> = self.secrets.keys().filter(|name| is_same_kind && !sent.contains_key(*name)).collect();
        sent.extend(kept.iter().map(|&name| (name.clone(), json!(self.secrets[name]))));
        sent.retain(|_, value| !value.is_null());

        let parsed = parse(kind, sent)?;
        let mut config = Config::from(&parsed);
        let (before, after) = (self.whole(), config.whole());
        let moved =
            !is_same_kind || marked(kind, "x-address").any(|name| holder(before.get(name)) != holder(after.get(name)));
        let dropped: Vec<_> =
            kept.into_iter().filter(|name| moved && config.secrets.contains_key(*name)).cloned().collect();
        config.secrets.retain(|name, _| !dropped.contains(name));
        Ok(Revision { config, subject: parsed.adapter.subject(), moved, dropped })
    }

    fn whole(&self) -> Fields {
        let secrets = self.secrets.iter().map(|(name, value)| (name.clone(), json!(value)));
        self.open.clone().into_iter().chain(secrets).collect()
    }
}

impl From<&Parsed> for Config {
    fn from(Parsed { kind, options, adapter }: &Parsed) -> Config {
        let mut open = fields(adapter.to_json());
        let take = |name: &String| Some((name.clone(), open.remove(name)?.as_str()?.to_owned()));
        let secrets = marked(kind, "writeOnly").filter_map(take).collect();
        open.extend(fields(json!(options)));
        open.insert("kind".into(), kind.about.kind.into());
        open.retain(|_, value| !value.is_null());
        Config { open, secrets }
    }
}

/// Who is handed the secrets at an address. Over TLS a host proves its name, so another of its ports is the same party.
fn holder(address: Option<&Value>) -> Option<Url> {
    let mut url: Url = address?.as_str()?.parse().ok()?;
    if matches!(url.scheme(), "https" | "wss" | "ircs") {
        url.set_port(None).ok()?;
    }
    Some(url)
}

fn kind_of(kinds: &'static [Kind], config: &Fields) -> Result<&'static Kind, SettingsError> {
    let named = config.get("kind").and_then(Value::as_str).unwrap_or_default().trim();
    kinds.iter().find(|kind| kind.about.kind.eq_ignore_ascii_case(named)).ok_or_else(|| {
        let names: Vec<_> = kinds.iter().map(|kind| kind.about.kind).collect();
        SettingsError::new("kind", format!("must be one of {}", names.join(", ")))
    })
}

fn parse(kind: &'static Kind, mut config: Fields) -> Result<Parsed, SettingsError> {
    config.remove("kind");
    if let Some(unknown) = config.keys().find(|name| kind.schema["properties"].get(name).is_none()) {
        return Err(SettingsError::new(unknown, format!("is not a setting of a {} connection", kind.about.label)));
    }
    let mut required = kind.schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
    if let Some(missing) = required.find(|name| !config.contains_key(*name)) {
        return Err(SettingsError::new(missing, "is needed"));
    }
    let mut options = Options::defaults(&kind.about);
    for (name, value) in &mut options {
        *value = config.remove(name).unwrap_or(value.take());
    }
    Ok(Parsed { kind, options: read(options)?, adapter: (kind.parse)(config)? })
}

pub(super) fn read<T: DeserializeOwned + JsonSchema + Validate<Context = ()>>(
    fields: Fields,
) -> Result<T, SettingsError> {
    let json = Value::Object(fields);
    // Says what the setting accepts, where its declaration tells, in place of a library's `reason`.
    let refuse = |path: String, reason: String| {
        let fault = Field::from_schema(schema_for!(T).as_value()).fault_at(&json, &path);
        SettingsError::new(path, fault.or_else(|| wanted_type(&reason)).unwrap_or(reason))
    };
    let value: T = serde_path_to_error::deserialize(&json)
        .map_err(|error| refuse(error.path().to_string(), error.inner().to_string()))?;
    match value.validate().err().and_then(|report| report.into_inner().pop()) {
        Some((path, error)) => Err(refuse(path.to_string(), error.message().into())),
        None => Ok(value),
    }
}

fn wanted_type(serdes_reason: &str) -> Option<String> {
    let wanted = match serdes_reason.rsplit_once(", expected ")?.1 {
        "a boolean" => "true or false",
        "a sequence" => "a list, in square brackets",
        "a string" => "text, in quotation marks",
        _ => return None,
    };
    Some(format!("must be {wanted}"))
}

/// The names of the fields whose schemas have `mark`.
fn marked(kind: &'static Kind, mark: &'static str) -> impl Iterator<Item = &'static String> {
    let properties = kind.schema["properties"].as_object().into_iter().flatten();
    properties.filter(move |(_, schema)| schema[mark] == true).map(|(name, _)| name)
}

fn fields(object: Value) -> Fields {
    if let Value::Object(fields) = object { fields } else { Fields::new() }
}

/// The adapter's own fields and then the common options, with nothing behind a reference.
pub(super) fn schema<A: Adapter>() -> Value {
    let mut generator = SchemaSettings::draft2020_12().with(|it| it.inline_subschemas = true).into_generator();
    let mut schema = generator.root_schema_for::<A>().to_value();
    let mut common = generator.root_schema_for::<Options>().to_value();
    for (name, default) in Options::defaults(&A::ABOUT) {
        let option = &mut schema["properties"][&name];
        *option = common["properties"][&name].take();
        (option["default"], option["x-common"]) = (default, true.into());
    }
    // A JSON object does not keep the order of the source.
    for (place, name) in serde_introspect::<A>().iter().chain(serde_introspect::<Options>()).enumerate() {
        if let Some(property) = schema["properties"].get_mut(name) {
            property["x-order"] = place.into();
        }
    }
    schema
}
