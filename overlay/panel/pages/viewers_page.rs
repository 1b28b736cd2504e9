//! Giving the viewer's page an address that does not say where the streamer lives.

use leptos::prelude::*;
use rampart_shared::panel::viewers_page::{PageChange, PageStatus, TunnelStatus};

use crate::api::{self, ApiResult};
use crate::header::PageHeader;
use crate::ui::{Card, CopyField, Fetched, Form, Glyph, Problem, TextField, attempt, toast, tunnel_guide};

type Status = Fetched<PageStatus>;

const CLOUDFLARED: &str = "https://github.com/cloudflare/cloudflared/releases";

pub fn page() -> AnyView {
    let status = Status::new(|| "/api/page".into()).kept_current();
    view! {
        <PageHeader title="Viewer's page" note="Viewers play on their phones, with no stream delay."/>
        <div class="columns">
            <div class="stack">{now(status)}{quick_tunnel(status)}{title(status)}</div>
            {own_address(status)}
        </div>
    }
    .into_any()
}

async fn change(status: Status, change: PageChange) -> ApiResult<()> {
    let sent = api::send("PATCH /api/page", &change).await;
    status.reload();
    sent
}

async fn check(status: Status) -> ApiResult<()> {
    let checked = api::send("POST /api/page/check", &()).await;
    status.reload();
    checked.map(|()| toast("The address leads to your page"))
}

fn now(status: Status) -> AnyView {
    let body = move |PageStatus { local_url, url, phones, .. }| {
        let try_it =
            view! { <a class="button" href=local_url target="_blank" rel="noreferrer">"Open it on this computer"</a> };
        match url {
            Some(url) => view! {
                <p class="chip good"><Glyph name="tick"/>{format!("On the overlay, and {phones} signed in now")}</p>
                <CopyField label="Viewers' address" text=url/>
                <p class="muted">"The overlay shows it as a QR code, and the bot gives it to whoever asks for the page."</p>
                <div class="actions"><button on:click=move |_| attempt(check(status))>"Check it"</button>{try_it}</div>
            }
            .into_any(),
            None => view! {
                <p class="muted">
                    "Viewers cannot reach the page yet. Start a quick tunnel, or give it an address of your own. "
                    "Either serves only the page, never this panel."
                </p>
                <div class="actions">{try_it}</div>
            }
            .into_any(),
        }
    };
    view! { <Card title="Where viewers find it"><div class="card-body stack">{status.view(body)}</div></Card> }
        .into_any()
}

fn quick_tunnel(status: Status) -> AnyView {
    let tunnel = Memo::new(move |_| status.get().map(|status| status.tunnel));
    let control = move || {
        let TunnelStatus { is_installed, is_on, url, fault } = tunnel.get()?;
        let switch = move |_| attempt(change(status, PageChange { tunnel: Some(!is_on), ..PageChange::default() }));
        let state = match (url, &fault) {
            (Some(_), _) => "The tunnel is open",
            (None, Some(_)) => "Trying again",
            (None, None) => "Starting",
        };
        Some(match (is_on, is_installed) {
            (true, _) => view! {
                <Problem text=fault/>
                <div class="actions"><button on:click=switch>"Stop the tunnel"</button><p class="chip" role="status">{state}</p></div>
            }
            .into_any(),
            (false, true) => view! { <div class="actions"><button class="primary" on:click=switch>"Start a quick tunnel"</button></div> }.into_any(),
            (false, false) => view! {
                <p>
                    <a href=CLOUDFLARED target="_blank" rel="noreferrer">"Download cloudflared"</a>
                    " and install it, or put it beside Rampart under that name. A button then appears here."
                </p>
            }
            .into_any(),
        })
    };
    view! {
        <Card title="Quick tunnel" note="No account, and it hides your home's address">
            <div class="card-body stack">
                <p class="muted">
                    "Cloudflare offers these for trying things out, and does not promise to keep one up. "
                    "One carries 200 requests at a time, so count on fewer than 200 phones. "
                    "Its address changes each time that it or Rampart starts: the QR code follows, and viewers sign in again."
                </p>
                {control}
            </div>
        </Card>
    }
    .into_any()
}

fn own_address(status: Status) -> AnyView {
    let (typed, saved) = (RwSignal::new(String::new()), Memo::new(move |_| status.get().and_then(|it| it.address)));
    Effect::new(move || typed.set(saved.get().unwrap_or_default()));
    let local_url = Memo::new(move |_| status.get().map(|status| status.local_url));
    let save = move || async move {
        let address = typed.get_untracked();
        let is_cleared = address.trim().is_empty();
        // A tunnel's address would take this one's place.
        change(status, PageChange { address: Some(address), tunnel: (!is_cleared).then_some(false), title: None })
            .await?;
        if is_cleared {
            toast("The page has no address of your own now");
            return Ok(());
        }
        // A failed check is stored, and shown from the status.
        check(status).await.or_else(|refusal| if refusal.is_unanswered() { Err(refusal) } else { Ok(()) })
    };
    let fault = Signal::derive(move || {
        Some(format!("{}. Viewers are not given it until it passes the check.", status.get()?.fault?))
    });
    let ways = move || {
        local_url.get().map(|local_url| {
            tunnel_guide([
                (
                    "Cloudflare tunnel",
                    "Needs a free account and a domain. Make a tunnel in its dashboard, and give it this as its service.",
                    CLOUDFLARED,
                    local_url.clone(),
                ),
                (
                    "Tailscale Funnel",
                    "Needs a Tailscale account. The address holds the names of your computer and your network.",
                    "https://tailscale.com/download",
                    format!("tailscale funnel --bg --https=8443 {local_url}"),
                ),
            ])
        })
    };
    view! {
        <Card title="An address of your own" note="Viewers stay signed in">
            <div class="card-body stack">
                <p class="muted">
                    "Use a tunnel, which hides your home's address. Do not open a port on your router, or point a name at "
                    "your home: every viewer could then see roughly where you live, and flood your line."
                </p>
                {ways}
            </div>
            <div class="card-body">
                <Form submit="Save and check" action=save>
                    <TextField label="Address" value=typed placeholder="https://play.example.com"/>
                    <Problem text=fault/>
                </Form>
            </div>
        </Card>
    }
    .into_any()
}

fn title(status: Status) -> AnyView {
    let (typed, saved) = (RwSignal::new(String::new()), Memo::new(move |_| status.get().map(|status| status.title)));
    Effect::new(move || typed.set(saved.get().unwrap_or_default()));
    let save = move || async move {
        change(status, PageChange { title: Some(typed.get_untracked()), ..PageChange::default() }).await?;
        toast("Saved");
        Ok(())
    };
    view! {
        <Card title="Title">
            <div class="card-body">
                <Form submit="Save" action=save>
                    <TextField label="At the top of the page" value=typed placeholder="Rampart"/>
                </Form>
            </div>
        </Card>
    }
    .into_any()
}
