//! A duel on one fighter's page. Of the other's move it shows only whether there is one.

use rampart_core::page::{Action, Button, Card, Colour, Layout, Page, Section};
use rampart_core::words::Words;
use rampart_core::{State, words};
use rampart_duel_view::{Blow, Deed, Phase};
use rampart_shared::PlayerId;

use crate::combat::Move;
use crate::kit::{Force, Kit, Loadout};
use crate::page_outfit;
use crate::state::Bout;
use crate::{arena, narration, rules, sheet, view};

pub fn draw_in_play(page: &mut Page, player: PlayerId) {
    let state = page.state;
    let Some(bout) = arena(state).of(player).filter(|bout| bout.phase != Phase::Challenge) else { return };
    let side = bout.side_of(player);
    let surrender = Button::press(words!("duel-button-surrender"), "surrender").question(words!("duel-page-surrender"));
    let title = Section::new("duel-title", 0, Layout::Title, [Card::default().button(surrender)]);
    page.add(versus(state, bout, side).timer(bout.wait.ends, bout.wait.ends.ms_since(bout.wait.since)));
    match bout.kits[side].as_deref().filter(|_| bout.phase == Phase::Combat) {
        Some(kit) => {
            page.add(title.title(words!("duel-page-round", round = bout.round())));
            page.add(Section::new("duel-round", 2, Layout::Lines, last_round(state, bout)));
            let moves = Section::new("duel-moves", 3, Layout::Moves, moves(state, bout, side, kit));
            page.add(moves.title(words!("duel-page-choose-move")).note(words!("duel-page-secret")));
        }
        None => {
            page.add(title.title(words!("duel-page-duel")));
            page.add(page_outfit::chooser(state, player));
            page.add(Section::new("duel-ready", 3, Layout::Moves, [ready(state, bout, side)]));
        }
    }
}

pub fn ending(state: &State, bout: &Bout, side: usize) -> Vec<Section> {
    let winner = bout.result.as_ref().and_then(|result| result.winner);
    let (verdict, is_won) = match winner {
        None => (words!("duel-page-drawn"), false),
        Some(winner) if winner == side => (words!("duel-page-won"), true),
        Some(_) => (words!("duel-page-lost"), false),
    };
    let rewards = bout.result.iter().filter(|_| is_won).flat_map(|result| &result.rewards);
    let rewards = rewards.map(|reward| Card::new(narration::reward(reward)).art("trophy"));
    let lines = bout.played.iter().map(|it| deed(state, bout, it)).chain(rewards);
    let done = Card::new(words!("duel-page-done")).button(Button::new(Words::default(), Action::Close));
    let mut sections = vec![
        Section::new("duel-title", 0, Layout::Title, []).title(words!("duel-page-duel")),
        versus(state, bout, side).title(verdict),
        Section::new("duel-round", 2, Layout::Lines, lines),
        Section::new("duel-next", 3, Layout::Moves, [done.art("flag")]),
    ];
    sections.retain(|section| !section.cards.is_empty() || section.layout == Layout::Title);
    sections
}

/// The viewer stands on the left, whoever challenged.
fn versus(state: &State, bout: &Bout, own: usize) -> Section {
    let card = |side: usize| {
        let fighter = view::fighter(state, bout, side);
        let name = if side == own { words!("duel-page-you") } else { state.name(bout.players[side]).into() };
        let detail = match (bout.phase, fighter.locked_in) {
            (Phase::Over, _) => words!("duel-page-level", level = fighter.level, class = &fighter.class.name),
            (Phase::Equipment, true) => words!("duel-button-ready"),
            (_, true) => words!("duel-page-locked-in"),
            (_, false) => words!("duel-page-choosing"),
        };
        let taken: u32 = bout.played.iter().filter(|deed| deed.side != side).map(|deed| deed.damage).sum();
        let colour = match bout.result.as_ref().and_then(|result| result.winner) {
            _ if side != own => Colour::Violet,
            Some(winner) if winner == own => Colour::Green,
            _ => Colour::Red,
        };
        Card::new(name)
            .art(page_outfit::figure(&fighter.class))
            .colour(colour)
            .bar(fighter.health.into(), fighter.max_health.into())
            .figure(Words::own(fighter.health))
            .badge(Words::own((taken > 0).then_some(taken)))
            .detail(detail)
            .marked(fighter.locked_in)
    };
    Section::new("duel-versus", 1, Layout::Versus, [card(own), card(1 - own)]).backdrop("page/arena")
}

fn last_round(state: &State, bout: &Bout) -> Vec<Card> {
    if bout.played.is_empty() {
        return vec![Card::new(words!("duel-page-advice")).art("shield")];
    }
    bout.played.iter().map(|it| deed(state, bout, it)).collect()
}

fn deed(state: &State, bout: &Bout, deed: &Deed) -> Card {
    Card::new(narration::deed(state, bout, deed)).art(match deed.blow {
        None => "shield",
        Some(Blow::Attack) => "sword",
        Some(Blow::Magic) => "wand",
    })
}

fn ready(state: &State, bout: &Bout, side: usize) -> Card {
    let is_missing_gear = !Loadout::of(state, bout.players[side]).missing().is_empty();
    let press = Button::press(Words::default(), "ready").off(is_missing_gear.then(|| words!("duel-page-gear-first")));
    let waiting = words!("duel-page-waiting-for", fighter = state.name(bout.players[1 - side]));
    Card::new(words!("duel-button-ready")).art("sword").marked(!bout.awaits(side)).button(press.when_marked(waiting))
}

/// Attack comes last, where it is under the thumb.
fn moves(state: &State, bout: &Bout, side: usize, kit: &Kit) -> Vec<Card> {
    let chosen = bout.chosen[side];
    let card = |this: Move, title: Words, art: &str, colour, detail: Words, command: &str| {
        let is_spent = matches!(this, Move::Ability(_)) && bout.conditions[side].ability_spent;
        let card = Card::new(title).art(art).colour(colour).detail(detail).marked(chosen == Some(this));
        let press = Button::press(Words::default(), command).when_marked(words!("duel-page-locked-in"));
        let press = press.off(is_spent.then(|| words!("duel-page-used")));
        card.button((chosen.is_none_or(|chosen| chosen == this)).then_some(press))
    };
    let blow = |Force { damage: (least, most), accuracy }| words!("duel-page-blow", least, most, accuracy);
    let guard = words!("duel-page-guard", percent = rules(state).focus_percent);
    let abilities = kit.abilities.iter().enumerate().map(|(place, ability)| {
        let (title, command) = (Words::own(&ability.name), format!("ability {}", ability.name));
        card(Move::Ability(place), title, "flame", Colour::Orange, sheet::effects(ability), &command)
    });
    let mut cards =
        vec![card(Move::Magic, words!("duel-button-magic"), "wand", Colour::Violet, blow(kit.magic), "magic")];
    cards.extend(abilities);
    cards.push(card(Move::Defend, words!("duel-button-defend"), "shield", Colour::Blue, guard, "defend"));
    cards.push(card(Move::Attack, words!("duel-button-attack"), "sword", Colour::Red, blow(kit.attack), "attack"));
    cards
}
