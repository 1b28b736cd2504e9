//! What a connection says of the replies, by its choice.

use rampart_core::event::{EventKind, Origin, ReplyRoute};
use rampart_core::testing::Table;
use rampart_core::voice::{Says, Voice};
use rampart_core::words::english;

struct Chat {
    table: Table,
    voice: Voice,
}

impl Chat {
    fn new(says: Says) -> Chat {
        let mut table = Table::with(serde_json::json!({"quests": {"enabled": false}}));
        table.origin = Origin { every_step: says == Says::Everything, ..Origin::new("home", ReplyRoute::Chat) };
        table.join("Bo");
        Chat { table, voice: Voice::new("home", says) }
    }

    /// What the bot says to lines such as `Ada !points`.
    fn hears(&mut self, script: &str) -> Vec<String> {
        let mut said = Vec::new();
        for (who, typed) in script.split(',').filter_map(|line| line.split_once(' ')) {
            let event = self.table.event(who, EventKind::Chat(typed.into()));
            let (outcome, now) = (self.table.send(&event), self.table.engine.now().utc);
            let heard = outcome.replies.iter().filter(|reply| !self.voice.places(Some(&event), reply, now).is_empty());
            said.extend(heard.map(|reply| reply.text(english())));
        }
        said
    }
}

const DUEL: &str = "Ada !challenge bo,Bo !accept,Ada !equip dagger plate,Bo !equip dagger plate,Ada !ready,Bo !ready,\
                    Ada !attack,Bo !attack,Bo !surrender";

#[test]
fn a_stream_chat_hears_a_duels_challenge_and_its_result_and_irc_all_of_it() {
    let said = Chat::new(Says::Highlights).hears(DUEL);
    assert!(said.len() == 2 && said[0].contains("challenges Bo") && said[1].contains("Ada defeats Bo!"), "{said:?}");
    assert_eq!([Says::Everything, Says::Nothing].map(|says| Chat::new(says).hears(DUEL).len()), [9, 0]);
}

#[test]
fn a_stream_chat_hears_every_step_while_the_overlay_is_blank() {
    let mut chat = Chat::new(Says::Highlights);
    chat.table.act(|turn| rampart_core::show::set_blank(turn, true));
    assert_eq!(chat.hears(DUEL).len(), 9);
}

#[test]
fn a_duel_that_is_not_featured_is_told_what_to_type() {
    let mut chat = Chat::new(Says::Highlights);
    let said = chat.hears("Cy !points,Di !challenge cy,Cy !accept,Ada !challenge bo,Bo !accept");
    assert!(said.len() == 4 && said[3].starts_with("Bo accepts Ada's challenge! Type !equip"), "{said:?}");
}

#[test]
fn a_stream_chat_hears_of_a_run_only_when_it_must_wait() {
    let mut chat = Chat::new(Says::Highlights);
    assert_eq!(chat.hears("Ada !mine,Ada !leave,Bo !fish,Cy !forage,Di !mine"), [""; 0]);
    assert!(chat.hears("Ed !mine")[0].starts_with("Ed is number 1 in the queue"));
    chat.hears("Di !leave");
    chat.table.wait_seconds(6);
    let now = chat.table.engine.now().utc;
    let replies = chat.table.fired.iter().flat_map(|outcome| &outcome.replies);
    let said: Vec<_> = replies.filter(|reply| !chat.voice.places(None, reply, now).is_empty()).collect();
    assert!(said.len() == 1 && said[0].text(english()).starts_with("Ed, it is your turn at Old Quarry!"), "{said:?}");
}

#[test]
fn a_busy_chat_keeps_its_answers_and_leaves_social_plays_to_the_feed() {
    let mut chat = Chat::new(Says::Highlights);
    let plays: Vec<_> = (0..30).map(|number| format!("Viewer{number} !doom bo")).collect();
    assert_eq!(chat.hears(&plays.join(",")).len(), 20);
    let said = chat.hears("Ada !points,Cy !attack,Mod !games ban");
    assert!(said.len() == 2 && said[0].contains("Ada") && said[1].starts_with("Mod: "), "{said:?}");
    chat.table.wait_seconds(60);
    assert_eq!(chat.hears("Ada !doom bo").len(), 1);
}
