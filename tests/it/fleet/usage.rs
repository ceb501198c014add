//! A month's usage, against a bill worked out from the simulator's journal and price list.

use std::collections::BTreeMap;

use chrono::{DateTime, Datelike, TimeDelta, Utc};
use reqwest::Method;
use rust_decimal::Decimal;
use serde_json::{Value, json};

use crate::faults::history::hasten_sweeps;
use crate::hardware::assert_says;
use crate::support::app::TestApp;
use crate::support::peers::postgres::execute;
use crate::support::tenant::Tenant;
use crate::support::wait;
use crate::updates::site::{items, text, workers};
use crate::web::Visitor;

const MARCH: &str = "from=2025-03&to=2025-04";

/// Hours and amount, by a resource's name and kind.
type Bill = BTreeMap<(String, String), (i64, Decimal)>;

/// Some real seconds, which stand for as many on a day of the month.
struct Day {
    real_start: DateTime<Utc>,
    shift: TimeDelta,
    pricing: Value,
}

struct Calendar(Vec<Day>);

impl Calendar {
    /// No two times may be nearly whole hours apart, or seconds would decide about a started hour.
    async fn turn_to(&mut self, time: &str, app: &TestApp, tenant: &Tenant) {
        if let Some(Day {
            real_start, shift, ..
        }) = self.0.last()
        {
            for column in ["started_at", "ended_at"] {
                let seconds = shift.num_seconds();
                let sql = format!(
                    "UPDATE usage SET {column} = {column} + interval '{seconds} s' WHERE {column} >= '{real_start}'"
                );
                execute(&app.database_url, &sql).await;
            }
        }
        let pricing =
            app.simulator.hetzner(&tenant.project).get("/pricing").await["pricing"].take();
        let real_start = Utc::now();
        self.0.push(Day {
            real_start,
            shift: moment(time) - real_start,
            pricing,
        });
    }

    fn day_of(&self, real: DateTime<Utc>) -> &Day {
        self.0.iter().rfind(|day| day.real_start <= real).unwrap()
    }

    async fn bill_for_march(&self, app: &TestApp, tenant: &Tenant) -> Bill {
        let mut bill = Bill::new();
        for made in app.simulator.journal(&tenant.project).await.created {
            let lines: &[_] = match &*made.kind {
                "server" if made.name.ends_with("cp1") => &[
                    ("server", "server_types", "cpx22"),
                    ("primary-ip", "primary_ips", "ipv4"),
                ],
                "server" => &[
                    ("server", "server_types", "cpx32"),
                    ("primary-ip", "primary_ips", "ipv4"),
                ],
                "load_balancer" => &[("load-balancer", "load_balancer_types", "lb11")],
                _ => &[],
            };
            let in_calendar = |real| {
                (real + self.day_of(real).shift).clamp(moment("03-01T00:00"), moment("04-01T00:00"))
            };
            let time = in_calendar(made.deleted_at.unwrap()) - in_calendar(made.created_at);
            let hours = (time.num_milliseconds() + 3_599_999) / 3_600_000;
            for (kind, list, size) in lines {
                let offers = items(&self.day_of(made.created_at).pricing[list]);
                let offer = offers
                    .iter()
                    .find(|it| it["name"] == *size || it["type"] == *size)
                    .unwrap();
                let [hourly, monthly] = ["price_hourly", "price_monthly"]
                    .map(|it| decimal(&offer["prices"][0][it]["net"]));
                bill.insert(
                    (made.name.clone(), kind.to_string()),
                    (hours, monthly.min(hourly * Decimal::from(hours))),
                );
            }
        }
        bill
    }
}

fn moment(time: &str) -> DateTime<Utc> {
    format!("2025-{time}:00Z").parse().unwrap()
}

fn decimal(value: &Value) -> Decimal {
    text(value).parse().unwrap()
}

async fn reported(tenant: &Tenant) -> Bill {
    let mut bill = Bill::new();
    for deployment in tenant.list(&format!("/v1/usage?{MARCH}")).await {
        let resources = items(&deployment["resources"]);
        let total: Decimal = resources.iter().map(|it| decimal(&it["amount"])).sum();
        assert_eq!(decimal(&deployment["amount"]), total);
        for it in resources {
            let key = (text(&it["name"]).into(), text(&it["kind"]).into());
            assert_eq!(
                bill.insert(key, (it["hours"].as_i64().unwrap(), decimal(&it["amount"]))),
                None
            );
        }
    }
    bill
}

#[tokio::test]
async fn a_month_matches_the_providers_journal_and_outlives_the_history() {
    let mut app = TestApp::start().await;
    let (tenant, mut calendar) = (app.tenant().await, Calendar(Vec::new()));
    let request = json!({"workerCount": 1, "controlPlaneSize": "cpx22", "workerSize": "cpx32"});

    calendar.turn_to("02-20T09:05", &app, &tenant).await;
    let steady = tenant.create("minimal", request.clone()).await;
    let brief = tenant.create("minimal", request.clone()).await;
    tokio::join!(steady.ready(), brief.ready());
    let scale = async |count| {
        steady.patch(workers(count)).await.expect(202);
        steady.update_ends("succeeded").await;
    };

    calendar.turn_to("03-04T14:13", &app, &tenant).await;
    scale(2).await;

    app.simulator
        .configure(&tenant.project, json!({"serverPricePercent": 130}))
        .await;
    // The service keeps a catalog for half a minute.
    app.restart().await;
    calendar.turn_to("03-12T08:21", &app, &tenant).await;
    tokio::join!(scale(3), brief.delete(""));

    calendar.turn_to("03-19T17:29", &app, &tenant).await;
    scale(1).await;
    let refusal =
        json!({"type": "refuse", "status": 422, "code": "invalid_input", "message": "no"});
    let rule =
        json!({"project": tenant.project, "path": "*/actions/add_target", "effect": refusal});
    app.simulator.fault(rule).await;
    tenant
        .create("minimal", request)
        .await
        .ends_as("rolled-back")
        .await;

    calendar.turn_to("04-02T11:37", &app, &tenant).await;
    steady.delete("").await;
    calendar.turn_to("05-01T00:45", &app, &tenant).await;

    let expected = calendar.bill_for_march(&app, &tenant).await;
    assert!(expected.len() > 14, "the rollback is missing: {expected:?}");
    assert_eq!(reported(&tenant).await, expected);

    hasten_sweeps(&app, "SELECT WHERE NOT EXISTS (SELECT FROM secrets)").await;
    execute(
        &app.database_url,
        "UPDATE deployments SET ended_at = now() - interval '500 days'",
    )
    .await;
    app.restart().await;
    wait::until("the pruning", async || {
        (execute(&app.database_url, "SELECT FROM deployments").await == 0).then_some(())
    })
    .await;
    assert_eq!(reported(&tenant).await, expected);

    let (admin, rename) = (app.admin(), json!({"name": "=SUM(A1), \"Ltd\""}));
    admin
        .call(
            Method::PATCH,
            &format!("/v1/admin/tenants/{}", tenant.id),
            rename,
        )
        .await
        .expect(200);
    let file = admin
        .get(&format!("/v1/admin/usage?{MARCH}&format=csv"))
        .await
        .text;
    let lines: Vec<BTreeMap<String, String>> = csv::Reader::from_reader(file.as_bytes())
        .deserialize()
        .map(Result::unwrap)
        .collect();
    assert!(
        lines
            .iter()
            .all(|it| it["tenantName"] == "'=SUM(A1), \"Ltd\"")
    );
    let total: Decimal = expected.values().map(|(_, amount)| amount).sum();
    assert_eq!(
        lines
            .iter()
            .map(|it| it["amount"].parse::<Decimal>().unwrap())
            .sum::<Decimal>(),
        total
    );

    let months_ago = (Utc::now().year() - 2025) * 12 + Utc::now().month() as i32 - 3;
    let page = Visitor::sign_in(&tenant)
        .await
        .open(&format!("/usage?monthsAgo={months_ago}"))
        .await;
    assert_says(
        page.text,
        &["March 2025", &format!("{:.2} EUR", total.round_dp(2))],
    );
    tenant
        .get("/v1/usage?from=2025-04&to=2025-03")
        .await
        .expect_problem(400, "invalid-parameter");
}
