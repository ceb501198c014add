//! Kubeconfigs that expire and can be revoked, with real kubectl.

use serde_json::{Value, json};

use super::real_cluster::RealCluster;
use crate::support::peers::kube_apiserver::kubectl;
use crate::support::peers::postgres;
use crate::support::wait;

/// Waits until kubectl succeeds with the grant, since a new binding takes a moment to count.
pub async fn succeeds(grant: &Value, command: &str) -> String {
    wait::until(command, async || {
        let args: Vec<_> = command.split(' ').collect();
        let output = kubectl(grant["kubeconfig"].as_str().unwrap(), &args).await;
        output.status.success().then_some(output.stdout)
    })
    .await
}

/// The status with which the API server refuses, if it does.
async fn refusal(grant: &Value, command: &str) -> Option<&'static str> {
    let args: Vec<_> = command.split(' ').collect();
    let said = kubectl(grant["kubeconfig"].as_str().unwrap(), &args)
        .await
        .stderr;
    ["Unauthorized", "Forbidden"]
        .into_iter()
        .find(|status| said.contains(status))
}

async fn traces(cluster: &RealCluster, grant: &Value) -> usize {
    let mut names = String::new();
    for list in [
        "/api/v1/serviceaccounts",
        "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings",
    ] {
        let list = cluster.api.wait_for(list).await;
        names.extend(
            list["items"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["metadata"]["name"].to_string()),
        );
    }
    names.matches(grant["id"].as_str().unwrap()).count()
}

#[tokio::test]
async fn a_grant_allows_what_its_role_says_until_it_is_revoked_or_expires() {
    let mut cluster = RealCluster::start("", "minimal", json!({"workerCount": 0})).await;
    let (tenant, path) = (
        cluster.tenant.clone(),
        format!("{}/access", cluster.deployment.path),
    );
    let revoke = async |grant: &Value| {
        tenant
            .delete(&format!("{path}/{}", grant["id"].as_str().unwrap()))
            .await
    };
    let states = async || {
        Value::from_iter(
            tenant
                .list(&path)
                .await
                .iter()
                .map(|it| it["state"].clone()),
        )
    };

    tenant
        .post(&path, json!({"role": "view"}))
        .await
        .expect_problem(409, "kubeconfig-pending");
    let bad = json!({"region": "hel1-1", "role": "edit", "ttlSeconds": 599});
    let problem = tenant
        .post(&path, bad)
        .await
        .expect_problem(422, "invalid-request");
    let pointers = problem["errors"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["pointer"].clone());
    assert_eq!(
        Value::from_iter(pointers),
        json!(["/role", "/ttlSeconds", "/region"])
    );

    let controllers = cluster.api.run_controllers();
    cluster.put_kubeconfig().await;
    cluster.become_ready().await;
    let view = tenant
        .post(&path, json!({"region": "primary", "role": "view"}))
        .await
        .expect(201);
    let admin = tenant
        .post(&path, json!({"role": "admin", "ttlSeconds": 600}))
        .await
        .expect(201);
    succeeds(&admin, "create configmap made-by-admin").await;
    succeeds(
        &admin,
        "get secret cloud-credentials --namespace flux-system",
    )
    .await;
    assert!(
        succeeds(&view, "get configmaps,nodes -oname")
            .await
            .contains("made-by-admin")
    );
    drop(controllers);
    for command in [
        "delete configmap made-by-admin",
        "delete nodes --all",
        "get secrets --namespace flux-system",
    ] {
        assert_eq!(
            refusal(&view, command).await,
            Some("Forbidden"),
            "{command}"
        );
    }
    let file: Value = serde_saphyr::from_str(view["kubeconfig"].as_str().unwrap()).unwrap();
    let token = file["users"][0]["user"]["token"].as_str().unwrap();
    assert!(
        !(postgres::dump(&cluster.app.database_url).await + &cluster.app.process.log())
            .contains(token)
    );

    // What the cluster has not confirmed is neither revoked nor granted.
    cluster.api.stop().await;
    revoke(&view)
        .await
        .expect_problem(503, "cluster-unreachable");
    tenant
        .post(&path, json!({"role": "view"}))
        .await
        .expect_problem(503, "cluster-unreachable");
    assert_eq!(states().await, json!(["active", "active"]));
    cluster.api.resume().await;

    assert_eq!(traces(&cluster, &view).await, 3);
    succeeds(&view, "get nodes").await;
    for _ in 0..2 {
        revoke(&view).await.expect(204);
    }
    assert_eq!(traces(&cluster, &view).await, 0);
    wait::until("a refusal", async || {
        refusal(&view, "get --raw /api/v1/nodes").await
    })
    .await;

    // A worker is due when the admin's ten minutes end. They pass.
    cluster
        .until_queued("lease_until IS NULL AND run_at - now() BETWEEN '5 min' AND '10 min'")
        .await;
    assert_eq!(traces(&cluster, &admin).await, 2);
    let later = "UPDATE grants SET expires_at = expires_at - interval '10 min'; UPDATE queue SET run_at = now()";
    postgres::execute(&cluster.app.database_url, later).await;
    cluster
        .until_queued("run_at > now() + interval '200 days'")
        .await;
    assert_eq!(traces(&cluster, &admin).await, 0);
    assert_eq!(states().await, json!(["expired", "revoked"]));

    let audit = tenant.list("/v1/audit").await;
    let count = |action: &str| audit.iter().filter(|it| it["action"] == action).count();
    assert_eq!(["access.grant", "access.revoke"].map(count), [2, 1]);
}
