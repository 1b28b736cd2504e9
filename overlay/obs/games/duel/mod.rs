//! Duels: the featured one as two facing health bars round a turn timer, and a card for each of the next few.

mod card;
mod fighter;
mod replay;

use leptos::prelude::*;
use rampart_duel_view::{DuelCue, DuelView, DuelsView, Ending, Phase, Verdict};
use rampart_kit::{Icon, Once, each, line_view};
use rampart_shared::Line;

use self::replay::Replay;
use crate::cover::Rank;
use crate::live::clock::countdown;
use crate::live::cues::GameCues;
use crate::live::select;
use crate::parts::{PagedText, Plate, Ribbon, Ring};
use crate::registry::Registry;
use crate::sound;
use crate::words::{Arg, duration, short, words};

const WIDGET: &str = "duels";
const LAST_SECONDS: u32 = 15;
const PROMPT_MS: f64 = 3000.0;
const REWARD_MS: f64 = 2000.0;

pub fn register(registry: &mut Registry) {
    let (duels, cues) = (registry.section("duels"), registry.cues("duel"));
    registry.widget(WIDGET, Rank::Essential(1), move || draw(duels, cues)).size =
        Some(select(duels, |duels| duels.featured.iter().len()));
}

fn draw(duels: RwSignal<DuelsView>, cues: GameCues<DuelCue>) -> AnyView {
    let featured = select(duels, |duels| duels.featured.clone());
    let others = select(duels, |duels| duels.others.clone());
    let more = select(duels, |duels| duels.more);
    cues.on(|cue| {
        if *cue == DuelCue::Challenged {
            sound::play(WIDGET, "challenge");
        }
    });
    view! {
        <div class="duels" class:crowded=move || !others.read().is_empty()>
            {each(move || featured.get(), |first| first.id, move |first| duel(duels, follow(duels, first), cues))}
            <div class="duel-cards">
                {each(move || others.get(), |first| first.id, move |first| card::draw(follow(duels, first)))}
                {move || (more.get() > 0).then(|| view! { <b class="badge">"+"{short(more.get().into())}</b> })}
            </div>
        </div>
    }
    .once()
}

/// One duel as it changes, for as long as it is on screen.
fn follow(duels: RwSignal<DuelsView>, first: DuelView) -> Memo<DuelView> {
    select(duels, move |duels| {
        let mut shown = duels.featured.iter().chain(&duels.others);
        shown.find(|duel| duel.id == first.id).unwrap_or(&first).clone()
    })
}

fn duel(duels: RwSignal<DuelsView>, state: Memo<DuelView>, cues: GameCues<DuelCue>) -> AnyView {
    let replay = Replay::listen(state.read_untracked().id, cues);
    // The result waits for the blow that decides it.
    let verdict = Memo::new(move |_| state.read().verdict.clone().filter(|_| !replay.is_playing()));
    let phase = move || match state.read().phase {
        Phase::Challenge => "challenge",
        Phase::Equipment => "equipment",
        Phase::Over if verdict.read().is_some() => "over",
        Phase::Combat | Phase::Over => "combat",
    };
    view! {
        <section class="duel" data-duel=phase class:replaying=move || replay.is_playing()>
            <div class="duel-board">
                {[0, 1].map(|side| fighter::draw(state, side, verdict, replay))}
                <i class="duel-blades"></i>
                {timer(state, replay)}
                {replay.effects()}
            </div>
            {move || verdict.get().map_or_else(|| prompts(duels), |verdict| result(state, verdict))}
        </section>
    }
    .once()
}

fn timer(state: Memo<DuelView>, replay: Replay) -> AnyView {
    let ends = Memo::new(move |_| state.read().ends);
    let period_ms = Memo::new(move |_| state.with(|duel| duel.ends.ms_since(duel.since) as u32));
    let is_timed = Memo::new(move |_| state.read().phase != Phase::Over);
    let seconds = countdown(ends.into());
    let label = move || match state.with(|duel| (duel.phase, duel.round)) {
        (Phase::Challenge, _) => words!("overlay-duel-challenge").text(),
        (Phase::Equipment, _) => words!("overlay-duel-gear-up").text(),
        (Phase::Combat, round) if replay.is_playing() => {
            words!("overlay-duel-round", round = round.saturating_sub(1)).text()
        }
        (Phase::Combat | Phase::Over, round) => words!("overlay-duel-round", round).text(),
    };
    view! {
        <div class="duel-timer" class:ending=move || is_timed.get() && seconds.get() <= LAST_SECONDS>
            <Ring ends=ends period_ms=period_ms>
                <span class="duel-round">{label}</span>
                <b>{move || if is_timed.get() { duration(seconds.get()) } else { "–".into() }}</b>
            </Ring>
        </div>
    }
    .once()
}

fn prompts(duels: RwSignal<DuelsView>) -> AnyView {
    // Cards leave less room, so the pages are counted afresh when they come or go.
    let shown = select(duels, |duels| (duels.prompts.clone(), duels.others.is_empty()));
    let plate = |(rows, _): (Vec<Line>, bool)| {
        let rows = rows.iter().map(|row| view! { <p>{line_view(row)}</p> }).collect_view();
        view! { <Plate class="pointed duel-prompts"><PagedText dwell_ms=|_| PROMPT_MS>{rows}</PagedText></Plate> }
    };
    let key = |(rows, is_alone): &(Vec<Line>, bool)| (rows.iter().map(Line::to_string).collect::<String>(), *is_alone);
    each(move || Some(shown.get()).filter(|(rows, _)| !rows.is_empty()), key, plate)
}

fn result(state: Memo<DuelView>, Verdict { winner, ending, rewards }: Verdict) -> AnyView {
    let headline = match winner {
        Some(side) => {
            let name = Memo::new(move |_| state.read().fighters[side].name.clone());
            (move || line_view(&words!("overlay-duel-wins", winner = Arg::name(&name.read())).line())).once()
        }
        None if ending == Ending::LastRound => words!("overlay-duel-drawn").text().once(),
        None => words!("overlay-duel-no-winner").text().once(),
    };
    let rewards = (!rewards.is_empty()).then(|| {
        let rewards = rewards.iter().map(|reward| view! { <strong>{reward.to_string()}</strong> }).collect_view();
        view! { <Plate class="pointed duel-rewards"><PagedText dwell_ms=|_| REWARD_MS>{rewards}</PagedText></Plate> }
    });
    view! {
        <div class="duel-result" class:won=winner.is_some() data-winner=winner>
            <div class="duel-prize"><i class="rays"></i><Icon name=if winner.is_some() { "trophy" } else { "glass" } /></div>
            <Ribbon class="victory">{headline}</Ribbon>
            {rewards}
        </div>
    }
    .once()
}
