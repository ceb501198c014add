//! Calls to the API, repeated where that is safe.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use backon::{ExponentialBuilder, Retryable};
use reqwest::{Method, RequestBuilder, Response, redirect};
use serde::Deserialize;
use serde_json::Value;
use url::Url;

use super::wire::Text;
use crate::model::{Secret, is_loopback};

/// This timeout is longer than the service's wait for a provider, and than the interval between a
/// stream's heartbeats.
const SILENCE: Duration = Duration::from_secs(90);
const IDEMPOTENCY_KEY: &str = "Idempotency-Key";

pub struct Api {
    http: reqwest::Client,
    root: String,
    key: Secret,
}

/// An error response from the API.
#[derive(Debug, Deserialize, thiserror::Error)]
pub struct Problem {
    code: Text,
    detail: Text,
    #[serde(default)]
    errors: Vec<FieldFault>,
    #[serde(skip)]
    pub body: Value,
}

#[derive(Debug, Deserialize)]
struct FieldFault {
    pointer: Text,
    detail: Text,
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.code == "data-loss" {
            return write!(f, "{} Here that is --accept-data-loss.", self.detail);
        } else if self.errors.is_empty() {
            return write!(f, "{} ({})", self.detail, self.code);
        }
        write!(f, "the request was refused:")?;
        let mut faults = self.errors.iter();
        faults.try_for_each(|it| write!(f, "\n  {} {}", it.pointer, it.detail))
    }
}

/// A reply that is not the API's: a proxy's error page, or another service altogether.
#[derive(Debug, thiserror::Error)]
#[error("{url} answered {status}, and not as Landfall does; check LANDFALL_URL")]
struct UnexpectedResponse {
    url: String,
    status: reqwest::StatusCode,
}

impl Api {
    pub fn new(url: &Url, key: &str) -> Result<Self> {
        let key = Secret::from(key.trim());
        ensure!(
            !key.expose().is_empty(),
            "set LANDFALL_API_KEY to your API key"
        );
        ensure!(
            key.expose().bytes().all(|byte| byte.is_ascii_graphic()),
            "LANDFALL_API_KEY has a space or a character that no key has"
        );
        Self::with_token(url, key.expose())
    }

    pub fn with_token(url: &Url, token: &str) -> Result<Self> {
        let mut http = reqwest::Client::builder()
            .user_agent(concat!("landfall/", env!("CARGO_PKG_VERSION")))
            .redirect(redirect::Policy::none())
            .connect_timeout(Duration::from_secs(10))
            .read_timeout(SILENCE);
        if is_loopback(url) {
            http = http.no_proxy();
        }
        Ok(Self {
            http: http.build()?,
            root: url.as_str().trim_end_matches('/').into(),
            key: token.trim().into(),
        })
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("{}{path}", self.root));
        request.bearer_auth(self.key.expose())
    }

    /// A successful response, or else a [`Problem`] if the service refused.
    pub async fn send(&self, request: RequestBuilder) -> Result<Response> {
        let request = request.build()?;
        let is_repeatable =
            request.method() == Method::GET || request.headers().contains_key(IDEMPOTENCY_KEY);
        let attempt = || self.send_once(request.try_clone().expect("the body is in memory"));
        let pauses = ExponentialBuilder::new().with_min_delay(Duration::from_millis(250));
        let worth_it = |error: &anyhow::Error| match error.downcast_ref::<Problem>() {
            Some(problem) if problem.code == "rate-limited" => true,
            _ => is_repeatable && is_transient(error),
        };
        attempt.retry(pauses).when(worth_it).await
    }

    async fn send_once(&self, request: reqwest::Request) -> Result<Response> {
        let response = self.http.execute(request).await;
        let response =
            response.with_context(|| format!("no answer from Landfall at {}", self.root))?;
        let status = response.status();
        if status.is_success() {
            return Ok(response);
        }
        let body: Value = response.json().await.unwrap_or_default();
        match Problem::deserialize(&body) {
            Ok(problem) => bail!(Problem { body, ..problem }),
            Err(_) => bail!(UnexpectedResponse {
                url: self.root.clone(),
                status
            }),
        }
    }

    pub async fn json(&self, request: RequestBuilder) -> Result<Value> {
        let reply = self.send(request).await?.json().await;
        reply.with_context(|| format!("{} did not answer with JSON; check LANDFALL_URL", self.root))
    }

    pub async fn get(&self, path: &str) -> Result<Value> {
        self.json(self.request(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, body: &Value) -> Result<Value> {
        self.json(self.request(Method::POST, path).json(body)).await
    }

    pub async fn text(&self, path: &str, query: &[(&str, Option<&str>)]) -> Result<String> {
        Ok(self
            .send(self.request(Method::GET, path).query(query))
            .await?
            .text()
            .await?)
    }

    pub async fn delete(&self, path: &str) -> Result<()> {
        self.send(self.request(Method::DELETE, path))
            .await
            .map(drop)
    }

    /// Creates a deployment. The idempotency key keeps retries from creating a second one.
    pub async fn create(&self, body: &Value, idempotency_key: Option<String>) -> Result<Value> {
        let key = idempotency_key.unwrap_or_else(|| uuid::Uuid::new_v4().to_string());
        let request = self.request(Method::POST, "/v1/deployments");
        self.json(request.header(IDEMPOTENCY_KEY, key).json(body))
            .await
    }

    /// Returns the items of all pages.
    pub async fn list(&self, path: &str, filter: &[(&str, &str)]) -> Result<Vec<Value>> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Page {
            items: Vec<Value>,
            next_cursor: Option<String>,
        }

        let (mut items, mut cursor) = (Vec::new(), None::<String>);
        loop {
            let position = [("limit", Some("200")), ("cursor", cursor.as_deref())];
            let request = self
                .request(Method::GET, path)
                .query(filter)
                .query(&position);
            let page = Page::deserialize(self.json(request).await?)?;
            items.extend(page.items);
            cursor = page.next_cursor;
            if cursor.is_none() {
                return Ok(items);
            }
        }
    }
}

/// Whether the error is transient, as during a restart of the service or its database.
pub fn is_transient(error: &anyhow::Error) -> bool {
    match (
        error.downcast_ref::<Problem>(),
        error.downcast_ref::<UnexpectedResponse>(),
    ) {
        (Some(problem), _) => problem.code == "unavailable" || problem.code == "rate-limited",
        (_, Some(stranger)) => stranger.status.is_server_error(),
        _ => error.is::<reqwest::Error>(),
    }
}
