//! The types that mark a config's secrets and outside addresses. The core finds them by their schemas.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;

use rampart_core::settings::SettingsError;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use url::Url;

/// A secret can be set but is never shown. Make it an `Option` if the adapter can do without.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub struct Secret(String);

impl Secret {
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// Compares in constant time.
    pub fn matches(&self, offered: &str) -> bool {
        crate::secret::matches(&self.0, offered)
    }
}

impl TryFrom<Value> for Secret {
    type Error = &'static str;

    fn try_from(typed: Value) -> Result<Secret, &'static str> {
        let text = typed.as_str().ok_or("must be text")?.trim();
        if text.is_empty() || text.contains(char::is_control) {
            return Err("must be one line of text");
        }
        Ok(Secret(text.into()))
    }
}

/// Where a service is. Changing one clears the connection's secrets, so that they cannot be sent elsewhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub struct Address(Url);

impl Address {
    /// Makes the default of an address field.
    pub fn fixed(url: &'static str) -> Address {
        Address(url.parse().expect("a default address is valid"))
    }

    /// This address with `path` added, whether or not it ends in a slash.
    pub fn at(&self, path: &str) -> Url {
        let mut url = self.0.clone();
        url.set_path(&format!("{}/{}", self.0.path().trim_end_matches('/'), path.trim_start_matches('/')));
        url
    }

    /// Refuses an address that is not `scheme` or its secure form: `http` or `https`, `ws` or `wss`.
    pub fn require(&self, field: &str, scheme: &str) -> Result<(), SettingsError> {
        match self.0.scheme().strip_prefix(scheme) {
            Some("" | "s") => Ok(()),
            _ => Err(SettingsError::new(field, format!("must start with {scheme}s:// or {scheme}://"))),
        }
    }
}

impl Deref for Address {
    type Target = Url;

    fn deref(&self) -> &Url {
        &self.0
    }
}

impl TryFrom<Value> for Address {
    type Error = &'static str;

    fn try_from(typed: Value) -> Result<Address, &'static str> {
        let url = typed.as_str().and_then(|text| Url::parse(text.trim()).ok()).filter(Url::has_host);
        let url = url.ok_or("must be a whole address, with the part before :// too")?;
        if !url.username().is_empty() || url.password().is_some() {
            return Err("cannot hold a user name or password");
        }
        Ok(Address(url))
    }
}

/// An address with a secret in it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SecretAddress(pub Address);

impl SecretAddress {
    pub fn expose(&self) -> &Address {
        &self.0
    }
}

macro_rules! marked {
    ($name:ident: $($schema:tt)*) => {
        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn inline_schema() -> bool {
                true
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({"type": "string", $($schema)*})
            }
        }
    };
}

marked!(Secret: "format": "password", "writeOnly": true);
marked!(Address: "format": "uri", "x-address": true);
marked!(SecretAddress: "format": "password", "writeOnly": true, "x-address": true);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("(secret)")
    }
}
