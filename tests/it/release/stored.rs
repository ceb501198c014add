//! A release's database opens whole.

use std::fs;
use std::path::Path;

use aws_lc_rs::digest::{SHA256, digest};
use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::openapi::losses;
use super::{read_json, releases};
use crate::support::app::TestApp;
use crate::support::client::Client;
use crate::support::peers::postgres::{self, Postgres};

/// What the release answered about one deployment.
#[derive(Serialize, Deserialize)]
pub struct Recorded {
    pub case: String,
    pub api_key: String,
    pub path: String,
    pub replies: Value,
}

/// All that can be read of a deployment without asking a provider or a cluster.
pub async fn read_deployment(client: &Client, path: &str) -> Value {
    let mut replies = json!({"deployment": client.get(path).await.expect(200)});
    for list in ["operations", "resources"] {
        replies[list] = json!(client.list(&format!("{path}/{list}")).await);
    }
    let events = client.list(&format!("{path}/events")).await;
    replies["lastEvent"] = json!(events.last());
    // These are sealed in the database. A digest shows that they still open to the same text.
    let kubeconfig = client.get(&format!("{path}/kubeconfig")).await;
    replies["kubeconfig"] = json!((kubeconfig.status == 200).then(|| digest_of(&kubeconfig.text)));
    let recovery = client.get(&format!("{path}/recovery")).await;
    if recovery.status == 200 {
        for region in recovery.expect(200)["regions"].as_array().unwrap() {
            let tokens = format!("{} {}", region["token"], region["agentToken"]);
            replies["joinTokens"][region["key"].as_str().unwrap()] = json!(digest_of(&tokens));
        }
    }
    replies
}

fn digest_of(text: &str) -> String {
    hex::encode(digest(&SHA256, text.as_bytes()))
}

/// Format 1's release listed the addresses of standby regions in the records, which was wrong.
fn correct_standby_records(deployment: &mut Value) {
    if deployment["spec"]["bcpTopology"] == "active-hotstandby" {
        for record in deployment["dns"]["records"].as_array_mut().unwrap() {
            record["values"].as_array_mut().unwrap().truncate(1);
        }
    }
}

#[tokio::test]
async fn every_released_deployment_reads_as_it_did_and_survives_a_write() {
    for release in releases() {
        let server = Postgres::start().await;
        let app = open(&release, &server).await;
        let cases: Vec<Recorded> = read_json(&release.join("deployments.json"));
        let mut written = 0;
        for mut recorded in cases {
            correct_standby_records(&mut recorded.replies["deployment"]);
            let client = app.client(Some(&recorded.api_key));
            let now = read_deployment(&client, &recorded.path).await;
            let lost = losses(&recorded.replies, &now, "");
            assert!(lost.is_empty(), "{}: {lost:#?}", recorded.case);

            if now["deployment"]["status"] == "ready" {
                assert_usage_is_estimated(&client, &now["deployment"]).await;
                assert_survives_a_write(&client, &recorded).await;
                written += 1;
            }
        }
        assert!(written > 0);
    }
}

/// No worker runs, since the simulator of that day is gone.
async fn open(release: &Path, server: &Postgres) -> TestApp {
    let dump = fs::read_to_string(release.join("database.sql")).unwrap();
    postgres::restore(&server.url(), &dump).await;
    TestApp::builder()
        .set("DATABASE_URL", server.url())
        .set("LANDFALL_ROLE", "api")
        .start()
        .await
}

async fn assert_survives_a_write(client: &Client, recorded: &Recorded) {
    let patch = json!({"deleteProtection": true});
    let reply = client.call(Method::PATCH, &recorded.path, patch).await;
    assert!(reply.status < 300, "{}: {}", recorded.case, reply.text);

    let mut expected = recorded.replies["deployment"].clone();
    let changed = json!({"updatedAt": null, "version": null, "spec": {"deleteProtection": true}});
    json_patch::merge(&mut expected, &changed);
    let lost = losses(&expected, &client.get(&recorded.path).await.expect(200), "");
    assert!(lost.is_empty(), "{}: {lost:#?}", recorded.case);
}

/// Nothing was recorded then, so the time before the upgrade is billed at the spec's price.
async fn assert_usage_is_estimated(client: &Client, deployment: &Value) {
    let created = deployment["createdAt"].as_str().unwrap();
    let end =
        created.parse::<chrono::DateTime<chrono::Utc>>().unwrap() + chrono::TimeDelta::minutes(1);
    let usage = client
        .list(&format!(
            "/v1/usage?from={created}&to={}",
            end.format("%FT%TZ")
        ))
        .await;
    let own = usage
        .iter()
        .find(|it| it["deploymentId"] == deployment["id"]);
    let line = own.map(|it| json!([it["resources"][0]["estimated"], it["amount"]]));
    let hourly = &deployment["cost"]["hourly"];
    assert_eq!(line, (hourly != "0.0000").then(|| json!([true, hourly])));
}
