//! A screen of a test's own, for programs that cannot do without one.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// Closed when dropped.
pub struct Screen {
    process: Child,
    display: String,
}

impl Screen {
    pub fn start() -> Screen {
        let mut process = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1080x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is not on PATH; scripts/test installs it");
        let mut number = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Screen { process, display: format!(":{}", number.trim()) }
    }

    /// A program that sees this screen and `home`, and nothing of the desktop of whoever runs the tests.
    pub fn command(&self, program: &str, home: &Path) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path))).env("DISPLAY", &self.display);
        command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, home)));
        command.env("LIBGL_ALWAYS_SOFTWARE", "1").env("LANG", "C.UTF-8");
        command
    }
}

impl Drop for Screen {
    /// Killed outright, it would leave its socket behind.
    fn drop(&mut self) {
        Command::new("kill").arg(self.process.id().to_string()).status().ok();
        self.process.wait().ok();
    }
}
