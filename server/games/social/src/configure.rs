//! Changing the social games' limits from chat.

use crate::Social;
use rampart_core::commands::{Call, Command, Kind, Opt, OptKind};
use rampart_core::outcome::Ruling;
use rampart_core::words::Words;
use rampart_core::{Turn, settings, words};
use rampart_shared::Role;
use serde_json::{Map, json};

use crate::SocialSettings;

const fn limit(name: &'static str, max: u32) -> Opt {
    Opt::keyed(name, OptKind::Number { min: 0, max })
}

pub(super) const LIMITS: Command =
    Command::new("games limits", Kind::General, limits).role(Role::Moderator).options(&[
        limit("cooldown-seconds", SocialSettings::LONGEST_COOLDOWN).aliases(&["cooldown"]),
        limit("per-minute", SocialSettings::MOST_PLAYS),
        limit("daily-scored-plays", SocialSettings::MOST_PLAYS),
        limit("shield-minutes", SocialSettings::LONGEST_SHIELD).aliases(&["shield"]),
    ]);

fn limits(turn: &mut Turn, call: &Call) -> Ruling {
    let given = LIMITS
        .options
        .iter()
        .filter_map(|option| Some((option.name.replace('-', "_"), call.number(option.name)?.into())));
    settings::patch(turn, &json!({"social": given.collect::<Map<_, _>>()}))?;
    let social = turn.world.settings.of::<Social>();
    let values = [social.cooldown_seconds, social.per_minute, social.daily_scored_plays, social.shield_minutes];
    let names = LIMITS.options.iter().map(|option| LIMITS.option_name(option, turn.language()));
    let limits = Words::entries(names.zip(values).map(|(option, value)| words!("social-limit", option, value)));
    turn.say(words!("social-limits", limits));
    Ok(())
}
