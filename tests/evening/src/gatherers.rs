//! How viewers play the runs on their cards, and how many bites they land.

use std::collections::{BTreeMap, HashMap};

use rampart_core::dice::Dice;
use rampart_gathering_view::{Beat, Field, RunCard, Tile, tile_name};

use crate::Share;
use crate::agenda::{Agenda, Deed, Viewer};
use crate::audience::Audience;

const REACTION_MS: (u32, u32) = (800, 2400);
const SEARCH_MS: (u32, u32) = (2000, 5500);
/// How often a viewer who sees nothing happen types a timed move again, and how soon.
const REPEAT_PERCENT: u32 = 20;
const REPEAT_MS: (u32, u32) = (1000, 3000);
const FOOLED_BY_DECOY_PERCENT: u32 = 15;
const WRONG_PICK_PERCENT: u32 = 10;

#[derive(Default)]
pub struct Gatherers {
    watches: HashMap<Viewer, Watch>,
    /// By stream delay, and leaving out each viewer's first run.
    pub bites: BTreeMap<i64, Share>,
}

/// One viewer's eye on their card.
#[derive(Default)]
struct Watch {
    card: Option<RunCard>,
    /// When their last pick arrives.
    picked_at: i64,
    /// The attempts of this run that have shown a signal.
    bites: Vec<String>,
    has_run: bool,
}

impl Gatherers {
    /// Has each player answer what is new on their card.
    pub fn watch(&mut self, cards: Vec<RunCard>, now: i64, audience: &Audience, agenda: &mut Agenda, dice: &mut Dice) {
        for card in cards.into_iter().filter(|card| card.haul.is_none()) {
            let viewer = audience.called(&card.player);
            let watch = self.watches.entry(viewer).or_default();
            let is_same =
                |seen: &RunCard| (seen.id, &seen.field, &seen.progress) == (card.id, &card.field, &card.progress);
            if watch.card.as_ref().is_some_and(is_same) {
                continue;
            }
            let timed = match &card.field {
                Field::Timing(Beat::Signal) => {
                    watch.bites.push(card.progress.to_string());
                    Some("now")
                }
                Field::Timing(Beat::Decoy) => dice.chance(FOOLED_BY_DECOY_PERCENT).then_some("now"),
                Field::Timing(Beat::Pull { side, .. }) => Some(side.name()),
                Field::Tiles(tiles) if card.countdown.is_some() && watch.picked_at <= now => {
                    watch.picked_at = audience.reacts(viewer, now, SEARCH_MS, dice);
                    if let Some(tile) = choose(tiles, &card.status.to_string(), dice) {
                        agenda.add(watch.picked_at, Deed::Type(viewer, format!("!pick {}", tile_name(tile))));
                    }
                    None
                }
                Field::Timing(_) | Field::Tiles(_) => None,
            };
            if let Some(command) = timed {
                let at = audience.reacts(viewer, now, REACTION_MS, dice);
                let again = dice.chance(REPEAT_PERCENT).then(|| at + i64::from(dice.between(REPEAT_MS.0, REPEAT_MS.1)));
                [at].into_iter().chain(again).for_each(|at| agenda.add(at, Deed::Type(viewer, format!("!{command}"))));
            }
            watch.card = Some(card);
        }
    }

    pub fn finished(&mut self, viewer: Viewer, finds: usize, audience: &Audience) {
        let watch = self.watches.entry(viewer).or_default();
        watch.bites.dedup();
        if watch.has_run && !watch.bites.is_empty() {
            *self.bites.entry(audience.delay_ms(viewer)).or_default() +=
                Share { part: finds, whole: watch.bites.len() };
        }
        *watch = Watch { has_run: true, ..Watch::default() };
    }
}

/// The tile that the card asks for, mostly, or else any that is left.
fn choose(tiles: &[Tile], status: &str, dice: &mut Dice) -> Option<usize> {
    let open: Vec<_> = (0..tiles.len()).filter(|at| matches!(tiles[*at], Tile::Hidden | Tile::Face(_))).collect();
    let wanted = open.iter().find(|at| matches!(&tiles[**at], Tile::Face(emoji) if status.contains(emoji.as_str())));
    wanted.filter(|_| !dice.chance(WRONG_PICK_PERCENT)).or_else(|| dice.pick(&open)).copied()
}
