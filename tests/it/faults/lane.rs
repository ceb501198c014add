//! An API replica, one worker that a test may pause or kill, and a real PowerDNS behind a relay.

use serde_json::Value;

use super::dns_relay::DnsRelay;
use crate::support::app::{Builder, POOL, Replica, TestApp};
use crate::support::peers::postgres::execute;
use crate::support::peers::powerdns::PowerDns;
use crate::support::process::Signal;
use crate::support::tenant::Deployment;
use crate::support::wait;

const NO_WORK_AFTER_THE_END: &str = "
    CREATE FUNCTION stay_idle() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        IF EXISTS (SELECT FROM deployments WHERE id = NEW.deployment_id AND ended_at IS NOT NULL) THEN
            NEW.run_at := NULL;
        END IF;
        RETURN NEW;
    END $$;
    CREATE TRIGGER stay_idle BEFORE UPDATE ON queue FOR EACH ROW EXECUTE FUNCTION stay_idle()";

pub struct Lane {
    pub app: TestApp,
    pub worker: Replica,
    pub relay: DnsRelay,
    pub powerdns: PowerDns,
}

impl Lane {
    pub async fn start(app: Builder) -> Self {
        let powerdns = PowerDns::start().await;
        let relay = DnsRelay::start(powerdns.url()).await;
        let app = app
            .set_all(powerdns.settings())
            .set("LANDFALL_POWERDNS_URL", &relay.url);
        let app = app.set("LANDFALL_ROLE", "api").start().await;
        Self {
            worker: app.replica("worker").await,
            app,
            relay,
            powerdns,
        }
    }

    /// How many rows `sql` gave or touched.
    pub async fn sql(&self, sql: &str) -> u64 {
        execute(&self.app.database_url, sql).await
    }

    pub async fn leases(&self) -> u64 {
        self.sql("SELECT FROM queue WHERE lease_until IS NOT NULL")
            .await
    }

    /// Pauses the worker at a moment when it holds nothing.
    pub async fn pause_when_idle(&self) {
        wait::until("the worker to be idle", async || {
            self.worker.process.pause().await;
            let is_idle = self.leases().await == 0;
            if !is_idle {
                self.resume();
            }
            is_idle.then_some(())
        })
        .await;
    }

    /// So that the upkeep of deployments that a test is done with cannot keep the worker busy.
    pub async fn empty_queue(&self) {
        wait::until("the queue to empty", async || {
            self.sql("DELETE FROM queue WHERE lease_until IS NULL")
                .await;
            (self.leases().await == 0).then_some(())
        })
        .await;
    }

    /// Has the worker look at the deployment, even on a lane that is without late sweeps.
    pub async fn wake(&self, deployment: &Deployment) {
        let id = &deployment.id;
        self.sql(&format!(
            "DELETE FROM queue WHERE deployment_id = '{id}' AND lease_until IS NULL;
             INSERT INTO queue (tenant_id, deployment_id, run_at)
             SELECT tenant_id, id, now() FROM deployments WHERE id = '{id}' ON CONFLICT DO NOTHING"
        ))
        .await;
    }

    pub fn resume(&self) {
        self.worker.process.signal(Signal::SIGCONT);
    }

    /// `kill -9`, and a successor that need not wait for the leases to run out.
    pub async fn replace_worker(&mut self) {
        self.worker.process.stop(Signal::SIGKILL).await;
        self.sql("UPDATE queue SET lease_until = now() WHERE lease_until IS NOT NULL")
            .await;
        self.worker = self.app.replica("worker").await;
    }

    /// So that nothing mends, after a deployment's end, what its operation has missed.
    pub async fn without_late_sweeps(self) -> Self {
        self.sql(NO_WORK_AFTER_THE_END).await;
        self
    }

    /// PowerDNS has the name's zone, delegation and key if the deployment says so, and else none.
    pub async fn assert_dns_agrees(&self, shown: &Value) {
        let name = format!("{}.", shown["sovereignFQDN"].as_str().unwrap());
        let zone = self.powerdns.get(&format!("zones/{name}")).await;
        let lists = [format!("zones/{POOL}."), "tsigkeys".into()];
        let mut found = vec![zone.is_some()];
        for list in lists {
            let list = self
                .powerdns
                .get(&list)
                .await
                .unwrap_or_default()
                .to_string();
            found.push(list.contains(&format!("\"{}", name.trim_end_matches('.'))));
        }
        assert_eq!(
            found,
            [shown["dns"]["state"] == "committed"; 3],
            "zone, delegation and key of {name}"
        );
    }
}
