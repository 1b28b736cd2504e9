//! The goals and the classes on the viewer's page.

use rampart_barrier_view::{BarrierStyle, STAGES, StagePictures, stage_at};
use rampart_core::page::{Button, Card, Colour, Layout, Page, Section, Tab};
use rampart_core::text::capitalised;
use rampart_core::words::Words;
use rampart_core::{State, prices, words};
use rampart_shared::PlayerId;
use rampart_shared::media::MediaKind;

use crate::front::Front;
use crate::{Barrier, Class, aim, class, crown, view};

/// The colour of a bar at each of the [`STAGES`].
const COLOURS: [Colour; 5] = [Colour::Plain, Colour::Plain, Colour::Gold, Colour::Orange, Colour::Quiet];

pub(super) fn draw(page: &mut Page, player: PlayerId) {
    match page.tab {
        Tab::Play => aim::of(page, player).into_iter().for_each(|goal| page.mark(card_id(goal))),
        Tab::Hero => page.add(classes(page, player)),
        _ => {}
    }
}

pub(super) fn draw_room(page: &mut Page) {
    if page.tab != Tab::Play {
        return;
    }
    let state = page.state;
    let (settings, battle) = (state.world.settings.of::<Barrier>(), state.world.games.of::<Barrier>());
    let can_aim = view::standing(state).count() > 1;
    let goals = settings.fronts(battle).zip(1..).map(|(front, number): (_, u32)| {
        let is_worth_aiming_at = if front.stands() { can_aim } else { front.revive() > 0 };
        let aim = Button::press(words!("barrier-page-aim"), format!("aim {number}"));
        goal(state, &front).button(is_worth_aiming_at.then(|| aim.when_marked(words!("barrier-page-aimed"))))
    });
    let citadel = settings.citadel(battle).map(|front| {
        let holder = crown::holder(state).map(|player| words!("barrier-page-crown", player = state.name(player)));
        let title = words!("barrier-page-citadel", level = front.barrier.round + 1);
        let card = standing(state, &front, "citadel", settings.citadel.pictures.as_ref(), title);
        Card { detail: Words::entries([Some(card.detail), holder]), ..card }
    });
    let section = Section::new("goals", 30, Layout::Rows, goals.chain(citadel)).title(words!("barrier-page-goals"));
    page.add(if can_aim { section.note(words!("barrier-page-how-to-aim")) } else { section });
}

fn card_id(goal: u32) -> String {
    format!("goal-{goal}")
}

fn goal(state: &State, front: &Front) -> Card {
    let style = front.goal.and_then(|goal| goal.style).unwrap_or(BarrierStyle::Ward);
    let own = front.goal.map(|goal| goal.pictures_at(front.barrier.round));
    let card = standing(state, front, style.name(), own.as_ref(), Words::own(front.name)).id(card_id(front.id()));
    if front.stands() {
        return card;
    }
    let price = (front.revive() > 0).then(|| prices::short(state, front.revive()));
    Card { bar: None, ..card.detail(words!("barrier-page-reached", price)) }
}

fn standing(state: &State, front: &Front, drawing: &str, own: Option<&StagePictures>, title: Words) -> Card {
    let (theme, stage) = (state.world.settings.overlay.theme.name(), stage_at(front.barrier.health, front.full));
    // A video is too much to send to every phone.
    let own = own.and_then(|own| own.at(stage)).filter(|(file, _)| file.kind() == MediaKind::Picture);
    Card::new(title)
        .art(own.map_or_else(|| format!("{theme}/{drawing}-{}", STAGES[stage]), |(file, _)| file.to_string()))
        .bar(front.barrier.health.into(), front.full.into())
        .colour(COLOURS[stage])
        .detail(words!("barrier-page-left", left = view::left(state, front)))
}

fn classes(state: &State, player: PlayerId) -> Section {
    let settings = state.world.settings.of::<Barrier>();
    let current = class::of(state, settings, player);
    let card = |class: &Class| {
        let is_theirs = current.is_some_and(|current| current.id == class.id);
        let choose = Button::press(words!("barrier-page-choose"), format!("class {}", class.name));
        let choose = match (settings.allow_class_change, current) {
            (true, _) => choose,
            (false, None) => choose.question(words!("barrier-page-choose-for-good", class = &class.name)),
            (false, Some(_)) => choose.off(Some(words!("barrier-page-locked"))),
        };
        let card = Card::new(Words::own(capitalised(&class.name))).art(class.icon()).detail(class::traits(class));
        card.marked(is_theirs).button(choose.when_marked(words!("barrier-page-chosen")))
    };
    Section::new("classes", 10, Layout::Rows, settings.classes.iter().map(card)).title(words!("barrier-page-class"))
}
