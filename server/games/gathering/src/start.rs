//! Choosing a place, queueing for a card and starting a run.

use crate::Gathering;
use rampart_shared::{PlayerId, UtcTime};

use super::happening::Happening;
use super::lag::Lag;
use super::minigames::{Edge, Next, Play, REST_MS};
use super::run::{News, Run, Ticket};
use super::settings::{Activity, Site};
use super::skills::{Change, Energy, Skills};
use super::state::{Camp, Fact};
use super::{GatheringSettings, catalog, play};
use rampart_core::commands::{Call, choose_from};
use rampart_core::event::ReplyRoute;
use rampart_core::outcome::{Audience, Refusal, Reply, Ruling};
use rampart_core::text::fold_word;
use rampart_core::words;
use rampart_core::words::Words;
use rampart_core::{State, Turn};

/// Runs played by buttons take no card, so they need a bound of their own.
const MOST_RUNS: usize = 20_000;
const MOST_TOOLS_NAMED: usize = 4;

pub fn gather(turn: &mut Turn, call: &Call) -> Ruling {
    let settings = turn.settings();
    let settings = settings.of::<Gathering>();
    check_free(turn, call.player)?;
    let site = choose_site(turn, settings, call)?;
    site.activity.channels.check(turn.origin)?;
    check_entry(turn, call.player, site, turn.now.utc)?;
    let ticket = Ticket {
        id: turn.world.seq + 1,
        player: call.player,
        activity: site.activity.id.as_str().into(),
        location: site.location.id.as_str().into(),
        origin: turn.origin.clone(),
    };
    let camp = Camp::of(turn);
    if ticket.needs_card() && (camp.others_wait() || camp.cards.len() >= Camp::most_cards(turn)) {
        return enqueue(turn, settings, ticket);
    }
    if !ticket.needs_card() && camp.runs.len() >= MOST_RUNS {
        return Err(words!("gathering-too-many-runs").into());
    }
    let run = open(turn, site, ticket);
    play::advance(turn, site, run, None, |play, step| Ok(play.go_on(step)))
}

/// Gives a free card to the first in the queue, who gets a moment to notice.
pub fn start_next(turn: &mut Turn) {
    let settings = turn.settings();
    let Some(ticket) = Camp::of(turn).queue.front().cloned() else { return };
    turn.record(Fact::Unqueued(ticket.player));
    let (player, lost) = (ticket.player, Happening::RunQueuePlaceLost { player: ticket.player });
    let Some(site) = ticket.site(settings.of::<Gathering>()) else { return turn.happened(lost) };
    if let Err(refusal) = check_entry(turn, player, site, turn.now.utc) {
        let reply = Reply::from(refusal.addressed_to(turn.name(player))).to(Audience::Refused);
        turn.say(Reply { also_to: vec![ticket.origin], ..reply });
        return turn.happened(lost);
    }
    let run = open(turn, site, ticket);
    let next =
        if matches!(run.play, Play::Grid(_)) { Next::Player } else { Next::Timer(turn.now.show.plus_ms(REST_MS)) };
    play::settle(turn, site, run, next, None);
}

fn check_free(turn: &Turn, player: PlayerId) -> Ruling {
    let camp = Camp::of(turn);
    let reason = if camp.runs.contains_key(&player) {
        words!("gathering-already-running", leave = turn.command("leave"))
    } else if let Some(place) = camp.place_in_queue(player) {
        words!("gathering-already-queued", place, leave = turn.command("leave"))
    } else if !turn.origin.on_air && turn.origin.replies == ReplyRoute::Overlay {
        words!("gathering-out-of-reach")
    } else {
        return Ok(());
    };
    Err(reason.into())
}

/// The activity that was named, else the one with the named location, else the one played last.
pub fn choose_activity<'a>(state: &State, settings: &'a GatheringSettings, call: &Call) -> Ruling<&'a Activity> {
    let mut activities = settings.activities.iter();
    let chosen = match (call.text("activity"), call.text("location")) {
        (Some(name), _) => activities.find(|activity| activity.name == name),
        (None, Some(name)) => activities.find(|activity| activity.locations.iter().any(|it| is_called(&it.name, name))),
        (None, None) => {
            let last = Skills::of(state, call.player).last_activity.as_ref();
            last.and_then(|id| settings.activity(id)).or(activities.next())
        }
    };
    chosen.ok_or_else(|| words!("gathering-no-activities").into())
}

fn is_called(name: &str, chosen: &str) -> bool {
    fold_word(name) == fold_word(chosen)
}

/// The location that was named, else the most advanced one that the player can enter now.
fn choose_site<'a>(turn: &Turn, settings: &'a GatheringSettings, call: &Call) -> Ruling<Site<'a>> {
    let activity = choose_activity(turn, settings, call)?;
    let mut sites = settings.sites(activity);
    let chosen = match call.text("location") {
        Some(name) => sites.find(|site| is_called(&site.location.name, name)),
        None if call.unknown("location").is_some() => None,
        None => best_site(turn, call.player, settings, activity, turn.now.utc),
    };
    chosen.ok_or_else(|| {
        let names = activity.locations.iter().map(|location| &location.name);
        choose_from(words!("gathering-no-such-place", activity = &activity.name), names).into()
    })
}

pub fn best_site<'a>(
    state: &State,
    player: PlayerId,
    settings: &'a GatheringSettings,
    activity: &'a Activity,
    now: UtcTime,
) -> Option<Site<'a>> {
    let open = settings.sites(activity).rev().filter(|site| lock(state, player, *site).is_none());
    let affordable = |site| check_energy(state, player, site, now).is_ok();
    let best = open.max_by_key(|site| (affordable(*site), site.location.skill, site.location.tool_tier));
    best.or_else(|| settings.sites(activity).min_by_key(|site| site.location.skill))
}

/// What the player lacks to enter: `Mining 18 and a tool: Copper Pick or Steel Pick`.
pub fn lock(state: &State, player: PlayerId, site: Site) -> Option<Words> {
    let Site { settings, activity, location } = site;
    let lacks_skill = Skills::of(state, player).skill(activity).level < location.skill;
    let skill = lacks_skill.then(|| words!("gathering-skill", skill = activity.skill_name(), level = location.skill));
    let lacks_tool = location.tool_tier > 0 && catalog::tool_power(state, player, activity).0 < location.tool_tier;
    let tool = lacks_tool.then(|| {
        let tools = settings.items.iter();
        let tools =
            tools.filter(|item| item.tool_for(&activity.id).is_some_and(|tool| tool.tier >= location.tool_tier));
        words!("gathering-needs-tool", tools = Words::or(tools.take(MOST_TOOLS_NAMED).map(|item| &item.name)))
    });
    (lacks_skill || lacks_tool).then(|| Words::and_each([skill, tool]))
}

fn check_entry(state: &State, player: PlayerId, site: Site, now: UtcTime) -> Ruling {
    if let Some(needs) = lock(state, player, site) {
        return Err(words!("gathering-locked", location = &site.location.name, needs).into());
    }
    check_energy(state, player, site, now)
}

pub fn check_energy(state: &State, player: PlayerId, site: Site, now: UtcTime) -> Ruling {
    let energy = Skills::of(state, player).energy(site.activity, now);
    let (left, cost) = (energy.left(site.activity), site.energy_cost(&site.effects(now)));
    if left >= cost {
        return Ok(());
    }
    let ready = energy.reaches(cost, site.activity);
    let (activity, wait) = (&site.activity.name, Words::duration(ready.ms_since(now)));
    Err(Refusal::limit(words!("gathering-too-tired", left, activity, cost, wait), ready))
}

fn enqueue(turn: &mut Turn, settings: &GatheringSettings, ticket: Ticket) -> Ruling {
    let place = Camp::of(turn).queue.len() + 1;
    if place > settings.queue_places {
        return Err(words!("gathering-queue-full").into());
    }
    let player = ticket.player;
    turn.record(Fact::Queued(ticket));
    turn.happened(Happening::RunQueued { player, place });
    Ok(())
}

/// Takes the energy and lays the minigame out.
fn open(turn: &mut Turn, site: Site, ticket: Ticket) -> Run {
    let (player, now) = (ticket.player, turn.now);
    let effects = site.effects(now.utc);
    let skills = Skills::of(turn, player);
    let (skill, energy) = (skills.skill(site.activity).level, skills.energy(site.activity, now.utc));
    let lag = Lag::new(skills.stream_delay_ms);
    let (_, bonus) = catalog::tool_power(turn, player, site.activity);
    let edge = Edge { skill: skill.into(), tool_bonus: bonus.into(), harder: effects.harder.into() };
    let energy_paid = site.energy_cost(&effects);
    turn.change(
        player,
        Change::Energy(ticket.activity.clone(), Energy { spent: energy.spent + energy_paid, ..energy }),
    );
    Run {
        ticket,
        skill,
        energy_paid,
        xp: (u64::from(site.location.xp) * u64::from(100 + effects.xp_percent) + 50) / 100,
        modifiers: site.modifiers(now.utc),
        play: Play::new(site, &effects, edge, turn.dice),
        effects,
        haul: Vec::new(),
        news: News::None,
        moved_at: now.show,
        timer: None,
        lag,
    }
}
