//! Which host each guest of a cluster is on, from one listing for all deployments that use a token.

use std::collections::HashMap;
use std::sync::Arc;

use moka::future::Cache;

use super::api::Api;
use crate::model::Pace;

const LIFETIME_MINUTES: u64 = 5;
const MOST_GUESTS: u64 = 200_000;

/// The host of each guest, by the guest's id.
type Hosts = Arc<HashMap<String, String>>;

#[derive(Clone)]
pub struct Whereabouts(Cache<Vec<u8>, Hosts>);

impl Whereabouts {
    pub fn new(pace: Pace) -> Self {
        let cache = Cache::builder()
            .time_to_live(pace.minutes(LIFETIME_MINUTES))
            .weigher(|_, hosts: &Hosts| (hosts.len() + 1).try_into().unwrap_or(u32::MAX))
            .max_capacity(MOST_GUESTS);
        Self(cache.build())
    }

    /// It is empty if the cluster did not answer, which the next listing makes up for.
    pub async fn in_cluster(&self, api: &Api) -> Hosts {
        let list = async {
            let guests = api.guests().await.unwrap_or_default().into_iter();
            Arc::new(
                guests
                    .map(|guest| (guest.vmid, api.quote(&guest.node)))
                    .collect(),
            )
        };
        self.0.get_with(api.access_digest(), list).await
    }
}
