//! The add-ons' real charts take Landfall's values, and Traefik's makes of them what [`Chart`] does.

use std::collections::BTreeSet;
use std::env;

use serde_json::{Value, json};

use super::chart::{Chart, Permission};
use crate::addons::{all_addons, chart_path, values_of};
use crate::hardware::assert_says;
use crate::support::app::TestApp;
use crate::support::{process, tools};
use crate::updates::site::{Site, items, text};

/// What `helm template` makes of a HelmChart.
async fn render(chart: &Value) -> Vec<Value> {
    let folder = env::var("LANDFALL_TEST_CHARTS").expect("LANDFALL_TEST_CHARTS is not set");
    let (name, spec) = (text(&chart["spec"]["chart"]), &chart["spec"]);
    let mut helm = tools::command("helm");
    helm.args(["template", name, &format!("{folder}/{name}"), "--values=-"]);
    helm.args([
        "--kube-version=1.36.0",
        "--namespace",
        text(&spec["targetNamespace"]),
    ]);
    for (key, value) in spec["set"].as_object().unwrap() {
        helm.arg(format!("--set-string={key}={}", text(value)));
    }
    let rendered = process::run_with_input(&helm, text(&spec["valuesContent"])).await;
    let options = serde_saphyr::options! { budget: None };
    serde_saphyr::from_multiple_with_options(&rendered.success(), options).unwrap()
}

fn find<'a>(objects: &'a [Value], kind: &str) -> &'a Value {
    objects.iter().find(|it| it["kind"] == kind).expect(kind)
}

fn permissions(role: &Value) -> BTreeSet<Permission> {
    let mut all = BTreeSet::new();
    for rule in items(&role["rules"]) {
        let names = |field| items(&rule[field]).iter().map(|it| text(it).to_owned());
        for group in names("apiGroups") {
            for resource in names("resources") {
                all.extend(names("verbs").map(|verb| [verb, group.clone(), resource.clone()]));
            }
        }
    }
    all
}

#[tokio::test]
#[ignore = "needs Helm and the add-ons' charts; docs/testing.md says how"]
async fn the_real_charts_take_landfalls_values() {
    let app = TestApp::start().await;
    let request = json!({"workerCount": 0, "addons": all_addons(true)});
    let site = Site::start(&app, "minimal", request).await;
    let cluster = site.cluster("primary").await;
    let chart = async |name| cluster.get(&chart_path(name)).await;

    let traefik = chart("traefik").await;
    let (real, ours) = (render(&traefik).await, Chart::new(values_of(&traefik)));
    let container = &find(&real, "DaemonSet")["spec"]["template"]["spec"]["containers"][0];
    let arguments = items(&container["args"])
        .iter()
        .map(|it| text(it).to_owned());
    assert_eq!(arguments.collect::<BTreeSet<_>>(), ours.arguments());
    assert_eq!(permissions(find(&real, "ClusterRole")), ours.permissions());
    for object in ours.objects() {
        let real = find(&real, text(&object["kind"]));
        assert_eq!(real["spec"], object["spec"]);
        assert_eq!(real["metadata"]["name"], object["metadata"]["name"]);
    }
    assert_eq!(
        find(&real, "Secret")["metadata"]["name"],
        "placeholder-certificate"
    );

    let mark = format!("landfall/deployment={},landfall/region=primary", site.id);
    for (name, expected) in [
        (
            "hcloud-csi",
            [&*mark, "landfall-hcloud", "landfall/token-digest"],
        ),
        (
            "hcloud-cloud-controller-manager",
            [
                "--controllers=service-lb-controller",
                "10.0.2.0/24",
                "landfall/token-digest",
            ],
        ),
        (
            "cert-manager",
            [
                "clusterissuers.cert-manager.io",
                "--default-issuer-name=letsencrypt",
                "startupapicheck",
            ],
        ),
    ] {
        let rendered = render(&chart(name).await).await;
        // A budget for a lone pod would block every drain of its node.
        assert!(
            rendered
                .iter()
                .all(|it| it["kind"] != "PodDisruptionBudget")
        );
        assert_says(json!(rendered), &expected);
    }
}
