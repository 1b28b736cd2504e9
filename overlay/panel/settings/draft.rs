//! A page's copy of the settings: edited, kept when the page is left, and saved without overwriting anyone.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use rampart_shared::form::merge::{Clash, difference, rebase, same};
use rampart_shared::form::{Field, put};
use serde_json::Value;

use crate::api::{self, ApiResult};
use crate::form::{BoundField, Editor};
use crate::ui::{attempt, toast};

const CONFLICT: u16 = 409;

/// Outlives its page, so that edits survive a visit elsewhere or a new sign-in.
#[derive(Clone, Default)]
struct Versions {
    /// The settings that the edits were made to.
    base: ArcRwSignal<Value>,
    edited: ArcRwSignal<Value>,
    /// The server's settings, while they clash with the edits.
    newer: ArcRwSignal<Option<Value>>,
    is_saving: ArcRwSignal<bool>,
    /// Whether another save was asked for during this one.
    saves_again: ArcRwSignal<bool>,
}

thread_local! {
    static BY_PAGE: RefCell<BTreeMap<&'static str, Versions>> = {
        window_event_listener(ev::beforeunload, |leaving| {
            if BY_PAGE.with_borrow(|pages| pages.values().any(|versions| untrack(|| versions.is_dirty()))) {
                leaving.prevent_default();
                leaving.set_return_value("unsaved");
            }
        });
        RefCell::default()
    };
}

impl Versions {
    fn is_dirty(&self) -> bool {
        !same(&self.base.read(), &self.edited.read())
    }

    fn rebased(&self, newer: &Value) -> (Value, Vec<Clash>) {
        rebase(&self.base.read(), &self.edited.read(), newer)
    }

    fn adopt(&self, base: Value, edited: Value) {
        self.base.set(base);
        self.edited.set(edited);
        self.newer.set(None);
    }

    /// Takes in the server's settings, unless they clash with the edits. Says whether it did.
    fn catch_up(&self, newer: Value) -> bool {
        let (merged, clashes) = untrack(|| self.rebased(&newer));
        if clashes.is_empty() {
            self.adopt(newer, merged)
        } else {
            self.newer.set(Some(newer))
        }
        clashes.is_empty()
    }

    async fn save(&self) -> ApiResult<()> {
        while untrack(|| self.is_dirty()) {
            let (base, sent) = (self.base.get_untracked(), self.edited.get_untracked());
            let mut patch = difference(&base, &sent);
            patch["expected"] = difference(&sent, &base);
            match api::ask("PATCH /api/settings", &patch).await {
                Ok(saved) => {
                    // Whatever was typed while the answer was on its way stays.
                    let (edited, _) = rebase(&sent, &self.edited.read_untracked(), &saved);
                    self.adopt(saved, edited);
                    toast("Saved, and in effect now");
                    if !std::mem::take(&mut *self.saves_again.write()) {
                        break;
                    }
                }
                Err(refusal) if refusal.status == CONFLICT => {
                    let newer = api::get("/api/settings").await?;
                    if newer == base {
                        return Err(refusal);
                    }
                    if !self.catch_up(newer) {
                        break;
                    }
                }
                Err(refusal) => return Err(refusal),
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub struct Draft {
    pub editor: Editor,
    pub is_dirty: Memo<bool>,
    versions: StoredValue<Versions>,
}

impl Draft {
    pub fn open(page: &'static str, schema: Arc<Field>, settings: Value) -> Draft {
        let versions = BY_PAGE.with_borrow_mut(|pages| pages.entry(page).or_default().clone());
        versions.catch_up(settings);
        let (editor, stored) =
            (Editor::new(schema, versions.edited.clone().into()), StoredValue::new(versions.clone()));
        let draft = Draft { editor, is_dirty: Memo::new(move |_| stored.read_value().is_dirty()), versions: stored };
        let on_return = window_event_listener(ev::focus, move |_| draft.refresh());
        on_cleanup(move || {
            on_return.remove();
            if untrack(|| versions.is_dirty() && !versions.is_saving.get()) {
                toast(format!("Your changes to {page} are not saved yet. They are waiting on that page."));
            }
        });
        draft
    }

    pub fn section(self, key: &str) -> BoundField {
        self.editor.root().child(key)
    }

    pub fn is_saving(self) -> bool {
        self.versions.read_value().is_saving.get()
    }

    /// Brings in what others have changed.
    pub fn refresh(self) {
        let Some(versions) = self.versions.try_get_value() else { return };
        spawn_local(async move {
            let base = versions.base.get_untracked();
            let newer = api::get("/api/settings").await;
            // A save in the meantime has a later answer of its own.
            if let (Ok(newer), true) =
                (newer, *versions.base.read_untracked() == base && !versions.is_saving.get_untracked())
            {
                versions.catch_up(newer);
            }
        });
    }

    pub fn save(self) {
        let Some(versions) = self.versions.try_get_value().filter(|_| self.editor.is_valid()) else { return };
        let is_saving = std::mem::replace(&mut *versions.is_saving.write(), true);
        versions.saves_again.set(is_saving);
        if is_saving {
            return;
        }
        attempt(async move {
            let saved = versions.save().await;
            versions.is_saving.set(false);
            match saved.as_ref().err().and_then(|refusal| Some((refusal.path.as_ref()?, &refusal.error))) {
                Some((path, error)) if !self.versions.is_disposed() => self.editor.report(path, error),
                _ => return saved,
            }
            Ok(())
        });
    }

    pub fn discard(self) {
        let versions = self.versions.get_value();
        let latest = versions.newer.get_untracked().unwrap_or_else(|| versions.base.get_untracked());
        versions.adopt(latest.clone(), latest);
        self.editor.fault.set(None);
    }

    /// The edits on top of someone else's, and where the two clash, while any do.
    pub fn conflict(self) -> Option<(Value, Vec<Clash>)> {
        let versions = self.versions.get_value();
        let newer = versions.newer.read();
        Some(versions.rebased(newer.as_ref()?)).filter(|(_, clashes)| !clashes.is_empty())
    }

    /// Ends a conflict. Edits that do not clash stay either way.
    pub fn settle(self, keeps_mine: bool) {
        let versions = self.versions.get_value();
        let Some(newer) = versions.newer.get_untracked() else { return };
        let (mut merged, clashes) = untrack(|| versions.rebased(&newer));
        for Clash { pointer, theirs } in clashes.into_iter().filter(|_| !keeps_mine) {
            put(&mut merged, &pointer, theirs);
        }
        versions.adopt(newer, merged);
    }
}
