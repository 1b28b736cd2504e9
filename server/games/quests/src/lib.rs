//! Daily quests, counted from what happens in the other games. They need no command to take or to claim.

mod list;
mod show;
mod today;

use garde::Validate;
use rampart_core::calendar::{Mend, Now};
use rampart_core::commands::{Command, Kind};
use rampart_core::fact::Actor;
use rampart_core::games::{self, Detail, Game, MilestoneKind, Moment, Never, Nothing, Teller};
use rampart_core::outcome::{Audience, Reply, ReplyKind};
use rampart_core::page::Page;
use rampart_core::players::Periods;
use rampart_core::settings::Settings;
use rampart_core::words::Words;
use rampart_core::{State, Turn, attendance, bag, words};
use rampart_shared::panel::players::GameRecord;
use rampart_shared::{Period, PlayerId, Text, Tone};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use self::list::Quest;
use self::today::{Change, Log};

pub struct Quests;

rampart_core::belongs_to!(Quests: _, Change, Happening);

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct QuestsSettings {
    /// # On
    #[default = true]
    pub enabled: bool,
    /// # Quests a day
    #[default = 3]
    #[garde(range(min = 1, max = 6))]
    #[schemars(extend("x-role" = "manager"))]
    pub per_day: usize,
    /// # Coins for a quest
    #[default = 40]
    #[garde(range(min = 1, max = 1_000_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub coins: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "QuestsHappening")]
pub enum Happening {
    QuestDone { player: PlayerId, quest: Text, coins: u32 },
}

impl Game for Quests {
    type State = Nothing;
    type Fact = Never;
    type Progress = Option<Box<Log>>;
    type Change = Change;
    type Settings = QuestsSettings;
    type Happening = Happening;
    type View = Nothing;
    type Cue = Never;
    type Live = Nothing;
    type Report = Nothing;
    type PlayerReport = show::PlayerReport;

    const NAME: &'static str = "quests";
    const TITLE: &'static str = "Quests";
    const ICON: &'static str = "quill";
    const WORDS: &'static str = include_str!("../../../../assets/words/en/quests.ftl");
    const MILESTONES: &'static [MilestoneKind] =
        &[MilestoneKind::new("quest_done", "A quest is done").subject("quest").amount("coins")];
    const COMMANDS: &'static [Command] = &[Command::new("quests", Kind::General, show::in_chat).on_page()];
    const IS_WAY_IN: bool = false;

    fn apply(_: &mut Nothing, _: &Never) {}

    fn apply_change(log: &mut Self::Progress, Change { day, quest, done }: &Change) {
        log.get_or_insert_default().reach(*day, quest, *done);
    }

    fn combine(log: &mut Self::Progress, other: &Self::Progress, _: Periods, now: Now) {
        for (quest, done) in other.iter().filter(|other| other.day == now.day).flat_map(|other| &other.counts) {
            log.get_or_insert_default().reach(now.day, quest, *done);
        }
    }

    /// Both keep what they did as one, so that unlinking pays nothing again.
    fn separate(log: &mut Self::Progress, _: &Self::Progress, _: Now) -> Self::Progress {
        log.clone()
    }

    fn mend(log: &mut Self::Progress, mend: &Mend) {
        log.iter_mut().for_each(|log| log.day = mend.moved(Period::Day, log.day));
    }

    fn name_things(state: &State, moment: &mut Moment) {
        let Some(Detail::Text(id)) = moment.fields.get("quest") else { return };
        if let Some(quest) = list::ALL.iter().find(|quest| id.as_str() == quest.id) {
            moment.set("quest", Detail::Text(state.text(&quest.words())));
        }
    }

    /// Only a quest that its player's own command finished is told. A siege can finish thousands at once, and a timer
    /// does not know whether its player was on air.
    fn tell(Happening::QuestDone { player, quest, coins }: &Happening, teller: &mut Teller) {
        let is_theirs = teller.actor() == Some(&Actor::Player(*player));
        let Some(quest) = list::ALL.iter().find(|known| is_theirs && quest == known.id) else { return };
        let (name, coins, text) = (teller.name(*player), *coins, quest.words());
        teller.feed(Self::ICON, words!("quests-feed-done", player = &name), words!("quests-pay", coins), Tone::Reward);
        let subject = teller.text(&text);
        teller.milestone("quest_done", *player, &subject, coins.into());
        let line = words!("quests-done", player = name, quest = text, coins);
        let audience = Audience::speaker_at(teller.origin);
        teller.say(Reply { kind: ReplyKind::Step, has_widget: true, audience, ..line.into() });
    }

    fn observe(turn: &mut Turn, happening: &games::Happening) {
        let game = happening.game().name();
        let mut of_game = list::ALL.iter().filter(|quest| quest.game == game).peekable();
        // Describing one costs more than a tip should.
        if of_game.peek().is_none() {
            return;
        }
        let (key, fields) = happening.describe();
        for quest in of_game {
            for (player, amount) in (quest.count)(&key, &fields) {
                PlayerId::deserialize(player).into_iter().for_each(|player| advance(turn, player, quest, amount));
            }
        }
    }

    fn is_on(settings: &Settings) -> bool {
        settings.of::<Quests>().enabled
    }

    fn records(state: &State, player: PlayerId, now: Now) -> Vec<GameRecord> {
        vec![show::record(state, player, now)]
    }

    fn hints(state: &State) -> Vec<Words> {
        let coins = state.world.settings.of::<Quests>().coins;
        let has_any = list::ALL.iter().any(|quest| quest.is_playable(state));
        has_any.then(|| words!("quests-hint", command = state.command("quests"), coins)).into_iter().collect()
    }

    fn page(page: &mut Page, player: PlayerId) {
        show::on_page(page, player);
    }
}

fn advance(turn: &mut Turn, player: PlayerId, quest: &Quest, amount: u64) {
    let (player, day) = (turn.players.current(player), turn.now.day);
    let standing = today::of(turn, player, day).into_iter().find(|it| it.quest.id == quest.id);
    let Some(standing) = standing.filter(|it| !it.is_done() && attendance::counts(turn, player)) else { return };
    let done = u64::from(standing.done).saturating_add(amount).min(quest.needed.into()) as u32;
    turn.change(player, Change { day, quest: quest.id.into(), done });
    if done == quest.needed {
        let coins = turn.world.settings.of::<Quests>().coins;
        bag::pay::<Quests>(turn, player, coins.into(), "quest_done");
        turn.happened(Happening::QuestDone { player, quest: quest.id.into(), coins });
    }
}
