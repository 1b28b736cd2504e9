use std::sync::atomic::Ordering;
use std::time::Duration;

use rampart_core::event::{Event, EventKind, Origin, ReplyRoute, TOKEN, Tip, User};
use rampart_core::fact::Fact;
use rampart_core::outcome::Status;
use rampart_core::players::Player;
use rampart_core::tips::Flag;
use rampart_core::{World, ledger};
use rampart_shared::{PlayerId, Role};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::store::{History, journal};

/// This is small enough that a few hundred tips take several checkpoints.
const CHECKPOINT_EVERY: usize = 20_000;

async fn open(folder: &TempDir) -> (Room, Database) {
    let database = Database::open(folder.path()).await.unwrap();
    (Room::start(database.clone(), CHECKPOINT_EVERY).await.unwrap(), database)
}

fn tip(id: usize, user: usize) -> Event {
    let user = User { id: user.to_string().into(), login: format!("viewer{user}").into(), ..User::default() };
    let kind = EventKind::Tip(Tip { amount: 25.into(), currency: TOKEN.into(), ..Tip::default() });
    Event {
        id: id.to_string().into(),
        source: "shop".into(),
        user,
        kind,
        origin: Origin::new("", ReplyRoute::Caller),
        sent_at: None,
    }
}

async fn submit_until_stored(room: &Room, events: Vec<Event>) -> Vec<Status> {
    loop {
        match room.submit(Submission::of(events.clone())).await {
            Ok(answers) => return answers.iter().map(|answer| answer.outcome.status).collect(),
            Err(Unavailable) => tokio::time::sleep(Duration::from_millis(20)).await,
        }
    }
}

fn barrier_fact(fact: Value) -> Fact {
    serde_json::from_value(json!({"game": {"barrier": fact}})).unwrap()
}

async fn run_sql(database: &Database, sql: &'static str) {
    let mut change = database.change().await.unwrap();
    sqlx::query(sql).execute(&mut *change).await.unwrap();
    change.commit().await.unwrap();
}

async fn everything(room: &Room) -> (World, Vec<Player>) {
    let copy = |engine: &mut Engine| {
        (engine.state().world.clone(), engine.state().players.iter().map(|(_, player)| player.clone()).collect())
    };
    room.read(copy).await.unwrap()
}

#[tokio::test]
async fn a_restart_at_any_stage_of_a_checkpoint_restores_the_state_and_every_id() {
    let folder = TempDir::new().unwrap();
    let mut sent = 0;
    let mut before = None;
    for size in [1, 700, 30, 1000, 1, 90, 400, 2] {
        let (room, _) = open(&folder).await;
        if let Some(before) = before {
            assert!(everything(&room).await == before, "after {sent} tips");
        }
        let repeats = submit_until_stored(&room, (0..sent).map(|id| tip(id, 0)).collect()).await;
        assert!(repeats.iter().all(|status| *status == Status::Duplicate));
        let fresh = submit_until_stored(&room, (sent..sent + size).map(|id| tip(id, id * 7 % 1500)).collect()).await;
        assert!(fresh.iter().all(|status| *status == Status::Applied));
        sent += size;
        before = Some(everything(&room).await);
        room.stop().await;
    }
    assert_eq!(before.unwrap().0.show.tips, sent as u64);
}

#[tokio::test]
async fn a_failed_commit_acknowledges_nothing_and_the_room_recovers() {
    let folder = TempDir::new().unwrap();
    let (room, database) = open(&folder).await;
    let fail = "CREATE TRIGGER fail BEFORE INSERT ON journal BEGIN SELECT RAISE(ABORT, 'disk full'); END";
    run_sql(&database, fail).await;
    assert!(room.submit(Submission::of(vec![tip(1, 1)])).await.is_err());
    assert!(room.fault().wait_for(Option::is_some).await.unwrap().as_deref().unwrap().contains("disk full"));

    run_sql(&database, "DROP TRIGGER fail").await;
    assert_eq!(submit_until_stored(&room, vec![tip(1, 1)]).await, [Status::Applied]);
    assert_eq!(everything(&room).await.0.show.tips, 1);
}

#[tokio::test]
async fn a_tip_that_makes_a_game_panic_is_recorded_without_effect_and_flagged() {
    let folder = TempDir::new().unwrap();
    let (room, database) = open(&folder).await;
    // An anonymous boost looks for a recent participant, and finds one who does not exist.
    room.act("test".into(), |turn| turn.record(barrier_fact(json!({"took_part": 999})))).await.unwrap();
    let mut volley = tip(1, 1);
    volley.kind =
        EventKind::Tip(Tip { amount: 100.into(), currency: "BITS".into(), anonymous: true, ..Tip::default() });

    assert_eq!(submit_until_stored(&room, vec![tip(2, 2), volley]).await, [Status::Applied; 2]);
    let (entries, _) = journal::latest_tips(&database, u64::MAX, 2, |_| true).await.unwrap();
    let flags = entries
        .iter()
        .flat_map(|entry| &entry.facts)
        .filter_map(|fact| if let Fact::Tip(tip) = fact { Some(tip.flag) } else { None });
    assert_eq!(flags.collect::<Vec<_>>(), [Some(Flag::Fault), None]);
}

#[tokio::test]
async fn a_full_queue_sheds_chat_and_still_takes_tips() {
    let folder = TempDir::new().unwrap();
    let (room, _) = open(&folder).await;
    let chat = |id| Submission::of(vec![Event { kind: EventKind::Chat("hello".into()), ..tip(id, 1) }]);
    // Nothing is awaited here, so the room's task cannot drain the queue.
    let accepted = (0..5000).filter_map(|id| room.offer(chat(id))).count();
    assert_eq!(accepted, QUEUE as usize);
    let receipt = futures_util::FutureExt::now_or_never(room.enqueue(Submission::of(vec![tip(9999, 1)]))).unwrap();
    assert_eq!(receipt.answers().await.unwrap()[0].outcome.status, Status::Applied);
}

fn command(id: usize) -> Event {
    Event { kind: EventKind::Chat("!sell coal".into()), ..tip(id, id) }
}

async fn seqs(receipt: Receipt) -> Vec<u64> {
    receipt.answers().await.unwrap().iter().map(|answer| answer.outcome.seq).collect()
}

#[tokio::test]
async fn a_tip_passes_every_other_senders_chat_and_none_of_its_own() {
    let folder = TempDir::new().unwrap();
    let (room, _) = open(&folder).await;
    let first = room.stage().seq() + 1;
    let lane = Some(Lane::default());
    let in_lane = |events| room.enqueue(Submission { lane: lane.clone(), ..Submission::of(events) });
    // None of these has to wait, so the room's task finds them all at once.
    let flood = room.enqueue(Submission::of((0..2000).map(command).collect())).await;
    let among_chat = (2000..2100).map(command).chain([tip(2100, 1)]);
    let among_chat = room.enqueue(Submission::of(among_chat.collect())).await;
    let own_chat = in_lane(vec![command(3000), command(3001)]).await;
    let own_tip = in_lane(vec![tip(3002, 1)]).await;
    let alone = room.enqueue(Submission::of(vec![tip(4000, 1)])).await;

    assert_eq!(seqs(alone).await, [first]);
    assert_eq!(seqs(own_chat).await, [first + 1, first + 2]);
    assert_eq!(seqs(own_tip).await, [first + 3]);
    let (among_chat, flood) = (seqs(among_chat).await, seqs(flood).await);
    assert!(among_chat.is_sorted() && flood.is_sorted());
    assert!(among_chat[0] == first + 4 && among_chat[100] < flood[1999]);
}

#[tokio::test]
async fn slow_work_is_cut_into_commits_so_that_a_later_tip_gets_in() {
    let folder = TempDir::new().unwrap();
    let (room, _) = open(&folder).await;
    let slow = |engine: &mut Engine| {
        std::thread::sleep(Duration::from_millis(2));
        engine.state().world.show.tips
    };
    let mut reads: Vec<_> = (0..100).map(|_| Box::pin(room.read(slow))).collect();
    reads.iter_mut().for_each(|read| assert!(futures_util::FutureExt::now_or_never(read).is_none()));
    assert_eq!(reads.remove(0).await.unwrap(), 0);
    room.submit(Submission::of(vec![tip(1, 1)])).await.unwrap();
    assert_eq!(reads.pop().unwrap().await.unwrap(), 1);
}

#[tokio::test]
async fn a_flood_of_tips_does_not_starve_chat_and_a_stop_commits_both() {
    let folder = TempDir::new().unwrap();
    let (room, _) = open(&folder).await;
    let mut backlog = backlog::Backlog::default();
    let work = |events| Work::Events(Queued::new(Submission::of(events)).0);
    backlog.add(work(vec![command(0)]));
    backlog.add(work((1..=1000).map(|id| tip(id, 1)).collect()));
    assert_eq!([(); 6].map(|()| backlog.plan()[0]), [1, 1, 1, 1, 0, 1]);

    let chat = room.enqueue(Submission::of((0..2000).map(command).collect())).await;
    let tips = room.enqueue(Submission::of((2000..4000).map(|id| tip(id, 1)).collect())).await;
    room.stop().await;
    assert_eq!((seqs(chat).await.len(), seqs(tips).await.len()), (2000, 2000));
}

/// Starts a room with too many players to rank in a few commits, of whom the last leads.
async fn crowded(folder: &TempDir) -> Room {
    let (room, _) = open(folder).await;
    submit_until_stored(&room, (0..20_000).map(|id| tip(id, id)).collect()).await;
    room.act("test".into(), |turn| ledger::award(turn, PlayerId(20_000), "bonus", 1_000_000, "")).await.unwrap();
    room
}

fn ask_for_a_new_board(replies: ReplyRoute) -> Event {
    let kind = EventKind::Chat("!leaderboard bonus year".into());
    Event { kind, origin: Origin::new("", replies), ..tip(99_999, 1) }
}

#[tokio::test]
async fn tips_pass_a_command_that_waits_for_a_board_unless_they_are_in_its_lane() {
    let folder = TempDir::new().unwrap();
    let room = crowded(&folder).await;
    let lane = Some(Lane::default());
    let in_lane = |events| room.enqueue(Submission { lane: lane.clone(), ..Submission::of(events) });
    let asked = in_lane(vec![ask_for_a_new_board(ReplyRoute::Caller)]).await;
    let behind = in_lane((1..QUEUE as usize).map(|id| tip(30_000 + id, 1)).collect()).await;
    let apart = room.enqueue(Submission::of(vec![tip(40_000, 1), tip(40_001, 1)])).await;

    let answers = [apart.answers().await, asked.answers().await, behind.answers().await].map(Result::unwrap);
    assert!(answers.is_sorted_by_key(|answers| answers[0].outcome.seq));
    assert!(answers[1][0].outcome.replies[0].text(rampart_core::words::english()).contains("#1 viewer19999"));
    let top = room.read_boards(|engine| engine.report_board("bonus", "week", 1)).await.unwrap().unwrap();
    assert_eq!(top.entries[0].name, "viewer19999");
}

#[tokio::test]
async fn tips_pass_a_command_from_their_own_chat_which_is_answered_once_afterwards() {
    let folder = TempDir::new().unwrap();
    let room = crowded(&folder).await;
    let mut commits = room.commits();
    let ask = ask_for_a_new_board(ReplyRoute::Chat);
    assert_eq!(submit_until_stored(&room, vec![ask.clone(), ask, tip(30_000, 1)]).await[2], Status::Applied);
    let mut next = async || {
        Vec::from_iter(
            commits.recv().await.unwrap().iter().map(|it| it.outcome.replies[0].text(rampart_core::words::english())),
        )
    };
    assert!(matches!(&next().await[..], [tip] if !tip.contains("leaderboard")));
    assert!(matches!(&next().await[..], [board] if board.contains("#1 viewer19999")));
}

fn reset(id: usize, replies: ReplyRoute) -> Event {
    let mut event = tip(id, 1);
    event.user.role = Some(Role::Admin);
    Event { kind: EventKind::Chat("!games reset-scores confirm:yes".into()), origin: Origin::new("", replies), ..event }
}

async fn answer_to(event: &Event, commits: &mut broadcast::Receiver<Arc<[Arc<Played>]>>) -> Arc<Played> {
    loop {
        let commit = commits.recv().await.unwrap();
        if let Some(played) = commit.iter().find(|it| it.event.as_ref().is_some_and(|it| it.id == event.id)) {
            return played.clone();
        }
    }
}

#[tokio::test]
async fn tips_pass_a_reset_from_their_own_chat_while_its_backup_is_taken() {
    let folder = TempDir::new().unwrap();
    let (room, _) = open(&folder).await;
    let (mut commits, reset) = (room.commits(), reset(1, ReplyRoute::Chat));
    let answers = room.submit(Submission::of(vec![reset.clone(), tip(2, 2)])).await.unwrap();
    let done = answer_to(&reset, &mut commits).await;
    assert_eq!([answers[1].outcome.status, done.outcome.status], [Status::Applied; 2]);
    assert!(answers[1].outcome.seq < done.outcome.seq);
}

#[tokio::test]
async fn a_reset_whose_backup_fails_is_refused_in_chat_and_left_to_an_api_sender_to_repeat() {
    let folder = TempDir::new().unwrap();
    let (room, _) = open(&folder).await;
    let backups = folder.path().join("backups");
    let _ = std::fs::remove_dir_all(&backups);
    std::fs::write(backups, "not a folder").unwrap();

    for (id, replies) in [(1, ReplyRoute::Chat), (2, ReplyRoute::Buttons)] {
        let (mut commits, reset) = (room.commits(), reset(id, replies));
        room.submit(Submission::of(vec![reset.clone()])).await.unwrap();
        let answer = answer_to(&reset, &mut commits).await;
        assert_eq!(answer.outcome.status, Status::Refused);
        assert!(answer.outcome.replies[0].text(rampart_core::words::english()).contains("it did nothing"));
    }
    assert!(room.submit(Submission::of(vec![reset(3, ReplyRoute::Caller)])).await.is_err());
}

#[tokio::test]
async fn a_players_history_is_read_without_an_index() {
    let folder = TempDir::new().unwrap();
    let (room, database) = open(&folder).await;
    submit_until_stored(&room, (0..300).map(|id| tip(id, id % 100)).collect()).await;
    let find = |engine: &mut Engine| {
        let players = &engine.state().players;
        players.by_account("shop", "7").map(|(player, _)| History::of(player, players[player].last_seq))
    };
    let mut history = room.read(find).await.unwrap().unwrap();
    let mut ids = Vec::new();
    while let Some((_, entry)) = history.next(&database).await.unwrap() {
        ids.push(entry.event.unwrap().1);
    }
    assert_eq!(ids, ["207", "107", "7"]);
}

#[tokio::test]
async fn a_timer_that_panics_stops_its_own_game_and_no_other() {
    let folder = TempDir::new().unwrap();
    let (room, _) = open(&folder).await;
    // The line for tiny payments names a player who does not exist.
    let corrupt = |turn: &mut Turn| {
        turn.record(barrier_fact(json!({"tiny": {
            "until": turn.now.show.plus_ms(50), "players": [999], "has_others": false,
            "payments": 1, "tokens": 1, "damage": 0, "places": [],
        }})));
    };
    room.act("test".into(), corrupt).await.unwrap();
    room.fault().wait_for(Option::is_some).await.unwrap();

    let play = Event { kind: EventKind::Chat("!doom everyone".into()), ..tip(2, 1) };
    assert_eq!(submit_until_stored(&room, vec![tip(1, 1), play]).await, [Status::Applied; 2]);
    assert_eq!(room.stats().reloads.load(Ordering::Relaxed), 1);
}

#[tokio::test]
async fn a_look_or_a_profile_that_panics_reloads_nothing() {
    let folder = TempDir::new().unwrap();
    let (room, _) = open(&folder).await;
    submit_until_stored(&room, vec![tip(1, 1)]).await;
    assert!(room.read(|engine| engine.state().players[PlayerId(999)].last_seq).await.is_err());

    // Every game's cards fail for a player who does not exist.
    assert_eq!(room.read(|engine| engine.records(PlayerId(999)).len()).await.unwrap(), 0);
    let report = room.read(|engine| engine.report_player(PlayerId(1), 0)).await.unwrap();
    assert!(report.unreported.contains(&"barrier") && report.tipped == 25.into());
    assert!(room.read(|engine| engine.stalled().contains(&"barrier")).await.unwrap());
    assert_eq!(submit_until_stored(&room, vec![tip(2, 1)]).await, [Status::Applied]);
    assert_eq!(room.stats().reloads.load(Ordering::Relaxed), 0);
}
