//! `landfall scale`, `upgrade`, `update` and `retry`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use reqwest::Method;
use serde_json::{Value, json};

use super::api::Api;
use super::fleet::Fleet;
use super::git_credentials::GitCredentials;
use super::lookup::{Target, pick_region};
use super::output::Format;
use super::wait::{Waiting, conclude};
use super::wire::Deployment;
use super::{diff, request_file};
use crate::model::PoolName;

#[derive(clap::Args)]
pub struct Scale {
    #[command(flatten)]
    target: Target,

    /// How many workers the pool is to have
    #[arg(long, value_name = "COUNT", required_unless_present = "max")]
    workers: Option<u32>,

    /// How many it may have with those that the autoscaler adds
    #[arg(long, value_name = "COUNT")]
    max: Option<u32>,

    /// The node pool
    #[arg(long, default_value = "default")]
    pool: PoolName,

    /// The region's key or location; needed if there are several
    #[arg(long)]
    region: Option<String>,

    #[command(flatten)]
    patching: Patching,
}

#[derive(clap::Args)]
pub struct Upgrade {
    /// Its subdomain, its whole domain or its id
    #[arg(required_unless_present = "label", conflicts_with_all = ["label", "parallel"])]
    deployment: Option<Target>,
    #[command(flatten)]
    fleet: Fleet,

    /// The k3s version, such as v1.34.3+k3s1
    #[arg(long, value_name = "VERSION", required_unless_present = "platform")]
    to: Option<String>,

    /// Move Cilium, Flux and the add-ons to the versions that the platform offers now
    #[arg(long)]
    platform: bool,

    #[command(flatten)]
    patching: Patching,
}

#[derive(clap::Args)]
pub struct Update {
    #[command(flatten)]
    target: Target,

    /// The patch, as YAML or JSON; `-` for standard input
    #[arg(short, long)]
    file: PathBuf,

    #[command(flatten)]
    git: GitCredentials,

    #[command(flatten)]
    patching: Patching,
}

#[derive(clap::Args)]
pub struct Retry {
    #[command(flatten)]
    target: Target,

    #[command(flatten)]
    waiting: Waiting,
}

#[derive(clap::Args)]
struct Patching {
    /// Only show what would change, and the new price
    #[arg(long, conflicts_with = "wait")]
    dry_run: bool,

    /// Go ahead even if volumes are pinned to the nodes that go
    #[arg(long)]
    accept_data_loss: bool,

    #[command(flatten)]
    waiting: Waiting,
}

pub async fn scale(api: &Api, options: Scale, format: Format) -> Result<()> {
    let deployment = options.target.find(api).await?;
    let key = &*pick_region(&deployment, options.region.as_deref())?.key;
    let pool = options.pool.as_str();
    let is_known = deployment.spec.pools_of(key).contains(&pool);
    let region = match options.max {
        None if pool == "default" => json!({"workerCount": options.workers}),
        _ if !is_known => bail!(
            "{key} has no pool {pool}, only {}",
            deployment.spec.pools_of(key).join(", ")
        ),
        None => json!({"nodePools": {pool: {"count": options.workers}}}),
        Some(max) => json!({"nodePools": {pool: {"count": options.workers, "maxCount": max}}}),
    };
    let patch = json!({"ifVersion": deployment.version, "regions": {key: region}});
    options
        .patching
        .apply(api, &deployment, patch, format)
        .await
}

pub async fn upgrade(api: &Api, options: Upgrade, format: Format) -> Result<()> {
    let Upgrade {
        deployment,
        fleet,
        to,
        platform,
        patching,
    } = options;
    let patch = json!({"k3sVersion": to, "upgradePlatform": platform.then_some(true)});
    match deployment {
        Some(target) => {
            patching
                .apply(api, &target.find(api).await?, patch, format)
                .await
        }
        None => {
            fleet
                .patch(api, &patching.complete(patch), patching.dry_run, format)
                .await
        }
    }
}

pub async fn update(api: &Api, options: Update, format: Format) -> Result<()> {
    let mut patch = request_file::read(&options.file)?;
    options.git.add_to(&mut patch)?;
    let deployment = options.target.find(api).await?;
    options
        .patching
        .apply(api, &deployment, patch, format)
        .await
}

pub async fn retry(api: &Api, options: Retry, format: Format) -> Result<()> {
    let path = options.target.find(api).await?.path("/retry");
    let accepted = api.json(api.request(Method::POST, &path)).await?;
    conclude(api, &accepted, options.waiting.wait, format).await
}

impl Patching {
    fn complete(&self, mut patch: Value) -> Value {
        if self.accept_data_loss {
            patch["acceptDataLoss"] = json!(true);
        }
        patch
    }

    async fn apply(
        &self,
        api: &Api,
        deployment: &Deployment,
        patch: Value,
        format: Format,
    ) -> Result<()> {
        let patch = self.complete(patch);
        if self.dry_run {
            let plan = api.post(&deployment.path("/plan"), &patch).await?;
            return format.show(&plan, |plan| diff::describe(&plan, Some(&deployment.cost)));
        }
        let request = api.request(Method::PATCH, &deployment.path(""));
        let accepted = api.json(request.json(&patch)).await?;
        conclude(api, &accepted, self.waiting.wait, format).await
    }
}
