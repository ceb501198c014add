//! Compares a deployment's ledger with what its providers and DNS have. It only reads.

use super::Backends;
use crate::integrations::WriteGate;
use crate::integrations::dns::Publication;
use crate::model::{
    Credentials, Deployment, Drift, Ledger, LedgerEntry, Remedy, ResourceSpec, ResourceState,
    StepError,
};

impl Backends {
    /// Asks only the providers that hold a resource of interest.
    pub async fn find_drift(
        &self,
        deployment: &Deployment,
        ledger: &Ledger,
        credentials: &Credentials,
        is_of_interest: impl Fn(&LedgerEntry) -> bool + Sync,
    ) -> Result<Vec<Drift>, StepError> {
        let (gate, mut drift) = (WriteGate::shut(), Vec::new());
        for account in self
            .providers
            .accounts(deployment, ledger, credentials, &gate)
            .await?
        {
            let is_asked = |entry| is_of_interest(entry) && account.serves(&entry.resource);
            if ledger.values().any(is_asked) {
                drift.extend(account.drift(ledger).await?);
            }
        }
        for (key, entry) in ledger
            .iter()
            .filter(|(_, it)| it.state == ResourceState::Created && is_of_interest(it))
        {
            if let ResourceSpec::Dns {
                regions, topology, ..
            } = &entry.resource.spec
                && let Some(publication) = Publication::of(deployment, regions, *topology)
            {
                let problems = self.dns.drift(&publication).await?.into_iter();
                drift.extend(
                    problems.map(|it| Drift::new(key, format!("differs: {it}"), Remedy::Reapply)),
                );
            }
        }
        Ok(drift)
    }
}
