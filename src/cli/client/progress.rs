//! Shows an operation's progress on standard error: bars on a terminal, otherwise one line per event.

use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

use super::events;
use super::wire::{Deployment, Event, Region, Text};

const WHOLE: &str = "{spinner:.cyan} {prefix:.bold}  {msg}  {pos}/{len} steps  {elapsed:.dim}";
const REGION: &str = "  {prefix} {bar:20.cyan/dim} {wide_msg}";

pub struct Progress {
    screen: MultiProgress,
    whole: ProgressBar,
    regions: Vec<(Text, ProgressBar)>,
}

impl Progress {
    pub fn new(deployment: &Deployment) -> Self {
        let screen = MultiProgress::new();
        let bar = |template, prefix: String| {
            let style = ProgressStyle::with_template(template).expect("the template is fixed");
            let bar = screen.add(ProgressBar::new(1)).with_prefix(prefix);
            bar.with_style(style.progress_chars("━╸─"))
                .with_finish(ProgressFinish::AndClear)
        };
        let whole = bar(WHOLE, deployment.fqdn.to_string());
        whole.enable_steady_tick(Duration::from_millis(120));
        let labels = deployment.regions.iter().map(label);
        let width = labels.map(|text| text.len()).max().unwrap_or_default();
        let row = |it: &Region| (it.key.clone(), bar(REGION, format!("{:width$}", label(it))));
        let regions = deployment.regions.iter().map(row).collect();
        let progress = Self {
            screen,
            whole,
            regions,
        };
        progress.show(deployment);
        progress
    }

    pub fn has_bars(&self) -> bool {
        !self.screen.is_hidden()
    }

    fn bar(&self, key: &Text) -> Option<&ProgressBar> {
        let row = self.regions.iter().find(|(known, _)| known == key);
        row.map(|(_, bar)| bar)
    }

    pub fn tell(&self, event: &Event) {
        if !self.has_bars() || event.level != "info" {
            self.screen
                .suspend(|| eprintln!("{}", events::describe(event)));
        } else if let Some(bar) = event.region.as_ref().and_then(|key| self.bar(key)) {
            bar.set_message(event.message.replace('\n', " "));
        }
    }

    pub fn show(&self, deployment: &Deployment) {
        let operation = &deployment.operation;
        self.whole.set_message(deployment.status.to_string());
        self.whole.set_length(operation.steps_total);
        self.whole.set_position(operation.steps_done);
        for region in &deployment.regions {
            let (done, total) = match operation.kind == "delete" {
                true => (operation.steps_done, operation.steps_total.max(1)),
                false => milestones(region),
            };
            if let Some(bar) = self.bar(&region.key) {
                bar.set_length(total);
                bar.set_position(done);
            }
        }
    }
}

fn label(region: &Region) -> String {
    match region.key.starts_with(&*region.cloud_region) {
        true => region.key.to_string(),
        false => format!("{} ({})", region.key, region.cloud_region),
    }
}

/// Returns a region's completed and total milestones. A node has three: created, booting and ready.
fn milestones(region: &Region) -> (u64, u64) {
    let passed = region.nodes.iter().map(|node| match &*node.status {
        "ready" => 3,
        "booting" => 2,
        _ => u64::from(node.public_ip.is_some()),
    });
    let own = u64::from(region.status != "provisioning") + u64::from(region.status == "ready");
    (passed.sum::<u64>() + own, 3 * region.nodes.len() as u64 + 2)
}
