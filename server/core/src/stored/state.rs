use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rampart_shared::{Line, Part, PlayerId, Seq, ShowTime, Text};
use serde::{Deserialize, Serialize};

use crate::calendar::Day;
use crate::event::PayForm;
use crate::fact::{Entry, Fact};
use crate::parts::GameStates;
use crate::reader::concealed;
use crate::stored::corrections::Corrections;
use crate::stored::dates::Dates;
use crate::stored::erasures::Erasures;
use crate::stored::link_requests::Requests;
use crate::stored::players::{ANONYMOUS, Account, Change, Players};
use crate::stored::register::Register;
use crate::stored::retired::Retired;
use crate::stored::settings::Settings;
use crate::stored::show::Show;
use crate::stored::tips::Amendments;
use crate::stored::waiting::Waiting;
use crate::words;
use crate::words::{Language, Words};

/// Everything that is stored. It changes only through facts, live and at start alike.
#[derive(Debug, Default, PartialEq)]
pub struct State {
    pub world: World,
    pub players: Players,
}

/// All that belongs to the room and not to one player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct World {
    /// The latest entry, and its times.
    pub seq: Seq,
    pub day: Day,
    pub clock: ShowTime,
    pub dates: Dates,
    pub settings: Arc<Settings>,
    pub show: Show,
    pub amendments: Amendments,
    pub waiting: Waiting,
    /// For each tip that had to wait, the entry in which it played.
    pub played_late: BTreeMap<Seq, Seq>,
    pub pay_forms: Vec<PayForm>,
    pub erasures: Erasures,
    /// The names of the games that have been set up.
    pub set_up: BTreeSet<Text>,
    pub retired: Retired,
    pub corrections: Corrections,
    pub link_requests: Requests,
    pub register: Register,
    pub games: GameStates,
}

impl State {
    /// Applies a stored entry to whatever was saved before it.
    pub fn replay(&mut self, entry: &Entry) {
        for fact in &entry.facts {
            self.apply(fact, entry.seq);
        }
        self.close_entry(entry);
    }

    /// Applies only what an entry says of who is who and whose each tip is, which holds even after lost entries.
    pub fn replay_people(&mut self, entry: &Entry) {
        for fact in &entry.facts {
            match fact {
                Fact::Player(_, Change::Game(_) | Change::Bag(_) | Change::Link(_)) => {}
                Fact::Player(..) | Fact::TipAmended(_) | Fact::Erasures(_) => self.apply(fact, entry.seq),
                _ => {}
            }
        }
    }

    pub(crate) fn apply(&mut self, fact: &Fact, seq: Seq) {
        match fact {
            Fact::Player(player, change) => self.players.apply(*player, change, seq),
            Fact::Everyone(change) => self.players.apply_to_all(change, seq),
            // It is counted with its entry, which has its time.
            Fact::Tip(tip) => self.world.waiting.add_if_flagged(seq, tip),
            Fact::Waiting(fact) => self.world.waiting.apply(fact),
            Fact::PlayedLate(payment) => drop(self.world.played_late.insert(payment.tip, seq)),
            Fact::PayForms(forms) => self.world.pay_forms.clone_from(forms),
            Fact::TipAmended(amendment) => {
                self.world.show.amend(amendment);
                self.world.amendments.apply(amendment);
            }
            Fact::Show(fact) => self.world.show.apply(fact, seq),
            Fact::Settings(settings) => self.world.settings = settings.clone(),
            Fact::SettingsChanged(change) => {
                let changed = change.applied_to(&self.world.settings);
                self.world.settings = Arc::new(changed.expect("a change fits the settings that it was made to"));
            }
            Fact::SetUp(games) => self.world.set_up.extend(games.iter().cloned()),
            Fact::Erasures(erasures) => self.world.erasures.extend(erasures),
            Fact::Retired(ids) => self.world.retired.extend(ids),
            Fact::Points(fact) => self.world.corrections.apply(fact),
            Fact::Link(fact) => self.world.link_requests.apply(fact),
            Fact::Game(fact) => self.world.games.apply(fact),
            Fact::Date(fact) => self.world.apply_date(fact, seq),
            Fact::Register(register) => self.world.register = *register,
            Fact::Arrival(_) => {}
        }
    }

    pub(crate) fn close_entry(&mut self, entry: &Entry) {
        self.world.seq = entry.seq;
        self.world.note_date(entry);
        self.world.clock = entry.show;
        self.world.show.count(entry);
    }

    pub fn language(&self) -> &Arc<Language> {
        self.world.settings.language()
    }

    /// Words as they go into a view, in the room's language.
    pub fn line(&self, words: &Words) -> Line {
        words.to_line(self.language())
    }

    /// Like [`State::line`], for a field of plain text.
    pub fn text(&self, words: &Words) -> Text {
        words.to_text(self.language()).into()
    }

    /// Whether a player's name and picture may be shown.
    pub fn may_show(&self, player: PlayerId) -> bool {
        let flags = self.players[player].flags;
        !flags.hidden && !flags.banned && !self.has_blocked_name(player)
    }

    /// Whether a player's name has a blocked word, and no moderator has allowed it.
    pub fn has_blocked_name(&self, player: PlayerId) -> bool {
        let is_blocked = |it: &Account| !it.name_allowed && self.world.settings.chat.blocks(it.display_name());
        self.players[player].accounts.first().is_some_and(is_blocked)
    }

    /// A player's name as it may go on air or into chat.
    pub fn shown_name(&self, player: PlayerId) -> Text {
        match self.players[player].accounts.first().filter(|_| self.may_show(player)) {
            Some(_) if player == ANONYMOUS => self.text(&words!("anonymous")),
            Some(account) => account.display_name().into(),
            None => concealed(self.language()),
        }
    }

    pub fn shown_avatar(&self, player: PlayerId) -> Option<String> {
        let mut avatars = self.players[player].accounts.iter().filter_map(|account| account.avatar.clone());
        avatars.next().filter(|_| self.may_show(player))
    }

    pub fn name(&self, player: PlayerId) -> Part {
        Part::Name(player, self.shown_name(player))
    }
}
