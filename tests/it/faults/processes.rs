//! Real workers that are killed, paused and stopped.

use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::lane::Lane;
use super::{assert_gone, two_regions};
use crate::support::app::TestApp;
use crate::support::process::Signal;
use crate::support::{books, long, wait};

const ROWS: &str = "SELECT md5(string_agg(row::text, '' ORDER BY row::text)) FROM (
    SELECT to_jsonb(d) FROM deployments d UNION ALL SELECT to_jsonb(o) FROM operations o
    UNION ALL SELECT to_jsonb(n) FROM nodes n
    UNION ALL SELECT to_jsonb(r) FROM resources r UNION ALL SELECT to_jsonb(e) FROM events e) AS rows (row)";

/// Notes each takeover of a lease that ran out, and how long after that it came. The time that
/// the successor took to start does not count.
const RECORD_TAKEOVERS: &str = "
    CREATE TABLE takeovers (late interval);
    CREATE TABLE successor AS SELECT now() AS up_since;
    CREATE FUNCTION note_takeover() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        INSERT INTO takeovers SELECT clock_timestamp()
            - greatest(OLD.lease_until, coalesce(up_since, clock_timestamp())) FROM successor;
        RETURN NEW;
    END $$;
    CREATE TRIGGER note_takeover AFTER UPDATE ON queue FOR EACH ROW
        WHEN (NEW.epoch > OLD.epoch AND OLD.lease_until IS NOT NULL) EXECUTE FUNCTION note_takeover()";

#[tokio::test]
async fn a_worker_killed_at_random_moments_is_succeeded_within_the_lease_and_two_seconds() {
    let mut lane = Lane::start(
        TestApp::builder()
            .speed(50)
            .set("LANDFALL_LEASE_SECONDS", 2),
    )
    .await;
    lane.sql(RECORD_TAKEOVERS).await;
    let mut random = StdRng::seed_from_u64(0x6b11);
    let mut kill_at_random = async |lane: &mut Lane, window: u64| {
        wait::until("work", async || {
            let at_work = "SELECT FROM queue WHERE lease_until > now() OR run_at IS NULL AND lease_until IS NULL";
            let unfinished = "SELECT FROM operations WHERE state = 'running'";
            (lane.sql(at_work).await > 0 || lane.sql(unfinished).await == 0).then_some(())
        })
        .await;
        tokio::time::sleep(Duration::from_millis(random.random_range(0..window))).await;
        lane.worker.process.stop(Signal::SIGKILL).await;
        lane.sql("UPDATE successor SET up_since = NULL").await;
        lane.worker = lane.app.replica("worker").await;
        lane.sql("UPDATE successor SET up_since = now()").await;
    };
    for _ in 0..long::pick(2, 15) {
        let tenant = lane.app.tenant().await;
        let deployment = two_regions(&tenant).await;
        kill_at_random(&mut lane, 700).await;
        kill_at_random(&mut lane, 1500).await;
        lane.assert_dns_agrees(&deployment.ready().await).await;
        books::assert_agree(&lane.app, &tenant, &deployment).await;

        tenant
            .delete(&format!("{}?purgeBucket=true", deployment.path))
            .await
            .expect(202);
        kill_at_random(&mut lane, 400).await;
        assert_gone(&lane, &tenant, &deployment.ends_as("deleted").await).await;
        books::assert_nothing_doubled(&lane.app, &tenant).await;
        lane.empty_queue().await;
    }
    assert!(
        lane.sql("SELECT FROM takeovers").await > 0,
        "no kill met a lease"
    );
    assert_eq!(
        lane.sql("SELECT FROM takeovers WHERE late > interval '2 seconds'")
            .await,
        0
    );
}

#[tokio::test]
async fn a_worker_paused_past_its_lease_writes_nothing_more_and_its_late_creation_is_swept() {
    let lane = Lane::start(
        TestApp::builder()
            .speed(200)
            .set("LANDFALL_LEASE_SECONDS", 2),
    )
    .await;
    let (tenant, simulator) = (lane.app.tenant().await, &lane.app.simulator);
    let rule = json!({"project": tenant.project, "method": "POST", "path": "*/networks", "effect": {"type": "holdRequest"}});
    let late = simulator.fault(rule).await;
    let deployment = tenant.create("minimal", json!({})).await;
    late.wait_until_fired().await;
    // All else needs the network, so the pause catches no write that has passed the lease's check.
    for kind in ["ssh-key", "firewall"] {
        deployment.until_created(kind).await;
    }
    lane.worker.process.pause().await;

    let successor = lane.app.replica("worker").await;
    deployment.ready().await;
    deployment.delete("").await;
    successor.process.stop(Signal::SIGTERM).await;
    lane.sql("UPDATE queue SET run_at = NULL").await;
    late.release().await;
    wait::until("the late network", async || {
        books::standing(&lane.app, &tenant).await.pop_first()
    })
    .await;

    let writes = simulator.journal(&tenant.project).await.writes().len();
    lane.sql(&format!("CREATE TABLE before_waking AS {ROWS}"))
        .await;
    lane.resume();
    // A worker ends only once its runs have.
    assert!(lane.worker.process.stop(Signal::SIGTERM).await.success());
    assert_eq!(
        lane.sql(&format!("{ROWS} EXCEPT TABLE before_waking"))
            .await,
        0
    );
    assert_eq!(
        simulator.journal(&tenant.project).await.writes().len(),
        writes
    );

    lane.sql("UPDATE queue SET run_at = now()").await;
    let _sweeper = lane.app.replica("worker").await;
    wait::until("the sweep", async || {
        books::standing(&lane.app, &tenant)
            .await
            .is_empty()
            .then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_woken_worker_whose_lease_was_taken_makes_no_further_call_that_writes() {
    // At this pace the worker is all but always asleep between two tries, and is paused there.
    let app = TestApp::builder().set("LANDFALL_PACE", 2);
    let lane = Lane::start(app.set("LANDFALL_LEASE_SECONDS", 2)).await;
    let (tenant, simulator) = (lane.app.tenant().await, &lane.app.simulator);
    // Its next call would be another try, with nothing but the lease in the way.
    let rule = json!({"project": tenant.project, "path": "*/servers/*/attach_to_network", "effect": {"type": "refuse", "status": 423, "code": "locked"}, "times": null});
    let locked = simulator.fault(rule).await;
    let deployment = tenant.create("minimal", json!({"workerCount": 0})).await;
    locked.wait_until_fired().await;
    deployment.until_created("load-balancer").await;
    lane.worker.process.pause().await;
    locked.release().await;
    let _successor = lane.app.worker_with(&[("LANDFALL_PACE", 100)]).await;
    deployment.ready().await;

    let writes = simulator.journal(&tenant.project).await.writes().len();
    lane.resume();
    // Time in which to make the call. Nothing tells of one that is not made.
    tokio::time::sleep(Duration::from_millis(500)).await;
    assert!(lane.worker.process.stop(Signal::SIGTERM).await.success());
    assert_eq!(
        simulator.journal(&tenant.project).await.writes().len(),
        writes
    );
    assert_eq!(deployment.get().await["status"], "ready");
}

#[tokio::test]
async fn sigterm_hands_the_work_back_at_once() {
    let mut lane = Lane::start(TestApp::builder().set("LANDFALL_LEASE_SECONDS", 3600)).await;
    let tenant = lane.app.tenant().await;
    let rule =
        json!({"project": tenant.project, "path": "*/v1/actions", "effect": {"type": "holdReply"}});
    let poll = lane.app.simulator.fault(rule).await;
    let deployment = two_regions(&tenant).await;
    poll.wait_until_fired().await;
    assert_eq!(lane.leases().await, 1);

    assert!(lane.worker.process.stop(Signal::SIGTERM).await.success());
    assert_eq!(
        lane.sql("SELECT FROM queue WHERE lease_until IS NULL AND run_at <= now() AND crashes = 0")
            .await,
        1
    );
    lane.worker = lane.app.replica("worker").await;
    deployment.ready().await;
    books::assert_agree(&lane.app, &tenant, &deployment).await;
    books::assert_nothing_doubled(&lane.app, &tenant).await;
}

#[tokio::test]
async fn an_operation_that_kills_every_worker_fails_and_holds_up_no_other() {
    let mut lane = Lane::start(TestApp::builder()).await;
    let (unlucky, neighbour) = (lane.app.tenant().await, lane.app.tenant().await);
    lane.pause_when_idle().await;
    let poison = unlucky
        .create("minimal", json!({"onFailure": "keep"}))
        .await;
    let others = join_all([(); 3].map(|()| neighbour.create("minimal", json!({})))).await;
    let mut deaths = 0;
    loop {
        let rule =
            json!({"project": unlucky.project, "times": null, "effect": {"type": "holdRequest"}});
        let deadly = lane.app.simulator.fault(rule).await;
        lane.resume();
        let killed = wait::until("a death or the end", async || {
            match deadly.fired().await.is_empty() {
                false => Some(true),
                true => (poison.get().await["status"] == "failed").then_some(false),
            }
        });
        if !killed.await {
            break;
        }
        deaths += 1;
        assert!(deaths < 10);
        lane.worker.process.stop(Signal::SIGKILL).await;
        deadly.release().await;
        lane.worker = lane.app.replica("worker").await;
        lane.worker.process.pause().await;
        lane.sql("UPDATE queue SET lease_until = now() WHERE lease_until IS NOT NULL")
            .await;
    }
    let shown = poison.get().await;
    assert_eq!(
        (&shown["error"]["code"], &shown["operation"]["state"]),
        (&json!("worker-crashed"), &json!("failed"))
    );
    assert!(deaths >= 5, "gave up after {deaths} deaths");
    join_all(others.iter().map(|it| it.ready())).await;
}
