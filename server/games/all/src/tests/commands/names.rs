//! Names with blocked words.

use rampart_core::event::EventKind;
use rampart_core::testing::Table;
use serde_json::json;

#[test]
fn a_moderator_allows_a_name_until_it_changes() {
    let mut table = Table::with(json!({"chat": {"blocked_words": ["turnip"]}}));
    assert!(table.ok("TurnipFan", "!class knight").starts_with("Someone now plays"));
    assert_eq!(
        table.ok("Mod", "!games unhide turnipfan"),
        "Done: TurnipFan is shown in spite of a blocked word, until they change their name."
    );
    table.restart();
    assert!(table.ok("TurnipFan", "!class").starts_with("TurnipFan plays"));

    let mut renamed = table.event("TurnipFan", EventKind::Chat("!class".into()));
    renamed.user.name = "TurnipHater".into();
    assert!(table.send(&renamed).text().starts_with("Someone plays"));
}

#[test]
fn a_banned_name_is_not_said_to_be_shown() {
    let mut table = Table::new();
    table.join("Bo");
    table.ok("Mod", "!games ban bo");
    assert_eq!(
        table.refused("Mod", "!games unhide bo"),
        "Mod: That player is banned, which keeps their name hidden. Use !games unban first."
    );
}

#[test]
fn a_room_that_stored_its_words_before_the_standard_list_gains_it() {
    let chat: rampart_core::settings::ChatSettings =
        serde_json::from_value(json!({"blocked_words": ["whore"]})).unwrap();
    assert_eq!(["SiegHeil88", "Who_Reads"].map(|name| chat.blocks(name)), [true, false]);
}
