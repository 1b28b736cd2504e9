//! Happenings: a game says once what happened, and all that people see of it is made from that.

use std::ops::Deref;

use rampart_shared::{PlayerId, Tone};

use super::page::Section;
use super::{Game, Happening, list};
use crate::calendar::Now;
use crate::event::Origin;
use crate::fact::{Actor, Fact};
use crate::outcome::Reply;
use crate::pending_cue::PendingCue;
use crate::tips::Payment;
use crate::view::Cue;
use crate::words::Words;
use crate::{State, Turn};

/// How often happenings are passed on in one turn, so that two games cannot set each other off without end.
const DEEPEST: usize = 3;

/// What [`super::Game::tell`] works with. It reads as the [`State`], and can neither change it nor roll dice.
pub struct Teller<'t, 'a> {
    pub now: Now,
    pub origin: &'a Origin,
    turn: &'t mut Turn<'a>,
}

impl Deref for Teller<'_, '_> {
    type Target = State;

    fn deref(&self) -> &State {
        self.turn
    }
}

impl Teller<'_, '_> {
    /// Who this turn is for. A timer has nobody.
    pub fn actor(&self) -> Option<&Actor> {
        self.turn.actor()
    }

    /// The payment that is being played.
    pub fn payment(&self) -> Option<&Payment> {
        self.turn.payment.as_ref()
    }

    /// The latest fact that this turn has recorded for a game, which may hold what has just left its state.
    pub fn last_fact<G: Game>(&self) -> Option<&G::Fact> {
        let mut facts = self.turn.entry.facts.iter().rev();
        facts.find_map(|fact| if let Fact::Game(fact) = fact { fact.get::<G>() } else { None })
    }

    pub fn say(&mut self, reply: impl Into<Reply>) {
        self.turn.say(reply);
    }

    pub fn feed(&mut self, icon: &str, line: impl Into<Words>, value: impl Into<Words>, tone: Tone) {
        self.turn.feed(icon, line, value, tone);
    }

    /// A feed line that no flood folds away. It is about what the overlay shows, so it is told wherever that happened.
    pub fn headline(&mut self, icon: &str, line: Words, value: Words, tone: Tone) {
        self.cue(PendingCue::Feed { icon: icon.into(), line, value, tone, vital: true });
    }

    pub fn cue(&mut self, cue: impl Into<PendingCue>) {
        self.turn.cue(cue);
    }

    /// Takes what a player was told to do off the overlay, now that their game in `places` has gone on.
    pub fn moved_on(&mut self, player: PlayerId, places: &[Origin]) {
        if places.iter().any(Origin::reads_the_overlay) {
            self.cue(Cue::MovedOn(player));
        }
    }

    pub fn redraw_page(&mut self, player: PlayerId) {
        self.turn.redraw_page(player);
    }

    /// Shows how a game ended in place of the Play tab, if the player has a page.
    pub fn end_on_page(&mut self, player: PlayerId, draw: impl FnOnce(&State) -> Vec<Section>) {
        if self.players[player].session.is_some() {
            let sections = draw(self);
            self.turn.outcome.pages.endings.push((player, sections));
            self.redraw_page(player);
        }
    }

    pub fn page_address(&self) -> Option<&str> {
        self.turn.page_address()
    }

    /// Sends a moment to other tools. `named` is the player that `subject` names, if it names one.
    pub fn milestone(
        &mut self,
        kind: &'static str,
        player: PlayerId,
        subject: &str,
        amount: u64,
    ) -> &mut crate::outcome::Milestone {
        self.turn.milestone(kind, player, subject, amount)
    }
}

impl Turn<'_> {
    /// Stores a happening with this entry, and has its game tell it. Record its facts first.
    pub fn happened(&mut self, happening: impl Into<Happening>) {
        let happening = happening.into();
        happening.game().tell(&happening, &mut Teller { now: self.now, origin: self.origin, turn: self });
        self.entry.happenings.push(happening);
    }

    /// Sends a cue for what comes by the thousand. As a happening, each would be stored and sent to other tools.
    pub fn animate(&mut self, cue: Cue) {
        self.cue(cue);
    }

    /// Shows each game that is on what happened in the others. It waits for the turn's end, so that no game's rules
    /// are interrupted halfway.
    pub(crate) fn pass_on_happenings(&mut self) {
        let mut told = 0;
        for _ in 0..DEEPEST {
            let new = told..self.entry.happenings.len();
            for place in new.clone() {
                let happening = self.entry.happenings[place].clone();
                for game in list::all().filter(|game| game.name() != happening.game().name()) {
                    game.observe(self, &happening);
                }
            }
            told = new.end;
        }
        list::all().for_each(|game| game.turn_ended(self));
    }
}
