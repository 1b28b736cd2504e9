//! Finding items, activities and locations, by id or by what a player types.

use crate::Gathering;
pub use crate::settings::reserved::means_coins;
use std::cmp::Reverse;

use foldhash::HashMap;
use rampart_gathering_view::{Loot, Rarity};
use rampart_shared::{Part, PlayerId, Text};

use super::run::Find;
use super::settings::{Activity, Drawing, Item};
use super::state::Camp;
use rampart_core::State;
use rampart_core::bag::{Bag, ItemInfo};
use rampart_core::commands::Choice;
use rampart_core::text::fold_word;
use rampart_core::words;
use rampart_core::words::Words;

/// Every item that a bag can hold, deleted ones last.
pub fn items(state: &State) -> impl Iterator<Item = &Item> {
    state.world.settings.of::<Gathering>().items.iter().chain(&Camp::of(state).retired)
}

pub fn item<'a>(state: &'a State, id: &str) -> Option<&'a Item> {
    items(state).find(|item| item.id == id)
}

/// A deleted item can share its name with a newer one, so the one that `holder` has comes first.
pub fn item_named<'a>(state: &'a State, name: &str, holder: PlayerId) -> Option<&'a Item> {
    let bag = Bag::of(state, holder);
    items(state).filter(|item| item.name == name).min_by_key(|item| bag.count(&item.id) == 0)
}

pub fn held(state: &State, player: PlayerId) -> impl Iterator<Item = (&Item, u64)> {
    let bag = Bag::of(state, player);
    items(state).map(|item| (item, bag.count(&item.id))).filter(|(_, count)| *count > 0)
}

/// The highest tier, and among those the largest bonus.
pub fn best_tool<'a>(state: &'a State, player: PlayerId, activity: &Activity) -> Option<&'a Item> {
    let bag = Bag::of(state, player);
    let tools = items(state).filter(|item| item.tool_for(&activity.id).is_some() && bag.count(&item.id) > 0);
    tools.max_by_key(|item| item.tool.as_ref().map(|tool| (tool.tier, tool.bonus)))
}

/// The tier and the bonus of the player's best tool, or zeros.
pub fn tool_power(state: &State, player: PlayerId, activity: &Activity) -> (u32, u32) {
    best_tool(state, player, activity)
        .and_then(|item| item.tool.as_ref())
        .map_or((0, 0), |tool| (tool.tier, tool.bonus))
}

impl Item {
    pub fn info(&self) -> ItemInfo {
        let Loot { name, emoji, icon, .. } = self.loot(1);
        ItemInfo { name, emoji, icon, price: self.price }
    }

    pub fn loot(&self, amount: u64) -> Loot {
        let icon = Drawing::icon_of(self.picture.as_ref(), self.drawing, &self.emoji);
        Loot { name: self.name.as_str().into(), emoji: self.emoji.as_str().into(), icon, rarity: self.rarity, amount }
    }
}

pub fn loot(state: &State, find: &Find) -> Option<Loot> {
    Some(item(state, &find.item)?.loot(find.amount.into()))
}

/// One entry a kind, rarest first.
pub fn haul(state: &State, finds: &[Find]) -> Vec<Loot> {
    let mut haul: Vec<Loot> = Vec::new();
    for loot in finds.iter().filter_map(|find| loot(state, find)) {
        match haul.iter_mut().find(|earlier| earlier.name == loot.name) {
            Some(earlier) => earlier.amount += loot.amount,
            None => haul.push(loot),
        }
    }
    haul.sort_by_key(|loot| Reverse(loot.rarity));
    haul
}

/// `💎 Diamond`, or the name alone.
pub fn with_emoji(emoji: &str, name: &str) -> String {
    format!("{emoji} {name}").trim_start().into()
}

/// `💎 Diamond ×2`, in bold when it is rare or better.
pub fn mention(loot: &Loot) -> Words {
    let plain = words!("gathering-loot", item = with_emoji(&loot.emoji, &loot.name), amount = loot.amount);
    if loot.rarity >= Rarity::Rare { words!("gathering-loot-rare", loot = plain) } else { plain }
}

/// A command with stand-ins for what a player fills in: `!buy ITEM`.
pub fn example(state: &State, command: &str, stand_ins: Words) -> Part {
    state.command(&[command, &state.text(&stand_ins)].join(" "))
}

pub fn activity_choices(state: &State) -> Vec<Choice> {
    let choice = |activity: &Activity| {
        let spellings = activity.aliases.iter().map(String::as_str).chain([activity.skill_name()]);
        spellings.fold(Choice::new(&activity.name), Choice::or)
    };
    state.world.settings.of::<Gathering>().activities.iter().map(choice).collect()
}

pub fn location_choices(state: &State) -> Vec<Choice> {
    let activities = state.world.settings.of::<Gathering>().activities.iter();
    choices(activities.flat_map(|activity| &activity.locations).map(|location| location.name.as_str()))
}

pub fn item_choices(state: &State) -> Vec<Choice> {
    choices(items(state).map(|item| item.name.as_str()))
}

pub fn shop_choices(state: &State) -> Vec<Choice> {
    choices(state.world.settings.of::<Gathering>().on_sale().map(|item| item.name.as_str()))
}

/// Each name, and its plural where no other name has or is that.
fn choices<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Choice> {
    let mut names: Vec<_> = names.collect();
    let mut uses: HashMap<Text, u32> = HashMap::default();
    names.retain(|name| uses.insert(fold_word(name), 1).is_none());
    names.iter().flat_map(|name| plurals(name)).for_each(|form| *uses.entry(form).or_default() += 1);
    let choice = |name: &&'a str| Choice {
        value: (*name).into(),
        also: plurals(name).into_iter().filter(|form| uses[form] == 1).collect(),
    };
    names.iter().map(choice).collect()
}

fn plurals(name: &str) -> [Text; 2] {
    let name = fold_word(name);
    let irregular = name.strip_suffix('y').map_or_else(|| name.clone() + "es", |stem| Text::from(stem) + "ies");
    [name + "s", irregular]
}
