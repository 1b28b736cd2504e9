//! MP4 video, and M4A sound, which is the same without a picture.

use super::reader::Reader;
use super::{Flaw, Measured, Measures, require};

pub(super) fn measure(file: &mut Reader) -> Measured {
    let (mut measures, mut has_samples, mut has_sound) = (Measures::default(), false, false);
    let mut track = [0; 4];
    while file.left() > 0 {
        let (start, length, name) = (file.place, file.big(4)?, file.bytes::<4>()?);
        let length = match length {
            0 => file.length - start,
            1 => file.big(8)?,
            length => length,
        };
        require((8..=file.length - start).contains(&length))?;
        match &name {
            // These hold nothing but other boxes, so reading on leads into them.
            b"moov" | b"trak" | b"mdia" | b"minf" | b"stbl" => continue,
            b"mdat" => has_samples = true,
            b"mvex" => {
                return Err(Flaw::Unplayable("this MP4 is in fragments, as a recording is; remux it, or export it"));
            }
            b"mvhd" => {
                let width = if file.big(4)? >> 24 == 1 { 8 } else { 4 };
                file.skip(2 * width as u64)?;
                let ticks_a_second = file.big(4)?;
                measures.seconds = Some(file.big(width)? as f64 / ticks_a_second as f64);
            }
            b"hdlr" => {
                file.skip(8)?;
                // QuickTime has a second one in each track, which is about where the samples are kept.
                track = Some(file.bytes()?).filter(|kind| !matches!(kind, b"alis" | b"url ")).unwrap_or(track);
            }
            b"stsd" => {
                file.skip(12)?;
                match (&track, &file.bytes()?) {
                    (b"vide", b"avc1" | b"avc3" | b"vp09" | b"av01") => {
                        file.skip(24)?;
                        measures.pixels = measures.pixels.max(Some([file.big(2)? as u32, file.big(2)? as u32]));
                    }
                    (b"soun", b"mp4a" | b"Opus" | b"fLaC") => has_sound = true,
                    (b"vide" | b"soun", _) => {
                        return Err(Flaw::Unplayable("OBS cannot play this encoding; use H.264 with AAC, or WebM"));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        file.go_to(start + length)?;
    }
    require(has_samples && measures.seconds.is_some() && (has_sound || measures.pixels.is_some())).map(|()| measures)
}
