//! A viewer's class and gear on the page.

use rampart_core::page::{Button, Card, Colour, Layout, Page, Section};
use rampart_core::words::Words;
use rampart_core::{State, words};
use rampart_duel_view::{Picture, Piece};
use rampart_shared::{PlayerId, Text, media};

use crate::gear::{Armour, Class, Slot, Weapon};
use crate::kit::Loadout;
use crate::{record, rules};

/// The streamer's own picture of a class, or else the drawing of a whole fighter that goes with it.
pub fn figure(class: &Piece) -> Text {
    let drawing = match class.picture {
        Picture::Hood | Picture::Bow | Picture::Dagger | Picture::Leather => "page/ranger",
        Picture::Hat | Picture::Staff | Picture::Wand | Picture::Robe => "page/wizard",
        Picture::Helm | Picture::Sword | Picture::Axe | Picture::Hammer | Picture::Mail | Picture::Plate => {
            "page/knight"
        }
    };
    if class.own_picture.is_some() { class.icon() } else { drawing.into() }
}

pub fn draw_hero(page: &mut Page, player: PlayerId) {
    let state = page.state;
    let (loadout, record, levels) = (Loadout::of(state, player), record::of(state, player), &rules(state).levels);
    let (level, experience) = (loadout.level, record.experience_in(&loadout.class.id));
    let needed = levels.get(level as usize - 1).copied();
    let reached = (level as usize).checked_sub(2).and_then(|place| levels.get(place)).copied().unwrap_or(0);
    let career = Card {
        bar: needed.map(|needed| (experience.saturating_sub(reached).into(), needed.saturating_sub(reached).into())),
        ..Card::new(words!("duel-page-level", level, class = &loadout.class.name))
            .colour(Colour::Violet)
            .detail(words!("duel-page-experience", experience, needed))
            .figure(words!("duel-page-record", wins = record.wins, losses = record.losses))
    };
    if let Some(cards) = page.hero() {
        cards[0].art = figure(&loadout.pieces().0);
        cards.push(career);
    }
    let section = Section::new("gear", 20, Layout::Chips, Slot::ALL.map(|slot| worn(&loadout, slot)));
    page.add(section.title(words!("duel-page-gear")).note(words!("duel-page-gear-note")));
}

/// What a fighter wears, each piece opening the list of the others.
pub fn chooser(state: &State, player: PlayerId) -> Section {
    let loadout = Loadout::of(state, player);
    let card = |slot| {
        let card = worn(&loadout, slot).button(Button::menu(Words::default(), choices(state, player, slot)));
        card.marked(loadout.missing().contains(&slot))
    };
    Section::new("duel-gear", 2, Layout::Chips, Slot::ALL.map(card)).title(words!("duel-page-choose-gear"))
}

fn worn(loadout: &Loadout, slot: Slot) -> Card {
    let (class, weapon, armour) = loadout.pieces();
    let (title, piece, art) = match slot {
        Slot::Weapon => (words!("duel-page-weapon"), weapon, "sword"),
        Slot::Armour => (words!("duel-page-armour"), armour, "mail"),
        Slot::Class => (words!("duel-page-class"), Some(class), "helm"),
    };
    match piece {
        Some(piece) => Card::new(title).art(piece.icon()).detail(Words::own(piece.name)),
        None => Card::new(title).art(art).detail(words!("duel-page-none")),
    }
}

fn choices(state: &State, player: PlayerId, slot: Slot) -> Vec<Card> {
    let (rules, loadout) = (rules(state), Loadout::of(state, player));
    let (looks, worn): (Vec<_>, _) = match slot {
        Slot::Weapon => (rules.weapons.iter().map(weapon).collect(), loadout.weapon.map(|it| &it.id)),
        Slot::Armour => (rules.armours.iter().map(armour).collect(), loadout.armour.map(|it| &it.id)),
        Slot::Class => (rules.classes.iter().map(class).collect(), Some(&loadout.class.id)),
    };
    let level = record::of(state, player).best_level(rules);
    let mut items: Vec<_> = rules.items(slot).into_iter().zip(looks).collect();
    items.sort_by_key(|(item, _)| item.level.max(level));
    let cards = items.into_iter().map(|(item, (art, detail))| {
        let locked = (item.level > level).then(|| words!("duel-page-locked", level = item.level));
        let take = Button::press(words!("duel-page-choose"), item.command()).off(locked);
        let card = Card::new(Words::own(item.name)).art(art).detail(detail);
        card.marked(worn.is_some_and(|id| id == item.id)).button(take.when_marked(words!("duel-page-chosen")))
    });
    cards.collect()
}

fn icon(picture: Picture, own: Option<&media::Picture>) -> Text {
    Piece { name: Text::default(), picture, own_picture: own.cloned() }.icon()
}

fn weapon(
    &Weapon { picture, ref own_picture, min_damage: least, max_damage: most, accuracy, weight, spell_power, .. }: &Weapon,
) -> (Text, Words) {
    (
        icon(picture, own_picture.as_ref()),
        with_weight(words!("duel-page-blow", least, most, accuracy), weight, spell_power),
    )
}

fn armour(
    &Armour { picture, ref own_picture, min_defence: least, max_defence: most, weight, spell_power, .. }: &Armour,
) -> (Text, Words) {
    (icon(picture, own_picture.as_ref()), with_weight(words!("duel-sheet-defence", least, most), weight, spell_power))
}

fn class(class: &Class) -> (Text, Words) {
    let health = words!("duel-sheet-full-health", full = class.health);
    let ability = Words::own(class.abilities.first().map(|ability| &ability.name));
    let art = icon(class.picture, class.own_picture.as_ref());
    (art, Words::entries([health, words!("duel-sheet-speed", speed = class.speed), ability]))
}

fn with_weight(main: Words, weight: u32, magic: u32) -> Words {
    let magic = (magic > 0).then(|| words!("duel-page-magic", magic));
    Words::entries([Some(main), Some(words!("duel-page-weight", weight)), magic])
}
