//! Helm's own record of a release, which it keeps as one Secret for each revision.

use std::io::{BufReader, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::GzDecoder;
use serde::Deserialize;
use serde_json::Value;

use crate::integrations::kubernetes::jobs::text;
use crate::integrations::kubernetes::{Cluster, one_line};
use crate::model::{CHART_DIGEST_VALUE, Kind, StepError};

/// A revision holds its whole chart, which for Cilium is a few megabytes.
const MAX_REVISION_BYTES: u64 = 32 * 1024 * 1024;

pub struct History {
    /// The revision that last succeeded.
    pub deployed: Option<Revision>,
    /// The later revisions, each failed or still pending, oldest first.
    pub attempts: Vec<Revision>,
}

pub struct Revision {
    secret: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Content {
    info: Value,
    /// The values that Helm was given.
    config: Value,
}

impl Cluster {
    pub(super) async fn helm_history(
        &self,
        namespace: &str,
        name: &str,
    ) -> Result<History, StepError> {
        let selector = format!("owner=helm,name={name},status!=superseded");
        let secrets = self.select(Kind::SECRET, namespace, &selector).await?;
        let mut revisions: Vec<_> = (secrets.into_iter())
            .map(|secret| Revision { secret })
            .collect();
        revisions.sort_by_key(|revision| revision.label("version").parse::<u64>().ok());
        let is_deployed = |revision: &Revision| revision.label("status") == "deployed";
        let first_attempt = revisions
            .iter()
            .rposition(is_deployed)
            .map_or(0, |at| at + 1);
        let attempts = revisions.split_off(first_attempt);
        Ok(History {
            deployed: revisions.pop(),
            attempts,
        })
    }
}

impl History {
    /// Whether this spec is deployed, and no attempt at another spec has partly replaced it.
    pub fn has_deployed(&self, digest: &str) -> bool {
        let pointer = format!("/{}", CHART_DIGEST_VALUE.replace('.', "/"));
        let is_for_spec = |revision: &Revision| {
            let values = revision.content().config;
            values
                .pointer(&pointer)
                .is_some_and(|found| found == digest)
        };
        self.deployed.as_ref().is_some_and(is_for_spec)
            && self.attempts.last().is_none_or(is_for_spec)
    }

    pub fn failures(&self) -> impl Iterator<Item = &Revision> {
        self.attempts.iter().filter(|it| it.has_failed())
    }
}

impl Revision {
    pub fn has_failed(&self) -> bool {
        self.label("status") == "failed"
    }

    pub fn path(&self) -> String {
        let metadata = &self.secret["metadata"];
        let collection = Kind::SECRET.collection(metadata["namespace"].as_str());
        format!("{collection}/{}", text(&metadata["name"]))
    }

    /// Returns Helm's description of the revision's outcome.
    pub fn description(&self) -> String {
        let info = self.content().info;
        let description = info["description"].as_str();
        one_line(description.unwrap_or("Helm has marked the release as failed"))
    }

    fn label(&self, key: &str) -> &str {
        text(&self.secret["metadata"]["labels"][key])
    }

    /// The content is empty if the Secret does not hold what Helm writes: gzipped JSON in base64.
    fn content(&self) -> Content {
        let decode = || {
            let data = BASE64_STANDARD.decode(text(&self.secret["data"]["release"]));
            let gzip = BASE64_STANDARD.decode(data.ok()?).ok()?;
            let json = GzDecoder::new(&gzip[..]).take(MAX_REVISION_BYTES);
            serde_json::from_reader(BufReader::new(json)).ok()
        };
        decode().unwrap_or_default()
    }
}
