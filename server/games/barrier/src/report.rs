//! The battle as the API and the panel report it.

use crate::Barrier;
use rampart_barrier_view::live::{BarrierReport, BattleReport, BoostReport, CitadelReport, Desk, OwedReport};
use rampart_shared::PlayerId;
use rampart_shared::panel::players::GameRecord;
use schemars::JsonSchema;
use serde::Serialize;
use smart_default::SmartDefault;

use crate::owed::Owed;
use crate::{class, crown, view};
use rampart_core::State;
use rampart_core::amount::Tokens;
use rampart_core::calendar::Now;
use rampart_core::games::Reported;
use rampart_core::reader::Reader;
use rampart_core::text::capitalised;
use rampart_core::tips::waiting::Reason;
use rampart_core::words::{Words, english};

const MOST_BOOSTS_REPORTED: usize = 100;

#[derive(Debug, SmartDefault, Serialize, JsonSchema)]
#[schemars(rename = "BattlePlayerReport")]
pub struct PlayerReport {
    pub class: Option<String>,
    /// Tokens that an earlier release had banked, and that now wait for a moderator to play them.
    #[default(0.into())]
    pub banked: serde_json::Number,
    pub boost_ms_left: i64,
}

pub(super) fn report(state: &State, reader: &Reader, now: Now) -> BattleReport {
    let battle = state.world.games.of::<Barrier>();
    let name = |player| reader.name(state, state.players.current(player));
    let settings = state.world.settings.of::<Barrier>();
    let barriers = settings.fronts(battle).zip(view::barriers(state)).map(|(front, shown)| BarrierReport {
        id: shown.id,
        name: shown.name.into(),
        style: shown.style,
        health: shown.health,
        max_health: shown.max_health,
        trigger: front.trigger,
        revive: front.revive(),
        price: shown.price.into(),
        revive_price: shown.revive_price.map(String::from),
        left: shown.left.into(),
        next: shown.next.map(String::from),
    });
    let citadel = view::citadel(state).filter(|_| settings.enabled).map(|shown| CitadelReport {
        level: shown.level,
        health: shown.health,
        max_health: shown.max_health,
        holder: crown::holder(state).map(name),
        left: shown.left.into(),
    });
    let boosts = battle.boosts.iter().rev().take(MOST_BOOSTS_REPORTED);
    let owed = battle.to_perform.owed.iter().map(|owed| owed_report(state, reader, owed));
    BattleReport {
        barriers: barriers.collect(),
        citadel,
        boosts: boosts
            .map(|(until, player)| BoostReport { player: name(player), ms_left: until.ms_since(now.show) })
            .collect(),
        to_perform: owed.collect(),
    }
}

fn owed_report(state: &State, reader: &Reader, owed: &Owed) -> OwedReport {
    let player = owed.player.map(|player| reader.name(state, state.players.current(player)));
    let Owed { id, kind, times, by_moderator, .. } = *owed;
    OwedReport { id, kind, what: owed.what.to_string(), player, by_moderator, times }
}

pub(super) fn desk(state: &State) -> Desk {
    let (battle, is_on) = (state.world.games.of::<Barrier>(), state.world.settings.of::<Barrier>().enabled);
    Desk {
        is_on,
        asks_to_raise: is_on && battle.asks_to_raise && battle.barriers.iter().any(|barrier| barrier.health == 0),
        offers_news: battle.offers_news,
        last_done: battle.to_perform.last_done.as_ref().map(|done| owed_report(state, &Reader::Staff, done)),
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
        let battle = state.world.games.of::<Barrier>();
        let banked =
            state.world.waiting.of(Reason::Banked).iter().filter(|it| state.players.current(it.player) == player);
        PlayerReport {
            class: class::of(state, state.world.settings.of::<Barrier>(), player).map(|class| class.name.clone()),
            banked: banked.fold(Tokens::default(), |sum, payment| sum.plus(payment.tokens)).to_json(),
            boost_ms_left: battle.boost_ms_left(player, now.show),
        }
    }
}

pub(super) fn record(state: &State, player: PlayerId, now: Now) -> GameRecord {
    let PlayerReport { class, banked, boost_ms_left } = PlayerReport::read(state, player, now);
    let class = class.map_or("Not chosen".into(), |class| capitalised(&class).into());
    let mut lines = vec![("Class".into(), class)];
    lines.extend((banked != 0.into()).then(|| ("Tokens banked".into(), banked.to_string())));
    lines.extend((boost_ms_left > 0).then(|| ("Boost left".into(), Words::duration(boost_ms_left).to_text(english()))));
    GameRecord { title: "Barrier Battle".into(), lines }
}
