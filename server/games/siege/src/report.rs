//! The siege and the catapult as the API and the panel report them.

use rampart_core::State;
use rampart_core::calendar::{MINUTE_MS, Now};
use rampart_core::games::Reported;
use rampart_core::reader::Reader;
use rampart_siege_view::live::{CatapultReport, Desk, SiegeReport};
use schemars::JsonSchema;
use serde::Serialize;

use crate::catapult::{Gauge, part_of};
use crate::{begin, fought, keep, rules, view};

#[derive(Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "SiegesReport")]
pub struct Report {
    /// The siege that is being fought.
    pub siege: Option<SiegeReport>,
    /// There is none while it or Barrier Battle is off.
    pub catapult: Option<CatapultReport>,
}

impl Reported<&Reader> for Report {
    fn read(state: &State, _: &Reader, _: Now) -> Report {
        let siege = fought(state).map(|siege| SiegeReport {
            wave: siege.open_wave(),
            percent_left: view::percent_left(siege),
            damage: siege.damage,
            fighters: siege.fighters.len(),
            monster: siege.plan.monster.id().into(),
            name: state.text(&siege.plan.monster.name(state)).into(),
            shown_move: siege.plan.move_of(siege.wave).map(|shown| shown.word().into()),
        });
        let catapult = Gauge::read(state).map(|gauge| CatapultReport {
            percent_full: view::percent_full(gauge),
            loaders: if gauge.charge.is_zero() { 0 } else { keep(state).catapult.loaders.len() },
            percent_spent: part_of(gauge.allowance.minus(gauge.unspent), gauge.allowance, 100),
        });
        Report { siege, catapult }
    }
}

pub(super) fn desk(state: &State, now: Now) -> Desk {
    let Report { siege, catapult } = Report::read(state, &Reader::Staff, now);
    let wait_ms = begin::due_at(state).filter(|_| !state.world.show.has_ended()).map(|due| due.ms_since(now.show));
    let minutes_to_next = wait_ms.map(|ms| ((ms.max(0) + MINUTE_MS - 1) / MINUTE_MS) as u32);
    Desk { is_on: rules(state).enabled, can_start: begin::check(state).is_ok(), siege, catapult, minutes_to_next }
}
