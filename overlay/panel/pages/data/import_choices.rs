//! How a file of points is read: what the server found, for the streamer to confirm or change.

use leptos::prelude::*;
use rampart_shared::panel::data::{ImportReport, ImportTo, NO_COLUMN, NumberFormat};

use crate::ui::Select;

/// A sample in a list is cut to this many characters, so that the list fits a phone.
const LONGEST_SAMPLE: usize = 24;

type Options = Vec<(String, String)>;

/// `choose` is given an option of the import route and its new value.
pub fn choices(report: &ImportReport, choose: Callback<(&'static str, String)>) -> AnyView {
    let select = move |label: &'static str, option: &'static str, mut options: Options, value: Option<String>| {
        if value.is_none() {
            options.insert(0, (String::new(), "Choose…".into()));
        }
        let on_change = move |value: String| choose.run((option, value));
        view! { <Select label options value=value.unwrap_or_default() on_change/> }
    };
    let none = |value: &str, text: &str| vec![(value.to_owned(), text.to_owned())];
    let columns: Options = report
        .all_columns
        .iter()
        .map(|it| (it.label.clone(), format!("{} ({})", it.label, short(&it.sample))))
        .collect();
    let lines =
        report.top_lines.iter().map(|it| (it.line.to_string(), format!("Line {} ({})", it.line, short(&it.text))));
    let headers = [none("0", "None"), lines.collect()].concat();
    let ids = [none(NO_COLUMN, "None: go by name"), columns.clone()].concat();
    let formats = NumberFormat::ALL.map(|it| (it.name().to_owned(), format!("{} is 1500", it.sample()))).to_vec();
    let purses = [none("points", "Points, for the boards"), none("coins", "Coins, to spend")].concat();
    let rate = (report.to == ImportTo::Coins).then(|| rate_field(report.rate.clone().unwrap_or_default(), choose));
    view! {
        <div class="readings">
            {(!report.top_lines.is_empty()).then(|| select("Header", "header", headers, Some(report.header.to_string())))}
            {select("Column of names", "name", columns.clone(), report.name_column.clone())}
            {select("Column of points", "column", columns, report.column.clone())}
            {select("Column of ids", "id", ids, report.id_column.clone().or(Some(NO_COLUMN.into())))}
            {select("Numbers", "numbers", formats, report.numbers.map(|it| it.name().into()))}
            {select("They become", "to", purses, Some(report.to.name().into()))}
            {rate}
        </div>
    }
    .into_any()
}

pub fn rate_field(rate: String, choose: Callback<(&'static str, String)>) -> AnyView {
    view! {
        <label class="field">
            <span>"Coins for each point"</span>
            <input inputmode="decimal" placeholder="Such as 0.1" value=rate on:change=move |event| choose.run(("rate", event_target_value(&event)))/>
        </label>
    }
    .into_any()
}

fn short(sample: &str) -> String {
    match sample.char_indices().nth(LONGEST_SAMPLE) {
        Some((end, _)) => format!("{}…", &sample[..end]),
        None if sample.is_empty() => "empty".into(),
        None => sample.into(),
    }
}
