use leptos::prelude::*;
use rampart_shared::Period;
use rampart_shared::panel::players::{PLAYERS_PER_PAGE, PlayerPage, PlayerRow};
use rampart_shared::text::counted;

use super::{in_period, logins, tags};
use crate::api;
use crate::live::Live;
use crate::ui::{Card, Empty, Fetched, Select, TextField, on_typing};

const ORDERS: &[(&str, &str)] =
    &[("recent", "Latest to play"), ("points", "Most points"), ("tipped", "Most tipped"), ("shows", "Most shows")];
const GROUPS: &[(&str, &str)] = &[
    ("everyone", "Everyone"),
    ("staff", "With a role"),
    ("hidden", "Hidden"),
    ("banned", "Banned"),
    ("excluded", "Off the boards"),
];

#[derive(Clone, Copy)]
pub struct Search {
    pub typed: RwSignal<String>,
    /// What has been typed, at a pace that the server is asked at.
    pub text: RwSignal<String>,
    order: RwSignal<String>,
    only: RwSignal<String>,
    page: RwSignal<usize>,
}

impl Search {
    pub fn new() -> Search {
        let [typed, text, order, only] =
            ["", "", ORDERS[0].0, GROUPS[0].0].map(|start| RwSignal::new(start.to_owned()));
        let page = RwSignal::new(0);
        let search = move |latest| {
            page.set(0);
            text.set(latest);
        };
        on_typing(move || typed.get(), search);
        Search { typed, text, order, only, page }
    }

    pub fn fetch(self) -> Fetched<PlayerPage> {
        Fetched::new(move || {
            let (text, order, only) = (api::encode(&self.text.read()), self.order.get(), self.only.get());
            format!("/api/roster?search={text}&order={order}&only={only}&page={}", self.page.get())
        })
    }

    fn select(self, label: &'static str, options: &[(&str, &str)], value: RwSignal<String>) -> AnyView {
        let options = options.iter().map(|&(key, text)| (key.into(), text.into())).collect();
        let choose = move |chosen| {
            self.page.set(0);
            value.set(chosen);
        };
        view! { <Select label options value on_change=choose/> }.into_any()
    }
}

pub fn card(search: Search) -> AnyView {
    let (found, page) = (search.fetch(), search.page);
    Live::here().on_change(move || found.reload());
    let total = Memo::new(move |_| found.get().map(|found| found.total));
    let note = Signal::derive(move || total.get().map(|total| counted(total as u64, "player")));
    let pages = move || total.get().unwrap_or(0).div_ceil(PLAYERS_PER_PAGE);
    let table = found.view(move |found| match found.players.is_empty() {
        true if search.text.read().is_empty() && *search.only.read() == GROUPS[0].0 => {
            view! { <Empty title="No players yet">"Viewers are listed once they chat or tip."</Empty> }.into_any()
        }
        true => view! { <Empty title="Nobody matches">"Try a shorter part of the name."</Empty> }.into_any(),
        false => view! {
            <table>
                <thead>
                    <tr>
                        <th>"Player"</th>{found.players[0].shows.map(|_| view! { <th>"Shows"</th> })}
                        <th class="wide-only">"This month"</th><th>"Points"</th><th>"Tipped"</th>
                    </tr>
                </thead>
                <tbody>{found.players.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
        .into_any(),
    });
    view! {
        <div class="player-search" role="search">
            <TextField label="Search" kind="search" value=search.typed placeholder="A name, twitch:mira or an account id"/>
            {search.select("Order", ORDERS, search.order)}
            {search.select("Show", GROUPS, search.only)}
        </div>
        <Card title="Found" note class="player-list">
            {table}
            <div class="actions card-body" hidden=move || pages() <= 1>
                <button disabled=move || page.get() == 0 on:click=move |_| *page.write() -= 1>"Previous"</button>
                <button disabled={move || page.get() + 1 >= pages()} on:click=move |_| *page.write() += 1>"Next"</button>
                <small>{move || format!("Page {} of {}", page.get() + 1, pages())}</small>
            </div>
        </Card>
    }
    .into_any()
}

fn row(player: PlayerRow) -> AnyView {
    view! {
        <tr>
            <th scope="row" class="grow">
                <a href=format!("/panel/players/{}", player.id.0)><bdi>{player.name.clone()}</bdi></a>
                {tags(&player)}
                <small>{logins(&player)}</small>
            </th>
            {player.shows.map(|shows| view! { <td>{shows}</td> })}
            <td class="wide-only">{in_period(&player.points, Period::Month)}</td>
            <td>{in_period(&player.points, Period::All)}</td>
            <td>{let tipped = player.tipped.clone(); move || Live::here().money(&tipped)}</td>
        </tr>
    }
    .into_any()
}
