//! Switching scenes and showing sources for reactions, and putting them back.
//!
//! Putting back is timed here and not in the room, so that neither a pause nor a restart leaves the wrong scene on air.

use std::time::Duration;

use rampart_core::games::ObsAction;
use rampart_shared::UtcTime;
use serde_json::json;
use tokio::sync::{Mutex, Notify};
use tokio::time::timeout;

use super::link::{Link, NOT_FOUND, Refusal};
use super::memory::{Change, Memory, Undo};
use crate::platforms::core::{Attempt, Context};
use crate::room::utc_now;

/// The replay buffer is not running, or is not enabled.
const NO_REPLAY_BUFFER: [u64; 2] = [501, 604];
/// No step lasts longer, so a later time means that the clock was set back.
const LONGEST_MS: i64 = ObsAction::LONGEST_SECONDS as i64 * 1000;

/// The way back is stored before OBS is changed, so that it is known however the change ends.
pub async fn carry_out(context: &Context, link: &Link, memory: &mut Memory, action: &ObsAction) -> Result<(), Refusal> {
    let after = |seconds: u32| utc_now().plus_ms(i64::from(seconds) * 1000);
    match action {
        ObsAction::Scene { name, seconds } => switch(context, link, memory, name, seconds.map(after)).await,
        ObsAction::Source { name, seconds } => show(context, link, memory, name, after(*seconds)).await,
        ObsAction::PutBack => {
            memory.undos.iter_mut().for_each(|undo| undo.at = utc_now());
            Ok(())
        }
        ObsAction::SaveReplay => {
            let advice = "The replay buffer is not running. Enable it in OBS's output settings, and start it.";
            let saved = link.ask("SaveReplayBuffer", json!({})).await;
            saved.map(drop).map_err(|refusal| refusal.explained(&NO_REPLAY_BUFFER, advice))
        }
    }
}

async fn switch(
    context: &Context,
    link: &Link,
    memory: &mut Memory,
    to: &str,
    until: Option<UtcTime>,
) -> Result<(), Refusal> {
    let (mut from, before) = (link.scene_on_air().await?, memory.undos.clone());
    // After two switches in a row, the way back is to where the first began.
    memory.undos.retain(|undo| {
        let Change::Switched { from: first, to } = &undo.change else { return true };
        if *to == from {
            from.clone_from(first);
        }
        false
    });
    memory.undos.extend(until.map(|at| Undo { at, change: Change::Switched { from, to: to.into() } }));
    memory.commit(context).await;
    let switched = set_scene(link, to).await;
    if switched.as_ref().is_err_and(|refusal| !matches!(refusal, Refusal::Unanswered)) {
        memory.undos = before;
    }
    switched
}

async fn set_scene(link: &Link, name: &str) -> Result<(), Refusal> {
    let switched = link.ask("SetCurrentProgramScene", json!({"sceneName": name})).await;
    switched.map(drop).map_err(|refusal| refusal.explained(&[NOT_FOUND], format!("OBS has no scene called “{name}”.")))
}

/// Shows it wherever it is hidden, so that it works in nested scenes and through a change of scene.
async fn show(context: &Context, link: &Link, memory: &mut Memory, source: &str, at: UtcTime) -> Result<(), Refusal> {
    let (mut is_found, mut hidden) = (false, Vec::new());
    for scene in link.scenes().await?.into_iter().chain(link.groups().await?) {
        let Some(item) = link.item(&scene, source).await? else { continue };
        is_found = true;
        let state = link.ask("GetSceneItemEnabled", json!({"sceneName": scene, "sceneItemId": item})).await?;
        let change = Change::Shown { scene: scene.clone(), source: source.into() };
        if state["sceneItemEnabled"] != true || memory.undos.iter().any(|undo| undo.change == change) {
            memory.undos.retain(|undo| undo.change != change);
            memory.undos.push(Undo { at, change });
            hidden.push((scene, item));
        }
    }
    memory.commit(context).await;
    for (scene, item) in hidden {
        link.set_visible(&scene, item, true).await?;
    }
    is_found.then_some(()).ok_or_else(|| Refusal::Explained(format!("No scene in OBS has a source called “{source}”.")))
}

/// Ends when OBS stops answering, and leaves what is still to do for the next link.
pub async fn undo_when_due(context: &Context, link: &Link, memory: &Mutex<Memory>, added: &Notify) -> Attempt {
    let ms_left =
        |undo: &Undo| Some(undo.at.ms_since(utc_now())).filter(|ms| (0..=LONGEST_MS).contains(ms)).unwrap_or(0);
    loop {
        let mut memory = memory.lock().await;
        while let Some(place) = memory.undos.iter().position(|undo| ms_left(undo) == 0) {
            match undo(link, &memory.undos[place].change).await {
                Err(refusal) if refusal.may_pass() => return Err(refusal.into()),
                undone => context.warn("Going back after a reaction", undone.err().map(|it| it.to_string()).as_deref()),
            }
            memory.undos.remove(place);
            memory.save(context);
        }
        let next = memory.undos.iter().map(ms_left).min();
        drop(memory);
        match next {
            Some(ms) => drop(timeout(Duration::from_millis(ms.unsigned_abs()), added.notified()).await),
            None => added.notified().await,
        }
    }
}

async fn undo(link: &Link, change: &Change) -> Result<(), Refusal> {
    match change {
        // A streamer who has moved on by hand stays where they went.
        Change::Switched { to, .. } if link.scene_on_air().await? != *to => Ok(()),
        Change::Switched { from, .. } => set_scene(link, from).await,
        Change::Shown { scene, source } => match link.item(scene, source).await? {
            Some(item) => link.set_visible(scene, item, false).await,
            None => {
                Err(Refusal::Explained(format!("“{source}” is no longer in “{scene}”, so it may still be showing.")))
            }
        },
    }
}
