//! PNG, JPEG, GIF and WebP, still or animated.

use super::reader::Reader;
use super::{Flaw, Measured, Measures, require};

fn sized(width: u64, height: u64) -> Measured {
    Ok(Measures { pixels: Some([width as u32, height as u32]), seconds: None })
}

pub(super) fn png(file: &mut Reader) -> Measured {
    require(file.bytes()? == *b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR")?;
    let (width, height, mut has_pixels) = (file.big(4)?, file.big(4)?, false);
    file.go_to(8)?;
    let mut piece = [0; 4096];
    loop {
        let (mut left, name, mut checksum) = (file.big(4)? as usize, file.bytes::<4>()?, crc32fast::Hasher::new());
        checksum.update(&name);
        while left > 0 {
            let piece = &mut piece[..left.min(4096)];
            file.fill(piece)?;
            checksum.update(piece);
            left -= piece.len();
        }
        // Browsers pass over a faulty chunk that a picture can do without, which has a name in lower case.
        require(file.big(4)? == u64::from(checksum.finalize()) || name[0].is_ascii_lowercase())?;
        has_pixels |= name == *b"IDAT";
        if name == *b"IEND" {
            return require(has_pixels).and(sized(width, height));
        }
    }
}

pub(super) fn jpeg(file: &mut Reader) -> Measured {
    let (mut size, mut has_pixels) = (None::<[u64; 2]>, false);
    loop {
        // Compressed pixels hold no marker, so they are passed over with any padding.
        while file.big(1)? != 0xff {}
        let mut marker = 0xff;
        while marker == 0xff {
            marker = file.big(1)?;
        }
        match marker {
            0x00 | 0x01 | 0xd0..=0xd8 => continue,
            0xd9 => {
                return size.filter(|_| has_pixels).map_or(Err(Flaw::Broken), |[width, height]| sized(width, height));
            }
            _ => {}
        }
        let end = file.place + file.big(2)?.max(2);
        if let 0xc0..=0xc2 = marker {
            file.skip(1)?;
            let height = file.big(2)?;
            // A second frame could be larger than the one that is measured.
            require(size.replace([file.big(2)?, height]).is_none())?;
        }
        has_pixels |= marker == 0xda;
        file.go_to(end)?;
    }
}

pub(super) fn gif(file: &mut Reader) -> Measured {
    let skip_palette = |file: &mut Reader, flags: u64| file.skip(if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) });
    file.skip(6)?;
    let (mut width, mut height, flags, mut frames) = (file.little(2)?, file.little(2)?, file.big(1)?, 0);
    file.skip(2)?;
    skip_palette(file, flags)?;
    loop {
        match file.bytes()? {
            [b';'] => return require(frames > 0).and(sized(width, height)),
            [b'!'] => {}
            [b','] => {
                // Browsers enlarge the picture to hold a frame that reaches past it.
                let (left, top) = (file.little(2)?, file.little(2)?);
                (width, height) = (width.max(left + file.little(2)?), height.max(top + file.little(2)?));
                let flags = file.big(1)?;
                skip_palette(file, flags)?;
                frames += 1;
            }
            _ => return Err(Flaw::Broken),
        }
        file.skip(1)?;
        while let length @ 1.. = file.big(1)? {
            file.skip(length)?;
        }
    }
}

pub(super) fn webp(file: &mut Reader) -> Measured {
    file.skip(4)?;
    let (end, mut size, mut has_pixels) = (file.little(4)? + 8, None, false);
    file.skip(4)?;
    while file.place < end {
        let (name, length) = (file.bytes::<4>()?, file.little(4)?);
        let next = file.place + length.next_multiple_of(2);
        match &name {
            _ if size.is_some() => {}
            b"VP8X" => {
                file.skip(4)?;
                size = Some([file.little(3)? + 1, file.little(3)? + 1]);
            }
            b"VP8L" => {
                let bits = file.little(5)? >> 8;
                size = Some([(bits & 0x3fff) + 1, (bits >> 14 & 0x3fff) + 1]);
            }
            b"VP8 " => {
                file.skip(6)?;
                size = Some([file.little(2)? & 0x3fff, file.little(2)? & 0x3fff]);
            }
            _ => {}
        }
        has_pixels |= matches!(&name, b"VP8 " | b"VP8L" | b"ANMF");
        file.go_to(next)?;
    }
    size.filter(|_| has_pixels).map_or(Err(Flaw::Broken), |[width, height]| sized(width, height))
}
