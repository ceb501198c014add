//! Whatever is down, auto-repair never makes it worse.

use chrono::TimeDelta;
use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::model::rollout::ObservedNode;
use crate::model::{BootStage, Lifecycle, Status};
use crate::plan::tests::deployment;
use crate::testing::seeded;

const NOW: DateTime<Utc> = DateTime::UNIX_EPOCH;

#[derive(Clone, Debug)]
struct Machine {
    /// Not set while it is Ready.
    minutes_down: Option<i64>,
    has_data: bool,
}

#[derive(Clone, Debug)]
struct Situation {
    is_on: bool,
    answers: bool,
    state: OperationState,
    control_planes: usize,
    /// The control planes come first.
    machines: Vec<Machine>,
    hours_since_repairs: Vec<i64>,
}

fn situations() -> impl Strategy<Value = Situation> {
    let usually = || prop::bool::weighted(0.9);
    let machine = (
        prop::option::weighted(0.2, 0..40_i64),
        prop::bool::weighted(0.15),
    )
        .prop_map(|(minutes_down, has_data)| Machine {
            minutes_down,
            has_data,
        });
    let state = prop_oneof![
        9 => Just(OperationState::Succeeded),
        1 => prop::sample::select(vec![OperationState::Running, OperationState::Failed, OperationState::Cancelled]),
    ];
    let repairs = prop::collection::vec(0..40_i64, 0..=3);
    let control_planes = prop::sample::select(vec![1, 3]);
    (
        usually(),
        usually(),
        state,
        control_planes,
        prop::collection::vec(machine, 3..10),
        repairs,
    )
        .prop_map(
            |(is_on, answers, state, control_planes, machines, hours_since_repairs)| Situation {
                is_on,
                answers,
                state,
                control_planes,
                machines,
                hours_since_repairs,
            },
        )
}

impl Situation {
    fn record(&self) -> (Deployment, BTreeMap<RegionKey, ClusterSight>) {
        let workers = self.machines.len() - self.control_planes;
        let mut record = deployment(
            json!({"workerCount": workers, "haEnabled": self.control_planes > 1, "autoRepair": self.is_on}),
        );
        let mut operation = record.operation().clone();
        operation.state = self.state;
        record.lifecycle = Lifecycle::restore(Status::Ready, operation, None);
        let repairs = self.hours_since_repairs.iter();
        record.health.repairs = repairs
            .map(|hours| NOW - TimeDelta::hours(*hours))
            .collect();

        let mut sight = ClusterSight::default();
        for (node, machine) in record.regions[0].nodes.iter_mut().zip(&self.machines) {
            node.boot.stage = BootStage::Finished;
            let seen = ObservedNode {
                is_ready: machine.minutes_down.is_none(),
                ..ObservedNode::default()
            };
            sight.nodes.0.insert(node.name.clone(), seen);
            sight.volumes.extend(machine.has_data.then(|| BoundVolume {
                claim: "default/db".into(),
                affinity: vec![vec![vec![node.name.clone()]]],
            }));
            record
                .health
                .problems
                .extend(machine.minutes_down.map(|minutes| HealthProblem {
                    code: HealthCode::NodeNotReady,
                    region: Some(RegionKey::primary()),
                    subject: Some(node.name.clone()),
                    detail: String::new(),
                    since: NOW - TimeDelta::minutes(minutes),
                    repair_held_back: None,
                }));
        }
        (
            record,
            self.answers
                .then(|| (RegionKey::primary(), sight))
                .into_iter()
                .collect(),
        )
    }

    /// The rules as the manual states them.
    fn allows(&self, index: usize) -> bool {
        let down = |machines: &[Machine]| {
            machines
                .iter()
                .filter(|it| it.minutes_down.is_some())
                .count()
        };
        let voters_up = self.control_planes - down(&self.machines[..self.control_planes]);
        let today = self.hours_since_repairs.iter().filter(|hours| **hours < 24);
        self.is_on
            && self.answers
            && self.state == OperationState::Succeeded
            && self.machines[index].minutes_down >= Some(10)
            && !self.machines[index].has_data
            && 3 * down(&self.machines) <= self.machines.len()
            && (index >= self.control_planes || 2 * voters_up > self.control_planes)
            && today.count() < 3
    }
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn one_node_is_replaced_if_the_rules_allow_any_and_the_others_say_why_not(situation in situations()) {
        let (mut record, sights) = situation.record();
        let pace = "1".parse().unwrap();
        let chosen = record.choose_repair(&sights, NOW, pace);
        let allowed = (0..situation.machines.len()).find(|index| situation.allows(*index));
        prop_assert_eq!(chosen.as_ref(), allowed.map(|index| &record.regions[0].nodes[index].name));
        for problem in &record.health.problems {
            let is_passed_over = situation.is_on && problem.is_due_for_repair(NOW, pace) && problem.subject != chosen;
            prop_assert_eq!(problem.repair_held_back.is_some(), is_passed_over);
        }
    }
}
