//! The example's alert rules, with Prometheus's own checker.

use std::process::Command;

use serde_json::json;

use super::watching;
use crate::support::{process, tools, wait};
use crate::updates::site::Site;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/prometheus");

#[tokio::test]
async fn the_rules_are_valid_and_fire_as_their_tests_say() {
    for arguments in [
        ["check", "rules", "alerts.yaml"],
        ["test", "rules", "alerts-test.yaml"],
    ] {
        let mut promtool = Command::new(tools::file("prometheus/promtool"));
        process::run(promtool.current_dir(FOLDER).args(arguments))
            .await
            .success();
    }
}

#[tokio::test]
async fn the_service_has_every_metric_that_the_rules_use() {
    let app = watching().start().await;
    Site::start(&app, "minimal", json!({"workerCount": 0})).await;
    let rules = std::fs::read_to_string(format!("{FOLDER}/alerts.yaml")).unwrap();
    let words = rules.split(|c: char| !c.is_alphanumeric() && c != '_');
    for name in words.filter(|word| word.starts_with("landfall_")) {
        let is_there = async || {
            app.client(None)
                .get("/metrics")
                .await
                .text
                .contains(name)
                .then_some(())
        };
        wait::until(name, is_there).await;
    }
}
