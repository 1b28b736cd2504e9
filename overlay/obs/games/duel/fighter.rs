//! One side of the featured duel.

use leptos::prelude::*;
use rampart_duel_view::{Blow, Deed, DuelView, Ending, FighterView, Landing, Phase, Piece, Verdict};
use rampart_kit::{Icon, Once};
use rampart_shared::Text;

use super::replay::Replay;
use crate::parts::{Bar, Plate};
use crate::words::{Words, short, short_arg, words};

/// A state as a style, a drawing and a word.
type Mark = (&'static str, &'static str, String);

pub fn draw(duel: Memo<DuelView>, side: usize, verdict: Memo<Option<Verdict>>, replay: Replay) -> AnyView {
    let fighter = Memo::new(move |_| duel.read().fighters[side].clone());
    let health = Memo::new(move |_| replay.health(side).unwrap_or_else(|| fighter.read().health));
    let figure = Memo::new(move |_| replay.figure(side).unwrap_or_else(|| health.get()));
    let mark = Memo::new(move |_| match &*verdict.read() {
        Some(verdict) => final_mark(verdict, side),
        None => waiting_mark(duel.read().phase, fighter.read().locked_in),
    });
    let emblem = Memo::new(move |_| fighter.read().class.icon());
    let gear = Memo::new(move |_| fighter.with(|fighter| (fighter.weapon.clone(), fighter.armour.clone())));
    let last = Memo::new(move |_| {
        let duel = duel.read();
        let deed = duel.played.iter().find(|deed| deed.side == side && duel.phase == Phase::Combat);
        deed.filter(|_| !replay.is_playing()).map(|deed| recap(deed, &duel.fighters[side]))
    });
    let drawn_mark = move || {
        let (_, icon, word) = mark.get();
        view! { <span class="fighter-mark"><Icon name=icon />{word}</span> }
    };
    let drawn_recap = move || {
        last.get().map(|(icon, words)| view! { <Plate class="pointed fighter-recap"><Icon name=icon />{words}</Plate> })
    };
    view! {
        <div class="fighter" data-corner=side data-mark=move || mark.read().0 class:focused=move || fighter.read().focused>
            <Plate class="fighter-wing">
                <div class="fighter-who">
                    <h3><bdi class="name">{move || fighter.read().name.to_string()}</bdi></h3>
                    {drawn_mark}
                </div>
                <div class="fighter-life">
                    <Bar value=health max=Signal::derive(move || fighter.read().max_health) />
                    <b class="fighter-health">{move || short(figure.get().into())}</b>
                </div>
                <div class="fighter-gear">
                    {move || piece(gear.get().0, || words!("overlay-duel-no-weapon"))}
                    {move || piece(gear.get().1, || words!("overlay-duel-no-armour"))}
                </div>
            </Plate>
            <div class="fighter-crest" node_ref=replay.crests[side]>
                <i></i>
                {move || view! { <Icon name=emblem.get() /> }}
                <Show when=move || fighter.read().has_ability><span class="fighter-ability"><Icon name="bolt" /></span></Show>
            </div>
            <Plate class="pointed fighter-class">
                <span class="name">{move || fighter.read().class.name.to_string()}</span>
                <strong>{move || fighter.read().level}</strong>
            </Plate>
            {drawn_recap}
        </div>
    }
    .once()
}

fn piece(piece: Option<Piece>, lacking: fn() -> Words) -> AnyView {
    match piece {
        Some(piece) => {
            let (icon, name) = (piece.icon(), piece.name);
            view! { <span><Icon name=icon /><span class="name">{name.to_string()}</span></span> }.once()
        }
        None => view! { <em>{lacking().text()}</em> }.once(),
    }
}

fn waiting_mark(phase: Phase, locked_in: bool) -> Mark {
    match (phase, locked_in) {
        (Phase::Challenge, true) => ("locked", "sword", words!("overlay-duel-mark-challenges").text()),
        (Phase::Challenge, false) => ("waiting", "glass", words!("overlay-duel-mark-deciding").text()),
        (Phase::Equipment, true) => ("locked", "lock", words!("overlay-duel-mark-ready").text()),
        (_, true) => ("locked", "lock", words!("overlay-duel-mark-locked-in").text()),
        (_, false) => ("waiting", "glass", words!("overlay-duel-mark-choosing").text()),
    }
}

fn final_mark(verdict: &Verdict, side: usize) -> Mark {
    match (verdict.winner, verdict.ending) {
        (Some(winner), _) if winner == side => ("won", "crown", words!("overlay-duel-mark-victory").text()),
        (_, Ending::OutOfTime) => ("lost", "glass", words!("overlay-duel-mark-too-slow").text()),
        (_, Ending::Surrender) => ("lost", "flag", words!("overlay-duel-mark-gave-up").text()),
        (None, _) => ("waiting", "shield", words!("overlay-duel-mark-draw").text()),
        (Some(_), Ending::Knockout | Ending::LastRound) => {
            ("lost", "skull", words!("overlay-duel-mark-defeated").text())
        }
    }
}

/// The last round in a drawing and a word or two, for whoever looked away.
fn recap(deed: &Deed, fighter: &FighterView) -> (Text, String) {
    let icon = match deed.blow {
        None => return ("shield".into(), words!("overlay-duel-recap-focused").text()),
        Some(_) if deed.ability.is_some() => "bolt".into(),
        Some(Blow::Magic) => "wand".into(),
        Some(Blow::Attack) => fighter.weapon.as_ref().map_or("sword".into(), Piece::icon),
    };
    let words = match deed.landing {
        Landing::Missed => words!("overlay-duel-recap-missed").text(),
        Landing::Blocked if deed.damage == 0 => words!("overlay-duel-recap-blocked").text(),
        Landing::Blocked | Landing::Hit => {
            words!("overlay-duel-recap-hit", damage = short_arg(deed.damage.into())).text()
        }
    };
    (icon, words)
}
