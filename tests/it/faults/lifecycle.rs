//! The create, the rollback and the deletion as scenarios to sweep, for any provider.

use serde_json::{Value, json};

use super::assert_gone;
use super::lane::Lane;
use super::sweep::Scenario;
use crate::support::tenant::{Deployment, Tenant};

/// A deployment on one provider.
pub trait Subject {
    /// The create's [`Scenario::least_polls`].
    const LEAST_POLLS: usize;
    /// The error code with which [`Self::create_doomed`] rolls back.
    const DOOM: &str;

    async fn create(&self, lane: &Lane, tenant: &Tenant) -> Deployment;

    /// The create's last write is refused for good, so there is as much as can be to take back.
    /// Returns with the worker paused.
    async fn create_doomed(&self, lane: &Lane, tenant: &Tenant) -> Deployment;

    /// What the ledger does not tell of a create that has ended well.
    async fn assert_made(&self, lane: &Lane, tenant: &Tenant);
}

pub struct Create<S>(pub S);
pub struct Rollback<S>(pub S);
pub struct Delete<S>(pub S);

async fn hold_boots(lane: &Lane, tenant: &Tenant) {
    let simulator = &lane.app.simulator;
    simulator
        .configure(&tenant.project, json!({"boot": false}))
        .await;
}

impl<S: Subject> Scenario for Create<S> {
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        lane.pause_when_idle().await;
        self.0.create(lane, tenant).await
    }

    fn outcome(&self) -> &str {
        "ready"
    }

    fn least_polls(&self) -> usize {
        S::LEAST_POLLS
    }

    async fn check(&self, lane: &Lane, tenant: &Tenant, _: &Value) {
        self.0.assert_made(lane, tenant).await;
    }
}

impl<S: Subject> Scenario for Rollback<S> {
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        hold_boots(lane, tenant).await;
        self.0.create_doomed(lane, tenant).await
    }

    fn outcome(&self) -> &str {
        "rolled-back"
    }

    async fn check(&self, lane: &Lane, tenant: &Tenant, shown: &Value) {
        assert_eq!(shown["error"]["code"], S::DOOM);
        assert_gone(lane, tenant, shown).await;
    }
}

impl<S: Subject> Scenario for Delete<S> {
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment {
        hold_boots(lane, tenant).await;
        let deployment = self.0.create(lane, tenant).await;
        deployment
            .until("its resources", |it| it["status"] == "bootstrapping")
            .await;
        lane.pause_when_idle().await;
        let path = format!("{}?purgeBucket=true", deployment.path);
        tenant.delete(&path).await.expect(202);
        deployment
    }

    fn outcome(&self) -> &str {
        "deleted"
    }

    async fn check(&self, lane: &Lane, tenant: &Tenant, shown: &Value) {
        assert_gone(lane, tenant, shown).await;
    }
}
