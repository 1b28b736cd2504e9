//! The benchmark. It runs the release binary beside its peers, and prints what it measures as Markdown tables.

mod boards;
mod contender;
mod footprint;
mod ingest;
mod link;
mod overlays;
mod phones;
mod process;
mod raids;
mod shows;
mod siege;
mod table;
mod wide;

const PARTS: [&str; 10] =
    ["ingest", "history", "overlays", "phones", "idle", "boards", "shows", "siege", "raids", "wide"];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let named: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = named.iter().find(|part| !PARTS.contains(&part.as_str())) {
        eprintln!("there is no part called {unknown}; the parts are {}", PARTS.join(", "));
        std::process::exit(2);
    }
    let wanted = |part: &str| named.is_empty() || named.iter().any(|named| named == part);
    table::heading(&["Work", "Rampart", "Bun", "Node"]);
    if wanted("ingest") {
        ingest::fresh().await;
    }
    if wanted("history") {
        ingest::with_history().await;
    }
    if wanted("overlays") {
        overlays::run().await;
    }
    if wanted("phones") {
        phones::run().await;
    }
    if wanted("idle") {
        footprint::idle().await;
    }
    if wanted("boards") {
        boards::run().await;
    }
    if wanted("shows") {
        shows::run().await;
    }
    if wanted("siege") {
        siege::run().await;
    }
    if wanted("raids") {
        raids::run().await;
    }
    if wanted("wide") {
        wide::run().await;
    }
}
