//! Fonts. The browser checks their outlines itself, and falls back on the theme's font if it finds fault.

use super::reader::Reader;
use super::{Measured, Measures, require};

/// WOFF and WOFF2 state their own length.
pub(super) fn packed(file: &mut Reader) -> Measured {
    file.skip(8)?;
    let (length, tables) = (file.big(4)?, file.big(2)?);
    require(length == file.length && tables > 0).map(|()| Measures::default())
}

/// TrueType and OpenType start with a list of their tables.
pub(super) fn plain(file: &mut Reader) -> Measured {
    file.skip(4)?;
    let (tables, mut essentials) = (file.big(2)?, 0);
    file.skip(6)?;
    for _ in 0..tables {
        essentials += u32::from(matches!(&file.bytes()?, b"cmap" | b"head" | b"hmtx"));
        file.skip(4)?;
        require(file.big(4)? + file.big(4)? <= file.length)?;
    }
    require(essentials == 3).map(|()| Measures::default())
}
