//! How pretend viewers play. They see only what a card shows.

use crate::Gathering;
use rampart_gathering_view::{Beat, Field, RunCard, Tile, tile_name};
use rampart_shared::{PlayerId, UtcTime};

use super::card;
use super::skills::Skills;
use super::state::Camp;
use rampart_core::State;
use rampart_core::dice::Dice;
use rampart_core::games::{Act, CrowdMove};

pub fn pretend(state: &State, now: UtcTime, crowd: &[PlayerId], dice: &mut Dice) -> Vec<CrowdMove> {
    let settings = state.world.settings.of::<Gathering>();
    let theirs = Camp::of(state).carded().filter(|run| crowd.contains(&run.ticket.player));
    let mut commands: Vec<_> = theirs
        .filter_map(|run| {
            let card = card::live(state, run.ticket.site(settings)?, run, now);
            Some((run.ticket.player, next_move(&card, dice)?))
        })
        .collect();
    commands.extend(set_out(state, now, crowd, dice));
    commands.into_iter().map(|(player, command)| (player, Act::Type(command))).collect()
}

/// Someone starts a run, eagerly when there is none, and seldom enough that the queue stays short.
fn set_out(state: &State, now: UtcTime, crowd: &[PlayerId], dice: &mut Dice) -> Option<(PlayerId, String)> {
    let (camp, settings) = (Camp::of(state), state.world.settings.of::<Gathering>());
    let eagerness = if camp.cards.is_empty() { 20 } else { 4 };
    let player = *dice.pick(crowd).filter(|_| !camp.others_wait() && dice.chance(eagerness))?;
    let activity = dice.pick(&settings.activities)?;
    let rested = Skills::of(state, player).energy(activity, now).left(activity) > 0;
    (rested && !camp.runs.contains_key(&player)).then(|| (player, format!("gather {}", activity.name)))
}

/// What a fair player types in the next half second, if anything.
pub fn next_move(card: &RunCard, dice: &mut Dice) -> Option<String> {
    match &card.field {
        Field::Timing(Beat::Signal) => dice.chance(30).then(|| "now".into()),
        Field::Timing(Beat::Decoy) => dice.chance(8).then(|| "now".into()),
        Field::Timing(Beat::Pull { side, .. }) => dice.chance(35).then(|| side.name().into()),
        Field::Timing(Beat::Rest(_) | Beat::Waiting) => None,
        Field::Tiles(tiles) if card.countdown.is_some() && dice.chance(20) => {
            let wanted = card.status.to_string();
            let where_is = |wanted: &dyn Fn(&Tile) -> bool| (0..tiles.len()).filter(|at| wanted(&tiles[*at])).collect();
            let targets: Vec<_> =
                where_is(&|tile| matches!(tile, Tile::Face(emoji) if wanted.contains(emoji.as_str())));
            let open: Vec<_> = where_is(&|tile| matches!(tile, Tile::Hidden | Tile::Face(_)));
            let among = if targets.is_empty() || dice.chance(12) { open } else { targets };
            Some(format!("pick {}", tile_name(*dice.pick(&among)?)))
        }
        Field::Tiles(_) => None,
    }
}
