//! What there is to gather, and how good a viewer is at it.

use rampart_core::page::{Button, Card, Colour, Layout, Page, Section};
use rampart_core::words::Words;
use rampart_core::{State, words};
use rampart_shared::{PlayerId, UtcTime};

use crate::page_looks::{scenery, start_command};
use crate::settings::{Activity, MOST_SKILL, Site};
use crate::skills::Skills;
use crate::state::Camp;
use crate::weather::Modifier;
use crate::{Gathering, catalog, start};

pub fn draw(page: &mut Page, player: PlayerId) {
    let (state, now) = (page.state, page.now.utc);
    let (settings, mut cards) = (state.world.settings.of::<Gathering>(), Vec::new());
    for activity in &settings.activities {
        let Some(best) = start::best_site(state, player, settings, activity, now) else { continue };
        let energy = Skills::of(state, player).energy(activity, now);
        let left = energy.left(activity);
        if energy.spent > 0 {
            page.redraw_at(energy.reaches(left + 1, activity));
        }
        // A viewer with one place open has nothing to choose, and starts with one press.
        let open = settings.sites(activity).filter(|site| start::lock(state, player, *site).is_none());
        let button = if open.count() > 1 {
            Button::menu(Words::default(), settings.sites(activity).map(|site| place(state, player, site, now)))
        } else {
            go(state, player, best, now)
        };
        let card = Card::new(Words::own(&activity.name)).art(activity.icon()).backdrop(scenery(activity.minigame).0);
        let card = card.bar(left.into(), activity.energy.into()).colour(Colour::Gold).button(button);
        cards.push(card.detail(words!("gathering-page-energy", energy = left, full = activity.energy)));
    }
    page.add(Section::new("gather", 40, Layout::Tiles, cards).title(words!("gathering-page-gather")));
}

fn place(state: &State, player: PlayerId, site: Site, now: UtcTime) -> Card {
    let card = Card::new(Words::own(&site.location.name));
    match start::lock(state, player, site) {
        Some(needs) => card.art("lock").detail(words!("gathering-page-needs", needs)),
        None => {
            let modifiers = Words::commas(site.modifiers(now).iter().map(Modifier::words));
            let go = Button { label: words!("gathering-page-go"), ..go(state, player, site, now) };
            card.art(site.activity.icon()).detail(modifiers).button(go)
        }
    }
}

fn go(state: &State, player: PlayerId, site: Site, now: UtcTime) -> Button {
    let ready_at = start::check_energy(state, player, site, now).err().and_then(|refusal| refusal.until);
    Button::press(Words::default(), start_command(site)).ready_at(ready_at)
}

/// A place in chat's queue keeps a viewer from starting a run here.
pub fn draw_queue(page: &mut Page, player: PlayerId) {
    let card = Camp::of(page).place_in_queue(player).map(|_| {
        let leave = Button::press(words!("gathering-button-leave"), "leave");
        Card::new(words!("gathering-page-queued")).art("glass").button(leave)
    });
    page.add(Section::new("gathering-queue", 40, Layout::Pinned, card));
}

pub fn draw_skills(page: &mut Page, player: PlayerId) {
    let state = page.state;
    let card = |activity: &Activity| {
        let skill = Skills::of(state, player).skill(activity);
        let tool = catalog::best_tool(state, player, activity);
        let next = (skill.level < MOST_SKILL).then(|| activity.curve.xp_for(skill.level + 1));
        let reached = activity.curve.xp_for(skill.level);
        let xp = words!("gathering-page-xp", xp = Words::grouped(skill.xp), next = next.map(Words::grouped));
        Card {
            bar: next.map(|next| (skill.xp.saturating_sub(reached), next.saturating_sub(reached))),
            ..Card::new(Words::own(activity.skill_name()))
                .art(activity.icon())
                .colour(Colour::Violet)
                .detail(Words::entries([xp, Words::own(tool.map(|tool| &tool.name))]))
                .figure(words!("gathering-page-level", level = skill.level))
        }
    };
    let cards = state.world.settings.of::<Gathering>().activities.iter().map(card);
    page.add(Section::new("skills", 50, Layout::Rows, cards).title(words!("gathering-page-skills")));
}
