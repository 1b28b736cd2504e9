//! A Cloudflare quick tunnel, which needs no account and gives a new address each time.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;
use tokio::time::{Instant, sleep};

const DOMAIN: &str = ".trycloudflare.com";
const FIRST_RETRY: Duration = Duration::from_secs(1);
const SLOWEST_RETRY: Duration = Duration::from_secs(120);
const LONGEST_FAULT: usize = 300;

/// `cloudflared` on the `PATH`, or beside Rampart, where someone who has only downloaded it would put it.
pub fn program() -> Option<PathBuf> {
    let beside = env::current_exe().ok().and_then(|own| own.parent().map(Path::to_owned));
    let folders = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect::<Vec<_>>();
    let name = format!("cloudflared{}", env::consts::EXE_SUFFIX);
    folders.into_iter().chain(beside).filter(|it| it.is_absolute()).map(|it| it.join(&name)).find(|it| it.is_file())
}

/// Keeps a tunnel to `local_url` open until dropped. `tell` is given each new address, or why there is none.
pub async fn keep_open(local_url: String, tell: impl Fn(Result<String, String>)) {
    let mut retry = FIRST_RETRY;
    loop {
        let started = Instant::now();
        tell(Err(run(&local_url, &tell).await));
        retry = if started.elapsed() > SLOWEST_RETRY { FIRST_RETRY } else { retry };
        sleep(retry).await;
        retry = SLOWEST_RETRY.min(2 * retry);
    }
}

/// Returns why it stopped.
async fn run(local_url: &str, tell: &impl Fn(Result<String, String>)) -> String {
    let Some(program) = program() else { return "cloudflared is not installed".into() };
    let mut command = Command::new(program);
    command.args(["tunnel", "--no-autoupdate", "--url", local_url]).env_remove("RAMPART_ADMIN_TOKEN");
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).kill_on_drop(true);
    let mut child = match command.spawn() {
        Ok(child) => child,
        Err(error) => return format!("cloudflared could not be started: {error}"),
    };
    let (mut lines, mut last) = (BufReader::new(child.stderr.take().expect("it is piped")).split(b'\n'), String::new());
    while let Ok(Some(line)) = lines.next_segment().await {
        let line = String::from_utf8_lossy(&line);
        address_in(&line).into_iter().for_each(|address| tell(Ok(address.into())));
        if !line.trim().is_empty() {
            last = line.trim().chars().take(LONGEST_FAULT).collect();
        }
    }
    // Its log can only have closed because it is ending.
    let _ = child.wait().await;
    format!("cloudflared stopped. {last}").trim_end().into()
}

/// It prints its address in a box. Its errors name Cloudflare's own API, which is in the same domain.
fn address_in(line: &str) -> Option<&str> {
    line.split([' ', '|', '\r']).find(|word| {
        let name = word.strip_prefix("https://").and_then(|host| host.strip_suffix(DOMAIN));
        name.is_some_and(|name| name != "api" && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'))
    })
}

#[cfg(test)]
mod tests {
    use super::address_in;

    #[test]
    fn only_the_tunnels_own_address_is_taken_from_the_log() {
        let boxed = "2027-01-13T12:00:00Z INF |  https://quiet-otter-lamp-moss.trycloudflare.com      |";
        assert_eq!(address_in(boxed), Some("https://quiet-otter-lamp-moss.trycloudflare.com"));
        for other in [
            "INF Requesting new quick Tunnel on trycloudflare.com...",
            r#"failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host"#,
            "ERR https://api.trycloudflare.com",
            "INF https://example.com/x.trycloudflare.com",
        ] {
            assert_eq!(address_in(other), None, "{other}");
        }
    }
}
