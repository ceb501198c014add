//! Random operations, under several faults, kills and restarts of Postgres at once.
//!
//! The seed fixes what is done in which order. What each step meets also depends on timing.

use std::collections::VecDeque;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde_json::{Value, json};

use super::lane::Lane;
use crate::hardware::on_proxmox;
use crate::support::app::TestApp;
use crate::support::peers::postgres::Postgres;
use crate::support::tenant::{Deployment, Tenant};
use crate::support::{books, long, wait};
use crate::updates::site::workers;

const SITES_AT_ONCE: usize = 4;
const FAULTS_AT_ONCE: usize = 4;

struct Soak {
    lane: Lane,
    postgres: Postgres,
    random: StdRng,
    /// Each has a tenant, and so a project, of its own. The newest are worked on.
    sites: Vec<(Tenant, Deployment)>,
    /// The paths of the faults that are armed, oldest first.
    faults: VecDeque<String>,
    accepted: usize,
    fired: usize,
}

impl Soak {
    fn pick_site(&mut self) -> (Tenant, Deployment) {
        let newest = &self.sites[self.sites.len() - SITES_AT_ONCE..];
        newest.choose(&mut self.random).unwrap().clone()
    }

    async fn create(&mut self) {
        let tenant = self.lane.app.tenant().await;
        let body = match self.random.random_bool(0.5) {
            true => tenant.body("minimal", json!({"workerCount": 1})),
            false => on_proxmox(&self.lane.app, &tenant, json!({"workerCount": 1})),
        };
        let deployment = tenant.create_from(body).await;
        self.sites.push((tenant, deployment));
    }

    /// The deployment's state or a fault may stand in its way, but it never gets a 500.
    async fn operate(&mut self) {
        let (tenant, deployment) = self.pick_site();
        let count = self.random.random_range(0..3);
        let (method, route, body) = match self.random.random_range(0..10) {
            0..5 => (Method::PATCH, "", workers(count)),
            5 | 6 => (Method::POST, "/cancel", Value::Null),
            7 => (Method::POST, "/retry", Value::Null),
            8 => (Method::POST, "/repair", Value::Null),
            _ => (Method::DELETE, "", Value::Null),
        };
        let path = format!("{}{route}", deployment.path);
        // A held call of the request's own would keep it waiting for nothing.
        let reply =
            tokio::time::timeout(Duration::from_secs(3), tenant.call(method, &path, body)).await;
        if let Ok(reply) = reply {
            assert_ne!(reply.status, 500, "{path}: {}", reply.text);
            self.accepted += usize::from(reply.status == 202);
        }
    }

    async fn arm_fault(&mut self) {
        let (tenant, _) = self.pick_site();
        let effects = [
            json!({"type": "refuse", "status": 503}),
            json!({"type": "dropReply"}),
            json!({"type": "failAction"}),
            json!({"type": "holdRequest"}),
            json!({"type": "holdReply"}),
        ];
        let (effect, skip) = (
            effects.choose(&mut self.random),
            self.random.random_range(0..3),
        );
        let rule =
            json!({"project": tenant.project, "method": "WRITE", "skip": skip, "effect": effect});
        self.faults
            .push_back(self.lane.app.simulator.fault(rule).await.path);
        self.keep_faults(FAULTS_AT_ONCE).await;
    }

    async fn keep_faults(&mut self, most: usize) {
        let simulator = &self.lane.app.simulator;
        for path in self.faults.drain(..self.faults.len().saturating_sub(most)) {
            let report = simulator.control(Method::GET, &path, Value::Null).await;
            self.fired += usize::from(report["fired"] != 0);
            simulator.release(&path).await;
        }
    }

    async fn restart_postgres(&mut self) {
        self.postgres.stop().await;
        self.postgres.resume().await;
        let admin = self.lane.app.admin();
        let is_back = async || (admin.get("/v1/admin/tenants").await.status == 200).then_some(());
        wait::until("the API to be back", is_back).await;
    }

    /// Every operation ends, one that has succeeded tells the truth, and a deletion leaves nothing.
    async fn check_and_delete(&self, tenant: &Tenant, deployment: &Deployment) {
        let app = &self.lane.app;
        if deployment.settled().await["operation"]["state"] == "succeeded" {
            let agree = async || {
                (books::recorded(deployment).await == books::standing(app, tenant).await)
                    .then_some(())
            };
            wait::until(&format!("the books of {} to agree", deployment.id), agree).await;
        }
        tenant.delete(&deployment.path).await;
        let shown = deployment.ends_as("deleted").await;
        self.lane.assert_dns_agrees(&shown).await;
        let is_empty = async || books::standing(app, tenant).await.is_empty().then_some(());
        wait::until(
            &format!("nothing of {} to be left", deployment.id),
            is_empty,
        )
        .await;
    }
}

async fn soak(seed: u64, steps: usize) {
    let postgres = Postgres::start().await;
    let app = TestApp::builder()
        .speed(60)
        .set("DATABASE_URL", postgres.url());
    let mut soak = Soak {
        lane: Lane::start(app).await,
        postgres,
        random: StdRng::seed_from_u64(seed),
        sites: Vec::new(),
        faults: VecDeque::new(),
        accepted: 0,
        fired: 0,
    };
    for _ in 0..SITES_AT_ONCE {
        soak.create().await;
    }
    let (mut kills, mut restarts) = (0, 0);
    for _ in 0..steps {
        match soak.random.random_range(0..20) {
            0 => {
                restarts += 1;
                soak.restart_postgres().await;
            }
            1 | 2 => {
                kills += 1;
                soak.lane.replace_worker().await;
            }
            3 => soak.create().await,
            4..10 => soak.arm_fault().await,
            _ => soak.operate().await,
        }
        tokio::time::sleep(Duration::from_millis(soak.random.random_range(0..400))).await;
    }
    soak.keep_faults(0).await;
    for (tenant, deployment) in &soak.sites {
        soak.check_and_delete(tenant, deployment).await;
    }
    let Soak {
        sites,
        accepted,
        fired,
        ..
    } = soak;
    println!(
        "seed {seed}: {} deployments, {accepted} changes, {fired} faults, {kills} kills, {restarts} restarts",
        sites.len()
    );
    assert!(fired > 0 && kills > 0 && restarts > 0);
}

#[tokio::test]
async fn nothing_is_left_or_stuck_after_random_operations_and_faults() {
    let (seeds, steps) = long::pick((1, 60), (5, 200));
    for seed in 1..=seeds {
        soak(seed, steps).await;
    }
}
