//! Running a raffle from the Live page. Its settings are with the rewards.

use leptos::prelude::*;
use rampart_kit::Icon;
use rampart_raffle_view::{Desk, RaffleAction, RaffleReport, Stage};
use rampart_shared::text::counted;

use crate::api;
use crate::game::Game;
use crate::live::Live;
use crate::live::cards::command;
use crate::ui::{Card, Dialog, Empty, Form, TextField, confirm};

const REPORT: &str = "raffle";
const ROUTE: &str = "POST /api/raffle";

pub const GAME: Game = Game { reports: &[REPORT], narrow_cards: &[card], ..Game::NOTHING };

fn send(action: RaffleAction) {
    command(ROUTE.into(), action);
}

fn card(live: Live) -> AnyView {
    let desk = live.report::<Desk>(REPORT);
    let (is_on, current) = (desk.select(|desk| desk.is_on), desk.select(|desk| desk.current.clone()));
    // The buttons stay in place while entries come in, so that no press is lost to a repaint.
    let stage = desk.select(|desk| desk.current.as_ref().map(|raffle| raffle.stage));
    let opener = move || move || matches!(stage.get(), None | Some(Stage::Drawn)).then(opener);
    let body = move || match stage.get() {
        Some(stage) => untrack(|| running(stage, current)),
        None => view! { <Empty title="No raffle is on"/> }.into_any(),
    };
    view! { <Show when=move || is_on.get()><Card title="Raffle" actions=opener class="live-raffle">{body}</Card></Show> }
        .into_any()
}

fn opener() -> AnyView {
    let open = RwSignal::new(false);
    let form = move || {
        let prize = RwSignal::new(String::new());
        let submit = move || async move {
            api::send(ROUTE, &RaffleAction::Open { prize: prize.get_untracked() }).await?;
            open.try_set(false);
            Ok(())
        };
        view! {
            <Form submit="Open it" action=submit>
                <TextField label="Prize" value=prize help="Each viewer has one free entry." autofocus=true/>
            </Form>
        }
    };
    view! { <button on:click=move |_| open.set(true)>"Open a raffle"</button><Dialog title="Open a raffle" open>{form()}</Dialog> }
        .into_any()
}

fn running(stage: Stage, current: Memo<Option<RaffleReport>>) -> AnyView {
    let read = move |text: fn(&RaffleReport) -> String| move || current.read().as_ref().map(text);
    let prize = read(|raffle| if raffle.prize.is_empty() { "A surprise".into() } else { raffle.prize.clone() });
    let status = read(|raffle| match (raffle.stage, raffle.drawn.last()) {
        (Stage::Drawn, Some(winner)) => format!("{winner} wins, out of {}", raffle.entrants),
        (Stage::Drawing, _) => "Drawing…".into(),
        _ => format!("{} entered", counted(raffle.entrants as u64, "viewer")),
    });
    let turned_away = Memo::new(move |_| current.read().as_ref().map_or(0, |raffle| raffle.turned_away));
    let newcomers = view! {
        <Show when=move || { stage == Stage::Open && turned_away.get() > 0 }>
            <li>
                <small class="grow">{move || format!("{} turned away for being new here", turned_away.get())}</small>
                <button on:click=move |_| send(RaffleAction::AdmitNewcomers)>"Let newcomers in"</button>
            </li>
        </Show>
    };
    let draw = move |_| match stage {
        Stage::Drawn => {
            confirm("Draw again?", "This winner loses the prize.", "Draw again", || send(RaffleAction::Draw))
        }
        _ => send(RaffleAction::Draw),
    };
    let close = move |_| match stage {
        Stage::Drawn => send(RaffleAction::Close),
        _ => confirm("Call off the raffle?", "Nobody wins.", "Call it off", || send(RaffleAction::Close)),
    };
    let (draws, closes) = if stage == Stage::Drawn { ("Draw again", "Close") } else { ("Draw", "Call off") };
    let is_drawing = stage == Stage::Drawing;
    view! {
        <ul class="rows">
            <li>
                <Icon name="ticket"/>
                <div class="grow"><b>{prize}</b><small><bdi>{status}</bdi></small></div>
                <button class="quiet" on:click=close>{closes}</button>
                <button disabled=is_drawing on:click=draw>{draws}</button>
            </li>
            {newcomers}
        </ul>
    }
    .into_any()
}
