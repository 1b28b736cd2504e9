//! What a viewer's page may do, and whose it is.

use rampart_core::bag::Goods;
use rampart_core::commands;
use rampart_core::event::{Event, EventKind, User};
use rampart_core::outcome::{Audience, Status};
use rampart_core::page::{Onlooker, Tab};
use rampart_core::session::SessionKey;
use rampart_core::testing::Table;
use rampart_core::words::{Tag, english};
use rampart_core::{bag, erase, link};
use rampart_gathering::Gathering;
use rampart_shared::Role;
use rampart_shared::page::{Action, Card};
use serde_json::json;

const KEY: SessionKey = SessionKey([7, 7]);

fn with_code() -> Table {
    let mut table = Table::new();
    let now = table.engine.now().utc;
    assert!(table.engine.entrance.offer("K7QM2X".into(), KEY, now));
    table
}

fn cards(table: &mut Table, session: SessionKey, tab: Tab, id: &str) -> Vec<Card<String>> {
    table.page(session, tab).into_iter().find(|section| section.id == id).expect(id).cards
}

/// What every button of these cards does, with those in a menu in its place.
fn actions(cards: Vec<Card<String>>) -> Vec<Action<String>> {
    let within = cards.into_iter().flat_map(|card| card.buttons).flat_map(|button| match button.action {
        Action::Menu(cards) => actions(cards),
        action => vec![action],
    });
    within.collect()
}

/// The commands that the buttons on a tab send.
fn buttons(table: &mut Table, session: SessionKey, tab: Tab) -> Vec<String> {
    let all = table.page(session, tab).into_iter().flat_map(|section| actions(section.cards));
    let commands = all.filter_map(|action| match action {
        Action::Press(command) | Action::Person(command) => Some(String::from(command)),
        Action::Type(_) | Action::Menu(_) | Action::Close => None,
    });
    commands.collect()
}

#[test]
fn a_code_works_for_two_minutes() {
    for (seconds, status) in [(119, Status::Applied), (120, Status::Refused)] {
        let mut table = with_code();
        table.wait_seconds(seconds);
        table.chat("Mira", "!play K7QM2X").expect(status);
        assert_eq!(table.players.by_session(KEY).is_some(), status == Status::Applied);
    }
}

#[test]
fn a_code_counts_only_from_a_verified_accounts_own_chat_line() {
    let mut table = with_code();
    table.join("Mira");
    let typed = table.event("kofi:Mira", EventKind::Chat("!play K7QM2X".into()));
    table.send(&Event { user: User { unverified: true, ..typed.user.clone() }, ..typed }).expect(Status::Refused);
    let page = table.sign_in("Pip");
    table.press(page, "play K7QM2X").expect(Status::Refused);
    assert_eq!(table.players.by_session(KEY), None);
}

#[test]
fn other_games_uses_of_play_are_met_with_silence_however_many() {
    let mut table = Table::new();
    for line in ["!play", "!play 2", "!play marbles", "!play please"].repeat(20) {
        assert_eq!(table.chat("Mira", line).expect(Status::Ignored), "");
    }
}

#[test]
fn an_admins_page_has_no_role_and_can_give_nothing_away() {
    let mut table = Table::new();
    table.join("Pip");
    let page = table.sign_in("Admin");
    let stored = table.world.seq;
    for command in ["points add pip 5", "games pause", "trade offer pip 1 coins", "trade accept", "link", "unlink"] {
        table.press(page, command).expect(Status::Refused);
    }
    assert_eq!(table.world.seq, stored);
    assert_eq!(table.press(page, "link").text(), "That is done in chat: type !link [code]");
    let is_risky = |name: &str| ["trade", "redeem", "load", "link", "unlink"].contains(&name);
    for entry in commands::all().filter(|entry| entry.command.is_on_page) {
        assert!(entry.command.role == Role::Viewer && !is_risky(entry.command.first_word()), "{}", entry.command.name);
    }
}

#[test]
fn a_session_outlasts_a_restart_and_ends_with_a_merge_an_unlink_or_an_erasure() {
    let mut table = Table::new();
    let (mira, pip) = (table.sign_in("Mira"), table.sign_in("Pip"));
    table.restart();
    table.press(mira, "me").expect(Status::Applied);
    let (source, _) = table.players.by_session(pip).unwrap();
    table.act(|turn| erase::erase(turn, source)).unwrap();
    table.press(pip, "me").expect(Status::Invalid);

    let on_discord = table.sign_in("discord:Pebble");
    let joint = super::link::link(&mut table, "Pebble", "Mira");
    assert_eq!([mira, on_discord].map(|page| table.players.by_session(page)), [None, None]);

    let linked = table.sign_in("Mira");
    assert!(table.act(|turn| link::undo_latest(turn, joint)));
    assert_eq!(table.players.by_session(linked), None);
}

#[test]
fn every_button_runs_a_command_that_a_page_may_even_when_the_streamer_has_renamed_it() {
    let mut table = Table::new();
    let page = table.sign_in("Mira");
    let commands = json!({"aim": {"enabled": false}, "gather": {"names": ["schrauben"]}, "play": {"names": ["handy"]}});
    table.set(json!({"language": "de", "chat": {"prefix": "g"}, "commands": commands})).unwrap();
    let all: Vec<_> = Tab::ALL.into_iter().flat_map(|tab| buttons(&mut table, page, tab)).collect();
    assert!(all.iter().any(|it| it.starts_with("gather ")) && !all.iter().any(|it| it.starts_with("aim")), "{all:?}");
    for command in all.iter().filter(|command| *command != "play off") {
        let outcome = table.press(page, command);
        assert!(outcome.status != Status::Ignored && !outcome.text().contains("done in chat"), "{command}");
    }
    assert!(buttons(&mut table, page, Tab::Play).contains(&"leave".into()));
    table.press(page, "play off").expect(Status::Applied);
}

#[test]
fn a_page_is_in_the_phones_language_down_to_a_hidden_name() {
    let mut table = Table::new();
    let (mira, _) = (table.join("Mira"), table.join("Pip"));
    table.ok("Admin", "!games hide pip");
    table.ok("Pip", "!challenge mira");
    let spanish = table.world.settings.language_for(Tag::preferred("es").unwrap());
    for tab in [Tab::Play, Tab::Hero, Tab::Bag] {
        let sections = table.engine.own_page(Onlooker { language: &spanish, unshared: &[] }, tab, mira).sections;
        for heading in sections.iter().flat_map(|it| [&it.title, &it.note]).filter(|it| !it.is_empty()) {
            assert_ne!(heading.to_text(&spanish), heading.to_text(english()));
        }
        let challenge = &sections.iter().find(|section| section.id == "challenges").unwrap().cards[0];
        assert!(challenge.title.to_text(&spanish).contains("Alguien"));
    }
}

#[test]
fn runs_on_the_page_need_no_queue_and_take_no_card_from_chat() {
    let mut table = Table::new();
    for number in 0..10 {
        let page = table.sign_in(&format!("Phone{number}"));
        table.press(page, "gather mining").expect(Status::Applied);
        assert!(buttons(&mut table, page, Tab::Play).contains(&"pick A1".into()));
    }
    let on_cards = |table: &mut Table| {
        let cards = table.view().games["runs"]["cards"].as_array().unwrap().clone();
        Vec::from_iter(cards.iter().map(|card| card["player"].as_str().unwrap().to_owned()))
    };
    assert_eq!(on_cards(&mut table), ["Phone0"]);
    ["Mira", "Pip", "Fern"].into_iter().for_each(|name| drop(table.ok(name, "!gather mining")));
    assert_eq!(on_cards(&mut table), ["Mira", "Pip", "Fern"]);
}

#[test]
fn a_run_on_the_page_is_no_third_card_in_the_compact_layout() {
    let mut table = Table::with(json!({"overlay": {"layout": "compact"}}));
    let page = table.sign_in("Phone");
    table.press(page, "gather mining").expect(Status::Applied);
    for name in ["Mira", "Pip"] {
        table.ok(name, "!gather mining");
    }
    assert_eq!(table.view().games["runs"]["cards"].as_array().unwrap().len(), 2);
}

#[test]
fn a_challenge_from_a_page_is_announced_to_the_chats_unless_its_target_is_at_a_page_too() {
    let mut table = Table::new();
    let (mira, pip) = (table.sign_in("Mira"), table.sign_in("Pip"));
    table.join("Fern");
    assert_eq!(table.press(mira, "challenge fern").replies[0].audience, Audience::Announcement);
    assert_eq!(table.press(pip, "challenge mira").replies[0].audience, Audience::Public);
    table.press(pip, "duel withdraw").expect(Status::Applied);
    table.wait_seconds(120);
    assert_eq!(table.press(pip, "challenge mira").replies[0].audience, Audience::Announcement);
}

#[test]
fn a_page_cannot_empty_a_wallet_through_the_shop() {
    let mut table = Table::new();
    let (page, mira) = (table.sign_in("Mira"), table.join("Mira"));
    table.act(|turn| bag::pay::<Gathering>(turn, mira, 100_000, "test"));
    table.press(page, "buy Bronze Pick 2").expect(Status::Refused);
    table.press(page, "buy Bronze Pick").expect(Status::Applied);
    for command in ["buy", "sell"] {
        let refusal = table.press(page, &format!("{command} Bronze Pick")).expect(Status::Refused);
        assert_eq!(refusal, format!("That is done in chat: type !{command} Bronze Pick"));
    }
}

#[test]
fn a_pages_questions_are_not_stored_and_its_free_changes_are_limited() {
    let mut table = Table::new();
    let page = table.sign_in("Mira");
    assert!((0..100).all(|_| table.press(page, "me").entry.is_none()));
    assert_eq!((0..100).filter(|_| table.press(page, "aim 1").entry.is_some()).count(), 40);
    table.press(page, "play off").expect(Status::Applied);
}

#[test]
fn the_streamers_own_pictures_stand_for_goals_classes_and_gear() {
    let [goal, emblem, fighter, weapon] = ["a", "b", "c", "d"].map(|digit| digit.repeat(20) + ".png");
    let mut table = Table::with(json!({
        "barrier": {
            "goals": [{"name": "Old van", "trigger": 25, "health": 40, "pictures": {"intact": goal}}],
            "classes": [{"name": "mechanic", "picture": emblem}],
        },
        "duel": {
            "classes": [{"name": "Welder", "own_picture": fighter}],
            "weapons": [{"name": "Spanner", "own_picture": weapon}],
        },
    }));
    let page = table.sign_in("Mira");
    assert_eq!(cards(&mut table, page, Tab::Play, "goals")[0].art, goal);
    assert_eq!(cards(&mut table, page, Tab::Hero, "classes")[0].art, emblem);
    assert_eq!(cards(&mut table, page, Tab::Hero, "hero")[0].art, fighter);

    table.ok("Pip", "!challenge mira");
    assert_eq!(cards(&mut table, page, Tab::Play, "challenges")[0].art, fighter);
    table.press(page, "duel accept").expect(Status::Applied);
    assert_eq!(cards(&mut table, page, Tab::Play, "duel-versus")[1].art, fighter);
    let Action::Menu(weapons) = cards(&mut table, page, Tab::Play, "duel-gear").remove(0).buttons.remove(0).action
    else {
        panic!("the weapon opens no list");
    };
    assert_eq!(weapons[0].art, weapon);
}

#[test]
fn a_reward_and_the_catapult_show_the_line_to_type_as_the_room_has_it() {
    let mut table = Table::with(json!({
        "rewards": {"items": [{"name": "Pick the next song", "coins": 300}]},
        "commands": {"redeem": {"names": ["wish"]}, "load": {"names": ["heave"]}},
    }));
    let (page, mira) = (table.sign_in("Mira"), table.join("Mira"));
    table.act(|turn| bag::pay::<Gathering>(turn, mira, 300, "test"));
    table.act(|turn| bag::give::<Gathering>(turn, mira, Goods::Item("coal".into(), 2), "found"));
    let load = format!("!heave {} 2", bag::item(&table, "coal").unwrap().name);
    let lines = [(Tab::Rewards, "rewards", "!wish Pick the next song"), (Tab::Bag, "catapult", load.as_str())];
    for (tab, section, line) in lines {
        assert_eq!(actions(cards(&mut table, page, tab, section)), [Action::Type(line.into())]);
        table.ok("Mira", line);
    }
    assert_eq!(cards(&mut table, page, Tab::Rewards, "orders")[0].title, "Pick the next song");
    let drawn = table.engine.own_page(Onlooker { language: english(), unshared: &[] }, Tab::Bag, mira);
    assert_eq!(drawn.standing.redraw_at, Some(drawn.standing.utc.plus_ms(15_000)));
}

#[test]
fn a_page_has_the_title_and_the_quests_and_joins_a_raffle_and_a_siege() {
    let titles = json!({"list": [{"name": "Apprentice", "points": 0}]});
    let mut table = Table::with(json!({"chat": {"regular_days": 1}, "titles": titles}));
    let (page, mira) = (table.sign_in("Mira"), table.join("Mira"));
    assert_eq!(cards(&mut table, page, Tab::Hero, "hero")[0].badge, "Apprentice");
    assert_eq!(cards(&mut table, page, Tab::Hero, "quests").len(), 3);

    table.ok("Mod", "!raffle open A signed poster");
    table.act(rampart_siege::start).unwrap();
    table.wait_seconds(15);
    for (tab, section) in [(Tab::Rewards, "raffle"), (Tab::Boards, "siege-pinned")] {
        let card = cards(&mut table, page, tab, section).remove(0);
        let is_marked = |table: &mut Table| {
            let drawn = table.engine.own_page(Onlooker { language: english(), unshared: &[] }, tab, mira);
            drawn.standing.marks.contains(&card.id)
        };
        let Action::Press(command) = &card.buttons[0].action else { panic!("{section} has nothing to press") };
        assert!(!is_marked(&mut table), "{section}");
        table.press(page, command).expect(Status::Applied);
        assert!(is_marked(&mut table), "{section}");
    }
}
