//! The simulator's Proxmox API, as its administrator calls it.

use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use super::simulator::{Simulator, send};
use super::wait;

pub struct Proxmox<'a> {
    simulator: &'a Simulator,
    secret: String,
}

impl Simulator {
    pub fn proxmox(&self, secret: &str) -> Proxmox<'_> {
        Proxmox {
            simulator: self,
            secret: secret.into(),
        }
    }
}

impl Proxmox<'_> {
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self
            .simulator
            .request(method, &format!("/proxmox/api2/json{path}"));
        request.header(
            "authorization",
            format!("PVEAPIToken=u@pve!t={}", self.secret),
        )
    }

    pub async fn get(&self, path: &str) -> Value {
        send(self.request(Method::GET, path), Value::Null).await.1["data"].take()
    }

    /// `OK`, `task: <exit status>`, or `<status> <reason phrase>`.
    pub async fn outcome(&self, request: RequestBuilder) -> String {
        let response = request.send().await.unwrap();
        if let Some(reason) = response.extensions().get::<hyper::ext::ReasonPhrase>() {
            let reason = String::from_utf8_lossy(reason.as_bytes());
            return format!("{} {reason}", response.status().as_u16());
        }
        let reply: Value = response.error_for_status().unwrap().json().await.unwrap();
        let Some(upid) = reply["data"].as_str() else {
            return "OK".into();
        };
        let path = format!(
            "/nodes/{}/tasks/{upid}/status",
            upid.split(':').nth(1).unwrap()
        );
        let exit = async || {
            self.get(&path).await["exitstatus"]
                .as_str()
                .map(str::to_owned)
        };
        match wait::until("a task to end", exit).await {
            exit if exit == "OK" => exit,
            exit => format!("task: {exit}"),
        }
    }

    pub async fn write(&self, method: Method, path: &str, body: Value) -> String {
        self.outcome(self.request(method, path).json(&body)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> String {
        self.write(Method::POST, path, body).await
    }

    /// Every guest that is no template: its configuration, with `path`, `node` and `status` added.
    pub async fn guests(&self) -> Vec<Value> {
        let mut guests = Vec::new();
        for listed in self
            .get("/cluster/resources?type=vm")
            .await
            .as_array()
            .unwrap()
        {
            let [node, id] = ["node", "id"].map(|field| listed[field].as_str().unwrap());
            let path = format!("/nodes/{node}/{id}");
            let mut guest = self.get(&format!("{path}/config")).await;
            let status = &self.get(&format!("{path}/status/current")).await["status"];
            let name = guest.get("hostname").unwrap_or(&guest["name"]).clone();
            json_patch::merge(
                &mut guest,
                &json!({"path": path, "node": node, "status": status, "name": name}),
            );
            if guest["template"].is_null() {
                guests.push(guest);
            }
        }
        guests.sort_by_key(|it| it["name"].to_string());
        guests
    }

    pub async fn guest(&self, name: &str) -> Value {
        let found = self
            .guests()
            .await
            .into_iter()
            .find(|it| it["name"] == name);
        found.unwrap_or_else(|| panic!("Proxmox has no guest {name}"))
    }

    /// Does to the guest what a person would: `migrate`, `status/stop` and so on.
    pub async fn act(&self, name: &str, action: &str, body: Value) {
        let path = format!(
            "{}/{action}",
            self.guest(name).await["path"].as_str().unwrap()
        );
        assert_eq!(self.post(&path, body).await, "OK");
    }

    pub async fn destroy(&self, name: &str) {
        self.act(name, "status/stop", json!({})).await;
        let request = self.request(
            Method::DELETE,
            self.guest(name).await["path"].as_str().unwrap(),
        );
        assert_eq!(self.outcome(request).await, "OK");
    }
}
