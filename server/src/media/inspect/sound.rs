//! WAV, MP3, Ogg and FLAC.

use lofty::config::ParseOptions;
use lofty::file::{AudioFile, FileType};
use lofty::flac::FlacFile;
use lofty::mpeg::{Layer, MpegFile};
use lofty::ogg::{OpusFile, VorbisFile};

use super::reader::Reader;
use super::{Flaw, Measure, Measured, Measures, require};

pub(super) fn format_of(start: &[u8]) -> Option<(&'static str, Measure)> {
    let tagged = start.starts_with(b"ID3").then_some(FileType::Mpeg);
    Some(match FileType::from_buffer(start).or(tagged)? {
        FileType::Wav => ("wav", wav),
        FileType::Mpeg => ("mp3", mp3),
        FileType::Vorbis => ("ogg", vorbis),
        FileType::Opus => ("ogg", opus),
        FileType::Flac => ("flac", flac),
        _ => return None,
    })
}

fn lasting(seconds: f64) -> Measured {
    Ok(Measures { pixels: None, seconds: Some(seconds) })
}

fn read<F: AudioFile>(file: &mut Reader) -> Result<F, Flaw> {
    F::read_from(file.whole(), ParseOptions::new().read_tags(false)).map_err(|_| Flaw::Broken)
}

fn mp3(file: &mut Reader) -> Measured {
    let sound: MpegFile = read(file)?;
    require(*sound.properties().layer() == Layer::Layer3)?;
    lasting(sound.properties().duration().as_secs_f64())
}

fn vorbis(file: &mut Reader) -> Measured {
    lasting(read::<VorbisFile>(file)?.properties().duration().as_secs_f64())
}

fn opus(file: &mut Reader) -> Measured {
    lasting(read::<OpusFile>(file)?.properties().duration().as_secs_f64())
}

fn flac(file: &mut Reader) -> Measured {
    lasting(read::<FlacFile>(file)?.properties().duration().as_secs_f64())
}

/// Read here because `lofty` refuses a WAV of unknown length, which is what speech programs and recorders write.
fn wav(file: &mut Reader) -> Measured {
    file.skip(12)?;
    let mut bytes_a_second = 0;
    loop {
        let (name, length) = (file.bytes::<4>()?, file.little(4)?);
        let next = file.place + length.next_multiple_of(2);
        if name == *b"data" {
            // A program that writes as it records cannot know the length, and puts the largest there is.
            let length = if length >= 0x7fff_0000 { file.left() } else { length };
            return require(length <= file.left()).and(lasting(length as f64 / bytes_a_second as f64));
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
