//! A checksum in a backup's own header, since SQLite checks a file's structure and not what it holds.
//!
//! It uses the two fields that SQLite leaves to applications. The mark is mixed with SQLite's change counter, so a
//! file that has since been edited as a database reads as unsealed, and not as damaged.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::Path;

use anyhow::Result;

use crate::disk;

const MAGIC: &[u8] = b"SQLite format 3\0";
const MARK: [u8; 4] = *b"RMPT";
/// Places in the header, each of four bytes.
const CHANGE_COUNTER: usize = 24;
const USER_VERSION: usize = 60;
const APPLICATION_ID: usize = 68;

type Header = [u8; 100];

#[derive(PartialEq)]
pub(in crate::store) enum Seal {
    Intact,
    Broken,
    Absent,
    NotADatabase,
}

pub(in crate::store) async fn apply(path: &Path) -> Result<()> {
    let mut file = File::options().read(true).write(true).open(path)?;
    let sealing = move || {
        let mut header: Header = [0; _];
        file.read_exact(&mut header)?;
        let (mark, checksum) = (mark(&header), checksum(&file)?);
        header[APPLICATION_ID..][..4].copy_from_slice(&mark);
        header[USER_VERSION..][..4].copy_from_slice(&checksum);
        file.rewind()?;
        file.write_all(&header)?;
        Ok(file.sync_all()?)
    };
    tokio::task::spawn_blocking(sealing).await?
}

pub(in crate::store) async fn check(path: &Path) -> Result<Seal> {
    let mut file = File::open(path)?;
    let checking = move || {
        let mut header: Header = [0; _];
        Ok(match file.read_exact(&mut header) {
            Err(_) => Seal::NotADatabase,
            _ if !header.starts_with(MAGIC) => Seal::NotADatabase,
            _ if !header[APPLICATION_ID..].starts_with(&mark(&header)) => Seal::Absent,
            _ if header[USER_VERSION..].starts_with(&checksum(&file)?) => Seal::Intact,
            _ => Seal::Broken,
        })
    };
    tokio::task::spawn_blocking(checking).await?
}

fn mark(header: &Header) -> [u8; 4] {
    std::array::from_fn(|place| MARK[place] ^ header[CHANGE_COUNTER + place])
}

/// Hashes the file from where it has been read to, which is the end of its header.
fn checksum(file: &File) -> Result<[u8; 4]> {
    Ok(disk::sha256(file)?.as_ref()[..4].try_into()?)
}
