//! Gathering on the viewer's page.

use rampart_core::page::{Page, Tab};
use rampart_shared::PlayerId;

use crate::{page_activities, page_goods};

pub fn draw(page: &mut Page, player: PlayerId) {
    page_activities::draw_queue(page, player);
    match page.tab {
        Tab::Play => page_activities::draw(page, player),
        Tab::Hero => page_activities::draw_skills(page, player),
        Tab::Bag => page_goods::draw(page, player),
        Tab::Rewards | Tab::Boards => {}
    }
}
