//! A dump and the encryption keys are a whole backup.

use serde_json::json;

use crate::support::app::{Replica, TestApp};
use crate::support::books;
use crate::support::client::Client;
use crate::support::peers::postgres::{self, Postgres};
use crate::support::process::{self, Signal};

#[tokio::test]
async fn a_dump_restored_on_a_new_server_still_manages_its_deployments() {
    let app = TestApp::start().await;
    let tenant = app.tenant().await;
    let mut deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    let path = format!("{}/kubeconfig", deployment.path);
    let kubeconfig = tenant.get(&path).await.text;
    let dump = postgres::dump(&app.database_url).await;
    app.process.stop(Signal::SIGKILL).await;

    let server = Postgres::start().await;
    postgres::restore(&server.url(), &dump).await;
    let mut serve = app.command();
    serve.arg("serve").env("DATABASE_URL", server.url());
    let restored = Replica::start(&serve).await;
    deployment.client = Client::new(&restored.url, tenant.token.as_deref());
    assert_eq!(deployment.client.get(&path).await.text, kubeconfig);

    let other_key = process::run(app.command().args(["keys", "generate"]))
        .await
        .success();
    let refusal = process::run(serve.env("LANDFALL_ENCRYPTION_KEYS", other_key)).await;
    assert!(
        refusal.stderr.contains("stored secrets need keys"),
        "{refusal:?}"
    );

    deployment.delete("").await;
    books::assert_nothing_left(&app, &tenant).await;
}
