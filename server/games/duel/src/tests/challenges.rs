use super::*;

#[test]
fn both_must_agree_before_gear_is_chosen() {
    let mut table = table(json!({}));
    assert_eq!(
        table.ok("Ada", "!Challenge @bo,"),
        "Ada challenges Bo to a duel! Type !duel accept or !duel refuse within 5 min."
    );
    assert_eq!(duels(&table)[0]["phase"], "challenge");
    assert!(table.refused("Ada", "!duel accept").contains("awaits an answer"));
    assert!(table.refused("Cy", "!duel accept").contains("Nobody has challenged you"));
    assert_eq!(
        table.ok("Bo", "!Duel Accept please"),
        "Bo accepts Ada's challenge! Type !equip weapon knife, !equip armour vest, then !ready. !equipment lists your gear."
    );
    assert_eq!(duels(&table)[0]["phase"], "equipment");
}

#[test]
fn a_challenge_can_be_refused_or_withdrawn() {
    let mut table = table(json!({}));
    table.ok("Ada", "!challenge bo");
    assert_eq!(table.ok("Bo", "!duel refuse"), "Bo turns down Ada's challenge.");
    table.ok("Ada", "!duel bo");
    assert_eq!(table.ok("Ada", "!duel cancel"), "Ada withdraws the challenge to Bo.");
    assert_eq!(duels(&table), json!([]));
}

#[test]
fn a_challenge_lapses_after_five_minutes() {
    let mut table = table(json!({}));
    table.ok("Ada", "!challenge bo");
    table.wait_ms(299_999);
    assert_eq!(timers(&mut table), "");
    table.wait_ms(1);
    assert_eq!(timers(&mut table), "Ada's challenge to Bo has lapsed.");
    table.refused("Bo", "!duel accept");
}

#[test]
fn nobody_duels_themselves_a_stranger_or_a_crowd() {
    let mut table = table(json!({}));
    assert!(table.refused("Ada", "!challenge ada").contains("cannot duel yourself"));
    assert_eq!(table.refused("Ada", "!challenge rudeword"), "Ada: Nobody by that name has been seen here yet.");
    assert!(table.refused("Ada", "!challenge @everyone").contains("one player"));
    assert_eq!(table.refused("Ada", "!challenge"), "Ada: Type !challenge TARGET.");
}

#[test]
fn a_player_is_in_one_duel_at_a_time() {
    let mut table = table(json!({}));
    table.join("Cy");
    table.ok("Ada", "!challenge bo");
    assert!(table.refused("Ada", "!challenge cy").contains("waiting already"));
    table.ok("Cy", "!challenge ada");
    table.ok("Bo", "!duel accept");
    assert!(table.refused("Ada", "!duel accept").contains("Combat has not begun"));
    assert!(table.refused("Bo", "!challenge cy").contains("in a duel already"));
    assert_eq!(table.refused("Di", "!challenge bo"), "Di: Bo is in a duel. Try again when it is over.");
}

#[test]
fn a_pending_challenge_does_not_block_its_target() {
    let mut table = table(json!({}));
    table.join("Di");
    table.ok("Ada", "!challenge bo");
    table.ok("Cy", "!challenge bo");
    table.ok("Bo", "!challenge di");
    assert_eq!(table.view_of::<Duel>().duels.prompts[0].0[0].as_str(), "!duel accept Ada");
    assert!(table.refused("Bo", "!duel accept adda").contains("no challenge from that player"));
    let reply = table.ok("Bo", "!duel accept ada");
    assert!(reply.starts_with("Bo withdraws the challenge to Di.\nBo accepts Ada's challenge!"), "{reply}");
}

#[test]
fn challenging_back_accepts() {
    let mut table = table(json!({}));
    table.ok("Ada", "!challenge bo");
    assert!(table.ok("Bo", "!challenge ada").starts_with("Bo accepts Ada's challenge!"));
}

#[test]
fn challenges_to_one_player_are_limited() {
    let mut table = table(json!({}));
    (0..25).for_each(|n| drop(table.ok(&format!("Fan{n}"), "!challenge bo")));
    assert!(table.refused("Ada", "!challenge bo").contains("too many challenges"));
}

#[test]
fn a_command_in_the_wrong_phase_says_what_to_do_instead() {
    let gear = ["!equipment", "!equip weapon knife", "!ready"];
    let moves = ["!attack", "!defend", "!magic", "!ability"];
    let anytime = ["!status", "!surrender"];
    let answers = ["!duel accept", "!duel refuse", "!duel withdraw"];
    let expect = |table: &mut Table, who, commands: &[&[&str]], advice: &str| {
        for command in commands.concat() {
            let reply = table.refused(who, command);
            assert!(reply.contains(advice), "{command}: {reply}");
        }
    };
    let mut table = table(json!({}));
    expect(&mut table, "Ada", &[&gear, &moves, &anytime, &answers], "Type !challenge NAME");
    table.ok("Ada", "!challenge bo");
    expect(&mut table, "Ada", &[&gear, &moves, &anytime], "!duel withdraw takes it back");
    expect(&mut table, "Bo", &[&gear, &moves, &anytime], "Type !duel accept or !duel refuse");
    table.ok("Bo", "!duel accept");
    expect(&mut table, "Bo", &[&moves, &answers], "Type !equip weapon knife");
    expect(&mut fighting(json!({})), "Bo", &[&gear, &answers], "Type !attack, !defend, !magic or !ability");
}
