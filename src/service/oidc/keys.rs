//! The issuer's signing keys: cached, and fetched again when they age or a token names a new one.
//!
//! While the issuer is down, the keys last seen stay in use.

use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use jsonwebtoken::DecodingKey;
use jsonwebtoken::jwk::Jwk;
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::Mutex;

use super::is_safe_source;
use crate::service::auth::unauthorized;
use crate::service::{ProblemCode, Result};

/// Tokens with made-up key ids must not turn into as many requests to the issuer.
const PAUSE: Duration = Duration::from_secs(1);

pub struct IssuerKeys {
    discovery_url: String,
    lifetime: Duration,
    http: reqwest::Client,
    fetched: RwLock<Option<Fetched>>,
    /// When the last fetch ended, well or not. Its holder is the one who fetches.
    last_attempt: Mutex<Option<Instant>>,
}

struct Fetched {
    at: Instant,
    keys: Vec<(Option<String>, DecodingKey)>,
}

enum Lookup {
    Fresh(DecodingKey),
    Aged(DecodingKey),
    Unknown,
    NeverFetched,
}

impl IssuerKeys {
    pub fn new(issuer: &str, lifetime: Duration) -> anyhow::Result<Self> {
        let issuer = issuer.trim_end_matches('/');
        Ok(Self {
            discovery_url: format!("{issuer}/.well-known/openid-configuration"),
            lifetime,
            http: reqwest::Client::builder()
                .timeout(Duration::from_secs(5))
                .redirect(reqwest::redirect::Policy::none())
                .build()?,
            fetched: RwLock::default(),
            last_attempt: Mutex::default(),
        })
    }

    pub async fn find(&self, id: Option<&str>) -> Result<DecodingKey> {
        let mut last_attempt = match self.look_up(id) {
            Lookup::Fresh(key) => return Ok(key),
            Lookup::Aged(key) => match self.last_attempt.try_lock() {
                Ok(turn) => turn,
                Err(_) => return Ok(key),
            },
            Lookup::Unknown | Lookup::NeverFetched => self.last_attempt.lock().await,
        };
        if last_attempt.is_none_or(|at| at.elapsed() >= PAUSE) {
            match self.fetch().await {
                Ok(new) => {
                    *self.fetched.write().unwrap_or_else(PoisonError::into_inner) = Some(new)
                }
                Err(error) => tracing::warn!("cannot fetch the OIDC issuer's keys: {error:#}"),
            }
            *last_attempt = Some(Instant::now());
        }
        match self.look_up(id) {
            Lookup::Fresh(key) | Lookup::Aged(key) => Ok(key),
            Lookup::Unknown => Err(unauthorized("The issuer does not list the token's key.")),
            Lookup::NeverFetched => Err(ProblemCode::Unavailable
                .because("The OIDC issuer does not answer. Try again shortly.")
                .retry_after(2)),
        }
    }

    fn look_up(&self, id: Option<&str>) -> Lookup {
        let fetched = self.fetched.read().unwrap_or_else(PoisonError::into_inner);
        let Some(Fetched { at, keys }) = &*fetched else {
            return Lookup::NeverFetched;
        };
        let named =
            |own: &Option<String>| own.as_deref() == id || (id.is_none() && keys.len() == 1);
        match keys.iter().find(|(own, _)| named(own)) {
            Some((_, key)) if at.elapsed() < self.lifetime => Lookup::Fresh(key.clone()),
            Some((_, key)) => Lookup::Aged(key.clone()),
            None => Lookup::Unknown,
        }
    }

    async fn fetch(&self) -> anyhow::Result<Fetched> {
        let discovery = self.get(&self.discovery_url).await?;
        let url = discovery["jwks_uri"].as_str().context("no `jwks_uri`")?;
        ensure!(is_safe_source(&url.parse()?), "`jwks_uri` is not https://");
        let set = self.get(url).await?;
        // A set may also hold keys for encryption, and kinds that we do not know.
        let listed = set["keys"].as_array().context("no `keys`")?.iter();
        let keys = listed.filter(|key| key["use"] != "enc").filter_map(|key| {
            let jwk = Jwk::deserialize(key).ok()?;
            let key = DecodingKey::from_jwk(&jwk).ok()?;
            Some((jwk.common.key_id, key))
        });
        Ok(Fetched {
            at: Instant::now(),
            keys: keys.collect(),
        })
    }

    async fn get(&self, url: &str) -> reqwest::Result<Value> {
        let reply = self.http.get(url).send().await?;
        reply.error_for_status()?.json().await
    }
}
