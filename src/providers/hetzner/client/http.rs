//! Requests to one Hetzner project.

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio_util::sync::CancellationToken;
use url::Url;

use super::actions::Watchlist;
use super::pacing::{Lines, Work};
use super::refusal::Refusal;
use super::wire;
use super::wire::{Object, Problem, Reply};
use crate::integrations::WriteGate;
use crate::model::{ErrorCode, Pace, ResourceKind, Secret, StepError};
use crate::providers::Budget;

const TIMEOUT: Duration = Duration::from_secs(30);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Endpoint {
    pub url: Url,
    pub budget: Arc<dyn Budget>,
    pub pace: Pace,
    http: reqwest::Client,
}

/// The state that all of a replica's work for one token shares.
pub struct Account {
    pub endpoint: Arc<Endpoint>,
    pub hash: Vec<u8>,
    pub lines: Lines,
    pub watchlist: Watchlist,
    token: Secret,
}

#[derive(Clone)]
pub struct Client {
    pub account: Arc<Account>,
    /// Without one, an API caller is waiting and nothing is retried.
    worker: Option<Worker>,
    /// It is cancelled once one of a worker's requests has had to wait for the budget.
    pub throttled: CancellationToken,
}

#[derive(Clone)]
struct Worker {
    gate: WriteGate,
    work: Work,
}

/// One request, which may be sent more than once.
struct Call<'a> {
    method: Method,
    path: &'a str,
    query: &'a [(&'a str, &'a str)],
    body: Option<&'a Value>,
}

impl<'a> Call<'a> {
    fn new(method: Method, path: &'a str, body: Option<&'a Value>) -> Self {
        Self {
            method,
            path,
            query: &[],
            body,
        }
    }
}

impl Endpoint {
    pub fn new(url: &Url, budget: Arc<dyn Budget>, pace: Pace) -> reqwest::Result<Self> {
        let http = reqwest::Client::builder()
            .user_agent(concat!("landfall/", env!("CARGO_PKG_VERSION")))
            .timeout(TIMEOUT)
            .connect_timeout(CONNECT_TIMEOUT)
            .pool_max_idle_per_host(32)
            .redirect(reqwest::redirect::Policy::none())
            .build()?;
        Ok(Self {
            url: url.clone(),
            budget,
            pace,
            http,
        })
    }
}

impl Account {
    pub fn new(endpoint: Arc<Endpoint>, token: &Secret, hash: &[u8]) -> Self {
        Self {
            endpoint,
            hash: hash.to_vec(),
            lines: Lines::default(),
            watchlist: Watchlist::default(),
            token: token.clone(),
        }
    }
}

impl Client {
    pub fn for_request(account: Arc<Account>) -> Self {
        Self {
            account,
            worker: None,
            throttled: CancellationToken::new(),
        }
    }

    pub fn for_worker(account: Arc<Account>, gate: WriteGate, work: Work) -> Self {
        Self {
            account,
            worker: Some(Worker { gate, work }),
            throttled: CancellationToken::new(),
        }
    }

    pub async fn get(&self, path: &str, query: &[(&str, &str)]) -> Result<Reply, Refusal> {
        let call = Call::new(Method::GET, path, None);
        self.call(Call { query, ..call }).await
    }

    pub async fn post(&self, path: &str, body: &Value) -> Result<Reply, Refusal> {
        self.call(Call::new(Method::POST, path, Some(body))).await
    }

    pub async fn put(&self, path: &str, body: &Value) -> Result<Reply, Refusal> {
        self.call(Call::new(Method::PUT, path, Some(body))).await
    }

    /// Returns `None` if the resource was already gone.
    pub async fn delete(&self, kind: ResourceKind, id: u64) -> Result<Option<Reply>, Refusal> {
        let path = wire::path(kind, id);
        unless_absent(self.call(Call::new(Method::DELETE, &path, None)).await)
    }

    pub async fn find(&self, kind: ResourceKind, id: u64) -> Result<Option<Object>, StepError> {
        let reply = unless_absent(self.get(&wire::path(kind, id), &[]).await)?;
        reply.map(|reply| reply.object(kind)).transpose()
    }

    pub async fn objects(
        &self,
        kind: ResourceKind,
        filter: (&str, &str),
    ) -> Result<Vec<Object>, StepError> {
        self.list(&wire::collection(kind), &[filter]).await
    }

    /// Every page of the list at `path`.
    pub async fn list<T: DeserializeOwned>(
        &self,
        path: &str,
        filters: &[(&str, &str)],
    ) -> Result<Vec<T>, StepError> {
        let field = path.rsplit('/').next().unwrap_or(path);
        let (mut all, mut next) = (Vec::new(), Some(1));
        while let Some(page) = next {
            let number = page.to_string();
            let query = [filters, &[("per_page", "50"), ("page", &number)]].concat();
            let reply = self.get(path, &query).await?;
            all.extend(reply.field::<Vec<T>>(field)?);
            next = reply.0["meta"]["pagination"]["next_page"]
                .as_u64()
                .filter(|next| *next > page);
        }
        Ok(all)
    }

    /// Retries the call only while Hetzner says that it had no effect and may still succeed.
    async fn call(&self, call: Call<'_>) -> Result<Reply, Refusal> {
        let pace = self.account.endpoint.pace;
        let delays = ExponentialBuilder::new()
            .with_min_delay(pace.millis(500))
            .with_max_delay(pace.seconds(8))
            .with_factor(1.5)
            .with_jitter()
            .without_max_times();
        let mut refusals = 0;
        let may_pass = |refusal: &Refusal| {
            refusals += 1;
            self.worker.is_some() && refusals <= refusal.patience()
        };
        (|| self.send(&call)).retry(delays).when(may_pass).await
    }

    async fn send(&self, call: &Call<'_>) -> Result<Reply, Refusal> {
        let (method, path) = (&call.method, call.path);
        let account = &self.account;
        let expected = match &self.worker {
            Some(worker) => {
                account
                    .take_for_worker(worker.work, &self.throttled)
                    .await?
            }
            None => account.take_for_caller().await?,
        };
        let url = format!(
            "{}/{path}",
            account.endpoint.url.as_str().trim_end_matches('/')
        );
        let request = account.endpoint.http.request(method.clone(), url);
        let mut request = request
            .bearer_auth(account.token.expose())
            .query(call.query);
        if let Some(body) = call.body {
            request = request.json(body);
        }
        let exchange = async {
            let mut response = request.send().await?;
            let headers = std::mem::take(response.headers_mut());
            Ok((response.status(), headers, response.bytes().await?))
        };
        let answer: reqwest::Result<_> = match &self.worker {
            Some(Worker { gate, .. }) if *method != Method::GET => gate.pass(exchange).await,
            _ => exchange.await,
        };
        let outcome = answer
            .as_ref()
            .map_or("none".into(), |it| it.0.as_str().to_owned());
        let labels = [
            ("provider", "hetzner".into()),
            ("method", method.to_string()),
            ("status", outcome),
        ];
        metrics::counter!("landfall_provider_requests_total", &labels).increment(1);

        let (status, headers, bytes) = answer.map_err(no_answer)?;
        let correlation = headers.get("x-correlation-id");
        tracing::debug!(%method, path, status = status.as_u16(), ?correlation, "Hetzner answered");
        account.learn(expected, &headers).await;
        interpret(status, &bytes, &account.token)
    }
}

fn interpret(status: StatusCode, body: &[u8], token: &Secret) -> Result<Reply, Refusal> {
    // A proxy's error page is not JSON.
    let reply: Value = serde_json::from_slice(body).unwrap_or_default();
    if status == StatusCode::NO_CONTENT || (status.is_success() && reply.is_object()) {
        return Ok(Reply(reply));
    }
    let mut problem = Problem::deserialize(&reply["error"]).unwrap_or_default();
    let redact = |text: &str| text.replace(token.expose(), "[redacted]");
    problem.message = redact(&problem.message);
    problem.details =
        serde_json::from_str(&redact(&problem.details.to_string())).unwrap_or_default();
    // A success without a body leaves the outcome unknown, so it is treated as a gateway error.
    let status = if status.is_success() {
        StatusCode::BAD_GATEWAY
    } else {
        status
    };
    Err(Refusal::new(status, problem))
}

fn unless_absent(answer: Result<Reply, Refusal>) -> Result<Option<Reply>, Refusal> {
    match answer {
        Err(refusal) if refusal.code == "not_found" => Ok(None),
        other => other.map(Some),
    }
}

fn no_answer(error: reqwest::Error) -> StepError {
    let cause = anyhow::Error::from(error.without_url());
    let detail = format!("Hetzner does not answer: {}", cause.root_cause());
    StepError::transient(ErrorCode::ProviderUnavailable, detail)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_refusal_has_hetzners_details_and_never_the_token() {
        let fields = json!({"fields": [{"name": "rules[7]", "messages": ["no port", "s3cret"]}]});
        for (details, ending) in [
            (fields, "rules[7]: no port: [redacted]"),
            (json!({"limits": [{"name": "core_limit"}]}), "core_limit"),
            (
                json!({"announcement": "see the changelog"}),
                "see the changelog",
            ),
            (Value::Null, "refused: not for [redacted]"),
        ] {
            let error = json!({"code": "refused", "message": "not for s3cret", "details": details});
            let body = json!({"error": error}).to_string();
            let answer = interpret(StatusCode::BAD_REQUEST, body.as_bytes(), &"s3cret".into());
            let error = StepError::from(answer.err().unwrap());
            assert!(error.detail.ends_with(ending), "{error}");
        }
    }
}
