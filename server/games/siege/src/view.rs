//! The siege and the catapult as viewers see them.

use rampart_core::players::ANONYMOUS;
use rampart_core::words::{Select, Words};
use rampart_core::{State, words};
use rampart_shared::{PlayerId, Text};
use rampart_siege_view::{Allies, CatapultView, Fight, Sections, SiegeView, WAVES, WHOLE};

use crate::catapult::Gauge;
use crate::monster::Monster;
use crate::siege::Siege;
use crate::{keep, rules};

/// The siege on screen, which one that was called off is not.
pub(super) fn shown(state: &State) -> Option<&Siege> {
    keep(state).siege.as_deref().filter(|siege| siege.end.is_none_or(|end| end.won.is_some()))
}

pub(super) fn draw(state: &State) -> Sections {
    let siege = shown(state);
    let is_wanted = siege.is_some() || !keep(state).catapult.pool.is_zero();
    let gauge = is_wanted.then(|| Gauge::read(state)).flatten();
    Sections {
        siege: siege.map(|siege| field(state, siege)),
        siege_fight: siege.map(|siege| fight(state, siege)).unwrap_or_default(),
        catapult: gauge.filter(|gauge| siege.is_some() || gauge.level() > 0).map(|gauge| catapult(state, gauge)),
    }
}

fn field(state: &State, siege: &Siege) -> SiegeView {
    let (plan, won) = (&siege.plan, siege.end.and_then(|end| end.won));
    let phase = match (won, siege.wave) {
        (Some(true), _) => "won",
        (Some(false), _) => "lost",
        (None, 0) => "warning",
        (None, 1..=WAVES) => "wave",
        (None, _) => "last-stand",
    };
    let hint = won.and_then(|won| reward(state, siege, won)).unwrap_or_else(|| match (won, siege.wave) {
        (Some(_), _) => words!("siege-over"),
        (None, 0) => words!("siege-hint-join"),
        (None, _) => words!("siege-hint-strike"),
    });
    let allies = siege.allies.map(|(raider, viewers)| Allies {
        name: name(state, raider),
        avatar: state.shown_avatar(state.players.current(raider)),
        viewers,
        line: state.line(&words!("siege-allies", viewers = Words::grouped(viewers))),
    });
    SiegeView {
        began: plan.began,
        monster: plan.monster.id().into(),
        picture: plan.monster.settings(state).picture.as_ref().map(|picture| picture.url()),
        name: state.text(&plan.monster.name(state)),
        phase: phase.into(),
        stance: plan.move_of(siege.wave).filter(|_| won.is_none()).map_or("", |shown| shown.word()).into(),
        answered: siege.answered.clone(),
        ends: siege.clock().0,
        period_ms: siege.clock().1,
        heading: state.text(&heading(siege)),
        call: state.line(&call(state, siege)),
        hint: state.line(&hint),
        keep: state.text(&words!("siege-keep")),
        allies,
    }
}

fn fight(state: &State, siege: &Siege) -> Fight {
    let more = Some(siege.fighters.len() - siege.figures.len()).filter(|count| *count > 0);
    let tags = siege.tags.iter().flatten().filter(|tag| state.players.current(tag.player) != ANONYMOUS);
    Fight {
        left: siege.left(),
        figures: siege.figures.clone(),
        more: more.map(|count| state.text(&words!("siege-more", count))).unwrap_or_default(),
        tags: tags.map(|tag| (tag.figure, name(state, tag.player))).collect(),
    }
}

fn name(state: &State, player: PlayerId) -> Text {
    state.shown_name(state.players.current(player))
}

fn catapult(state: &State, gauge: Gauge) -> CatapultView {
    let (load, percent) = (gauge.level(), percent_full(gauge));
    let figure = if load == WHOLE { words!("catapult-figure-full") } else { words!("siege-percent", percent) };
    CatapultView {
        load,
        status: state.line(&status(state, gauge)),
        prompt: if load > 0 { state.text(&words!("catapult-prompt")) } else { Text::default() },
        figure: state.text(&figure),
    }
}

pub(super) fn status(state: &State, gauge: Gauge) -> Words {
    let catapult = &keep(state).catapult;
    let loaders = match (&catapult.named[..], catapult.loaders.len()) {
        _ if gauge.is_spent() => return words!("catapult-status-spent"),
        _ if gauge.level() == 0 => return words!("catapult-status-empty"),
        (&[only], 1) => Words::own(state.name(state.players.current(only))),
        (_, count) => words!("catapult-players", count),
    };
    words!("catapult-loaded-by", loaders)
}

pub(super) fn percent_left(siege: &Siege) -> u32 {
    siege.left().div_ceil(WHOLE / 100)
}

/// It says 100 only when it is full, and 0 only when it is empty.
pub(super) fn percent_full(gauge: Gauge) -> u32 {
    (gauge.level() / (WHOLE / 100)).max(gauge.level().min(1))
}

pub(super) fn heading(siege: &Siege) -> Words {
    match (siege.end.and_then(|end| end.won), siege.wave) {
        (Some(true), _) => words!("siege-heading-won"),
        (Some(false), _) => words!("siege-heading-lost"),
        (None, 0) => words!("siege-heading-warning"),
        (None, wave @ 1..=WAVES) => words!("siege-heading-wave", wave, waves = WAVES),
        (None, _) => words!("siege-heading-last"),
    }
}

pub(super) fn arrival(state: &State, monster: Monster) -> Words {
    words!("siege-arrives", monster = monster.kind(state), name = monster.name(state))
}

/// What the monster is doing, with the move that answers it.
pub(super) fn call(state: &State, siege: &Siege) -> Words {
    let monster = siege.plan.monster;
    let (kind, name) = (monster.kind(state), monster.name(state));
    match (siege.end.and_then(|end| end.won), siege.plan.move_of(siege.wave)) {
        (Some(true), _) => words!("siege-falls", monster = kind, name),
        (Some(false), _) => words!("siege-leaves", monster = kind, name),
        (None, None) => arrival(state, monster),
        (None, Some(shown)) => {
            words!("siege-call", monster = kind, shown = Select(shown.word()), command = shown.typed(state))
        }
    }
}

/// How the siege stands, for someone who may not be watching the overlay.
pub(super) fn news(state: &State, siege: &Siege) -> Words {
    words!("siege-news", heading = heading(siege), percent = percent_left(siege), call = call(state, siege))
}

/// What the fighters get, if there is anything and anyone to get it.
pub(super) fn reward(state: &State, siege: &Siege, won: bool) -> Option<Words> {
    let coins = if won { rules(state).rewards.win_coins } else { rules(state).rewards.loss_coins };
    (coins > 0 && siege.turnout.iter().any(|(_, moved)| *moved > 0)).then(|| words!("siege-reward", coins))
}

pub(super) fn hint(state: &State) -> Option<Words> {
    let can_load = state.world.settings.commands.get("load").is_none_or(|own| own.enabled);
    Gauge::read(state).filter(|gauge| can_load && !gauge.is_full())?;
    Some(words!("catapult-hint", command = state.command("load ITEM")))
}
