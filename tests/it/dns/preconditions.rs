//! What PowerDNS would refuse is found before any server is made.

use serde_json::json;

use super::powerdns_5_1::PowerDns51;
use super::{
    add_region, create, create_one, idle_tenant, published, refused_create, refused_patch, request,
};
use crate::hardware::assert_says;
use crate::support::app::TestApp;
use crate::support::peers::powerdns::{POLICY, PowerDns};

const TWO: &[&str] = &["fsn1", "nbg1"];
const UNAVAILABLE: &str = "provider-unavailable";

async fn on_powerdns_5_1() -> (TestApp, PowerDns51, PowerDns) {
    let dns = PowerDns::start().await;
    let relay = PowerDns51::in_front_of(&dns).await;
    let app = TestApp::builder().set_all(dns.settings());
    let app = app.set("LANDFALL_POWERDNS_URL", &relay.url).start().await;
    (app, relay, dns)
}

#[tokio::test]
async fn whatever_would_write_or_delete_lua_records_is_refused_until_5_1_allows_it() {
    let (app, relay, _dns) = on_powerdns_5_1().await;
    let tenant = app.tenant().await;
    let setting = ["enable-lua-record-updates=yes"];
    let body = request(&tenant, "acme", TWO, "active-hotstandby");
    let detail = refused_create(&tenant, body, 503, UNAVAILABLE).await;
    assert_says(detail, &setting);
    assert!(
        app.simulator
            .journal(&tenant.project)
            .await
            .writes()
            .is_empty()
    );

    let acme = create_one(&tenant, "acme").await;
    acme.ready().await;
    let detail = refused_patch(&acme, add_region("nbg1"), 503, UNAVAILABLE).await;
    assert_says(detail, &setting);
    relay.allow_lua_updates(true);
    acme.patch(add_region("nbg1")).await.expect(202);
    acme.update_ends("succeeded").await;

    relay.allow_lua_updates(false);
    for patch in [
        json!({"removeRegions": ["nbg1-1"]}),
        json!({"bcpTopology": "active-active"}),
    ] {
        assert_says(
            refused_patch(&acme, patch, 503, UNAVAILABLE).await,
            &setting,
        );
    }
    // What leaves the records alone, or takes the whole zone away, still works.
    let ssh = json!({"sshAllowedCidrs": ["203.0.113.0/24"]});
    acme.patch(ssh).await.expect(202);
    acme.update_ends("succeeded").await;
    acme.delete("").await;
    assert_eq!(relay.refusals(), 0);
}

#[tokio::test]
async fn a_refusal_of_the_records_is_quoted_and_not_sent_again() {
    let (app, relay, _dns) = on_powerdns_5_1().await;
    let tenant = idle_tenant(&app).await;
    relay.allow_lua_updates(true);
    let hold = json!({"project": tenant.project, "method": "POST", "path": "*/networks", "effect": {"type": "holdRequest"}});
    let held = app.simulator.fault(hold).await;
    let acme = create(&tenant, "acme", TWO, "active-active").await;
    relay.allow_lua_updates(false);
    held.release().await;
    assert_says(
        &acme.ends_as("rolled-back").await["error"],
        &[
            "dns-failed",
            "IN LUA: update of Lua records is not allowed",
            "enable-lua-record-updates",
        ],
    );
    assert_eq!(relay.refusals(), 1);
}

#[tokio::test]
async fn a_server_or_a_setting_that_cannot_work_is_named_at_once() {
    for (line, path, cause) in [
        ("enable-lua-records=no", "", "enable-lua-records=yes"),
        ("gsqlite3-dnssec=no", "", "gsqlite3-dnssec=yes"),
        ("api-key=another", "", "LANDFALL_POWERDNS_API_KEY"),
        ("", "/api/v1", "LANDFALL_POWERDNS_URL"),
    ] {
        let dns = PowerDns::start_with(line).await;
        let url = dns.url() + path;
        let app = TestApp::builder().set_all(dns.settings());
        let app = app.set("LANDFALL_POWERDNS_URL", url).start().await;
        let tenant = idle_tenant(&app).await;
        let body = request(&tenant, "acme", TWO, "active-active");
        let detail = refused_create(&tenant, body, 503, UNAVAILABLE).await;
        assert_says(detail, &[cause]);
        assert!(tenant.is_name_free(&json!("acme")).await);

        // A domain of the tenant's own does not need the server.
        let own = json!({"sovereignSubdomain": null, "sovereignFQDN": "k8s.acme.example"});
        tenant.create("minimal", own).await;
    }
}

#[tokio::test]
async fn what_only_half_works_is_a_warning() {
    let lines = format!("dnsupdate=no\nlua-dnsupdate-policy-script={POLICY}");
    let dns = PowerDns::start_with(&lines).await;
    let app = TestApp::builder().set_all(dns.settings());
    let app = app.set("LANDFALL_DNS_GEOIP", true).start().await;
    let tenant = idle_tenant(&app).await;
    let acme = create(&tenant, "acme", TWO, "active-active").await;
    published(&acme).await;
    assert_says(&acme.get().await["warnings"], &["dnsupdate=yes", "geoip"]);
}
