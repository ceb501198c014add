//! What holds for an apply, whatever the deployment and the request.

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use super::wanted_spec;
use crate::input::ValidationErrors;
use crate::model::{Credentials, Deployment};
use crate::plan::tests::{defaults, deployment, offers, patched, pools, request};

use crate::testing::seeded;
use crate::wire::request::{Comparison, Context, Declaration, export};

/// The deployment after the apply, and the places in which it differed.
fn apply(
    current: &Deployment,
    mut body: Value,
) -> Result<(Deployment, Vec<String>), ValidationErrors> {
    body["hetznerToken"] = Value::Null;
    let declaration = Declaration::new(body, current, Credentials::default())?;
    let (defaults, pools) = (&defaults(), &pools());
    let context = Context {
        id: current.id,
        defaults,
        pools,
        now: current.created_at,
    };
    let wanted = wanted_spec(&declaration, current, &context, &offers())?;
    let comparison = Comparison::new(&declaration, current, &wanted);
    let (after, mut errors) = patched(current, comparison.patch.clone(), &offers());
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

fn regions() -> impl Strategy<Value = Vec<Value>> {
    let shape = some_of(json!({
        "workerCount": [0, 1, 3],
        "workerSize": ["cpx22", "cpx32"],
        "nodePools": [
            {"db": {"count": 1, "size": "cpx32"}},
            {"db": {"count": 2, "size": "cpx22", "labels": {"tier": "db"}}, "ci": {"count": 0, "size": "cpx22"}},
        ],
    }));
    let region = (shape, prop::bool::weighted(0.1), prop::bool::weighted(0.1));
    prop::collection::vec(region, 1..=3).prop_map(|regions| {
        let place = |(mut region, ha, is_elsewhere): (Value, bool, bool)| {
            region["haEnabled"] = json!(ha);
            region["cloudRegion"] = json!(if is_elsewhere { "nbg1" } else { "fsn1" });
            region
        };
        regions.into_iter().map(place).collect()
    })
}

fn requests() -> impl Strategy<Value = Value> {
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
    (settings, regions()).prop_map(|(mut request, regions)| {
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
    fn an_export_and_the_first_request_change_nothing(first in requests()) {
        let created = deployment(first.clone());
        for body in [export(&created), request(&first)] {
            prop_assert_eq!(apply(&created, body).unwrap().1, [""; 0]);
        }
    }
}

#[test]
fn one_request_applied_over_another_gives_what_its_create_gives_or_names_a_field() {
    let outcomes = RefCell::new(Vec::new());
    let mut runner = TestRunner::new(seeded(256));
    let run = runner.run(&(requests(), requests()), |(first, second)| {
        let outcome = apply(&deployment(first), request(&second));
        outcomes.borrow_mut().push(outcome.is_ok());
        match outcome {
            Ok((applied, _)) => {
                let created = deployment(with_keys_of(&applied, second.clone()));
                prop_assert_eq!(&applied.spec, &created.spec);
                for body in [export(&applied), request(&second)] {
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
    let applied = outcomes.borrow().iter().filter(|it| **it).count();
    assert!(
        (64..256).contains(&applied),
        "{applied} of 256 were applied"
    );
}
