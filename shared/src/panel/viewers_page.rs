//! Where viewers reach their page.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PageStatus {
    /// Where the page's own listener is.
    pub local_url: String,
    /// What the QR code and the bot give out, if anything.
    pub url: Option<String>,
    pub title: String,
    /// The streamer's own address. A quick tunnel's takes its place while one runs.
    pub address: Option<String>,
    /// Why that address failed its latest check. Viewers are not given it meanwhile.
    pub fault: Option<String>,
    pub tunnel: TunnelStatus,
    /// How many pages are open and signed in.
    pub phones: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TunnelStatus {
    /// Whether `cloudflared` is on the `PATH`, or beside Rampart.
    pub is_installed: bool,
    pub is_on: bool,
    pub url: Option<String>,
    /// Why it last stopped, until it has an address again.
    pub fault: Option<String>,
}

/// A field that is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct PageChange {
    /// The heading of the page.
    pub title: Option<String>,
    /// An empty one clears it.
    pub address: Option<String>,
    /// Starts or stops a Cloudflare quick tunnel.
    pub tunnel: Option<bool>,
}
