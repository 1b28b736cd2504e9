//! A player as the panel shows them.

use rampart_core::Engine;
use rampart_core::amount::Tokens;
use rampart_core::bag::Bag;
use rampart_core::calendar::Periodic;
use rampart_shared::panel::players::{AccountRow, PlayerRow, Profile};
use rampart_shared::{Period, PlayerId};

pub fn row(engine: &Engine, id: PlayerId) -> PlayerRow {
    let (player, today) = (&engine.state().players[id], engine.now().day);
    let accounts = player.accounts.iter().map(|account| AccountRow {
        source: account.source.to_string(),
        id: account.id.to_string(),
        login: account.login.to_string(),
        role: account.role,
        granted: account.granted,
        unverified: account.unverified,
    });
    PlayerRow {
        id,
        name: player.name().into(),
        accounts: accounts.collect(),
        points: player.points(today),
        tipped: Tokens(player.tipped.get(Period::All, today)).to_json(),
        shows: None,
        blocked: engine.state().has_blocked_name(id),
        flags: player.flags,
    }
}

pub fn profile(engine: &Engine, id: PlayerId) -> Profile {
    let by_period = |score: &Periodic| {
        Period::EACH.map(|period| (period.name().into(), score.get(period, engine.now().day))).into()
    };
    let scores = engine.state().players[id].scores.games().map(|(game, score)| (game.into(), by_period(score)));
    let coins = Bag::of(engine.state(), id).coins;
    Profile { player: row(engine, id), coins, scores: scores.collect(), records: engine.records(id) }
}
