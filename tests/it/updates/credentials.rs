//! New credentials for a deployment, also once the old ones are revoked.

use serde_json::{Value, json};

use super::site::{Site, text, workers};
use crate::platform::{secret_path, secret_value};
use crate::support::app::TestApp;
use crate::support::books;
use crate::support::peers::postgres;

#[tokio::test]
async fn new_credentials_reach_the_clusters_and_let_a_failed_deletion_end() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let [first, second, third] = [1, 2, 3].map(|number| format!("{}~{number}", tenant.project));
    let region = json!([{"cloudRegion": "fsn1", "workerCount": 0}]);
    let body = json!({"regions": region, "hetznerToken": first, "objectStorageAccessKey": first});
    let site = Site::of(&app, tenant, "demo", body).await;
    let keys = |key: &str| json!({"hetznerToken": key, "objectStorageAccessKey": key, "objectStorageSecretKey": "new-secret-key"});

    for (key, words) in [("invalid", "unauthorized"), ("stranger", "another project")] {
        let errors = &site
            .patch(keys(key))
            .await
            .expect_problem(422, "invalid-request")["errors"];
        assert!(text(&errors[0]["detail"]).contains(words), "{errors}");
        assert_eq!(errors[1]["pointer"], "/objectStorageAccessKey");
    }

    site.configure(json!({"revoked": [first]})).await;
    let refusal = site
        .post("repair", Value::Null)
        .await
        .expect_problem(409, "invalid-state");
    assert!(
        text(&refusal["detail"]).contains("patch in new ones"),
        "{refusal}"
    );
    let shown = site.change(keys(&second)).await;
    assert_eq!(shown["version"], 1, "credentials are no part of the spec");
    let cluster = site.cluster("primary").await;
    for (secret, key) in [
        ("flux-system/cloud-credentials", "hcloud-token"),
        ("flux-system/object-storage", "s3-access-key"),
        ("kube-system/etcd-snapshots", "etcd-s3-access-key"),
    ] {
        assert_eq!(
            secret_value(&cluster.get(&secret_path(secret)).await, key),
            second
        );
    }

    site.configure(json!({"revoked": [first, second]})).await;
    site.client
        .delete(&format!("{}?purgeBucket=true", site.path))
        .await
        .expect(202);
    assert_eq!(
        site.ends_as("failed").await["error"]["code"],
        "credentials-refused"
    );
    site.patch(workers(1))
        .await
        .expect_problem(409, "invalid-state");
    assert_eq!(
        site.patch(keys(&third)).await.expect(202)["status"],
        "failed"
    );
    let kept = postgres::dump(&app.database_url).await + &app.process.log();
    assert!(!kept.contains(&third) && !kept.contains("new-secret-key"));
    site.post("retry", Value::Null).await.expect(202);
    site.ends_as("deleted").await;
    books::assert_nothing_left(&app, &site.tenant).await;
}
