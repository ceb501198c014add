//! Calls to Proxmox's API. The server is the tenant's, so its replies are untrusted input.

use std::time::Duration;

use aws_lc_rs::digest::{SHA256, digest};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use reqwest::header::AUTHORIZATION;
use reqwest::multipart::Form;
use reqwest::{Client, ClientBuilder, Method, RequestBuilder};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::{OnceCell, Semaphore};

use super::error::{Error, Result};
use super::tls;
use crate::integrations::WriteGate;
use crate::integrations::egress::{Refused, TenantEgress};
use crate::model::{Pace, Secret};
use crate::providers::proxmox::types::{Access, Endpoint};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// This is longer than the 30 seconds after which a host gives up forwarding to another.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(40);

const MAX_MESSAGE_CHARS: usize = 500;
/// A host's API has only a few worker processes, which its users need too.
const CALLS_AT_ONCE: usize = 8;
/// Proxmox reads the token like a cookie: up to a `;`, and then percent-decoded.
const ESCAPED_IN_TOKEN: &AsciiSet = &CONTROLS.add(b'%').add(b';');

pub type Params<'a> = &'a [(&'a str, String)];

pub struct Api {
    pub endpoint: Endpoint,
    pub pace: Pace,
    /// Only a worker has a gate, since an API request only reads.
    gate: Option<WriteGate>,
    secret: Secret,
    egress: TenantEgress,
    client: OnceCell<Client>,
    turns: Semaphore,
}

#[derive(Deserialize)]
struct Envelope<T> {
    data: T,
}

impl Api {
    /// Builds the client without connecting.
    pub fn new(
        access: &Access,
        egress: &TenantEgress,
        gate: Option<&WriteGate>,
        pace: Pace,
    ) -> Self {
        Self {
            endpoint: access.endpoint.clone(),
            pace,
            gate: gate.cloned(),
            secret: access.secret.clone(),
            egress: egress.clone(),
            client: OnceCell::new(),
            turns: Semaphore::new(CALLS_AT_ONCE),
        }
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &[&str], query: Params<'_>) -> Result<T> {
        self.send(self.request(Method::GET, path).await?.query(query), None)
            .await
    }

    /// Returns the id of the task, if the call started one.
    pub async fn write(
        &self,
        method: Method,
        path: &[&str],
        params: Params<'_>,
    ) -> Result<Option<String>> {
        let request = self.request(method.clone(), path).await?;
        self.send(
            match method {
                Method::DELETE => request.query(params),
                _ => request.form(params),
            },
            self.gate.as_ref(),
        )
        .await
    }

    pub async fn upload(&self, path: &[&str], form: Form) -> Result<Option<String>> {
        self.send(
            self.request(Method::POST, path).await?.multipart(form),
            self.gate.as_ref(),
        )
        .await
    }

    /// Equal for clients that call the same address with the same token, and so see the same.
    pub fn access_digest(&self) -> Vec<u8> {
        let Endpoint { url, token_id, .. } = &self.endpoint;
        let access = format!("{url} {token_id} {}", self.secret.expose());
        digest(&SHA256, access.as_bytes()).as_ref().to_vec()
    }

    /// Cleans up a message from Proxmox for use in an event.
    pub fn quote(&self, text: &str) -> String {
        let text = text.replace(self.secret.expose(), "[redacted]");
        let plain = text
            .trim()
            .chars()
            .map(|c| if c.is_control() { ' ' } else { c });
        plain.take(MAX_MESSAGE_CHARS).collect()
    }

    async fn request(&self, method: Method, path: &[&str]) -> Result<RequestBuilder> {
        let connect = || async {
            let client = tls::trusting(self.builder().await?, &self.endpoint);
            client
                .and_then(ClientBuilder::build)
                .map_err(|error| Error::Unusable {
                    field: "caPem",
                    detail: format!("cannot verify certificates: {}", root_cause(error)),
                })
        };
        let client = self.client.get_or_try_init(connect).await?;
        let mut url = self.endpoint.url.url();
        if let Ok(mut segments) = url.path_segments_mut() {
            segments
                .pop_if_empty()
                .extend(["api2", "json"])
                .extend(path);
        }
        let token = format!(
            "PVEAPIToken={}={}",
            utf8_percent_encode(&self.endpoint.token_id, ESCAPED_IN_TOKEN),
            self.secret.expose()
        );
        Ok(client.request(method, url).header(AUTHORIZATION, token))
    }

    async fn builder(&self) -> Result<ClientBuilder> {
        match self
            .egress
            .policy
            .client_for(&self.endpoint.url.url())
            .await
        {
            // Only HTTP/1 has the reason phrase, which may be all that an error says.
            Ok(client) => Ok(client
                .http1_only()
                .connect_timeout(CONNECT_TIMEOUT)
                .timeout(REQUEST_TIMEOUT)),
            Err(refused @ Refused::Unresolved { .. }) => {
                Err(Error::Unreachable(refused.to_string()))
            }
            Err(refused) => Err(Error::Unusable {
                field: "url",
                detail: refused.to_string(),
            }),
        }
    }

    async fn send<T: DeserializeOwned>(
        &self,
        request: RequestBuilder,
        gate: Option<&WriteGate>,
    ) -> Result<T> {
        let _turn = self.turns.acquire().await;
        let sent = match gate {
            // `send` starts its timeout at once, so the async block defers it until the gate opens.
            Some(gate) => gate.pass(async { request.send().await }).await,
            None => request.send().await,
        };
        let response = match sent {
            Ok(response) => response,
            Err(error) => return Err(self.no_answer(error).await),
        };
        let status = response.status();
        let reason = response
            .extensions()
            .get::<hyper::ext::ReasonPhrase>()
            .cloned();
        let body = tokio::time::timeout(
            REQUEST_TIMEOUT,
            self.egress.read_reply(response.bytes_stream()),
        )
        .await;
        let body = match body {
            Ok(body) => body.map_err(|error| Error::Unreachable(root_cause(error))),
            Err(_) => Err(Error::Unreachable("no whole answer in time".into())),
        };
        if status.is_success() {
            let reply = serde_json::from_slice::<Envelope<T>>(&body?);
            return reply.map(|reply| reply.data).map_err(|_| {
                Error::Unreachable(format!(
                    "what {} answers is not Proxmox's API",
                    self.endpoint.url
                ))
            });
        }
        // Before PVE 8.4, an error without a body has no length and ends without closing TLS.
        let body: Value = serde_json::from_slice(&body.unwrap_or_default()).unwrap_or_default();
        let reason = reason
            .as_ref()
            .map(|it| String::from_utf8_lossy(it.as_bytes()));
        let mut message = body["message"]
            .as_str()
            .or(reason.as_deref())
            .unwrap_or_default()
            .trim()
            .to_owned();
        for (field, why) in body["errors"].as_object().into_iter().flatten() {
            message += &format!(" {field}: {}", why.as_str().unwrap_or_default().trim());
        }
        Err(Error::Refused {
            status: status.as_u16(),
            message: self.quote(&message),
        })
    }

    async fn no_answer(&self, error: reqwest::Error) -> Error {
        let Some(why) = tls::rejection(&error) else {
            return Error::Unreachable(root_cause(error));
        };
        let (field, why) = match (&self.endpoint.fingerprint, &self.endpoint.ca_pem) {
            (Some(_), _) => (
                "fingerprint",
                "is not the one that `fingerprint` names".into(),
            ),
            (_, Some(_)) => ("caPem", format!("does not verify against `caPem` ({why})")),
            _ => (
                "fingerprint",
                format!("is not publicly trusted ({why}), so give `caPem` or `fingerprint`"),
            ),
        };
        let seen = match self.builder().await {
            Ok(client) => tls::fingerprint_at(client, &self.endpoint.url).await,
            Err(_) => None,
        };
        let seen = seen.map(|seen| {
            format!(". Its SHA-256 fingerprint is {seen}; compare that with `pvenode cert info` on the host")
        });
        let (url, why) = (&self.endpoint.url, self.quote(&why));
        let detail = format!("the certificate of {url} {why}{}", seen.unwrap_or_default());
        Error::Unusable { field, detail }
    }
}

fn root_cause(error: impl Into<anyhow::Error>) -> String {
    error.into().root_cause().to_string()
}
