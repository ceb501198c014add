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
use crate::service::{Result, Service};

const LOG_BYTES: usize = 4096;
/// A node that fails and starts over for hours must not fill the deployment's log.
const MAX_EVENTS: u32 = 40;
const START_K3S: &str = "start";
const FINISHED: &str = "finished";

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
}

impl Report {
    fn finishes(&self) -> bool {
        &*self.step == FINISHED && self.state == BootStepState::Done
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
        let node = caller.node_mut(&mut locked.deployment)?;
        if node.boot.is_finished() {
            return report.finishes().then_some(()).ok_or_else(unknown_node);
        }
        let milestones = |node: &Node| {
            (
                node.boot.has_joined(),
                node.boot.is_finished(),
                node.boot.failure.clone(),
            )
        };
        let before = milestones(node);
        let news = report
            .apply(node)
            .filter(|_| node.boot.events < MAX_EVENTS || report.finishes());
        let concerns_the_engine = milestones(node) != before;
        if let Some(news) = news {
            node.boot.events += 1;
            locked.note(news.in_region(&holder.region));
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
        Ok(())
    }
}
