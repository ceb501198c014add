//! A running `landfall simulator`, and its controls. `docs/simulator.md` lists what they take.

use std::process::Command;

use chrono::{DateTime, Utc};
use reqwest::{Client, Method, RequestBuilder};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{process::Process, wait};

pub struct Simulator {
    pub url: String,
    pub process: Process,
    http: Client,
}

/// What one project has seen and made.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Journal {
    pub requests: Vec<Request>,
    pub cluster_requests: Vec<Request>,
    pub user_data: std::collections::BTreeMap<String, String>,
    pub created: Vec<Created>,
    pub console: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub struct Request {
    pub method: String,
    pub path: String,
    pub query: String,
    pub status: u16,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Created {
    pub kind: String,
    pub id: u64,
    pub name: String,
    pub exists: bool,
    pub created_at: DateTime<Utc>,
    pub deleted_at: Option<DateTime<Utc>>,
}

/// A setting that a correct client survives at every value. The first value is the default.
#[derive(Debug, Deserialize)]
pub struct Switch {
    pub name: String,
    pub service: String,
    pub values: Vec<Value>,
}

impl Journal {
    pub fn writes(&self) -> Vec<&Request> {
        let is_write = |request: &&Request| !["GET", "HEAD"].contains(&request.method.as_str());
        self.requests.iter().filter(is_write).collect()
    }

    /// The resources that still exist.
    pub fn remaining(&self) -> Vec<&Created> {
        self.created.iter().filter(|it| it.exists).collect()
    }

    /// The resources whose kind and name had been created before.
    pub fn duplicates(&self) -> Vec<&Created> {
        let mut seen = std::collections::HashSet::new();
        (self.created.iter())
            .filter(|it| !seen.insert((&it.kind, &it.name)))
            .collect()
    }
}

impl Simulator {
    pub async fn start(speed: u32) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_landfall"));
        command.args(["simulator", "--listen", "127.0.0.1:0", "--speed"]);
        let process = Process::spawn("simulator", command.arg(speed.to_string()));
        let line = process.wait_for_line("listening on ").await;
        Self {
            url: line.trim_start_matches("listening on ").to_owned(),
            process,
            http: Client::builder().no_proxy().build().unwrap(),
        }
    }

    pub fn hetzner_url(&self) -> String {
        format!("{}/hetzner/v1", self.url)
    }

    pub fn s3_url(&self) -> String {
        format!("{}/s3", self.url)
    }

    /// A request to any path of the simulator.
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.url))
    }

    /// A call to `/_sim`, which must succeed.
    pub async fn control(&self, method: Method, path: &str, body: Value) -> Value {
        let request = self.request(method, &format!("/_sim{path}"));
        let (status, reply) = send(request, body).await;
        assert!(status < 300, "/_sim{path} answered {status}: {reply}");
        reply
    }

    /// Merges settings into a project's. `null` restores a default.
    pub async fn configure(&self, project: &str, settings: Value) {
        self.control(Method::PUT, &format!("/projects/{project}"), settings)
            .await;
    }

    pub async fn journal(&self, project: &str) -> Journal {
        let journal = self
            .control(Method::GET, &format!("/projects/{project}"), Value::Null)
            .await;
        serde_json::from_value(journal).unwrap()
    }

    pub async fn switches(&self) -> Vec<Switch> {
        serde_json::from_value(self.control(Method::GET, "/switches", Value::Null).await).unwrap()
    }

    /// A loopback address that nothing else on this machine uses, for a host or an API address.
    pub async fn address(&self) -> String {
        let reply = self.control(Method::POST, "/addresses", Value::Null).await;
        reply["ip"].as_str().unwrap().to_owned()
    }

    /// Has an existing host follow an enrolment command.
    pub async fn enrol(&self, ip: &str, command: &str) {
        self.control(
            Method::POST,
            "/hosts",
            json!({"ip": ip, "command": command}),
        )
        .await;
    }

    /// Makes a bucket of the project `stranger`, and waits until it is visible.
    pub async fn add_strangers_bucket(&self, name: &str) {
        let call = async |method| {
            let signature = "AWS4-HMAC-SHA256 Credential=stranger/20260101/fsn1/s3/aws4_request";
            let request = self.request(method, &format!("/s3/{name}"));
            send(request.header("authorization", signature), Value::Null)
                .await
                .0
        };
        assert_eq!(call(Method::PUT).await, 200);
        let is_visible = async || (call(Method::HEAD).await == 200).then_some(());
        wait::until("the bucket to be visible", is_visible).await;
    }

    pub async fn fault(&self, rule: Value) -> Fault<'_> {
        let reply = self.control(Method::POST, "/faults", rule).await;
        Fault {
            simulator: self,
            path: format!("/faults/{}", reply["id"]),
        }
    }

    /// [`Fault::release`], by the fault's `path`.
    pub async fn release(&self, path: &str) {
        self.control(Method::DELETE, path, Value::Null).await;
    }

    /// Hetzner's API, as the owner of `token`.
    pub fn hetzner(&self, token: &str) -> Hetzner<'_> {
        Hetzner {
            simulator: self,
            token: token.to_owned(),
        }
    }
}

pub struct Fault<'a> {
    simulator: &'a Simulator,
    pub path: String,
}

impl Fault<'_> {
    /// The requests it has struck so far, as `{method, path}`.
    pub async fn fired(&self) -> Vec<Value> {
        let report = self
            .simulator
            .control(Method::GET, &self.path, Value::Null)
            .await;
        report["requests"].as_array().unwrap().clone()
    }

    /// The first request it strikes.
    pub async fn wait_until_fired(&self) -> Value {
        wait::until("the fault to fire", async || {
            self.fired().await.into_iter().next()
        })
        .await
    }

    /// Removes the rule, and lets go of the requests it holds.
    pub async fn release(self) {
        self.simulator.release(&self.path).await;
    }
}

pub struct Hetzner<'a> {
    simulator: &'a Simulator,
    token: String,
}

impl Hetzner<'_> {
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self
            .simulator
            .request(method, &format!("/hetzner/v1{path}"));
        request.bearer_auth(&self.token)
    }

    /// The status and body, whatever they are. A `null` body is not sent.
    pub async fn call(&self, method: Method, path: &str, body: Value) -> (u16, Value) {
        send(self.request(method, path), body).await
    }

    pub async fn get(&self, path: &str) -> Value {
        self.complete(Method::GET, path, Value::Null).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Value {
        self.complete(Method::POST, path, body).await
    }

    pub async fn delete(&self, path: &str) {
        self.complete(Method::DELETE, path, Value::Null).await;
    }

    /// Every page of a collection such as `servers`.
    pub async fn list(&self, collection: &str) -> Vec<Value> {
        let (mut all, mut page) = (Vec::new(), json!(1));
        while !page.is_null() {
            let reply = self
                .get(&format!("/{collection}?per_page=50&page={page}"))
                .await;
            all.extend_from_slice(reply[collection].as_array().unwrap());
            page = reply["meta"]["pagination"]["next_page"].clone();
        }
        all
    }

    /// A call that must succeed. Waits for the success of the actions that it starts.
    pub async fn complete(&self, method: Method, path: &str, body: Value) -> Value {
        let is_write = method != Method::GET;
        let (status, reply) = self.call(method, path, body).await;
        assert!(status < 300, "{path} answered {status}: {reply}");
        let lists = ["actions", "next_actions"].map(|field| reply[field].as_array());
        let actions = lists
            .into_iter()
            .flatten()
            .flatten()
            .chain([&reply["action"]]);
        for action in actions.filter(|action| is_write && action.is_object()) {
            let ended = self.ended(action).await;
            assert_eq!(ended["status"], "success", "{ended}");
        }
        reply
    }

    /// An action, once it has stopped running.
    pub async fn ended(&self, action: &Value) -> Value {
        let path = format!("/actions/{}", action["id"]);
        wait::until("an action to end", async || {
            let (_, reply) = self.call(Method::GET, &path, Value::Null).await;
            Some(reply["action"].clone()).filter(|action| action["finished"].is_string())
        })
        .await
    }
}

/// The status, and the body as JSON or else as a JSON string. A `null` body is not sent.
pub async fn send(request: RequestBuilder, body: Value) -> (u16, Value) {
    let request = if body.is_null() {
        request
    } else {
        request.json(&body)
    };
    let response = request.send().await.unwrap();
    let (status, text) = (response.status().as_u16(), response.text().await.unwrap());
    (
        status,
        serde_json::from_str(&text).unwrap_or(Value::String(text)),
    )
}
