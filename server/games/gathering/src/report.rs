//! Gathering as the API and the panel report it.

use crate::Gathering;
use rampart_gathering_view::live::{Live, RunRow};
use rampart_shared::panel::live::Few;
use std::collections::BTreeMap;

use rampart_gathering_view::Rarity;
use rampart_shared::PlayerId;
use rampart_shared::panel::players::GameRecord;
use schemars::JsonSchema;
use serde::Serialize;

use super::catalog;
use super::run::Ticket;
use super::settings::{Activity, Minigame};
use super::skills::Skills;
use super::state::Camp;
use rampart_core::State;
use rampart_core::bag::Bag;
use rampart_core::calendar::Now;
use rampart_core::games::Reported;
use rampart_core::reader::Reader;

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Report {
    /// At most 500 of them.
    pub runs: Vec<RunReport>,
    /// Runs that wait for a card on the overlay.
    pub run_queue: Vec<RunReport>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct RunReport {
    pub id: u64,
    pub player: String,
    /// The activity's id.
    pub activity: String,
    /// The location's name.
    pub location: String,
    pub minigame: Minigame,
    pub finds: usize,
}

#[derive(Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "GatheringPlayerReport")]
pub struct PlayerReport {
    /// By activity id.
    pub energy: BTreeMap<String, u32>,
    /// By activity id.
    pub skills: BTreeMap<String, SkillReport>,
    pub bag: Vec<HeldReport>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct SkillReport {
    pub level: u32,
    pub xp: u64,
    /// The name of the best tool in the bag.
    pub tool: Option<String>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct HeldReport {
    /// The item's id.
    pub item: String,
    pub name: String,
    pub emoji: String,
    pub rarity: Rarity,
    pub amount: u64,
}

/// Pages can have thousands going, and every event waits while they are reported.
const MOST_REPORTED: usize = 500;

/// The runs in progress, oldest first.
pub fn report(state: &State, reader: &Reader, _: Now) -> Vec<RunReport> {
    let camp = Camp::of(state);
    let runs = camp.carded().chain(camp.runs.values().filter(|run| !run.ticket.needs_card())).take(MOST_REPORTED);
    let mut runs: Vec<_> = runs.filter_map(|run| report_ticket(state, reader, &run.ticket, run.haul.len())).collect();
    runs.sort_by_key(|run| run.id);
    runs
}

/// The runs that wait for a card, the next first.
pub fn report_queue(state: &State, reader: &Reader) -> Vec<RunReport> {
    Camp::of(state).queue.iter().filter_map(|ticket| report_ticket(state, reader, ticket, 0)).collect()
}

fn report_ticket(state: &State, reader: &Reader, ticket: &Ticket, finds: usize) -> Option<RunReport> {
    let site = ticket.site(state.world.settings.of::<Gathering>())?;
    Some(RunReport {
        id: ticket.id,
        player: reader.name(state, ticket.player),
        activity: site.activity.id.clone(),
        location: site.location.name.clone(),
        minigame: site.activity.minigame,
        finds,
    })
}

impl Reported<&Reader> for Report {
    fn read(state: &State, reader: &Reader, now: Now) -> Report {
        Report { runs: report(state, reader, now), run_queue: report_queue(state, reader) }
    }
}

impl Reported<PlayerId> for PlayerReport {
    fn read(state: &State, player: PlayerId, now: Now) -> PlayerReport {
        let skills = Skills::of(state, player);
        let activities = || state.world.settings.of::<Gathering>().activities.iter();
        let skill = |activity: &Activity| {
            let skill = skills.skill(activity);
            let tool = catalog::best_tool(state, player, activity).map(|tool| tool.name.clone());
            (activity.id.clone(), SkillReport { level: skill.level, xp: skill.xp, tool })
        };
        let bag = catalog::held(state, player).map(|(item, amount)| HeldReport {
            item: item.id.clone(),
            name: item.name.clone(),
            emoji: item.emoji.clone(),
            rarity: item.rarity,
            amount,
        });
        PlayerReport {
            energy: activities().map(|it| (it.id.clone(), skills.energy(it, now.utc).left(it))).collect(),
            skills: activities().map(skill).collect(),
            bag: bag.collect(),
        }
    }
}

pub(super) fn skills(state: &State, player: PlayerId, now: Now) -> GameRecord {
    let skills = Skills::of(state, player);
    let lines = state.world.settings.of::<Gathering>().activities.iter().map(|activity| {
        let (skill, energy) = (skills.skill(activity), skills.energy(activity, now.utc).left(activity));
        (activity.name.clone(), format!("Level {} · {} XP · {energy} energy", skill.level, skill.xp))
    });
    GameRecord { title: "Skills".into(), lines: lines.collect() }
}

pub(super) fn bag(state: &State, player: PlayerId) -> GameRecord {
    let held = catalog::held(state, player);
    let items = held.map(|(item, amount)| (catalog::with_emoji(&item.emoji, &item.name), amount.to_string()));
    let coins = ("Coins".into(), Bag::of(state, player).coins.to_string());
    GameRecord { title: "Bag".into(), lines: [coins].into_iter().chain(items).collect() }
}

pub(super) fn live(state: &State, now: Now) -> Live {
    let (playing, waiting) = (report(state, &Reader::Staff, now), report_queue(state, &Reader::Staff));
    let (total, cards) = (playing.len() + waiting.len(), super::view::draw(state, now.utc).runs.cards);
    let runs = playing.into_iter().map(|run| (run, false)).chain(waiting.into_iter().map(|run| (run, true)));
    let settings = state.world.settings.of::<Gathering>();
    let rows = runs.map(|(run, is_waiting)| RunRow {
        id: run.id,
        player: run.player,
        activity: settings.activity(&run.activity).map_or(run.activity, |it| it.name.clone()),
        location: run.location,
        finds: run.finds,
        is_waiting,
        card: cards.iter().find(|card| card.id == run.id).cloned(),
    });
    Live { runs: Few::of(rows, total) }
}
