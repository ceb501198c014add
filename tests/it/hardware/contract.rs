//! What `docs/providers.md` promises of every provider. A new one adds a line at the end.

use std::collections::BTreeSet;

use futures_util::future::LocalBoxFuture;
use serde_json::{Value, json};

use super::{column, enrol, nodes, on_hosts, on_proxmox};
use crate::platform::read;
use crate::support::app::TestApp;
use crate::support::tenant::{Deployment, Tenant};
use crate::support::{books, wait};

/// How the suite gets a region of one provider.
struct Subject {
    body: for<'a> fn(&'a TestApp, &'a Tenant) -> LocalBoxFuture<'a, Value>,
    /// The hosts that the tenant must enrol.
    enrols: &'static [&'static str],
}

impl Subject {
    async fn create(&self, app: &TestApp, tenant: &Tenant, body: Value) -> Deployment {
        let deployment = tenant.create_from(body).await;
        enrol(app, &deployment, self.enrols).await;
        deployment
    }

    async fn start(&self, app: &TestApp, tenant: &Tenant) -> Deployment {
        self.create(app, tenant, (self.body)(app, tenant).await)
            .await
    }
}

/// While the machines that Landfall makes do not boot, their create cannot end before a test acts.
async fn let_boot(app: &TestApp, tenant: &Tenant, boot: bool) {
    app.simulator
        .configure(&tenant.project, json!({"boot": boot}))
        .await;
}

fn kinds(rows: &[Value]) -> Vec<&str> {
    let mut kinds: Vec<_> = rows.iter().map(|it| it["kind"].as_str().unwrap()).collect();
    kinds.sort_unstable();
    kinds
}

async fn it_makes_what_it_planned_and_leaves_nothing(subject: Subject) {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let body = (subject.body)(&app, &tenant).await;
    let plan = tenant.post("/v1/plans", body.clone()).await.expect(200);
    books::assert_nothing_written(&app, &tenant).await;

    let deployment = subject.create(&app, &tenant, body).await;
    let shown = deployment.ready().await;
    let ledger = deployment.list("resources").await;
    assert_eq!(kinds(plan["resources"].as_array().unwrap()), kinds(&ledger));
    let names =
        |list: Value| BTreeSet::from_iter(list.as_array().unwrap().iter().map(Value::to_string));
    let members = read(&deployment, "primary", "/api/v1/nodes").await;
    let members = members["items"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["metadata"]);
    let ready = nodes(&shown)
        .into_iter()
        .filter(|it| it["status"] == "ready");
    assert_eq!(names(column(members, "name")), names(column(ready, "name")));
    assert!(shown["dns"]["records"][0]["values"][0].is_string());

    let inventory = tenant
        .get(&format!("{}/inventory", deployment.path))
        .await
        .text;
    let told = json!([
        plan,
        shown,
        ledger,
        deployment.story().await,
        inventory,
        app.process.log()
    ]);
    assert!(
        !told.to_string().contains(&tenant.project),
        "a credential has got out"
    );

    deployment.delete("").await;
    books::assert_agree(&app, &tenant, &deployment).await;
    books::assert_nothing_left(&app, &tenant).await;
}

async fn it_goes_on_after_a_crash_and_makes_nothing_twice(subject: Subject) {
    let mut app = TestApp::builder()
        .set("LANDFALL_LEASE_SECONDS", 2)
        .start()
        .await;
    let tenant = app.tenant().await;
    let_boot(&app, &tenant, false).await;
    let deployment = subject.start(&app, &tenant).await;
    let has_begun = async || (deployment.list("events").await.len() > 2).then_some(());
    wait::until("the first steps", has_begun).await;
    app.restart().await;
    let_boot(&app, &tenant, true).await;
    deployment.ready().await;
    books::assert_nothing_doubled(&app, &tenant).await;
}

async fn it_cancels_a_create_and_spares_a_neighbour(subject: Subject) {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let neighbour = subject.start(&app, &tenant).await;
    neighbour.ready().await;
    let_boot(&app, &tenant, false).await;
    let cancelled = subject.start(&app, &tenant).await;
    let has_begun = async || (cancelled.list("events").await.len() > 2).then_some(());
    wait::until("the first steps", has_begun).await;
    cancelled.delete("").await;

    let members = read(&neighbour, "primary", "/api/v1/nodes").await;
    for member in members["items"].as_array().unwrap() {
        assert_eq!(
            member["status"]["conditions"][0]["status"], "True",
            "{member}"
        );
    }
    let standing = async || {
        let rows = neighbour.list("resources").await;
        let has_a_row = |object: &String| {
            rows.iter()
                .any(|it| object.ends_with(it["name"].as_str().unwrap()))
        };
        books::standing(&app, &tenant)
            .await
            .iter()
            .all(has_a_row)
            .then_some(())
    };
    wait::until("only the neighbour's resources to stand", standing).await;
    books::assert_agree(&app, &tenant, &neighbour).await;
}

macro_rules! providers {
    ($($name:ident: |$app:pat_param, $tenant:pat_param| $body:expr, enrols $enrols:expr;)+) => {$(
        mod $name {
            use super::*;

            const SUBJECT: Subject = Subject {
                body: |$app, $tenant| Box::pin(async move { $body }),
                enrols: &$enrols,
            };

            #[tokio::test]
            async fn makes_what_it_planned_and_leaves_nothing() {
                it_makes_what_it_planned_and_leaves_nothing(SUBJECT).await;
            }

            #[tokio::test]
            async fn goes_on_after_a_crash_and_makes_nothing_twice() {
                it_goes_on_after_a_crash_and_makes_nothing_twice(SUBJECT).await;
            }

            #[tokio::test]
            async fn cancels_a_create_and_spares_a_neighbour() {
                it_cancels_a_create_and_spares_a_neighbour(SUBJECT).await;
            }
        }
    )+};
}

providers! {
    hetzner: |_, tenant| tenant.body("minimal", json!({})), enrols [];
    proxmox: |app, tenant| on_proxmox(app, tenant, json!({})), enrols [];
    hosts: |app, _| on_hosts(app, json!({})).await, enrols ["cp-a", "gpu-a"];
}
