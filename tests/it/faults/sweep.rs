//! The fault sweep: runs an operation once to learn its calls, then once more for each call and
//! each way in which that call can fail.
//!
//! The short form strikes each kind of write and every third kind of read once, with the faults in
//! rotation. The long form strikes every call with every fault.
//! `LANDFALL_TEST_FAULT` picks one [`Fault`] by its name.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Mutex;
use std::time::Duration;

use axum::http::StatusCode;
use futures_util::FutureExt;
use futures_util::future::join_all;
use serde_json::{Value, json};

use super::dns_relay::Strike;
use super::lane::Lane;
use crate::support::app::TestApp;
use crate::support::simulator::{Journal, Request};
use crate::support::tenant::{Deployment, Tenant};
use crate::support::{books, long, wait};

const LANES: usize = 2;
const SPEED: u32 = 400;

/// One operation to sweep.
pub trait Scenario {
    /// Returns with the lane's worker paused, just before the operation's first call.
    async fn lead_up(&self, lane: &Lane, tenant: &Tenant) -> Deployment;

    /// The status in which the operation ends, whichever call fails.
    fn outcome(&self) -> &str;

    /// How often the operation is sure to repeat a call whose count depends on timing.
    fn least_polls(&self) -> usize {
        1
    }

    /// The calls to sweep, besides those to PowerDNS.
    fn calls(&self, journal: Journal) -> Vec<Request> {
        journal.requests
    }

    /// Beyond the ledger's agreement with the providers.
    async fn check(&self, lane: &Lane, tenant: &Tenant, shown: &Value);
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    Refused,
    ReplyLost,
    RateLimited,
    WorkerDies,
    ActionFails,
    /// The worker dies while its write is on the way, and that lands after the operation has ended.
    LandsLate,
}

#[derive(Clone, Debug)]
enum Call {
    /// The simulator's `skip`-th call of this method and path, where `*` is an id or a name.
    Simulated {
        method: String,
        path: String,
        skip: usize,
    },
    /// PowerDNS's calls come one after another, so their place names them.
    Dns { call: String, skip: usize },
}

pub async fn sweep(name: &str, scenario: &impl Scenario) {
    let start = async || {
        Lane::start(TestApp::builder().speed(SPEED))
            .await
            .without_late_sweeps()
            .await
    };
    let cases = cases(&calls_of(scenario, start().await).await);
    let count = cases.len();
    let (cases, failures) = (Mutex::new(cases), Mutex::new(Vec::new()));
    let next_case = || cases.lock().unwrap().pop();
    join_all([(); LANES].map(async |()| {
        let mut lane = start().await;
        // The pool's zone is made with the first name, and the calls are those of a later one.
        run(scenario, &mut lane, None).await;
        while let Some((call, fault)) = next_case() {
            let case = run(scenario, &mut lane, Some((&call, fault)));
            if AssertUnwindSafe(case).catch_unwind().await.is_err() {
                eprintln!(
                    "that was {fault:?} at {call:?}\n{}",
                    lane.worker
                        .process
                        .stderr()
                        .lines()
                        .last()
                        .unwrap_or_default()
                );
                failures.lock().unwrap().push((call, fault));
                return;
            }
        }
    }))
    .await;
    assert!(failures.lock().unwrap().is_empty(), "{failures:?}");
    println!("{name}: {count} fault points");
}

async fn calls_of(scenario: &impl Scenario, mut lane: Lane) -> Vec<Call> {
    run(scenario, &mut lane, None).await;
    let (simulated, dns) = run(scenario, &mut lane, None).await;
    let (mut calls, mut counts) = (Vec::new(), HashMap::new());
    // How often a call is refused for now, and a poll repeated, differs from run to run.
    for request in simulated
        .iter()
        .filter(|it| it.status < 400 || it.status == 404)
    {
        let (method, path) = (request.method.clone(), pattern(&request.path));
        let count: &mut usize = counts.entry((method.clone(), path.clone())).or_default();
        let is_poll = method == "GET"
            && (path.ends_with("/v1/actions")
                || path.contains("/tasks/")
                || path.starts_with("/kubernetes"));
        let is_repeated = path.starts_with("/s3") && method == "PUT" && *count >= 2;
        if !(is_repeated || is_poll && *count >= scenario.least_polls()) {
            calls.push(Call::Simulated {
                method,
                path,
                skip: *count,
            });
        }
        *count += 1;
    }
    calls.extend(dns.into_iter().enumerate().map(|(skip, call)| Call::Dns {
        call: pattern(&call),
        skip,
    }));
    calls
}

/// Ids and names of a deployment's own all hold several digits, or start as its subdomain does.
fn pattern(path: &str) -> String {
    let varies = |part: &str| {
        part.starts_with("site") || part.bytes().filter(u8::is_ascii_digit).count() > 2
    };
    let parts: Vec<_> = path
        .split('/')
        .map(|part| if varies(part) { "*" } else { part })
        .collect();
    parts.join("/")
}

fn cases(calls: &[Call]) -> Vec<(Call, Fault)> {
    let (mut cases, mut kinds, mut reads) = (Vec::new(), Vec::new(), 0);
    for call in calls {
        let mut faults = vec![
            Fault::Refused,
            Fault::ReplyLost,
            Fault::RateLimited,
            Fault::WorkerDies,
        ];
        let kind = match call {
            Call::Simulated { method, path, .. } => {
                faults.extend(starts_an_action(method, path).then_some(Fault::ActionFails));
                format!("{method} {path}")
            }
            Call::Dns { call, .. } => call.clone(),
        };
        let is_write = !kind.starts_with("GET") && !kind.starts_with("HEAD");
        faults.extend(is_write.then_some(Fault::LandsLate));
        if long::is_long() {
            cases.extend(faults.into_iter().map(|fault| (call.clone(), fault)));
        } else if !kinds.contains(&kind) {
            if is_write || reads % 3 == 0 {
                cases.push((call.clone(), faults[cases.len() % faults.len()]));
            }
            reads += usize::from(!is_write);
            kinds.push(kind);
        }
    }
    if let Ok(only) = std::env::var("LANDFALL_TEST_FAULT") {
        cases.retain(|(_, fault)| format!("{fault:?}") == only);
    }
    cases
}

fn starts_an_action(method: &str, path: &str) -> bool {
    let on = |collection| path.starts_with(&format!("/hetzner/v1/{collection}"));
    match method {
        "POST" | "DELETE" if path.starts_with("/proxmox") => true,
        "PUT" => path.ends_with("/resize"),
        "POST" => on("servers") || on("load_balancers") || on("firewalls"),
        "DELETE" => on("servers") || on("load_balancers"),
        _ => false,
    }
}

/// Returns the operation's calls to the simulator and to PowerDNS.
async fn run(
    scenario: &impl Scenario,
    lane: &mut Lane,
    case: Option<(&Call, Fault)>,
) -> (Vec<Request>, Vec<String>) {
    let tenant = lane.app.tenant().await;
    let deployment = scenario.lead_up(lane, &tenant).await;
    let earlier = scenario
        .calls(lane.app.simulator.journal(&tenant.project).await)
        .len();
    lane.relay.take_calls();
    match case {
        Some((call, fault)) => strike(lane, &tenant, &deployment, call, fault).await,
        None => lane.resume(),
    }
    let shown = deployment.ends_as(scenario.outcome()).await;
    // Before the checks, which make calls of their own.
    let journal = lane.app.simulator.journal(&tenant.project).await;
    let dns_calls = lane.relay.take_calls();

    books::assert_agree(&lane.app, &tenant, &deployment).await;
    lane.assert_dns_agrees(&shown).await;
    scenario.check(lane, &tenant, &shown).await;
    // What a failed create action has lost must be made again, and a late write makes its thing again.
    let lost = usize::from(matches!(
        case,
        Some((_, Fault::ActionFails | Fault::LandsLate))
    ));
    assert!(
        journal.duplicates().len() <= lost,
        "made twice: {:?}",
        journal.duplicates()
    );
    lane.empty_queue().await;
    (scenario.calls(journal).split_off(earlier), dns_calls)
}

/// Sets the operation off, and returns once the fault has fired.
async fn strike(
    lane: &mut Lane,
    tenant: &Tenant,
    deployment: &Deployment,
    call: &Call,
    fault: Fault,
) {
    if fault == Fault::LandsLate {
        return land_late(lane, tenant, deployment, call).await;
    }
    match call {
        Call::Simulated { method, path, skip } => {
            let effect = effect(fault, path);
            let rule = json!({"project": tenant.project, "method": method, "path": path, "skip": skip, "effect": effect});
            let rule = lane.app.simulator.fault(rule).await;
            lane.resume();
            rule.wait_until_fired().await;
        }
        Call::Dns { skip, .. } => {
            let (acts, status) = match fault {
                Fault::Refused => (false, StatusCode::SERVICE_UNAVAILABLE),
                Fault::RateLimited => (false, StatusCode::TOO_MANY_REQUESTS),
                _ => (true, StatusCode::GATEWAY_TIMEOUT),
            };
            let struck = lane.relay.strike(
                "",
                *skip,
                Strike {
                    acts,
                    holds: fault == Fault::WorkerDies,
                    status,
                },
            );
            lane.resume();
            wait::until("the fault to fire", async || {
                struck.fired.is_cancelled().then_some(())
            })
            .await;
        }
    }
    if fault == Fault::WorkerDies {
        lane.replace_worker().await;
    }
}

/// Returns once the write has landed, and the late sweeps have removed whatever it has made.
async fn land_late(lane: &mut Lane, tenant: &Tenant, deployment: &Deployment, call: &Call) {
    match call {
        Call::Simulated { method, path, skip } => {
            let effect = effect(Fault::LandsLate, path);
            let rule = json!({"project": tenant.project, "method": method, "path": path, "skip": skip, "effect": effect});
            let rule = lane.app.simulator.fault(rule).await;
            lane.resume();
            let held = rule.wait_until_fired().await;
            let rule = rule.path;
            lane.replace_worker().await;
            deployment.settled().await;

            let simulator = &lane.app.simulator;
            let count = async || {
                let journal = simulator.journal(&tenant.project).await;
                journal
                    .requests
                    .iter()
                    .chain(&journal.cluster_requests)
                    .filter(|it| it.method == *method && held["path"] == it.path)
                    .count()
            };
            let before = count().await;
            simulator.release(&rule).await;
            wait::until("the write to land", async || {
                (count().await > before).then_some(())
            })
            .await;
            // A task that it has started takes up to two minutes of the model's time.
            tokio::time::sleep(Duration::from_secs(120) / SPEED).await;
        }
        Call::Dns { skip, .. } => {
            let struck = lane.relay.delay(*skip);
            lane.resume();
            wait::until("the fault to fire", async || {
                struck.fired.is_cancelled().then_some(())
            })
            .await;
            lane.replace_worker().await;
            deployment.settled().await;
            struck.release();
            struck.landed.cancelled().await;
        }
    }
    let is_swept = async || {
        lane.wake(deployment).await;
        let (recorded, standing) = (
            books::recorded(deployment).await,
            books::standing(&lane.app, tenant).await,
        );
        (recorded == standing && !has_drift(deployment).await).then_some(())
    };
    wait::until("the late sweep", is_swept).await;
}

/// A deployment that has ended has no report.
async fn has_drift(deployment: &Deployment) -> bool {
    let report = deployment
        .client
        .get(&format!("{}/drift", deployment.path))
        .await
        .json;
    report["items"]
        .as_array()
        .is_some_and(|items| !items.is_empty())
}

fn effect(fault: Fault, path: &str) -> Value {
    let code = |hetzner, s3| if path.starts_with("/s3") { s3 } else { hetzner };
    match fault {
        Fault::Refused => {
            json!({"type": "refuse", "status": 503, "code": code("unavailable", "ServiceUnavailable")})
        }
        Fault::RateLimited => {
            json!({"type": "refuse", "status": 429, "code": code("rate_limit_exceeded", "SlowDown")})
        }
        Fault::ReplyLost => json!({"type": "dropReply"}),
        Fault::WorkerDies => json!({"type": "holdReply"}),
        Fault::ActionFails => json!({"type": "failAction"}),
        Fault::LandsLate => json!({"type": "holdRequest"}),
    }
}
