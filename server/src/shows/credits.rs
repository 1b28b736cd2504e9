//! Giving the room the credits of a show that has just ended.

use std::sync::Arc;

use anyhow::Result;
use rampart_core::amount::Tokens;
use rampart_core::fact::Fact;
use rampart_core::players::{ANONYMOUS, Change};
use rampart_core::show::{Credits, ShowFact};
use rampart_shared::Seq;
use rampart_shared::panel::shows::ShowDetail;
use rust_decimal::Decimal;
use rust_decimal::prelude::FromPrimitive;
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;

use super::Shows;
use crate::room::Played;

impl Shows {
    /// Those of the show that entry `ended` ended, unless nobody came to it.
    pub async fn credits(&self, ended: Seq) -> Result<Option<Credits>> {
        let found = self.detail(ended, Credits::WANTED).await?.filter(|found| !found.show.is_empty());
        let Some(ShowDetail { show, goals, supporters, crown, .. }) = found else { return Ok(None) };
        Ok(Some(Credits {
            ended,
            tips: show.tips,
            tokens: Tokens::from_decimal(show.tokens.as_f64().and_then(Decimal::from_f64).unwrap_or_default()),
            players: show.players,
            new_players: show.new_players,
            crown: crown.map(|player| player.id),
            goals: goals.into_iter().map(|goal| (goal.name.into(), goal.by.map(|player| player.id))).collect(),
            goal_count: show.goals,
            supporters: supporters.into_iter().map(|it| it.player.id).filter(|player| *player != ANONYMOUS).collect(),
            supporter_count: show.supporters,
        }))
    }

    /// Runs until dropped.
    pub(super) async fn keep_credits(&self) {
        let (mut commits, mut fault) = (self.room.commits(), self.room.fault());
        loop {
            if let Err(error) = self.offer_credits().await {
                tracing::error!("the credits cannot be shown: {error:#}");
            }
            tokio::select! {
                () = until_changed(&mut commits) => {}
                // The room forgets them when it loads again.
                _ = fault.changed() => {}
            }
        }
    }

    async fn offer_credits(&self) -> Result<()> {
        // A room that cannot be asked says when it is back.
        let due = self.room.read(|engine| Credits::due(&engine.state().world, engine.now())).await;
        if let Ok(Some(ended)) = due {
            let credits = self.credits(ended).await?;
            let _ = self.room.read(|engine| engine.set_credits(credits)).await;
        }
        Ok(())
    }
}

async fn until_changed(commits: &mut Receiver<Arc<[Arc<Played>]>>) {
    let changes_credits = |fact: &Fact| {
        matches!(
            fact,
            Fact::Show(ShowFact::Ended(_))
                | Fact::TipAmended(_)
                | Fact::Player(_, Change::MergedInto(_) | Change::Parted { .. })
        )
    };
    loop {
        match commits.recv().await {
            Ok(commit) if !commit.iter().flat_map(|played| played.facts()).any(changes_credits) => {}
            Ok(_) | Err(RecvError::Lagged(_)) => return,
            Err(RecvError::Closed) => std::future::pending().await,
        }
    }
}
