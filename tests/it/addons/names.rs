//! `console`, `gitea` and `harbor` are offered only where a platform has them.

use serde_json::{Value, json};

use crate::platform::PlatformFile;
use crate::support::app::TestApp;
use crate::support::peers::postgres;
use crate::support::peers::powerdns::PowerDns;
use crate::updates::site::{Site, items, text};

const PLATFORM: &str =
    "gitops = {url = 'https://git.example/platform', hosts = ['console', 'harbor']}";

fn first_labels(shown: &Value) -> Vec<&str> {
    let below = items(&shown["dns"]["records"]).iter().skip(1);
    below
        .filter_map(|it| text(&it["name"]).split('.').next())
        .collect()
}

async fn published_labels(powerdns: &PowerDns, shown: &Value) -> Vec<String> {
    let zone = format!("{}.", text(&shown["sovereignFQDN"]));
    let found = powerdns.get(&format!("zones/{zone}")).await.unwrap();
    let sets = items(&found["rrsets"])
        .iter()
        .filter(|it| it["type"] == "A");
    let labels = sets.filter_map(|it| text(&it["name"]).strip_suffix(&format!(".{zone}")));
    let mut labels: Vec<_> = labels.map(String::from).collect();
    labels.sort();
    labels
}

#[tokio::test]
async fn the_operators_repository_has_the_names_that_the_platform_file_lists() {
    let powerdns = PowerDns::start().await;
    let file = PlatformFile::with(PLATFORM);
    let app = file.app().set_all(powerdns.settings()).start().await;
    let own = json!({"gitopsRepoURL": "https://git.example/own"});
    for (mut request, labels) in [
        (json!({}), &["*", "api", "console", "harbor"][..]),
        (own, &["*", "api"]),
    ] {
        request["workerCount"] = json!(0);
        let shown = Site::start(&app, "minimal", request).await.get().await;
        let mut listed = first_labels(&shown);
        listed.sort_unstable();
        assert_eq!(listed, labels);
        assert_eq!(published_labels(&powerdns, &shown).await, labels);
        assert_eq!(shown["hasConsole"], labels.contains(&"console"));
    }
}

#[tokio::test]
async fn a_deployment_of_the_last_release_keeps_all_of_its_names() {
    let powerdns = PowerDns::start().await;
    let file = PlatformFile::with(&PLATFORM.replace("'harbor'", "'harbor', 'gitea'"));
    let mut app: TestApp = file.app().set_all(powerdns.settings()).start().await;
    let tenant = app.tenant().await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    deployment.ready().await;
    deployment.booted().await;
    let as_released = "UPDATE deployments SET spec = spec - 'platformHosts' - 'addons'";
    postgres::execute(&app.database_url, as_released).await;
    file.write("");
    app.restart().await;

    let patch = json!({"addRegions": [{"cloudRegion": "hel1", "workerCount": 0}]});
    deployment.patch(patch).await.expect(202);
    let shown = deployment.update_ends("succeeded").await;
    assert_eq!(
        first_labels(&shown),
        ["*", "console", "api", "gitea", "harbor"]
    );
    let zone = format!("zones/{}.", text(&shown["sovereignFQDN"]));
    let zone = powerdns.get(&zone).await.unwrap();
    let with_failover = items(&zone["rrsets"])
        .iter()
        .filter(|it| it["type"] == "LUA");
    assert_eq!(with_failover.count(), 6);
}
