use std::ops::Deref;
use std::sync::Arc;

use rampart_shared::{PlayerId, Seq, Tone};

use super::entrance::Entrance;
use super::{Game, ObsOrder};
use crate::State;
use crate::boards::Boards;
use crate::calendar::Now;
use crate::commands::{Choice, ChoiceCache, Choices, CommandTable};
use crate::dice::Dice;
use crate::event::{Origin, ReplyRoute};
use crate::fact::{Actor, Entry, Fact};
use crate::outcome::{Audience, AuditEntry, Milestone, Need, Outcome, Reply, ReplyKind, Status};
use crate::pending_cue::PendingCue;
use crate::players::Change;
use crate::settings::Settings;
use crate::tips::Payment;
use crate::words::Words;

/// One event, timer or action being played. It reads as the [`State`], and changes it only by recording facts.
pub struct Turn<'a> {
    pub now: Now,
    pub dice: &'a mut Dice,
    pub origin: &'a Origin,
    pub(crate) state: &'a mut State,
    pub(crate) boards: &'a mut Boards,
    pub(crate) choices: &'a ChoiceCache,
    pub(crate) commands: &'a CommandTable,
    pub(crate) entrance: &'a mut Entrance,
    pub(crate) entry: Entry,
    pub(crate) outcome: Outcome,
    /// The account behind a command, as an index into its player's accounts.
    pub(crate) account: usize,
    /// The payment that is being played.
    pub(crate) payment: Option<Payment>,
    /// The payments that have played after a wait, in order.
    pub(crate) late_plays: Vec<LatePlay>,
    /// Whether someone typed a command, and so is waiting for what is said.
    pub(crate) is_command: bool,
    pub(crate) backed_up: bool,
    /// How far the clock has stepped back since what is stored was last brought in line with it.
    pub(crate) stepped_back_ms: i64,
}

/// A payment's tip, with how many happenings and milestones its turn had before it played.
pub(crate) struct LatePlay {
    pub tip: Seq,
    pub happenings: usize,
    pub milestones: usize,
}

impl Deref for Turn<'_> {
    type Target = State;

    fn deref(&self) -> &State {
        self.state
    }
}

impl Turn<'_> {
    /// Owned, so that it can be held while recording.
    pub fn settings(&self) -> Arc<Settings> {
        self.world.settings.clone()
    }

    /// What `list` gives, which must change only when the settings do.
    pub fn choices(&self, list: fn(&State) -> Vec<Choice>) -> Arc<Choices> {
        self.choices.get(self.state, list)
    }

    /// Who this turn is for. A timer has nobody.
    pub fn actor(&self) -> Option<&Actor> {
        self.entry.by.as_ref()
    }

    /// Whether nothing has been recorded or has happened.
    pub(crate) fn is_idle(&self) -> bool {
        self.entry.facts.is_empty() && self.entry.happenings.is_empty()
    }

    /// Marks what follows as the doing of a payment that has waited.
    pub(crate) fn begin_late_play(&mut self, payment: &Payment) {
        self.record(Fact::PlayedLate(payment.clone()));
        let (happenings, milestones) = (self.entry.happenings.len(), self.outcome.milestones.len());
        self.late_plays.push(LatePlay { tip: payment.tip, happenings, milestones });
    }

    /// Applies a fact at once, and adds it to the journal.
    pub fn record(&mut self, fact: impl Into<Fact>) {
        let fact = fact.into();
        if let Fact::Player(player, _) = fact {
            let last = self.players.get(player).map_or(0, |player| player.last_seq);
            if last != 0 && last != self.entry.seq {
                self.entry.earlier.push((player, last));
            }
        }
        self.state.apply(&fact, self.entry.seq);
        self.entry.facts.push(fact);
    }

    pub fn change(&mut self, player: PlayerId, change: impl Into<Change>) {
        self.record(Fact::Player(player, change.into()));
    }

    /// Replies, and puts the reply on the overlay where its readers would otherwise miss it.
    pub fn say(&mut self, reply: impl Into<Reply>) {
        let mut reply = reply.into();
        if reply.kind == ReplyKind::Step && self.world.show.blank {
            // There is no card to follow it on.
            reply.kind = ReplyKind::Main;
        }
        // A timer speaks only where its game was being played.
        let here = (self.entry.by.is_some() || reply.also_to.is_empty()).then_some(self.origin);
        let mut places = here.into_iter().chain(&reply.also_to).filter(|place| place.on_air);
        let cue = match reply.audience {
            Audience::Private => None,
            _ if reply.has_widget || reply.repeated => None,
            Audience::Refused => places
                .any(|place| place.replies == ReplyRoute::Overlay)
                .then(|| PendingCue::Refusal(reply.line.clone())),
            Audience::Public | Audience::Announcement => {
                places.any(Origin::reads_the_overlay).then(|| PendingCue::Reply {
                    line: reply.line.clone(),
                    small: reply.small.clone(),
                    is_answer: self.is_command && reply.kind == ReplyKind::Main,
                    awaits: reply.awaits,
                })
            }
        };
        self.outcome.cues.extend(cue);
        reply.also_to.retain(|place| !place.is_same_place(self.origin));
        reply.also_to.dedup_by(|one, other| one.is_same_place(other));
        self.outcome.replies.push(reply);
    }

    pub(crate) fn feed(&mut self, icon: &str, line: impl Into<Words>, value: impl Into<Words>, tone: Tone) {
        if self.origin.on_air {
            self.cue(PendingCue::Feed {
                icon: icon.into(),
                line: line.into(),
                value: value.into(),
                tone,
                vital: false,
            });
        }
    }

    pub(crate) fn cue(&mut self, cue: impl Into<PendingCue>) {
        self.outcome.cues.push(cue.into());
    }

    /// Sends the overlay a cue that tells of no happening.
    pub fn play(&mut self, cue: crate::view::Cue) {
        self.cue(cue);
    }

    pub fn order(&mut self, order: ObsOrder) {
        self.outcome.orders.push(order);
    }

    /// Whether what is said in this turn reaches the chats. It does not after a plain line of chat.
    pub fn is_heard(&self) -> bool {
        self.outcome.status == Status::Applied
    }

    /// Where this turn's cause came from. For a timer, that is where its game was being played.
    pub fn place(&self) -> &Origin {
        self.outcome.timers_place().filter(|_| self.entry.by.is_none()).unwrap_or(self.origin)
    }

    pub fn has_recorded<G: Game>(&self) -> bool {
        self.entry.facts.iter().any(|fact| matches!(fact, Fact::Game(fact) if fact.get::<G>().is_some()))
    }

    pub(crate) fn milestone(
        &mut self,
        kind: &'static str,
        player: PlayerId,
        subject: &str,
        amount: u64,
    ) -> &mut Milestone {
        let (named, player) = ([Some(player), None], self.shown_name(player).into());
        self.outcome.milestones.push_mut(Milestone { kind, player, subject: subject.into(), amount, named })
    }

    /// Logs what a person did. Fill in the details on the entry that this returns.
    pub fn audit(&mut self, action: &str) -> &mut AuditEntry {
        let actor = match &self.entry.by {
            Some(Actor::Player(player)) => self.players[*player].identity_of(self.account),
            Some(Actor::Staff(name)) => name.to_string(),
            None => "Rampart".into(),
        };
        self.outcome.audit.push_mut(AuditEntry {
            at: self.now.utc,
            actor,
            action: action.into(),
            ..AuditEntry::default()
        })
    }

    /// Whether a backup was taken just before this turn. If not, return without recording anything:
    /// the room takes one and plays the event again.
    pub fn is_backed_up(&mut self) -> bool {
        self.outcome.needs = (!self.backed_up).then_some(Need::Backup);
        self.backed_up
    }

    /// Draws a player's page again, for a change that none of their own facts shows.
    pub fn redraw_page(&mut self, player: PlayerId) {
        self.outcome.pages.redraw.push(player);
    }

    /// Draws every page again, which takes seconds in a crowd. What changes often belongs in `Game::room_page`.
    pub fn redraw_pages(&mut self) {
        self.outcome.pages.redraw_all = true;
    }

    /// Whether a player has just been using their page. A session alone says nothing, since it lasts for good.
    pub fn is_at_page(&self, player: PlayerId) -> bool {
        self.players[player].session.as_ref().is_some_and(|session| self.entrance.is_present(session.key, self.now.utc))
    }

    /// Where viewers find the page, once it has a public address.
    pub fn page_address(&self) -> Option<&str> {
        self.entrance.address()
    }

    /// The rankings, with the state that they rank.
    pub fn boards(&mut self) -> crate::boards::Standings<'_> {
        self.boards.of(&self.state.players, self.now.day)
    }
}
