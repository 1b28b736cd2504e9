//! OBS, over obs-websocket 5: the overlay's source, the stream's state, and what reactions ask of it.

mod link;
mod memory;
mod orders;
mod overlay;

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use garde::Validate;
use rampart_core::games::{ObsAction, list};
use rampart_core::settings::SettingsError;
use rampart_shared::Text;
use rampart_shared::panel::reactions::{AddedOverlay, ObsContents};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::sync::Notify;
use tokio::sync::broadcast::error::RecvError;

use self::link::{Link, Refusal};
use self::memory::Memory;
use self::overlay::Overlay;
use crate::platforms::core::{About, Adapter, Address, Attempt, Connections, Context, Failure, Secret};
use crate::room::Room;
use crate::sync::lock;

/// A step that comes any later has missed its moment, and would play over the next reaction.
const LATEST_STEP: Duration = Duration::from_secs(10);
const SKIPPED_STEPS: &str = "Keeping up with reactions";
/// The first step to come after this long clears the warning of skipped ones.
const SKIPS_SHOWN_FOR: Duration = Duration::from_secs(600);
const MEND_AGAIN_AFTER: Duration = Duration::from_secs(10);

#[derive(Serialize, Deserialize, JsonSchema, Validate)]
#[garde(allow_unvalidated)]
pub struct Obs {
    /// # Password
    /// Leave it blank if OBS asks for none.
    #[serde(default)]
    password: Option<Secret>,
    /// # Address
    /// Change this if OBS is on another computer or port.
    #[serde(default = "usual_address")]
    url: Address,
    #[serde(skip)]
    link: Mutex<Option<Link>>,
    /// It is held through each change to OBS, so that no two are interleaved.
    #[serde(skip)]
    memory: tokio::sync::Mutex<Memory>,
    #[serde(skip)]
    undo_added: Notify,
    #[serde(skip)]
    has_refreshed: AtomicBool,
}

fn usual_address() -> Address {
    Address::fixed("ws://127.0.0.1:4455")
}

impl Adapter for Obs {
    const ABOUT: About = About {
        has_viewers: false,
        misses_tips: false,
        stream_delay_seconds: 0,
        pays_in: None,
        ..About::new(
            "obs",
            "OBS",
            &[
                "In OBS 28 or later, open Tools, then WebSocket Server Settings, and tick Enable WebSocket server.",
                "Press Show Connect Info there, and copy the password.",
                "Once it is connected, press Add the overlay to OBS. Shows then start and end with your stream.",
            ],
        )
    };

    fn check(&mut self) -> Result<(), SettingsError> {
        self.url.require("url", "ws")
    }

    async fn run(&self, context: &Context) -> Attempt {
        if context.host.is_demo {
            return Err(Failure::fatal("The demo leaves OBS alone. Connect it in your own room."));
        }
        let ended = self.stay_linked(context).await;
        // An OBS that was closed between streams is still not streaming. Of any other that is lost, nothing is known.
        let name = context.name.clone();
        let was_live = context.room.read(move |engine| engine.state().world.show.stream.live.contains(&name)).await;
        if was_live.unwrap_or(false) || matches!(ended, Err(Failure::Fatal(_))) {
            context.doubt_stream_after_outage().await;
        }
        ended
    }
}

impl Obs {
    async fn stay_linked(&self, context: &Context) -> Attempt {
        let socket = link::sign_in(context, &self.url, self.password.as_ref()).await?;
        let (sources_replaced, has_announced) = (Notify::new(), AtomicBool::new(false));
        let announce = |is_live| {
            has_announced.store(true, Ordering::Relaxed);
            tell_stream(context, is_live);
        };
        let on_event = |kind: &str, data: &Value| match (kind, data["outputState"].as_str()) {
            ("StreamStateChanged", Some("OBS_WEBSOCKET_OUTPUT_STARTED")) => announce(true),
            ("StreamStateChanged", Some("OBS_WEBSOCKET_OUTPUT_STOPPED")) | ("ExitStarted", _) => announce(false),
            ("CurrentSceneCollectionChanged", _) => sources_replaced.notify_one(),
            _ => {}
        };
        let (link, requests) = Link::new();
        tokio::select! {
            ended = link::serve(socket, requests, on_event) => ended,
            ended = self.look_after(context, link, &sources_replaced, &has_announced) => ended,
        }
    }

    async fn look_after(
        &self,
        context: &Context,
        link: Link,
        sources_replaced: &Notify,
        has_announced: &AtomicBool,
    ) -> Attempt {
        self.memory.lock().await.load(context).await?;
        let stream = link.ask("GetStreamStatus", json!({})).await?;
        // A stream that starts just now can be announced before this older answer is read.
        if !has_announced.load(Ordering::Relaxed) {
            tell_stream(context, stream["outputActive"] == true || stream["outputReconnecting"] == true);
        }
        *lock(&self.link) = Some(link.clone());
        context.connected();

        let keep_overlay = async {
            let mut key = context.host.overlay_key.clone();
            loop {
                key.mark_unchanged();
                let refreshes = !self.has_refreshed.load(Ordering::Relaxed);
                let fault = match self.overlay(context, &link).mend(&mut *self.memory.lock().await, refreshes).await {
                    Err(Refusal::Unanswered) => return Err(Refusal::Unanswered.into()),
                    mended => mended.err().map(|refusal| refusal.to_string()),
                };
                context.warn("The overlay's source", fault.as_deref());
                self.has_refreshed.fetch_or(fault.is_none(), Ordering::Relaxed);
                tokio::select! {
                    Ok(()) = key.changed() => {}
                    () = sources_replaced.notified() => {}
                    () = tokio::time::sleep(MEND_AGAIN_AFTER), if fault.is_some() => {}
                }
            }
        };
        tokio::select! {
            ended = keep_overlay => ended,
            ended = orders::undo_when_due(context, &link, &self.memory, &self.undo_added) => ended,
        }
    }

    fn link(&self) -> Result<Link, Refusal> {
        lock(&self.link).clone().ok_or(Refusal::Unanswered)
    }

    fn overlay<'a>(&self, context: &'a Context, link: &'a Link) -> Overlay<'a> {
        Overlay { context, link, is_on_this_computer: overlay::is_loopback(&self.url) }
    }

    async fn carry_out(&self, context: &Context, action: &ObsAction) -> Result<(), Refusal> {
        let link = self.link()?;
        let mut memory = self.memory.lock().await;
        let done = orders::carry_out(context, &link, &mut memory, action).await;
        memory.save(context);
        self.undo_added.notify_one();
        done.inspect(|()| context.saw_event())
    }
}

fn tell_stream(context: &Context, is_live: bool) {
    context.stream_announced(is_live).into_iter().for_each(|event| context.deliver(event));
}

/// Takes each of a room's orders to every OBS, until dropped. An order has failed if none could carry it out.
pub fn carry_out_orders(room: Room, connections: Connections) -> impl Future<Output = ()> {
    let mut orders = room.orders();
    async move {
        let mut skipped_at: Option<Instant> = None;
        loop {
            let (given, order) = match orders.recv().await {
                Ok(order) => order,
                Err(RecvError::Lagged(count)) => {
                    make_up_for_skipped(&connections, count).await;
                    skipped_at = Some(Instant::now());
                    continue;
                }
                Err(RecvError::Closed) => return,
            };
            if skipped_at.take_if(|at| at.elapsed() > SKIPS_SHOWN_FOR).is_some() {
                connections.of_kind::<Obs>().into_iter().for_each(|(_, context)| context.warn(SKIPPED_STEPS, None));
            }
            let mut done = Err("OBS is not connected. An admin can add it on the Connections page.".to_owned());
            for (obs, context) in connections.of_kind::<Obs>() {
                let is_late = given.elapsed() > LATEST_STEP && order.action != ObsAction::PutBack;
                let here =
                    if is_late { Err(Refusal::Unanswered) } else { obs.carry_out(&context, &order.action).await };
                done = done.or(here.map_err(|refusal| refusal.to_string()));
            }
            if let Err(reason) = done {
                let report = room.act(Text::default(), move |turn| {
                    list::all().for_each(|game| game.obs_failed(turn, &order, &reason));
                });
                let _ = report.await;
            }
        }
    }
}

/// Nothing says whose steps they were, so the connection reports them. Any of them may have been an order to put back.
async fn make_up_for_skipped(connections: &Connections, count: u64) {
    let warning = format!("OBS was too slow, so {count} steps of reactions were skipped.");
    for (obs, context) in connections.of_kind::<Obs>() {
        context.warn(SKIPPED_STEPS, Some(warning.as_str()));
        // An OBS that is not there is put back by the clock when it returns.
        let _ = obs.carry_out(&context, &ObsAction::PutBack).await;
    }
}

pub async fn contents(connections: &Connections) -> ObsContents {
    let mut all = ObsContents::default();
    for link in connections.of_kind::<Obs>().into_iter().filter_map(|(obs, _)| obs.link().ok()) {
        if let Ok((scenes, groups, inputs)) = tokio::try_join!(link.scenes(), link.groups(), link.inputs(None)) {
            all.connected = true;
            all.sources.extend(inputs.into_iter().chain(groups).chain(scenes.clone()));
            all.scenes.extend(scenes);
        }
    }
    for names in [&mut all.scenes, &mut all.sources] {
        names.sort();
        names.dedup();
    }
    all
}

/// `origin` is how the caller reached Rampart. Gives `None` unless an OBS connection of that name is switched on.
pub async fn add_overlay(connections: &Connections, name: &str, origin: &str) -> Option<Result<AddedOverlay, String>> {
    let (obs, context) = connections.of_kind::<Obs>().into_iter().find(|(_, context)| context.name == name)?;
    let added = async {
        let link = obs.link()?;
        obs.overlay(&context, &link).add(&*obs.memory.lock().await, origin).await
    };
    Some(added.await.map_err(|refusal: Refusal| refusal.to_string()))
}
