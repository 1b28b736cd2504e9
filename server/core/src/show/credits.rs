//! Whom a show has to thank. The server works that out from the journal, and names are given to it only as it is shown.

use rampart_shared::view::credits::Roll;
use rampart_shared::{PlayerId, Seq, Text};

use crate::amount::Tokens;
use crate::calendar::{MINUTE_MS, Now};
use crate::players::ANONYMOUS;
use crate::reader::Reader;
use crate::words::Words;
use crate::{State, World, prices, words};

/// Yesterday's credits must not be on screen when the streamer next opens OBS.
const ON_AIR_MS: i64 = 10 * MINUTE_MS;
const GOALS_ON_AIR: usize = 20;
const SUPPORTERS_ON_AIR: usize = 100;
const IN_RECAP: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Credits {
    /// The entry that ended the show.
    pub ended: Seq,
    pub tips: u64,
    pub tokens: Tokens,
    pub players: u64,
    pub new_players: u64,
    pub crown: Option<PlayerId>,
    /// The first of the `goal_count`, each with whoever broke it.
    pub goals: Vec<(Text, Option<PlayerId>)>,
    pub goal_count: u64,
    /// The most generous of the `supporter_count`.
    pub supporters: Vec<PlayerId>,
    pub supporter_count: u64,
}

impl Credits {
    /// How many goals and supporters to give it, since some of those may not be named.
    pub const WANTED: u32 = 2 * SUPPORTERS_ON_AIR as u32;

    /// The entry that ended the show whose credits belong on the overlay now, if any do.
    pub fn due(world: &World, now: Now) -> Option<Seq> {
        world.show.ended.filter(|(_, at)| now.utc.ms_since(*at) < ON_AIR_MS).map(|(seq, _)| seq)
    }

    pub(crate) fn roll(&self, state: &State, now: Now) -> Option<Roll> {
        if Credits::due(&state.world, now) != Some(self.ended) {
            return None;
        }
        let audience = Reader::Outsider { unshared: Vec::new() };
        let name = |player| nameable(state, &audience, player).map(|player| state.shown_name(player));
        let goals = self.goals.iter().take(GOALS_ON_AIR);
        let goals: Vec<_> = goals.map(|(goal, by)| (goal.clone(), by.and_then(name))).collect();
        let supporters = self.thanked(state, &audience).take(SUPPORTERS_ON_AIR);
        let supporters: Vec<_> = supporters.map(|player| state.shown_name(player)).collect();
        let count = |count: u64| u32::try_from(count).unwrap_or(u32::MAX);
        Some(Roll {
            total: state.text(&prices::total(state, self.tokens)),
            tips: count(self.tips),
            players: count(self.players),
            new_players: count(self.new_players),
            crown: self.crown.and_then(name),
            more_goals: count(self.goal_count.saturating_sub(goals.len() as u64)),
            goals,
            more_supporters: count(self.supporter_count.saturating_sub(supporters.len() as u64)),
            supporters,
        })
    }

    /// The show in a few lines, for a chat.
    pub fn recap(&self, state: &State, reader: &Reader) -> Words {
        let name = |player| nameable(state, reader, player).map(|player| state.name(player));
        let with_rest = |mut named: Vec<Words>, of: u64| {
            let more = of.saturating_sub(named.len() as u64);
            named.extend((more > 0 && !named.is_empty()).then(|| words!("recap-more", more)));
            Some(Words::and(named)).filter(|list| !list.is_empty())
        };
        let goals = self.goals.iter().take(IN_RECAP);
        let goals = goals.map(|(goal, by)| words!("recap-goal", goal, player = by.and_then(name)));
        let supporters = self.thanked(state, reader).take(IN_RECAP).map(|player| Words::own(state.name(player)));
        let (tips, total) = (self.tips, prices::total(state, self.tokens));
        Words::entries([
            Some(words!("recap-title")),
            (tips > 0).then(|| words!("recap-tips", tips, total)),
            (self.players > 0).then(|| words!("recap-players", players = self.players, newcomers = self.new_players)),
            with_rest(goals.collect(), self.goal_count).map(|goals| words!("recap-goals", goals)),
            self.crown.and_then(name).map(|player| words!("recap-crown", player)),
            with_rest(supporters.collect(), self.supporter_count).map(|players| words!("recap-thanks", players)),
        ])
    }

    /// The list is a ranking, so whoever is off the boards is off it too.
    fn thanked(&self, state: &State, reader: &Reader) -> impl Iterator<Item = PlayerId> {
        let named = self.supporters.iter().filter_map(|player| nameable(state, reader, *player));
        named.filter(|player| !state.players[*player].flags.excluded)
    }
}

/// Who a player is today, if this reader may be told.
fn nameable(state: &State, reader: &Reader, player: PlayerId) -> Option<PlayerId> {
    let player = state.players.get(player).map(|_| state.players.current(player))?;
    (player != ANONYMOUS && reader.may_know(state, player)).then_some(player)
}
