//! What is done to the room's data besides play: imports, erasures, backups, restores, upgrades and damage.

use rampart_core::dice::Dice;
use rampart_core::imports::{self as import, ImportTo, Plan, Standing};
use rampart_core::upgrade::Step;
use rampart_core::{Engine, State, erase};
use rampart_games::DATA_VERSION;
use rampart_shared::Seq;
use serde_json::{Value, json};

use super::{CHECKPOINT_EVERY, Simulation, mischief};
use crate::store::backup::{self, Reason};
use crate::store::testing::{self, Harm, NOW};
use crate::store::{Database, Store, Trouble, scrub};

/// It changes something in each place that a step can reach.
const LATER_STEP: Step =
    Step { version: DATA_VERSION + 1, settings: change_prefix, entry: shout, world: shout, player: shout };
/// One of these must have been said for the games to go back, or for events to be gone.
const GAMES_LOST: [&str; 3] = ["cannot be worked out", "None of its players", "The end of Rampart's database"];
const EVENTS_LOST: &str = "The record of";

fn change_prefix(settings: &mut Value) {
    settings["chat"]["prefix"] = "?".into();
}

fn shout(value: &mut Value) {
    match value {
        Value::String(name) if name.starts_with("Viewer") && name.contains(char::is_numeric) => {
            name.make_ascii_uppercase();
        }
        Value::Array(items) => items.iter_mut().for_each(shout),
        Value::Object(fields) => fields.values_mut().for_each(shout),
        _ => {}
    }
}

impl Simulation {
    pub(super) async fn upheaval(&mut self) {
        match self.mischief.dice.below(14) {
            0..2 => self.import().await,
            2..5 => self.erase().await,
            5..7 => self.back_up().await,
            7..9 => self.restore().await,
            9 => self.upgrade().await,
            _ => self.damage().await,
        }
    }

    /// Half the time, as a crash between two steps of a job would.
    async fn may_restart(&mut self) {
        if self.mischief.dice.chance(50) {
            self.restart().await;
        }
    }

    async fn import(&mut self) {
        let (source, balances) = self.mischief.balances();
        let to = *self.mischief.dice.pick(&ImportTo::ALL).unwrap();
        let mut plan = Plan::new(source, balances.iter());
        balances.iter().for_each(|it| plan.add(source, it, it.standing(self.engine.state(), source, to)));
        self.step(0, Vec::new(), move |turn| import::take(turn, plan, to)).await;
        self.may_restart().await;
        self.step(0, Vec::new(), |turn| _ = import::settle(turn, usize::MAX)).await;
        for balance in balances {
            if let Standing::Known { imported: points, .. } | Standing::Unseen { held: points } =
                balance.standing(self.engine.state(), source, to)
            {
                // Coins that were spent cannot be taken back.
                assert!(points == balance.points || (to == ImportTo::Coins && points > balance.points), "{balance:?}");
            }
        }
    }

    async fn erase(&mut self) {
        let viewer = self.mischief.viewer();
        let Some(player) = mischief::player_of(viewer, self.engine.state()) else { return };
        for account in &self.engine.state().players[player].accounts {
            self.auditor.erased_names.extend(self.mischief.rename(&account.login));
        }
        self.step(0, Vec::new(), move |turn| erase::erase(turn, player).unwrap()).await;
        self.may_restart().await;
        let traces = erase::to_scrub(self.engine.state()).unwrap();
        self.database.ask_for_checkpoint();
        while self.store.as_ref().is_some_and(Store::is_behind) {
            let events = self.mischief.events(&mut self.engine);
            self.step(0, events, |_| {}).await;
        }
        scrub::erased_players(&self.database, &traces).await.unwrap();
        self.step(0, Vec::new(), move |turn| erase::mark_scrubbed(turn, &traces)).await;
        self.auditor.check_erasures(&self.database).await;
    }

    pub(super) async fn back_up(&mut self) {
        let path = self.database.back_up(Reason::Manual).await.unwrap();
        self.backups.push((path, self.engine.state().world.seq));
    }

    async fn restore(&mut self) {
        let folder = self.database.folder().to_owned();
        self.backups.retain(|(path, _)| path.exists());
        let Some((backup, seq)) = self.mischief.dice.pick(&self.backups).cloned() else { return };
        let latest = self.close().await;
        testing::restore(&folder, &backup, self.utc).await.unwrap();
        // The restore's own backup undoes it.
        let undo = backup::list(&folder).into_iter().find(|backup| backup.reason == Reason::Restore.name());
        self.backups.push((backup::find(&folder, &undo.unwrap().name).unwrap(), latest));
        self.database = Database::open(&folder).await.unwrap();
        assert_eq!(self.auditor.follow_back(&self.database).await, seq);
        self.reopen(false).await;
    }

    async fn upgrade(&mut self) {
        let folder = self.database.folder().to_owned();
        let as_json = |state: &State| json!([state.world, Vec::from_iter(state.players.iter())]);
        let mut expected = as_json(self.engine.state());
        change_prefix(&mut expected[0]["settings"]);
        shout(&mut expected);
        self.close().await;
        testing::upgrade(&folder, &[LATER_STEP]).await;
        self.database = Database::open(&folder).await.unwrap();
        self.reopen(false).await;
        assert!(as_json(self.engine.state()) == expected, "the upgrade changed more or less than its step");
    }

    async fn damage(&mut self) {
        let (folder, known) = (self.database.folder().to_owned(), self.database.warnings().await.unwrap());
        self.close().await;
        // A lone flip is nearly always mended.
        let harms = [Harm::Flip, Harm::Flip, Harm::FlipInStructure, Harm::ZeroedSector, Harm::ZeroedSector];
        // How many rolls it takes to find a place depends on the bytes, which must not change the rest of the run.
        let dice = &mut Dice::seeded(self.mischief.dice.between(0, 1_000_000).into());
        let done = dice.pick(&harms).unwrap().apply(&folder, dice);
        let mut told = Vec::new();
        self.database = match NOW.scope(self.utc, testing::start(&folder)).await {
            Ok(database) => database,
            Err(error) => {
                let Trouble { losses, backup, .. } = error.downcast().expect(&done);
                told = losses;
                match backup.filter(|_| self.mischief.dice.chance(50)) {
                    Some((backup, _)) => drop(testing::restore(&folder, &backup, self.utc).await.unwrap()),
                    None => NOW.scope(self.utc, Database::open_accepting_losses(&folder)).await.unwrap().close().await,
                }
                Database::open(&folder).await.unwrap()
            }
        };
        let warnings = self.database.warnings().await.unwrap();
        told.extend_from_slice(warnings.strip_prefix(&known[..]).unwrap_or(&warnings));
        let told = told.join(" ");
        println!("{done}: {told}");

        let are_games_lost = GAMES_LOST.iter().any(|phrase| told.contains(phrase));
        self.auditor.follow_back(&self.database).await;
        let before = self.reopen(are_games_lost || told.contains(EVENTS_LOST)).await;
        assert!(are_games_lost || before.state() == self.engine.state(), "the state has changed, and nobody is told");
    }

    /// Returns the last entry.
    async fn close(&mut self) -> Seq {
        self.auditor.check_totals(&self.database, self.engine.state(), self.engine.state().world.day).await;
        self.store.take().unwrap().close().await;
        self.database.close().await;
        self.engine.state().world.seq
    }

    /// Returns the engine that it replaces.
    async fn reopen(&mut self, is_loss_told: bool) -> Engine {
        let (store, engine) = Store::load(&self.database, CHECKPOINT_EVERY).await.unwrap();
        self.auditor.see_date(engine.state());
        self.auditor.check_totals(&self.database, engine.state(), engine.state().world.day).await;
        self.auditor.check_record(&self.database, engine.state(), is_loss_told).await;
        self.go_on_with(store, engine)
    }
}
