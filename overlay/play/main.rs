//! The viewer's page. It knows no game: it draws the sections that the server sends, and sends their buttons' commands.

mod app;
mod browser;
mod draw;
mod frames;
mod link;
mod session;

fn main() {
    leptos::mount::mount_to_body(|| {
        rampart_kit::words::speak(browser::read_json(&browser::page_data("words")).unwrap_or_default());
        app::start();
        link::start(frames::hear);
        session::resume();
        draw::page()
    });
}
