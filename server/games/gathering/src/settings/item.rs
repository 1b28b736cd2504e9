use garde::Validate;
use rampart_gathering_view::Rarity;
use rampart_shared::Text;
use rampart_shared::media::Picture;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Item {
    /// # Id
    /// Bags hold the item under this. Left blank, it is made from the name.
    #[garde(length(chars, max = 40))]
    #[schemars(extend("x-advanced" = true))]
    pub id: String,
    /// # Name
    #[garde(length(chars, max = 30))]
    pub name: String,
    /// # Emoji
    /// Loot in a Find it activity must have one, as it is what players look for.
    #[garde(length(chars, max = 12))]
    pub emoji: String,
    /// # Drawing
    /// Shown on the overlay in place of the emoji.
    pub drawing: Option<Drawing>,
    /// # Your own picture
    /// Shown in place of the drawing.
    pub picture: Option<Picture>,
    /// # Rarity
    pub rarity: Rarity,
    /// # Price
    /// The coins that one sells for, or 0 if it cannot be sold.
    #[garde(range(max = 1_000_000))]
    pub price: u32,
    /// # Shop price
    /// The coins that one costs, or 0 to keep it out of the shop.
    #[garde(range(max = 1_000_000))]
    pub shop_price: u32,
    /// # Gathering tool
    /// The best tool in a player's bag counts, with no need to equip it.
    #[garde(dive)]
    pub tool: Option<Tool>,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Tool {
    /// # Activity
    /// While that is removed, the tool stays in bags and is not in the shop.
    #[schemars(extend("x-refers-to" = "gathering.activities", "x-outlasts" = true))]
    pub activity: String,
    /// # Tier
    /// Opens the locations that need this tier or a lower one.
    #[default = 1]
    #[garde(range(min = 1, max = 10))]
    pub tier: u32,
    /// # Bonus
    /// Each point is one more try, 300 ms more to react, or one more second a round.
    #[default = 1]
    #[garde(range(max = 10))]
    pub bonus: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(extend("x-icons" = true))]
pub enum Drawing {
    Pick,
    Rod,
    Basket,
    Coal,
    Copper,
    Iron,
    Silver,
    Ore,
    Mithril,
    Gem,
    Ruby,
    Emerald,
}

impl Drawing {
    fn name(self) -> &'static str {
        match self {
            Drawing::Pick => "pick",
            Drawing::Rod => "rod",
            Drawing::Basket => "basket",
            Drawing::Coal => "coal",
            Drawing::Copper => "copper",
            Drawing::Iron => "iron",
            Drawing::Silver => "silver",
            Drawing::Ore => "ore",
            Drawing::Mithril => "mithril",
            Drawing::Gem => "gem",
            Drawing::Ruby => "ruby",
            Drawing::Emerald => "emerald",
        }
    }

    /// What the overlay shows for a thing. One with none of the three gets the basket.
    pub fn icon_of(picture: Option<&Picture>, drawing: Option<Drawing>, emoji: &str) -> Text {
        let drawing = drawing.or(emoji.is_ascii().then_some(Drawing::Basket));
        picture.map(Picture::as_str).or(drawing.map(Drawing::name)).unwrap_or(emoji).into()
    }
}

impl Item {
    pub fn tool_for(&self, activity: &str) -> Option<&Tool> {
        self.tool.as_ref().filter(|tool| tool.activity == activity)
    }
}
