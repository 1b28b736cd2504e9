//! What a restore does, in sentences.

use anyhow::Result;
use rampart_shared::UtcTime;
use rampart_shared::text::counted;

use super::access::Taken;
use super::carry_over::Carried;
use crate::store::backup::media::Media;
use crate::store::mark::{ENTER_BY_HAND, Mark};
use crate::store::rebuild::{Rebuilt, between, in_words};

pub(super) struct Summary<'a> {
    pub backup: &'a Rebuilt,
    pub media: &'a Media,
    pub present: &'a Rebuilt,
    /// How far the folder had got, before `present` was read.
    pub mark: Mark,
    pub carried: Carried,
    pub taken: Taken,
    /// The time of the backup's last entry.
    pub backed_up: Option<UtcTime>,
}

impl Summary<'_> {
    pub async fn sentences(&self) -> Result<Vec<String>> {
        let (Rebuilt { copy, findings, .. }, carried) = (self.backup, &self.carried);
        let then = self.backed_up.map(|at| format!("on {}", in_words(at)));
        let then = then.unwrap_or("in the backup".into());
        let mut told = vec![format!("The games, points, bans and settings go back to how they were {then}.")];
        told.extend(findings.losses(copy).await?.into_iter().map(|loss| format!("In this backup: {loss}")));
        if !self.media.files.is_empty() {
            let files = counted(self.media.files.len() as u64, "media file");
            told.push(format!("It has {files} for the library, which keeps any others."));
        }
        if self.media.damaged > 0 {
            told.push(format!("Left out as damaged: {}.", counted(self.media.damaged as u64, "media file")));
        }
        if carried.is_stopped {
            told.push("The games were not running then, so they wait to be started or resumed.".into());
        }
        if carried.held_tips > 0 {
            let verb = if carried.held_tips == 1 { "was" } else { "were" };
            let tips = counted(carried.held_tips as u64, "tip");
            told.push(format!("{tips} {verb} waiting for that, and will land when the games run."));
        }
        told.extend(self.later_tips());
        told.extend(self.missing_tips());
        if carried.amended_tips > 0 {
            let tips = counted(carried.amended_tips as u64, "earlier tip");
            told.push(format!("Voiding and reassigning since then still holds for {tips}."));
        }
        if carried.audit_lines > 0 {
            told.push(format!("The audit log keeps its {}.", counted(carried.audit_lines as u64, "later line")));
        }
        if carried.erased > 0 {
            told.push(format!("Whoever was erased since stays erased: {}.", counted(carried.erased as u64, "player")));
        }
        told.extend(self.access().into_iter().flatten().map(Into::into));
        if !self.present.findings.has_losses() {
            told.push("What is there now is backed up first, so this can be undone.".into());
        }
        Ok(told)
    }

    fn later_tips(&self) -> Option<String> {
        match self.carried.tips {
            0 if self.has_gap() => None,
            0 if self.present.findings.last_seq > 0 => Some("No tips came after that.".into()),
            0 => Some("Any tips that came after that are not in the backup.".into()),
            tips => Some(format!(
                "Later tips stay on record and in the totals, but are not played in the games: {}, worth {} tokens.",
                counted(tips, "tip"),
                self.carried.tokens
            )),
        }
    }

    /// Whether anything is known to have come after the backup and cannot be read.
    fn has_gap(&self) -> bool {
        let (backed_up, present) = (self.backup.findings.last_seq, &self.present.findings);
        self.mark.seq > backed_up.max(present.last_seq) || present.lost.iter().any(|(_, last)| *last > backed_up)
    }

    /// It stays in the panel as a warning, too.
    pub fn missing_tips(&self) -> Option<String> {
        // The tips of a show whose start is lost were carried into the show before it.
        let carried = Mark { tips: self.carried.tips, tokens: self.carried.tokens, ..self.mark };
        let kept = Some(self.carried.mark).filter(|kept| kept.show_started == self.mark.show_started);
        let tips = self.mark.tips_beyond(&kept.unwrap_or(carried));
        let tips = tips.map(|tips| format!(" That includes at least {tips}.")).unwrap_or_default();
        let told = format!("Some events{} are lost.{tips} {ENTER_BY_HAND}", between(self.backed_up, None));
        self.has_gap().then_some(told)
    }

    fn access(&self) -> [Option<&'static str>; 3] {
        let (taken, is_lost) = (&self.taken, |table| !self.present.tables.contains_key(table));
        let is_team_taken = taken.members || taken.tokens || is_lost("members");
        let whence = match (is_team_taken, taken.connections || is_lost("connections")) {
            (false, false) => "The team and the connections stay as they are now.",
            (true, false) => "The team comes from the backup, and the connections stay as they are now.",
            (false, true) => "The team stays as it is now, and the connections come from the backup.",
            (true, true) => "The team and the connections come from the backup.",
        };
        [
            Some(whence),
            taken.lacks_secrets.then_some("It holds no platform secrets, so enter those on the Connections page."),
            taken.lacks_key.then_some("The overlay gets a new address, so put that into OBS."),
        ]
    }
}
