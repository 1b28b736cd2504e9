//! What can happen in the battle. One is stored with nearly every tip, so a field at its default is left out.

use rampart_barrier_view::live::OwedKind;
use rampart_core::amount::Tokens;
use rampart_core::players::is_default;
use rampart_shared::{PlayerId, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::tiny::Gathered;

/// Classes are given by their ids, and goals by their barrier's id and its round.
/// `unmatched` marks a tipper who may not be reading chat under that name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BarrierHappening")]
pub enum Happening {
    /// A show started, or the game was switched on during one.
    #[serde(rename = "barrier_battle_opened")]
    Opened,
    #[serde(rename = "barrier_class_chosen")]
    ClassChosen {
        player: PlayerId,
        class: Text,
        /// The player had this class already.
        #[serde(default, skip_serializing_if = "is_default")]
        again: bool,
    },
    #[serde(rename = "barrier_hit")]
    Hit(Hit),
    #[serde(rename = "barrier_volley")]
    Volley(Volley),
    /// What another game, such as the siege with its catapult, added to a player's payment.
    #[serde(rename = "barrier_supported")]
    Supported { player: PlayerId, blows: Blows },
    /// Payments of less than an attack each, which had no lines of their own.
    #[serde(rename = "barrier_tiny_payments")]
    TinyPayments(Gathered),
    #[serde(rename = "barrier_aimed")]
    Aimed { player: PlayerId, goal: u32 },
    /// A payment waits for its player to choose a class.
    #[serde(rename = "barrier_tip_held")]
    TipHeld { player: PlayerId, tokens: Tokens },
    /// A tip was aimed at a barrier that was already down.
    #[serde(rename = "barrier_tip_too_late")]
    TipTooLate { player: PlayerId, tokens: Tokens, goal: u32 },
    #[serde(rename = "barrier_revived")]
    Revived { player: PlayerId, goals: Vec<u32> },
    #[serde(rename = "barrier_boost_bought")]
    BoostBought(BoostBought),
    #[serde(rename = "barrier_boost_ended")]
    BoostEnded { player: PlayerId },
    #[serde(rename = "barrier_auto_healed")]
    AutoHealed(Heal),
    /// A moderator or a new show changed a barrier's health.
    #[serde(rename = "barrier_health_set")]
    HealthSet {
        goal: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        round: u32,
        before: u32,
        after: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        crowned: Option<PlayerId>,
    },
    /// A void payment's damage was undone, which may have `raised` a goal that had fallen.
    #[serde(rename = "barrier_given_back")]
    GivenBack { goal: u32, points: u64, raised: bool },
    /// The streamer has performed a goal or prize. A line that counts many players' prizes has no player.
    #[serde(rename = "barrier_ticked_off")]
    TickedOff { kind: OwedKind, player: Option<PlayerId> },
}

/// One attack, bought with a goal's exact price.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Hit {
    pub player: PlayerId,
    pub class: Text,
    pub goal: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub round: u32,
    pub damage: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub critical: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub prize: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub felled: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub healed: Vec<Heal>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unmatched: bool,
}

/// As many attacks as a payment paid for, the last of which may be a partial one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Volley {
    pub player: PlayerId,
    pub class: Text,
    /// The barriers that were struck, in order.
    pub blows: Vec<Blows>,
    /// The boost that the payment also bought.
    #[serde(default, skip_serializing_if = "is_default")]
    pub boost: Option<BoostBought>,
    /// It is told later, together with other tiny payments.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gathered: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unmatched: bool,
}

/// What a run of attacks did to one barrier.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Blows {
    pub goal: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub round: u32,
    /// Only the whole ones.
    pub attacks: u64,
    pub damage: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub crits: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub biggest_crit: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub felled: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub prize: bool,
    /// Who got the crown by this fall of the Citadel.
    #[serde(default, skip_serializing_if = "is_default")]
    pub crowned: Option<PlayerId>,
    /// These are the other barriers that the attacks healed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub healed: Vec<Heal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Heal {
    pub goal: u32,
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct BoostBought {
    pub player: PlayerId,
    /// An anonymous tipper's boost goes to someone else.
    #[serde(default, skip_serializing_if = "is_default")]
    pub given_to: Option<PlayerId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shared_with: Option<PlayerId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unmatched: bool,
}

impl Hit {
    /// The attack as a run of one.
    pub(super) fn blows(&self) -> Blows {
        Blows {
            goal: self.goal,
            round: self.round,
            attacks: 1,
            damage: self.damage.into(),
            crits: self.critical.into(),
            biggest_crit: self.critical.then_some(self.damage),
            felled: self.felled,
            prize: self.prize,
            crowned: None,
            healed: self.healed.clone(),
        }
    }
}

impl Blows {
    /// Adds the blows that followed on the same goal.
    pub(super) fn absorb(&mut self, later: Blows) {
        self.attacks += later.attacks;
        self.damage += later.damage;
        self.crits += later.crits;
        self.biggest_crit = self.biggest_crit.max(later.biggest_crit);
        (self.felled, self.crowned, self.prize) = (later.felled, later.crowned, self.prize || later.prize);
        self.healed.extend(later.healed);
    }
}
