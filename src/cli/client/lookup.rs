//! Resolves what the user typed to a deployment or a region.

use anyhow::{Result, anyhow, bail};
use serde::Deserialize;
use serde_json::Value;
use uuid::Uuid;

use super::api::Api;
use super::wire::{Deployment, Region};
use crate::model::Fqdn;

#[derive(Clone, clap::Args)]
pub struct Target {
    /// Its subdomain, its whole domain or its id
    deployment: String,
}

impl From<String> for Target {
    fn from(deployment: String) -> Self {
        Self { deployment }
    }
}

#[derive(clap::Args)]
pub struct InRegion {
    #[command(flatten)]
    target: Target,
    /// The region's key or location; needed if there are several
    #[arg(long)]
    region: Option<String>,
}

impl InRegion {
    /// The deployment, and the region's key.
    pub async fn find(&self, api: &Api) -> Result<(Deployment, String)> {
        let deployment = self.target.find(api).await?;
        let key = pick_region(&deployment, self.region.as_deref())?
            .key
            .to_string();
        Ok((deployment, key))
    }
}

impl Target {
    pub async fn find(&self, api: &Api) -> Result<Deployment> {
        Ok(Deployment::deserialize(self.fetch(api).await?)?)
    }

    pub async fn fetch(&self, api: &Api) -> Result<Value> {
        let typed = self.deployment.trim();
        if let Ok(id) = typed.parse::<Uuid>() {
            return api.get(&format!("/v1/deployments/{id}")).await;
        }
        let unknown = || anyhow!("no deployment is called `{typed}`; `landfall list` shows them");
        let name = idna::domain_to_ascii(typed.trim_end_matches('.')).map_err(|_| unknown())?;
        let filter = Vec::from_iter(name.parse::<Fqdn>().ok().map(|_| ("fqdn", &*name)));
        let mut named = Vec::new();
        for reply in api.list("/v1/deployments", &filter).await? {
            let deployment = Deployment::deserialize(&reply)?;
            if deployment.fqdn == &*name || deployment.name() == name {
                named.push((deployment, reply));
            }
        }
        // A rolled-back create frees its name, so several deployments can match. The newest is first.
        match named.iter().any(|(it, _)| !it.is_gone()) {
            true => named.retain(|(it, _)| !it.is_gone()),
            false => named.truncate(1),
        }
        if named.len() > 1 {
            let each = named
                .iter()
                .map(|(it, _)| format!("\n  {}  {}", it.id, it.fqdn));
            bail!(
                "several deployments are called `{typed}`; name one by its id:{}",
                each.collect::<String>()
            );
        }
        named.pop().map(|(_, reply)| reply).ok_or_else(unknown)
    }
}

/// Returns the only region that matches `typed`.
pub fn pick_region<'a>(deployment: &'a Deployment, typed: Option<&str>) -> Result<&'a Region> {
    let typed = typed.map(|text| text.trim().to_lowercase());
    let (typed, regions) = (typed.as_deref(), deployment.regions.iter());
    let by_key = regions.clone().find(|it| typed == Some(&*it.key));
    let by_place = regions
        .clone()
        .filter(|it| typed.is_none_or(|typed| it.cloud_region == typed));
    match (by_key, &by_place.collect::<Vec<_>>()[..]) {
        (Some(region), _) | (None, &[region]) => Ok(region),
        _ => {
            let each: Vec<_> = regions
                .map(|it| format!("{} (in {})", it.key, it.cloud_region))
                .collect();
            bail!("--region must be one of {}", each.join(", "))
        }
    }
}
