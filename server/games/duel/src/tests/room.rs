//! Duels among the room's other goings-on: restarts, pauses, platforms, moderators and the overlay.

use rampart_duel_view::{DuelsView, Phase};

use super::*;
use crate::cancel_duel;
use rampart_core::event::{Origin, ReplyRoute};
use rampart_core::games::Act;
use rampart_core::outcome::{Audience, Button, Outcome, Status};
use rampart_core::words::english;
use rampart_core::{moderation, show};

fn button(outcome: &Outcome, label: &str) -> Button {
    let mut buttons = outcome.replies.iter().flat_map(|reply| reply.buttons.concat());
    buttons
        .find(|button| button.label.to_text(english()) == label)
        .unwrap_or_else(|| panic!("no {label} under {}", outcome.text()))
}

fn press(table: &mut Table, who: &str, button: &Button) -> Outcome {
    assert!(button.owners.contains(&table.join(who)));
    let outcome = table.chat(who, &format!("!{}", button.command));
    outcome.expect(Status::Applied);
    outcome
}

#[test]
fn a_duel_survives_a_restart_at_every_step() {
    let mut table = table(json!({}));
    let script = "Ada challenge bo,Bo duel accept,Ada equip maul vest,Ada ready,Bo equip knife vest,Bo ready,\
                  Ada attack,Bo attack,Bo attack,Ada attack";
    for (who, typed) in script.split(',').filter_map(|line| line.split_once(' ')) {
        table.ok(who, &format!("!{typed}"));
        let before = table.view();
        table.restart();
        assert_eq!(table.view(), before);
    }
    assert_eq!(player(&mut table, "Ada")["duel"]["wins"], 1);
}

#[test]
fn timeouts_stand_still_during_a_pause() {
    let mut table = fighting(json!({}));
    table.act(show::pause);
    table.wait_seconds(3600);
    table.refused("Ada", "!attack");
    table.act(show::resume);
    assert_eq!(duels(&table)[0]["ms_left"], 300_000);
}

#[test]
fn a_duel_across_platforms_speaks_on_both() {
    let mut table = table(json!({}));
    let [twitch, irc] = ["twitch", "irc"].map(|name| Origin::new(name, ReplyRoute::Chat));
    table.join("irc:Cy");
    table.origin = twitch.clone();
    assert_eq!(table.chat("Ada", "!challenge cy").replies[0].audience, Audience::Announcement);
    table.origin = irc.clone();
    assert_eq!(table.chat("irc:Cy", "!duel accept").replies[0].also_to, std::slice::from_ref(&twitch));
    table.wait_seconds(300);
    assert_eq!(table.fired[0].replies[0].also_to, [twitch, irc]);
}

#[test]
fn a_whole_duel_can_be_played_by_buttons_on_one_message() {
    let mut table = table(json!({}));
    table.origin = Origin::new("discord", ReplyRoute::Buttons);
    let challenge = table.chat("Ada", "!challenge bo");
    table.ok("Cy", "!challenge bo");
    let mut last = press(&mut table, "Bo", &button(&challenge, "Accept"));
    for (who, weapon) in [("Ada", "Great maul"), ("Bo", "Knife")] {
        for label in [weapon, "Vest"] {
            assert!(press(&mut table, who, &button(&last, label)).replies[0].is_private());
        }
        last = press(&mut table, who, &button(&last, "Ready"));
    }
    last = press(&mut table, "Ada", &button(&last, "Attack"));
    assert!(last.replies[0].is_private());
    for who in ["Bo", "Ada", "Bo"] {
        last = press(&mut table, who, &button(&last, "Attack"));
    }
    assert!(last.text().contains("Ada defeats Bo!") && last.replies[0].buttons.is_empty());
    assert_eq!(last.replies[0].topic, challenge.replies[0].topic);
}

#[test]
fn an_off_air_duel_stays_off_the_overlay() {
    let mut table = table(json!({}));
    let (public, private) = (table.origin.clone(), Origin { on_air: false, ..Origin::new("mods", ReplyRoute::Chat) });
    table.origin = private.clone();
    table.ok("Ada", "!challenge bo");
    table.origin = public.clone();
    assert!(table.refused("Bo", "!duel accept").contains("off air"));
    table.origin = private;
    table.ok("Ada", "!duel withdraw");
    begin(&mut table, "Ada", "Bo");
    table.origin = public;
    for (who, typed) in [("Ada", "!attack"), ("Bo", "!attack"), ("Bo", "!status"), ("Ada", "!attack")] {
        assert_eq!(table.chat(who, typed).cues, []);
        assert_eq!(table.view_of::<Duel>().duels, DuelsView::default());
    }
    table.wait_seconds(300);
    assert!(table.fired.iter().all(|outcome| outcome.cues.is_empty() && outcome.milestones.is_empty()));
    assert_eq!(player(&mut table, "Ada")["duel"]["wins"], 1);
}

#[test]
fn one_duel_is_featured_and_the_others_are_told_in_words() {
    let mut table = table(json!({}));
    table.ok("Cy", "!challenge bo");
    (0..500).for_each(|n| begin(&mut table, &format!("Red{n}"), &format!("Blue{n}")));
    let view = table.view_of::<Duel>().duels;
    assert_eq!((view.featured.unwrap().id, view.others.len(), view.more), (2, 2, 498));
    assert_eq!(table.chat("Red0", "!attack").on_air(), "");
    assert_eq!(table.chat("Red7", "!attack").on_air(), "Red7 is locked in. Your move, Blue7.");

    table.wait_seconds(46);
    table.ok("Blue7", "!attack");
    assert_eq!(table.view_of::<Duel>().duels.featured.unwrap().fighters[0].name, "Red7", "an idle duel gives way");
}

#[test]
fn the_result_stays_on_screen_for_a_while_and_frees_its_fighters_at_once() {
    let mut table = table(json!({}));
    win(&mut table, "Bo");
    table.ok("Bo", "!challenge ada");
    assert_eq!(table.view_of::<Duel>().duels.featured.unwrap().verdict.unwrap().winner, Some(0));
    table.wait_seconds(9);
    assert_eq!(table.view_of::<Duel>().duels.featured.unwrap().phase, Phase::Challenge);
}

#[test]
fn moderators_can_hide_ban_cancel_and_switch_off() {
    let mut table = fighting(json!({}));
    let bo = table.join("Bo");
    table.act(|turn| moderation::set_hidden(turn, bo, true));
    assert!(!round(&mut table, "!attack", "!attack").contains("Bo"));
    assert_eq!(table.view_of::<Duel>().duels.featured.unwrap().fighters[1].name, "Someone");
    table.act(|turn| moderation::set_banned(turn, bo, true));
    assert!(table.refused("Ada", "!challenge bo").contains("cannot be challenged"));

    agree(&mut table, "Ada", "Cy");
    agree(&mut table, "Di", "Ed");
    let id = duels(&table)[0]["id"].as_u64().unwrap();
    table.act(|turn| cancel_duel(turn, id)).unwrap();
    assert!(table.act(|turn| cancel_duel(turn, id)).is_err());
    assert_eq!(duels(&table)[0]["fighters"][0]["name"], "Di");
    table.set(json!({"duel": {"enabled": false}})).unwrap();
    assert_eq!((duels(&table), &player(&mut table, "Ada")["duel"]["wins"]), (json!([]), &json!(0)));
}

#[test]
fn pretend_viewers_fight_whole_duels() {
    let mut table = Table::new();
    let crowd = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"].map(|who| table.join(who));
    let mut wins = 0;
    for _ in 0..600 {
        let now = table.engine.now();
        let mut dice = Dice::seeded(now.show.0.unsigned_abs());
        for (player, act) in crate::crowd::pretend(&table, now, &crowd, &mut dice) {
            let (Act::Type(typed), who) = (act, table.players[player].name().to_owned()) else { continue };
            let outcome = table.chat(&who, &format!("!{typed}"));
            outcome.expect(Status::Applied);
            wins += outcome.milestones.len();
        }
        table.wait_ms(500);
    }
    assert!(wins >= 5, "{wins} wins in five minutes");
}
