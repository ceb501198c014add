//! `landfall region`: a region's snapshots, and its rebuild.

use anyhow::{Context, Result};
use indicatif::HumanBytes;
use serde::Deserialize;
use serde_json::json;

use super::Call;
use super::api::Api;
use super::diff;
use super::lookup::InRegion;
use super::output::{Format, local_time, table};
use super::wait::{Waiting, conclude};
use super::wire::Snapshot;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the snapshots of a region's etcd in the bucket, newest first
    Snapshots(Call<InRegion>),
    /// Replace all of a region's machines, and restore a snapshot or start empty
    Rebuild(Call<Rebuild>),
}

impl Command {
    pub async fn run(self) -> Result<()> {
        match self {
            Self::Snapshots(call) => call.run(snapshots).await,
            Self::Rebuild(call) => call.run(rebuild).await,
        }
    }
}

#[derive(clap::Args)]
pub struct Rebuild {
    #[command(flatten)]
    which: InRegion,
    /// The snapshot to restore, or `latest`
    #[arg(long, value_name = "NAME", required_unless_present = "empty")]
    snapshot: Option<String>,
    /// Start an empty cluster, for Flux to fill
    #[arg(long, conflicts_with = "snapshot")]
    empty: bool,
    /// Go ahead even if the machines that are left hold pinned volumes, or cannot be asked
    #[arg(long)]
    accept_data_loss: bool,
    /// Only show what would change
    #[arg(long, conflicts_with = "wait")]
    dry_run: bool,
    #[command(flatten)]
    waiting: Waiting,
}

async fn path_of(api: &Api, region: &InRegion) -> Result<String> {
    let (deployment, key) = region.find(api).await?;
    Ok(deployment.path(&format!("/regions/{key}")))
}

async fn snapshots(api: &Api, which: InRegion, format: Format) -> Result<()> {
    let path = path_of(api, &which).await? + "/snapshots";
    let row = |it: Snapshot| {
        [
            it.name.to_string(),
            local_time(it.created_at),
            HumanBytes(it.size_bytes).to_string(),
        ]
    };
    let describe = |all: Vec<_>| table(["NAME", "TAKEN", "SIZE"], all.into_iter().map(row));
    format.show(&api.list(&path, &[]).await?.into(), describe)
}

async fn rebuild(api: &Api, options: Rebuild, format: Format) -> Result<()> {
    let path = path_of(api, &options.which).await?;
    let mut snapshot = options.snapshot;
    if snapshot.as_deref() == Some("latest") {
        let all = api.list(&format!("{path}/snapshots"), &[]).await?;
        let newest = all
            .first()
            .context("the bucket has no snapshot of the region")?;
        snapshot = Some(Snapshot::deserialize(newest)?.name.to_string());
    }
    let request = json!({"snapshot": snapshot, "acceptDataLoss": options.accept_data_loss});
    if options.dry_run {
        let plan = api.post(&format!("{path}/rebuild/plan"), &request).await?;
        return format.show(&plan, |plan| diff::describe(&plan, None));
    }
    let accepted = api.post(&format!("{path}/rebuild"), &request).await?;
    conclude(api, &accepted, options.waiting.wait, format).await
}
