//! The issuer's endpoints and signing keys: cached, and fetched again when they age or a token names a new one.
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
use url::Url;

use super::is_safe_source;
use crate::service::auth::unauthorized;
use crate::service::{Error, ProblemCode, Result};

/// Tokens with made-up key ids must not turn into as many requests to the issuer.
const PAUSE: Duration = Duration::from_secs(1);

pub struct IssuerKeys {
    discovery_url: String,
    lifetime: Duration,
    pub http: reqwest::Client,
    fetched: RwLock<Option<Fetched>>,
    /// When the last fetch ended, well or not. Its holder is the one who fetches.
    last_attempt: Mutex<Option<Instant>>,
}

struct Fetched {
    at: Instant,
    discovery: Value,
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
        self.fetch_again(&mut last_attempt).await;
        match self.look_up(id) {
            Lookup::Fresh(key) | Lookup::Aged(key) => Ok(key),
            Lookup::Unknown => Err(unauthorized("The issuer does not list the token's key.")),
            Lookup::NeverFetched => Err(issuer_down()),
        }
    }

    /// The URL that the issuer's discovery document has under `name`, if it is a safe one.
    pub async fn endpoint(&self, name: &str) -> Result<Option<Url>> {
        let known = || {
            let fetched = self.fetched.read().unwrap_or_else(PoisonError::into_inner);
            fetched
                .as_ref()
                .map(|it| (it.at, it.discovery[name].clone()))
        };
        if known().is_none_or(|(at, _)| at.elapsed() >= self.lifetime) {
            self.fetch_again(&mut *self.last_attempt.lock().await).await;
        }
        let (_, url) = known().ok_or_else(issuer_down)?;
        Ok(url
            .as_str()
            .and_then(|it| it.parse().ok())
            .filter(is_safe_source))
    }

    async fn fetch_again(&self, last_attempt: &mut Option<Instant>) {
        if last_attempt.is_none_or(|at| at.elapsed() >= PAUSE) {
            match self.fetch().await {
                Ok(new) => {
                    *self.fetched.write().unwrap_or_else(PoisonError::into_inner) = Some(new)
                }
                Err(error) => tracing::warn!("cannot fetch the OIDC issuer's keys: {error:#}"),
            }
            *last_attempt = Some(Instant::now());
        }
    }

    fn look_up(&self, id: Option<&str>) -> Lookup {
        let fetched = self.fetched.read().unwrap_or_else(PoisonError::into_inner);
        let Some(Fetched { at, keys, .. }) = &*fetched else {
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
            discovery,
            keys: keys.collect(),
        })
    }

    async fn get(&self, url: &str) -> reqwest::Result<Value> {
        let reply = self.http.get(url).send().await?;
        reply.error_for_status()?.json().await
    }
}

pub fn issuer_down() -> Error {
    ProblemCode::Unavailable
        .because("The OIDC issuer does not answer. Try again shortly.")
        .retry_after(2)
}
