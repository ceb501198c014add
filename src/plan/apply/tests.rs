//! What holds for an apply, whatever the deployment and the request.

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use super::wanted_spec;
use crate::input::ValidationErrors;
use crate::model::{Credentials, Deployment};
use crate::plan::tests::{created, defaults, offers, patched_with, pools, request};
use crate::testing::seeded;
use crate::wire::request::{Comparison, Context, Declaration, export};

/// The deployment after the apply, and the places in which it differed.
fn apply(
    (current, stored): &(Deployment, Credentials),
    mut body: Value,
) -> Result<(Deployment, Vec<String>), ValidationErrors> {
    body["hetznerToken"] = Value::Null;
    let declaration = Declaration::new(body, current, stored.clone())?;
    let (defaults, pools) = (&defaults(), &pools());
    let context = Context {
        id: current.id,
        defaults,
        pools,
        now: current.created_at,
    };
    let wanted = wanted_spec(&declaration, current, &context, &offers())?;
    let comparison = Comparison::new(&declaration, current, &wanted);
    let (after, mut errors) = patched_with(current, stored, comparison.patch.clone(), &offers());
    errors.take_warnings();
    comparison.in_request(errors.into_list()).finish(Some(()))?;
    comparison.check_outcome(&after.spec)?;
    Ok((
        after,
        comparison
            .differences
            .into_iter()
            .map(|it| it.pointer)
            .collect(),
    ))
}

/// An object in which each field is left out, or has one of its listed values.
fn some_of(choices: Value) -> impl Strategy<Value = Value> {
    let field = |(name, values): (&String, &Value)| {
        prop::option::weighted(
            0.4,
            (
                Just(name.clone()),
                select(values.as_array().unwrap().clone()),
            ),
        )
    };
    let fields: Vec<_> = choices.as_object().unwrap().iter().map(field).collect();
    fields.prop_map(|fields| fields.into_iter().flatten().collect())
}

/// A sample's region, with some of `shape` and some of `block` in its provider's block.
fn region(sample: Value, shape: Value, block: Value) -> BoxedStrategy<Value> {
    let merge = move |(shape, block): (Value, Value)| {
        let mut region = sample.clone();
        json_patch::merge(&mut region, &shape);
        if let Some(own) = region.get_mut(sample["provider"].as_str().unwrap()) {
            json_patch::merge(own, &block);
        }
        region
    };
    (some_of(shape), some_of(block)).prop_map(merge).boxed()
}

fn region_on(provider: &str, position: usize) -> BoxedStrategy<Value> {
    let ip = |host: u8| format!("192.168.{position}.{host}");
    match provider {
        "hetzner" => region(
            json!({"provider": provider, "cloudRegion": "fsn1"}),
            json!({
                "cloudRegion": ["fsn1", "fsn1", "fsn1", "nbg1"],
                "haEnabled": [false, false, false, true],
                "workerCount": [0, 1, 3],
                "workerSize": ["cpx22", "cpx32"],
                "nodePools": [
                    {"db": {"count": 1, "size": "cpx32"}},
                    {"db": {"count": 2, "size": "cpx22", "labels": {"tier": "db"}}, "ci": {"count": 0, "size": "cpx22"}},
                ],
            }),
            json!({}),
        ),
        "proxmox" => region(
            json!({"provider": provider, "cloudRegion": "lab", "proxmox": {
                "url": "https://pve.example:8006", "tokenId": "landfall@pve!test", "tokenSecret": "secret",
                "template": "ubuntu", "storage": "local-lvm", "isoStorage": "local", "bridge": "vmbr0",
                "env": format!("lab{position}"),
            }}),
            json!({"workerCount": [0, 1, 3], "nodePools": [{"db": {"count": 1, "labels": {"tier": "db"}}}]}),
            json!({
                "template": ["ubuntu", "debian"],
                "worker": [{"cores": 8}, {"memoryMiB": 16384, "vlan": 20}],
                "controlPlane": [{"cores": 2}, {"cores": 4, "diskGiB": 60}],
                "nameservers": [[ip(53)]],
                "defaultNode": ["pve1", "pve2"],
                "memoryOvercommit": [1.5],
                "containers": [[], [{"name": format!("dns{position}"), "template": "local:vztmpl/debian.tar.zst"}]],
            }),
        ),
        _ => {
            let (first, second) = (format!("a{position}"), format!("b{position}"));
            region(
                json!({"provider": provider, "cloudRegion": "rack", "hosts": {
                    "nodes": {format!("cp{position}"): {"ip": ip(1), "role": "control-plane"}},
                }}),
                json!({}),
                json!({
                    "sshUser": ["atlas", "root"],
                    "sshPort": [2277],
                    "nodes": [
                        {&first: {"ip": ip(2), "role": "worker", "labels": {"hardware": "gpu"}, "sshPort": 22}},
                        {&first: {"ip": ip(2), "role": "worker"}, &second: {"ip": ip(3), "role": "worker", "ignoreUnavailable": true}},
                        {&second: {"ip": ip(3), "role": "recovery", "managed": false}},
                    ],
                }),
            )
        }
    }
}

const PROVIDERS: [&str; 3] = ["hetzner", "proxmox", "hosts"];

/// Two requests, whose regions are mostly on the same providers.
fn pairs_of_requests() -> impl Strategy<Value = (Value, Value)> {
    let regions = |usual: [&'static str; 3]| {
        let at = move |position: usize| {
            let provider = prop_oneof![15 => Just(usual[position]), 1 => select(&PROVIDERS[..])];
            provider.prop_flat_map(move |provider| region_on(provider, position))
        };
        (1..=3_usize).prop_flat_map(move |count| Vec::from_iter((0..count).map(at)))
    };
    prop::array::uniform3(select(&PROVIDERS[..]))
        .prop_flat_map(move |usual| (requests(regions(usual)), requests(regions(usual))))
}

fn requests(regions: impl Strategy<Value = Vec<Value>>) -> impl Strategy<Value = Value> {
    let settings = some_of(json!({
        "orgName": ["Other Freight", "=1+1"],
        "labels": [{"env": "prod"}, {"env": "test", "a.example/pr": "42"}],
        "substitutions": [{"TEAM": "a"}, {"TIER": "007"}],
        "sshAllowedCidrs": [["192.0.2.0/24"], []],
        "apiAllowedCidrs": [["198.51.100.0/24"], []],
        "kubeletArgs": [["max-pods=200"]],
        "oidc": [{"issuerURL": "https://id.example", "clientID": "k3s"}],
        "registries": [{"docker.io": {"endpoint": "https://mirror.example"}}],
        "gitopsRepoURL": ["https://git.example/a.git", "https://git.example/b.git"],
        "marketplaceBrand": [{"name": "A", "logo": {}}, {"colour": "red"}],
        "autoRepair": [true, false],
        "deleteProtection": [true],
        "qaOrganization": ["qa"],
    }));
    (settings, regions).prop_map(|(mut request, regions)| {
        if regions.iter().any(|it| it["provider"] != "hetzner") {
            // Only a cloud has firewalls.
            request["apiAllowedCidrs"] = Value::Null;
        }
        json_patch::merge(&mut request, &json!({"regions": regions}));
        request["region"] = Value::Null;
        request
    })
}

/// A region that is added takes the next key that is free, and its ranges and mesh name with it.
fn with_keys_of(applied: &Deployment, mut request: Value) -> Value {
    for (position, region) in applied.spec.regions.iter().enumerate() {
        request["regions"][position]["key"] = json!(region.key);
    }
    request
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn an_export_and_the_first_request_change_nothing((first, _) in pairs_of_requests()) {
        let created = created(first.clone());
        for body in [export(&created.0), request(&first)] {
            prop_assert_eq!(apply(&created, body).unwrap().1, [""; 0]);
        }
    }
}

#[test]
fn one_request_applied_over_another_gives_what_its_create_gives_or_names_a_field() {
    let outcomes = RefCell::new(Vec::new());
    let mut runner = TestRunner::new(seeded(384));
    let run = runner.run(&pairs_of_requests(), |(first, second)| {
        let outcome = apply(&created(first), request(&second));
        outcomes
            .borrow_mut()
            .push((second["regions"][0]["provider"].clone(), outcome.is_ok()));
        match outcome {
            Ok((applied, _)) => {
                let (created, credentials) = created(with_keys_of(&applied, second.clone()));
                prop_assert_eq!(&applied.spec, &created.spec);
                let applied = (applied, credentials);
                for body in [export(&applied.0), request(&second)] {
                    prop_assert_eq!(apply(&applied, body).unwrap().1, [""; 0]);
                }
            }
            Err(errors) => {
                for fault in errors.into_list() {
                    let field = fault.pointer.split('/').nth(1).unwrap_or_default();
                    let is_of_patch = ["", "addRegions", "removeRegions"].contains(&field);
                    prop_assert!(
                        !is_of_patch && !fault.pointer.contains("primary"),
                        "{fault:?}"
                    );
                }
            }
        }
        Ok(())
    });
    run.unwrap();
    for provider in PROVIDERS {
        let count = |is_applied| {
            outcomes
                .borrow()
                .iter()
                .filter(|it| **it == (json!(provider), is_applied))
                .count()
        };
        let (applied, refused) = (count(true), count(false));
        assert!(
            applied >= 20 && refused > 0,
            "on {provider}, {applied} were applied and {refused} refused"
        );
    }
}
