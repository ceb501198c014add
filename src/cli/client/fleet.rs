//! One patch for many deployments, in waves, until one of them fails or turns unhealthy.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use futures_util::future::join_all;
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};

use super::api::Api;
use super::events;
use super::output::Format;
use super::wait::check_outcome;
use super::wire::{Deployment, HealthProblem};

/// A check that finds nothing new is recorded only every few minutes.
const LONGEST_WAIT_FOR_CHECK: Duration = Duration::from_mins(15);
const POLL_PAUSE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Fleet {
    /// All deployments with this label, in waves; may be given several times
    #[arg(short, long, value_name = "NAME=VALUE")]
    label: Vec<String>,
    /// How many deployments a wave has
    #[arg(long, value_name = "COUNT", default_value = "1")]
    parallel: NonZeroUsize,
}

struct Member {
    before: Deployment,
    /// Not set until its wave has ended.
    outcome: Option<Result<()>>,
}

impl Fleet {
    pub async fn patch(
        &self,
        api: &Api,
        patch: &Value,
        dry_run: bool,
        format: Format,
    ) -> Result<()> {
        let mut members = self.members(api).await?;
        // A refusal is better met before anything has changed.
        for member in &mut members {
            member.outcome = check_patch(api, &member.before, patch).await.err().map(Err);
        }
        for start in (0..members.len()).step_by(self.parallel.get()) {
            if dry_run || members.iter().any(Member::has_failed) {
                break;
            }
            let end = members.len().min(start + self.parallel.get());
            let (earlier, wave) = members[..end].split_at_mut(start);
            join_all(wave.iter_mut().map(|member| member.upgrade(api, patch))).await;
            for member in earlier {
                member.outcome = Some(member.check_health(api).await);
            }
        }
        let rows: Vec<_> = members.iter().map(Member::row).collect();
        format.rows(
            rows,
            [
                ("DOMAIN", "sovereignFQDN"),
                ("OUTCOME", "outcome"),
                ("DETAIL", "detail"),
            ],
        )?;
        match members.iter().find(|it| it.has_failed()) {
            Some(member) => bail!(
                "stopped at {}; once it is put right, the same command goes on",
                member.before.fqdn
            ),
            None => Ok(()),
        }
    }

    /// In the order of their domains.
    async fn members(&self, api: &Api) -> Result<Vec<Member>> {
        let labels: Vec<_> = self.label.iter().map(|it| ("label", &**it)).collect();
        let mut all: Vec<Deployment> =
            serde_json::from_value(api.list("/v1/deployments", &labels).await?.into())?;
        all.retain(|it| !it.is_gone() && it.operation.kind != "delete");
        ensure!(!all.is_empty(), "no deployment has these labels");
        all.sort_by(|a, b| a.fqdn.cmp(&b.fqdn));
        Ok(all
            .into_iter()
            .map(|before| Member {
                before,
                outcome: None,
            })
            .collect())
    }
}

async fn check_patch(api: &Api, deployment: &Deployment, patch: &Value) -> Result<()> {
    ensure!(deployment.status == "ready", "it is {}", deployment.status);
    api.post(&deployment.path("/plan"), patch).await.map(drop)
}

impl Member {
    fn has_failed(&self) -> bool {
        matches!(self.outcome, Some(Err(_)))
    }

    async fn upgrade(&mut self, api: &Api, patch: &Value) {
        eprintln!("Upgrading {}", self.before.fqdn);
        self.outcome = Some(self.patch_and_watch(api, patch).await);
    }

    async fn patch_and_watch(&self, api: &Api, patch: &Value) -> Result<()> {
        let request = api
            .request(Method::PATCH, &self.before.path(""))
            .json(patch);
        let accepted = Deployment::deserialize(api.json(request).await?)?;
        events::follow(api, &accepted, |_| Ok(())).await?;
        check_outcome(api, &accepted).await?;
        if self.before.known_health().is_none() {
            eprintln!(
                "The health of {} is unknown, so no check is waited for",
                self.before.fqdn
            );
            return self.check_health(api).await;
        }
        let started = Instant::now();
        while !self.fetch(api).await?.is_checked_since_operation() {
            ensure!(
                started.elapsed() < LONGEST_WAIT_FOR_CHECK,
                "its health has not been checked since the upgrade"
            );
            tokio::time::sleep(POLL_PAUSE).await;
        }
        self.check_health(api).await
    }

    /// A problem that it had before the upgrade is not the upgrade's.
    async fn check_health(&self, api: &Api) -> Result<()> {
        let now = self.fetch(api).await?;
        let is_old = |problem: &&HealthProblem| {
            let is_same = |old: &HealthProblem| {
                (&old.code, &old.region, &old.subject)
                    == (&problem.code, &problem.region, &problem.subject)
            };
            self.before.problems().iter().any(is_same)
        };
        match now.problems().iter().find(|problem| !is_old(problem)) {
            Some(problem) => bail!("it has turned unhealthy: {}", problem.detail),
            None => Ok(()),
        }
    }

    async fn fetch(&self, api: &Api) -> Result<Deployment> {
        Ok(Deployment::deserialize(
            api.get(&self.before.path("")).await?,
        )?)
    }

    fn row(&self) -> Value {
        let (outcome, detail) = match &self.outcome {
            None => ("pending", None),
            Some(Ok(())) => ("upgraded", None),
            Some(Err(why)) => ("failed", Some(format!("{why:#}"))),
        };
        json!({"id": self.before.id, "sovereignFQDN": *self.before.fqdn, "outcome": outcome, "detail": detail})
    }
}
