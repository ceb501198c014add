//! What is unknown about Hetzner must not matter: every value of every switch of the simulator.

use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::support::app::TestApp;
use crate::support::books;

#[tokio::test]
async fn a_deployment_comes_and_goes_under_each_value_of_each_switch() {
    let app = TestApp::builder().speed(200).start().await;
    let mut settings = vec![json!({})];
    for switch in app.simulator.switches().await {
        if !["proxmox", "dynadot"].contains(&switch.service.as_str()) {
            settings.extend(
                switch.values[1..]
                    .iter()
                    .map(|value| json!({&switch.name: value})),
            );
        }
    }
    assert!(settings.len() > 20);
    let regions = json!([{"cloudRegion": "fsn1", "workerCount": 2}, {"cloudRegion": "ash", "workerCount": 0}]);
    let life = async |setting| {
        eprintln!("under {setting}");
        let tenant = app.tenant().await;
        app.simulator.configure(&tenant.project, setting).await;
        let deployment = tenant
            .create("demo", json!({"regions": regions, "gitopsRepoURL": null}))
            .await;
        deployment.ready().await;
        books::assert_agree(&app, &tenant, &deployment).await;
        deployment.delete("?purgeBucket=true").await;
        books::assert_nothing_left(&app, &tenant).await;
        books::assert_nothing_doubled(&app, &tenant).await;
    };
    stream::iter(settings).for_each_concurrent(4, life).await;
}
