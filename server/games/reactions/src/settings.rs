//! The rules as the streamer writes them.

use garde::Validate;
use rampart_core::games::ObsAction;
use rampart_core::players::is_default;
use rampart_reactions_view::COMMAND;
use rampart_shared::Role;
use rampart_shared::media::{MediaKind, Sound, Visual};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

const USUAL_SECONDS: u32 = 5;
/// The library takes none that is longer. A shorter one leaves the screen when it ends.
const LONGEST_VIDEO_SECONDS: u32 = 30;
const COMMAND_COOLDOWN_SECONDS: u32 = 10;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct ReactionSettings {
    /// # On
    #[default = true]
    pub enabled: bool,
    /// # Rules
    /// When this happens, do these.
    #[default(examples())]
    #[garde(length(max = 100), dive)]
    #[schemars(extend("x-role" = "manager"))]
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[schemars(rename = "ReactionRule")]
pub struct Rule {
    /// # Id
    /// Given by the server.
    #[serde(default)]
    #[schemars(extend("readOnly" = true))]
    pub id: Option<u32>,
    /// # Name
    #[serde(default)]
    #[garde(length(chars, max = 60))]
    pub name: String,
    /// # On
    #[serde(default = "yes")]
    pub enabled: bool,
    /// # When
    #[garde(length(chars, min = 1, max = 60))]
    pub when: String,
    /// # Command
    /// One word, without the prefix.
    #[serde(default)]
    #[garde(length(chars, max = 25))]
    pub command: String,
    /// # Who may type it
    #[serde(default)]
    pub role: Role,
    /// # Only for
    /// The name of one goal, reward, item or the like.
    #[serde(default)]
    #[garde(length(chars, max = 60))]
    #[schemars(extend("x-placeholder" = "Any"))]
    pub only: String,
    /// # At least
    #[serde(default)]
    #[garde(range(max = 2_000_000_000))]
    #[schemars(extend("x-zero" = "Any"))]
    pub at_least: u32,
    /// # At most
    #[serde(default)]
    #[garde(range(max = 2_000_000_000))]
    #[schemars(extend("x-zero" = "No limit"))]
    pub at_most: u32,
    /// # Cooldown (seconds)
    /// Left blank, a command has 10 and anything else has none.
    #[serde(default)]
    #[garde(range(max = 86_400))]
    pub cooldown_seconds: Option<u32>,
    /// # Steps
    /// Each has one thing to do. They start one after another without waiting, unless a step is a wait.
    #[serde(rename = "do")]
    #[schemars(length(min = 1, max = 20))]
    pub steps: Vec<Step>,
}

fn yes() -> bool {
    true
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ReactionStep")]
pub struct Step {
    /// # Line
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(min = 1, max = 300))]
    pub say: Option<String>,
    /// # Banner
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(min = 1, max = 100))]
    pub banner: Option<String>,
    /// # Picture or video
    #[serde(skip_serializing_if = "is_default")]
    pub show: Option<Visual>,
    /// # Sound
    #[serde(skip_serializing_if = "is_default")]
    pub sound: Option<Sound>,
    /// # Scene
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(min = 1, max = 140))]
    pub obs_scene: Option<String>,
    /// # Source
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(min = 1, max = 140))]
    pub obs_source: Option<String>,
    /// # Save the replay buffer
    #[serde(skip_serializing_if = "is_default")]
    pub obs_replay: bool,
    /// # Coins
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = 1_000_000))]
    pub coins: Option<u32>,
    /// # Start a siege
    #[serde(skip_serializing_if = "is_default")]
    pub siege: bool,
    /// # Wait (seconds)
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = 300))]
    pub wait: Option<u32>,
    /// # Seconds
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = ObsAction::LONGEST_SECONDS))]
    pub seconds: Option<u32>,
}

/// The one thing that a step does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action<'a> {
    Say(&'a str),
    Banner(&'a str),
    Show(&'a Visual),
    Sound(&'a Sound),
    Scene(&'a str),
    Source(&'a str),
    SaveReplay,
    Coins(u32),
    Siege,
    Wait(u32),
}

impl Action<'_> {
    /// Whether the audience sees or hears it, so that it must not overlap another reaction.
    pub fn is_on_stage(self) -> bool {
        matches!(self, Action::Banner(_) | Action::Show(_) | Action::Sound(_) | Action::Scene(_) | Action::Source(_))
    }
}

impl Step {
    /// A step that has been checked has exactly one.
    pub fn actions(&self) -> impl Iterator<Item = Action<'_>> {
        let all = [
            self.say.as_deref().map(Action::Say),
            self.banner.as_deref().map(Action::Banner),
            self.show.as_ref().map(Action::Show),
            self.sound.as_ref().map(Action::Sound),
            self.obs_scene.as_deref().map(Action::Scene),
            self.obs_source.as_deref().map(Action::Source),
            self.obs_replay.then_some(Action::SaveReplay),
            self.coins.map(Action::Coins),
            self.siege.then_some(Action::Siege),
            self.wait.map(Action::Wait),
        ];
        all.into_iter().flatten()
    }

    pub fn action(&self) -> Action<'_> {
        self.actions().next().unwrap_or(Action::Wait(0))
    }

    /// How long it stays on the stage. A scene with no seconds stays for good, and holds nothing up.
    pub fn lasts_seconds(&self) -> Option<u32> {
        match self.action() {
            Action::Scene(_) => self.seconds,
            Action::Show(file) if file.kind() == MediaKind::Video => self.seconds.or(Some(LONGEST_VIDEO_SECONDS)),
            action => action.is_on_stage().then(|| self.seconds.unwrap_or(USUAL_SECONDS)),
        }
    }
}

impl Rule {
    pub fn id(&self) -> u32 {
        self.id.unwrap_or_default()
    }

    pub fn is_command(&self) -> bool {
        self.when == COMMAND
    }

    pub fn takes_the_stage(&self) -> bool {
        self.steps.iter().any(|step| step.action().is_on_stage())
    }

    pub fn cooldown_ms(&self) -> i64 {
        let usual = if self.is_command() { COMMAND_COOLDOWN_SECONDS } else { 0 };
        i64::from(self.cooldown_seconds.unwrap_or(usual)) * 1000
    }
}

impl ReactionSettings {
    pub fn rule(&self, id: u32) -> Option<&Rule> {
        self.rules.iter().find(|rule| rule.id == Some(id))
    }

    pub fn rules_on(&self) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(|rule| rule.enabled)
    }
}

/// They are switched off, and need no files.
fn examples() -> Vec<Rule> {
    let say = |line: &str| Step { say: Some(line.into()), ..Step::default() };
    let banner = |line: &str| Step { banner: Some(line.into()), ..Step::default() };
    let coins = |coins| Step { coins: Some(coins), ..Step::default() };
    let replay = Step { obs_replay: true, ..Step::default() };
    let party = Step { obs_scene: Some("Party".into()), seconds: Some(10), ..Step::default() };
    let rule = |id, name: &str, when: &str, steps| Rule {
        id: Some(id),
        name: name.into(),
        when: when.into(),
        steps,
        ..Rule::default()
    };
    let thanks = vec![banner("Thank you for {paid}, {player}!"), coins(100)];
    let lurk = vec![say("{player} settles in by the fire. Enjoy the show!")];
    vec![
        Rule { at_least: 500, ..rule(1, "Thank a big supporter", "payment", thanks) },
        rule(2, "Celebrate a goal", "goal_reached", vec![say("We did it: {goal}! Thank you, {player}!"), party]),
        rule(3, "Welcome a raid", "raid", vec![say("Welcome, {player} and friends! Make yourselves at home.")]),
        rule(4, "Clip the Citadel's fall", "citadel_fell", vec![Step { wait: Some(5), ..Step::default() }, replay]),
        Rule { command: "lurk".into(), ..rule(5, "Lurk", COMMAND, lurk) },
    ]
}
