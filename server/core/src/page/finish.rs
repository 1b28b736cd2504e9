//! What every section passes through on its way out, whichever game drew it.

use rampart_shared::page::Needs;
use rampart_shared::{Part, PlayerId, Role};

use super::{Action, Button, Card, Onlooker, Section};
use crate::State;
use crate::commands::{Kind, declared};
use crate::players::ANONYMOUS;
use crate::reader::concealed;
use crate::words;
use crate::words::Words;

impl Onlooker<'_> {
    /// Takes out the names that are not shared and the buttons whose commands are off, and puts the sections in order.
    pub fn finish(&self, state: &State, viewer: Option<PlayerId>, sections: &mut [Section]) {
        sections.sort_by_key(|section| section.order);
        for section in sections {
            [&mut section.title, &mut section.note].into_iter().for_each(|words| conceal(state, self, viewer, words));
            self.finish_cards(state, viewer, &mut section.cards);
        }
    }

    fn finish_cards(&self, state: &State, viewer: Option<PlayerId>, cards: &mut [Card]) {
        for Card { title, detail, figure, badge, buttons, .. } in cards {
            [title, detail, figure, badge].into_iter().for_each(|words| conceal(state, self, viewer, words));
            buttons.retain_mut(|button| self.finish_button(state, viewer, button));
        }
    }

    /// Returns whether a viewer may use it.
    fn finish_button(&self, state: &State, viewer: Option<PlayerId>, button: &mut Button) -> bool {
        let Button { label, off, question, when_marked, action, needs, .. } = button;
        [label, off, question, when_marked].into_iter().for_each(|words| conceal(state, self, viewer, words));
        let entry = match action {
            Action::Press(command) | Action::Person(command) | Action::Type(command) => {
                declared(command).map(|it| it.0)
            }
            Action::Menu(cards) => {
                self.finish_cards(state, viewer, cards);
                None
            }
            Action::Close => None,
        };
        if let Action::Type(command) = action {
            *command = state.command(command).as_str().into();
        }
        let Some(entry) = entry else { return true };
        *needs = match entry.command.kind {
            Kind::General => Needs::Nothing,
            Kind::Move => Needs::NoPause,
            Kind::Play => Needs::Show,
        };
        entry.is_on(&state.world.settings) && entry.role(&state.world.settings) == Role::Viewer
    }
}

/// The page counts as another chat, so it is told no name that stays on its platform, other than the viewer's own.
/// What stands in for a name is put into the phone's language.
pub fn conceal(state: &State, onlooker: &Onlooker, viewer: Option<PlayerId>, words: &mut Words) {
    words.for_each_part_mut(&mut |part| {
        let Some(named) = part.player() else { return };
        let stays_home = Some(named) != viewer && !state.is_shared(named, onlooker.unshared);
        if stays_home || !state.may_show(named) {
            *part = concealed(onlooker.language).into();
        } else if named == ANONYMOUS {
            *part = Part::Name(named, words!("anonymous").to_text(onlooker.language).into());
        }
    });
}
