//! Lines to and from the server, over TCP or TLS.

use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_util::either::Either;

use super::Irc;
use crate::platforms::core::irc_line::IrcLine;
use crate::platforms::core::{Attempt, Context, Failure, payload, tls};

/// This length includes the line's tags.
const LONGEST_LINE_IN: usize = 8703;
/// This length leaves out the line's CRLF.
const LONGEST_LINE_OUT: usize = 510;
const THROTTLED_WAIT: Duration = Duration::from_secs(10);

pub(super) struct IrcLink {
    stream: Either<TcpStream, TlsStream<TcpStream>>,
    context: Context,
    pub stall_limit: Duration,
    unread: Vec<u8>,
    /// What has been written to the link and not yet taken by it, so that a cancelled write leaves no half line.
    unsent: Vec<u8>,
    /// Whether the rest of a line that was too long is still to come.
    skipping: bool,
    quiet_since: Instant,
    pinged: bool,
}

impl IrcLink {
    pub async fn connect(config: &Irc, context: &Context) -> Result<IrcLink, Failure> {
        let port = config.server.port().unwrap_or(if config.is_encrypted() { 6697 } else { 6667 });
        let stall_limit = context.stall_limit();
        let plain = timeout(stall_limit, TcpStream::connect((config.host(), port))).await??;
        plain.set_nodelay(true)?;
        let stream = if config.is_encrypted() {
            let name = ServerName::try_from(config.host().to_owned());
            let name =
                name.map_err(|_| Failure::fatal("The server's name cannot be used with TLS. Check its spelling."))?;
            let own = config.certificate.as_deref().and_then(payload::pem).map(Into::into);
            let unusable = |error| Failure::fatal(format!("TLS cannot be used ({error}). Check the certificate."));
            let tls = TlsConnector::from(tls::config(own).map_err(unusable)?);
            Either::Right(timeout(stall_limit, tls.connect(name, plain)).await??)
        } else {
            Either::Left(plain)
        };
        let (unread, unsent, skipping, pinged) = Default::default();
        Ok(IrcLink {
            stream,
            context: context.clone(),
            stall_limit,
            unread,
            unsent,
            skipping,
            quiet_since: Instant::now(),
            pinged,
        })
    }

    /// Every line is sent through here, so that no text can become a second command. The line leaves during
    /// [`IrcLink::next`].
    pub fn send(&mut self, line: &str) {
        let line = line.replace(['\r', '\n', '\0', '\u{1}'], " ");
        self.unsent.extend(line[..line.floor_char_boundary(LONGEST_LINE_OUT)].bytes().chain(*b"\r\n"));
    }

    /// The next line that is not about the link itself. It is safe to use in `select!`.
    pub async fn next(&mut self) -> Result<String, Failure> {
        loop {
            timeout(self.stall_limit, self.flush()).await??;
            let Some(text) = self.take_line() else {
                self.fill().await?;
                continue;
            };
            self.context.note_traffic("line", text.as_bytes());
            match IrcLine::parse(&text) {
                Some(line) if line.command == "PING" => self.send(&format!("PONG :{}", line.param(0))),
                Some(line) if line.command == "ERROR" => return Err(closed(line.param(0))),
                Some(_) => return Ok(text),
                None => {}
            }
        }
    }

    async fn flush(&mut self) -> std::io::Result<()> {
        while !self.unsent.is_empty() {
            let written = self.stream.write(&self.unsent).await?;
            self.unsent.drain(..written);
        }
        self.stream.flush().await
    }

    fn take_line(&mut self) -> Option<String> {
        loop {
            let Some(end) = self.unread.iter().position(|byte| *byte == b'\n') else {
                if self.unread.len() > LONGEST_LINE_IN {
                    (self.unread, self.skipping) = (Vec::new(), true);
                }
                return None;
            };
            let line = String::from_utf8_lossy(self.unread.drain(..=end).as_slice()).into_owned();
            if !std::mem::take(&mut self.skipping) {
                return Some(line);
            }
        }
    }

    /// Reads more, or pings halfway through a silence.
    async fn fill(&mut self) -> Attempt {
        self.unread.reserve(LONGEST_LINE_IN);
        let read = timeout_at(self.quiet_since + self.stall_limit / 2, self.stream.read_buf(&mut self.unread)).await;
        self.quiet_since = Instant::now();
        let was_pinged = std::mem::replace(&mut self.pinged, read.is_err());
        match read {
            Ok(Ok(0)) => return Err(Failure::closed()),
            Ok(read) => drop(read?),
            Err(_) if was_pinged => return Err(Failure::stalled()),
            Err(_) => self.send("PING :rampart"),
        }
        Ok(())
    }
}

fn closed(reason: &str) -> Failure {
    let says = |words: &[&str]| words.iter().any(|word| reason.to_lowercase().contains(word));
    if says(&["flood", "throttl", "too fast", "too many"]) {
        Failure::wait("The server's rate limit was reached. If that happens again, lengthen the pause.", THROTTLED_WAIT)
    } else if says(&["bad password", "invalid password", "password incorrect"]) {
        super::register::wrong_server_password()
    } else {
        Failure::retry(format!("The server closed the link: {}.", reason.trim_end_matches('.')))
    }
}
