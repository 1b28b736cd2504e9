//! The page that OBS shows. To add a widget, see [`widgets`].

mod clock;
mod cues;
mod kit;
mod live;
mod options;
mod redraw;
mod sound;
mod stage;
mod visibility;
mod widgets;

fn main() {
    leptos::mount::mount_to_body(stage::Stage);
}
