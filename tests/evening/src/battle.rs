//! What the payments came to, as the API's report and the journal tell it.

use rampart_barrier_view::pricing::{goal_prices, health_for, mean_damage, usual_damage};
use rampart_core::Engine;
use rampart_core::outcome::Outcome;
use serde_json::{Value, json};

use crate::Share;
use crate::rooms::{Payment, Room};

#[derive(Debug, Default)]
pub struct Battle {
    /// A fraction of a point counts, since it stays on the barrier. Exact token boosts do not strike, and are left out.
    pub damaging: Share,
    pub empty_minutes: usize,
    pub repeated_goals: u64,
    pub prizes: u64,
    /// What had been paid when the last goal fell, as a percentage of the expected earnings.
    pub last_goal_percent: Option<f64>,
    /// What the catapult's damage would have cost, as a percentage of the same.
    pub catapult_percent: f64,
    /// The price of a point on each barrier, by its id.
    point_prices: Vec<(Value, f64)>,
    paid: u32,
    /// The goals that have yet to fall, by name.
    standing: Vec<String>,
    /// Whether something stood at the last look, unless there has been a payment since.
    has_target: Option<bool>,
}

fn list(settings: &Value, name: &str) -> Vec<Value> {
    settings["barrier"][name].as_array().cloned().expect("the settings have the list")
}

fn attack_damage(settings: &Value) -> f64 {
    usual_damage(list(settings, "classes").iter().map(|class| {
        let [least, most, percent, multiplier] = ["min_damage", "max_damage", "crit_percent", "crit_multiplier"]
            .map(|name| class[name].as_f64().expect("a class has its figures"));
        mean_damage([least, most], percent, multiplier)
    }))
}

/// What setup would save for a streamer who expects just what the evening brings.
pub fn settings(room: &Room, defaults: &Value) -> Value {
    let (damage, mut goals) = (attack_damage(defaults), list(defaults, "goals"));
    let prices = goal_prices(room.earnings().into(), goals.len());
    for (goal, price) in goals.iter_mut().zip(prices) {
        goal["health"] =
            health_for(price, goal["trigger"].as_u64().expect("a goal has a trigger") as u32, damage).into();
    }
    let unit = if room.is_cam { "token" } else { "cent" };
    json!({"money": {"unit": unit}, "barrier": {"expected_earnings": room.earnings(), "goals": goals}})
}

impl Battle {
    pub fn new(settings: &Value) -> Battle {
        let citadel = json!({"id": 0, "trigger": settings["barrier"]["citadel"]["attack_price"]});
        let (goals, damage) = (list(settings, "goals"), attack_damage(settings));
        let price = |goal: &Value| Some((goal["id"].clone(), goal["trigger"].as_f64()? / damage));
        Battle {
            standing: goals.iter().filter_map(|goal| Some(goal["name"].as_str()?.into())).collect(),
            point_prices: goals.iter().chain([&citadel]).filter_map(price).collect(),
            ..Battle::default()
        }
    }

    pub fn pay(&mut self, room: &Room, payment: Payment, outcome: &Outcome) {
        self.paid += payment.value();
        self.has_target = None;
        let entry = json!(outcome.entry);
        let did_damage = has(&entry, &|name, value| matches!(name, "damage" | "chipped") && value.as_f64() > Some(0.0));
        let is_token_boost =
            matches!(payment, Payment::Tokens(_)) && has(&entry, &|name, _| name == "barrier_boost_bought");
        self.damaging += Share { part: did_damage.into(), whole: (did_damage || !is_token_boost).into() };

        for happening in entry["happenings"].as_array().into_iter().flatten() {
            let blows = &happening["barrier"]["barrier_supported"]["blows"];
            let price = self.point_prices.iter().find(|(goal, _)| *goal == blows["goal"]).map_or(0.0, |it| it.1);
            self.catapult_percent +=
                100.0 * price * blows["damage"].as_f64().unwrap_or(0.0) / f64::from(room.earnings());
        }
        for reached in outcome.milestones.iter().filter(|milestone| milestone.kind == "goal_reached") {
            self.standing.retain(|goal| *goal != reached.subject);
        }
        if self.standing.is_empty() {
            self.last_goal_percent.get_or_insert(100.0 * f64::from(self.paid) / f64::from(room.earnings()));
        }
    }

    pub fn pass_minute(&mut self, engine: &Engine) {
        let has_target = *self.has_target.get_or_insert_with(|| {
            let report = json!(engine.report());
            let mut targets = report["barriers"].as_array().into_iter().flatten().chain([&report["citadel"]]);
            targets.any(|target| target["health"].as_u64() > Some(0))
        });
        self.empty_minutes += usize::from(!has_target);
    }

    /// Reads the streamer's list of things to perform, of which nothing has been ticked off.
    pub fn close(&mut self, engine: &Engine) {
        let (report, mut goals) = (json!(engine.report()), Vec::new());
        for owed in report["to_perform"].as_array().into_iter().flatten() {
            let times = owed["times"].as_u64().expect("all that is owed has a count");
            if owed["kind"] == "prize" {
                self.prizes += times;
            } else {
                self.repeated_goals += times - u64::from(!goals.contains(&&owed["what"]));
                goals.push(&owed["what"]);
            }
        }
    }
}

/// Whether a field at any depth passes `test`.
fn has(value: &Value, test: &dyn Fn(&str, &Value) -> bool) -> bool {
    match value {
        Value::Object(fields) => fields.iter().any(|(name, field)| test(name, field) || has(field, test)),
        Value::Array(items) => items.iter().any(|item| has(item, test)),
        _ => false,
    }
}
