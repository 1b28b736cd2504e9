//! WAV, MP3, Ogg and FLAC.

use super::reader::Reader;
use super::{Flaw, Measured, Measures, require};

/// In kilobits a second, for MPEG 1 and for its successors.
const MP3_BIT_RATES: [[u64; 14]; 2] = [
    [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
    [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
];
const MP3_SAMPLE_RATES: [u64; 3] = [44_100, 48_000, 32_000];

fn lasting(count: u64, per_second: u64) -> Measured {
    Ok(Measures { pixels: None, seconds: Some(count as f64 / per_second as f64) })
}

pub(super) fn wav(file: &mut Reader) -> Measured {
    file.skip(12)?;
    let mut bytes_a_second = 0;
    loop {
        let (name, length) = (file.bytes::<4>()?, file.little(4)?);
        let next = file.place + length.next_multiple_of(2);
        if name == *b"data" {
            // A program that writes as it records cannot know the length, and puts the largest there is.
            let length = if length >= 0x7fff_0000 { file.left() } else { length };
            return require(length <= file.left()).and(lasting(length, bytes_a_second));
        }
        if name == *b"fmt " {
            // Whole numbers, floating point, A-law, µ-law, and the wrapper for more bits or channels.
            if !matches!(file.little(2)?, 1 | 3 | 6 | 7 | 0xfffe) {
                return Err(Flaw::Unplayable("OBS cannot play this kind of WAV; save it as 16-bit PCM, MP3 or Ogg"));
            }
            file.skip(2)?;
            let samples_a_second = file.little(4)?;
            file.skip(4)?;
            bytes_a_second = samples_a_second * file.little(2)?;
        }
        file.go_to(next)?;
    }
}

/// The bytes and the seconds of the Layer III frame that has this header.
fn mp3_frame([sync, kind, rates, _]: [u8; 4]) -> Option<(u64, f64)> {
    let halvings = [Some(2), None, Some(1), Some(0)][usize::from(kind >> 3 & 3)]?;
    let bit_rate = MP3_BIT_RATES[usize::from(halvings > 0)].get(usize::from(rates >> 4).checked_sub(1)?)? * 1000;
    let sample_rate = MP3_SAMPLE_RATES.get(usize::from(rates >> 2 & 3))? >> halvings;
    let samples = if halvings == 0 { 1152 } else { 576 };
    let bytes = samples / 8 * bit_rate / sample_rate + u64::from(rates >> 1 & 1);
    (sync == 0xff && kind & 0xe6 == 0xe2).then_some((bytes, samples as f64 / sample_rate as f64))
}

pub(super) fn starts_with_mp3_frame(start: &[u8]) -> bool {
    start.first_chunk().copied().and_then(mp3_frame).is_some()
}

pub(super) fn mp3(file: &mut Reader) -> Measured {
    let (mut frames, mut seconds) = (0, 0.0);
    while file.left() >= 4 {
        let (start, header) = (file.place, file.bytes()?);
        match (mp3_frame(header), &header) {
            // A sound that was trimmed without encoding it again may end partway through a frame, and plays well.
            (Some((bytes, length)), _) => {
                (frames, seconds) = (frames + 1, seconds + length);
                file.go_to(file.length.min(start + bytes))?;
            }
            (None, [b'I', b'D', b'3', _]) => {
                let [_, flags, length @ ..] = file.bytes::<6>()?;
                let footer = if flags & 0x10 == 0 { 0 } else { 10 };
                file.skip(length.iter().fold(0, |sum, part| sum << 7 | u64::from(*part)) + footer)?;
            }
            (None, [0, ..]) => file.go_to(start + 1)?,
            (None, [b'T', b'A', b'G', _] | b"APET" | b"LYRI") => break,
            (None, _) => return Err(Flaw::Broken),
        }
    }
    require(frames >= 2).map(|()| Measures { pixels: None, seconds: Some(seconds) })
}

pub(super) fn ogg(file: &mut Reader) -> Measured {
    let (mut samples_a_second, mut samples) = (0, 0);
    while file.left() > 0 {
        require(file.bytes()? == *b"OggS\0")?;
        let (starts_stream, position) = (file.big(1)? & 2 != 0, file.little(8)?);
        file.skip(12)?;
        let length = (0..file.big(1)?).map(|_| file.big(1)).sum::<Result<u64, _>>()?;
        let next = file.place + length;
        if starts_stream {
            samples_a_second = match (samples_a_second, &file.bytes()?) {
                (0, b"OpusHea") => 48_000,
                (0, b"\x01vorbis") => file.skip(5).and_then(|()| file.little(4))?,
                _ => return Err(Flaw::Unplayable("this Ogg file is not one Vorbis or Opus sound; save it as MP3")),
            };
        }
        // A page on which no packet ends has no position.
        samples = if position == u64::MAX { samples } else { samples.max(position) };
        file.go_to(next)?;
    }
    lasting(samples, samples_a_second)
}

pub(super) fn flac(file: &mut Reader) -> Measured {
    file.go_to(18)?;
    let (stream, mut is_last) = (file.big(8)?, false);
    file.go_to(4)?;
    while !is_last {
        let header = file.big(4)?;
        is_last = header >> 31 == 1;
        file.skip(header & 0xff_ffff)?;
    }
    require(file.big(2)? >> 1 == 0x7ffc)?;
    lasting(stream & 0xf_ffff_ffff, stream >> 44)
}
