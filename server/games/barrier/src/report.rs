//! The battle as the API and the panel report it.

use crate::Barrier;
use rampart_barrier_view::BarrierStyle;
use rampart_barrier_view::live::{BarrierReport, BattleReport, BoostReport, OwedReport};
use rampart_shared::PlayerId;
use rampart_shared::panel::players::GameRecord;
use schemars::JsonSchema;
use serde::Serialize;
use smart_default::SmartDefault;

use super::class;
use super::state::fronts;
use rampart_core::State;
use rampart_core::calendar::Now;
use rampart_core::games::Reported;
use rampart_core::reader::Reader;
use rampart_core::text::capitalised;
use rampart_core::words::{Words, english};

const MOST_BOOSTS_REPORTED: usize = 100;

#[derive(Debug, SmartDefault, Serialize, JsonSchema)]
#[schemars(rename = "BattlePlayerReport")]
pub struct PlayerReport {
    pub class: Option<String>,
    /// Tokens banked toward the next volley.
    #[default(0.into())]
    pub banked: serde_json::Number,
    pub boost_ms_left: i64,
}

pub(super) fn report(state: &State, reader: &Reader, now: Now) -> BattleReport {
    let battle = state.world.games.of::<Barrier>();
    let name = |player| reader.name(state, state.players.current(player));
    let barriers =
        fronts(&state.world, &state.world.settings.of::<Barrier>().goals).map(|(goal, barrier)| BarrierReport {
            id: barrier.goal,
            name: goal.name.clone(),
            style: goal.style.unwrap_or(BarrierStyle::Ward),
            health: barrier.health,
            max_health: goal.health,
            trigger: goal.trigger,
            revive: goal.revive,
        });
    let boosts = battle.boosts.iter().rev().take(MOST_BOOSTS_REPORTED);
    let owed = battle.owed.iter().map(|owed| OwedReport {
        id: owed.id,
        kind: owed.kind,
        what: owed.what.to_string(),
        player: owed.player.map(name),
        times: owed.times,
    });
    BattleReport {
        barriers: barriers.collect(),
        boosts: boosts
            .map(|(until, player)| BoostReport { player: name(player), ms_left: until.ms_since(now.show) })
            .collect(),
        to_perform: owed.collect(),
    }
}

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Report {
    #[serde(flatten)]
    pub battle: BattleReport,
}

impl Reported<&Reader> for Report {
    fn read(state: &State, reader: &Reader, now: Now) -> Report {
        Report { battle: report(state, reader, now) }
    }
}

impl Reported<PlayerId> for PlayerReport {
    fn read(state: &State, player: PlayerId, now: Now) -> PlayerReport {
        PlayerReport {
            class: class::of(state, state.world.settings.of::<Barrier>(), player).map(|class| class.name.clone()),
            banked: state.players[player].progress.of::<Barrier>().bank.to_json(),
            boost_ms_left: state
                .world
                .games
                .of::<Barrier>()
                .boosts
                .get(player)
                .map_or(0, |until| until.ms_since(now.show)),
        }
    }
}

pub(super) fn record(state: &State, player: PlayerId, now: Now) -> GameRecord {
    let PlayerReport { class, banked, boost_ms_left } = PlayerReport::read(state, player, now);
    let class = class.map_or("Not chosen".into(), |class| capitalised(&class).into());
    let mut lines = vec![("Class".into(), class), ("Tokens banked".into(), banked.to_string())];
    lines.extend((boost_ms_left > 0).then(|| ("Boost left".into(), Words::duration(boost_ms_left).to_text(english()))));
    GameRecord { title: "Barrier Battle".into(), lines }
}
