//! A tenant with a simulated project of its own, and its deployments.

use std::ops::Deref;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicU32, Ordering};

use futures_util::FutureExt;
use serde_json::{Value, json};

use super::client::Client;
use super::wait;

/// Calls the API as the tenant's admin.
#[derive(Clone)]
pub struct Tenant {
    pub id: String,
    /// Its Hetzner token and its storage access key, and so its one project in the simulator.
    pub project: String,
    client: Client,
}

/// One deployment, as its tenant sees it.
#[derive(Clone)]
pub struct Deployment {
    pub id: String,
    /// `/v1/deployments/{id}`
    pub path: String,
    pub client: Client,
}

/// One of `examples/requests`, as it stands.
pub fn sample(name: &str) -> Value {
    let path = format!(
        "{}/examples/requests/{name}.json",
        env!("CARGO_MANIFEST_DIR")
    );
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

impl Deref for Tenant {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Tenant {
    pub fn new(url: &str, created: &Value) -> Self {
        Self {
            id: created["id"].as_str().unwrap().into(),
            project: format!("project{}", uuid::Uuid::new_v4().simple()),
            client: Client::new(url, created["apiKey"].as_str()),
        }
    }

    /// A sample with this tenant's credentials and a subdomain of its own, then the merge `patch`.
    pub fn body(&self, name: &str, patch: Value) -> Value {
        static NEXT: AtomicU32 = AtomicU32::new(1);
        let mut body = sample(name);
        for credential in ["hetznerToken", "objectStorageAccessKey"] {
            if let Some(value) = body.get_mut(credential) {
                *value = json!(self.project);
            }
        }
        if body.get("sovereignSubdomain").is_some() {
            let subdomain = format!("site{}", NEXT.fetch_add(1, Ordering::Relaxed));
            json_patch::merge(
                &mut body,
                &json!({"sovereignSubdomain": subdomain, "sovereignFQDN": null}),
            );
        }
        json_patch::merge(&mut body, &patch);
        body
    }

    /// Creates from [`Tenant::body`].
    pub async fn create(&self, name: &str, patch: Value) -> Deployment {
        self.create_from(self.body(name, patch)).await
    }

    pub async fn create_from(&self, body: Value) -> Deployment {
        self.deployment(&self.post("/v1/deployments", body).await.expect(201))
    }

    pub fn deployment(&self, shown: &Value) -> Deployment {
        let id = shown["id"].as_str().unwrap();
        Deployment {
            id: id.into(),
            path: format!("/v1/deployments/{id}"),
            client: self.client.clone(),
        }
    }

    pub async fn is_name_free(&self, subdomain: &Value) -> bool {
        let answer = self
            .post("/v1/subdomains/check", json!({"subdomain": subdomain}))
            .await;
        answer.expect(200)["available"].as_bool().unwrap()
    }
}

impl Deployment {
    pub async fn get(&self) -> Value {
        self.client.get(&self.path).await.expect(200)
    }

    /// `events`, `resources` or `operations`.
    pub async fn list(&self, what: &str) -> Vec<Value> {
        self.client.list(&format!("{}/{what}", self.path)).await
    }

    /// Its events' messages, one a line.
    pub async fn story(&self) -> String {
        let events = self.list("events").await;
        events
            .iter()
            .map(|it| it["message"].as_str().unwrap())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The deployment, once it meets `condition`.
    pub async fn until(&self, what: &str, condition: impl Fn(&Value) -> bool) -> Value {
        let what = format!("{what} of {}", self.id);
        let wait = wait::until(&what, async || Some(self.get().await).filter(&condition));
        match AssertUnwindSafe(wait).catch_unwind().await {
            Ok(shown) => shown,
            Err(_) => panic!("{}\n{}", self.get().await["regions"], self.story().await),
        }
    }

    /// The deployment, once no operation runs.
    pub async fn settled(&self) -> Value {
        self.until("the end of the operation", |it| {
            it["operation"]["state"] != "running"
        })
        .await
    }

    /// Waits for the operation's end, which must leave this status.
    pub async fn ends_as(&self, status: &str) -> Value {
        let shown = self.settled().await;
        if shown["status"] != status {
            panic!(
                "{} and not {status}: {}\n{}",
                shown["status"],
                shown["error"],
                self.story().await
            );
        }
        shown
    }

    pub async fn ready(&self) -> Value {
        self.ends_as("ready").await
    }

    /// Waits for every node's last report. One may come after `ready`, and changes the record.
    pub async fn booted(&self) {
        let has_booted = |region: &Value| {
            let mut nodes = region["nodes"].as_array().unwrap().iter();
            nodes.all(|it| it["step"] == "finished")
        };
        self.until("the end of every boot", |it| {
            it["regions"].as_array().unwrap().iter().all(has_booted)
        })
        .await;
    }

    /// Waits until the step that makes a resource of this kind has ended.
    pub async fn until_created(&self, kind: &str) {
        let is_made = |it: &Value| it["kind"] == kind && it["state"] == "created";
        wait::until(&format!("the {kind} of {}", self.id), async || {
            self.list("resources").await.into_iter().find(is_made)
        })
        .await;
    }

    /// Deletes it, with a query such as `?purgeBucket=true`, and waits until it is gone.
    pub async fn delete(&self, query: &str) -> Value {
        self.client
            .delete(&format!("{}{query}", self.path))
            .await
            .expect(202);
        self.ends_as("deleted").await
    }

    pub async fn retry(&self) -> Value {
        self.client
            .post(&format!("{}/retry", self.path), Value::Null)
            .await
            .expect(202)
    }
}
