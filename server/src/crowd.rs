//! A pretend audience, whose chat and tips go through the room like anyone's. Each game says how they play it.

use std::time::Duration;

use rampart_core::Engine;
use rampart_core::event::{BITS, Event, EventKind, Origin, ReplyRoute, TOKEN, Tip, TipKind, User};
use rampart_core::games::Act;
use rampart_core::words::Cast;
use rampart_shared::Role;

use crate::room::{Room, Submission};
use crate::secret;

const SOURCE: &str = "demo";
const PACE: Duration = Duration::from_millis(500);
const SUB_CENTS: u32 = 500;
/// In beats of the pace. The first of each comes an eighth of this after the start.
const RAID_EVERY: usize = 320;
const FOLLOW_EVERY: usize = 72;

/// Plays until dropped.
pub async fn play(room: Room) {
    let mut pace = tokio::time::interval(PACE);
    pace.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    for beat in 0.. {
        pace.tick().await;
        // A pretend event that the room could not take is no loss.
        if let Ok(events) = room.read(move |engine| events_at(engine, beat)).await {
            let _ = room.submit(Submission::of(events)).await;
        }
    }
}

fn events_at(engine: &mut Engine, beat: usize) -> Vec<Event> {
    let cast = Cast::of(engine.state().world.settings.language);
    moves(engine, &cast).into_iter().chain(arrival(&cast, beat)).collect()
}

fn arrival(Cast { raiders, viewers, .. }: &Cast, beat: usize) -> Option<Event> {
    let due = |every: usize| (beat % every == every / 8).then_some(beat / every);
    if let Some(count) = due(RAID_EVERY) {
        return Some(event(&raiders[count % raiders.len()], EventKind::Raid { viewers: rand::random_range(12..450) }));
    }
    due(FOLLOW_EVERY).map(|count| event(&viewers[count % viewers.len()], EventKind::Follow))
}

fn moves(engine: &mut Engine, Cast { moderator, viewers, .. }: &Cast) -> Vec<Event> {
    let player = |name: &str| engine.state().players.by_account(SOURCE, &name.to_lowercase()).map(|(player, _)| player);
    let Some(crowd) = viewers.iter().map(|name| player(name)).collect::<Option<Vec<_>>>() else {
        return viewers.iter().map(|name| event(name, EventKind::Chat("hello".into()))).collect();
    };
    let acts = engine.pretend(&crowd).into_iter().filter_map(|(player, act)| {
        let tip = |amount: u32, currency: &str| {
            EventKind::Tip(Tip { amount: amount.into(), currency: currency.into(), ..Tip::default() })
        };
        let kind = match act {
            Act::Type(command) => EventKind::Chat(format!("/{command}")),
            Act::Moderate(command) => {
                let mut typed = event(moderator, EventKind::Chat(format!("/{command}")));
                typed.user.role = Some(Role::Moderator);
                return Some(typed);
            }
            Act::TipTokens(amount) => tip(amount, TOKEN),
            Act::Cheer(amount) => tip(amount, BITS),
            Act::TipDollars(amount) => tip(amount, "USD"),
            Act::GiftSubs(count) => {
                let (amount, currency) = ((count * SUB_CENTS).into(), TOKEN.into());
                EventKind::Tip(Tip { amount, currency, kind: TipKind::Gift, count, ..Tip::default() })
            }
        };
        Some(event(&viewers[crowd.iter().position(|member| *member == player)?], kind))
    });
    acts.collect()
}

pub fn event(name: &str, kind: EventKind) -> Event {
    let user = User {
        id: name.to_lowercase().into(),
        login: name.to_lowercase().into(),
        name: name.into(),
        ..User::default()
    };
    // Its mistakes are not worth the overlay's slot for refusals.
    let origin = Origin::new(SOURCE, ReplyRoute::Caller);
    Event { id: secret::generate().into(), source: SOURCE.into(), user, kind, origin, sent_at: None }
}
