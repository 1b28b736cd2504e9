//! What the overlay is sent, with the games' parts as the core holds them.

use std::any::Any;
use std::fmt::Debug;

use rampart_shared::GameCue;
use serde::{Serialize, Serializer};

use crate::games::Game;

pub use rampart_shared::view::{View, ViewPatch};

/// The fields of all the games' structs, side by side.
pub type Fields = serde_json::Map<String, serde_json::Value>;

pub type Cue = rampart_shared::Cue<AnyCue>;
pub type Cues = rampart_shared::Cues<AnyCue>;
pub type Frame = rampart_shared::Frame<AnyCue>;
pub type Update = rampart_shared::Update<AnyCue>;

/// One game's cue, under the name that the overlay knows it by.
#[derive(Debug)]
pub struct AnyCue(&'static str, Box<dyn HiddenCue>);

trait HiddenCue: Any + Debug + Send + Sync + erased_serde::Serialize {
    fn copy(&self) -> Box<dyn HiddenCue>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn is_vital(&self) -> bool;
    fn absorb(&mut self, later: &dyn Any) -> bool;
}

erased_serde::serialize_trait_object!(HiddenCue);

impl<C: GameCue + Debug + Serialize + Send + Sync> HiddenCue for C {
    fn copy(&self) -> Box<dyn HiddenCue> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn is_vital(&self) -> bool {
        GameCue::is_vital(self)
    }

    fn absorb(&mut self, later: &dyn Any) -> bool {
        later.downcast_ref().is_some_and(|later| GameCue::absorb(self, later))
    }
}

impl AnyCue {
    pub fn of<G: Game>(cue: G::Cue) -> AnyCue {
        AnyCue(G::CUE_NAME, Box::new(cue))
    }

    /// `None` for another game's.
    pub fn get<G: Game>(&self) -> Option<&G::Cue> {
        (&*self.1 as &dyn Any).downcast_ref()
    }
}

impl GameCue for AnyCue {
    fn is_vital(&self) -> bool {
        self.1.is_vital()
    }

    fn absorb(&mut self, later: &AnyCue) -> bool {
        self.1.absorb(&*later.1)
    }
}

impl Clone for AnyCue {
    fn clone(&self) -> AnyCue {
        AnyCue(self.0, self.1.copy())
    }
}

impl PartialEq for AnyCue {
    fn eq(&self, other: &AnyCue) -> bool {
        self.1.equals(&*other.1)
    }
}

impl Serialize for AnyCue {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map([(self.0, &self.1)])
    }
}
