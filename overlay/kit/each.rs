//! Keyed lists whose rows come and go all evening. `<For>` keeps a trace of every row it ever made, so that a long
//! stream leaks, and is compiled afresh for each list.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use leptos::prelude::*;
use leptos::reactive::graph::Source;
use leptos::tachys::reactive_graph::OwnedView;
use leptos::tachys::view::keyed::keyed;

use crate::Once;

type Row = (u64, Box<dyn FnOnce() -> AnyView + Send>);

/// Draws each item once, when its key first appears, and removes it when its key goes.
pub fn each<Items, Key: Hash, Drawn: IntoView + 'static>(
    items: impl Fn() -> Items + Send + 'static,
    key: impl Fn(&Items::Item) -> Key + Send + 'static,
    draw: impl Fn(Items::Item) -> Drawn + Clone + Send + 'static,
) -> AnyView
where
    Items: IntoIterator<Item: Send + 'static>,
{
    rows(Box::new(move || {
        let row = |item| -> Row {
            let draw = draw.clone();
            (BuildHasherDefault::<DefaultHasher>::new().hash_one(key(&item)), Box::new(move || draw(item).once()))
        };
        items().into_iter().map(row).collect()
    }))
}

fn rows(rows: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    let draw = |_, (_, draw): Row| {
        let owner = owner_without_parent();
        (drop, OwnedView::new_with_owner(owner.with(|| untrack(draw)), owner))
    };
    (move || keyed(rows(), |(key, _): &Row| *key, draw)).once()
}

/// Changes a signal that outlives the rows that read it. A plain `set` would leave it remembering every row there ever
/// was; this forgets them all, and those that are left sign up again as they read the new value.
pub fn publish<T: Send + Sync + 'static>(signal: RwSignal<T>, change: impl FnOnce(&mut T)) {
    signal.update(change);
    signal.clear_subscribers();
}

/// The owner is cleaned up when its row is dropped.
fn owner_without_parent() -> Owner {
    let current = Owner::current();
    current.iter().cloned().for_each(Owner::unset);
    let owner = Owner::new();
    current.iter().for_each(Owner::set);
    owner
}
