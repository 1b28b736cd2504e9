//! The streamer's own picture in place of the drawings that belong to no goal, class, item or monster.

use rampart_shared::media::Picture;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Drawings {
    /// # Logo
    /// Beside hints, atop the viewer's page, and for a raider who has no picture.
    pub logo: Option<Picture>,
    /// # Leader's crown
    pub crown: Option<Picture>,
    /// # Trophy
    pub trophy: Option<Picture>,
    /// # Coin
    pub coin: Option<Picture>,
    /// # Reward chest
    pub chest: Option<Picture>,
    /// # Player's helm
    /// For a player who has no picture.
    pub helm: Option<Picture>,
    /// # Sword and arrow
    /// An attack, and the blades between two duellists.
    pub attack: Option<Picture>,
    /// # Wand and spell
    pub spell: Option<Picture>,
    /// # Shield
    pub shield: Option<Picture>,
    /// # Potion
    pub potion: Option<Picture>,
    /// # Skull
    /// A hazard, or a fighter who is down.
    pub skull: Option<Picture>,
    /// # Figure
    /// Each of a raid's party and of a siege's army, and the player on the viewer's page.
    pub figure: Option<Picture>,
    /// # Keep
    /// What a siege attacks. It is drawn about square.
    pub keep: Option<Picture>,
    /// # Backdrop
    /// Behind the scenes on the viewer's page.
    pub backdrop: Option<Picture>,
}

impl Drawings {
    /// The pages draw `--own-NAME`, where it is set, in place of the file `NAME.svg`.
    pub(super) fn css(&self) -> String {
        let replacements = [
            (&self.logo, "logo raid-crest"),
            (&self.crown, "crown"),
            (&self.trophy, "trophy"),
            (&self.coin, "coin"),
            (&self.chest, "chest"),
            (&self.helm, "helm hood"),
            (&self.attack, "sword arrow blades"),
            (&self.spell, "wand orb rune"),
            (&self.shield, "shield"),
            (&self.potion, "potion"),
            (&self.skull, "skull"),
            (&self.figure, "raiders army knight ranger wizard miner angler"),
            (&self.keep, "keep-intact keep-chipped keep-cracked keep-fallen"),
            (&self.backdrop, "keep hall treasure arena cave lake forest"),
        ];
        let mut declarations = Vec::new();
        for (picture, names) in replacements {
            let Some(url) = picture.as_ref().map(Picture::url) else { continue };
            declarations.extend(names.split(' ').map(|name| format!("--own-{name}:url({url})")));
        }
        // The usual crowds are sheets of several figures, of which a part is shown.
        declarations.extend(self.figure.is_some().then(|| "--own-figure-size:contain".to_owned()));
        if declarations.is_empty() { String::new() } else { format!(":root{{{}}}\n", declarations.join(";")) }
    }
}
