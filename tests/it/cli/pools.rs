//! Node pools and OIDC on the command line.

use serde_json::json;

use super::{Shell, assert_has};
use crate::production::one_region;
use crate::support::app::TestApp;

#[tokio::test]
async fn a_pool_is_planned_shown_and_scaled() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let mut body = one_region(json!({"nodePools": {"db": {"count": 1, "maxCount": 2}}}));
    body["sovereignSubdomain"] = json!("acme");
    body["oidc"] = json!({"issuerURL": "https://login.acme.example", "clientID": "k8s"});
    let shell = Shell::of(&tenant);
    shell.save("acme.json", tenant.body("minimal", body).to_string());
    assert_has(
        &shell.text("plan -f acme.json").await,
        &["Autoscaling can raise it to"],
    );
    assert_has(
        &shell.text("create -f acme.json --wait").await,
        &["-db-1  ready    db  "],
    );

    let shown = shell
        .json("scale acme --pool db --workers 2 --max 6 --wait")
        .await;
    let pool = &shown["spec"]["regions"][0]["nodePools"]["db"];
    assert_eq!([&pool["count"], &pool["maxCount"]], [2, 6]);
    let refused = shell.refusal("scale acme --pool web --workers 2").await;
    assert_has(&refused, &["has no pool web, only db, default"]);
    assert_has(
        &shell.text("kubeconfig acme --oidc -o -").await,
        &["oidc-login"],
    );
}
