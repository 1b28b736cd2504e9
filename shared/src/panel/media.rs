//! The media library and look files, as the panel and scripts see them.

use serde::{Deserialize, Serialize};

use crate::media::MediaKind;

pub const MEGABYTE: u64 = 1 << 20;
/// Every backup holds the whole library, so it is kept small.
pub const LARGEST_LIBRARY: u64 = 250 * MEGABYTE;
pub const MOST_FILES: usize = 500;
/// Of a picture or a video, in pixels.
pub const LONGEST_SIDE: u32 = 4096;
pub const LONGEST_SECONDS: u32 = 30;

impl MediaKind {
    pub const fn largest_file(self) -> u64 {
        match self {
            MediaKind::Picture | MediaKind::Sound | MediaKind::Font => 10 * MEGABYTE,
            MediaKind::Video => 20 * MEGABYTE,
        }
    }

    /// Such as `WEBM or MP4, up to 20 MB and 30 seconds`.
    pub fn limits(self) -> String {
        let (last, others) = self.endings().split_last().unwrap_or((&"", &[]));
        let further = match self {
            MediaKind::Picture => format!(" and {LONGEST_SIDE} pixels a side"),
            MediaKind::Sound | MediaKind::Video => format!(" and {LONGEST_SECONDS} seconds"),
            MediaKind::Font => String::new(),
        };
        let (others, last) = (others.join(", ").to_uppercase(), last.to_uppercase());
        format!("{others} or {last}, up to {} MB{further}", self.largest_file() / MEGABYTE)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MediaFile {
    /// What settings name it by. The file is served at `/media/{id}`.
    pub id: String,
    pub name: String,
    pub kind: MediaKind,
    pub bytes: u64,
    /// The width and height of a picture or a video.
    pub pixels: Option<[u32; 2]>,
    /// The length of a sound or a video.
    pub seconds: Option<f64>,
    /// The settings that use it, such as `barrier.goals[0].pictures.intact`.
    #[serde(default)]
    pub used_by: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MediaList {
    /// In order of name.
    pub media: Vec<MediaFile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LookReport {
    /// How many files were new to the library.
    pub added: usize,
    /// What the look has and this room did not take, each in a sentence.
    pub left_out: Vec<String>,
}
