//! A node's reports of its boot. They may be lost or repeated, and a repeat writes nothing.

use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{NodeCaller, unknown_node};
use crate::input;
use crate::input::{enum_schema, text_schema};
use crate::model::{
    BootFailure, BootStage, Node, NodeStatus, Note, ReportedStep, checked_text, states, tail,
};
use crate::service::{ProblemCode, Result, Service};

const LOG_BYTES: usize = 4096;
/// A node that fails and starts over for hours must not fill the deployment's log.
const MAX_EVENTS: u32 = 40;
const START_K3S: &str = "start";
const FINISHED: &str = "finished";
/// Few nodes wait for a turn, and the region waits for them, so they ask often.
const TURN_POLL_SECONDS: u64 = 2;

checked_text!(
    /// A step of the boot script: `[a-z][a-z0-9-]{0,39}`.
    BootStep,
    |text| {
        let plain = text.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        match plain && text.len() <= 40 && text.starts_with(|c: char| c.is_ascii_lowercase()) {
            true => Ok(text.into()),
            false => Err("must match [a-z][a-z0-9-]{0,39}".into()),
        }
    }
);
text_schema!(BootStep);

states!(
    /// Where a boot step stands.
    BootStepState {
        Running,
        Done,
        Failed,
    }
);
enum_schema!(BootStepState);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = BootReport, example = json!({"step": "install", "state": "done"}))]
pub struct Report {
    step: BootStep,
    state: BootStepState,
    /// Of a failed step, the last 4 KiB are kept.
    log: Option<String>,
    /// The step before this one, which is done. It saves that step a report of its own.
    after: Option<BootStep>,
}

impl Report {
    fn finishes(&self) -> bool {
        &*self.step == FINISHED && self.state == BootStepState::Done
    }

    fn asks_for_turn(&self) -> bool {
        &*self.step == START_K3S && self.state == BootStepState::Running
    }

    /// The report that `after` stands for, unless the node is known to be past that.
    fn of_earlier_step(&self, node: &Node) -> Option<Self> {
        let is_news = node.boot.step_name() != Some(&self.step);
        Some(Self {
            step: self.after.clone().filter(|_| is_news)?,
            state: BootStepState::Done,
            log: None,
            after: None,
        })
    }

    /// As [`Self::apply`], within the node's share of events.
    fn record(&self, node: &mut Node) -> Option<Note> {
        let news = self
            .apply(node)
            .filter(|_| node.boot.events < MAX_EVENTS || self.finishes())?;
        node.boot.events += 1;
        Some(news)
    }

    /// Changes the node's record, and says what is news.
    fn apply(&self, node: &mut Node) -> Option<Note> {
        let (name, step, boot) = (&node.name, &*self.step, &mut node.boot);
        let is_done = self.state == BootStepState::Done;
        let reported = Some(ReportedStep {
            name: step.into(),
            is_done,
        });
        let is_repeat = boot.step == reported;
        boot.step = reported;
        boot.awaits_turn &= step != START_K3S;
        if self.state == BootStepState::Failed {
            let log = tail(self.log.as_deref().unwrap_or_default(), LOG_BYTES);
            let failure = Some(BootFailure {
                step: step.into(),
                log: log.into(),
            });
            node.status = NodeStatus::Failed;
            let is_new = boot.failure != failure;
            boot.failure = failure;
            let cause = tail(log.lines().last().unwrap_or("it left no log"), 300);
            return is_new.then(|| Note::error(format!("{name} failed at `{step}`: {cause}")));
        }
        let overcome = |failure: &mut BootFailure| failure.step == step || self.finishes();
        if boot.failure.take_if(overcome).is_some() {
            node.status = NodeStatus::Booting;
        }
        if self.finishes() {
            boot.reach(BootStage::Finished);
            return Some(Note::info(format!("{name} has finished booting")));
        }
        if is_done && step == START_K3S {
            boot.reach(BootStage::Joined);
        }
        (is_done && !is_repeat).then(|| Note::info(format!("{name}: `{step}` is done")))
    }
}

impl Service {
    pub async fn report_progress(&self, caller: &NodeCaller, body: Value) -> Result<()> {
        let holder = &caller.holder;
        let (report, errors) = input::read::<Report>(body)?;
        let mut report = errors.finish(Some(report))?;
        report.log = (report.log).map(|log| log.replace(caller.token.expose(), "[redacted]"));

        let (_turn, mut locked) = self.lock_for_node(caller).await?;
        let (region, node) = caller.record(&locked.deployment)?;
        if node.boot.is_finished() {
            return report.finishes().then_some(()).ok_or_else(unknown_node);
        }
        let has_cluster = region.kubeconfig_received;
        let not_its_turn = region
            .ahead_of(node)
            .filter(|_| node.boot.awaits_turn && report.asks_for_turn())
            .map(|ahead| {
                let detail = format!("Waiting for {} to join etcd. Ask again.", ahead.name);
                ProblemCode::BootPending
                    .because(detail)
                    .retry_after(TURN_POLL_SECONDS)
            });

        let node = caller.node_mut(&mut locked.deployment)?;
        let before = node.boot.clone();
        let earlier = report.of_earlier_step(node);
        let accepted = earlier
            .iter()
            .chain(not_its_turn.is_none().then_some(&report));
        let news: Vec<_> = accepted.filter_map(|report| report.record(node)).collect();
        // Until there is a cluster to look at, only a failure gives a worker something to do.
        let concerns_the_engine =
            node.boot.failure != before.failure || has_cluster && node.boot.stage != before.stage;
        for note in news {
            locked.note(note.in_region(&holder.region));
        }
        if report.finishes() {
            locked
                .spend_node_token(&holder.region, &holder.node)
                .await?;
        }
        if concerns_the_engine {
            locked.wake().await?;
        }
        caller.renew_if_ageing(&mut locked).await?;
        locked.commit().await?;
        not_its_turn.map_or(Ok(()), Err)
    }
}
