//! Bearer tokens from an OpenID Connect issuer on loopback.

use std::sync::{Arc, Mutex};

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::routing::get;
use axum::{Json, Router};
use jsonwebtoken::jwk::Jwk;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use reqwest::Method;
use serde_json::{Value, json};

use super::{serve, without_worker};
use crate::support::app::{Builder, TestApp};
use crate::support::client::Client;
use crate::support::wait;

struct Key {
    id: &'static str,
    algorithm: Algorithm,
    secret: EncodingKey,
}

impl Key {
    fn new(id: &'static str, algorithm: Algorithm) -> Self {
        let pem = |kind| rcgen::KeyPair::generate_for(kind).unwrap().serialize_pem();
        let secret = match algorithm {
            Algorithm::RS256 => EncodingKey::from_rsa_pem(pem(&rcgen::PKCS_RSA_SHA256).as_bytes()),
            Algorithm::ES256 => {
                EncodingKey::from_ec_pem(pem(&rcgen::PKCS_ECDSA_P256_SHA256).as_bytes())
            }
            _ => EncodingKey::from_secret(&[7; 32]),
        };
        let secret = secret.unwrap();
        Self {
            id,
            algorithm,
            secret,
        }
    }

    fn published(&self) -> Value {
        let mut jwk = json!(Jwk::from_encoding_key(&self.secret, self.algorithm).unwrap());
        jwk["kid"] = json!(self.id);
        jwk
    }
}

#[derive(Default)]
struct KeySet {
    /// Not set while the issuer is down.
    keys: Option<Vec<Value>>,
    fetches: usize,
}

struct Issuer {
    url: String,
    set: Arc<Mutex<KeySet>>,
}

impl Issuer {
    async fn start() -> Self {
        let discovery = async |headers: HeaderMap| {
            Json(json!({"jwks_uri": format!("http://{}/keys", headers["host"].to_str().unwrap())}))
        };
        let keys = async |State(set): State<Arc<Mutex<KeySet>>>| {
            let mut set = set.lock().unwrap();
            set.fetches += 1;
            let keys = set.keys.as_ref().map(|keys| Json(json!({"keys": keys})));
            keys.ok_or(StatusCode::BAD_GATEWAY)
        };
        let set = Arc::<Mutex<KeySet>>::default();
        let router = Router::new()
            .route("/.well-known/openid-configuration", get(discovery))
            .route("/keys", get(keys));
        let url = serve(router.with_state(set.clone())).await;
        Self { url, set }
    }

    fn publish(&self, keys: &[&Key]) {
        let unknown_kind = json!({"kty": "future", "kid": "other"});
        let keys = keys.iter().map(|key| key.published());
        self.set.lock().unwrap().keys = Some(keys.chain([unknown_kind]).collect());
    }

    fn fetches(&self) -> usize {
        self.set.lock().unwrap().fetches
    }

    fn app(&self) -> Builder {
        without_worker()
            .set("LANDFALL_OIDC_ISSUER", &self.url)
            .set("LANDFALL_OIDC_AUDIENCE", "landfall")
            .set("LANDFALL_OIDC_TENANT_CLAIM", "https://acme.example/tenant")
            .set("LANDFALL_OIDC_ROLE_CLAIM", "/realm/roles")
    }

    fn user(&self, app: &TestApp, key: &Key, tenant: &str, patch: Value) -> Client {
        let mut claims = json!({
            "iss": self.url, "aud": ["account", "landfall"], "sub": "user-7",
            "exp": jsonwebtoken::get_current_timestamp() + 3600,
            "https://acme.example/tenant": tenant, "realm": {"roles": ["staff", "operator", "viewer"]},
        });
        json_patch::merge(&mut claims, &patch);
        let mut header = Header::new(key.algorithm);
        header.kid = Some(key.id.into());
        app.client(Some(
            &jsonwebtoken::encode(&header, &claims, &key.secret).unwrap(),
        ))
    }
}

async fn until_answered(client: &Client, status: u16) {
    let is_answered = async || (client.get("/v1/pools").await.status == status).then_some(());
    wait::until(&format!("a {status}"), is_answered).await;
}

#[tokio::test]
async fn a_token_acts_for_its_tenant_in_its_role_and_only_if_all_of_it_is_right() {
    let issuer = Issuer::start().await;
    let (key, shared) = (
        Key::new("rsa", Algorithm::RS256),
        Key::new("shared", Algorithm::HS256),
    );
    issuer.publish(&[&key, &shared]);
    let app = issuer.app().start().await;
    let tenant = app.tenant().await;
    let user = |patch| issuer.user(&app, &key, &tenant.id, patch);

    let operator = user(json!({}));
    operator
        .post("/v1/deployments", tenant.body("minimal", json!({})))
        .await
        .expect(201);
    operator
        .get("/v1/audit")
        .await
        .expect_problem(403, "forbidden");
    operator.get("/v1/admin/tenants").await.expect(401);
    let audit = user(json!({"realm": {"roles": "admin"}}))
        .list("/v1/audit")
        .await;
    assert_eq!(audit[0]["actor"], "oidc:user-7");

    for (patch, status, cause) in [
        (json!({"exp": 1000}), 401, "expired"),
        (json!({"exp": null}), 401, "`exp`"),
        (json!({"nbf": 9_000_000_000_u64}), 401, "not valid yet"),
        (json!({"aud": "other"}), 401, "audience"),
        (json!({"aud": null}), 401, "`aud`"),
        (json!({"iss": "https://other.example"}), 401, "issuer"),
        (json!({"sub": "a\0b"}), 401, "`sub`"),
        (
            json!({"https://acme.example/tenant": "Acme"}),
            401,
            "tenant's id",
        ),
        (
            json!({"https://acme.example/tenant": uuid::Uuid::now_v7()}),
            401,
            "tenant",
        ),
        (json!({"realm": {"roles": ["staff"]}}), 403, "`viewer`"),
    ] {
        let reply = user(patch).get("/v1/pools").await;
        assert!(
            reply.status == status && reply.text.contains(cause),
            "{cause}: {}",
            reply.text
        );
    }
    for wrong in [
        shared,
        Key::new("rsa", Algorithm::RS256),
        Key::new("rsa", Algorithm::HS256),
    ] {
        let forged = issuer.user(&app, &wrong, &tenant.id, json!({}));
        forged
            .get("/v1/pools")
            .await
            .expect_problem(401, "unauthorized");
    }
    assert_eq!(issuer.fetches(), 1);

    let path = format!("/v1/admin/tenants/{}", tenant.id);
    app.admin()
        .call(Method::PATCH, &path, json!({"suspended": true}))
        .await
        .expect(200);
    operator
        .get("/v1/pools")
        .await
        .expect_problem(403, "tenant-suspended");
}

#[tokio::test]
async fn a_group_gives_the_tenant_and_the_role_that_the_operator_has_mapped_it_to() {
    let (issuer, key) = (Issuer::start().await, Key::new("ec", Algorithm::ES256));
    issuer.publish(&[&key]);
    let app = issuer.app().start().await;
    let (acme, other) = (app.tenant().await, app.tenant().await);
    let map = async |client: &Client, tenant: &str, groups: Value| {
        client
            .call(
                Method::PATCH,
                &format!("/v1/admin/tenants/{tenant}"),
                json!({"groups": groups}),
            )
            .await
    };
    let member = |tenant: &str, groups: Value| {
        issuer.user(&app, &key, tenant, json!({"realm": null, "groups": groups}))
    };
    let tenant_of = async |client: Client| client.get("/v1/tenant").await.expect(200)["id"].take();

    member("", json!(["ops"]))
        .get("/v1/tenant")
        .await
        .expect(401);
    let groups = json!({"ops": "admin", "staff": "viewer"});
    map(&acme, &acme.id, groups.clone()).await.expect(401);
    assert_eq!(
        map(&app.admin(), &acme.id, groups.clone())
            .await
            .expect(200)["groups"],
        groups
    );
    assert_eq!(tenant_of(member("", json!("staff"))).await, acme.id);
    member("", json!(["staff"]))
        .get("/v1/audit")
        .await
        .expect(403);
    member("", json!(["staff", "ops", "unknown"]))
        .get("/v1/audit")
        .await
        .expect(200);

    member("", json!(["ops "]))
        .get("/v1/tenant")
        .await
        .expect(401);

    // A group has one tenant, and a refused patch changes nothing.
    let taken = map(
        &app.admin(),
        &other.id,
        json!({"a": "admin", "ops": "admin"}),
    )
    .await;
    taken.expect_problem(409, "name-taken");
    let mapped = map(
        &app.admin(),
        &other.id,
        json!({"guests": "viewer", "ops": null}),
    )
    .await;
    assert_eq!(mapped.expect(200)["groups"], json!({"guests": "viewer"}));
    let both = json!(["ops", "guests"]);
    member("", both.clone()).get("/v1/tenant").await.expect(403);
    assert_eq!(tenant_of(member(&acme.id, both.clone())).await, acme.id);
    member(&other.id, both).get("/v1/audit").await.expect(403);
    member(&other.id, json!(["ops"]))
        .get("/v1/tenant")
        .await
        .expect(403);

    map(&app.admin(), &acme.id, json!({"ops": null}))
        .await
        .expect(200);
    member("", json!(["ops"]))
        .get("/v1/tenant")
        .await
        .expect(401);
}

#[tokio::test]
async fn keys_rotate_and_outlast_an_outage_of_the_issuer() {
    let issuer = Issuer::start().await;
    let app = issuer
        .app()
        .set("LANDFALL_OIDC_REFRESH_SECONDS", 2)
        .start()
        .await;
    let tenant = app.tenant().await;
    let (old, new) = (
        Key::new("old", Algorithm::ES256),
        Key::new("new", Algorithm::ES256),
    );
    let [early, late] = [&old, &new].map(|key| issuer.user(&app, key, &tenant.id, json!({})));

    early
        .get("/v1/pools")
        .await
        .expect_problem(503, "unavailable");
    tenant.get("/v1/pools").await.expect(200);
    issuer.publish(&[&old]);
    until_answered(&early, 200).await;
    late.get("/v1/pools").await.expect(401);

    issuer.publish(&[&old, &new]);
    until_answered(&late, 200).await;
    issuer.publish(&[&new]);
    until_answered(&early, 401).await;

    issuer.set.lock().unwrap().keys = None;
    let before = issuer.fetches();
    wait::until("a fetch that fails", async || {
        late.get("/v1/pools").await.expect(200);
        (issuer.fetches() > before).then_some(())
    })
    .await;
}
