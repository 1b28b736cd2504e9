//! Views that are built once. `into_any` also compiles, for every kind of view, the code to patch one into another,
//! which a page that updates through signals never runs.

use leptos::attr::any_attribute::AnyAttribute;
use leptos::prelude::*;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::view::{Position, PositionState};

pub trait Once: Render<State: 'static> + Send + 'static {
    /// Works like `into_any`, but a later view in the same place replaces this one whole.
    fn once(self) -> AnyView {
        Unbuilt(Box::new(move || Box::new(self.build()))).erased()
    }
}

impl<View: Render<State: 'static> + Send + 'static> Once for View {}

struct Unbuilt(Box<dyn FnOnce() -> Box<dyn Mountable> + Send>);

struct Built(Box<dyn Mountable>);

impl Unbuilt {
    #[inline(never)]
    fn erased(self) -> AnyView {
        self.into_any()
    }
}

impl Render for Unbuilt {
    type State = Built;

    fn build(self) -> Built {
        Built(self.0())
    }

    fn rebuild(self, old: &mut Built) {
        let mut new = self.build();
        old.insert_before_this(&mut new);
        std::mem::replace(old, new).unmount();
    }
}

impl Mountable for Built {
    fn unmount(&mut self) {
        self.0.unmount();
    }

    fn mount(&mut self, parent: &web_sys::Element, marker: Option<&web_sys::Node>) {
        self.0.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.0.insert_before_this(child)
    }

    fn elements(&self) -> Vec<web_sys::Element> {
        self.0.elements()
    }
}

leptos::tachys::no_attrs!(Unbuilt);

/// Leptos asks this of every view. The pages are drawn only in the browser, so there is no HTML to write or adopt.
impl RenderHtml for Unbuilt {
    type AsyncOutput = Self;
    type Owned = Self;

    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(self, _: &mut String, _: &mut Position, _: bool, _: bool, _: Vec<AnyAttribute>) {}

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Built {
        self.build()
    }

    fn into_owned(self) -> Self {
        self
    }
}
