//! How long a tip waits during a raid of each command, in a room whose content is at its limits.

mod content;

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::link::{IN_FLIGHT, Link, chat};
use crate::{contender, table};

/// Each has one of every item.
const VIEWERS: usize = 500;
/// A raid sends whole windows of commands until this has passed.
const SHORTEST_RAID: Duration = Duration::from_millis(120);
const TARGET: Duration = Duration::from_millis(20);

pub async fn run() {
    let server = contender::rampart().await;
    server.set(content::at_the_limits(&server.get("/api/settings").await)).await;
    let (mut crowd, mut tipper) = (contender::ingest(&server).await, contender::ingest(&server).await);
    crowd.enrol(VIEWERS).await;
    let purchases = VIEWERS * content::ITEMS;
    let buy = |number: usize| chat(number % VIEWERS, &format!("!buy {}", content::item(number / VIEWERS)));
    assert_eq!(crowd.pump(purchases, buy).await, purchases);
    server.set(json!({"gathering": {"items": content::items(false)}})).await;
    server.ok("POST /api/raffle", json!({"action": "open"})).await;

    let declared = server.get("/api/commands").await;
    let mut raids = Vec::new();
    for name in declared.as_array().unwrap().iter().map(|command| command["name"].as_str().unwrap()) {
        if name == "siege" {
            server.ok("POST /api/siege", json!(null)).await;
        }
        let (meant, mistyped) = arguments(name);
        for (how, arguments) in [("", meant), (", mistyped", mistyped), (", with chatter", chatter())] {
            let slowest = raid(&mut crowd, &mut tipper, &format!("!{name} {arguments}")).await;
            raids.push((format!("`!{name}`{how}"), slowest));
        }
    }
    // Selling comes last, since it empties the bags.
    for (what, line) in [("An unknown command", format!("!{}", chatter())), ("`!sell all`", "!sell all".into())] {
        raids.push((what.into(), raid(&mut crowd, &mut tipper, &line).await));
    }

    raids.sort_by_key(|(_, slowest)| Reverse(*slowest));
    let missed = raids.iter().filter(|(_, slowest)| *slowest > TARGET).count();
    table::heading(&["A raid of", "The slowest tip"]);
    raids.iter().for_each(|(what, slowest)| table::row(what, [table::ms(*slowest)]));
    println!("\n{missed} of {} raids held a tip for over {}.", raids.len(), table::ms(TARGET));
}

/// Returns the slowest tip's time. `OTHER` in the line stands for the next viewer.
async fn raid(crowd: &mut Link, tipper: &mut Link, line: &str) -> Duration {
    let typed = |number: usize| {
        chat(number % VIEWERS, line.replace("OTHER", &format!("player{}", (number + 1) % VIEWERS)).trim_end())
    };
    let raiding = async {
        let started = Instant::now();
        while started.elapsed() < SHORTEST_RAID {
            crowd.pump(IN_FLIGHT, typed).await;
        }
    };
    tipper.tips_during(VIEWERS, raiding).await.into_iter().max().unwrap()
}

/// What a viewer means to type after a command, and the same with two letters swapped. Each names the last
/// of its list.
fn arguments(command: &str) -> (String, String) {
    let item = content::item(content::ITEMS - 1);
    let meant = match command {
        "class" => "wizard".into(),
        "aim" => "6".into(),
        "potion" => format!("OTHER {}", content::kind(96)),
        "foodfight throw" | "foodfight feed" => format!("OTHER {}", content::kind(97)),
        "doom" => format!("OTHER {}", content::kind(98)),
        "rescue" => format!("OTHER {}", content::kind(99)),
        "challenge" | "scoreboard" | "points show" | "coins" => "OTHER".into(),
        "equip" => "weapon dagger".into(),
        "gather" => format!("{} {}", content::activity(11), content::location(143)),
        "pick" => "b3".into(),
        "places" => content::activity(11),
        "sell" | "buy" | "load" => item.clone(),
        "trade offer" => format!("OTHER 1 {item} for 1 {}", content::item(content::ITEMS - 2)),
        "redeem" => content::reward(39),
        "react" => content::own_command(49),
        "help" => "gather".into(),
        _ => String::new(),
    };
    // A command that takes nothing is given an item.
    let mut mistyped: Vec<char> = if meant.len() > 2 { &meant } else { &item }.chars().collect();
    let end = mistyped.len();
    let place = (1..end).rfind(|place| mistyped[*place] != mistyped[place - 1]).unwrap();
    mistyped.swap(place - 1, place);
    (meant, String::from_iter(mistyped))
}

/// A long message, each of whose words is nearly an item.
fn chatter() -> String {
    Vec::from_iter((0..15).map(|number| content::item(number) + "x")).join(" ")
}
