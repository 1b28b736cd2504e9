//! A page's copy of the settings: edited, kept when the page is left, and saved without overwriting anyone.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use rampart_shared::form::Field;
use rampart_shared::form::merge::{Clash, difference, rebase, same};
use serde_json::Value;

use crate::api::{self, ApiError, ApiResult};
use crate::form::{BoundField, Editor, Fault};
use crate::live::Live;
use crate::ui::{attempt, keep_focus, toast};

const CONFLICT: u16 = 409;

/// Outlives its page, so that edits survive a visit elsewhere or a new sign-in.
#[derive(Clone, Default)]
struct Versions {
    /// The settings that the edits were made to.
    base: ArcRwSignal<Value>,
    edited: ArcRwSignal<Value>,
    /// The server's settings, while they clash with the edits.
    newer: ArcRwSignal<Option<Value>>,
    fault: ArcRwSignal<Option<Fault>>,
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
        let fault = self.fault.get_untracked().and_then(|fault| fault.followed(&self.edited.read_untracked(), &edited));
        self.fault.maybe_update(|shown| std::mem::replace(shown, fault) != *shown);
        self.base.set(base);
        self.edited.set(edited);
        self.newer.set(None);
        keep_focus();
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

    /// Gives the setting that the server found fault with, if it did.
    async fn save(&self) -> ApiResult<Option<Fault>> {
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
                Err(refusal) => {
                    let fault = refusal.path.as_ref().map(|path| Fault::reported(path, &refusal.error));
                    let fault = fault.and_then(|fault| fault.followed(&sent, &self.edited.read_untracked()));
                    return fault.map(Some).ok_or(refusal);
                }
            }
        }
        Ok(None)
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
        let (mut editor, stored) =
            (Editor::new(schema, versions.edited.clone().into()), StoredValue::new(versions.clone()));
        editor.fault = versions.fault.clone().into();
        let draft = Draft { editor, is_dirty: Memo::new(move |_| stored.read_value().is_dirty()), versions: stored };
        Live::here().on_change(move || draft.refresh());
        on_cleanup(move || {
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
            let is_overtaken = *versions.base.read_untracked() != base;
            match newer {
                // A save has a later answer of its own.
                _ if versions.is_saving.get_untracked() => {}
                _ if is_overtaken => self.refresh(),
                Ok(newer) => _ = versions.catch_up(newer),
                Err(_) => {}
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
            let Some(fault) = saved? else { return Ok(()) };
            if self.versions.is_disposed() {
                versions.fault.set(Some(fault.clone()));
                return Err(ApiError::new(format!("not saved: {}", fault.reason)));
            }
            self.editor.show(fault);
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
        let (base, edited) = (versions.base.get_untracked(), versions.edited.get_untracked());
        let (merged, _) = if keeps_mine { rebase(&base, &edited, &newer) } else { rebase(&base, &newer, &edited) };
        versions.adopt(newer, merged);
    }
}
