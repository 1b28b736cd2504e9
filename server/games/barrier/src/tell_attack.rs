//! How attacks and volleys are shown, and the sentences that tell them.

use rampart_barrier_view::BarrierCue;
use rampart_core::games::{Game, Teller};
use rampart_core::text::capitalised;
use rampart_core::words;
use rampart_core::words::Words;
use rampart_shared::{Part, PlayerId, Tone};

use crate::happening::{Blows, Heal, Hit, Volley};
use crate::{Barrier, BarrierSettings, Class};

/// Shows a hit, and returns its reply.
pub(super) fn hit(teller: &mut Teller, settings: &BarrierSettings, hit: &Hit) -> Option<Words> {
    let (class, goal) = (settings.class(&hit.class)?, &settings.goal(hit.goal)?.name);
    let (name, blows) = (teller.name(hit.player), hit.blows());
    show(teller, (hit.player, &name), class, goal, &blows);
    let attack = words!(
        "barrier-hit",
        class = capitalised(&class.name),
        player = name,
        attack = &class.attack_text,
        critical = hit.critical,
        damage = hit.damage,
        goal,
    );
    if !hit.critical && !hit.felled && hit.healed.is_empty() {
        return Some(attack);
    }
    Some(Words::sentences([attack, aftermath(settings, &[blows])]))
}

/// Shows a volley, and returns its reply.
pub(super) fn volley(teller: &mut Teller, settings: &BarrierSettings, volley: &Volley) -> Option<Words> {
    let (class, name) = (settings.class(&volley.class)?, teller.name(volley.player));
    let (mut attacks, mut crits, mut damages) = (0, 0, Vec::new());
    for blows in &volley.blows {
        let goal = &settings.goal(blows.goal)?.name;
        show(teller, (volley.player, &name), class, goal, blows);
        attacks += blows.attacks;
        crits += blows.crits;
        damages.push(words!("barrier-volley-damage", damage = blows.damage, goal));
    }
    let attack = words!(
        "barrier-volley",
        class = capitalised(&class.name),
        player = name,
        attack = &class.attack_text,
        attacks,
        damages = Words::and_each(damages),
        crits,
    );
    let tokens = teller.players[volley.player].progress.of::<Barrier>().bank;
    let banked = (!tokens.is_zero()).then(|| words!("barrier-rest-banked", tokens));
    Some(Words::sentences([attack, aftermath(settings, &volley.blows), banked.unwrap_or_default()]))
}

/// Sends the cues, feed lines and milestones of the blows to one barrier, whose goal is called `goal`.
fn show(teller: &mut Teller, (attacker, player): (PlayerId, &Part), class: &Class, goal: &str, blows: &Blows) {
    let Blows { goal: id, attacks, damage, biggest_crit, .. } = *blows;
    let emblem = class.emblem.name();
    teller.cue(Barrier::cue(BarrierCue::Hit { goal: id, damage, attacks, biggest_crit, emblem: emblem.into() }));
    for &Heal { goal, points } in &blows.healed {
        teller.cue(Barrier::cue(BarrierCue::Healed { goal, points }));
    }
    let (line, figure) = match (attacks, blows.crits) {
        (1, 0) => (words!("barrier-feed-hit", player, goal), Words::own(damage)),
        (1, _) => (words!("barrier-feed-crit", player, goal), Words::own(damage)),
        _ => (words!("barrier-feed-hit", player, goal), words!("barrier-figure-volley", damage, attacks)),
    };
    teller.feed(emblem, line, figure, Tone::Damage);
    if let Some(damage) = biggest_crit {
        teller.milestone("critical_hit", attacker, goal, damage.into());
    }
    if blows.felled {
        teller.cue(Barrier::cue(BarrierCue::Shattered { goal: id }));
        teller.feed("trophy", words!("barrier-feed-felled", player, goal), words!("barrier-figure-goal"), Tone::Reward);
        teller.milestone("goal_reached", attacker, goal, damage);
    }
}

/// Tells of the prize, the heals and the goals reached, where there were any.
fn aftermath(settings: &BarrierSettings, all: &[Blows]) -> Words {
    let name = |goal| settings.goal(goal).map(|goal| &goal.name);
    let (prize, times) = (&settings.crit_prize, all.iter().map(|blows| blows.crits).sum::<u64>());
    let earned = (times > 0 && !prize.is_empty()).then(|| words!("barrier-prize-earned", prize, times));

    let heals: Vec<_> = all.iter().flat_map(|blows| &blows.healed).collect();
    let points: u64 = heals.iter().map(|heal| u64::from(heal.points)).sum();
    let healed = match heals[..] {
        [] => None,
        [heal] => Some(words!("barrier-healed-one", goal = name(heal.goal), points)),
        _ => Some(words!("barrier-healed-several", points)),
    };

    let felled = all.iter().filter(|blows| blows.felled);
    let goals = Words::and_each(felled.map(|blows| words!("barrier-reached-goal", goal = name(blows.goal))));
    let reached = (!goals.is_empty()).then(|| words!("barrier-goal-reached", goals));
    Words::sentences([earned, healed, reached])
}
