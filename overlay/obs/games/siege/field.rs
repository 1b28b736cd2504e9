//! The field: the keep on the left, the monster on the right, and chat's army between them.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_kit::{Once, each, line_view};
use rampart_siege_view::{Allies, SiegeView, WAVES, WHOLE};

use super::effects::{Effects, place};
use super::{SIEGE, Sent, art, catapult, layer};
use crate::live::clock::countdown;
use crate::live::{live, select};
use crate::parts::{Bar, Plate, Ribbon, Ring, crest, party};
use crate::sound;
use crate::words::duration;

const KEEP_STAGES: [&str; 4] = ["intact", "chipped", "cracked", "fallen"];
/// A page that loads later than this in the warning has missed the monster's roar.
const ROAR_MS: i64 = 2000;

pub fn draw(sent: Sent, first: SiegeView) -> AnyView {
    let (monster, first_ends) = (first.monster.to_string(), first.ends);
    if first.phase == "warning" && i64::from(first.period_ms) - live().clock.ms_until(first_ends) < ROAR_MS {
        sound::play(SIEGE, "roar");
    }
    // It keeps its last state for the moment between the siege's going and its own.
    let siege = Memo::new(move |last: Option<&SiegeView>| sent.siege.get().or(last.cloned()).unwrap_or(first.clone()));
    let step = Memo::new(move |_| siege.with(|siege| (siege.phase.to_string(), siege.stance.to_string())));
    let cry = move |(phase, _): &(String, String), _: Option<&_>, _| match phase.as_str() {
        "won" => sound::play_or(SIEGE, "siege_won", "victory"),
        "lost" => sound::play(SIEGE, "defeat"),
        _ => sound::play(SIEGE, "drums"),
    };
    Effect::watch(move || step.get(), cry, false);

    let effects = Effects::listen(sent);
    let stage = move || match siege.read() {
        siege if siege.phase == "lost" => 3,
        siege => siege.answered.iter().filter(|answered| !**answered).count().min(2),
    };
    let keep = KEEP_STAGES.iter().enumerate().map(|(place, name)| {
        view! { <i class:current=move || stage() == place style=art(format!("keep-{name}"))></i> }
    });
    let left = select(sent.fight, |fight| fight.left);
    view! {
        <div class="siege-field" data-step=move || step.get().0 data-stance=move || step.get().1 data-monster=monster.clone()>
            {layer("siege-ground", "ground".into())}
            <div class="siege-keep" node_ref=effects.keep>{keep.collect_view()}</div>
            {each(move || siege.read().allies.clone(), |it| (it.name.clone(), it.viewers), allies)}
            {beast(siege, &monster, effects.monster)}
            {army(sent, effects)}
            {effects.draw(&monster)}
            {telegraph(siege, sent)}
            <Plate class="framed siege-keep-name"><h2>{move || siege.read().keep.to_string()}</h2></Plate>
            {catapult::draw(sent, SIEGE)}
            <Plate class="pointed siege-hint"><p>{move || line_view(&siege.read().hint)}</p></Plate>
            <Plate class="framed siege-health">
                <h2><bdi class="name">{move || siege.read().name.to_string()}</bdi></h2>
                <b>{move || format!("{}%", left.get().div_ceil(WHOLE / 100))}</b>
                <Bar value=left max=WHOLE />
            </Plate>
        </div>
    }
    .once()
}

fn beast(siege: Memo<SiegeView>, monster: &str, node: NodeRef<Div>) -> AnyView {
    let part = |class, name| layer(class, format!("{monster}-{name}"));
    let picture = move || siege.read().picture.as_ref().map(|url| format!("background-image:url({url})"));
    view! {
        <div class="siege-monster" class:own=move || picture().is_some()>
            <div class="monster-hit" node_ref=node>
                <div class="monster-pose">
                    <i class="monster-picture" style=picture></i>
                    {part("monster-back", "back")}
                    {part("monster-body", "body")}
                    <div class="monster-arm">{part("monster-shot", "shot")}{part("", "arm")}</div>
                    <div class="monster-head">{part("", "head")}{part("monster-jaw", "jaw")}{part("monster-pet", "pet")}</div>
                </div>
            </div>
            <i class="monster-ward"></i>
            <i class="monster-mark"></i>
        </div>
    }
    .once()
}

fn army(sent: Sent, effects: Effects) -> AnyView {
    let (figures, tags) = (select(sent.fight, |it| it.figures.clone()), select(sent.fight, |it| it.tags.clone()));
    let figure = move |(at, class): (usize, u8)| {
        let (style, node) = (format!("{};--class:{class};--look:{}", place(at), at / 2 % 3), effects.figures[at]);
        view! { <li style=style><div node_ref=node style=art("army".into())></div></li> }
    };
    let tag = |(at, name): (u8, rampart_shared::Text)| {
        view! { <p class="siege-tag" style=place(at.into())><bdi class="name">{name.to_string()}</bdi></p> }
    };
    view! {
        <ol class="siege-army">{each(move || figures.get().into_iter().enumerate(), |figure| *figure, figure)}</ol>
        {each(move || tags.get(), Clone::clone, tag)}
    }
    .once()
}

fn allies(Allies { name, avatar, viewers, line }: Allies) -> impl IntoView {
    view! {
        <div class="siege-allies">
            <i class="raid-pole"></i>
            <i class="raid-pole"></i>
            <div class="allies-cloth">
                {crest(avatar)}
                <div>
                    <h2><bdi class="name">{name.to_string()}</bdi></h2>
                    <p>{line_view(&line)}</p>
                </div>
            </div>
            {party(viewers)}
        </div>
    }
}

fn telegraph(siege: Memo<SiegeView>, sent: Sent) -> AnyView {
    let (ends, period_ms) = (Memo::new(move |_| siege.read().ends), Memo::new(move |_| siege.read().period_ms));
    let (seconds, more) = (countdown(ends.into()), select(sent.fight, |fight| fight.more.to_string()));
    let stud = move |wave: usize| {
        let state = move || match siege.read() {
            siege if wave == siege.answered.len() && !siege.stance.is_empty() => "now",
            siege => siege.answered.get(wave).map_or("", |answered| if *answered { "answered" } else { "missed" }),
        };
        view! { <i class=state></i> }
    };
    let heading = move || siege.read().heading.to_string();
    let call = |line: rampart_shared::Line| {
        let class = if line.to_string().chars().count() > 38 { "siege-call long" } else { "siege-call" };
        view! { <Plate class><p>{line_view(&line)}</p></Plate> }
    };
    view! {
        <div class="siege-telegraph">
            <div class="siege-wave"><span>{heading}</span>{(0..WAVES.into()).map(stud).collect_view()}</div>
            <b class="siege-more">{more}</b>
            {each(move || [siege.read().call.clone()], ToString::to_string, call)}
            <Ring ends=ends period_ms=period_ms><b>{move || duration(seconds.get().min(period_ms.get().div_ceil(1000)))}</b></Ring>
            <i class="rays"></i>
            <Ribbon class="victory">{heading}</Ribbon>
        </div>
    }
    .once()
}
