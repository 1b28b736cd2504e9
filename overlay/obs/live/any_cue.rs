//! Any game's cue, so that one list holds them all and names none.

use std::any::Any;

use rampart_shared::GameCue;

pub struct AnyCue(Box<dyn Erased>);

/// This is [`GameCue`] in a form that can stand behind `dyn`.
trait Erased: Any {
    fn is_vital(&self) -> bool;
    fn absorb(&mut self, later: &AnyCue) -> bool;
    fn equals(&self, other: &AnyCue) -> bool;
    fn copied(&self) -> AnyCue;
}

impl<C: GameCue> Erased for C {
    fn is_vital(&self) -> bool {
        GameCue::is_vital(self)
    }

    fn absorb(&mut self, later: &AnyCue) -> bool {
        later.get().is_some_and(|later| GameCue::absorb(self, later))
    }

    fn equals(&self, other: &AnyCue) -> bool {
        other.get() == Some(self)
    }

    fn copied(&self) -> AnyCue {
        AnyCue::new(self.clone())
    }
}

impl AnyCue {
    pub fn new(cue: impl GameCue) -> AnyCue {
        AnyCue(Box::new(cue))
    }

    pub fn get<C: GameCue>(&self) -> Option<&C> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl GameCue for AnyCue {
    fn is_vital(&self) -> bool {
        self.0.is_vital()
    }

    fn absorb(&mut self, later: &AnyCue) -> bool {
        self.0.absorb(later)
    }
}

impl Clone for AnyCue {
    fn clone(&self) -> AnyCue {
        self.0.copied()
    }
}

impl PartialEq for AnyCue {
    fn eq(&self, other: &AnyCue) -> bool {
        self.0.equals(other)
    }
}
