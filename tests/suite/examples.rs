//! The examples in the manual, run as they are printed, with only the addresses changed.

use std::collections::BTreeSet;

use rampart_tests::events::with;
use rampart_tests::mocks::Peer;
use rampart_tests::mocks::receiver::Receiver;
use rampart_tests::{ADMIN_TOKEN, Server, Socket};
use serde_json::{Value, json};

const API: &str = include_str!("../../docs/api.md");
const INTEGRATIONS: &str = include_str!("../../docs/integrations.md");
const ROUTES: &str = include_str!("../../docs/routes.md");

/// Each fenced block, as its language and its text.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

/// The one block in `language` that holds `mark`.
fn block<'a>(page: &'a str, language: &str, mark: &str) -> &'a str {
    let found: Vec<_> = blocks(page).filter(|block| block.0 == language && block.1.contains(mark)).collect();
    assert_eq!(found.len(), 1, "{language} blocks with {mark}");
    found[0].1
}

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap_or_else(|error| panic!("{error}: {json}"))
}

/// What a script prints. A refused request fails it.
async fn run(server: &Server, script: &str) -> String {
    let curl = r#"curl() { command curl --silent --show-error --fail-with-body --noproxy '*' "$@"; }"#;
    let script = format!("{curl}\n{}", script.replace("127.0.0.1:7420", &server.address));
    let mut shell = tokio::process::Command::new("sh");
    let output = shell.args(["-ec", &script]).env("RAMPART_ADMIN_TOKEN", ADMIN_TOKEN).output().await.unwrap();
    let [printed, complaint] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(output.status.success(), "{script}\n{printed}{complaint}");
    printed
}

/// The names and types of its fields, all the way down.
fn shape(value: &Value) -> Value {
    match value {
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.clone(), shape(field))).collect(),
        Value::Array(items) => items.iter().take(1).map(shape).collect(),
        Value::String(_) => "text".into(),
        Value::Number(_) => "number".into(),
        Value::Bool(_) => "flag".into(),
        Value::Null => Value::Null,
    }
}

#[tokio::test]
async fn each_command_on_the_api_page_runs_and_is_answered_as_shown() {
    let server = Server::start().await;
    let mut answer = Value::Null;
    for (language, text) in blocks(API) {
        match language {
            "sh" => answer = parse(&run(&server, text).await),
            "json" => assert_eq!(shape(&answer), shape(&parse(text))),
            other => panic!("a block of {other} is not run"),
        }
    }
    assert_eq!(server.get("/api/players/shop/41").await["tipped"], 25);
    assert_eq!(server.get("/api/settings").await["social"]["per_minute"], 10);
}

#[tokio::test]
async fn each_route_in_the_api_pages_table_exists_with_that_role_and_takes_the_bodies_shown() {
    let server = Server::start().await;
    let paths = server.get("/api/openapi.json").await["paths"].take();
    let barrier = server.get("/api/state").await["barriers"][0]["id"].to_string();
    let rows = API.split_once("| Route | Role |").unwrap().1.lines().skip(2).take_while(|line| line.starts_with('|'));
    let mut bodies = 0;
    for row in rows {
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        let routes = cells[1].split('`').filter_map(|code| code.split_once(" /"));
        for (method, path) in routes {
            let route = &paths[format!("/{path}")][method.to_lowercase()];
            assert!(route.is_object() && route["x-role"].as_str().unwrap_or("none") == cells[2], "{row}");
            for body in cells[3].split('`').filter(|code| code.starts_with('{')) {
                server.ok(&format!("{method} /{}", path.replace("{id}", &barrier)), parse(body)).await;
                bodies += 1;
            }
        }
    }
    assert!(bodies > 0);
}

#[tokio::test]
async fn the_integrations_page_leads_to_a_milestone_on_both_routes() {
    let (server, receiver) = (Server::start().await, Receiver::start().await);
    let [feed, webhook, signature, tip] =
        [r#""feed""#, r#""webhook""#, "openssl", "/api/events"].map(|mark| block(INTEGRATIONS, "sh", mark));
    assert_eq!(blocks(INTEGRATIONS).filter(|(language, _)| *language == "sh").count(), 4);
    let config = receiver.config();
    let secret = |script: &str| script.replace("MAKE-UP-YOUR-OWN-SECRET", config["secret"].as_str().unwrap());
    run(&server, feed).await;
    run(&server, &secret(webhook).replace("http://127.0.0.1:9000/rampart", config["url"].as_str().unwrap())).await;
    server.until_state("lights", "connected").await;
    let url = format!("ws://{}/hooks/tools?key=MAKE-UP-YOUR-OWN-KEY", server.address);
    let mut socket = Socket::connect(&url, None).await.unwrap();

    server.set(json!({"barrier": {"goals": [{"name": "Karaoke song", "trigger": 25, "health": 1}]}})).await;
    run(&server, tip).await;
    let notice = socket.next().await.unwrap();
    assert_eq!(shape(&notice), shape(&parse(block(INTEGRATIONS, "json", "goal_reached"))));
    let (headers, body) = rampart_tests::eventually("the webhook", async || receiver.first_request()).await;
    assert_eq!(parse(&body)["id"], notice["id"]);
    let [timestamp, signed] = ["rampart-timestamp", "rampart-signature"].map(|name| headers[name].to_str().unwrap());
    let printed = run(&server, &format!("timestamp={timestamp} body='{body}'\n{}", secret(signature))).await;
    assert!(printed.starts_with(signed.trim_start_matches("sha256=")), "{printed}");
}

#[tokio::test]
async fn each_connection_in_the_manual_is_accepted() {
    let server = Server::start().await;
    let kinds = server.get("/api/connection-kinds").await["kinds"].take();
    let configs = blocks(ROUTES);
    let configs = configs.map(|(_, text)| parse(&text[text.find('{').unwrap()..=text.rfind('}').unwrap()]));
    let mut tried = BTreeSet::new();
    for config in configs {
        let kind = kinds.as_array().unwrap().iter().find(|kind| kind["kind"] == config["kind"]).unwrap();
        let mut config = with(config, json!({"enabled": false}));
        for (name, field) in kind["schema"]["properties"].as_object().unwrap() {
            if field["x-address"] == true {
                let address = config[name].as_str().or(field["default"].as_str()).unwrap();
                config[name] = format!("{}://{}", address.split_once(':').unwrap().0, server.address).into();
            }
        }
        tried.insert(server.ok("PUT /api/connections/main", config).await["kind"].to_string());
    }
    assert_eq!(tried.len(), 3, "{tried:?}");
}
