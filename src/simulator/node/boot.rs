//! One power-on of a machine, step by step as the real boot script reports it.
//!
//! A failed boot is tried again only when the project's settings change or the machine restarts.
//! The real unit retries on its own, but that would hide a client's mistake from the tests.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

use super::{
    Guest, Program, Seed,
    home::{Disowned, Home},
    script::Script,
    standalone,
};
use crate::simulator::{
    kubernetes::{JoinTokens, Kubelet, Membership},
    world::lock,
};

const BOOT_SECONDS: u32 = 30;
const STEP_SECONDS: u32 = 2;

pub async fn run(guest: Arc<Guest>) {
    guest.around.world.clock.sleep(BOOT_SECONDS).await;
    let disk = lock(&guest.disk).clone();
    let resumed = disk.k3s.map(|(cluster, kubelet)| cluster.admit(&kubelet));
    let resumed = resumed.and_then(Result::ok);
    let _membership = match (&guest.machine.program, resumed) {
        (Err(reason), _) => return guest.print(&format!("nothing to do: {reason:#}")),
        (Ok(Program::CallHome(seed)), resumed) => call_home(&guest, seed, resumed).await,
        (Ok(Program::Standalone(_)), Some(resumed)) => Some(resumed),
        (Ok(Program::Standalone(script)), None) => {
            let joined = standalone::join(&guest, script).await;
            guest.print(
                &joined
                    .as_ref()
                    .map_or_else(|error| format!("{error:#}"), |_| "finished".into()),
            );
            joined.ok()
        }
    };
    // The membership, and with it the node, lasts until this task is aborted.
    std::future::pending::<()>().await;
}

async fn call_home(
    guest: &Guest,
    seed: &Seed,
    membership: Option<Membership>,
) -> Option<Membership> {
    let (world, mut settings) = (&guest.around.world, guest.around.settings.clone());
    let mut boot = Boot {
        guest,
        home: Home { world, seed },
        membership,
    };
    while !lock(&guest.disk).finished {
        settings.wait_for(|settings| settings.boot).await.ok();
        let Err(error) = boot.attempt().await else {
            lock(&guest.disk).finished = true;
            guest.print("finished");
            break;
        };
        guest.print(&format!("{error:#}"));
        if error.is::<Disowned>() || settings.changed().await.is_err() {
            break;
        }
    }
    boot.membership
}

fn report(step: &str, state: &str, after: Option<&str>) -> Value {
    let mut report = json!({"step": step, "state": state});
    if let Some(after) = after {
        report["after"] = after.into();
    }
    report
}

struct Boot<'a> {
    guest: &'a Guest,
    home: Home<'a>,
    membership: Option<Membership>,
}

impl Boot<'_> {
    async fn attempt(&mut self) -> Result<()> {
        let script = self.home.script(self.guest.machine.address).await?;
        let script = Script::parse(&script).context("the boot script is not usable")?;
        let mut steps = vec!["harden", "network", "install"];
        steps.extend(script.restore.as_ref().map(|_| "restore"));
        steps.push("start");
        if script.join.is_none() {
            steps.extend(["gateway-api", "kubeconfig"]);
        }
        let mut done = None;
        for step in steps {
            let running = report(step, "running", done);
            let needs_turn = step == "start" && script.control_plane && script.join.is_some();
            match needs_turn || done == Some("start") {
                true => self.home.confirm(&running).await?,
                false => self.home.report(&running).await,
            }
            if let Err(error) = self.perform(step, &script).await {
                let mut failed = report(step, "failed", done);
                failed["log"] = format!("{error:#}").into();
                self.home.report(&failed).await;
                return Err(error.context(format!("step {step} failed")));
            }
            match script.reports_step_before {
                true => done = Some(step),
                false => self.home.confirm(&report(step, "done", None)).await?,
            }
        }
        self.home.confirm(&report("finished", "done", done)).await
    }

    async fn perform(&mut self, step: &str, script: &Script) -> Result<()> {
        let (clock, settings) = (self.home.world.clock, self.guest.around.settings());
        clock.sleep(STEP_SECONDS).await;
        if let Some(fail) = &settings.fail_step
            && fail.step == step
            && (self.guest.machine.name.contains(&fail.server)
                || script.name.contains(&fail.server))
        {
            bail!("{}", fail.log);
        }
        match (step, &self.membership) {
            ("network", _) => {
                clock.sleep(settings.private_interface_seconds).await;
                self.guest.private_address().await?;
            }
            ("restore", None) => {
                let restore = script.restore.as_ref().context("nothing to restore")?;
                let snapshot = restore.run(&self.guest.around.world, &script.k3s.config)?;
                lock(&self.guest.disk).restored = Some(snapshot);
            }
            ("start", None) => self.membership = Some(self.start_k3s(script).await?),
            ("gateway-api", Some(member)) => {
                member
                    .cluster
                    .install_gateway_api(&script.gateway_api_url)?;
            }
            ("kubeconfig", Some(member)) => {
                self.home.put_kubeconfig(&member.cluster.kubeconfig).await?;
            }
            _ => {}
        }
        Ok(())
    }

    async fn start_k3s(&self, script: &Script) -> Result<Membership> {
        let (guest, clusters) = (self.guest, &self.home.world.clusters);
        let mut kubelet = Kubelet {
            name: script.name.clone(),
            control_plane: script.control_plane,
            ..script.k3s.worker(guest, guest.private_address().await?)?
        };
        kubelet.api_addresses.insert(*script.api.ip());
        let membership = match script.join {
            None => {
                let tokens = JoinTokens {
                    server: script.token.clone(),
                    agent: script.k3s.config.agent_token.clone(),
                };
                let restored = lock(&guest.disk).restored.clone();
                clusters.found(
                    &guest.around,
                    script.api,
                    tokens,
                    &kubelet,
                    restored.as_deref(),
                )?
            }
            Some(through) => {
                let cluster = loop {
                    match clusters.reach(*script.api.ip(), through) {
                        Some(cluster) => break cluster,
                        None => self.home.world.clock.poll(STEP_SECONDS).await,
                    }
                };
                cluster.join(&kubelet, &script.token).await?
            }
        };
        lock(&guest.disk).k3s = Some((membership.cluster.clone(), kubelet));
        Ok(membership)
    }
}
