//! What a refusal says about a wrong name, number or address.

use reqwest::Method;
use serde_json::json;

use super::{assert_replies, without_worker};
use crate::hardware::{on_hosts, on_proxmox};
use crate::support::client::Reply;

#[tokio::test]
async fn an_unknown_field_gets_a_hint_only_for_a_slip_or_a_synonym() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let no_hint = " is not a known field\n";
    let cases = [
        ("dnsAllowedCidrs", no_hint),
        ("sslAllowedCidrs", no_hint),
        ("sshPrivateKey", no_hint),
        ("name", no_hint),
        ("x-pool", no_hint),
        ("qaEnabled", no_hint),
        ("disableFail2ban", no_hint),
        ("controlPlaneCount", no_hint),
        ("gitopsDepth", no_hint),
        ("location", "did you mean `region`?"),
        ("workers", "did you mean `workerCount`?"),
        ("kubernetes_version", "did you mean `k3sVersion`?"),
        ("worker_count", "did you mean `workerCount`?"),
        ("workercont", "did you mean `workerCount`?"),
        ("sovereignFqdn", "did you mean `sovereignFQDN`?"),
        ("soveriegnSubdomain", "did you mean `sovereignSubdomain`?"),
        ("sshAllowedCIDR", "did you mean `sshAllowedCidrs`?"),
    ];
    let cases = cases.map(|(field, said)| (tenant.body("minimal", json!({field: 1})), said));
    assert_replies(&tenant, cases).await;
}

#[tokio::test]
async fn no_hint_leads_to_another_unit_size_network_or_version() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let minimal = |patch| tenant.body("minimal", patch);
    let proxmox = |block| on_proxmox(&app, &tenant, json!({"proxmox": block}));
    let cases = [
        (
            proxmox(json!({"worker": {"memoryGiB": 8}})),
            "/memoryGiB is not a known field\n",
        ),
        (
            proxmox(json!({"template": "ubuntu-22.04"})),
            "for this use\n",
        ),
        (proxmox(json!({"bridge": "vmbr7"})), "for this use\n"),
        (proxmox(json!({"storage": "local-zfs"})), "for this use\n"),
        (
            minimal(json!({"workerSize": "cx31"})),
            "`cx31` is not sold in fsn1, which has ",
        ),
        (
            minimal(json!({"workerSize": "cpx31"})),
            "cx33 is, with no fewer cores",
        ),
        (
            minimal(json!({"regions": [{"location": "fsn1"}]})),
            "did you mean `cloudRegion`?",
        ),
    ];
    assert_replies(&tenant, cases).await;
}

#[tokio::test]
async fn numbers_names_and_addresses_come_out_clean_or_with_their_own_rule() {
    let app = without_worker().start().await;
    let tenant = app.tenant().await;
    let minimal = |patch| tenant.body("minimal", patch);
    let worker = |group| on_proxmox(&app, &tenant, json!({"proxmox": {"worker": group}}));
    let node =
        async |name: &str| on_hosts(&app, json!({"nodes": {name: {"role": "worker"}}})).await;
    let cases = [
        (worker(json!({"vlan": -1})), "from 1 to 4094\n"),
        (worker(json!({"vlan": 70_000})), "from 1 to 4094\n"),
        (
            worker(json!({"vlan": "20"})),
            "from 1 to 4094, without quotes\n",
        ),
        (
            worker(json!({"cores": 1.5})),
            "/cores must be a whole number from 1 to ",
        ),
        (worker(json!({"diskGiB": "80G"})), "without quotes, a unit"),
        (
            worker(json!({"gateway": "192.0.2.1/24"})),
            "with no prefix length",
        ),
        (
            on_hosts(&app, json!({"sshPort": -22})).await,
            "from 1 to 65535\n",
        ),
        (
            minimal(json!({"workerCount": 5_000_000_000_u64})),
            "from 0 to 96\n",
        ),
        (
            minimal(json!({"onFailure": "Keep"})),
            r#""onFailure":"keep""#,
        ),
        (
            minimal(json!({"regions": [{"provider": "HETZNER"}]})),
            r#""provider":"hetzner""#,
        ),
        (minimal(json!({"workerCount": 3.0})), r#""workerCount":3,"#),
        (
            minimal(json!({"reservationId": "acme"})),
            "must be an id as Landfall gave it",
        ),
        (
            minimal(json!({"region": "\u{200b}fsn1"})),
            r#""cloudRegion":"fsn1""#,
        ),
        (node("Pi1.home.arpa.").await, r#""name":"pi1.home.arpa""#),
        (node("pi1..arpa").await, "on both sides of each dot"),
    ];
    assert_replies(&tenant, cases).await;

    for (body, cause) in [
        (
            "{\n\u{a0}\"orgName\": 1}",
            "a no-break space (U+00A0) at line 2",
        ),
        ("{“orgName”: 1}", "a typographic quote"),
    ] {
        let reply = Reply::to(tenant.request(Method::POST, "/v1/plans").body(body)).await;
        assert!(reply.text.contains(cause), "{}", reply.text);
    }
}
