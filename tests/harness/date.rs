//! A wrong date for one process, by way of libfaketime.

use std::ffi::OsString;
use std::process::Command;

use tempfile::TempDir;

const FILE: &str = "offset";

/// The library reads the offset from a file whenever it is asked the time, so it can change under a running process.
pub(crate) struct WrongDate {
    library: String,
    folder: TempDir,
}

impl WrongDate {
    pub fn new() -> WrongDate {
        // The command is only asked where its library is. As the server's parent it would take the signals.
        let asked = Command::new("faketime").args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]).output();
        let library = String::from_utf8(asked.expect("install faketime first").stdout).unwrap().trim().to_owned();
        assert!(library.contains("faketime"), "faketime did not name its library");
        WrongDate { library, folder: TempDir::new().unwrap() }
    }

    /// It reads `ms` since 1970 now, or up to a second more.
    pub fn starting_at(ms: i64) -> WrongDate {
        let date = WrongDate::new();
        date.write(&format!("{:+}\n", (ms - jiff::Timestamp::now().as_millisecond()).div_euclid(1000) + 1));
        date
    }

    pub fn set(&self, days_ahead: i64) {
        self.write(&format!("{days_ahead:+}d\n"));
    }

    fn write(&self, offset: &str) {
        // A rename never shows the library half a file.
        let draft = self.folder.path().join("draft");
        std::fs::write(&draft, offset).unwrap();
        std::fs::rename(draft, self.folder.path().join(FILE)).unwrap();
    }

    pub fn environment(&self) -> [(&'static str, OsString); 5] {
        [
            ("LD_PRELOAD", self.library.clone().into()),
            ("FAKETIME_TIMESTAMP_FILE", self.folder.path().join(FILE).into()),
            ("FAKETIME_NO_CACHE", "1".into()),
            ("DONT_FAKE_MONOTONIC", "1".into()),
            ("NO_FAKE_STAT", "1".into()),
        ]
    }

    /// A killed process leaves the library's shared memory behind, which would trip up the next to get its id.
    pub fn clear_up_after(&self, pid: u32) {
        for name in ["faketime_shm", "sem.faketime_sem"] {
            let _ = std::fs::remove_file(format!("/dev/shm/{name}_{pid}"));
        }
    }
}
