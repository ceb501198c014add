//! Makes the tests' PowerDNS 4.7 behave as 5.1 does while `enable-lua-record-updates` is off.

use std::sync::{Arc, Mutex};

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

use crate::support::peers::powerdns::PowerDns;

pub struct PowerDns51 {
    pub url: String,
    state: Arc<Mutex<Relay>>,
    _server: AbortOnDropHandle<()>,
}

struct Relay {
    upstream: String,
    allows_lua_updates: bool,
    refusals: usize,
}

impl PowerDns51 {
    pub async fn in_front_of(server: &PowerDns) -> Self {
        let state = Arc::new(Mutex::new(Relay {
            upstream: server.url(),
            allows_lua_updates: false,
            refusals: 0,
        }));
        let routes = axum::routing::any(answer).with_state(state.clone());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            state,
            _server: AbortOnDropHandle::new(tokio::spawn(async {
                axum::serve(listener, routes).await.unwrap();
            })),
        }
    }

    pub fn allow_lua_updates(&self, allowed: bool) {
        self.state.lock().unwrap().allows_lua_updates = allowed;
    }

    /// How many writes it has refused.
    pub fn refusals(&self) -> usize {
        self.state.lock().unwrap().refusals
    }
}

async fn answer(
    State(state): State<Arc<Mutex<Relay>>>,
    (method, uri, headers): (Method, Uri, HeaderMap),
    body: Bytes,
) -> Response {
    let (url, is_allowed) = {
        let mut relay = state.lock().unwrap();
        if let Some(refusal) = lua_refusal(&method, &body).filter(|_| !relay.allows_lua_updates) {
            relay.refusals += 1;
            return (StatusCode::UNPROCESSABLE_ENTITY, Json(refusal)).into_response();
        }
        (format!("{}{uri}", relay.upstream), relay.allows_lua_updates)
    };
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let sent = http.request(method, url).headers(headers).body(body).send();
    let reply = sent.await.unwrap();
    if !uri.path().ends_with("/config") {
        return (reply.status(), reply.bytes().await.unwrap()).into_response();
    }
    let mut settings: Vec<Value> = reply.json().await.unwrap();
    let value = if is_allowed { "yes" } else { "no" };
    settings.push(json!({"name": "enable-lua-record-updates", "value": value}));
    Json(settings).into_response()
}

/// A new zone is checked as a whole, and a patch one set at a time.
fn lua_refusal(method: &Method, body: &[u8]) -> Option<Value> {
    let body: Value = serde_json::from_slice(body).ok()?;
    let sets = body["rrsets"].as_array()?.iter();
    let sets: Vec<_> = sets.filter(|set| set["type"] == "LUA").collect();
    let error = |set: &&Value| {
        let name = set["name"].as_str().unwrap();
        format!("RRset {name} IN LUA: update of Lua records is not allowed")
    };
    let errors: Vec<_> = sets.iter().map(error).collect();
    Some(if sets.first()?["changetype"] == "DELETE" {
        json!({"error": "Update of Lua records is not allowed"})
    } else if method == Method::PATCH || errors.len() == 1 {
        json!({"error": errors[0]})
    } else {
        json!({"error": "Multiple errors found in RRset", "errors": errors})
    })
}
