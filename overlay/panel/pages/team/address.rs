//! The way in for a team that is not in the same house.

use leptos::prelude::*;
use rampart_shared::panel::team::{PublicUrl, Roster};

use super::Team;
use crate::api;
use crate::ui::{Card, Form, Glyph, Problem, TextField, toast, tunnel_guide};

pub fn card(team: Team) -> AnyView {
    let (typed, works) = (RwSignal::new(String::new()), RwSignal::new(false));
    let saved = Memo::new(move |_| team.get().and_then(|roster| roster.public_url));
    Effect::new(move || typed.set(saved.get().unwrap_or_default()));
    let save = move || async move {
        let url = Some(typed.get_untracked()).filter(|url| !url.trim().is_empty());
        works.set(false);
        api::send("PUT /api/team/public-url", &PublicUrl { url: url.clone() }).await?;
        team.reload();
        if url.is_none() {
            toast("There is no public address now");
            return Ok(());
        }
        let checked = api::send("POST /api/team/public-url/check", &()).await;
        works.try_set(checked.is_ok());
        team.reload();
        // A failed check is stored, and shown from the roster.
        checked.or_else(|refusal| if refusal.is_unanswered() { Err(refusal) } else { Ok(()) })
    };
    let fault = Signal::derive(move || {
        let fault = team.get()?.public_fault.filter(|_| !works.get())?;
        Some(format!("{fault}. Invite links will not use it until it passes the check."))
    });
    let verdict = move || {
        works
            .get()
            .then(|| view! { <p class="chip good" role="status"><Glyph name="tick"/>"It leads to this server"</p> })
    };
    view! {
        <Card title="Public address" note="For a team in other houses">
            <div class="card-body stack">
                <p class="muted">
                    "Run one of these on Rampart's computer, and paste the address that it gives. "
                    "Invite links and webhooks then use it. Everyone still has to sign in."
                </p>
                {team.view(|roster| guide(&roster))}
            </div>
            <div class="card-body">
                <Form submit="Save and check" action=save>
                    <TextField label="Address" value=typed placeholder="https://rampart.example.com"/>
                    {verdict}
                    <Problem text=fault/>
                </Form>
            </div>
        </Card>
    }
    .into_any()
}

fn guide(Roster { local_url, .. }: &Roster) -> AnyView {
    let ways = [
        (
            "Tailscale Funnel",
            "The address stays the same. Needs a Tailscale account.",
            "https://tailscale.com/download",
            format!("tailscale funnel --bg {local_url}"),
        ),
        (
            "Cloudflare quick tunnel",
            "Needs no account. The address changes each time.",
            "https://github.com/cloudflare/cloudflared/releases",
            format!("cloudflared tunnel --url {local_url}"),
        ),
        (
            "Caddy",
            "For a server with a domain of its own and ports 80 and 443 open.",
            "https://caddyserver.com/download",
            format!("caddy reverse-proxy --from rampart.example.com --to {local_url}"),
        ),
    ];
    tunnel_guide(ways)
}
