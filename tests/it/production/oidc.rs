//! A real kube-apiserver, started with the flags of a boot script, and an issuer on loopback.

use std::sync::Arc;

use axum::routing::get;
use axum::{Json, Router};
use jsonwebtoken::jwk::Jwk;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use rustls::ServerConfig;
use rustls::crypto::aws_lc_rs::default_provider;
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;

use crate::api::{Silent, serve};
use crate::hardware::assert_says;
use crate::support::app::TestApp;
use crate::support::peers::kube_apiserver::{KubeApiserver, kubectl};
use crate::support::{scratch, wait};
use crate::updates::site::Site;

struct Issuer {
    url: String,
    certificate: String,
    key: EncodingKey,
}

impl Issuer {
    async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("https://{}", listener.local_addr().unwrap());
        let pair = rcgen::KeyPair::generate_for(&rcgen::PKCS_RSA_SHA256).unwrap();
        let key = EncodingKey::from_rsa_pem(pair.serialize_pem().as_bytes()).unwrap();
        let keys = json!({"keys": [Jwk::from_encoding_key(&key, Algorithm::RS256).unwrap()]});
        let discovery = json!({"issuer": url, "jwks_uri": format!("{url}/keys")});
        let router = Router::new()
            .route("/.well-known/openid-configuration", get(Json(discovery)))
            .route("/keys", get(Json(keys)));
        let certificate = add_tls(listener, serve(router).await);
        Self {
            url,
            certificate,
            key,
        }
    }

    fn token(&self, audience: &str) -> String {
        let claims = json!({
            "iss": self.url, "aud": audience, "sub": "7", "email": "dev@acme.example",
            "groups": ["platform"], "exp": jsonwebtoken::get_current_timestamp() + 3600,
        });
        jsonwebtoken::encode(&Header::new(Algorithm::RS256), &claims, &self.key).unwrap()
    }
}

/// Serves `backend` over TLS, and returns the certificate.
fn add_tls(listener: TcpListener, backend: String) -> String {
    let own = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let config = ServerConfig::builder_with_provider(default_provider().into());
    let config = config
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth();
    let key = own.signing_key.serialize_der().try_into().unwrap();
    let config = config
        .with_single_cert(vec![own.cert.der().clone()], key)
        .unwrap();
    let acceptor = TlsAcceptor::from(Arc::new(config));
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let (handshake, backend) = (acceptor.accept(stream), backend.clone());
            tokio::spawn(async move {
                let mut plain = TcpStream::connect(&backend["http://".len()..]).await?;
                tokio::io::copy_bidirectional(&mut handshake.await?, &mut plain).await
            });
        }
    });
    own.cert.pem()
}

#[tokio::test]
async fn a_real_api_server_starts_with_the_rendered_flags_and_admits_the_issuers_token() {
    let (app, issuer, folder) = (
        TestApp::start().await,
        Issuer::start().await,
        scratch::dir(),
    );
    let authority = folder.path().join("issuer.crt");
    std::fs::write(&authority, &issuer.certificate).unwrap();
    let body = json!({
        "oidc": {"issuerURL": issuer.url, "clientID": "kubernetes", "usernameClaim": "email", "groupsClaim": "groups"},
        "apiServerArgs": [format!("oidc-ca-file={}", authority.display()), "--oidc-groups-prefix=acme:"],
    });
    let site = Silent::start(&app, &app.tenant().await, body).await;
    let flags = site.first_nodes_yaml("K3S_CONFIG").await["kube-apiserver-arg"].take();
    let api = KubeApiserver::start_with_flags(serde_json::from_value(flags).unwrap()).await;

    let who = async |audience| {
        let mut file: Value = serde_saphyr::from_str(&api.kubeconfig()).unwrap();
        file["users"][0]["user"] = json!({"token": issuer.token(audience)});
        kubectl(&file.to_string(), &["auth", "whoami", "-ojson"]).await
    };
    // The API server reads the issuer's keys some seconds after it has started.
    let admitted = async || Some(who("kubernetes").await).filter(|it| it.status.success());
    let review = wait::until("the token to be admitted", admitted)
        .await
        .stdout;
    let user = &serde_json::from_str::<Value>(&review).unwrap()["status"]["userInfo"];
    assert_eq!(user["username"], "dev@acme.example");
    assert_eq!(user["groups"][0], "acme:platform");
    assert_says(who("another-client").await.stderr, &["Unauthorized"]);
}

#[tokio::test]
async fn a_viewer_gets_a_kubeconfig_without_secrets() {
    let app = TestApp::start().await;
    let oidc = json!({"issuerURL": "https://login.acme.example", "clientID": "k8s"});
    let site = Site::start(&app, "minimal", json!({"workerCount": 0, "oidc": oidc})).await;
    let key = site
        .tenant
        .post("/v1/api-keys", json!({"name": "v", "role": "viewer"}));
    let viewer = app.client(key.await.expect(201)["apiKey"].as_str());
    let path = format!("{}/kubeconfig", site.path);
    assert_eq!(viewer.get(&path).await.status, 403);

    let path = format!("{path}?auth=oidc");
    let file = viewer.get(&path).await.text;
    let read = kubectl(&file, &["config", "view", "--raw", "-ojson"])
        .await
        .success();
    let user = &serde_json::from_str::<Value>(&read).unwrap()["users"][0]["user"];
    assert_eq!(Vec::from_iter(user.as_object().unwrap().keys()), ["exec"]);
    assert_says(
        user,
        &[
            "--oidc-issuer-url=https://login.acme.example",
            "--oidc-client-id=k8s",
        ],
    );

    site.change(json!({"oidc": {}})).await;
    assert_says(viewer.get(&path).await.expect(409), &["has no `oidc`"]);
}
