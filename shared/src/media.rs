//! The streamer's own pictures, sounds, videos and fonts, as settings and views name them.
//!
//! An id is a hash of the file and the ending of its format, such as `3fa9c1d2e4b5a6f70812.png`. So it means the same
//! file in every room, and says what kind of file that is.

use std::fmt;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::Text;

/// How many hex digits an id starts with.
pub const ID_DIGITS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum MediaKind {
    Picture = 1,
    Sound = 2,
    Video = 4,
    Font = 8,
}

impl MediaKind {
    pub const ALL: [MediaKind; 4] = [MediaKind::Picture, MediaKind::Sound, MediaKind::Video, MediaKind::Font];

    /// Those whose bits are set in `kinds`.
    pub fn among(kinds: u8) -> impl Iterator<Item = MediaKind> {
        MediaKind::ALL.into_iter().filter(move |kind| *kind as u8 & kinds != 0)
    }

    /// `None` for any text that is not an id.
    pub fn of(id: &str) -> Option<MediaKind> {
        let (hash, ending) = id.split_once('.')?;
        let is_hash = hash.len() == ID_DIGITS && hash.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
        MediaKind::ALL.into_iter().find(|kind| is_hash && kind.endings().contains(&ending))
    }

    pub fn endings(self) -> &'static [&'static str] {
        match self {
            MediaKind::Picture => &["png", "jpg", "gif", "webp"],
            MediaKind::Sound => &["wav", "mp3", "ogg", "flac", "m4a"],
            MediaKind::Video => &["webm", "mp4"],
            MediaKind::Font => &["woff2", "woff", "ttf", "otf"],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            MediaKind::Picture => "picture",
            MediaKind::Sound => "sound",
            MediaKind::Video => "video",
            MediaKind::Font => "font",
        }
    }
}

/// The id of a file of one of `KINDS`. A setting of this type gets a picker in the panel, and keeps its file from
/// being deleted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct MediaId<const KINDS: u8>(Text);

pub type Picture = MediaId<{ MediaKind::Picture as u8 }>;
pub type Sound = MediaId<{ MediaKind::Sound as u8 }>;
pub type Font = MediaId<{ MediaKind::Font as u8 }>;
/// A picture or a video.
pub type Visual = MediaId<{ MediaKind::Picture as u8 | MediaKind::Video as u8 }>;

impl<const KINDS: u8> MediaId<KINDS> {
    pub fn new(id: &str) -> Option<Self> {
        MediaKind::of(id).filter(|kind| *kind as u8 & KINDS != 0).map(|_| MediaId(id.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn kind(&self) -> MediaKind {
        MediaKind::of(&self.0).unwrap_or(MediaKind::Picture)
    }

    pub fn url(&self) -> String {
        media_url(&self.0)
    }

    fn kinds() -> Vec<&'static str> {
        MediaKind::among(KINDS).map(MediaKind::name).collect()
    }
}

/// The files that a style sheet loads from the library.
pub fn media_in_css(css: &str) -> impl Iterator<Item = &str> {
    let ids = css
        .split("/media/")
        .skip(1)
        .filter_map(|rest| rest.split(|it: char| !it.is_ascii_alphanumeric() && it != '.').next());
    ids.filter(|id| MediaKind::of(id).is_some())
}

/// Where every page finds a file, on whichever listener served the page.
pub fn media_url(id: &str) -> String {
    format!("/media/{id}")
}

impl<const KINDS: u8> fmt::Display for MediaId<KINDS> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl<'de, const KINDS: u8> Deserialize<'de> for MediaId<KINDS> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let refusal = || format!("must be the id of a {} in the media library", Self::kinds().join(" or "));
        Self::new(&Text::deserialize(input)?).ok_or_else(|| D::Error::custom(refusal()))
    }
}

#[cfg(feature = "schema")]
impl<const KINDS: u8> schemars::JsonSchema for MediaId<KINDS> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        format!("MediaId{KINDS}").into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": "string", "x-media": Self::kinds()})
    }
}
