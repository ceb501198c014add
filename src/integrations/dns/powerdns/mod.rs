//! PowerDNS: each deployment is a signed zone of its own, delegated from the pool's.
//!
//! The zone's `account` is the deployment's id. The zone is created first and deleted last, so
//! after a crash at any point it still shows who owns the delegation and the key.

mod api;
mod config;
mod failover;
mod preconditions;
mod records;
mod refusal;

use async_trait::async_trait;
use serde::de::IgnoredAny;
use serde_json::json;
use tokio::sync::Mutex;
use url::Url;
use uuid::Uuid;

use super::{Assessment, Dns, Proposal, Publication, transient};
use crate::model::{Fqdn, Secret, StepError, UpdateKey};
use api::{Api, CryptoKey, RrSet, TsigKey, Zone};
use config::Config;
pub use failover::Failover;
use records::{Nameservers, absolute};

const SHA256_DIGEST: &str = "2";

pub struct PowerDns {
    api: Api,
    nameservers: Nameservers,
    failover: Failover,
    /// Every change also rewrites the pool's SOA, so concurrent changes would only collide and retry.
    writing: Mutex<()>,
}

/// The owner of a name on the server.
enum Holder {
    Nobody,
    ThisDeployment(Zone),
    AnotherDeployment,
    Operator,
}

impl PowerDns {
    pub fn new(
        http: reqwest::Client,
        url: &Url,
        key: Secret,
        primary: &Fqdn,
        secondaries: &[Fqdn],
        failover: Failover,
    ) -> Self {
        Self {
            api: Api::new(http, url, key),
            nameservers: Nameservers::new(primary, secondaries),
            failover,
            writing: Mutex::default(),
        }
    }

    async fn holder(&self, publication: &Publication) -> Result<Holder, StepError> {
        let name = absolute(&publication.fqdn);
        let zone: Option<Zone> = self.api.get(&format!("zones/{name}")).await?;
        Ok(match zone {
            Some(zone) if zone.account == publication.owner.to_string() => {
                Holder::ThisDeployment(zone)
            }
            Some(zone) if zone.account.parse::<Uuid>().is_ok() => Holder::AnotherDeployment,
            Some(_) => Holder::Operator,
            None if self.would_hide_records(publication).await? => Holder::Operator,
            None => Holder::Nobody,
        })
    }

    /// Whether the pool has any record at or below the name, other than a delegation to this server.
    async fn would_hide_records(&self, publication: &Publication) -> Result<bool, StepError> {
        let (pool, name) = (absolute(&publication.pool), absolute(&publication.fqdn));
        let pool: Option<Zone> = self.api.get(&format!("zones/{pool}")).await?;
        let (our_ns, below) = (self.nameservers.ns(&name), format!(".{name}"));
        Ok(pool.unwrap_or_default().rrsets.iter().any(|set| {
            let is_delegation = set.kind == "DS" || set.records == our_ns.records;
            set.name == name && !is_delegation || set.name.ends_with(&below)
        }))
    }

    /// The pool's zone, with only the records that have the deployment's name.
    async fn in_pool(&self, publication: &Publication) -> Result<Option<Zone>, StepError> {
        let (pool, name) = (absolute(&publication.pool), absolute(&publication.fqdn));
        let path = format!("zones/{pool}?rrset_name={name}");
        let mut zone: Option<Zone> = self.api.get(&path).await?;
        if let Some(zone) = &mut zone {
            zone.rrsets.retain(|set| set.name == name);
        }
        Ok(zone)
    }

    async fn own_zone(&self, publication: &Publication) -> Result<Zone, StepError> {
        match self.holder(publication).await? {
            Holder::ThisDeployment(zone) => Ok(zone),
            _ => Err(transient(format!("{} is not published", publication.fqdn))),
        }
    }

    /// Returns the record sets that the deployment's zone should hold, except the SOA,
    /// whose serial changes.
    fn zone_sets(&self, publication: &Publication) -> Vec<RrSet> {
        let mut sets = self.failover.address_sets(publication);
        sets.push(self.nameservers.ns(&absolute(&publication.fqdn)));
        sets
    }

    async fn delegation(&self, name: &str) -> Result<Vec<RrSet>, StepError> {
        let keys: Option<Vec<CryptoKey>> =
            self.api.get(&format!("zones/{name}/cryptokeys")).await?;
        let digests = (keys.into_iter().flatten())
            .filter(|key| key.active)
            .flat_map(|key| key.ds)
            .filter(|ds| ds.split(' ').nth(2) == Some(SHA256_DIGEST));
        Ok(vec![
            self.nameservers.ns(name),
            records::ds(name, digests.collect()),
        ])
    }

    /// Creates the zone in one request, so that it never exists without its records or its owner.
    async fn create_zone(
        &self,
        name: &str,
        pool: &Fqdn,
        account: &str,
        mut sets: Vec<RrSet>,
    ) -> Result<(), StepError> {
        sets.retain(|set| !set.records.is_empty());
        sets.push(self.nameservers.soa(name, pool));
        let zone = json!({
            "name": name, "kind": "Native", "account": account,
            "dnssec": true, "api_rectify": true, "rrsets": sets,
        });
        self.api.create("zones", zone).await
    }

    /// Corrects the zone, and completes one that PowerDNS crashed while creating.
    async fn repair_zone(&self, publication: &Publication, zone: &Zone) -> Result<(), StepError> {
        let name = absolute(&publication.fqdn);
        let mut changes = missing_from(zone, self.zone_sets(publication));
        if zone.find(&name, "SOA").is_none() {
            changes.push(self.nameservers.soa(&name, &publication.pool));
        }
        self.api.replace(&name, &changes).await?;
        if !zone.dnssec {
            let signed = json!({"dnssec": true, "api_rectify": true});
            self.api.update(&format!("zones/{name}"), signed).await?;
        }
        Ok(())
    }

    async fn delegate(&self, publication: &Publication) -> Result<(), StepError> {
        let pool = absolute(&publication.pool);
        let in_pool = self.in_pool(publication).await?;
        if in_pool.is_none() {
            let sets = vec![self.nameservers.ns(&pool)];
            self.create_zone(&pool, &publication.pool, "", sets).await?;
        }
        let delegation = self.delegation(&absolute(&publication.fqdn)).await?;
        let changes = missing_from(&in_pool.unwrap_or_default(), delegation);
        self.api.replace(&pool, &changes).await
    }

    /// Removes the delegation, the update key and the zone.
    async fn clear(&self, publication: &Publication) -> Result<(), StepError> {
        let name = absolute(&publication.fqdn);
        let delegation = self.leftover_delegation(publication).await?;
        let pool = absolute(&publication.pool);
        self.api.replace(&pool, &delegation).await?;
        // A needless deletion could land late, and hit what has been made since.
        for path in [format!("tsigkeys/{name}"), format!("zones/{name}")] {
            if self.api.get::<IgnoredAny>(&path).await?.is_some() {
                self.api.delete(&path).await?;
            }
        }
        Ok(())
    }

    /// The deletions that would remove the delegation.
    async fn leftover_delegation(
        &self,
        publication: &Publication,
    ) -> Result<Vec<RrSet>, StepError> {
        let name = absolute(&publication.fqdn);
        let absent = ["DS", "NS"].map(|kind| RrSet::new(&name, kind, 0, []));
        let in_pool = self.in_pool(publication).await?.unwrap_or_default();
        Ok(missing_from(&in_pool, absent.into()))
    }

    async fn key(&self, name: &str) -> Result<Option<TsigKey>, StepError> {
        self.api.get(&format!("tsigkeys/{name}")).await
    }

    /// Reads the server's settings. If there are none, the URL does not point at PowerDNS.
    async fn config(&self) -> Result<Config, StepError> {
        let config = self.api.get("config").await?;
        config.ok_or_else(refusal::wrong_url)
    }
}

fn missing_from(zone: &Zone, mut wanted: Vec<RrSet>) -> Vec<RrSet> {
    wanted.retain(|set| !set.holds_in(zone));
    wanted
}

#[async_trait]
impl Dns for PowerDns {
    async fn publish(&self, publication: &Publication) -> Result<(), StepError> {
        let _writing = self.writing.lock().await;
        let zone = match self.holder(publication).await? {
            Holder::ThisDeployment(zone) => zone,
            Holder::Operator => return Err(publication.taken_by_operator()),
            Holder::Nobody | Holder::AnotherDeployment => {
                // An earlier owner's key may have outlived its zone, and would give access to this one.
                self.clear(publication).await?;
                let (name, owner) = (absolute(&publication.fqdn), publication.owner.to_string());
                let sets = self.zone_sets(publication);
                self.create_zone(&name, &publication.pool, &owner, sets)
                    .await?;
                self.own_zone(publication).await?
            }
        };
        self.repair_zone(publication, &zone).await?;
        self.delegate(publication).await
    }

    async fn withdraw(&self, publication: &Publication) -> Result<(), StepError> {
        let _writing = self.writing.lock().await;
        if let Holder::AnotherDeployment | Holder::Operator = self.holder(publication).await? {
            return Ok(());
        }
        self.clear(publication).await?;

        // A wrong URL answers 404 to everything, which must not be mistaken for a deleted zone.
        self.config().await?;
        let remains = matches!(self.holder(publication).await?, Holder::ThisDeployment(_))
            || !self.leftover_delegation(publication).await?.is_empty()
            || self.key(&absolute(&publication.fqdn)).await?.is_some();
        if remains {
            return Err(transient(format!(
                "PowerDNS still has {}",
                publication.fqdn
            )));
        }
        Ok(())
    }

    async fn drift(&self, publication: &Publication) -> Result<Vec<String>, StepError> {
        let Holder::ThisDeployment(zone) = self.holder(publication).await? else {
            return Ok(vec![format!("the zone {} is missing", publication.fqdn)]);
        };
        let in_pool = self.in_pool(publication).await?.unwrap_or_default();
        let delegation = self.delegation(&absolute(&publication.fqdn)).await?;
        let tcp_only = Failover {
            http_probe: false,
            ..self.failover
        };
        let tcp_only = tcp_only.address_sets(publication);
        let describe = |zone: &Zone, set: RrSet| {
            let problem = match zone.find(&set.name, &set.kind) {
                None => "is missing",
                Some(_) if set.records.is_empty() => "should not be there",
                Some(found) if tcp_only.contains(found) => "has no HTTP probe",
                Some(_) => "was changed",
            };
            let name = set.name.trim_end_matches('.');
            format!("the {} record of {name} {problem}", set.kind)
        };

        let mut problems = Vec::new();
        if !zone.dnssec {
            problems.push(format!("the zone {} is not signed", publication.fqdn));
        }
        for (zone, wanted) in [(&zone, self.zone_sets(publication)), (&in_pool, delegation)] {
            let wrong = missing_from(zone, wanted).into_iter();
            problems.extend(wrong.map(|set| describe(zone, set)));
        }
        Ok(problems)
    }

    async fn check(&self, proposal: &Proposal) -> Result<Assessment, StepError> {
        let warnings = self.check_preconditions(proposal).await?;
        Ok(Assessment {
            warnings,
            room: None,
        })
    }

    fn has_update_keys(&self) -> bool {
        true
    }

    fn fails_over(&self) -> bool {
        true
    }

    async fn update_key(&self, publication: &Publication) -> Result<Option<UpdateKey>, StepError> {
        if !self.config().await?.restricts_updates() {
            return Ok(None);
        }
        let _writing = self.writing.lock().await;
        self.own_zone(publication).await?;
        // The policy script ties a key to the zone of the same name.
        let name = absolute(&publication.fqdn);
        let wanted = json!({"name": name, "algorithm": "hmac-sha256"});
        self.api.create("tsigkeys", wanted).await?;
        let key = self.key(&name).await?;
        let key = key.ok_or_else(|| transient("PowerDNS lost the update key"))?;
        Ok(Some(UpdateKey {
            name: publication.fqdn.to_string(),
            algorithm: key.algorithm,
            secret: key.key,
            nameserver: format!("{}:53", self.nameservers.primary),
        }))
    }
}
