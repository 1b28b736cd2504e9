//! PNG, JPEG, GIF and WebP, still or animated.

use imagesize::ImageType;
use memchr::memmem;

use super::reader::Reader;
use super::{Flaw, Measured, Measures, require};

pub(super) fn ending(start: &[u8]) -> Option<&'static str> {
    match imagesize::image_type(start).ok()? {
        ImageType::Png => Some("png"),
        ImageType::Jpeg => Some("jpg"),
        ImageType::Gif => Some("gif"),
        ImageType::Webp => Some("webp"),
        _ => None,
    }
}

pub(super) fn measure(file: &mut Reader) -> Measured {
    let mut picture = vec![0; file.length as usize];
    file.fill(&mut picture)?;
    let size = imagesize::blob_size(&picture).map_err(|_| Flaw::Broken)?;
    require(is_whole(&picture))?;
    Ok(Measures { pixels: Some([size.width as u32, size.height as u32]), seconds: None })
}

/// A browser draws as much of a picture as there is. Cameras and editors may add data after the mark that ends one.
fn is_whole(picture: &[u8]) -> bool {
    let count = |mark: &[u8]| memmem::find_iter(picture, mark).count();
    match (ending(picture), picture) {
        (Some("png"), _) => count(b"\0\0\0\0IEND") > 0,
        // A photo's thumbnail has a start and an end of its own.
        (Some("jpg"), _) => count(b"\xff\xd9") >= count(b"\xff\xd8\xff"),
        (Some("gif"), _) => memmem::find(&picture[picture.len().saturating_sub(256)..], b"\0;").is_some(),
        (Some("webp"), [_, _, _, _, a, b, c, d, rest @ ..]) => {
            u32::from_le_bytes([*a, *b, *c, *d]) as usize <= rest.len()
        }
        _ => false,
    }
}
