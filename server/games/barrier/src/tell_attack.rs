//! How attacks and volleys are shown, and the sentences that tell them.

use rampart_barrier_view::{BarrierCue, CITADEL};
use rampart_core::games::{Game, Teller};
use rampart_core::players::ANONYMOUS;
use rampart_core::text::capitalised;
use rampart_core::words::Words;
use rampart_core::{prices, words};
use rampart_shared::{PlayerId, Text, Tone};

use crate::happening::{Blows, Heal, Hit, Volley};
use crate::{Barrier, BarrierSettings, Class};

/// A line that names more barriers than this gives only its total damage.
const MOST_DAMAGES_LISTED: usize = 2;
const MOST_GOALS_LISTED: usize = 6;

/// Who strikes, and with what.
struct Striker<'s> {
    settings: &'s BarrierSettings,
    player: PlayerId,
    class: &'s Class,
    paid: Words,
}

impl<'s> Striker<'s> {
    fn new(teller: &Teller, settings: &'s BarrierSettings, player: PlayerId, class: &str) -> Option<Striker<'s>> {
        Some(Striker { settings, player, class: settings.class(class)?, paid: prices::paid(teller, teller.payment()?) })
    }

    /// Sends the cues and milestones of the blows to one barrier, and their feed lines if they have any of their own.
    fn show(&self, teller: &mut Teller, blows: &Blows, has_lines: bool) -> Option<()> {
        let Blows { goal: id, round, attacks, damage, biggest_crit, .. } = *blows;
        let (goal, emblem, paid) = (self.settings.title(id, round)?, self.class.emblem.name(), teller.text(&self.paid));
        let hit = BarrierCue::Hit {
            goal: id,
            damage,
            attacks: attacks.max(1),
            biggest_crit,
            emblem: emblem.into(),
            picture: self.class.picture.clone(),
            by: teller.shown_name(self.player),
            paid,
        };
        teller.cue(Barrier::cue(hit));
        for &Heal { goal, points } in &blows.healed {
            teller.cue(Barrier::cue(BarrierCue::Healed { goal, points }));
        }
        if has_lines {
            let player = teller.name(self.player);
            let line = match attacks == 1 && blows.crits > 0 {
                true => words!("barrier-feed-crit", player, goal = &goal),
                false => words!("barrier-feed-hit", player, goal = &goal),
            };
            teller.feed(self.class.icon(), line, self.paid.clone(), Tone::Damage);
        }
        if let Some(damage) = biggest_crit {
            let goal = teller.text(&goal);
            teller.milestone("critical_hit", self.player, &goal, damage.into());
        }
        if blows.felled {
            fall(teller, self.settings, blows, Some((self.player, &self.paid)))?;
        }
        Some(())
    }
}

/// Shows a barrier's fall and what rises behind it. `breaker` is who broke it and what they paid, if a viewer did.
pub(super) fn fall(
    teller: &mut Teller,
    settings: &BarrierSettings,
    &Blows { goal: id, round, damage, crowned, .. }: &Blows,
    breaker: Option<(PlayerId, &Words)>,
) -> Option<()> {
    let goal = settings.title(id, round)?;
    let name = teller.text(&goal);
    let (by, paid) =
        breaker.map_or_else(<(Text, Text)>::default, |(by, paid)| (teller.shown_name(by), teller.text(paid)));
    teller.cue(Barrier::cue(BarrierCue::Shattered { goal: id, name: name.clone(), by, paid }));
    if let Some((player, _)) = breaker {
        let line = words!("barrier-feed-felled", player = teller.name(player), goal);
        match id {
            CITADEL => teller.headline("crown", line, words!("barrier-figure-level", level = round + 1), Tone::Reward),
            _ => teller.headline("trophy", line, words!("barrier-figure-goal"), Tone::Reward),
        }
    }
    let by = breaker.map_or(ANONYMOUS, |(by, _)| by);
    match id {
        CITADEL => teller.milestone("citadel_fell", crowned.unwrap_or(by), &name, (round + 1).into()),
        _ => teller.milestone("goal_reached", by, &name, damage),
    };
    if let Some(player) = crowned {
        teller.cue(Barrier::cue(BarrierCue::Crowned { name: teller.shown_name(player) }));
    }
    if settings.at(id, round + 1).is_some() {
        teller.cue(Barrier::cue(BarrierCue::Rose { goal: id, round: round + 1 }));
    }
    Some(())
}

/// Shows a hit, and returns its reply.
pub(super) fn hit(teller: &mut Teller, settings: &BarrierSettings, hit: &Hit) -> Option<Words> {
    let (striker, blows) = (Striker::new(teller, settings, hit.player, &hit.class)?, hit.blows());
    striker.show(teller, &blows, true)?;
    let attack = words!(
        "barrier-hit",
        class = capitalised(&striker.class.name),
        player = teller.name(hit.player),
        attack = &striker.class.attack_text,
        critical = hit.critical,
        damage = hit.damage,
        goal = settings.title(hit.goal, hit.round)?,
    );
    if !hit.prize && !hit.felled && hit.healed.is_empty() {
        return Some(attack);
    }
    Some(Words::sentences([attack, aftermath(teller, settings, &[blows])]))
}

/// Shows a volley, and returns its reply.
pub(super) fn volley(teller: &mut Teller, settings: &BarrierSettings, volley: &Volley) -> Option<Words> {
    let (striker, all) = (Striker::new(teller, settings, volley.player, &volley.class)?, &volley.blows);
    for blows in all {
        // A goal that falls has a line for that, and the screen has no room for both from a large payment.
        striker.show(teller, blows, !volley.gathered && !blows.felled)?;
    }
    let sum = |of: fn(&Blows) -> u64| all.iter().map(of).sum::<u64>();
    let (attacks, crits, damage) = (sum(|blows| blows.attacks), sum(|blows| blows.crits), sum(|blows| blows.damage));
    let on_each = all.chunk_by(|one, next| one.goal == CITADEL && next.goal == CITADEL).map(|run| {
        let damage: u64 = run.iter().map(|blows| blows.damage).sum();
        words!("barrier-volley-damage", damage, target = target(settings, &run[0]))
    });
    let on_each: Vec<_> = on_each.collect();
    let damages = match on_each.len() {
        1..=MOST_DAMAGES_LISTED => Words::and_each(on_each),
        _ => words!("barrier-volley-total", damage),
    };
    let (class, player) = (capitalised(&striker.class.name), teller.name(volley.player));
    let (deed, attack) = (prices::deed(teller, teller.payment()?), &striker.class.attack_text);
    let line = match all.first() {
        Some(first) if damage == 0 && attacks == 0 => {
            words!("barrier-chip", class, player, deed, target = target(settings, first))
        }
        _ => words!("barrier-volley", class, player, deed, attack, attacks, damages, crits),
    };
    Some(Words::sentences([line, aftermath(teller, settings, all)]))
}

/// Shows what another game added to a payment, which lands like a critical hit. That game has told of the damage.
pub(super) fn supported(teller: &mut Teller, settings: &BarrierSettings, by: PlayerId, blows: &Blows) -> Option<()> {
    let (&Blows { goal, damage, .. }, paid) = (blows, prices::paid(teller, teller.payment()?));
    let (biggest_crit, emblem) = (u32::try_from(damage).ok(), "hammer".into());
    teller.cue(Barrier::cue(BarrierCue::Hit {
        goal,
        damage,
        attacks: 1,
        biggest_crit,
        emblem,
        picture: None,
        by: Text::default(),
        paid: Text::default(),
    }));
    if blows.felled {
        fall(teller, settings, blows, Some((by, &paid)))?;
        teller.say(aftermath(teller, settings, std::slice::from_ref(blows)));
    }
    Some(())
}

fn target(settings: &BarrierSettings, blows: &Blows) -> Words {
    match blows.goal {
        CITADEL => words!("barrier-target-citadel"),
        goal => words!("barrier-target-goal", goal = settings.title(goal, blows.round)),
    }
}

/// Tells of the prize, the heals, the goals reached and the crown, where there were any.
fn aftermath(teller: &Teller, settings: &BarrierSettings, all: &[Blows]) -> Words {
    let battle = teller.world.games.of::<Barrier>();
    let present = |goal| settings.title(goal, battle.barrier(goal)?.round);
    let earned =
        all.iter().any(|blows| blows.prize).then(|| words!("barrier-prize-earned", prize = &settings.crit_prize));

    let heals: Vec<_> = all.iter().flat_map(|blows| &blows.healed).collect();
    let points: u64 = heals.iter().map(|heal| u64::from(heal.points)).sum();
    let healed = match heals[..] {
        [] => None,
        [heal] => Some(words!("barrier-healed-one", goal = present(heal.goal), points)),
        _ => Some(words!("barrier-healed-several", points)),
    };

    let (levels, goals): (Vec<_>, Vec<_>) = all.iter().filter(|it| it.felled).partition(|it| it.goal == CITADEL);
    let named =
        goals.iter().map(|blows| words!("barrier-reached-goal", goal = settings.title(blows.goal, blows.round)));
    let reached = match goals.len() {
        0 => None,
        count @ 1..=MOST_GOALS_LISTED => Some(words!("barrier-goal-reached", count, goals = Words::and(named))),
        count => Some(words!("barrier-many-goals-reached", count)),
    };
    let risen = goals.last().filter(|last| battle.barrier(last.goal).is_some_and(|barrier| barrier.health > 0));
    let next = risen.map(|last| words!("barrier-next-goal", goal = present(last.goal)));
    let appears = (!goals.is_empty() && levels.is_empty() && settings.citadel(battle).is_some())
        .then(|| words!("barrier-citadel-appears"));

    let toppled = (!levels.is_empty()).then(|| words!("barrier-citadel-fell", times = levels.len()));
    let crowned = levels.iter().rev().find_map(|blows| blows.crowned);
    let crowned = crowned.map(|player| words!("barrier-crowned", player = teller.name(player)));
    Words::sentences([earned, healed, reached, next, appears, toppled, crowned])
}
