//! Happenings, milestones and payments as [`Moment`]s. None is made unless a reaction or another tool wants it.

mod kinds;

use rampart_shared::{PlayerId, Seq, Text};
use serde::Deserialize;
use serde_json::Value;

use self::kinds::{FOLLOW, SHOW_ENDED, SHOW_STARTED};
pub use self::kinds::{Holds, Kind, PAYMENT};
use crate::amount::Tokens;
use crate::fact::{Entry, Fact};
use crate::games::turn::LatePlay;
pub use crate::games::{Detail, Moment};
use crate::games::{Happening, list};
use crate::outcome::Milestone;
use crate::settings::Settings;
use crate::stored::show::ShowFact;
use crate::stored::waiting::WaitingFact;
use crate::text::fold_word;
use crate::{State, Turn, bag, prices};

/// A crowd is named only in part.
const MOST_NAMED: usize = 20;
/// What a payment caused has that tip's entry under this name, which no line can use.
const TIP: &str = "tip";

/// An entry's happenings, and the start or end of a show. Their things still go by their ids: see [`with_names`].
pub fn stored_in(entry: &Entry) -> impl Iterator<Item = Moment> {
    of_show(entry).chain(entry.happenings.iter().filter_map(of_happening))
}

/// Whether anything at all can have happened in this turn. After most lines of chat, nothing has.
pub fn are_in(turn: &Turn) -> bool {
    !(turn.entry.facts.is_empty() && turn.entry.happenings.is_empty() && turn.outcome.milestones.is_empty())
}

/// The tip whose payment a moment is, or whose doing it was.
pub fn tip_of(moment: &Moment) -> Option<Seq> {
    moment.number(TIP).and_then(|tip| u64::try_from(tip).ok())
}

/// Whether a moment is a payment that has since been voided, or was that payment's doing.
pub fn is_void(state: &State, moment: &Moment) -> bool {
    tip_of(moment).and_then(|tip| state.world.amendments.get(tip)).is_some_and(|credit| credit.void)
}

/// Each time that one kind of thing has happened in this turn.
pub fn in_turn(turn: &Turn, kind: &Kind) -> Vec<Moment> {
    match kind.key.as_str() {
        PAYMENT => payments(turn, kind),
        SHOW_STARTED | SHOW_ENDED => of_show(&turn.entry).filter(|moment| moment.kind == kind.key).collect(),
        _ => as_told(turn, kind),
    }
}

/// The turn's happenings or milestones of one kind.
fn as_told(turn: &Turn, kind: &Kind) -> Vec<Moment> {
    let entry = &turn.entry;
    let is_of_game = |it: &Happening| kind.game.is_some_and(|game| game.name() == it.game().name());
    let of_game = entry.happenings.iter().enumerate().filter(|(_, it)| is_of_game(it));
    let mut happenings = of_game.filter_map(|(place, it)| {
        let moment = of_happening(it).filter(|moment| moment.kind == kind.key)?;
        Some((place, with_names(turn, moment)))
    });
    if !kind.is_highlight {
        return happenings
            .map(|(place, moment)| with_tip(turn, moment, turn.late_plays.iter().rfind(|it| it.happenings <= place)))
            .collect();
    }
    let milestones = turn.outcome.milestones.iter().enumerate().filter(|(_, milestone)| kind.key == milestone.kind);
    milestones
        .map(|(place, milestone)| {
            let moment = happenings.next().map_or_else(|| stand_in(kind, milestone), |(_, moment)| moment);
            let moment = with_milestone(moment, entry, kind, milestone);
            with_tip(turn, moment, turn.late_plays.iter().rfind(|it| it.milestones <= place))
        })
        .collect()
}

/// A moment is the doing of the late payment that played last before it, or else of the turn's own tip.
fn with_tip(turn: &Turn, mut moment: Moment, late: Option<&LatePlay>) -> Moment {
    if let Some(tip) = late.map(|late| late.tip).or(turn.entry.tip().map(|_| turn.entry.seq)) {
        moment.set(TIP, Detail::Number(tip.cast_signed()));
    }
    moment
}

/// Puts the names of goals, classes, items and the like in place of their ids.
pub fn with_names(state: &State, mut moment: Moment) -> Moment {
    let Some(game) = Kind::named(&moment.kind).and_then(|kind| kind.game) else { return moment };
    let mut things = None;
    for (field, detail) in &mut moment.fields {
        let Detail::Text(id) = detail else { continue };
        let things = things.get_or_insert_with(|| game.content(&state.world.settings));
        let mut listed = things.iter().filter(|thing| *field == thing.field);
        // A location's id starts with its activity's.
        let thing = listed.find(|thing| thing.id.rsplit('/').next() == Some(id.as_str()));
        let item = || bag::item(state, id).filter(|_| *field == "item").map(|item| item.name);
        if let Some(name) = thing.map(|thing| thing.name.clone()).or_else(item) {
            *id = name;
        }
    }
    game.name_things(state, &mut moment);
    moment
}

/// What the subject of a kind that was called `name` is called `after` a change, unless a namesake keeps that name.
pub fn renamed(kind: &Kind, name: &str, before: &Settings, after: &Settings) -> Option<Text> {
    let (name, mut namesakes) = (fold_word(name), Vec::new());
    for game in list::all() {
        let is_own = kind.game.is_some_and(|own| own.name() == game.name());
        for old in game.named(before).into_iter().filter(|old| fold_word(&old.name) == name) {
            let new = game.named(after).into_iter().find(|new| new.list == old.list && new.id == old.id);
            // A goal may share its name with a class or a reward, so the subject's own list counts first.
            let fit = (kind.subject == old.field, is_own);
            namesakes.push((fit, new.map(|new| new.name)));
        }
    }
    let best = namesakes.iter().map(|(fit, _)| *fit).max().filter(|fit| *fit != (false, false))?;
    let names: Vec<Text> = namesakes.into_iter().filter(|(fit, _)| *fit == best).filter_map(|(_, new)| new).collect();
    let is_kept = names.iter().any(|new| fold_word(new) == name);
    names.into_iter().next().filter(|_| !is_kept)
}

fn of_show(entry: &Entry) -> impl Iterator<Item = Moment> {
    entry.facts.iter().filter_map(|fact| match fact {
        Fact::Show(ShowFact::Started(_)) => Some(Moment::new(SHOW_STARTED)),
        Fact::Show(ShowFact::Ended(_)) => Some(Moment::new(SHOW_ENDED)),
        _ => None,
    })
}

fn of_happening(happening: &Happening) -> Option<Moment> {
    let (key, stored) = happening.describe();
    let fields = Kind::named(&key)?.fields.iter();
    let fields = fields.filter_map(|(name, holds)| Some((name.clone(), detail(*holds, &stored[name.as_str()])?)));
    Some(Moment { kind: key.into(), fields: fields.collect() })
}

/// A happening leaves out what is at its default.
fn detail(holds: Holds, value: &Value) -> Option<Detail> {
    let player = |value: &Value| PlayerId::deserialize(value.get("player").unwrap_or(value)).ok();
    Some(match holds {
        Holds::Player => Detail::Player(player(value)?),
        Holds::Players => Detail::Players(value.as_array()?.iter().take(MOST_NAMED).filter_map(player).collect()),
        Holds::Text => Detail::Text(value.as_str()?.into()),
        Holds::Number => Detail::Number(value.as_i64().unwrap_or(0)),
        Holds::Tokens => Detail::Number(Tokens(value.as_i64().unwrap_or(0)).floor()),
        Holds::Flag => Detail::Flag(*value == true),
    })
}

/// A milestone can come without its happening, as a reward that is tipped for does. Its subject is then its only name.
fn stand_in(kind: &Kind, milestone: &Milestone) -> Moment {
    let names = kind.fields.iter().filter(|(_, holds)| *holds == Holds::Text);
    let fields = names.map(|(name, _)| (name.clone(), Detail::Text(milestone.subject.as_str().into())));
    Moment { kind: kind.key.clone(), fields: fields.collect() }
}

fn with_milestone(mut moment: Moment, entry: &Entry, kind: &Kind, milestone: &Milestone) -> Moment {
    if let Some(player) = milestone.named[0] {
        // Follow bots are named to offend.
        let is_stranger = kind.key == FOLLOW && is_new(entry, player);
        moment.set(&kind.player, if is_stranger { Detail::Stranger(player) } else { Detail::Player(player) });
    }
    let subject = milestone.named[1].map_or_else(|| Detail::Text(milestone.subject.as_str().into()), Detail::Player);
    moment.set(&kind.subject, subject);
    moment.set(&kind.amount, Detail::Number(milestone.amount.try_into().unwrap_or(i64::MAX)));
    moment
}

fn is_new(entry: &Entry, player: PlayerId) -> bool {
    entry.facts.iter().any(|fact| matches!(fact, Fact::Player(changed, _) if *changed == player))
        && entry.earlier.iter().all(|(known, _)| *known != player)
}

/// A payment is a moment once: when it plays, which may be after a wait.
fn payments(turn: &Turn, kind: &Kind) -> Vec<Moment> {
    let facts = &turn.entry.facts;
    let offered = facts.iter().filter_map(|fact| match fact {
        Fact::Tip(tip) if tip.flag.is_none() => Some(tip.payment(turn.entry.seq, false)),
        Fact::PlayedLate(payment) => Some(payment.clone()),
        _ => None,
    });
    let waits =
        |tip| facts.iter().any(|it| matches!(it, Fact::Waiting(WaitingFact::Added(_, held)) if held.tip == tip));
    let played = offered.filter(|payment| !payment.is_free() && !waits(payment.tip)).map(|payment| {
        let mut moment = Moment::new(PAYMENT);
        moment.set(&kind.player, Detail::Player(payment.player));
        moment.set(&kind.subject, Detail::Text(turn.text(&prices::sum_paid(turn, &payment))));
        moment.set(&kind.amount, Detail::Number(payment.tokens.floor()));
        moment.set(TIP, Detail::Number(payment.tip.cast_signed()));
        moment
    });
    played.collect()
}
