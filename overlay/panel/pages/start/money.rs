//! The step of the first run that asks for the room's language, what the streamer is paid in, and where their days begin.

use js_sys::{Array, Intl, Object, Reflect};
use leptos::prelude::*;
use rampart_shared::panel::words::Languages;
use serde_json::{Value, json};

use crate::api;
use crate::live::Live;
use crate::ui::{Card, Fetched, Select, TextField, step_form};

/// Early enough for a morning stream, and late enough for one that runs past midnight.
const OFFERED_HOUR: u64 = 5;

pub fn step(next: String) -> AnyView {
    let settings = Fetched::<Value>::new(|| "/api/settings".into());
    let (languages, next) = (Fetched::<Languages>::new(|| "/api/languages".into()), StoredValue::new(next));
    let form = languages.view(move |all| settings.view(move |settings| form(&settings, all.clone(), next.get_value())));
    view! { <Card title="Your language, your money and your time"><div class="card-body">{form}</div></Card> }
        .into_any()
}

fn browser_zone() -> Option<String> {
    let options = Intl::DateTimeFormat::new(&Array::new(), &Object::new()).resolved_options();
    Reflect::get(&options, &"timeZone".into()).ok()?.as_string()
}

fn form(settings: &Value, languages: Languages, next: String) -> AnyView {
    let (money, time) = (&settings["money"], &settings["time"]);
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let connections = Live::here().connections.get_untracked().unwrap_or_default();
    let is_cam_room = connections.iter().any(|connection| connection.kind == "chaturbate");
    let is_unset = time["zone"] == "UTC" && time["day_starts_at"] == 0;
    let [language, currency, unit, zone, hour] = [
        if is_unset && languages.current == "en" { languages.preferred } else { languages.current },
        text(&money["currency"]),
        if is_cam_room && is_unset { "token".into() } else { text(&money["unit"]) },
        browser_zone().filter(|_| is_unset).unwrap_or_else(|| text(&time["zone"])),
        time["day_starts_at"].as_u64().filter(|_| !is_unset).unwrap_or(OFFERED_HOUR).to_string(),
    ]
    .map(RwSignal::new);
    let patch = move || {
        let time = json!({"zone": zone.get(), "day_starts_at": hour.read().parse::<u8>().unwrap_or_default()});
        json!({"language": language.get(), "money": {"currency": currency.get(), "unit": unit.get()}, "time": time})
    };
    let codes = money["rates"].as_object().into_iter().flat_map(|rates| rates.keys()).filter(|code| *code != "BITS");
    let codes: Vec<_> = codes.map(|code| (code.clone(), code.clone())).collect();
    let units = [("cent", "Money, bits or subs"), ("token", "Chaturbate tokens")]
        .map(|(key, label)| (key.into(), label.into()));
    let hours: Vec<_> = (0..24).map(|hour| (hour.to_string(), format!("{hour:02}:00"))).collect();
    let fields = view! {
        <Select
            label="Your viewers' language"
            help="For chat, commands, the overlay and the starter content. This panel stays in English."
            options=languages.all
            value=language
            on_change=move |tag| language.set(tag)
        />
        <div class="field-pair">
            <Select label="Your currency" options=codes value=currency on_change=move |code| currency.set(code)/>
            <Select label="Viewers mostly pay in" options=units.into() value=unit on_change=move |key| unit.set(key)/>
        </div>
        <div class="field-pair">
            <TextField label="Time zone" value=zone/>
            <Select label="A new day starts at" options=hours value=hour on_change=move |key| hour.set(key)/>
        </div>
        <p class="muted">"Totals and prices are shown in your currency, and today's and this week's boards follow your days."</p>
    };
    step_form(next, patch, |patch| async move { api::send("PATCH /api/settings", &patch).await }, fields.into_any())
}
