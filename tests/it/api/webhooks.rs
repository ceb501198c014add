//! Webhooks, with receivers on loopback.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode};
use axum::routing::post;
use serde_json::{Value, json};
use tokio::net::TcpSocket;

use super::{each, pointers, serve, without_worker};
use crate::support::app::{Replica, TestApp};
use crate::support::client::Client;
use crate::support::peers::postgres::execute;
use crate::support::tenant::Tenant;
use crate::support::{python, wait};

/// Keeps each request to `/{status}`, and answers it with that status. Status 0 never answers.
#[derive(Clone, Default)]
struct Inbox(Arc<Mutex<Vec<Value>>>);

impl Inbox {
    fn router(&self) -> Router {
        let inbox = self.clone();
        let receive = async move |Path(status): Path<u16>, headers: HeaderMap, body: String| {
            let headers = headers
                .iter()
                .map(|(name, value)| (name.as_str(), value.to_str().unwrap()));
            let request =
                json!({"status": status, "headers": Value::from_iter(headers), "body": body});
            inbox.0.lock().unwrap().push(request);
            match StatusCode::from_u16(status) {
                Ok(status) => (status, [("location", "/200")]),
                Err(_) => std::future::pending().await,
            }
        };
        Router::new().route("/{status}", post(receive))
    }

    fn at(&self, status: u16) -> Vec<Value> {
        let mut requests = self.0.lock().unwrap().clone();
        requests.retain(|request| request["status"] == status);
        requests
    }
}

struct Hook<'a> {
    tenant: &'a Tenant,
    path: String,
    secret: String,
}

impl<'a> Hook<'a> {
    async fn add(tenant: &'a Tenant, url: String) -> Self {
        let added = tenant
            .post("/v1/webhooks", json!({"url": url}))
            .await
            .expect(201);
        Self {
            tenant,
            path: format!("/v1/webhooks/{}", added["id"].as_str().unwrap()),
            secret: added["secret"].as_str().unwrap().into(),
        }
    }

    async fn deliveries(&self) -> Vec<Value> {
        self.tenant.list(&format!("{}/deliveries", self.path)).await
    }

    /// Its deliveries, once there are some and all of them meet `condition`.
    async fn until_all(&self, condition: impl Fn(&Value) -> bool) -> Vec<Value> {
        let is_met = |all: &Vec<Value>| !all.is_empty() && all.iter().all(&condition);
        let met = async || Some(self.deliveries().await).filter(is_met);
        wait::until("the deliveries", met).await
    }
}

#[tokio::test]
async fn a_receiver_that_was_down_gets_every_change_later_and_can_verify_it() {
    let mut app = TestApp::start().await;
    let (tenant, other) = (app.tenant().await, app.tenant().await);
    // Bound but not listening, so connections are refused.
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let url = format!("http://{}/204", socket.local_addr().unwrap());
    let (hook, theirs) = (
        Hook::add(&tenant, url.clone()).await,
        Hook::add(&other, url).await,
    );

    let labels = json!({"team": "東京 \"web\""});
    let deployment = tenant
        .create("minimal", json!({"workerCount": 0, "labels": labels}))
        .await;
    deployment.ready().await;
    let waiting = hook.until_all(|delivery| delivery["attempts"] != 0).await;
    assert!(
        waiting[0]["lastResult"]
            .as_str()
            .unwrap()
            .contains("refused"),
        "{}",
        waiting[0]
    );
    app.restart().await;

    let inbox = Inbox::default();
    tokio::spawn(axum::serve(socket.listen(16).unwrap(), inbox.router()).into_future());
    deployment.delete("").await;
    let delivered = hook
        .until_all(|delivery| delivery["state"] == "delivered")
        .await;
    let requests = inbox.at(204);
    let mut ids: Vec<_> = requests
        .iter()
        .map(|it| it["headers"]["webhook-id"].as_str().unwrap())
        .collect();
    ids.sort_by(|a, b| b.cmp(a));
    assert_eq!(ids, each(&delivered, "id"));

    let sent = json!(requests).to_string();
    let verify = async |secret: &str| python::run("verify_webhooks.py", [secret, &sent]).await;
    let mut messages = verify(&hook.secret).await.as_array().unwrap().clone();
    messages.sort_by_key(|it| {
        it["timestamp"]
            .as_str()
            .unwrap()
            .parse::<chrono::DateTime<chrono::Utc>>()
            .unwrap()
    });
    let changes = messages
        .iter()
        .map(|it| json!([it["data"]["previousStatus"], it["data"]["status"]]));
    assert_eq!(
        Value::from_iter(changes),
        json!([
            [null, "provisioning"],
            ["provisioning", "bootstrapping"],
            ["bootstrapping", "ready"],
            ["ready", "deleting"],
            ["deleting", "deleted"],
        ])
    );
    let first = &messages[0];
    assert_eq!(
        json!([first["type"], first["data"]["id"], first["data"]["labels"]]),
        json!(["deployment.status_changed", deployment.id, labels])
    );
    assert_eq!(
        verify(&theirs.secret).await,
        json!([null, null, null, null, null])
    );
    assert!(theirs.deliveries().await.is_empty());
}

#[tokio::test]
async fn no_receiver_holds_up_another_and_each_kind_of_answer_has_its_effect() {
    let app = without_worker().start().await;
    let (tenant, inbox) = (app.tenant().await, Inbox::default());
    let url = serve(inbox.router()).await;
    let add = async |status: u16| Hook::add(&tenant, format!("{url}/{status}")).await;
    let (silent, moved, gone, sound) =
        (add(0).await, add(307).await, add(410).await, add(204).await);
    let deployment = tenant.create("minimal", json!({})).await;
    tenant.delete(&deployment.path).await.expect(202);
    let _worker = app.worker_with(&[("LANDFALL_PACE", 10_000)]).await;
    deployment.ends_as("deleted").await;

    assert_eq!(
        sound.until_all(|it| it["state"] == "delivered").await.len(),
        3
    );
    assert_eq!(each(&silent.deliveries().await, "state"), ["pending"; 3]);
    gone.until_all(|it| it["state"] == "failed").await;
    // As for a message that commits while its webhook is being disabled.
    let late = "UPDATE deliveries SET state = 'pending', next_attempt_at = now()
        WHERE webhook_id IN (SELECT id FROM webhooks WHERE disabled_at IS NOT NULL)";
    assert!(execute(&app.database_url, late).await > 0);
    gone.until_all(|it| it["state"] == "failed").await;
    assert_eq!(inbox.at(410).len(), 1);
    assert!(tenant.list("/v1/webhooks").await[1]["disabledAt"].is_string());

    let last_chance =
        "UPDATE deliveries SET attempts = 12, next_attempt_at = now() WHERE state = 'pending'";
    execute(&app.database_url, last_chance).await;
    let failed = moved.until_all(|it| it["state"] == "failed").await;
    assert_eq!(failed[0]["lastResult"], "answered 307");
    assert!(inbox.at(200).is_empty());

    tenant.delete(&moved.path).await.expect(204);
    tenant
        .get(&format!("{}/deliveries", moved.path))
        .await
        .expect(404);
    for _ in 0..7 {
        add(204).await;
    }
    let one_too_many = tenant.post("/v1/webhooks", json!({"url": url})).await;
    one_too_many.expect_problem(403, "quota-exceeded");
}

#[tokio::test]
async fn the_egress_policy_holds_when_a_webhook_is_added_and_at_each_delivery() {
    let app = without_worker().start().await;
    let (tenant, inbox) = (app.tenant().await, Inbox::default());
    let url = serve(inbox.router()).await + "/204";
    let hook = Hook::add(&tenant, url.clone()).await;
    let deployment = tenant.create("minimal", json!({})).await;
    tenant.delete(&deployment.path).await.expect(202);

    let mut strict = app.command();
    strict
        .arg("serve")
        .env("LANDFALL_ROLE", "all")
        .env_remove("LANDFALL_EGRESS_ALLOW");
    let strict = Replica::start(&strict).await;
    let client = Client::new(&strict.url, tenant.token.as_deref());
    for (from, to, cause) in [
        ("", "", "loopback"),
        ("127.0.0.1", "localhost", "loopback"),
        ("127.0.0.1", "[::ffff:127.0.0.1]", "loopback"),
        ("http://", "http://user:password@", "credentials"),
        ("http://", "ftp://", "https://"),
    ] {
        let reply = client
            .post("/v1/webhooks", json!({"url": url.replacen(from, to, 1)}))
            .await;
        assert!(reply.text.contains(cause), "{}", reply.text);
        assert_eq!(pointers(reply), ["/url"]);
    }
    hook.until_all(|it| {
        it["lastResult"]
            .to_string()
            .contains("LANDFALL_EGRESS_ALLOW")
    })
    .await;
    assert!(inbox.at(204).is_empty());
}

#[tokio::test]
async fn many_tenants_receivers_that_hang_do_not_delay_one_that_answers() {
    let app = without_worker().start().await;
    let inbox = Inbox::default();
    let url = serve(inbox.router()).await;
    for _ in 0..8 {
        let tenant = app.tenant().await;
        for _ in 0..10 {
            Hook::add(&tenant, format!("{url}/0")).await;
        }
        tenant.create("minimal", json!({})).await;
    }
    let tenant = app.tenant().await;
    let sound = Hook::add(&tenant, format!("{url}/204")).await;
    tenant.create("minimal", json!({})).await;
    execute(&app.database_url, "DELETE FROM queue").await;

    let _worker = app.replica("worker").await;
    sound.until_all(|it| it["state"] == "delivered").await;
    // It did not have to wait until a sender had given up on another.
    let earlier = "SELECT FROM webhooks w JOIN deliveries ON webhook_id = w.id
                   WHERE attempts > 0 AND busy_until < (SELECT busy_until FROM webhooks WHERE url LIKE '%/204')";
    assert_eq!(execute(&app.database_url, earlier).await, 0);
}
