//! Signing in and out, CSRF, and the headers that protect a page.

use reqwest::Method;
use serde_json::json;

use super::{Visitor, sign_in_form};
use crate::api::without_worker;
use crate::support::client::Reply;
use crate::support::peers::postgres::execute;

async fn is_signed_in(visitor: &Visitor) -> bool {
    let reply = visitor.open("/").await;
    assert!(reply.status == 200 || reply.headers["location"] == "/sign-in?next=%2F");
    reply.status == 200
}

#[tokio::test]
async fn a_session_ends_at_sign_out_with_its_key_and_with_time() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let spare = tenant
        .post("/v1/api-keys", json!({"name": "spare", "role": "viewer"}))
        .await
        .expect(201);
    let (leaving, staying) = (
        Visitor::sign_in(&tenant).await,
        Visitor::sign_in(&tenant).await,
    );
    let of_spare = Visitor::sign_in(&app.client(spare["apiKey"].as_str())).await;

    let sign_out = leaving.request(Method::POST, "/sign-out");
    let reply = Reply::to(sign_out.header("sec-fetch-site", "same-origin")).await;
    assert!(
        reply.headers["set-cookie"]
            .to_str()
            .unwrap()
            .contains("Max-Age=0")
    );
    assert!(!is_signed_in(&leaving).await);

    assert!(is_signed_in(&of_spare).await);
    tenant
        .delete(&format!("/v1/api-keys/{}", spare["id"].as_str().unwrap()))
        .await
        .expect(204);
    assert!(!is_signed_in(&of_spare).await);

    let path = format!("/v1/admin/tenants/{}", tenant.id);
    for (suspended, status) in [(true, 403), (false, 200)] {
        app.admin()
            .call(Method::PATCH, &path, json!({"suspended": suspended}))
            .await
            .expect(200);
        assert_eq!(staying.open("/").await.status, status);
    }

    let half_a_day = "UPDATE sessions SET expires_at = expires_at - interval '12 hours'";
    execute(&app.database_url, half_a_day).await;
    assert!(!is_signed_in(&staying).await);
}

#[tokio::test]
async fn a_cookie_alone_does_nothing_in_the_api_or_from_another_site() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let (visitor, other) = (
        Visitor::sign_in(&tenant).await,
        Visitor::sign_in(&tenant).await,
    );
    let make_key = || {
        visitor
            .request(Method::POST, "/v1/api-keys")
            .json(&json!({"name": "x", "role": "admin"}))
    };

    visitor.open("/v1/deployments").await.expect(401);
    Reply::to(make_key()).await.expect(401);
    Reply::to(make_key().header("x-csrf-token", other.csrf_token().await))
        .await
        .expect(403);
    Reply::to(make_key().header("x-csrf-token", visitor.csrf_token().await))
        .await
        .expect(201);
    let token = visitor.cookie.split_once('=').unwrap().1;
    app.client(Some(token))
        .get("/v1/deployments")
        .await
        .expect(401);

    for (name, value) in [
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
        ("origin", "http://site1.pool.example"),
        ("origin", "null"),
        ("accept", "text/html"),
    ] {
        for form in [
            sign_in_form(&tenant, "/"),
            visitor.request(Method::POST, "/sign-out"),
        ] {
            let reply = Reply::to(form.header(name, value)).await;
            assert_eq!(
                (reply.status, reply.headers.get("set-cookie")),
                (403, None),
                "{value}"
            );
        }
    }
    assert!(is_signed_in(&visitor).await);
}

#[tokio::test]
async fn signing_in_sets_a_guarded_cookie_and_leads_only_to_our_pages() {
    let app = without_worker()
        .set("LANDFALL_PUBLIC_URL", "https://127.0.0.1:1")
        .start()
        .await;
    let tenant = app.tenant().await;
    for (next, expected) in [
        ("/keys", "/keys"),
        ("", "/"),
        ("//elsewhere", "/"),
        ("/\\elsewhere", "/"),
        ("/\t/elsewhere", "/"),
        ("https://elsewhere.example", "/"),
    ] {
        let reply = Reply::to(sign_in_form(&tenant, next).header("origin", &app.url)).await;
        assert_eq!(reply.headers["location"], expected);
        let cookie = reply.headers["set-cookie"].to_str().unwrap();
        assert!(
            cookie.starts_with("__Host-landfall-session=lfs_"),
            "{cookie}"
        );
        assert!(
            cookie.ends_with("; HttpOnly; SameSite=Lax; Secure; Path=/"),
            "{cookie}"
        );
    }

    let visitor = Visitor::sign_in(&tenant).await;
    for (path, status) in [
        ("/", 200),
        ("/sign-in", 200),
        ("/deployments/none", 404),
        ("/audit?cursor=!", 400),
    ] {
        let Reply {
            headers,
            status: found,
            ..
        } = visitor.open(path).await;
        let policy = headers["content-security-policy"].to_str().unwrap();
        assert_eq!(found, status, "{path}");
        assert!(
            policy.starts_with("default-src 'none'") && policy.contains("frame-ancestors 'none'")
        );
        assert!(
            !policy.contains("unsafe") && !policy.contains(['*', ':']),
            "{policy}"
        );
        assert_eq!(headers["content-type"], "text/html; charset=utf-8");
        assert_eq!(headers["cache-control"], "no-store");
    }

    let script = visitor.open("/assets/js/site.js").await;
    let again = visitor.request(Method::GET, "/assets/js/site.js");
    Reply::to(again.header("if-none-match", &script.headers["etag"]))
        .await
        .expect(304);
    visitor.open("/assets/..%2FCargo.toml").await.expect(404);
}
