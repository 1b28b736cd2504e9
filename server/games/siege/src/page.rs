//! The siege and the catapult on the viewer's page.

use rampart_core::bag::{self, Bag};
use rampart_core::page::{Button, Card, Colour, Layout, Page, Section, Tab};
use rampart_core::words;
use rampart_core::words::Words;
use rampart_shared::PlayerId;
use rampart_siege_view::WHOLE;

use crate::catapult::Gauge;
use crate::monster::Move;
use crate::siege::Siege;
use crate::{fought, rules, view};

const MOST_ITEMS_OFFERED: usize = 12;
/// Others load and fire the catapult, which draws no page but their own.
const GAUGE_STALE_MS: i64 = 15_000;

pub(super) fn for_everyone(page: &mut Page) {
    let state = page.state;
    let Some(siege) = view::shown(state) else { return };
    let (plan, is_on) = (&siege.plan, siege.end.is_none());
    let card = Card::new(plan.monster.name(state)).art(portrait(page, siege)).colour(Colour::Red);
    let card = card.badge(view::heading(siege)).figure(words!("siege-percent", percent = view::percent_left(siege)));
    let card = card.bar(siege.left().into(), WHOLE.into());
    let card = if is_on { card.timer(siege.clock().0, siege.clock().1.into()) } else { card };
    let (shown, reward) = (plan.move_of(siege.wave), siege.end.and_then(|end| view::reward(state, siege, end.won?)));
    if page.tab != Tab::Play {
        // Wherever they are, the one move that matters is a press away.
        let card = card.id(mark(siege)).button(button(shown.unwrap_or(Move::Attack), shown.is_none()));
        return page.add(Section::new("siege-pinned", 10, Layout::Pinned, is_on.then_some(card)));
    }
    let card = card.detail(Words::sentences([Some(view::call(state, siege)), reward]));
    page.add(Section::new("siege", 10, Layout::Banner, [card]));

    let looks = [("wand", Colour::Violet), ("shield", Colour::Blue), ("sword", Colour::Red)];
    let moves = Move::ALL.into_iter().rev().zip(looks).filter(|_| is_on).map(|(made, (art, colour))| {
        let card = Card::new(made.label()).art(art).button(button(made, false));
        match shown {
            Some(shown) if shown == made => card.id(mark(siege)).colour(colour).detail(words!("siege-page-double")),
            Some(_) => card.colour(Colour::Quiet),
            None => card.colour(colour).detail(words!("siege-page-join")),
        }
    });
    page.add(Section::new("siege-moves", 11, Layout::Moves, moves));
}

fn portrait(page: &Page, siege: &Siege) -> String {
    let (monster, theme) = (siege.plan.monster, page.world.settings.overlay.theme.name());
    let own = monster.settings(page).picture.as_ref();
    own.map_or_else(|| format!("{theme}/siege/{}", monster.id()), |picture| picture.as_str().into())
}

fn button(made: Move, only_joins: bool) -> Button {
    let label = if only_joins { words!("siege-page-join") } else { made.label() };
    Button::press(label, made.command()).when_marked(words!("siege-page-struck"))
}

/// Each wave's card has an id of its own, so a mark from an earlier one does nothing.
fn mark(siege: &Siege) -> String {
    format!("siege-{}-{}", siege.plan.began.0, siege.open_wave())
}

pub(super) fn for_one(page: &mut Page, player: PlayerId) {
    let state = page.state;
    if let Some(siege) = fought(state) {
        let (fighter, wave) = (siege.fighters.get(&player), siege.open_wave());
        if fighter.is_some_and(|fighter| wave == 0 || fighter.has_moved(wave)) {
            page.mark(mark(siege));
        }
    }
    let Some(gauge) = Gauge::read(state).filter(|_| page.tab == Tab::Bag) else { return };
    page.redraw_at(page.now.utc.plus_ms(GAUGE_STALE_MS));
    let held = Bag::of(state, player).items.iter().filter_map(|(id, count)| Some((bag::item(state, id)?, *count)));
    let mut held: Vec<_> =
        held.filter(|(item, _)| (1..=rules(state).catapult.loot_coins).contains(&item.price)).collect();
    held.sort_by_key(|(item, _)| item.price);
    let offers = held.iter().take(MOST_ITEMS_OFFERED).map(|(item, count)| {
        let load = Button::type_in_chat(words!("catapult-page-load"), format!("load {} {count}", item.name));
        Card::new(Words::own(&item.name)).art(item.icon.clone()).figure(Words::own(*count)).button(load)
    });
    let off = match () {
        () if gauge.is_spent() => Some(words!("catapult-page-spent")),
        () if gauge.is_full() => Some(words!("catapult-figure-full")),
        () => held.is_empty().then(|| words!("catapult-page-no-loot")),
    };
    let art = format!("{}/siege/catapult", state.world.settings.overlay.theme.name());
    let card = Card::new(words!("catapult-page-title")).art(art).detail(view::status(state, gauge));
    let card = card.bar(gauge.level().into(), WHOLE.into()).colour(Colour::Gold);
    let card = card.button(Button::menu(words!("catapult-page-load"), offers).off(off));
    page.add(Section::new("catapult", 60, Layout::Rows, [card]));
}
