//! Writes a release's folder of fixtures: what it offers, and a database with every provider, every
//! status and every kind of unfinished change.

use std::fs;

use serde_json::{Value, json};

use super::stored::{Recorded, read_deployment};
use super::{command_line, openapi, released_program, releases_folder};
use crate::hardware::{enrol, nodes, on_hosts, on_proxmox};
use crate::support::app::{POOL, TestApp};
use crate::support::client::Client;
use crate::support::peers::kube_apiserver::KubeApiserver;
use crate::support::peers::postgres;
use crate::support::ports;
use crate::support::process::Signal;
use crate::support::tenant::{Deployment, Tenant};

#[tokio::test]
#[ignore = "writes fixtures; `scripts/test-release COMMIT record` runs it"]
async fn fixtures() {
    let (commit, program) = released_program();
    let app = TestApp::builder().program(&program).start().await;
    let mut recorder = Recorder {
        app: &app,
        cases: Vec::new(),
    };
    recorder.add_creates().await;
    recorder.add_deletions().await;
    recorder.add_updates().await;
    recorder.add_own_hardware().await;

    // With the worker gone, the dump and the replies describe the same moment.
    app.process.stop(Signal::SIGKILL).await;
    let dump = postgres::dump(&app.database_url).await;
    let reader = app.replica("api").await;
    let mut lines = Vec::new();
    for (case, deployment) in recorder.cases {
        let api_key = deployment.client.token.unwrap();
        let client = Client::new(&reader.url, Some(&api_key));
        let recorded = Recorded {
            case: case.into(),
            replies: read_deployment(&client, &deployment.path).await,
            path: deployment.path,
            api_key,
        };
        lines.push(json!(recorded).to_string());
    }

    let folder = releases_folder().join(commit);
    fs::create_dir_all(&folder).unwrap();
    let write = |name: &str, text: String| fs::write(folder.join(name), text + "\n").unwrap();
    let commands = Vec::from_iter(command_line::describe(&program).await);
    write("command-line.txt", commands.join("\n"));
    write(
        "openapi.json",
        openapi::describe(&program).await.to_string(),
    );
    write("deployments.json", format!("[\n{}\n]", lines.join(",\n")));
    write("database.sql", dump);
}

struct Recorder<'a> {
    app: &'a TestApp,
    cases: Vec<(&'static str, Deployment)>,
}

impl Recorder<'_> {
    async fn add_creates(&mut self) {
        let tenant = self.app.tenant().await;
        let request =
            json!({"gitopsRepoURL": "https://git.example/acme/fleet", "labels": {"team": "a"}});
        let deployment = self
            .add("ready", &tenant, tenant.body("wizard", request))
            .await;
        deployment.ready().await;
        add_what_belongs_to_a_tenant(&tenant, &deployment).await;

        for (case, settings, held) in [
            ("provisioning", json!({}), Some("POST")),
            ("bootstrapping", json!({"boot": false}), None),
            (
                "failed",
                json!({"failStep": {"step": "install", "log": "no space"}}),
                None,
            ),
            ("rolling-back", json!({"serverLimit": 1}), Some("DELETE")),
            ("rolled-back", json!({"serverLimit": 1}), None),
        ] {
            let tenant = self.app.tenant().await;
            self.app
                .simulator
                .configure(&tenant.project, settings)
                .await;
            if let Some(method) = held {
                self.hold(&tenant, method, "*/servers*").await;
            }
            let request = tenant.body("minimal", json!({"workerCount": 1}));
            let deployment = self.add(case, &tenant, request).await;
            deployment.until(case, |it| it["status"] == case).await;
        }
    }

    async fn add_deletions(&mut self) {
        let (_, deployment) = self.add_ready("deleted").await;
        deployment.delete("").await;

        let (tenant, deployment) = self.add_ready("deleting").await;
        self.hold(&tenant, "DELETE", "*/networks/*").await;
        tenant.delete(&deployment.path).await.expect(202);
    }

    async fn add_updates(&mut self) {
        let primary = |change: Value| json!({"regions": {"primary": change}});
        let has_node = |passage: &'static str| {
            move |shown: &Value| nodes(shown).iter().any(|node| node["passage"] == passage)
        };

        let (tenant, deployment) = self.add_ready("nodes that are queued and arriving").await;
        self.app
            .simulator
            .configure(&tenant.project, json!({"boot": false}))
            .await;
        patch(&deployment, primary(json!({"workerSize": "cpx42"}))).await;
        deployment.until("a new node", has_node("arriving")).await;

        let (tenant, deployment) = self.add_ready("a cancelled drain").await;
        let settings = json!({"blockEvictions": true});
        self.app
            .simulator
            .configure(&tenant.project, settings)
            .await;
        patch(&deployment, primary(json!({"workerCount": 1}))).await;
        deployment.until("a drain", has_node("leaving")).await;
        let cancel = format!("{}/cancel", deployment.path);
        tenant.post(&cancel, Value::Null).await.expect(202);
        deployment.ready().await;

        let (tenant, deployment) = self.add_ready("a node that is being removed").await;
        self.hold(&tenant, "DELETE", "*/servers/*").await;
        patch(&deployment, primary(json!({"workerCount": 1}))).await;
        deployment.until("a removal", has_node("removing")).await;

        let (tenant, deployment) = self.add_ready("an exchange of regions").await;
        patch(
            &deployment,
            json!({"addRegions": [{"cloudRegion": "nbg1"}]}),
        )
        .await;
        deployment.ready().await;
        self.app
            .simulator
            .configure(&tenant.project, json!({"boot": false}))
            .await;
        let exchange =
            json!({"addRegions": [{"cloudRegion": "hel1"}], "removeRegions": ["nbg1-1"]});
        patch(&deployment, exchange).await;

        let (tenant, deployment) = self.add_ready("an upgrade").await;
        self.hold(&tenant, "WRITE", "/kubernetes*/plans/*").await;
        patch(&deployment, json!({"k3sVersion": "v1.37.2+k3s1"})).await;
    }

    async fn add_own_hardware(&mut self) {
        let app = self.app;
        let containers = json!([{"name": "bastion", "template": "debian-13"}]);
        let region = json!({"workerCount": 1, "proxmox": {"containers": containers}});
        let tenant = app.tenant().await;
        let request = on_proxmox(app, &tenant, region.clone());
        self.add("Proxmox", &tenant, request).await.ready().await;

        let tenant = app.tenant().await;
        let request = on_proxmox(app, &tenant, region);
        let deployment = self.add("a migration", &tenant, request).await;
        deployment.ready().await;
        self.hold(&tenant, "POST", "*/migrate").await;
        let migrate = format!("{}/nodes/kub-dev-m01/migrate", deployment.path);
        tenant
            .post(&migrate, json!({"target": "pve3"}))
            .await
            .expect(202);

        let tenant = app.tenant().await;
        let deployment = self
            .add("hosts", &tenant, on_hosts(app, json!({})).await)
            .await;
        enrol(app, &deployment, &["cp-a", "gpu-a"]).await;
        deployment.ready().await;

        let cluster = KubeApiserver::start_at(([127, 0, 0, 1], ports::free()).into()).await;
        for name in ["cp-a", "gpu-a"] {
            cluster.set_node_ready(name).await;
        }
        let tenant = app.tenant().await;
        let request = on_hosts(app, json!({"kubeconfig": cluster.kubeconfig()})).await;
        self.add("an adopted cluster", &tenant, request)
            .await
            .ready()
            .await;
    }

    async fn add(&mut self, case: &'static str, tenant: &Tenant, request: Value) -> Deployment {
        let deployment = tenant.create_from(request).await;
        self.cases.push((case, deployment.clone()));
        deployment
    }

    async fn add_ready(&mut self, case: &'static str) -> (Tenant, Deployment) {
        let tenant = self.app.tenant().await;
        let request = tenant.body("minimal", json!({"workerCount": 2}));
        let deployment = self.add(case, &tenant, request).await;
        deployment.ready().await;
        (tenant, deployment)
    }

    /// Such calls never get an answer, which keeps the operation where it is.
    async fn hold(&self, tenant: &Tenant, method: &str, path: &str) {
        let rule = json!({
            "project": tenant.project, "method": method, "path": path, "times": null,
            "effect": {"type": "holdRequest"},
        });
        self.app.simulator.fault(rule).await;
    }
}

async fn patch(deployment: &Deployment, patch: Value) {
    deployment.patch(patch).await.expect(202);
}

async fn add_what_belongs_to_a_tenant(tenant: &Tenant, deployment: &Deployment) {
    let nowhere = format!("http://127.0.0.1:{}", ports::free());
    for (path, body) in [
        ("/v1/webhooks".into(), json!({"url": nowhere})),
        (
            format!("/v1/pools/{POOL}/reservations"),
            json!({"subdomain": "held"}),
        ),
        (
            format!("{}/access", deployment.path),
            json!({"role": "view"}),
        ),
    ] {
        tenant.post(&path, body).await.expect(201);
    }
}
