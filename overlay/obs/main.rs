//! The page that OBS shows. To add a widget, see [`widgets`].

mod live;
mod options;
mod parts;
mod sound;
mod stage;
mod widgets;

fn main() {
    leptos::mount::mount_to_body(stage::Stage);
}
