mod names;
mod typing;
mod voice;
mod wording;

use serde_json::json;

use rampart_core::event::{Channel, EventKind, Given, ReplyRoute};
use rampart_core::outcome::Status;
use rampart_core::players::Found;
use rampart_core::testing::Table;
use rampart_core::words::english;

#[test]
fn a_command_reads_the_same_however_it_is_typed() {
    for typed in [
        "!CLASS  Ranger",
        "/class ranger",
        "  !class\tranger \u{E0000}",
        "!class ranger \u{034F}",
        "\u{200B}!class ranger\u{2800}",
        "@Tobbin !class ranger",
        "! class ranger!",
        "！ｃｌａｓｓ ranger",
        "!class class:ranger",
        "!class ranger please",
    ] {
        assert_eq!(Table::new().ok("Mira", typed), "Mira now plays ranger. Tip to attack a barrier!", "{typed:?}");
    }
}

#[test]
fn an_invisible_mark_is_not_an_argument() {
    assert!(Table::new().ok("Mira", "!class \u{E0000}").starts_with("Choose a class"));
}

#[test]
fn other_chat_is_ignored_in_silence_and_not_stored() {
    let mut table = Table::new();
    table.join("Mira");
    for typed in ["hello", "!lurk", "!", "", "class ranger", "@class ranger", "!!class", "/"] {
        let outcome = table.chat("Mira", typed);
        assert_eq!(
            (outcome.status, outcome.text(), outcome.entry),
            (Status::Ignored, String::new(), None),
            "{typed:?}"
        );
    }
}

#[test]
fn an_unknown_argument_is_never_echoed() {
    let outcome = Table::new().chat("Mira", "!class rudeword");
    assert_eq!(outcome.expect(Status::Refused), "Mira: There is no such class. Choose from knight, ranger, wizard.");
    assert!(outcome.replies[0].is_private());
}

#[test]
fn a_refusal_reaches_the_overlay_only_where_the_platform_cannot_carry_it() {
    let mut table = Table::new();
    assert!(table.chat("Mira", "!class x").on_air().contains("no such class"));
    table.origin.replies = ReplyRoute::Caller;
    assert_eq!(table.chat("Mira", "!class x").on_air(), "");
}

#[test]
fn nothing_from_a_private_channel_goes_on_air() {
    let mut table = Table::new();
    table.origin.on_air = false;
    assert_eq!(table.chat("Mira", "!class ranger").on_air(), "");
}

#[test]
fn the_prefix_is_a_setting() {
    let mut table = Table::with(json!({"chat": {"prefix": "?"}}));
    assert_eq!(table.chat("Mira", "!class").status, Status::Ignored);
    assert!(table.ok("Mira", "?class").contains("?class knight"));
}

#[test]
fn a_platform_can_give_options_ready_parsed() {
    let mut table = Table::new();
    let options = vec![("class".into(), Given::Text("Wizard".into()))];
    let event = table.event("discord:Ada", EventKind::Command { name: "class".into(), options });
    assert!(table.send(&event).expect(Status::Applied).contains("now plays wizard"));
}

#[test]
fn each_commands_role_is_a_setting_and_the_senders_role_caps_it() {
    let mut table = Table::with(json!({"commands": {"barriers": {"role": "manager"}}}));
    assert_eq!(table.refused("Mod", "!barriers"), "Mod: !barriers needs the manager role.");
    table.ok("Manager", "!barriers");
    table.origin.role_cap = rampart_shared::Role::Moderator;
    table.refused("Manager", "!barriers");
}

#[test]
fn a_command_that_is_off_is_silent_and_leaves_the_list() {
    let mut table = Table::new();
    assert!(table.ok("Mira", "!commands").contains("!barriers"));
    table.set(json!({"commands": {"barriers": {"enabled": false}}})).unwrap();
    assert_eq!(table.chat("Mira", "!barriers").expect(Status::Ignored), "");
    assert!(!table.ok("Mira", "!commands").contains("!barriers"));
    assert!(table.ok("Mira", "!help !CLASS").starts_with("!class [class] Lists"));
}

#[test]
fn half_of_a_command_can_be_off_and_nobody_is_told_that_the_rest_is() {
    let mut table = Table::with(json!({"commands": {"foodfight throw": {"enabled": false}}}));
    table.join("Bo");
    assert_eq!(table.chat("Mira", "!foodfight throw bo").expect(Status::Ignored), "");
    assert_eq!(table.refused("Mira", "!foodfight"), "Mira: Type !foodfight feed.");
    table.ok("Mira", "!foodfight feed bo");
    table.set(json!({"commands": {"foodfight feed": {"enabled": false}}})).unwrap();
    assert_eq!(table.chat("Mira", "!foodfight").expect(Status::Ignored), "");
}

#[test]
fn help_is_one_short_line_that_names_only_what_is_on() {
    let mut table = Table::new();
    assert_eq!(
        table.ok("Mira", "!help"),
        "Play with !class, !potion, !challenge or !gather. !help NAME explains a command. See also !commands."
    );
    table.set(json!({"duel": {"enabled": false}, "commands": {"commands": {"enabled": false}}})).unwrap();
    assert_eq!(table.ok("Mira", "!help"), "Play with !class, !potion or !gather. !help NAME explains a command.");
}

#[test]
fn an_activitys_name_or_verb_starts_a_run_while_gathering_is_on() {
    for (typed, doing) in [("!fish", "fishing"), ("!MINE!", "mining"), ("!foraging please", "foraging")] {
        assert!(Table::new().ok("Mira", typed).starts_with(&format!("Mira is {doing} at")), "{typed}");
    }
    let mut table = Table::new();
    assert!(table.ok("Mira", "!help fish").starts_with("!gather [activity]"));
    table.set(json!({"gathering": {"enabled": false}})).unwrap();
    assert_eq!(table.chat("Mira", "!fish").expect(Status::Ignored), "");
}

#[test]
fn the_general_limit_is_told_once_and_lifts_after_a_minute() {
    let mut table = Table::with(json!({"chat": {"commands_per_minute": 2}}));
    table.ok("Mira", "!class");
    table.wait_seconds(10);
    table.ok("Mira", "!barriers");
    let first = table.chat("Mira", "!class");
    assert_eq!(first.expect(Status::Refused), "Mira: Slow down a little. Try again in 50 s.");
    let second = table.chat("Mira", "!class");
    assert_eq!((first.replies[0].repeated, second.replies[0].repeated, second.on_air()), (false, true, String::new()));
    table.ok("Ada", "!class");
    table.wait_seconds(50);
    table.ok("Mira", "!class");
}

#[test]
fn a_general_command_works_in_any_channel() {
    let mut table = Table::with(json!({"channels": {"mode": "only", "listed": ["#games"]}}));
    table.origin.channel = Some(Box::new(Channel { name: "lobby".into(), ..Channel::default() }));
    assert!(table.ok("Mira", "!barriers").contains("Karaoke song"));
}

#[test]
fn a_typed_name_prefers_logins_and_the_speakers_platform() {
    let mut table = Table::new();
    let (twitch, irc) = (table.join("twitch:Tobbin"), table.join("irc:Tobbin"));
    let mut event = table.event("twitch:sakura", EventKind::Chat("hi".into()));
    event.user.name = "さくら".into();
    table.send(&event);

    for typed in ["tobbin", "ToBBin", "@Tobbin", "@Tobbin,"] {
        assert_eq!(table.players.find(typed, "twitch"), Found::One(twitch));
    }
    assert_eq!(table.players.find("tobbin", "kick"), Found::Several(vec!["twitch".into(), "irc".into()]));
    let mut impostor = table.event("twitch:impostor", EventKind::Chat("hi".into()));
    impostor.user.name = "irc:Tobbin".into();
    table.send(&impostor);
    assert_eq!(table.players.find("irc:Tobbin", "twitch"), Found::One(irc));
    assert_eq!(table.players.find("@さくら", "irc"), table.players.find("sakura", "twitch"));
    assert_eq!(table.players.find("anonymous", "twitch"), Found::Nobody);
}

#[test]
fn a_rename_keeps_everything_and_the_names_next_owner_inherits_nothing() {
    let mut table = Table::new();
    table.ok("Mira", "!class wizard");
    let mira = table.join("Mira");
    let mut newcomer = table.event("Mira", EventKind::Chat("!class".into()));
    newcomer.user.id = "999".into();
    assert!(table.send(&newcomer).text().starts_with("Choose a class"));
    assert_ne!(table.players.find("mira", "twitch"), Found::One(mira));
    assert!(matches!(table.players.find("mira", "twitch"), Found::One(_)));

    let mut renamed = table.event("Mirabel", EventKind::Chat("!class".into()));
    renamed.user.id = "mira".into();
    assert!(table.send(&renamed).text().starts_with("Mirabel plays wizard"));
}

#[test]
fn a_blocked_name_is_not_shown_even_in_disguise() {
    let mut table = Table::with(json!({"chat": {"blocked_words": ["Bad Word"]}}));
    assert!(table.ok("xX_B4D_w0rd_Xx", "!class knight").starts_with("Someone now plays"));
}

#[test]
fn every_command_is_fit_for_every_platform() {
    for entry in rampart_core::commands::all() {
        let command = entry.command;
        assert!(
            // Only a siege's moves share their words, with a duel's.
            command.names().all(|name| {
                let found = rampart_core::commands::named(name).unwrap().command.name;
                found == command.name || command.name.strip_prefix("siege ") == Some(found)
            }),
            "{}",
            command.name
        );
        let mut help = command.options.iter().map(|option| command.help_for(option)).chain([command.help()]);
        assert!(help.all(|help| help.to_text(english()).len() <= 100), "{}", command.name);
        assert!(command.options.is_sorted_by_key(|option| !option.required), "{}", command.name);
    }
}

#[test]
fn a_play_can_be_typed_as_a_sentence() {
    for typed in ["throw @Bo pizza lol", "throw pizza @Bo", "throw a pizza at bo", "throw at Bo with pizza 💀"] {
        let mut table = Table::new();
        table.join("Bo");
        let reply = table.ok("Mira", &format!("!foodfight {typed}"));
        assert!(reply.starts_with('🍕') && reply.contains("Bo "), "{typed}: {reply}");
    }
}

#[test]
fn a_name_of_several_words_is_that_player_and_a_number_after_a_name_is_not() {
    let mut table = Table::new();
    let [mira, vale, numbered] = ["Mira", "Mira Vale", "mira100"].map(|who| table.join(who));
    table.ok("Mod", "!games ban Mira Vale");
    assert_eq!([mira, vale].map(|player| table.players[player].flags.banned), [false, true]);
    table.ok("Manager", "!points add mira 100 for luck");
    assert_eq!([mira, numbered].map(|player| table.engine.report_player(player, 0).scores["all"]), [100, 0]);
}

#[test]
fn a_no_after_a_flags_name_is_a_no() {
    assert!(Table::new().refused("Manager", "!games reset-scores doom confirm no").contains("confirm:yes"));
}

#[test]
fn words_go_to_the_option_that_takes_most_of_them() {
    let mut table = Table::new();
    table.ok("Mira", "!doom chat");
    assert_eq!(table.ok("Mira", "!leaderboard all time doom"), table.ok("Mira", "!leaderboard game:doom"));
}

#[test]
fn a_public_chat_hears_a_refusal_once_and_only_a_few_a_minute() {
    let mut table = Table::new();
    let mut heard =
        |typed: &[&str]| typed.iter().filter(|typed| !table.chat("Mira", typed).replies[0].repeated).count();
    assert_eq!(heard(&["!attack"; 5]), 1);
    assert_eq!(heard(&["!doom", "!foodfight"].repeat(20)), 5);
}
