//! Goals' prices in the streamer's money, read from and written to their settings as JSON.

use rampart_barrier_view::pricing::{goal_prices, health_for, mean_damage, price_of, usual_damage};
use rampart_shared::form::read_number;
use rampart_shared::money::{Currency, without_unit};
use serde_json::Value;

/// What the streamer types and reads prices in.
#[derive(Clone, PartialEq)]
pub struct Money {
    /// `None` in a room that is paid in Chaturbate's tokens.
    currency: Option<Currency>,
}

impl Money {
    pub fn of(money: &Value) -> Money {
        let code = money["currency"].as_str().unwrap_or("USD");
        let currency = money["rates"][code]
            .as_f64()
            .map_or_else(Currency::default, |tokens| Currency { code: code.into(), tokens });
        Money { currency: Some(currency).filter(|_| money["unit"] != "token") }
    }

    pub fn unit(&self) -> &str {
        self.currency.as_ref().map_or("tokens", |currency| &currency.code)
    }

    /// A price as it stands in a field.
    pub fn figure(&self, tokens: f64) -> String {
        let (code, rate) = self.currency.as_ref().map_or(("TOKEN", 1.0), |it| (it.code.as_str(), it.tokens));
        // Health is whole, so a price that was typed comes back a little off.
        let amount =
            if tokens / rate >= 20.0 { (tokens / rate).round() } else { (tokens / rate * 10.0).round() / 10.0 };
        rampart_shared::money::rounded(if amount > 0.0 { amount } else { tokens / rate }, code).to_string()
    }

    /// The tokens in what was typed, which may have its currency's sign.
    pub fn read(&self, typed: &str) -> Option<f64> {
        let digits = without_unit(typed, self.unit());
        let amount = read_number(digits, false).as_f64().filter(|amount| *amount > 0.0)?;
        Some(amount * self.currency.as_ref().map_or(1.0, |currency| currency.tokens)).filter(|tokens| *tokens <= 1e9)
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn number(value: &Value) -> u32 {
    value.as_f64().unwrap_or_default() as u32
}

/// The pointer to each named goal within the barrier's settings, and to the goal whose trigger it is behind.
pub fn places(barrier: &Value) -> Vec<(String, String)> {
    let of_list = |(place, goal): (usize, &Value)| {
        let first = format!("/goals/{place}");
        let later = (0..list(&goal["then"]).len()).map(|later| format!("{first}/then/{later}")).collect::<Vec<_>>();
        [first.clone()].into_iter().chain(later).map(move |own| (own, first.clone()))
    };
    list(&barrier["goals"]).iter().enumerate().flat_map(of_list).collect()
}

/// What an attack on a goal costs, and what it deals.
fn attack(barrier: &Value, first: &str) -> (u32, f64) {
    let mean = |class: &Value| {
        let of = |key: &str| class[key].as_f64().unwrap_or_default();
        mean_damage([of("min_damage"), of("max_damage")], of("crit_percent"), of("crit_multiplier"))
    };
    let trigger = barrier.pointer(first).map_or(0, |goal| number(&goal["trigger"]));
    (trigger, usual_damage(list(&barrier["classes"]).iter().map(mean)))
}

pub fn price(barrier: &Value, (own, first): &(String, String)) -> f64 {
    let (trigger, damage) = attack(barrier, first);
    price_of(barrier.pointer(own).map_or(0, |goal| number(&goal["health"])), trigger, damage)
}

pub fn set_price(barrier: &mut Value, (own, first): &(String, String), tokens: f64) {
    let (trigger, damage) = attack(barrier, first);
    barrier.pointer_mut(own).into_iter().for_each(|goal| goal["health"] = health_for(tokens, trigger, damage).into());
}

/// Prices every goal from what a good stream earns.
pub fn price_all(barrier: &mut Value) {
    let places = places(barrier);
    let prices = goal_prices(barrier["expected_earnings"].as_f64().unwrap_or_default(), places.len());
    places.iter().zip(prices).for_each(|(place, tokens)| set_price(barrier, place, tokens));
}

/// The lowest round trigger that means nothing else yet.
pub fn free_trigger(barrier: &Value) -> u32 {
    let of_goals = list(&barrier["goals"]).iter().flat_map(|goal| [&goal["trigger"], &goal["revive"]]);
    let taken: Vec<_> = of_goals.chain(list(&barrier["boost"]["amounts"])).map(number).collect();
    (1..=taken.len() as u32 + 1).map(|step| step * 25).find(|trigger| !taken.contains(trigger)).unwrap_or(1)
}
