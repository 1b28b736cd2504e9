//! All that the page knows.

use std::cell::OnceCell;
use std::time::Duration;

use leptos::prelude::*;
use rampart_kit::{Alarm, now_ms};
use rampart_shared::page::{self, Layout, Look, Person, Standing, Tab};
use rampart_shared::{Line, ShowTime, Text, UtcTime};

pub type Section = page::Section<Line>;
pub type Card = page::Card<Line>;
pub type Button = page::Button<Line>;

const TICK: Duration = Duration::from_millis(250);
/// A message stays for this long, and longer for each character.
const TOAST_MS: (f64, f64) = (2500.0, 45.0);

#[derive(Clone, Default, PartialEq)]
pub enum SignInState {
    #[default]
    Starting,
    /// The line to type in chat, and when on the computer's clock it stops working.
    Code(Text, f64),
    Lapsed,
    /// The server gave no code.
    Busy,
    SignedIn,
    /// The session is open in another tab.
    Replaced,
}

/// What rises from the bottom to ask something.
#[derive(Clone, PartialEq)]
pub enum Sheet {
    Menu(Line, Vec<Card>),
    Confirm(Button),
    Person(Line, Text),
    Type(Text),
}

#[derive(Clone, Default, PartialEq)]
pub struct Toast {
    pub line: Line,
    /// The command that was refused, if this says why.
    pub refused: Option<Text>,
}

/// The sections of each tab as it was last seen, so that going back to one shows it at once.
#[derive(Default)]
pub struct Tabs {
    pub own: [Vec<Section>; Tab::ALL.len()],
    pub room: [Vec<Section>; Tab::ALL.len()],
    /// How a game ended, until it is put away.
    pub ending: Vec<Section>,
}

#[derive(Clone, Copy, Default)]
pub struct App {
    pub sign_in: RwSignal<SignInState>,
    pub is_connected: RwSignal<bool>,
    /// Whether the viewer has yet to say that the name is theirs.
    pub is_new: RwSignal<bool>,
    pub name: RwSignal<Text>,
    pub coins: RwSignal<u64>,
    pub look: RwSignal<Look>,
    /// With when it came, on the page's clock.
    pub standing: RwSignal<(Standing, f64)>,
    pub tab: RwSignal<Tab>,
    pub tabs: RwSignal<Tabs>,
    pub people: RwSignal<Vec<Person>>,
    pub sheet: RwSignal<Option<Sheet>>,
    pub toast: RwSignal<Toast>,
    pub tick: Trigger,
    toast_alarm: Alarm,
}

thread_local! {
    static APP: OnceCell<App> = const { OnceCell::new() };
}

pub fn start() {
    let tick = app().tick;
    set_interval(move || tick.notify(), TICK);
}

pub fn app() -> App {
    APP.with(|app| *app.get_or_init(App::default))
}

pub fn place_of(tab: Tab) -> usize {
    Tab::ALL.iter().position(|each| *each == tab).unwrap_or_default()
}

/// Whether these are a game's sections, which stand alone.
pub fn is_in_play(sections: &[Section]) -> bool {
    sections.iter().any(|section| section.layout == Layout::Title)
}

impl App {
    /// The open tab's sections, in order.
    pub fn shown(self) -> Vec<Section> {
        let (tab, tabs) = (self.tab.get(), self.tabs.read());
        let (own, room) = (&tabs.own[place_of(tab)], &tabs.room[place_of(tab)]);
        let ending = if tab == Tab::Play { &tabs.ending[..] } else { &[] };
        let rest = own.iter().chain(room.iter().filter(|_| !is_in_play(own)));
        let rest = rest.filter(|section| ending.is_empty() || section.layout == Layout::Pinned);
        let (mut shown, standing) = (Vec::<Section>::new(), self.standing.read());
        for section in ending.iter().chain(rest) {
            let mut section = section.clone();
            section.cards.iter_mut().for_each(|card| card.is_marked |= standing.0.marks.contains(&card.id));
            // Sorting would bring in more code than all of this file.
            shown.insert(shown.partition_point(|earlier| earlier.order <= section.order), section);
        }
        shown
    }

    /// Whatever reads this or [`App::ms_until`] runs again as the time passes.
    pub fn show_ms_until(self, time: ShowTime) -> i64 {
        self.tick.track();
        self.standing.with(|(standing, at)| time.ms_since(standing.clock.after_ms((now_ms() - at) as i64).now)).max(0)
    }

    pub fn ms_until(self, time: UtcTime) -> i64 {
        self.tick.track();
        self.standing.with(|(standing, at)| time.ms_since(standing.utc) - (now_ms() - at) as i64).max(0)
    }

    pub fn tell(self, toast: Toast) {
        let characters = toast.line.0.iter().map(|part| part.as_str().len()).sum::<usize>();
        self.toast.set(toast);
        self.toast_alarm.set(TOAST_MS.0 + TOAST_MS.1 * characters as f64, move || self.toast.set(Toast::default()));
    }
}
