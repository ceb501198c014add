//! A new token takes the old one's place.

use serde_json::{Value, json};

use super::{Lab, own};
use crate::hardware::{assert_says, lines};
use crate::support::app::TestApp;
use crate::support::books;
use crate::updates::site::workers;

#[tokio::test]
async fn a_new_token_must_see_the_guests_and_lets_a_failed_deletion_end() {
    let lab = Lab::start(TestApp::start().await, json!({"workerCount": 0})).await;
    let (project, deployment) = (&lab.tenant.project, &lab.deployment);
    let [second, third] = [2, 3].map(|number| format!("{project}~{number}"));
    let token = |secret: &str| own(json!({"tokenId": "landfall@pve!next", "tokenSecret": secret}));
    let revoke = async |secrets: Value| {
        lab.app
            .simulator
            .configure(project, json!({"revoked": secrets}))
            .await
    };
    assert_says(
        lab.refusal(token("invalid")).await,
        &["/regions/primary/proxmox/tokenSecret is refused"],
    );
    assert_says(
        lab.refusal(token("elsewhere")).await,
        &["sees none of this deployment's guests"],
    );

    let elsewhere = own(json!({"url": format!("{}/elsewhere", lab.app.simulator.url)}));
    let preview = deployment.post("plan", elsewhere.clone()).await.expect(422);
    assert_says(
        lines(&preview),
        &["/tokenSecret is required with a new url"],
    );
    assert_says(
        lab.refusal(elsewhere).await,
        &["/tokenSecret is required with a new url"],
    );

    revoke(json!([project])).await;
    assert_says(lab.refusal(workers(1)).await, &["/tokenSecret is refused"]);
    deployment.patch(token(&second)).await.expect(202);
    deployment.ready().await;
    deployment.patch(workers(1)).await.expect(202);
    deployment.update_ends("succeeded").await;

    revoke(json!([project, second])).await;
    lab.tenant.delete(&deployment.path).await.expect(202);
    assert_eq!(
        deployment.ends_as("failed").await["error"]["code"],
        "credentials-refused"
    );
    let shown = deployment.patch(token(&third)).await.expect(202);
    assert!(!(shown.to_string() + &lab.app.process.log()).contains(&third));
    deployment
        .patch(json!({"deleteProtection": true}))
        .await
        .expect(202);
    deployment
        .post("retry", Value::Null)
        .await
        .expect_problem(409, "delete-protected");
    deployment
        .patch(json!({"deleteProtection": false}))
        .await
        .expect(202);
    deployment.retry().await;
    deployment.ends_as("deleted").await;
    books::assert_nothing_left(&lab.app, &lab.tenant).await;
}
