//! Reading a file's fields. Going past its end means that it is broken.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::Path;

use super::{Flaw, require};

/// Enough to find an SVG's root after the comments that drawing programs put before it.
const START_BYTES: u64 = 1024;

pub(super) struct Reader {
    file: BufReader<File>,
    pub place: u64,
    pub length: u64,
}

impl Reader {
    pub fn open(path: &Path) -> io::Result<Reader> {
        let file = File::open(path)?;
        Ok(Reader { length: file.metadata()?.len(), file: BufReader::new(file), place: 0 })
    }

    /// The file's first bytes, which stay to be read.
    pub fn start(&mut self) -> io::Result<Vec<u8>> {
        let mut start = Vec::new();
        self.file.by_ref().take(START_BYTES).read_to_end(&mut start)?;
        self.file.rewind().map(|()| start)
    }

    /// For a library that reads the file by itself, in place of the methods below.
    pub fn whole(&mut self) -> &mut BufReader<File> {
        &mut self.file
    }

    pub fn left(&self) -> u64 {
        self.length - self.place
    }

    pub fn go_to(&mut self, place: u64) -> Result<(), Flaw> {
        require(place <= self.length)?;
        self.file.seek_relative(place as i64 - self.place as i64).map_err(Flaw::Unreadable)?;
        self.place = place;
        Ok(())
    }

    pub fn skip(&mut self, bytes: u64) -> Result<(), Flaw> {
        self.go_to(self.place.saturating_add(bytes))
    }

    pub fn fill(&mut self, bytes: &mut [u8]) -> Result<(), Flaw> {
        require(bytes.len() as u64 <= self.left())?;
        self.place += bytes.len() as u64;
        self.file.read_exact(bytes).map_err(Flaw::Unreadable)
    }

    pub fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Flaw> {
        let mut bytes = [0; N];
        self.fill(&mut bytes).map(|()| bytes)
    }

    /// A number of up to eight bytes, with the highest first.
    pub fn big(&mut self, bytes: usize) -> Result<u64, Flaw> {
        require(bytes <= 8)?;
        let mut number = [0; 8];
        self.fill(&mut number[8 - bytes..]).map(|()| u64::from_be_bytes(number))
    }

    /// A number of up to eight bytes, with the lowest first.
    pub fn little(&mut self, bytes: usize) -> Result<u64, Flaw> {
        let mut number = [0; 8];
        self.fill(&mut number[..bytes]).map(|()| u64::from_le_bytes(number))
    }
}
