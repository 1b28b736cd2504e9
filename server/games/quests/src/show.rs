//! A player's quests, wherever they are read.

use rampart_core::calendar::Now;
use rampart_core::commands::Call;
use rampart_core::games::Reported;
use rampart_core::outcome::{Audience, Reply, Ruling};
use rampart_core::page::{Card, Colour, Layout, Page, Section, Tab};
use rampart_core::words::{Words, english};
use rampart_core::{State, Turn, attendance, words};
use rampart_shared::PlayerId;
use rampart_shared::panel::players::GameRecord;
use schemars::JsonSchema;
use serde::Serialize;

use crate::Quests;
use crate::today::{self, Standing};

/// Nobody has any while quests are off, and nor does a player who earns nothing.
fn shown(state: &State, player: PlayerId, now: Now) -> Vec<Standing> {
    let has_any = state.world.settings.of::<Quests>().enabled && attendance::counts(state, player);
    if has_any { today::of(state, player, now.day) } else { Vec::new() }
}

pub fn in_chat(turn: &mut Turn, call: &Call) -> Ruling {
    let quests = shown(turn, call.player, turn.now);
    if quests.is_empty() {
        return Err(words!("quests-none").into());
    }
    let entry = |it: &Standing| match it.is_done() {
        true => words!("quests-entry-done", quest = it.quest.words()),
        false => words!("quests-entry", quest = it.quest.words(), done = it.done, needed = it.quest.needed),
    };
    let coins = turn.world.settings.of::<Quests>().coins;
    let heading = words!("quests-heading", player = turn.name(call.player), coins);
    let line = Words::entries([heading].into_iter().chain(quests.iter().map(entry)));
    turn.say(Reply::from(line).to(Audience::speaker_at(turn.origin)));
    Ok(())
}

pub fn on_page(page: &mut Page, player: PlayerId) {
    if page.tab != Tab::Hero {
        return;
    }
    let coins = page.world.settings.of::<Quests>().coins;
    let card = |it: Standing| {
        let (done, needed) = (it.done, it.quest.needed);
        let card = Card::new(it.quest.words()).art(it.quest.icon).bar(done.into(), needed.into());
        match it.is_done() {
            true => card.detail(words!("quests-page-done")).colour(Colour::Green).marked(true),
            false => card.detail(words!("quests-page-progress", done, needed)),
        }
        .figure(words!("quests-pay", coins))
    };
    let section = Section::new("quests", 40, Layout::Rows, shown(page, player, page.now).into_iter().map(card));
    page.add(section.title(words!("quests-page-title")).note(words!("quests-page-note")));
}

#[derive(Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "QuestsPlayerReport")]
pub struct PlayerReport {
    /// Today's.
    pub quests: Vec<QuestReport>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct QuestReport {
    pub id: &'static str,
    pub text: String,
    /// How much of what is `needed`.
    pub done: u32,
    pub needed: u32,
}

impl Reported<PlayerId> for PlayerReport {
    fn read(state: &State, player: PlayerId, now: Now) -> PlayerReport {
        let report = |Standing { quest, done }| QuestReport {
            id: quest.id,
            text: state.text(&quest.words()).into(),
            done,
            needed: quest.needed,
        };
        PlayerReport { quests: shown(state, player, now).into_iter().map(report).collect() }
    }
}

pub fn record(state: &State, player: PlayerId, now: Now) -> GameRecord {
    let line = |it: Standing| (it.quest.words().to_text(english()), format!("{} of {}", it.done, it.quest.needed));
    GameRecord { title: "Today's quests".into(), lines: shown(state, player, now).into_iter().map(line).collect() }
}
