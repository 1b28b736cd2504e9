//! Telling what a file is from its content, without decoding it, so that one which is cut short or too large for OBS
//! is refused now and does not fail on air.
//!
//! Videos are read by hand, since the small crates for them panic on a damaged MP4 or refuse a browser's recording.

mod font;
mod mp4;
mod picture;
mod reader;
mod sound;
mod webm;

use std::path::Path;

use rampart_shared::media::MediaKind;
use rampart_shared::panel::media::{LONGEST_SECONDS, LONGEST_SIDE};
use reader::Reader;

use super::error::MediaError;

/// Encoders pad a sound to whole frames, which must not put one of just the longest length over the limit.
const PADDING_SECONDS: f64 = 0.25;

pub(super) struct Found {
    pub kind: MediaKind,
    pub ending: &'static str,
    pub pixels: Option<[u32; 2]>,
    pub seconds: Option<f64>,
}

#[derive(Default)]
struct Measures {
    pixels: Option<[u32; 2]>,
    seconds: Option<f64>,
}

enum Flaw {
    Broken,
    /// It is sound, but OBS could not be trusted to play it. This says what to do.
    Unplayable(&'static str),
    Unreadable(std::io::Error),
}

type Measured = Result<Measures, Flaw>;
type Measure = fn(&mut Reader) -> Measured;

fn require(holds: bool) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(Flaw::Broken) }
}

pub(super) fn inspect(path: &Path) -> Result<Found, MediaError> {
    let mut reader = Reader::open(path)?;
    let start = reader.start()?;
    let (ending, measure) = format_of(&start).ok_or_else(|| MediaError::Invalid(why_unknown(&start)))?;
    let broken = || MediaError::Invalid(format!("this {} file is damaged or cut short", ending.to_uppercase()));
    let kind_of = |ending: &str| MediaKind::ALL.into_iter().find(|kind| kind.endings().contains(&ending));
    let over =
        |kind: MediaKind, what: &str| format!("this {0} is {what}; a {0} can be {1}", kind.name(), kind.limits());
    let length = reader.length;
    let fitting = |ending: &str| match kind_of(ending) {
        Some(kind) if length > kind.largest_file() => Err(MediaError::TooLarge(over(kind, "too large"))),
        kind => kind.ok_or_else(broken),
    };
    // A picture is read whole, so its size is judged first.
    fitting(ending)?;
    let Measures { pixels, seconds } = measure(&mut reader).map_err(|flaw| match flaw {
        Flaw::Broken => broken(),
        Flaw::Unplayable(advice) => MediaError::Invalid(advice.into()),
        Flaw::Unreadable(error) => error.into(),
    })?;
    let ending = if ending == "mp4" && pixels.is_none() { "m4a" } else { ending };
    let kind = fitting(ending)?;
    match (pixels, seconds) {
        (Some([0, _] | [_, 0]), _) => Err(broken()),
        (_, Some(seconds)) if !seconds.is_finite() || seconds <= 0.0 => Err(broken()),
        (Some([width, height]), _) if width.max(height) > LONGEST_SIDE => Err(MediaError::Invalid(format!(
            "this {} is {width}×{height} pixels; each side can be at most {LONGEST_SIDE}",
            kind.name()
        ))),
        (_, Some(seconds)) if seconds > f64::from(LONGEST_SECONDS) + PADDING_SECONDS => {
            Err(MediaError::Invalid(over(kind, &format!("{} seconds long", seconds.ceil()))))
        }
        _ => Ok(Found { kind, ending, pixels, seconds: seconds.map(|exact| (exact * 100.0).round() / 100.0) }),
    }
}

fn has(start: &[u8], place: usize, mark: &[u8]) -> bool {
    start.get(place..).is_some_and(|rest| rest.starts_with(mark))
}

fn format_of(start: &[u8]) -> Option<(&'static str, Measure)> {
    if let Some(ending) = picture::ending(start) {
        return Some((ending, picture::measure));
    }
    let starts = |mark: &[u8]| start.starts_with(mark);
    Some(match () {
        () if starts(b"\x1a\x45\xdf\xa3") => ("webm", webm::measure),
        () if has(start, 4, b"ftyp") && !is_phone_photo(start) => ("mp4", mp4::measure),
        () if starts(b"wOF2") => ("woff2", font::packed),
        () if starts(b"wOFF") => ("woff", font::packed),
        () if starts(b"\0\x01\0\0") || starts(b"true\0") => ("ttf", font::plain),
        () if starts(b"OTTO\0") => ("otf", font::plain),
        () => return sound::format_of(start),
    })
}

fn is_phone_photo(start: &[u8]) -> bool {
    [b"avif", b"avis", b"heic", b"heix", b"mif1"].iter().any(|brand| has(start, 8, *brand))
}

fn why_unknown(start: &[u8]) -> String {
    match () {
        () if start.is_empty() => "this file is empty".into(),
        () if memchr::memmem::find(start, b"<svg").is_some() => {
            "an SVG drawing can hold script, so it is not taken; export it as PNG".into()
        }
        () if is_phone_photo(start) => "OBS cannot be relied on to draw AVIF or HEIC; save it as PNG or JPG".into(),
        () if start.starts_with(b"PK") => "this is a ZIP file; unpack it first, or import it as a look".into(),
        () => {
            let endings: Vec<_> = MediaKind::ALL.iter().flat_map(|kind| kind.endings()).copied().collect();
            format!("this is not a picture, sound, video or font of these kinds: {}", endings.join(", ").to_uppercase())
        }
    }
}
