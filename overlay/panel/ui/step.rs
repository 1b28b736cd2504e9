//! A form in the first run, which loses nothing when another step is pressed in place of Next.

use leptos::prelude::*;
use serde_json::Value;

use super::{Form, attempt};
use crate::api::ApiResult;
use crate::router;

/// `read` gives what the fields hold, and `save` is given that on Next, or on leaving if it has been edited.
pub fn step_form<Saving: Future<Output = ApiResult<()>> + 'static>(
    next: String,
    read: impl Fn() -> Value + Copy + Send + Sync + 'static,
    save: fn(Value) -> Saving,
    fields: AnyView,
) -> AnyView {
    let (next, saved) = (StoredValue::new(next), StoredValue::new(untrack(read)));
    on_cleanup(move || {
        let typed = untrack(read);
        if *saved.read_value() != typed {
            attempt(save(typed));
        }
    });
    let submit = move || async move {
        let typed = untrack(read);
        save(typed.clone()).await?;
        saved.try_set_value(typed);
        next.try_with_value(|next| router::go(next));
        Ok(())
    };
    view! { <Form submit="Next" action=submit>{fields}</Form> }.into_any()
}
