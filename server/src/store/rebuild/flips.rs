//! Damage at random places is never misread, and never leaves a room without a way on.
//!
//! `RAMPART_FLIPS=17..18` repeats a failure, and a wide range makes a long run.

use std::collections::BTreeMap;
use std::panic::AssertUnwindSafe;
use std::path::Path;

use futures_util::FutureExt;
use rampart_core::dice::Dice;
use rampart_core::event::{Event, EventKind, Origin, ReplyRoute, TOKEN, Tip, User};
use rampart_core::{Engine, Key};
use tempfile::TempDir;

use crate::store::backup::Reason;
use crate::store::database::FILE_NAME;
use crate::store::testing::{self, Harm};
use crate::store::{Database, Store, Trouble, journal};

/// What a person must be told when the rows of a table are not as they were. Any one of the phrases will do.
const NAMED_BY: [(&str, &[&str]); 11] = [
    ("journal", &["The record of", "The end of Rampart's database", "latest events may be missing"]),
    ("audit", &["audit log", "The end of Rampart's database"]),
    ("cursors", &["had read", "The end of Rampart's database"]),
    ("members", &["team members"]),
    ("sessions", &["sign in again", "team members"]),
    ("invites", &["Invites"]),
    ("tokens", &["API tokens"]),
    ("addresses", &["public address"]),
    ("secrets", &["overlay's key"]),
    ("connections", &["list of connections"]),
    ("connection_secrets", &["connections' secrets", "list of connections"]),
];
const GAMES_NAMED_BY: [&str; 3] = ["cannot be worked out", "None of its players", "The end of Rampart's database"];

/// What a started room holds.
pub(super) struct Holdings {
    pub engine: Engine,
    rows: Vec<(&'static str, String)>,
    /// Whether each of the sample's events would be taken for a repeat.
    repeats: Vec<bool>,
    warnings: String,
}

impl Holdings {
    async fn of(database: Database, keys: &[Key]) -> Holdings {
        let (mut store, engine) = Store::load(&database, Store::CHECKPOINT_EVERY).await.unwrap();
        let old = store.find_old(keys.iter().copied()).await.unwrap();
        let repeats = keys.iter().map(|key| store.is_recent(*key) || old.contains(key)).collect();
        let (rows, warnings) = (testing::contents(&database).await, database.warnings().await.unwrap().join(" "));
        store.close().await;
        database.close().await;
        Holdings { engine, rows, repeats, warnings }
    }

    fn rows_of(&self, table: &str) -> impl Iterator<Item = &String> {
        self.rows.iter().filter(move |row| row.0 == table).map(|row| &row.1)
    }
}

/// A room with a team, connections, an audit log and a backup, and a checkpoint and a tail that came after that.
pub(super) struct Sample {
    pub folder: TempDir,
    keys: Vec<Key>,
    pub held: Holdings,
    tips_in_backup: u64,
}

pub(super) fn copy_folder(folder: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    std::fs::create_dir(copy.path().join("backups")).unwrap();
    for part in ["", "backups"] {
        for file in std::fs::read_dir(folder.join(part)).unwrap().flatten().filter(|file| file.path().is_file()) {
            std::fs::copy(file.path(), copy.path().join(part).join(file.file_name())).unwrap();
        }
    }
    copy
}

pub(super) async fn take_tips(store: &mut Store, engine: &mut Engine, ids: std::ops::Range<usize>) {
    for id in ids {
        let user = User { id: (id % 9).to_string().into(), login: format!("fan{id}").into(), ..User::default() };
        let kind = EventKind::Tip(Tip { amount: 25.into(), currency: TOKEN.into(), ..Tip::default() });
        let (id, origin) = (id.to_string().into(), Origin::new("", ReplyRoute::Caller));
        let event = Event { id, source: "flips".into(), user, kind, origin, sent_at: None };
        store.add(&engine.handle(&event, false)).unwrap();
        store.commit(engine, |_| ()).await.unwrap();
    }
}

impl Sample {
    /// After a crash, the tail is still in SQLite's log.
    pub async fn new(has_crashed: bool) -> Sample {
        let folder = TempDir::new().unwrap();
        testing::copy_version_1(folder.path());
        let database = Database::open(folder.path()).await.unwrap();
        std::fs::remove_dir_all(folder.path().join("backups")).unwrap();
        let (mut store, mut engine) = Store::load(&database, Store::CHECKPOINT_EVERY).await.unwrap();
        engine.advance(journal::entry(&database, engine.state().world.seq).await.unwrap().unwrap().at, 0);
        take_tips(&mut store, &mut engine, 0..5).await;
        store.save_all(&mut engine).await.unwrap();
        database.back_up(Reason::Daily).await.unwrap();
        let tips_in_backup = engine.state().world.show.tips;
        take_tips(&mut store, &mut engine, 5..30).await;
        store.save_all(&mut engine).await.unwrap();
        take_tips(&mut store, &mut engine, 30..130).await;

        let (mut keys, mut seq) = (Vec::new(), 0);
        while let entries @ [.., last] = &journal::after(&database, seq).await.unwrap()[..] {
            keys.extend(entries.iter().flat_map(|entry| &entry.event).map(|(source, id)| Key::new(source, id)));
            seq = last.seq;
        }
        let crashed = has_crashed.then(|| copy_folder(folder.path()));
        store.close().await;
        let held = Holdings::of(database, &keys).await;
        assert!(held.warnings.is_empty() && held.repeats.iter().all(|is_repeat| *is_repeat));
        assert!(NAMED_BY.iter().all(|(table, _)| held.rows_of(table).next().is_some()));
        Sample { folder: crashed.unwrap_or(folder), keys, held, tips_in_backup }
    }

    /// Returns whether anything is gone, which `told` and the room's warnings must then name.
    fn compare(&self, now: &Holdings, told: &str) -> bool {
        let told = format!("{told} {}", now.warnings);
        let names = |phrases: &[&str]| phrases.iter().any(|phrase| told.contains(phrase));
        let is_same_game = now.engine.state() == self.held.engine.state();
        assert!(is_same_game || names(&GAMES_NAMED_BY), "the state has changed, and all that is told is: {told}");
        assert!(!is_same_game || now.repeats == self.held.repeats, "an event would count twice: {told}");
        let mut is_same = is_same_game;
        for (table, phrases) in NAMED_BY {
            let is_named = names(phrases) || table == "journal" && !is_same_game;
            // Going on after a loss is noted in these two.
            let most = if !is_same_game && ["journal", "audit"].contains(&table) { 0 } else { usize::MAX };
            let kept = now.rows_of(table).take(most.max(self.held.rows_of(table).count()));
            let is_kept = kept.eq(self.held.rows_of(table));
            assert!(is_kept || is_named, "`{table}` has changed, and all that is told is: {told}");
            is_same &= is_kept;
        }
        !is_same
    }

    pub async fn outcome(&self, folder: &Path) -> &'static str {
        let trouble = match testing::start(folder).await {
            Ok(database) => {
                let now = Holdings::of(database, &self.keys).await;
                return match (self.compare(&now, ""), now.warnings.is_empty()) {
                    (true, _) => "a loss named in a warning",
                    (false, true) => "harmless",
                    (false, false) => "repaired in full",
                };
            }
            Err(error) => error.downcast::<Trouble>().expect("a refusal with no way on"),
        };
        let told = trouble.losses.join(" ");

        let other = copy_folder(folder);
        let database = Database::open_accepting_losses(other.path()).await.unwrap();
        assert!(database.is_sound().await.unwrap());
        let accepted = Holdings::of(database, &self.keys).await;
        assert!(!accepted.warnings.is_empty());
        // A room that starts afresh has said that all is gone.
        if !told.contains("None of its players") {
            self.compare(&accepted, &told);
        }

        // A backup is offered only if the games in it go further than those that can be worked out.
        let Some((backup, _)) = trouble.backup else {
            assert!(accepted.engine.state().world.show.tips >= self.tips_in_backup, "no backup is offered: {told}");
            return "a way on that beats the backup";
        };
        testing::restore(folder, &backup, self.held.engine.state().world.day.start()).await.unwrap();
        let restored = Holdings::of(testing::start(folder).await.unwrap(), &self.keys).await;
        let tips = restored.engine.state().world.show.tips;
        assert!(tips >= self.tips_in_backup.max(accepted.engine.state().world.show.tips), "{tips} tips are left");
        for table in ["members", "connections"] {
            assert_eq!(restored.rows_of(table).count(), self.held.rows_of(table).count(), "{table}: {told}");
        }
        "a choice of two ways on"
    }

    /// Tries each seed on a copy of its own.
    async fn withstands(&self, seeds: u64, harm: impl Fn(&Path, &mut Dice) -> String) {
        let (mut outcomes, mut failures) = (BTreeMap::<_, usize>::new(), Vec::new());
        for seed in testing::seeds("RAMPART_FLIPS", seeds) {
            let folder = copy_folder(self.folder.path());
            let done = harm(folder.path(), &mut Dice::seeded(seed));
            match AssertUnwindSafe(self.outcome(folder.path())).catch_unwind().await {
                Ok(outcome) => *outcomes.entry(outcome).or_default() += 1,
                Err(_) => failures.push(format!("RAMPART_FLIPS={seed}..{}: {done}", seed + 1)),
            }
        }
        println!("{outcomes:?}");
        assert!(failures.is_empty(), "{failures:#?}");
    }
}

/// SQLite ignores what follows its last page, and Rampart does not read a file of this size whole before it starts.
pub(super) fn make_large(folder: &Path) {
    std::fs::File::options().write(true).open(folder.join(FILE_NAME)).unwrap().set_len(33 << 20).unwrap();
}

#[tokio::test]
async fn a_flipped_bit_anywhere_is_never_misread() {
    Sample::new(false).await.withstands(200, |folder, dice| Harm::Flip.apply(folder, dice)).await;
}

#[tokio::test]
async fn a_flip_in_what_leads_to_the_rows_is_never_misread() {
    let harms = [Harm::FlipInFirstPage, Harm::FlipInStructure, Harm::FlipInStructure];
    Sample::new(false).await.withstands(12, |folder, dice| dice.pick(&harms).unwrap().apply(folder, dice)).await;
}

#[tokio::test]
async fn a_zeroed_sector_or_a_file_cut_short_is_never_misread() {
    let harms = [Harm::ZeroedSector, Harm::ZeroedSector, Harm::CutShort];
    Sample::new(false).await.withstands(8, |folder, dice| dice.pick(&harms).unwrap().apply(folder, dice)).await;
}

#[tokio::test]
async fn damage_after_a_crash_is_never_misread() {
    let harms = [Harm::FlipBeside, Harm::FlipBeside, Harm::FlipInFirstPage, Harm::ZeroedSector];
    Sample::new(true).await.withstands(8, |folder, dice| dice.pick(&harms).unwrap().apply(folder, dice)).await;
}

#[tokio::test]
async fn damage_to_a_large_file_is_never_misread() {
    let harms = [Harm::Flip, Harm::FlipInStructure, Harm::FlipInStructure, Harm::ZeroedSector];
    let harm = |folder: &Path, dice: &mut Dice| {
        let done = dice.pick(&harms).unwrap().apply(folder, dice);
        make_large(folder);
        done
    };
    Sample::new(false).await.withstands(12, harm).await;
}

#[tokio::test]
async fn damage_to_the_first_releases_data_leaves_a_way_on() {
    let harms = [Harm::Flip, Harm::FlipInFirstPage, Harm::FlipInStructure, Harm::ZeroedSector];
    for seed in testing::seeds("RAMPART_FLIPS", 4) {
        let (folder, dice) = (TempDir::new().unwrap(), &mut Dice::seeded(seed));
        testing::copy_version_1(folder.path());
        println!("RAMPART_FLIPS={seed}..{}: {}", seed + 1, dice.pick(&harms).unwrap().apply(folder.path(), dice));
        // It has no checksums, so a changed digit cannot be noticed.
        let database = match testing::start(folder.path()).await {
            Err(error) if error.is::<Trouble>() => Database::open_accepting_losses(folder.path()).await,
            started => started,
        };
        assert!(database.as_ref().unwrap().is_sound().await.unwrap());
        Holdings::of(database.unwrap(), &[]).await;
    }
}
