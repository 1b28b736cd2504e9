//! Coins, and all that earns and spends them.

mod earning;
mod hero;
mod imports;
mod quests;
mod raffles;
mod record;
mod regulars;
mod rewards;
mod tip_menu;

use rampart_core::bag::Bag;
use rampart_core::calendar::DAY_MS;
use rampart_core::event::{Origin, ReplyRoute};
use rampart_core::games::Game;
use rampart_core::outcome::{Outcome, Ruling};
use rampart_core::show::{self, StartWith};
use rampart_core::testing::Table;
use rampart_core::words::english;
use rampart_shared::PlayerId;
use serde_json::{Value, json};

trait Playing {
    /// Finds a player without having them speak.
    fn id(&self, who: &str) -> PlayerId;
    fn coins(&self, who: &str) -> u64;
    fn give(&mut self, who: &str, coins: u32);
    fn next_show(&mut self);
    /// Starts a show a day later.
    fn next_day(&mut self);
    /// Uses one game's route, as staff do.
    fn control<G: Game>(&mut self, route: &str, id: u64, body: Value) -> (Ruling, Outcome);
    /// Links a member of Discord and a viewer, as far as the rules allow. The viewer's name stays.
    fn link(&mut self, member: &str, viewer: &str);
    fn on_discord(&mut self, who: &str, text: &str) -> Outcome;
    fn state(&self) -> Value;
    fn report(&self, who: &str) -> Value;
}

impl Playing for Table {
    fn id(&self, who: &str) -> PlayerId {
        let (source, name) = who.split_once(':').unwrap_or(("twitch", who));
        self.players.by_account(source, &name.to_lowercase()).unwrap().0
    }

    fn coins(&self, who: &str) -> u64 {
        Bag::of(self, self.id(who)).coins
    }

    fn give(&mut self, who: &str, coins: u32) {
        self.join(who);
        self.ok("Manager", &format!("!coins add {who} {coins}"));
    }

    fn next_show(&mut self) {
        self.act(show::end);
        self.act(|turn| show::start(turn, StartWith::CarryOver));
    }

    fn next_day(&mut self) {
        self.set_clock(self.engine.now().utc.plus_ms(DAY_MS));
        self.next_show();
    }

    fn control<G: Game>(&mut self, route: &str, id: u64, body: Value) -> (Ruling, Outcome) {
        let control = G::CONTROLS.iter().find(|control| control.route == route).unwrap();
        let (ruling, outcome) = self.engine.act("staff".into(), true, |turn| (control.run)(turn, id, body));
        self.keep(&outcome);
        (ruling, outcome)
    }

    fn link(&mut self, member: &str, viewer: &str) {
        let code = self.on_discord(member, "/link").replies[0].line.to_line(english());
        self.chat(viewer, code.0.get(1).map_or("", |code| code.as_str()));
        self.chat(viewer, &format!("!link confirm {member}"));
        self.on_discord(member, &format!("/link confirm {viewer}"));
    }

    fn on_discord(&mut self, who: &str, text: &str) -> Outcome {
        let chat = std::mem::replace(&mut self.origin, Origin::new("discord", ReplyRoute::Buttons));
        let outcome = self.chat(&format!("discord:{who}"), text);
        self.origin = chat;
        outcome
    }

    fn state(&self) -> Value {
        json!(self.engine.report())
    }

    fn report(&self, who: &str) -> Value {
        json!(self.engine.report_player(self.id(who), 0))
    }
}

#[test]
fn the_code_and_the_catalogues_agree() {
    for name in ["coins", "rewards", "raffle", "quests", "titles"] {
        let catalogue = rampart_core::words::Tag::ENGLISH.file(&format!("{name}.ftl")).unwrap();
        rampart_core::words::check(format!("{}/../{name}/src", env!("CARGO_MANIFEST_DIR")), catalogue);
    }
}
