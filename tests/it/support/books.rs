//! Checks a deployment's ledger against what the simulator has.

use std::collections::BTreeSet;

use super::app::TestApp;
use super::tenant::{Deployment, Tenant};

/// Rows of the ledger that are no object at a provider.
const NOT_OBJECTS: [&str; 3] = ["load-balancer-targets", "dns", "node-labels"];

/// What the tenant's project holds, as `kind name`.
pub async fn standing(app: &TestApp, tenant: &Tenant) -> BTreeSet<String> {
    let journal = app.simulator.journal(&tenant.project).await;
    let remaining = journal.remaining().into_iter();
    remaining
        .map(|it| format!("{} {}", it.kind.replace('_', "-"), it.name))
        .collect()
}

/// What the ledger says that the project holds, in the same form.
pub async fn recorded(deployment: &Deployment) -> BTreeSet<String> {
    let rows = deployment.list("resources").await.into_iter();
    let standing = rows.filter(|row| {
        row["state"] != "deleted" && NOT_OBJECTS.iter().all(|kind| row["kind"] != *kind)
    });
    standing
        .map(|row| {
            ["kind", "name"]
                .map(|field| row[field].as_str().unwrap())
                .join(" ")
        })
        .collect()
}

/// The project, which has no other deployment, holds exactly what the ledger says, under the same
/// ids; and no row of the ledger is left half done.
pub async fn assert_agree(app: &TestApp, tenant: &Tenant, deployment: &Deployment) {
    let journal = app.simulator.journal(&tenant.project).await;

    for row in deployment.list("resources").await {
        let [kind, name, state] =
            ["kind", "name", "state"].map(|field| row[field].as_str().unwrap());
        assert!(["created", "kept", "deleted"].contains(&state), "{row}");
        if state == "deleted" || NOT_OBJECTS.contains(&kind) {
            continue;
        }

        let id = row["providerId"]
            .as_str()
            .unwrap_or_else(|| panic!("{row} has no id"));
        let has_id = journal
            .remaining()
            .iter()
            .any(|it| it.name == name && it.id.to_string() == id);
        // The journal has ids of its own for what Proxmox reuses the ids of.
        assert!(
            has_id || ["bucket", "vm", "container"].contains(&kind),
            "the simulator has no {row}"
        );
    }
    assert_eq!(
        recorded(deployment).await,
        standing(app, tenant).await,
        "the ledger, then the simulator"
    );
}

pub async fn assert_nothing_doubled(app: &TestApp, tenant: &Tenant) {
    let journal = app.simulator.journal(&tenant.project).await;
    assert!(
        journal.duplicates().is_empty(),
        "made twice: {:?}",
        journal.duplicates()
    );
}

pub async fn assert_nothing_left(app: &TestApp, tenant: &Tenant) {
    assert_eq!(standing(app, tenant).await, BTreeSet::new());
}

pub async fn assert_nothing_written(app: &TestApp, tenant: &Tenant) {
    let journal = app.simulator.journal(&tenant.project).await;
    assert!(journal.writes().is_empty(), "{:?}", journal.writes());
}
