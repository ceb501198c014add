//! PowerDNS's HTTP API, and the parts of its JSON that Landfall uses.

use std::collections::BTreeSet;

use reqwest::{Method, RequestBuilder, Response, StatusCode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use url::Url;

use super::refusal::refusal;
use crate::integrations::dns::{no_answer, permanent};
use crate::model::{Secret, StepError};

#[derive(Debug, Default, Deserialize)]
pub struct Zone {
    /// This is a free-text field, in which Landfall's zones hold their deployment's id.
    pub account: String,
    pub dnssec: bool,
    pub rrsets: Vec<RrSet>,
}

impl Zone {
    pub fn find(&self, name: &str, kind: &str) -> Option<&RrSet> {
        let mut sets = self.rrsets.iter();
        sets.find(|set| set.name == name && set.kind == kind)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RrSet {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub ttl: u32,
    pub records: BTreeSet<Record>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Record {
    pub content: String,
    pub disabled: bool,
}

impl RrSet {
    /// Empty `contents` mean that the record set must not exist.
    pub fn new(
        name: &str,
        kind: &str,
        ttl: u32,
        contents: impl IntoIterator<Item = String>,
    ) -> Self {
        let record = |content| Record {
            content,
            disabled: false,
        };
        Self {
            name: name.to_owned(),
            kind: kind.to_owned(),
            ttl,
            records: contents.into_iter().map(record).collect(),
        }
    }

    pub fn holds_in(&self, zone: &Zone) -> bool {
        match zone.find(&self.name, &self.kind) {
            Some(found) => found == self,
            None => self.records.is_empty(),
        }
    }
}

#[derive(Deserialize)]
pub struct CryptoKey {
    pub active: bool,
    #[serde(default)]
    pub ds: Vec<String>,
}

#[derive(Deserialize)]
pub struct TsigKey {
    pub algorithm: String,
    pub key: Secret,
}

pub struct Api {
    http: reqwest::Client,
    base: String,
    key: Secret,
}

impl Api {
    pub fn new(http: reqwest::Client, root: &Url, key: Secret) -> Self {
        let root = root.as_str().trim_end_matches('/');
        let base = format!("{root}/api/v1/servers/localhost");
        Self { http, base, key }
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<Option<T>, StepError> {
        let reply = send(self.request(Method::GET, path)).await?;
        if reply.status() == StatusCode::NOT_FOUND {
            return Ok(None);
        }
        let body = self.accepted(reply).await?.bytes().await;
        let body = body.map_err(|error| no_answer("PowerDNS", error))?;
        // The parser's message is dropped, since it could quote a key.
        serde_json::from_slice(&body).map_err(|_| {
            permanent("what answers at the operator's LANDFALL_POWERDNS_URL is not PowerDNS's API")
        })
    }

    /// Succeeds also if someone else has just created it.
    pub async fn create(&self, path: &str, body: Value) -> Result<(), StepError> {
        let reply = send(self.request(Method::POST, path).json(&body)).await?;
        if reply.status() != StatusCode::CONFLICT {
            self.accepted(reply).await?;
        }
        Ok(())
    }

    pub async fn update(&self, path: &str, body: Value) -> Result<(), StepError> {
        let reply = send(self.request(Method::PUT, path).json(&body)).await?;
        self.accepted(reply).await.map(drop)
    }

    /// Replaces the record sets atomically, and deletes those that have no records.
    pub async fn replace(&self, zone: &str, sets: &[RrSet]) -> Result<(), StepError> {
        if sets.is_empty() {
            return Ok(());
        }
        // Deletions go first, or a CNAME would still conflict with what takes its place.
        let (absent, present): (Vec<_>, Vec<_>) = sets.iter().partition(|s| s.records.is_empty());
        let changes: Vec<_> = (absent.iter().map(|set| (set, "DELETE")))
            .chain(present.iter().map(|set| (set, "REPLACE")))
            .map(|(set, change)| {
                let mut set = json!(set);
                set["changetype"] = change.into();
                set
            })
            .collect();
        let patch = self.request(Method::PATCH, &format!("zones/{zone}"));
        let reply = send(patch.json(&json!({"rrsets": changes}))).await?;
        self.accepted(reply).await.map(drop)
    }

    pub async fn delete(&self, path: &str) -> Result<(), StepError> {
        let reply = send(self.request(Method::DELETE, path)).await?;
        if reply.status() != StatusCode::NOT_FOUND {
            self.accepted(reply).await?;
        }
        Ok(())
    }

    async fn accepted(&self, reply: Response) -> Result<Response, StepError> {
        let status = reply.status();
        if status.is_success() {
            return Ok(reply);
        }
        let body = reply.text().await.unwrap_or_default();
        Err(refusal(status, &body, self.key.expose()))
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http
            .request(method, format!("{}/{path}", self.base))
            .header("X-API-Key", self.key.expose())
    }
}

async fn send(request: RequestBuilder) -> Result<Response, StepError> {
    let reply = request.send().await;
    reply.map_err(|error| no_answer("PowerDNS", error))
}
