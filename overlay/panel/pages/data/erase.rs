use leptos::prelude::*;
use rampart_shared::panel::data::Erasable;
use rampart_shared::text::grouped;

use crate::api;
use crate::ui::{Card, Form, TextField, attempt, confirm, toast};

pub fn card() -> AnyView {
    let typed = RwSignal::new(String::new());
    let find = move || async move {
        let Erasable { player, name, accounts, points } =
            api::get(&format!("/api/erase?name={}", api::encode(&typed.get_untracked()))).await?;
        if typed.is_disposed() {
            return Ok(());
        }
        let consequence = format!(
            "This deletes {}, with {} points and all their progress, and takes their name and notes out of the \
             history. Their tips stay, as anonymous ones. It cannot be undone. A ban stays, and no restore brings \
             them back, but the files of earlier backups hold them until those are deleted.",
            accounts.join(" and "),
            grouped(points)
        );
        confirm(format!("Erase {name}?"), consequence, "Erase", move || {
            attempt(async move {
                api::send(&format!("POST /api/erase/{}", player.0), &()).await?;
                typed.try_set(String::new());
                toast("Player erased");
                Ok(())
            });
        });
        Ok(())
    };
    view! {
        <Card title="Erase a player">
            <div class="card-body">
                <Form submit="Find the player" action=find>
                    <TextField label="Player" value=typed placeholder="mira, or twitch:mira" help="For a viewer who asks to be forgotten."/>
                </Form>
            </div>
        </Card>
    }
    .into_any()
}
