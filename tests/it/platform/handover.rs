//! Handover tokens, verified by PyJWT.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::app::TestApp;
use crate::support::peers::postgres;
use crate::support::python;

const CONSOLE: &str = "https://console.acme.example";

#[tokio::test]
async fn a_token_holds_for_its_own_deployment_and_not_for_one_of_the_same_name() {
    let app = TestApp::start().await;
    let request = json!({
        "sovereignFQDN": "acme.example", "sovereignSubdomain": null, "sovereignPoolDomain": null,
        "workerCount": 0,
    });
    let owner = app.tenant().await;
    let own = owner.create("minimal", request.clone()).await;
    let namesake = app.tenant().await.create("minimal", request).await;
    let (tokens, keys) = (
        format!("{}/handover-token", own.path),
        format!("{}/handover-keys", own.path),
    );

    // All three find that there is no key yet.
    let issued = join_all([(); 3].map(|()| owner.post(&tokens, Value::Null))).await;
    let key_set = owner.get(&keys).await.expect(200).to_string();
    let verify = async |issued: &Value| {
        python::run(
            "verify_handover.py",
            [issued["token"].as_str().unwrap(), &key_set, CONSOLE],
        )
        .await
    };
    let stored = postgres::dump(&app.database_url).await + &app.process.log();
    let mut audit = owner.list("/v1/audit").await;
    audit.retain(|it| it["action"] == "handover-token.create");
    assert_eq!(audit.len(), 3);
    for issued in issued.into_iter().map(|reply| reply.expect(200)) {
        let token = issued["token"].as_str().unwrap();
        assert_eq!(
            issued["redirectURL"],
            format!("{CONSOLE}/auth/handover?token={token}")
        );
        assert!(!stored.contains(token));
        let verdict = verify(&issued).await;
        let claims = &verdict["claims"];
        let expected = json!({"namesKey": true, "claims": {
            "iss": app.url, "aud": CONSOLE, "sub": audit[0]["actor"], "email": "ops@acme.example",
            "sovereign_fqdn": "acme.example", "deployment_id": own.id, "role": "sovereign-admin",
            "jti": claims["jti"].as_str().unwrap(), "iat": claims["iat"],
            "exp": claims["iat"].as_i64().unwrap() + 300,
        }});
        assert_eq!(verdict, expected);
    }

    let foreign = namesake
        .client
        .post(&format!("{}/handover-token", namesake.path), Value::Null)
        .await;
    assert_eq!(
        verify(&foreign.expect(200)).await,
        json!({"refused": "InvalidSignatureError"})
    );

    own.delete("").await;
    owner
        .post(&tokens, Value::Null)
        .await
        .expect_problem(404, "not-found");
    owner.get(&keys).await.expect_problem(404, "not-found");
}
