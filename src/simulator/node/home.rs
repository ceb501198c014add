//! A node's calls to Landfall.

use std::net::Ipv4Addr;

use anyhow::{Result, bail};
use reqwest::{Method, RequestBuilder, StatusCode, header::RETRY_AFTER};
use serde_json::Value;

use super::Seed;
use crate::simulator::world::World;

const RETRY_SECONDS: u32 = 5;

/// Landfall no longer knows this node, which ends its boot for good.
#[derive(Debug, thiserror::Error)]
#[error("the node's token was refused")]
pub struct Disowned;

pub struct Home<'a> {
    pub world: &'a World,
    pub seed: &'a Seed,
}

impl Home<'_> {
    pub async fn script(&self, address: Ipv4Addr) -> Result<String> {
        let request = || (self.request(Method::GET, "bootstrap")).query(&[("address", address)]);
        self.insist(request, |_| false).await
    }

    /// Tried once: a lost report never stops a boot.
    pub async fn report(&self, report: &Value) {
        self.progress(report).send().await.ok();
    }

    /// For the reports that Landfall or the node waits for.
    pub async fn confirm(&self, report: &Value) -> Result<()> {
        self.insist(|| self.progress(report), |_| false)
            .await
            .map(drop)
    }

    pub async fn put_kubeconfig(&self, kubeconfig: &str) -> Result<()> {
        let request = || {
            self.request(Method::PUT, "kubeconfig")
                .query(&[("region", &self.seed.region)])
                .header("content-type", "application/yaml")
                .body(kubeconfig.to_owned())
        };
        let is_final = |status: StatusCode| !status.is_server_error() && status != 429;
        self.insist(request, is_final).await.map(drop)
    }

    fn progress(&self, report: &Value) -> RequestBuilder {
        self.request(Method::POST, "bootstrap/progress")
            .json(report)
    }

    fn request(&self, method: Method, route: &str) -> RequestBuilder {
        let Seed {
            url, deployment, ..
        } = self.seed;
        let url = format!("{url}/v1/deployments/{deployment}/{route}");
        (self.world.http.request(method, url)).bearer_auth(&self.seed.token)
    }

    async fn insist(
        &self,
        request: impl Fn() -> RequestBuilder,
        is_final: fn(StatusCode) -> bool,
    ) -> Result<String> {
        loop {
            let mut pause = None;
            if let Ok(response) = request().send().await {
                let status = response.status();
                let retry_after = response.headers().get(RETRY_AFTER);
                pause = retry_after.and_then(|value| value.to_str().ok()?.parse().ok());
                match response.text().await {
                    Ok(body) if status.is_success() => return Ok(body),
                    _ if status == StatusCode::UNAUTHORIZED => bail!(Disowned),
                    Ok(body) if is_final(status) => bail!("Landfall answered {status}: {body}"),
                    _ => {}
                }
            }
            self.world.clock.poll(pause.unwrap_or(RETRY_SECONDS)).await;
        }
    }
}
