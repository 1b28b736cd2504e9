//! Which game a stored type is of.

/// Lets a game's facts, changes and happenings be handed to a [`crate::Turn`] as they are:
/// `belongs_to!(Duel: Fact, Change, Happening)`. Write `_` for one that is [`super::Never`].
#[macro_export]
macro_rules! belongs_to {
    ($game:ty: $fact:tt, $change:tt, $happening:tt) => {
        $crate::belongs_to!(@from $fact, $crate::fact::Fact, |it| Self::Game($crate::games::GameFact::of::<$game>(it)));
        $crate::belongs_to!(@from $change, $crate::players::Change, |it| Self::Game($crate::games::GameChange::of::<$game>(it)));
        $crate::belongs_to!(@from $happening, $crate::games::Happening, |it| Self::of::<$game>(it));
    };
    (@from _, $($unused:tt)*) => {};
    (@from $own:ty, $any:ty, |$it:ident| $wrap:expr) => {
        impl From<$own> for $any {
            fn from($it: $own) -> Self {
                $wrap
            }
        }
    };
}
