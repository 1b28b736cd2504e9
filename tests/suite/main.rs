//! End-to-end tests against the real binary.

mod access;
mod api;
mod arrivals;
#[cfg(target_os = "linux")]
mod clock;
#[cfg(target_os = "linux")]
mod coins;
mod cramped;
mod crash;
mod data;
mod duel;
#[cfg(unix)]
mod examples;
mod first_run;
mod folders;
mod fuzz;
mod gathering;
mod languages;
mod limits;
mod manual;
mod media;
mod media_pages;
mod old_chromium;
mod overlay;
mod overlay_compact;
mod overlay_layout;
mod overlay_link;
mod overlay_moments;
mod overlay_reading;
mod overlay_replies;
mod page_games;
mod panel_edits;
mod panel_live;
mod panel_phone;
mod panel_players;
mod panel_settings;
mod payments;
mod platforms;
mod play;
mod privacy;
mod process;
mod reactions;
mod rehearsal;
mod repeats;
mod settings;
mod shows;
mod siege;
mod social;
mod team;
mod team_links;
