//! Version 1 held tips in the show, ignored token tips of other amounts, and had no Citadel and fewer rates.

use rampart_core::upgrade::Step;
use serde_json::{Value, json};

pub const STEP: Step = Step { settings, entry, world, ..Step::to(2) };

/// About what version 1's default classes dealt with an attack.
const USUAL_DAMAGE: f64 = 19.5;
const GOALS_SHARE: f64 = 0.8;

/// The rates that version 2 began with, in US cents. They stay as they are when a new room's change.
#[rustfmt::skip]
const RATES: &[(&str, f64)] = &[
    ("BITS", 1.0),
    ("AED", 27.0), ("ALL", 1.1), ("AMD", 0.26), ("ARS", 0.07), ("AUD", 65.0), ("AWG", 56.0), ("AZN", 59.0),
    ("BAM", 56.0), ("BDT", 0.82), ("BGN", 56.0), ("BHD", 265.0), ("BMD", 100.0), ("BOB", 14.0), ("BRL", 18.0),
    ("BYN", 31.0), ("CAD", 72.0), ("CHF", 120.0), ("CLP", 0.105), ("CNY", 14.0), ("COP", 0.025), ("CRC", 0.2),
    ("CZK", 4.5), ("DKK", 15.0), ("DOP", 1.6), ("DZD", 0.75), ("EGP", 2.0), ("EUR", 110.0), ("GBP", 130.0),
    ("GEL", 37.0), ("GHS", 8.0), ("GTQ", 13.0), ("HKD", 13.0), ("HNL", 3.8), ("HRK", 15.0), ("HUF", 0.28),
    ("IDR", 0.006), ("ILS", 29.0), ("INR", 1.15), ("IQD", 0.076), ("ISK", 0.78), ("JMD", 0.63), ("JOD", 141.0),
    ("JPY", 0.65), ("KES", 0.77), ("KHR", 0.025), ("KRW", 0.07), ("KWD", 325.0), ("KZT", 0.19), ("LAK", 0.0046),
    ("LBP", 0.0011), ("LKR", 0.33), ("LYD", 18.0), ("MAD", 10.5), ("MDL", 5.8), ("MKD", 1.8), ("MNT", 0.028),
    ("MOP", 12.5), ("MXN", 5.3), ("MYR", 23.0), ("NGN", 0.067), ("NIO", 2.7), ("NOK", 10.0), ("NPR", 0.72),
    ("NZD", 60.0), ("OMR", 260.0), ("PAB", 100.0), ("PEN", 28.0), ("PGK", 24.0), ("PHP", 1.7), ("PKR", 0.35),
    ("PLN", 26.0), ("PYG", 0.0135), ("QAR", 27.0), ("RON", 22.0), ("RSD", 0.94), ("RUB", 1.2), ("SAR", 27.0),
    ("SEK", 10.0), ("SGD", 76.0), ("THB", 3.0), ("TND", 34.0), ("TRY", 2.4), ("TWD", 3.2), ("TZS", 0.039),
    ("UAH", 2.4), ("UGX", 0.028), ("USD", 100.0), ("UYU", 2.5), ("UZS", 0.008), ("VES", 0.4), ("VND", 0.0038),
    ("XAF", 0.17), ("XOF", 0.17), ("XPF", 0.92), ("YER", 0.42), ("ZAR", 5.5),
];

fn settings(settings: &mut Value) {
    if let Some(barrier) = settings.get_mut("barrier").filter(|barrier| barrier.is_object()) {
        let price = |goal: &Value| Some(goal["health"].as_f64()? * goal["trigger"].as_f64()? / USUAL_DAMAGE);
        let prices: f64 = barrier["goals"].as_array().into_iter().flatten().filter_map(price).sum();
        if prices > 0.0 {
            barrier["expected_earnings"] = json!((prices / GOALS_SHARE).clamp(100.0, 1e9) as u32);
        }
        barrier["other_amounts"] = "ignore".into();
    }
    if let Some(rates) = settings.pointer_mut("/money/rates").and_then(Value::as_object_mut) {
        // The new rates keep in step with a dollar that the streamer has changed.
        let scale = rates.get("USD").and_then(Value::as_f64).map_or(1.0, |dollar| dollar / 100.0);
        for &(code, cents) in RATES {
            let rate = ((cents * scale * 1e6).round() / 1e6).clamp(0.0001, 5000.0);
            rates.entry(code).or_insert(json!(rate));
        }
    }
}

fn entry(entry: &mut Value) {
    for fact in entry["facts"].as_array_mut().into_iter().flatten() {
        if let Some(payment) = fact.pointer("/show/held") {
            *fact = json!({"waiting": {"added": ["show", payment]}});
        } else if fact["show"] == "landed" {
            *fact = json!({"waiting": "oldest_left"});
        }
    }
}

fn world(world: &mut Value) {
    let Some(show) = world.get_mut("show").filter(|show| show.is_object()) else { return };
    show["tips_after"] = show["first_seq"].as_u64().unwrap_or_default().saturating_sub(1).into();
    show["active"] = json!([show["started"].as_i64().unwrap_or_default(), 0]);
    let held = show.as_object_mut().and_then(|show| show.remove("held"));
    if let Some(held) = held.filter(|held| held.as_array().is_some_and(|held| !held.is_empty())) {
        world["waiting"] = json!({"show": held});
    }
}
