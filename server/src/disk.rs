//! Work on files that several folders share. All of it blocks.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

use aws_lc_rs::digest::{Context, Digest, SHA256};

/// Makes a rename last through a power cut. Windows has no such call, and needs none.
pub fn flush_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}

/// Writes a small file, so that a power cut leaves either all of the old one or all of the new.
pub fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let draft = path.with_extension("new");
    let mut file = File::create(&draft)?;
    file.write_all(content)?;
    file.sync_all()?;
    drop(file);
    fs::rename(draft, path)?;
    flush_folder(&std::path::absolute(path)?.with_file_name(""))
}

/// Hashes a file from where it has been read to.
pub fn sha256(file: &File) -> io::Result<Digest> {
    let (mut reader, mut hash) = (BufReader::with_capacity(1 << 16, file), Context::new(&SHA256));
    while let piece @ [_, ..] = reader.fill_buf()? {
        let length = piece.len();
        hash.update(piece);
        reader.consume(length);
    }
    Ok(hash.finish())
}
