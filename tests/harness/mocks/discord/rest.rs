//! The REST API: commands, answers to interactions, and channel messages.

use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::{Message, Shared, TOKEN, World, change, limits};

const TIME_TO_ANSWER: Duration = Duration::from_secs(3);
const BUCKET_SIZE: u32 = 5;
const BUCKET_SPAN: Duration = Duration::from_secs(5);

/// The error is an HTTP status and one of Discord's codes.
type Answer = Result<Value, (u16, u32)>;

pub(super) async fn serve(
    State(world): State<Shared>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let path: Vec<_> = uri.path().trim_start_matches("/api/v10/").split('/').collect();
    let body = serde_json::from_slice(&body).unwrap_or_default();
    change(&world, |world| {
        let is_known =
            !world.is_revoked && headers.get("authorization").is_some_and(|it| *it == format!("Bot {TOKEN}"));
        let agent = headers["user-agent"].to_str().unwrap();
        if !agent.starts_with("DiscordBot (https://") {
            world.breaches.push(format!("a user agent has an address: {agent}"));
        }
        match path[..] {
            ["interactions" | "webhooks", ..] => respond(route(world, method.as_str(), &path, body)),
            _ if !is_known => respond(Err((401, 0))),
            ["channels", channel, ..] => {
                within_limit(world, channel, |world| route(world, method.as_str(), &path, body))
            }
            _ => respond(route(world, method.as_str(), &path, body)),
        }
    })
}

fn respond(answer: Answer) -> Response {
    match answer {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(body) => Json(body).into_response(),
        Err((status, code)) => {
            (StatusCode::from_u16(status).unwrap(), Json(json!({"code": code, "message": "No."}))).into_response()
        }
    }
}

fn within_limit(world: &mut World, channel: &str, serve: impl FnOnce(&mut World) -> Answer) -> Response {
    let refuse = |scope: &'static str| {
        let body = json!({"message": "You are being rate limited.", "retry_after": 3.0, "global": scope == "global"});
        (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "3"), ("x-ratelimit-scope", scope)], Json(body))
            .into_response()
    };
    // A request that was already under way is forgiven.
    let left = world.held_until.map_or(0, |until| until.saturating_duration_since(Instant::now()).as_millis());
    if (1..2500).contains(&left) {
        world.breaches.push(format!("the global rate limit, {left} ms early"));
    }
    if let Some(left) = world.global_refusals.checked_sub(1) {
        (world.global_refusals, world.held_until) = (left, Some(Instant::now() + Duration::from_secs(3)));
        return refuse("global");
    }
    let open = world.buckets.get(channel).copied().filter(|(since, _)| since.elapsed() < BUCKET_SPAN);
    let (since, used) = open.unwrap_or((Instant::now(), 0));
    if used == BUCKET_SIZE {
        world.breaches.push(format!("the rate limit of channel {channel}"));
        return refuse("user");
    }
    world.buckets.insert(channel.into(), (since, used + 1));
    let headers = [
        ("x-ratelimit-bucket", "messages".into()),
        ("x-ratelimit-limit", BUCKET_SIZE.to_string()),
        ("x-ratelimit-remaining", (BUCKET_SIZE - used - 1).to_string()),
        ("x-ratelimit-reset-after", BUCKET_SPAN.saturating_sub(since.elapsed()).as_secs_f64().to_string()),
    ];
    (headers, respond(serve(world))).into_response()
}

fn route(world: &mut World, method: &str, path: &[&str], body: Value) -> Answer {
    match (method, path) {
        ("GET", ["gateway", "bot"]) => {
            let limit = json!({"total": 1000, "remaining": 1000 - world.identifies, "reset_after": 86_400_000});
            Ok(json!({"url": world.gateway_url, "shards": 1, "session_start_limit": limit}))
        }
        ("PUT", ["applications", _, "guilds", guild, "commands"]) => {
            enforce(world, limits::commands(&body), &body)?;
            world.commands.insert((*guild).into(), body.clone());
            Ok(body)
        }
        ("POST", ["interactions", _, token, "callback"]) => callback(world, token, body),
        (_, ["webhooks", _, token, rest @ ..]) => webhook(world, method, token, rest, body),
        ("POST", ["channels", channel, "messages"]) => create(world, channel, None, body),
        ("PATCH", ["channels", channel, "messages", id]) if world.public(channel).any(|it| it.id == *id) => {
            edit(world, id, body)
        }
        _ => Err((404, 10008)),
    }
}

fn enforce(world: &mut World, verdict: limits::Verdict, body: &Value) -> Result<(), (u16, u32)> {
    verdict.map_err(|rule| {
        world.breaches.push(format!("{rule}: {body}"));
        (400, 50035)
    })
}

fn callback(world: &mut World, token: &str, body: Value) -> Answer {
    let exchange = world.exchanges.get(token).ok_or((404, 10062))?;
    if exchange.callback.is_some() {
        return Err((400, 40060));
    }
    if exchange.sent.is_none_or(|sent| sent.elapsed() > TIME_TO_ANSWER) {
        return Err((404, 10062));
    }
    let (interaction, data) = (exchange.interaction.clone(), body["data"].clone());
    let (channel, pressed) = (interaction["channel"]["id"].as_str().unwrap(), interaction["message"]["id"].as_str());
    let original = match (body["type"].as_u64(), pressed) {
        (Some(4), _) => create(world, channel, Some(token), data)?,
        (Some(5), _) => {
            let placeholder =
                json!({"content": "Thinking…", "flags": data["flags"], "allowed_mentions": {"parse": []}});
            let created = create(world, channel, Some(token), placeholder)?;
            world.messages.last_mut().unwrap().is_thinking = true;
            created
        }
        (Some(6), Some(id)) => json!({"id": id}),
        (Some(7), Some(id)) => edit(world, id, data)?,
        (Some(8), _) => enforce(world, limits::choices(&data), &data).map(|()| Value::Null)?,
        _ => enforce(world, Err("a callback's type fits its interaction"), &body).map(|()| Value::Null)?,
    };
    let exchange = world.exchanges.get_mut(token).unwrap();
    (exchange.callback, exchange.original) = (Some(body), original["id"].as_str().map(String::from));
    Ok(Value::Null)
}

fn webhook(world: &mut World, method: &str, token: &str, path: &[&str], body: Value) -> Answer {
    let exchange = world.exchanges.get(token).filter(|exchange| exchange.callback.is_some()).ok_or((404, 10015))?;
    if exchange.is_expired {
        return Err((401, 50027));
    }
    let channel = exchange.interaction["channel"]["id"].as_str().unwrap().to_owned();
    let original = exchange.original.clone().unwrap_or_default();
    let id = path.last().filter(|id| **id != "@original").map_or(original, |id| (*id).into());
    match method {
        // The first follow-up after a defer only edits the placeholder.
        "POST" if world.messages.iter().any(|it| it.id == id && it.is_thinking) => edit(world, &id, body),
        "POST" => create(world, &channel, Some(token), body),
        "PATCH" => edit(world, &id, body),
        "DELETE" => {
            world.messages.retain(|message| message.id != id);
            Ok(Value::Null)
        }
        _ => Ok(json!({"id": id})),
    }
}

fn create(world: &mut World, channel: &str, token: Option<&str>, body: Value) -> Answer {
    enforce(world, limits::message(&body).and(limits::silence(&body)), &body)?;
    let (id, is_private) = (world.next_id(), body["flags"] == 64);
    let (channel, answers) = (channel.into(), token.map(String::from));
    world.messages.push(Message { id: id.clone(), channel, body, is_private, answers, ..Message::default() });
    Ok(json!({"id": id}))
}

fn edit(world: &mut World, id: &str, body: Value) -> Answer {
    enforce(world, limits::message(&body), &body)?;
    let message = world.messages.iter_mut().find(|message| message.id == id).ok_or((404, 10008))?;
    message.body = crate::events::with(message.body.take(), body);
    (message.is_thinking, message.edits) = (false, message.edits + 1);
    Ok(json!({"id": id}))
}
