//! What a person at this computer gets, and a service, a script or a remote shell does not.

use std::io::IsTerminal;

/// Whether somebody is sitting at this computer.
pub fn is_attended() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_screen = cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    has_screen && std::io::stdout().is_terminal() && !["SSH_CONNECTION", "RAMPART_ADMIN_TOKEN"].into_iter().any(is_set)
}

/// Print the link first: then a browser that will not start costs nothing.
pub fn open_in_browser(link: &str) {
    if is_attended() {
        let _ = open::that_detached(link);
    }
}

/// The window of a double-click closes with the program, and would take an error with it.
pub fn hold_window() {
    if cfg!(windows) && std::env::args_os().len() == 1 && is_attended() {
        eprintln!("Press Enter to close this window.");
        let _ = std::io::stdin().read_line(&mut String::new());
    }
}
