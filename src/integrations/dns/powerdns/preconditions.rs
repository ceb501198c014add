//! Checks the server's configuration before any machine is created.

use std::time::Duration;

use super::config::{Config, NEEDS_LUA_UPDATES};
use super::{Holder, PowerDns};
use crate::integrations::dns::{Proposal, permanent};
use crate::model::{Retry, StepError, Topology};

/// How long a request waits for a server that may be down.
const PATIENCE: Duration = Duration::from_secs(10);

impl PowerDns {
    /// An outage does not reject the request, since the names are published last and that step waits.
    pub async fn check_preconditions(&self, proposal: &Proposal) -> Result<Vec<String>, StepError> {
        let read = async {
            let config = self.config().await?;
            Ok::<_, StepError>((config, self.holder(&proposal.current).await?))
        };
        let (config, holder) = match tokio::time::timeout(PATIENCE, read).await {
            Ok(Ok(found)) => found,
            Ok(Err(error)) if error.retry == Retry::Never => return Err(error),
            Ok(Err(_)) | Err(_) => return Ok(Vec::new()),
        };
        let has_lua = match holder {
            Holder::Operator => return Err(proposal.current.taken_by_operator()),
            Holder::ThisDeployment(zone) => zone.rrsets.iter().any(|set| set.kind == "LUA"),
            Holder::Nobody | Holder::AnotherDeployment => false,
        };
        let needs_lua = proposal.addresses > 1;
        let mut needs = Vec::new();
        if let Some(missing) = config.missing_for_dnssec() {
            needs.push(format!("PowerDNS needs {missing} to sign zones"));
        }
        if needs_lua && !config.is_on("enable-lua-records") {
            needs.push(
                "PowerDNS needs `enable-lua-records=yes` to answer for several regions".into(),
            );
        }
        // Deleting a Lua record counts as an update too.
        if (needs_lua || has_lua) && !config.allows_lua_updates() {
            needs.push(NEEDS_LUA_UPDATES.into());
        }
        if !needs.is_empty() {
            return Err(permanent(needs.join("; ")));
        }
        Ok(self.warnings(&config, proposal))
    }

    fn warnings(&self, config: &Config, proposal: &Proposal) -> Vec<String> {
        let mut warnings = Vec::new();
        if config.restricts_updates() && !config.is_on("dnsupdate") {
            warnings.push(
                "DNS-01 challenges will fail until the operator's PowerDNS has `dnsupdate=yes`."
                    .into(),
            );
        }
        let picks_closest = self.failover.geoip
            && proposal.addresses > 1
            && proposal.topology == Topology::ActiveActive;
        if picks_closest && !config.has_backend("geoip") {
            warnings.push("DNS cannot pick the closest region until the operator's PowerDNS has its `geoip` back end.".into());
        }
        warnings
    }
}
