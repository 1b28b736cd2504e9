//! WebM video, the one kind that can be transparent.

use super::reader::Reader;
use super::{Flaw, Measured, Measures, require};

/// The header, the segment, its info, its tracks, a track, a track's video and a cluster.
const PARENTS: [u64; 7] = [0x1a45_dfa3, SEGMENT, 0x1549_a966, 0x1654_ae6b, 0xae, 0xe0, 0x1f43_b675];
const SEGMENT: u64 = 0x1853_8067;
const DOC_TYPE: u64 = 0x4282;
const TICK_NANOSECONDS: u64 = 0x2a_d7b1;
const DURATION: u64 = 0x4489;
const WIDTH: u64 = 0xb0;
const HEIGHT: u64 = 0xba;
const CLUSTER_TIME: u64 = 0xe7;
const BLOCK: u64 = 0xa3;
const BLOCK_GROUP: u64 = 0xa0;

/// A number whose leading zeros say how many more bytes it has, and the bit that ends those zeros.
fn varying(file: &mut Reader) -> Result<(u64, u64), Flaw> {
    let [first] = file.bytes()?;
    require(first != 0)?;
    let more = first.leading_zeros() as usize;
    Ok((u64::from(first) << (8 * more) | file.big(more)?, 1 << (7 * (more + 1))))
}

pub(super) fn measure(file: &mut Reader) -> Measured {
    let ([mut width, mut height], mut tick_nanoseconds, mut has_frames) = ([0; 2], 1_000_000, false);
    // A recording states no duration, so the time of its last frame counts too.
    let (mut ticks, mut cluster_time) = (0.0f64, 0.0);
    while file.left() > 0 {
        let ((name, _), (length, mark)) = (varying(file)?, varying(file)?);
        let length = length - mark;
        if PARENTS.contains(&name) {
            let is_unknown = length == mark - 1;
            require(is_unknown || length <= file.left())?;
            continue;
        }
        let next = file.place + length;
        match name {
            DOC_TYPE if file.bytes()? != *b"webm" => {
                return Err(Flaw::Unplayable("OBS cannot be relied on to play MKV in a page; save it as WebM or MP4"));
            }
            TICK_NANOSECONDS => tick_nanoseconds = file.big(length as usize)?,
            DURATION if length == 4 => ticks = ticks.max(f32::from_be_bytes(file.bytes()?).into()),
            DURATION => ticks = ticks.max(f64::from_be_bytes(file.bytes()?)),
            WIDTH => width = width.max(file.big(length as usize)?),
            HEIGHT => height = height.max(file.big(length as usize)?),
            CLUSTER_TIME => cluster_time = file.big(length as usize)? as f64,
            BLOCK => {
                varying(file)?;
                ticks = ticks.max(cluster_time + f64::from(i16::from_be_bytes(file.bytes()?)));
            }
            _ => {}
        }
        has_frames |= name == BLOCK || name == BLOCK_GROUP;
        ticks = ticks.max(cluster_time);
        file.go_to(next)?;
    }
    require(has_frames)?;
    if width == 0 {
        return Err(Flaw::Unplayable("this WebM has no picture; save a sound as Ogg or MP3"));
    }
    let pixels = [width, height].map(|side| u32::try_from(side).unwrap_or(u32::MAX));
    Ok(Measures { pixels: Some(pixels), seconds: Some(ticks * tick_nanoseconds as f64 / 1e9) })
}
