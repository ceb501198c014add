//! Credential checks and the catalog.

use serde_json::json;

use super::{each, pointers, without_worker};

#[tokio::test]
async fn credentials_get_the_providers_verdict_and_nothing_is_made() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    for (token, valid) in [
        (" good\r\n", true),
        ("readonly-1", false),
        ("invalid-1", false),
    ] {
        let body = json!({"provider": "hetzner", "token": token});
        let verdict = tenant
            .post("/v1/credentials/validate", body)
            .await
            .expect(200);
        assert_eq!(verdict["valid"], valid, "{token}: {verdict}");
    }
    let path = "/v1/credentials/object-storage/validate";
    for (key, valid) in [("good", true), ("invalid-1", false)] {
        let body = json!({"region": "FSN1", "accessKey": key, "secretKey": "secret"});
        assert_eq!(tenant.post(path, body).await.expect(200)["valid"], valid);
    }
    let faulty = tenant
        .post(path, json!({"region": "ash", "accessKey": "a b"}))
        .await;
    assert_eq!(pointers(faulty), ["/accessKey", "/region", "/secretKey"]);
    assert!(app.simulator.journal("good").await.created.is_empty());

    let down =
        json!({"project": "down", "times": null, "effect": {"type": "refuse", "status": 502}});
    app.simulator.fault(down).await;
    let unknown = tenant
        .post("/v1/credentials/validate", json!({"token": "down"}))
        .await;
    unknown.expect_problem(503, "provider-unavailable");
}

#[tokio::test]
async fn the_catalog_has_the_providers_locations_sizes_and_prices() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let catalog = tenant
        .post("/v1/catalog", json!({"token": "good"}))
        .await
        .expect(200);

    let listed = app.simulator.hetzner("good").list("locations").await;
    assert_eq!(
        each(catalog["locations"].as_array().unwrap(), "name"),
        each(&listed, "name")
    );
    let mut sizes = catalog["sizes"].as_array().unwrap().iter();
    let offers = sizes.find(|size| size["name"] == "cpx22").unwrap()["prices"]
        .as_array()
        .unwrap();
    let sold_in = each(offers, "location");
    assert!(sold_in.contains(&"fsn1") && !sold_in.contains(&"ash"));
    assert!(
        offers[0]["price"]["monthly"]
            .as_str()
            .unwrap()
            .parse::<f64>()
            .unwrap()
            > 0.0
    );

    let refused = tenant
        .post("/v1/catalog", json!({"token": "invalid-1"}))
        .await;
    assert_eq!(pointers(refused), ["/token"]);
}
